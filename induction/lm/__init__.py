"""What is counted in plain text: the n-gram model, and how each word is used."""
