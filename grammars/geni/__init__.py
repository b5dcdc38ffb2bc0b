"""GenI's syntax for trees, lexicons and test suites: its reader and its writer."""
