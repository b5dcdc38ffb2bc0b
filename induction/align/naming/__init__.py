"""The steps of aligning a text with the named things that it is about."""
