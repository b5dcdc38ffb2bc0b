"""Finds proper names, dates and numbers in a text. It shares no matching with the aligner."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from corpora.scenario import Instance
from grammars.english.dates import ORDINAL_ENDING, date_of, readable_spellings
from grammars.english.lists import word_set
from grammars.english.sorts import Sort
from grammars.english.values import by_shape, value_class, without_suffix
from grammars.english.words import FUNCTION_WORDS, NUMBER_WORDS
from grammars.spelling import without_accents
from kbtag.evaluation.noun_mentions import Words, noun_forms

_WORD = re.compile(
    r"(?P<number>(?:(?<![\w.])-)?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?)"
    rf"(?:{ORDINAL_ENDING}\b)?"
    r"|['\u2019]s\b|(?:[^\W\d_]\.)+[^\W\d_]\b|[^\W\d_]+"
)
_IGNORED = word_set("names", "ignored_by_check")
_SOUTH_OR_WEST = re.compile(r"(?<![\w.-])(\d+(?:\.\d+)?)° ?[SW]\b")
_REGION = re.compile(r",(?: [A-Z][^\s,]*)+$")


class FoldedText:
    """A text's words without case, accents or marks, and its numbers in one spelling."""

    def __init__(self, text: str) -> None:
        self.text = _SOUTH_OR_WEST.sub(r"-\1", without_accents(text.replace("\u2212", "-")))
        self._found = [
            each for each in _WORD.finditer(self.text) if each[0].lower() not in _IGNORED
        ]
        self.words: Words = tuple(map(_plain, self._found))

    def places(self, name: Words) -> list[range]:
        return [
            range(at, at + len(name))
            for at, word in enumerate(self.words)
            if name and word == name[0] and self.words[at : at + len(name)] == name
        ]

    def cover(self, name: Words) -> set[int]:
        return {at for place in self.places(name) for at in place}

    def span(self, at: int) -> tuple[int, int]:
        """Where a word starts and ends in `text`."""
        return self._found[at].span()

    def written(self, place: range) -> str:
        return self.text[self._found[place[0]].start() : self._found[place[-1]].end()]


def _plain(found: re.Match[str]) -> str:
    if digits := found["number"]:
        digits = digits.replace(",", "")
        return digits.rstrip("0").rstrip(".") if "." in digits else digits
    return found[0].replace(".", "").casefold()


class NameFinder:
    """Finds known proper names in a text. `learnt` holds further names by casefolded label."""

    def __init__(self, labels: Iterable[str], learnt: Mapping[str, tuple[str, ...]]) -> None:
        self._learnt = learnt
        self._by_first_word: dict[str, set[Words]] = {}
        for label in labels:
            if value_class(label) == "name":
                for name in self._names(label):
                    self._by_first_word.setdefault(name[0], set()).add(name)

    def places(self, instance: Instance, text: FoldedText) -> list[range]:
        """Where the text mentions an instance, by its label or by a learnt name.

        A learnt name counts only if it loses nothing, which "HIV" for "HIV (negative)" does.
        """
        found = own_places(instance, text)
        if instance.value.sort is Sort.NAME:
            needed = _needed_words(instance.value.short_text)
            for name in map(_words, self._learnt.get(instance.name.casefold(), ())):
                found += text.places(name) if needed <= set(name) else []
        return found

    def outside(self, accounted: set[int], text: FoldedText) -> tuple[str, ...]:
        """The known names that have a capitalised word which is not accounted for."""
        stray = {
            at
            for at, word in enumerate(text.words)
            if at not in accounted
            and word not in FUNCTION_WORDS
            and text.written(range(at, at + 1))[0].isupper()
        }
        places = {
            place
            for word in (set(text.words) if stray else ())
            for name in self._by_first_word.get(word, ())
            for place in text.places(name)
            if stray.intersection(place)
        }
        longest = [place for place in places if not any(set(place) < set(p) for p in places)]
        return tuple(text.written(place) for place in sorted(longest, key=lambda p: p.start))

    def _names(self, label: str) -> list[Words]:
        learnt = map(_words, self._learnt.get(label.casefold(), ()))
        return [name for name in dict.fromkeys((*_own_names(label), *learnt)) if name]


def own_places(instance: Instance, text: FoldedText) -> list[range]:
    """Where the text has the instance by its label, or by a spelling of its value."""
    value = instance.value
    usual = value.spellings()["day-month"] if value.date and value.date.year < 0 else value.text
    names = (*_own_names(instance.name), _words(value.text), _words(usual))
    return [place for name in dict.fromkeys(names) for place in text.places(name)]


def _needed_words(name: str) -> set[str]:
    """A name's numbers, and what it has in brackets."""
    bracketed = _words(name.removeprefix(without_suffix(name)))
    return {*bracketed, *(word for word in _words(name) if word[-1:].isdecimal())}


@lru_cache(maxsize=65536)
def regions_of(label: str) -> tuple[Words, ...]:
    """What follows the commas of "Leeds, Yorkshire, England"."""
    names = _addresses(label)
    return tuple(_words(name.rpartition(",")[2]) for name in names[:-1])


def _addresses(label: str) -> list[str]:
    """The label without its suffix, and then with one trailing region fewer each time."""
    names = [without_suffix(label)]
    # More parts than three make a list, of which the first item is no name.
    while names[0].count(",") < 3 and (shorter := _REGION.sub("", names[-1])) != names[-1]:
        names.append(shorter)
    return names


@lru_cache(maxsize=65536)
def _words(name: str) -> Words:
    return FoldedText(name).words


@lru_cache(maxsize=65536)
def _own_names(label: str) -> tuple[Words, ...]:
    texts = list(by_shape(label).spellings().values())
    if date := date_of(label):
        texts = readable_spellings(date, label)
    elif quantity := by_shape(label).quantity:
        texts.append(quantity.digits)
        if quantity.value in range(len(NUMBER_WORDS)):
            texts.append(NUMBER_WORDS[int(quantity.value)])
    else:
        texts += _addresses(label)
        *start, last = without_suffix(label).split() or [""]
        if last.lower() in word_set("faithfulness", "classifiers") and start:
            texts.append(" ".join(start))
        elif not start or last.islower():  # a common noun may be in the plural
            texts += (" ".join((*start, each)) for each in noun_forms(last.lower()))
    return tuple(map(_words, texts))
