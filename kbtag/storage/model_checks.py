"""What may have gone wrong with an induced model's folder, when it was edited or copied."""

import logging
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from grammars.model.statistics import Statistics
from kbtag.storage.shapes import COUNT, TEXT, TRUTH, WEIGHT, WHOLE, check_shape, nearest
from realiser.ranking.weights import DEFAULT_WEIGHTS, RERANKING_WEIGHTS
from tag.errors import KbtagError
from tag.grammar import Grammar

_ROW = {str: COUNT}
_ENTRY = {
    **{"times": COUNT, "sources": [TEXT], "fillers": [_ROW], "settings": _ROW},
    **{"derived": TRUTH, "bound": TRUTH, "sentence": TEXT},
}
STATISTICS = {each.name: {str: _ROW} for each in fields(Statistics)} | {"entries": {str: _ENTRY}}
WORDS = {"forms": {str: [TEXT]}, "usage": {str: (TEXT, *[COUNT] * 5)}}
EXAMPLES = [{"facts": [(TEXT, TEXT, TEXT)], "texts": [TEXT]}]
_CLAIM: dict[object, object] = {
    each: [TEXT] for each in ("telling", "paraphrases", "units", "counting", "places")
}
_CLAIM |= {"descriptions": [(TEXT, TEXT)], "commas": [(TEXT, TEXT)], "frame": TEXT, str: TRUTH}
CLAIMS = {"trees": {str: _CLAIM}}
LINEAGE = {"counts": {str: WHOLE}, "rules": {str: TEXT}, "growth": [(WHOLE,) * 3]}
_SETTINGS = {"weights": {str: WEIGHT}, "stages": [TEXT], "clue_weights": {str: (WEIGHT,) * 4}}
_WEIGHTS = {*DEFAULT_WEIGHTS, *RERANKING_WEIGHTS, "phrase frequency"}  # the last is format 2's
_log = logging.getLogger("kbtag")


def check_settings(data: Mapping[str, Any], path: Path) -> None:
    if missing := [key for key in ("weights", "stages") if key not in data]:
        raise KbtagError(f"{missing[0]!r} is missing; restore it, or make the model again")
    check_shape({key: data[key] for key in _SETTINGS if key in data}, _SETTINGS)
    known: dict[str, Any] = {"weights": _WEIGHTS}
    if "clue_weights" in data:
        from realiser.ranking.reranker import CLUES  # only a model that has one waits for NumPy

        known["clue_weights"] = CLUES
    for key, names in known.items():
        for name in (each for each in data[key] if each not in names):
            message = "%s: no feature is called %r, so its weight has no effect%s"
            _log.warning(message, path, name, nearest(name, names))


def warn_of_lost_entries(grammar: Grammar, statistics: Statistics, lexicon: Path) -> None:
    if lost := sorted(statistics.entries.keys() - {each.name for each in grammar.entries}):
        _log.warning(
            "%s: entries that statistics.json knows are missing: %d, such as %s. If the file was "
            "cut short, restore it; if you deleted them, the model works without them",
            lexicon,
            len(lost),
            lost[0],
        )
