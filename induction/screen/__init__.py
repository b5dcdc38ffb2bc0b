"""Screen: drops trees that say more or less than their facts, and merges those alike."""
