"""The formalism: feature-based lexicalised TAG with unification semantics. No I/O."""
