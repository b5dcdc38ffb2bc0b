"""Align: finds the words that mention each variable of the input."""
