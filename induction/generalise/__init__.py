"""Generalise: turns trees into schemas, lexicon entries and counts."""
