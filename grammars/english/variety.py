"""British and American spelling, so that a text keeps to one."""

from dataclasses import replace
from functools import cache, lru_cache

from grammars.english.clauses import Clause, Words
from grammars.english.lists import word_list, word_table

_ENDINGS = ("", "s", "ed", "d", "ing", "er", "ers", "al", "ation", "ations")


@cache
def _respellings(is_american: bool) -> dict[str, str]:
    pairs = list(word_table("varieties", "words").items())
    for stem in word_list("varieties", "ise"):
        pairs += [(f"{stem}is{end}", f"{stem}iz{end}") for end in ("e", "ing", "ation")]
    forms = [(british + end, american + end) for british, american in pairs for end in _ENDINGS]
    return dict(forms if is_american else (each[::-1] for each in forms))


def in_british(word: str) -> str:
    return _respellings(False).get(word, word)


def is_american(date_style: str) -> bool:
    """Whether the dates of this style go with American spelling."""
    return date_style.startswith("month")


@lru_cache(maxsize=4096)
def in_variety(clause: Clause, is_american: bool) -> Clause:
    table = _respellings(is_american)

    def respelt(words: Words) -> Words:
        return tuple(table.get(each, each) for each in words)

    return replace(clause, words=respelt(clause.words), noun=respelt(clause.noun))
