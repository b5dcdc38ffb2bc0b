"""Rewrites a graph before it is cut or said: counts, lists and descriptions."""
