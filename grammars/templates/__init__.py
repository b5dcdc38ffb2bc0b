"""Verbalisation templates for RDF, as values and as a file."""
