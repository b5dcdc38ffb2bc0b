"""A training text as words, with its subject's name and its values' names found."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from corpora.attributes import Attribute, act_of, attributes_of, subjects_of
from corpora.scenario import NAMELESS, NO_VALUE, ONLY_ACT, ONLY_NAME, Scenario
from grammars.english.articles import INDEFINITE
from grammars.english.attributes.forms import STOPS, VALUE
from grammars.english.attributes.words import LIST_JOINTS, uncontracted
from grammars.english.clauses import SUBJECT
from grammars.english.words import FUNCTION_WORDS, INDEFINITE_ARTICLES, written_tokens

_CURRENCY = re.compile(r"(?<=[£$€]) (?=\d)| (?=-[£$€])|(?<=\d-) (?=[£$€])")


class TextWord(NamedTuple):
    """A word of a training text, in lower case.

    The `names` of a value, or of a list, are the one word `VALUE`, with the slots that have them.
    """

    text: str
    slots: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    spelling: str = ""


class TrainingText(NamedTuple):
    """A reference as words, with its input's id, dialogue act and attributes."""

    source: str
    text: str
    act: str
    is_named: bool
    attributes: Mapping[str, Attribute]
    words: list[TextWord]


def own_attributes(scenario: Scenario) -> dict[str, Attribute]:
    """Those of the first subject, without the one that stands for a name or an act alone."""
    is_named = scenario.triples[0].subject != NAMELESS
    alone = ONLY_NAME if is_named else ONLY_ACT, NO_VALUE
    return {s: each for s, each in attributes_of(scenario).items() if (s, each.value) != alone}


def texts_of(scenario: Scenario) -> Iterator[TrainingText]:
    """None for an input with several subjects, or with a value that is spelt like an article."""
    if len(subjects_of(scenario)) != 1 or not scenario.named_facts:
        return
    attributes = own_attributes(scenario)
    subject = scenario.instances[scenario.triples[0].subject]
    names: dict[str, TextWord] = {}
    for slot, attribute in attributes.items():
        for name in attribute.names:
            slots = names[_key(name)].slots if _key(name) in names else ()
            names[_key(name)] = TextWord(VALUE, (*slots, slot), (_key(name),))
    if is_named := subject.type != NAMELESS:
        names[_key(subject.type)] = TextWord(SUBJECT)
    if not FUNCTION_WORDS.isdisjoint(names):
        return
    finder = _finder(tuple(sorted(filter(None, names), key=len, reverse=True)))
    for reference in scenario.references:
        words: list[TextWord] = []
        for at, piece in enumerate(finder.split(reference.text)):
            if at % 2 and _key(piece) in names:
                _add_name(words, names[_key(piece)])
            else:
                words += _words(piece)
        if not words or words[-1].text not in STOPS:
            words.append(TextWord("."))
        yield TrainingText(
            scenario.id, reference.text, act_of(scenario), is_named, attributes, words
        )


def _add_name(words: list[TextWord], name: TextWord) -> None:
    """A further member of a list joins the word for the earlier ones."""
    at = len(words) - 1
    while at >= 0 and words[at].text in LIST_JOINTS:
        at -= 1
    last = words[at] if 0 <= at < len(words) - 1 else TextWord("")
    if name.slots and last.slots == name.slots and name.names[0] not in last.names:
        words[at:] = [last._replace(names=last.names + name.names)]
    else:
        words.append(name)


def is_whole(word: TextWord, attribute: Attribute) -> bool:
    """Whether the word stands for all of the attribute's values."""
    return len(word.names) == len(attribute.names)


def usual_spellings(texts: Sequence[TrainingText]) -> dict[str, str]:
    """The words that mostly have capitals inside a sentence: "Linux", "PC"."""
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
    return re.compile(rf"(?<![\w-])({names})(?![\w+-])", re.IGNORECASE)


@lru_cache(maxsize=65536)
def _words(text: str) -> tuple[TextWord, ...]:
    spaced = " ".join(written_tokens(uncontracted(text.replace("\u2019", "'"))))
    return tuple(
        TextWord(INDEFINITE)
        if each.lower() in INDEFINITE_ARTICLES
        else TextWord(each.lower(), spelling=each)
        for each in _CURRENCY.sub("", spaced).split()
    )
