"""From the chart's words to a written sentence: a/an, punctuation, spacing and the capital."""

import re
from collections.abc import Iterable

from grammars.english.articles import indefinite_article
from grammars.english.coordination import coordinated
from grammars.english.syntax import CLOSING_TOKENS, OPENING_TOKENS
from grammars.english.words import (
    CLAUSE_CONJUNCTION,
    CLOSING_COMMA,
    CONJUNCTION,
    INDEFINITE_ARTICLES,
)

_VERBATIM = re.compile(r"\w[@_./:]+\w")
_PAUSES = frozenset((",", ".", ";", ":", "!", "?", ")", "("))


def write_sentence(leaves: Iterable[str]) -> str:
    """A leaf of several words is a name, and is left as it is."""
    words = [" ".join(leaf.split()) for leaf in leaves if leaf.strip()]
    words = ["," if word == CLOSING_COMMA else word for word in words]
    if words.count(CLAUSE_CONJUNCTION) == 1 and CONJUNCTION in words:
        # "A has B and makes C, and its D is E": the comma ends the list of predicates.
        words.insert(words.index(CLAUSE_CONJUNCTION), ",")
    for mark in (CONJUNCTION, CLAUSE_CONJUNCTION):
        joints = [at for at, word in enumerate(words) if word == mark]
        for at, joint in zip(joints, coordinated([""] * (len(joints) + 1))[1::2], strict=True):
            words[at] = joint
    if not words:
        return ""
    while words[-1] == "," and len(words) > 1:
        words.pop()
    if not words[-1].endswith((".", "!", "?")):
        words.append(".")
    text = ""
    for previous, word, following in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word == "," and (following in _PAUSES or not text):
            continue
        if word in INDEFINITE_ARTICLES and following[:1].isalnum():
            word = indefinite_article(following)
        is_tight = not text or word in CLOSING_TOKENS or previous in OPENING_TOKENS
        is_tight |= (previous, word) == ("can", "not") and following != "only"
        text += word if is_tight else f" {word}"
    return _capitalised(text)


def _capitalised(text: str) -> str:
    """Words such as "mRNA" and "pH" keep their case, as do addresses and the names of files."""
    first = text.split(" ")[0].split("-")[0]
    return (
        text
        if any(map(str.isupper, first)) or _VERBATIM.search(first)
        else text[:1].upper() + text[1:]
    )
