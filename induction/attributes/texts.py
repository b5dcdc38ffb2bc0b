"""A training text as words, with its subject's name and its values' names found."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from corpora.attributes import Attribute, act_of, attributes_of
from corpora.scenario import NAMELESS, Scenario
from grammars.english.articles import INDEFINITE
from grammars.english.words import INDEFINITE_ARTICLES, written_tokens
from grammars.model.attribute_grammar import STOPS, SUBJECT, VALUE

_CURRENCY = re.compile(r"(?<=[£$€]) (?=\d)| (?=-[£$€])|(?<=\d-) (?=[£$€])")


class TextWord(NamedTuple):
    """A word of a training text, in lower case.

    A value's name is the one word `VALUE`, with the slots that have the value.
    """

    text: str
    slots: tuple[str, ...] = ()
    name: str = ""
    spelling: str = ""


class TrainingText(NamedTuple):
    """A reference as words, with its input's dialogue act and attributes."""

    act: str
    is_named: bool
    attributes: Mapping[str, Attribute]
    words: list[TextWord]


def texts_of(scenario: Scenario) -> Iterator[TrainingText]:
    attributes = attributes_of(scenario)
    subject = scenario.instances[scenario.triples[0].subject]
    names: dict[str, TextWord] = {}
    for slot, attribute in attributes.items():
        for name in attribute.names:
            slots = names[_key(name)].slots if _key(name) in names else ()
            names[_key(name)] = TextWord(VALUE, (*slots, slot), name)
    if is_named := subject.type != NAMELESS:
        names[_key(subject.value.text)] = TextWord(SUBJECT)
    finder = _finder(tuple(sorted(filter(None, names), key=len, reverse=True)))
    for reference in scenario.references:
        words: list[TextWord] = []
        for at, piece in enumerate(finder.split(reference.text)):
            words += [names[_key(piece)]] if at % 2 and _key(piece) in names else _words(piece)
        if words and words[-1].text not in STOPS:
            words.append(TextWord("."))
        yield TrainingText(act_of(scenario), is_named, attributes, words)


def sentences_of(words: Sequence[TextWord]) -> Iterator[Sequence[TextWord]]:
    start = 0
    for at, word in enumerate(words, 1):
        if word.text in STOPS:
            yield words[start:at]
            start = at


def usual_spellings(texts: Sequence[TrainingText]) -> dict[str, str]:
    """The words that mostly have capitals inside a sentence: "Linux", "PC", "I"."""
    uses = Counter(
        word.spelling
        for text in texts
        for previous, word in pairwise(text.words)
        if word.spelling and previous.text not in STOPS
    )
    return {each.lower(): each for each in sorted(uses) if uses[each] > uses[each.lower()]}


def _key(name: str) -> str:
    return " ".join(name.lower().replace("-", " ").split())


@lru_cache(maxsize=256)
def _finder(keys: tuple[str, ...]) -> re.Pattern[str]:
    """A pattern for the names, with spaces or hyphens, but not inside "high-priced"."""
    names = "|".join(r"[\s-]+".join(map(re.escape, key.split())) for key in keys) or "(?!)"
    return re.compile(rf"(?<![\w-])({names})(?![\w-])", re.IGNORECASE)


def _words(text: str) -> list[TextWord]:
    tokens = _CURRENCY.sub("", " ".join(written_tokens(text.replace("\u2019", "'")))).split()
    return [
        TextWord(INDEFINITE)
        if each.lower() in INDEFINITE_ARTICLES
        else TextWord(each.lower(), spelling=each)
        for each in tokens
    ]
