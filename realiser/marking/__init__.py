"""Marking: reads off a text's derivations which of its words say each fact and entity."""
