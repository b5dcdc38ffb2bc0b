"""How English says an event: its verb and noun, and a phrase for each of its roles."""
