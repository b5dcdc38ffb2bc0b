"""Learning: from sentences and their facts to a grammar and a language model."""
