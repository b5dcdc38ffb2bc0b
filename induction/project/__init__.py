"""Project: widens each mention to the phrase of the parse that it heads."""
