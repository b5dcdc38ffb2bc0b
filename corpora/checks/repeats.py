"""Warns of a file that repeats an input for each of its references."""

import logging
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path

from corpora.scenario import Located, Scenario

# Where inputs do have several references, a few repeats are chance, as in WebNLG.
_CHANCE = 0.2
_log = logging.getLogger("kbtag")


def warn_of_repeats(entries: Iterable[Located]) -> None:
    by_file: dict[Path, list[Scenario]] = {}
    for path, entry in entries:
        if isinstance(entry, Scenario) and entry.references:
            by_file.setdefault(path, []).append(entry)
    for scenarios in by_file.values():
        repeats = _repeats(scenarios)
        is_gathered = any(len(each.references) > 1 for each in scenarios)
        if len(repeats) > (_CHANCE * len(scenarios) if is_gathered else 0):
            _log.warning(
                "%s: %d of %d inputs repeat an earlier one with another text. Each is scored "
                "against its own texts alone, which lowers BLEU; give an input once, with all "
                "of its references",
                repeats[0].location,
                len(repeats),
                len(scenarios),
            )


def _repeats(scenarios: Sequence[Scenario]) -> list[Scenario]:
    texts_of: dict[Hashable, set[str]] = {}
    repeats = []
    for each in scenarios:
        # KBGen's variables, such as x1, stand for other things in each scenario.
        facts = frozenset(each.triples), frozenset(each.instances.values()), each.act
        texts = {reference.text for reference in each.references}
        if texts_of.setdefault(facts, texts) != texts:
            repeats.append(each)
    return repeats
