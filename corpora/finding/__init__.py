"""From a user's paths to files, and from each file to its format."""
