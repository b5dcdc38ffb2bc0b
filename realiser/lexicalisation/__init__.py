"""Lexicalise: makes the lexicon entries for one sentence of one input."""
