"""There is one pipeline. A method is the set of its stages that are switched on."""

from collections.abc import Collection
from enum import Enum

from tag.errors import KbtagError


class Stage(Enum):
    """A step of induction or realisation that a method can switch off."""

    EXPANSION = "expansion"
    AGGREGATION = "aggregation"
    AGREEMENT = "agreement"
    CONJUNCTS = "conjuncts"
    NORMALISATION = "normalisation"
    RECOMBINATION = "recombination"
    SCREENING = "screening"
    IMPLICATION = "implication"
    BORROWING = "borrowing"
    PARAPHRASE = "paraphrase"
    ADAPTATION = "adaptation"
    PRUNING = "pruning"
    ATTRIBUTES = "attributes"
    PLANNING = "planning"
    PHRASEBOOK = "phrasebook"
    BACKOFF = "back-off"
    RANKER = "ranker"
    TUNING = "tuning"
    RERANKING = "reranking"


# One name for all the stages that take the grammar beyond the trees that were seen.
GENERALISATION = "generalisation"
_GENERALISING = frozenset(
    {
        Stage.CONJUNCTS,
        Stage.NORMALISATION,
        Stage.RECOMBINATION,
        Stage.SCREENING,
        Stage.IMPLICATION,
        Stage.BORROWING,
        Stage.PARAPHRASE,
        Stage.ADAPTATION,
    }
)
STAGE_NAMES = {stage.value: frozenset({stage}) for stage in Stage} | {GENERALISATION: _GENERALISING}

METHODS = {
    "base": frozenset[Stage](),
    "expanded": frozenset({Stage.EXPANSION}),
    "full": frozenset(Stage),
}
DEFAULT_METHOD = "full"
# The ways to cut texts into trees.
ATTRIBUTES, PARSES = WAYS = "attributes", "parses"
# These change nothing that is learnt, so a finished model can do without them.
REALISING_STAGES = tuple(
    each.value for each in (Stage.PLANNING, Stage.PHRASEBOOK, Stage.BACKOFF, Stage.RERANKING)
)


def stages_of(method: str, without: Collection[str] = ()) -> frozenset[Stage]:
    if method not in METHODS:
        raise KbtagError(f"there is no method {method!r}; choose from {', '.join(METHODS)}")
    stages = METHODS[method] - stages_named([without] if isinstance(without, str) else without)
    stages = stages if Stage.RANKER in stages else stages - {Stage.TUNING}
    return stages if Stage.TUNING in stages else stages - {Stage.RERANKING}


def stages_named(names: Collection[str]) -> frozenset[Stage]:
    for name in names:
        if name not in STAGE_NAMES:
            raise KbtagError(f"there is no stage {name!r}; choose from {', '.join(STAGE_NAMES)}")
    return frozenset(stage for name in names for stage in STAGE_NAMES[name])


def names_of(stages: frozenset[Stage]) -> list[str]:
    """The fewest names for these stages, sorted."""
    if stages >= _GENERALISING:
        return sorted([GENERALISATION, *names_of(stages - _GENERALISING)])
    return sorted(stage.value for stage in stages)
