"""Induce a Tree Adjoining Grammar from data and text, and generate with it."""
