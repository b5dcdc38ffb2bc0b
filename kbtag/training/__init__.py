"""Induction from end to end, with the tuning of the ranker."""
