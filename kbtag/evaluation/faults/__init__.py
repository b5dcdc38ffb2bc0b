"""Finds what a text says wrongly, one module for each family of faults."""
