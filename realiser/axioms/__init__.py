"""Says an ontology's axioms as logic means them."""
