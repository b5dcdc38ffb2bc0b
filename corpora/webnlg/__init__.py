"""WebNLG's XML."""
