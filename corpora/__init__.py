"""The scenario, and one reader for each corpus format."""
