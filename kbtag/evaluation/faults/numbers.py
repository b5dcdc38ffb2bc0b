"""Numbers and dates that a text loses, changes or adds."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from grammars.english.dates import MONTHS, Date
from grammars.english.lists import word_list, word_table
from grammars.english.sorts import Sort
from grammars.english.units import unit_of
from grammars.english.values import Quantity
from grammars.english.words import NUMBER_WORDS
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.faults.vocabulary import label_words, plain_words, qualifier_texts
from kbtag.evaluation.name_mentions import FoldedText

MULTIPLIERS = {word: Decimal(n) for word, n in word_table("faithfulness", "multipliers").items()}
_ORDINALS = word_list("faithfulness", "ordinals")
SPELT = {
    **{word: Decimal(n) for words in (NUMBER_WORDS, _ORDINALS) for n, word in enumerate(words)},
    **{word: Decimal(n) for word, n in word_table("faithfulness", "number_words").items()},
}


class Number(NamedTuple):
    """A number in a text. In "1.5 million", `bare` is 1.5 and `whole` is 1500000."""

    place: range
    bare: Decimal
    whole: Decimal


def numbers_in(text: FoldedText) -> list[Number]:
    found, at = [], 0
    while at < len(text.words):
        word, start = text.words[at], at
        at += 1
        bare = Decimal(word) if word[-1:].isdecimal() else SPELT.get(word)
        if bare is None:
            continue
        following = "".join(text.words[at : at + 1])
        if word in SPELT and bare >= 20 and 0 < SPELT.get(following, 0) < 10:
            bare, at = bare + SPELT[following], at + 1
        whole = bare
        while at < len(text.words) and text.words[at] in MULTIPLIERS:
            whole, at = whole * MULTIPLIERS[text.words[at]], at + 1
        found.append(Number(range(start, at), bare, whole))
    return found


def whole_value(quantity: Quantity) -> Decimal:
    value = quantity.value
    for word in quantity.unit.lower().split():
        value *= MULTIPLIERS.get(word.removesuffix("s"), 1)
    return value


def saying(quantity: Quantity, text: CheckedText) -> list[Number]:
    """Where the text has the quantity's digits, or its worth in others."""
    whole = whole_value(quantity)
    return [each for each in numbers_in(text) if each.bare == quantity.value or each.whole == whole]


def number_faults(text: CheckedText) -> Iterator[Finding]:
    for variable, instance in text.scenario.instances.items():
        value = instance.value
        if value.quantity:
            whole = whole_value(value.quantity)
            is_said = any(each.whole == whole for each in saying(value.quantity, text))
        elif value.date:
            clock = [word for word in plain_words(value.date.time) if word.isdecimal()]
            has_day = bool(text.mentions[variable]) or _has_spelt_day(value.date, text)
            is_said = has_day and set(clock) <= set(text.words)
        elif value.sort in (Sort.YEAR, Sort.QUANTITY):
            amounts = {each.whole for each in numbers_in(FoldedText(value.text))}
            is_said = amounts <= {each.whole for each in numbers_in(text)}
        else:
            continue
        if not is_said:
            yield Finding("number", f"{instance.type} is not said")
    allowed = _allowed(text)
    for number in numbers_in(text):
        first = text.words[number.place.start]
        # "One of" and "at first" count nothing.
        is_idiom = (first == "one" or first in _ORDINALS) and len(number.place) == 1
        is_known = not allowed.isdisjoint((number.whole, number.bare))
        is_exponent = first in ("2", "3") and not text.before(number.place.start)
        is_exponent = is_exponent and bool(unit_of(text.word(number.place.start - 1)))
        if not (is_idiom or is_known or is_exponent or number.place.start in text.in_terms):
            yield Finding("number", f"{text.written(number.place)} is not in the input")


def _has_spelt_day(date: Date, text: CheckedText) -> bool:
    """Whether the text has the date with its day in words: "the first of August, 1974"."""
    rest = (MONTHS[date.month - 1].lower(), str(date.year))
    return any(
        each.whole == date.day and text.words[each.place.stop :][:3] == ("of", *rest)
        for each in numbers_in(text)
    )


def _allowed(text: CheckedText) -> set[Decimal]:
    scenario = text.scenario
    instances = scenario.instances.values()
    labels = [" ".join(sorted(label_words(each) - set(MULTIPLIERS))) for each in instances]
    labels += [" ".join(plain_words(triple.relation)) for triple in scenario.triples]
    labels += [text for each in instances for text in (each.type, *qualifier_texts(each))]
    readings = [*map(FoldedText, labels), *text.references]
    allowed = {each.whole for reading in readings for each in numbers_in(reading)}
    allowed |= {whole_value(each.value.quantity) for each in instances if each.value.quantity}
    # A text may count like things: "two handles", "three leaders".
    alike = (
        Counter(each.type for each in instances),
        Counter((triple.subject, triple.relation) for triple in scenario.triples),
        Counter((triple.object, triple.relation) for triple in scenario.triples),
    )
    return allowed | {Decimal(count) for counts in alike for count in counts.values() if count > 1}
