"""What `explain` and `export` ask of the realiser."""
