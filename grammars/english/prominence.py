"""How much a fact tells about its subject."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from grammars.english import phrasebook
from grammars.english.kinds import is_territory
from grammars.english.lists import word_list, word_set
from grammars.english.qualifiers import Qualifiers
from grammars.english.words import FUNCTION_WORDS

# What the relations that `telling` lacks cost, after all that it has.
_LISTED, _UNLISTED, _LEAST = 0, 20, 40


@cache
def _costs() -> dict[phrasebook.Rank, int]:
    ranks = map(phrasebook.rank_of, word_list("descriptions", "telling"))
    return {rank: at for at, rank in enumerate(ranks)}


@lru_cache(maxsize=4096)
def cost_of(relation: str) -> int:
    """The lower, the more a fact of this relation tells."""
    rank = phrasebook.rank_of(relation)
    is_name = phrasebook.is_among(relation, "whole_names")
    is_least = is_name or rank[0] in word_set("descriptions", "least_telling")
    more = _LEAST if is_least else _LISTED if phrasebook.phrases_for(relation) else _UNLISTED
    return _costs().get(rank, len(_costs()) + more)


def standing(post: str, terms: Iterable[Qualifiers]) -> tuple[bool, float]:
    """Whether the post is at the head of a country, and for how many years it was held."""
    title, _, land = post.partition(" of ")
    is_high = title.lower() in word_set("descriptions", "high_posts")
    years = 0.0
    for term in (each for first in terms for each in (first, *first.again)):
        if (start := term.start and term.start.day) and (end := term.end and term.end.day):
            years += end[0] - start[0] + (end[1] - start[1]) / 12
    return is_high and (not land or is_territory(land.removeprefix("the "))), years


class Echoes:
    """The words of a description's values. A value that those of other relations echo is typical.

    Someone whose genre is science fiction is a science fiction writer before a musician.
    """

    def __init__(self, values: Iterable[tuple[str, str]]) -> None:
        self._relations: dict[str, set[str]] = defaultdict(set)
        for relation, text in values:
            for word in _words(text):
                self._relations[word].add(relation)

    def of(self, relation: str, text: str) -> int:
        return sum(len(self._relations[word] - {relation}) for word in _words(text))


def _words(text: str) -> set[str]:
    return {each for each in re.findall(r"\b[a-z]{3,}", text) if each not in FUNCTION_WORDS}
