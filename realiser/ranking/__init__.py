"""Rank: the features of a derivation, their weights, and its score."""
