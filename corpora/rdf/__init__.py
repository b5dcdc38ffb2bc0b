"""RDF graphs."""
