"""The notations that several formats share: terms, and meaning representations."""
