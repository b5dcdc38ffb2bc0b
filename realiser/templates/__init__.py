"""Says an RDF graph with templates."""
