"""License: whether a tree says the truth of these entities, and how it is fitted to them."""
