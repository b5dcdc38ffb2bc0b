"""Reads a relation's own name as English, for when nothing else tells how to say it."""
