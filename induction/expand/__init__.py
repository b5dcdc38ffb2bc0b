"""Expand: adds the trees that English implies, such as passives and relative clauses."""
