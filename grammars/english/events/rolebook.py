"""The phrasebook of roles, `roles.tsv`, which is in the syntax of `phrases.tsv`."""

from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from grammars.english.clauses import EVENT, SUBJECT
from grammars.english.events.relations import is_among, role_key
from grammars.english.events.rows import is_core
from grammars.english.markers import COPULA
from grammars.english.relation_phrases import RelationPhrase, make_phrase
from grammars.english.role_slots import BEFORE_NOUN
from grammars.english.words import PREPOSITIONS
from tag.errors import Location

# In this file alone, the words of the relation's own name.
_OWN_NAME = "{relation}"
_AFTER_CORES, _FILE = 1000, "grammars/english/events/roles.tsv"


@cache
def rows() -> dict[str, list[tuple[int, list[str]]]]:
    """Each relation's rows, with their lines."""
    found = defaultdict(list)
    text = Path(__file__).with_name("roles.tsv").read_text(encoding="utf-8")
    for number, line in enumerate(text.splitlines(), 1):
        if line and not line.startswith("#"):
            names, *cells = line.split("\t")
            for name in names.split("|"):
                found[name].append((number, cells))
    return dict(found)


def _rows_of(relation: str) -> list[tuple[int, list[str]]]:
    """An unlisted property such as `humidity` or `sharpness` has the rows of `quality`."""
    key = role_key(relation)
    return rows().get(key) or rows()["quality"] * key.endswith(("ity", "ness"))


@cache
def verbs() -> frozenset[str]:
    """Those that any row names."""
    cells = (cells[1] for own in rows().values() for _, cells in own if cells[1:])
    return frozenset(verb for each in cells if "|" in each for verb in each.split("|"))


@lru_cache(maxsize=4096)
def phrases_for(relation: str) -> tuple[RelationPhrase, ...]:
    """Best first."""
    key = role_key(relation)
    return tuple(
        replace(
            make_phrase(relation, text.replace(_OWN_NAME, key.replace("-", " ")), *ends),
            location=Location(_FILE, line),
        )
        for line, (text, *ends) in _rows_of(relation)
    )


def is_usual_core(phrase: RelationPhrase) -> bool:
    """Whether the row gives the subject or the object of any verb."""
    return is_core(phrase) and not phrase.subject.types


def _numbered(relation: str) -> list[tuple[int, RelationPhrase]]:
    lines = (line for line, _ in _rows_of(relation))
    return list(zip(lines, phrases_for(relation), strict=True))


@lru_cache(maxsize=4096)
def first_line(relation: str) -> int:
    """A key by which subjects come before objects, and those before all other roles."""
    lines = (line for line, each in _numbered(relation) if is_usual_core(each))
    return next(lines, _AFTER_CORES + (rank_of(relation) or _AFTER_CORES))


@lru_cache(maxsize=4096)
def rank_of(relation: str, opening: str = "") -> int:
    """The place after a verb of a role's phrase with this first word; 0 for any other relation."""
    own = [(line, each) for line, each in _numbered(relation) if EVENT in each.clause.words]
    alike = (line for line, each in own if each.clause.words[1] == opening)
    rank = next(alike, 0) or next((line for line, each in own if not each.subject.types), 0)
    return rank + _AFTER_CORES if rank and opening == "," else rank  # nothing follows a participle


@lru_cache(maxsize=4096)
def adjective_rank(relation: str) -> int:
    """How far from its noun a property's adjective stands; 0 for any other relation."""
    return next((n for n, each in _numbered(relation) if each.clause.words == BEFORE_NOUN), 0)


@lru_cache(maxsize=4096)
def is_role(relation: str) -> bool:
    """Whether an event's verb says the relation, which then needs no verb of its own."""
    return bool(rank_of(relation)) and not is_among(relation, "links")


@lru_cache(maxsize=4096)
def is_shared(relation: str) -> bool:
    """Whether the relation's phrase may follow a thing's noun too, as "inside B" may."""
    own = (each.clause for each in phrases_for(relation) if each.clause.owner == SUBJECT)
    return any(
        each.finite == COPULA and each.words[1] in PREPOSITIONS for each in own if not each.noun
    )


@lru_cache(maxsize=4096)
def governed_words(relation: str) -> frozenset[str]:
    """The prepositions that the role takes only with certain verbs or nouns."""
    own = (each for each in phrases_for(relation) if each.subject.types or each.object.types)
    return frozenset(word for each in own for word in each.clause.words)


@lru_cache(maxsize=4096)
def kinds_of_value(relation: str) -> frozenset[str]:
    return frozenset(word for each in phrases_for(relation) for word in each.object.words)


def gives_count(relation: str) -> bool:
    return "number" in kinds_of_value(relation)


def usual_phrase(relation: str) -> str:
    """A role's row for any verb and any noun."""
    own = (each for each in phrases_for(relation) if EVENT in each.clause.words)
    return min(own, key=lambda each: bool(each.subject.types or each.object.types)).text
