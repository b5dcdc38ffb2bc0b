"""Plan: divides an input among sentences, and keeps track of what has been said."""
