"""There is one pipeline. A method is the set of its stages that are switched on."""

from collections.abc import Collection
from enum import Enum

from tag.errors import KbtagError


class Stage(Enum):
    EXPANSION = "expansion"
    AGGREGATION = "aggregation"
    AGREEMENT = "agreement"
    GENERALISATION = "generalisation"
    PRUNING = "pruning"
    PLANNING = "planning"
    BACKOFF = "back-off"
    RANKER = "ranker"
    TUNING = "tuning"


METHODS = {
    "base": frozenset[Stage](),
    "expanded": frozenset({Stage.EXPANSION}),
    "full": frozenset(Stage),
}
DEFAULT_METHOD = "full"


def stages_of(method: str, without: Collection[str] = ()) -> frozenset[Stage]:
    if method not in METHODS:
        raise KbtagError(f"there is no method {method!r}; choose from {', '.join(METHODS)}")
    names = [stage.value for stage in Stage]
    dropped = [without] if isinstance(without, str) else without
    for name in dropped:
        if name not in names:
            raise KbtagError(f"there is no stage {name!r}; choose from {', '.join(names)}")
    stages = METHODS[method] - set(map(Stage, dropped))
    return stages if Stage.RANKER in stages else stages - {Stage.TUNING}
