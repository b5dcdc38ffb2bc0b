"""From the chart's words to a written sentence: a/an, punctuation, spacing and the capital."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from grammars.english.articles import indefinite_article
from grammars.english.coordination import coordinated
from grammars.english.markers import COORDINATOR
from grammars.english.syntax import CLOSING_TOKENS, CURRENCY_SIGNS, OPENING_QUOTES, OPENING_TOKENS
from grammars.english.words import (
    CLAUSE_CONJUNCTION,
    CLOSING_COMMA,
    CONJUNCTION,
    INDEFINITE_ARTICLES,
    SENTENCE_BREAK,
    TOUCH,
)

_VERBATIM = re.compile(r"\w[@_./:]+\w")
_HOST = re.compile(r"[a-z]+(?:-[a-z]+)+-?\d|[a-z]+-?0\d")  # tarn-db-2, web01
_PAUSES = frozenset((",", ".", ";", ":", "!", "?", ")", "("))
_QUOTED_STOPS = ('"."', '"!"', '"?"')
_UNSOUNDED = "".join(sorted(OPENING_QUOTES | CURRENCY_SIGNS))
_CANNOT = ("can", "not")
_CHANGEABLE = frozenset((",", _CANNOT[1], *INDEFINITE_ARTICLES, *CLOSING_TOKENS))
_UNPLACED = frozenset(("", ",", CONJUNCTION, CLAUSE_CONJUNCTION, SENTENCE_BREAK, TOUCH))
_JOINT = re.compile(rf"[ ,]*(?:{COORDINATOR} )?")


def write_sentence(leaves: Iterable[str]) -> str:
    """A leaf of several words is a name, and is left as it is."""
    words = list(filter(None, map(_spaced, leaves)))
    if SENTENCE_BREAK in words:
        at = words.index(SENTENCE_BREAK)
        return f"{write_sentence(words[:at])} {write_sentence(words[at + 1 :])}".strip()
    if words.count(CLAUSE_CONJUNCTION) == 1 and CONJUNCTION in words:
        # "A has B and makes C, and its D is E": the comma ends the list of predicates.
        words.insert(words.index(CLAUSE_CONJUNCTION), ",")
    for mark in (CONJUNCTION, CLAUSE_CONJUNCTION):
        for joint in _joints(words.count(mark)):
            words[words.index(mark)] = joint
    if TOUCH in words:
        words = _with_touching_joined(words)
    if not words:
        return ""
    while words[-1] == "," and len(words) > 1:
        words.pop()
    if not words[-1].removesuffix('"').endswith((".", "!", "?")) or words[-1] in _QUOTED_STOPS:
        words.append(".")
    text = ""
    for previous, word, following in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word in _CHANGEABLE:
            if word == "," and (following in _PAUSES or following[:2] == ", " or not text):
                continue
            if word in INDEFINITE_ARTICLES:
                word = _article(word, following)
            if word in CLOSING_TOKENS or ((previous, word) == _CANNOT and following != "only"):
                text += word
                continue
        is_joined = not text or previous in OPENING_TOKENS or word.startswith(", ")
        text += word if is_joined else f" {word}"
    return _capitalised(text)


def places_of(leaves: Iterable[str], sentence: str) -> Iterator[tuple[int, int] | None]:
    """Where `write_sentence` has put each leaf. A comma, a joint or a mark has no place."""
    at = 0
    for word in map(_spaced, leaves):
        if word in (CONJUNCTION, CLAUSE_CONJUNCTION) and (joint := _JOINT.match(sentence, at)):
            at = joint.end()
        place = None if word in _UNPLACED else _next_place(word, sentence, at)
        at = place[1] if place else at
        yield place


def _next_place(word: str, sentence: str, start: int) -> tuple[int, int] | None:
    """Only spaces, and the commas and stops that were added, can stand before it."""
    forms = sorted(INDEFINITE_ARTICLES, reverse=True) if word in INDEFINITE_ARTICLES else [word]
    forms += [each[:1].upper() + each[1:] for each in forms]
    forms += [word[1:-1]] * bool(word[2:] and word[0] == word[-1] == '"')
    for at in range(start, len(sentence)):
        for form in forms:
            if sentence.startswith(form, at):
                return at, at + len(form)
        if sentence[at] not in " ,.":
            break
    return None


def _with_touching_joined(words: list[str]) -> list[str]:
    """A name between a phrase's quotation marks loses any of its own."""
    joined: list[str] = []
    for previous, word in zip(["", *words], words, strict=False):
        if word == TOUCH:
            continue
        if previous != TOUCH or not joined:
            joined.append(word)
        elif joined[-1][-1] in OPENING_QUOTES and word[2:] and word[0] == word[-1] == '"':
            joined[-1] += word[1:-1]
        else:
            joined[-1] += word
    return joined


def _article(written: str, following: str) -> str:
    """By the first sound of the next word: "an £8 fee", but "a #8 hit"."""
    sounded = following.lstrip(_UNSOUNDED)
    return indefinite_article(sounded) if sounded[:1].isalnum() else written


@lru_cache(maxsize=4096)
def _spaced(leaf: str) -> str:
    word = " ".join(leaf.split())
    return "," if word == CLOSING_COMMA else word


@cache
def _joints(count: int) -> list[str]:
    return coordinated([""] * (count + 1))[1::2]


def _capitalised(text: str) -> str:
    """Words such as "mRNA" and "pH" keep their case, as do addresses, files and machines."""
    if text[:1].isupper():
        return text
    word = text.partition(" ")[0]
    first = word.partition("-")[0]
    is_kept = any(map(str.isupper, first)) or _VERBATIM.search(first) or _HOST.match(word)
    return text if is_kept else text[:1].upper() + text[1:]
