"""`kbtag templates`."""
