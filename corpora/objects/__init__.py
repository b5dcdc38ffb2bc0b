"""A corpus as Python objects: tuples, dicts, data sets and data frames."""
