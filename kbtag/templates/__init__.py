"""The `templates` commands and their API."""
