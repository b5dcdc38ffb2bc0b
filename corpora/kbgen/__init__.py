"""KBGen's files: triples, sentences and Penn trees."""
