"""Select: anchors the entries whose semantics match the input, giving elementary trees."""
