"""`kbtag rate`."""
