"""Wordings for common relations, in the syntax of `phrases.tsv`. They are model-written.

The order of the files, and of their rows, is the order in which a description gives its facts.
`modifiers.tsv` and `together.tsv` have the rows that are no clause for one relation.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from grammars.english.lists import word_list
from grammars.english.relation_phrases import Kinds, RelationPhrase, kinds_shown, make_phrase
from grammars.english.relations.names import RelationName, relation_name, spelling_key, spelt_out
from grammars.english.relations.word_classes import LINKS, is_participle
from tag.errors import Location

# Where a relation that is not listed stands: after the files "5-...", and before the measures.
_UNLISTED = ("5~", 0)
_ORIGIN, _PLACE, _EARLY_LIFE, _END = "2-origin", "3-place", "4-early-life", "8-end"
# After the rows for a subject's class, and before all others.
DEFINING = ("1-identity", 1)
_CLAUSES = "[0-9]*"

Rank = tuple[str, int]


class _Row(NamedTuple):
    rank: Rank
    cells: list[str]

    def phrase(self, relation: str) -> RelationPhrase:
        place = Location(f"{__name__.replace('.', '/')}/{self.rank[0]}.tsv", self.rank[1])
        return replace(make_phrase(relation, *self.cells[1:]), location=place)


def rows(files: str = "*") -> Iterator[_Row]:
    for path in sorted(Path(__file__).parent.glob(f"{files}.tsv")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                yield _Row((path.stem, number), line.split("\t"))


@cache
def _by_name(files: str) -> dict[str, list[_Row]]:
    found = defaultdict(list)
    for row in rows(files):
        names = row.cells[0].split("|")
        for key in dict.fromkeys(spelling_key(spelt_out(name.split())) for name in names):
            found[key].append(row)
    return dict(found)


def _with_qualifier(relation: str) -> list[_Row]:
    """The rows that say its bracket too: `work period (start)`."""
    name = relation_name(relation)
    key = spelling_key((*name.words, name.qualifier))
    return _by_name(_CLAUSES).get(key, []) if name.qualifier else []


@lru_cache(maxsize=16384)
def rest_of_name(relation: str) -> RelationName:
    """The name, with what its rows leave to be said, such as its negation."""
    name = relation_name(relation)
    return replace(name, qualifier="") if _with_qualifier(relation) else name


def _listed(relation: str) -> list[_Row]:
    """`hasFather` is `father`, and `isPartOf` is `part of`. But `isAuthor` is not `author`."""
    if qualified := _with_qualifier(relation):
        return qualified
    first, *rest = words = relation_name(relation).words
    keys = [spelling_key(words)]
    if rest and (
        (first == "has" and not is_participle(rest[0])) or (first == "is" and rest[-1] in LINKS)
    ):
        keys.append(spelling_key(rest))
    named = _by_name(_CLAUSES)
    found = [row for key in keys for row in named.get(key, ())]
    if rest and first == "is":
        found += [row for row in named.get(spelling_key(rest), ()) if row.cells[3:] == ["truth"]]
    return found


@lru_cache(maxsize=16384)
def phrases_for(relation: str) -> tuple[RelationPhrase, ...]:
    """Best first. They lack any negation, unit or qualifier that the relation's name has."""
    return tuple(row.phrase(relation) for row in _listed(relation))


def names_beginning(start: str) -> list[str]:
    """The names of its relations that only lack some letters of their last word."""
    return [each for each in _names() if each.startswith(start) and " " not in each[len(start) :]]


@cache
def _names() -> list[str]:
    return [name for row in rows(_CLAUSES) for name in row.cells[0].split("|")]


@lru_cache(maxsize=16384)
def rank_of(relation: str) -> Rank:
    return min((row.rank for row in _listed(relation)), default=_UNLISTED)


def topic_of(rank: Rank, is_person: bool) -> str:
    """Where a thing is and came from defines it. A person's birth begins their story."""
    topic = rank[0]
    if topic in (_ORIGIN, _PLACE):
        return _EARLY_LIFE if is_person else DEFINING[0]
    return max(topic, DEFINING[0])


def tells_the_origin(relation: str) -> bool:
    return rank_of(relation)[0] == _ORIGIN


def tells_the_end(relation: str) -> bool:
    return rank_of(relation)[0] == _END


@lru_cache(maxsize=16384)
def sense_of(relation: str) -> object:
    """The same for all the names that the phrasebook has for one relation."""
    name = rest_of_name(relation)
    is_plain = not (name.negator or name.qualifier or name.unit)
    return rank_of(relation) if is_plain and _listed(relation) else name.key


@lru_cache(maxsize=65536)
def is_among(relation: str, list_name: str) -> bool:
    """Whether a list of `descriptions.toml` has the relation, under any of its names."""
    return sense_of(relation) in map(sense_of, word_list("descriptions", list_name))


@lru_cache(maxsize=16384)
def modifiers_for(relation: str) -> tuple[tuple[RelationPhrase, int], ...]:
    """Each with its line: of two before a noun, the later stands further from it."""
    own = (row for row in _modifiers() if sense_of(relation) in row[0])
    return tuple((row.phrase(relation), row.rank[1]) for _, row in own)


@cache
def _modifiers() -> list[tuple[set[object], _Row]]:
    return [(set(map(sense_of, row.cells[0].split("|"))), row) for row in rows("modifiers")]


@lru_cache(maxsize=16384)
def joints_for(relation: str) -> tuple[RelationPhrase, ...]:
    """The rows for several relations of which this is the first."""
    own = (row for senses, row in _joints() if sense_of(relation) in senses)
    return tuple(row.phrase(row.cells[0]) for row in own)


@cache
def _joints() -> list[tuple[set[object], _Row]]:
    firsts = ((row.cells[0].split("+")[0].split("|"), row) for row in rows("together"))
    return [(set(map(sense_of, names)), row) for names, row in firsts]


@lru_cache(maxsize=16384)
def kinds_of_ends(relation: str) -> Kinds:
    return kinds_shown(relation, phrases_for(relation))
