"""Rules that were fitted to a few sentences each, and guess where a lexicon would know."""

import re

from grammars.english.words import IRREGULAR_VERBS

# "A, B" says where a place is, and nothing of a dish: it presumes as much as so many words.
BARE_COMMA_PRESUMPTION = 3


def is_collective(words: str) -> bool:
    """A tree that says "Greeks *are an* ethnic group" does not suit "Greeks and Turks"."""
    return bool(re.search(r"\b(?:are|were) an?\b", words))


def is_misspelt_participle(word: str, following: str) -> bool:
    """The "lead" of "is lead by"."""
    return word in IRREGULAR_VERBS and following == "by"
