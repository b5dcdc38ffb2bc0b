"""Refer: what is known of each entity, and the noun phrases for it."""
