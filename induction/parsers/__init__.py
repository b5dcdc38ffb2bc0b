"""Parsers behind one interface. Importing this package imports none of their libraries."""
