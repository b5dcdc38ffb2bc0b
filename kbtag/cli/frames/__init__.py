"""`kbtag frames`."""
