"""Wordings for common relations, in the syntax of `phrases.tsv`. They are model-written.

The order of the files, and of their rows, is the order in which a description gives its facts.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from grammars.english.relation_phrases import RelationPhrase, make_phrase
from grammars.english.relations.names import relation_name, spelling_key
from grammars.english.relations.word_classes import LINKS, is_participle

# Where a relation that is not listed stands: after the files "5-...", and before the measures.
_UNLISTED = ("5~", 0)

Rank = tuple[str, int]


class _Row(NamedTuple):
    rank: Rank
    cells: list[str]


def rows() -> Iterator[_Row]:
    for path in sorted(Path(__file__).parent.glob("*.tsv")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                yield _Row((path.stem, number), line.split("\t"))


@cache
def _by_name() -> dict[str, list[_Row]]:
    found = defaultdict(list)
    for row in rows():
        for key in dict.fromkeys(spelling_key(name.split()) for name in row.cells[0].split("|")):
            found[key].append(row)
    return dict(found)


def _listed(relation: str) -> list[_Row]:
    """`hasFather` is `father`, and `isPartOf` is `part of`. But `isAuthor` is not `author`."""
    first, *rest = words = relation_name(relation).words
    keys = [spelling_key(words)]
    if rest and (
        (first == "has" and not is_participle(rest[0])) or (first == "is" and rest[-1] in LINKS)
    ):
        keys.append(spelling_key(rest))
    found = [row for key in keys for row in _by_name().get(key, ())]
    if rest and first == "is":
        found += [
            row for row in _by_name().get(spelling_key(rest), ()) if row.cells[3:] == ["truth"]
        ]
    return found


@lru_cache(maxsize=16384)
def phrases_for(relation: str) -> tuple[RelationPhrase, ...]:
    """Best first. They lack any negation, unit or qualifier that the relation's name has."""
    return tuple(make_phrase(relation, *row.cells[1:]) for row in _listed(relation))


def rank_of(relation: str) -> Rank:
    return min((row.rank for row in _listed(relation)), default=_UNLISTED)
