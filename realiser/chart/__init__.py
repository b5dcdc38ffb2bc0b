"""Chart: combines elementary trees into a packed forest of derivations."""
