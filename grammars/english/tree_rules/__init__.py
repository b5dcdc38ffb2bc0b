"""Rules that read a tree's words: what they claim, and what may attach to them."""
