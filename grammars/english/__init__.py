"""What kbtag knows of English before it has seen any data."""
