"""A model's entries, words and phrase rows, indexed for the later stages."""
