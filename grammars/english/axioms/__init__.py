"""The English for an ontology's axioms, by a deterministic verbaliser."""
