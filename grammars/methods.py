"""There is one pipeline. A method is the set of its stages that are switched on."""

from enum import Enum


class Stage(Enum):
    EXPANSION = "expansion"


METHODS = {
    "base": frozenset[Stage](),
    "expanded": frozenset({Stage.EXPANSION}),
}
DEFAULT_METHOD = "expanded"
