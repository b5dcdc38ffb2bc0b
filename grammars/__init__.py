"""Grammars as files: the GenI syntax, its reader and its writer."""
