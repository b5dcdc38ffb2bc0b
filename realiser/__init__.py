"""Saying: from facts and a grammar to ranked sentences."""
