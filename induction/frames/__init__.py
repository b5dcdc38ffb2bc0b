"""Learning frames and role linking from text of the domain."""
