"""Units and currencies that a text loses, changes or doubles."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from grammars.english.lists import word_table
from grammars.english.relations.names import relation_name
from grammars.english.units import unit_of, unit_words
from grammars.english.words import FUNCTION_WORDS
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.numbers import MULTIPLIERS, Number, saying
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.faults.vocabulary import paraphrases, plain_words

_MARKS = word_table("faithfulness", "unit_marks")
_CURRENCIES = word_table("faithfulness", "currencies")
_PIECE = re.compile(r"\u00b0[CF]\b|[^\W\d_]+(?:[23]\b)?|\d[\d,.]*|[^\w\s()-]")
_SIGN = re.compile(r"([$£€¥₹]|\b[A-Z]{3}) ?$")
# "5 and 10 metres" has one unit for both.
_SHARED = re.compile(r"(?:(?:,| and| or| to) \d[\d,.]*\d?)+(?=\W|$)")
_LONGEST_NAME = 4


def unit_faults(text: CheckedText) -> Iterator[Finding]:
    for triple, value in text.facts():
        if not value.quantity:
            continue
        given = f"{value.quantity.currency} {value.quantity.unit}".strip()
        unit = given or relation_name(triple.relation).unit
        numbers = saying(value.quantity, text)
        if not unit or not numbers:
            continue
        wanted = _units(_run(" ".join(unit_words(unit))))
        if wanted:
            is_said = any(_has_units(text, number, wanted) for number in numbers)
        else:
            nouns = [word for word in plain_words(unit) if not _is_multiplier(word)]
            is_said = not nouns or any(paraphrases(w, each) for w in text.words for each in nouns)
        if not is_said:
            yield Finding("unit", f"{value.quantity.digits} is not given in {unit}")


def unit_positions(text: CheckedText) -> set[int]:
    """The words that spell the unit of one of the input's quantities."""
    found: set[int] = set()
    for triple, value in text.facts():
        if value.quantity and (value.unit or relation_name(triple.relation).unit):
            for number in saying(value.quantity, text):
                spelt = plain_words(" ".join(_after(text, number)))
                near = range(number.place.stop, number.place.stop + len(spelt))
                found.update(at for at in near if text.word(at) in spelt)
                if _sign(text, number).isalpha():
                    found.add(number.place.start - 1)
    return found


def _has_units(text: CheckedText, number: Number, wanted: set[str]) -> bool:
    if said := _units([_sign(text, number)]) | _units(_after(text, number)):
        return said == wanted
    # "Its length in metres is 5."
    sentence = text.sentences[number.place.start]
    return any(
        _units(_run(text.text[text.span(at)[1] :])) == wanted
        for at, word in enumerate(text.words)
        if word == "in" and text.sentences[at] == sentence
    )


def _sign(text: CheckedText, number: Number) -> str:
    found = _SIGN.search(text.text[: text.span(number.place.start)[0]])
    return found[1] if found and unit_of(found[1]) else ""


def _after(text: CheckedText, number: Number) -> list[str]:
    rest = text.text[text.span(number.place[-1])[1] :]
    shared = _SHARED.match(rest)
    return _run(rest[shared.end() if shared else 0 :])


def _run(rest: str) -> list[str]:
    """The unit at the start of a text, with the noun of a rate: "people per square mile"."""
    pieces = _PIECE.findall(rest[:80])
    at = end = 0
    while at < len(pieces):
        if length := _unit_at(pieces, at)[0]:
            end = at = at + length
        elif pieces[at] in ("per", "/") or (at == 0 and _may_modify(pieces[at])):
            at += 1
        else:
            break
    return pieces[:end]


def _may_modify(piece: str) -> bool:
    return piece.isalpha() and piece not in FUNCTION_WORDS


def _unit_at(pieces: Sequence[str], at: int) -> tuple[int, str]:
    """The length of the longest unit's name that starts here, and the unit."""
    for length in range(min(_LONGEST_NAME, len(pieces) - at), 0, -1):
        name = pieces[at : at + length]
        # A rate counts as its two units, so that "km/s" is "kilometres per second".
        if "per" not in name and "/" not in name and (unit := _unit(" ".join(name))):
            return length, unit
    return 0, ""


@lru_cache(maxsize=65536)
def _unit(name: str) -> str | None:
    name = _MARKS.get(name, name)
    # Babel has "sq km" and "square kilometres", but no mixture of the two.
    spellings = (
        name,
        name.replace("square ", "sq "),
        re.sub(r"^sq(?:uare)? (\w+)$", r"\g<1>2", name),
    )
    unit = next(filter(None, map(unit_of, spellings)), None)
    return unit_of(_CURRENCIES[unit]) if unit in _CURRENCIES else unit


def _units(pieces: Sequence[str]) -> set[str]:
    found, at = set(), 0
    while at < len(pieces):
        length, unit = _unit_at(pieces, at)
        found.update(unit.partition("-")[2].split("-per-") if "-" in unit else [unit])
        at += length or 1
    return found - {""}


def _is_multiplier(word: str) -> bool:
    return word.removesuffix("s") in MULTIPLIERS
