"""One thing seen in training, to be counted in a table of the model's statistics."""

from typing import TypeAlias

# The table of `Statistics`, the row and the column: ("settings", "birthPlace", "first short").
Mark: TypeAlias = tuple[str, str, str]
