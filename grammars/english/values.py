"""The typed value: what a term is, decided once when it is read.

A value is reworded only where its sort is certain and nothing is lost. Otherwise it is said as it
was typed.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from grammars.english import dictionary, units
from grammars.english.currencies import as_sum
from grammars.english.dates import (
    Date,
    Day,
    Era,
    date_of,
    date_spellings,
    duration_of,
    exported_time,
    from_astronomical,
    year_of,
)
from grammars.english.free_text import is_free_text
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import is_plural
from grammars.english.relations.names import MEASURE_NOUNS, RelationName, relation_name
from grammars.english.relations.nouns import counted
from grammars.english.relations.word_classes import TIME_NOUNS, is_participle, listed, verb_of
from grammars.english.sorts import Sort
from grammars.english.suffixes import SUFFIX, disambiguator
from grammars.english.words import PREPOSITIONS

_DIGITS = r"[-+\u2212]?(?:\d{1,60}|[1-9]\d{0,2}(?:,\d{3}){1,10})(?:\.\d{1,30})?"
_NUMBER = re.compile(
    rf"(?P<currency>[A-Z]{{0,2}}[$£€¥₹] ?)?(?P<digits>{_DIGITS})"
    r"(?P<word>[%\u2030\"\u2033\u00b0]\w?| [^()]+?)?(?: ?\((?P<bracket>[^()]+)\))?"
)
_MAY_BE_YEAR = re.compile(r"\d{4}|(?:1\d|20)\d\d\.0")
_SYMBOL = re.compile(r"(?![IVX]+$)[^\W\d_]{1,5}[23²³]?(?:/[^\W\d_]{1,5}[23²³]?)*")
# The year of "44 BC", "about 1210", "the 1950s" or "2019/20".
_YEAR = re.compile(r"(?:about )?(\d+)(?: BCE?| AD| CE)?$|.*?(?<![\d,])(\d{4})(?![\d,])")
_ONES = ("1", "1.0", "+1")
# An address, a file name, a version or a code: no space, and a digit or a mark inside.
_CODE = re.compile(r"\S*(?:\w[@_/\\]|://|[a-z]\.[a-z])\S*|[^\sA-Za-z]\S*|\w")
# Datatypes that readers give: a time in words ("the 1950s"), and a text to say as it is.
PERIOD, VERBATIM = "period", "verbatim"
_TRUTHS = word_table("values", "truths")
_ANSWERS = word_table("values", "answers")
_NUMERIC_TYPES = word_set("values", "numeric_datatypes")
_TIME_TYPES = word_set("values", "time_datatypes")


class Quantity(NamedTuple):
    """A number with its unit.

    `digits` is the number as it was typed. `unit` may be empty, or "million dollars".
    """

    digits: str
    unit: str = ""
    currency: str = ""  # a sign before the digits

    @property
    def value(self) -> Decimal:
        return Decimal(self.digits.replace(",", "").replace("\u2212", "-"))


@dataclass(frozen=True, slots=True)
class Value:
    """A term, with its sort and what was read from it.

    `text` says all of the value. `suffix` is the "film" of `Tarn_(film)`, which tells which thing
    is meant. A value is `fixed` if it must be spelt as it was typed. `era` places a time
    beside the day of the run. Free text `is_quotation`.
    """

    sort: Sort
    text: str
    suffix: str = ""
    date: Date | None = None
    quantity: Quantity | None = None
    truth: bool | None = None
    fixed: bool = False
    is_literal: bool = False
    era: Era = Era.RECENT
    is_quotation: bool = False

    @property
    def day(self) -> Day | None:
        """The year, month and day of a time, with 0 for those that it lacks."""
        if self.date:
            return self.date.year, self.date.month, self.date.day or 0
        if not (found := _YEAR.match(self.text) if self.sort is Sort.YEAR else None):
            return None
        year = int(found[1] or found[2])
        return -year if " BC" in self.text else year, 0, 0

    @property
    def short_text(self) -> str:
        return self.text.removesuffix(f" ({self.suffix})") if self.suffix else self.text

    @property
    def unit(self) -> str:
        return (self.quantity.unit or self.quantity.currency) if self.quantity else ""

    @property
    def is_one(self) -> bool:
        return self.quantity is not None and self.quantity.digits in _ONES

    def spellings(self) -> dict[str, str]:
        """Each style's text, the default first. Values of one class all have the same styles."""
        if self.date:
            styles = date_spellings(self.date)
        elif self.quantity:
            styles = _number_spellings(self.quantity)
        else:
            return {"without-suffix": self.short_text, "with-suffix": self.text}
        return dict.fromkeys(styles, self.text) if self.fixed else styles


@lru_cache(maxsize=4096)
def typed(
    label: str, relations: Collection[str] = (), datatype: str = "", is_literal: bool = False
) -> Value:
    """`relations` are those whose object the term is. `datatype` is such as "gYear"."""
    if datatype in (PERIOD, VERBATIM):
        return Value(Sort.YEAR if datatype == PERIOD else Sort.TEXT, label, is_literal=True)
    if _is_unit(datatype) and re.fullmatch(_DIGITS, label):
        label, datatype = f"{label} ({' '.join(units.unit_words(datatype))})", "decimal"
    names = [relation_name(each) for each in relations]
    is_code = any(map(_is_code, names)) and datatype not in _TIME_TYPES
    if (truth := _truth(label, names, datatype, is_code)) is not None:
        return Value(Sort.TRUTH, label, truth=truth)
    if not is_code and (time := _time(label, names, datatype in _TIME_TYPES)):
        return time
    if not is_code and (duration := duration_of(label)):
        return Value(Sort.QUANTITY, duration)
    if names or not label.isdigit() or datatype:
        is_measure = bool(names) and all(map(_is_measure, names))
        # Four bare digits may be a year.
        is_measure |= datatype in _NUMERIC_TYPES and not _MAY_BE_YEAR.fullmatch(label)
        spelt = _unsigned(label, names, is_measure)
        spelt = as_sum(spelt, names[0].unit) if names and names[0].unit else spelt
        if number := _number(spelt, is_measure, is_code):
            return number
    if _CODE.fullmatch(label) and (names or not label[0].isalnum()) and not _is_named(label, names):
        return Value(Sort.TEXT, label, is_literal=True)
    is_code = is_code and not is_free_text(label, names)
    if is_code and (is_literal or any(map(str.isdigit, label))) and not _gives_name(names):
        return Value(Sort.TEXT, label, is_literal=True)
    if names and is_free_text(label, names):
        return Value(Sort.TEXT, label, is_literal=True, is_quotation=True)
    suffix = disambiguator(label, is_literal)
    return Value(Sort.NAME, label, suffix, is_literal=is_literal)


@lru_cache(maxsize=16384)
def as_it_stands(label: str, is_text: bool) -> Value:
    """A type's name, or a text whose relation is not known."""
    if is_text and (truth := _TRUTHS.get(label.lower()) or _ANSWERS.get(label.lower())):
        return Value(Sort.TRUTH, label, truth=truth == "true")
    return Value(Sort.TEXT if is_text else Sort.NAME, label)


def as_time(label: str) -> Value | None:
    """The date or year that a label is, under a relation that is known to give one."""
    value = typed(label, ("date",))
    return value if value.sort.is_time else None


def _time(label: str, names: list[RelationName], is_typed: bool) -> Value | None:
    """The date or year that the label is, by its datatype, its relations or its spelling."""
    spelt = from_astronomical(label) if is_typed else label
    plain = exported_time(spelt)
    is_time = is_typed or (bool(names) and all(map(names_time, names)))
    is_time |= bool(plain) and ":" in label
    if date := date_of(spelt):
        is_spelt = not label.lstrip("+-")[:4].isdigit()
        text = plain if plain and is_spelt else label
        return Value(Sort.DATE, text, date=date, fixed=not is_time) if is_time or is_spelt else None
    is_certain = is_typed or (plain is not None and not plain.endswith("0000"))
    if is_time and (year := year_of(plain or spelt, is_certain)):
        is_number = year.isdigit() and year == label.removesuffix(".0")
        return Value(Sort.YEAR, year, quantity=Quantity(year) if is_number else None, fixed=True)
    return None


def _unsigned(label: str, names: list[RelationName], is_measure: bool) -> str:
    """An amount without the plus that Wikidata writes. A change or a code keeps its own."""
    if label[:1] != "+" or not names or any(map(_is_code, names)) or label.endswith("%"):
        return label
    is_signed = any(not word_set("values", "signed_nouns").isdisjoint(e.lemmas) for e in names)
    is_amount = is_measure or units.is_unit(label.partition(" ")[2].strip("()"))
    return label[1:] if is_amount and not is_signed else label


def _is_unit(datatype: str) -> bool:
    """DBpedia's `squareKilometre`, say."""
    is_standard = datatype in _NUMERIC_TYPES or datatype in _TIME_TYPES or datatype == "string"
    return bool(datatype) and not is_standard and units.is_unit(datatype)


def _is_named(label: str, names: list[RelationName]) -> bool:
    """Such as the architect 3XN."""
    return bool(re.fullmatch(r"\d+[A-Z]+", label)) and not any(map(_is_code, names))


def _gives_name(names: list[RelationName]) -> bool:
    return all(each.head in word_set("values", "name_heads") for each in names)


def _truth(label: str, names: list[RelationName], datatype: str, is_code: bool) -> bool | None:
    if datatype == "boolean":
        return {"1": True, "0": False}.get(label, _TRUTHS.get(label.lower()) == "true")
    if not names or (is_code and not all(each.words[0] in ("has", "is") for each in names)):
        return None
    # The band Yes and the film "No" are names.
    may_be_name = not label.islower() and any(
        each.head in listed("naming_nouns") or each.words[-1] in PREPOSITIONS for each in names
    )
    answer = _TRUTHS.get(label.lower()) or _ANSWERS.get(label.lower())
    return None if answer is None or may_be_name else answer == "true"


def _is_code(name: RelationName) -> bool:
    is_count = name.words[0] in listed("count_words") and len(name.words) > 1
    is_count |= ("number", "of") in pairwise(name.words)
    is_verb = len(name.words) > 1 and name.words[-1] in PREPOSITIONS
    return (
        name.head in listed("code_nouns")
        and not is_plural(name.words[-1])
        and not is_count
        and not is_verb
    )


@lru_cache(maxsize=4096)
def names_time(name: RelationName) -> bool:
    """Whether a value with the shape of a date or a year is one."""
    words = [word.lower() for word in name.words]
    if (
        name.unit
        or name.head in MEASURE_NOUNS | listed("count_words")
        or counted(name.words, Sort.NUMBER)
    ):
        return False
    if any(word in TIME_NOUNS or word in listed("timed_nouns") for word in words):
        return True
    verbs = [word for word in words if is_participle(word) or verb_of(word, "VBD", "VBZ")]
    if words[-1] in listed("time_prepositions") or words[0] in ("valid", "active"):
        return True
    is_amount = any(verb_of(word, "VBD", "VBZ") in listed("amount_verbs") for word in verbs)
    return any(word.endswith("ed") or not dictionary.is_noun(word) for word in verbs) and (
        not is_amount and (words[-1] in verbs or words[0] not in listed("adjectival_participles"))
    )


def _is_measure(name: RelationName) -> bool:
    is_count = counted(name.words, Sort.NUMBER) is not None
    return bool(name.unit) or is_count or not MEASURE_NOUNS.isdisjoint(name.lemmas)


def as_amount(value: Value) -> Value:
    """The number, free to take commas, under a relation that is known to give an amount."""
    is_plain = value.sort is Sort.NUMBER and value.quantity and value.text == value.quantity.digits
    return replace(value, fixed=False) if is_plain else value


def _number(label: str, is_measure: bool, is_code: bool) -> Value | None:
    found = _NUMBER.fullmatch(label)
    if not found:
        return None
    digits, word, bracket = found["digits"], found["word"] or "", found["bracket"] or ""
    if is_code or re.match(r"0\d", digits):
        return Value(Sort.TEXT, label, is_literal=True)
    # One small word tells "4.8 g" and "5 rooms" from "101 Ukrop Way".
    if word[:1] == " " and not (re.fullmatch(r" [a-z]+", word) or units.is_unit(word)):
        return None
    if bracket in ("%", "\u2030") and not word:
        return _number(f"{found['currency'] or ''}{digits}{bracket}", is_measure, is_code)
    is_unit = bool(bracket) and (units.is_unit(bracket) or _may_be_unit(bracket))
    if is_unit:
        bracket = units.agreeing(bracket, digits in _ONES and not word)
    if word[:1] == " " and not bracket and _is_named_unit(word.strip()):
        word = f" {units.agreeing(word.strip(), digits in _ONES)}"
    unit = f"{word} {bracket if is_unit else ''}".strip()
    quantity = Quantity(digits, unit, found["currency"] or "")
    sort = Sort.QUANTITY if unit or quantity.currency else Sort.NUMBER
    if (bracket and not is_unit) or word[:1].strip():
        return Value(sort, label, quantity=quantity, fixed=True)
    text = _number_spellings(quantity)["as-given"]
    return Value(sort, text, quantity=quantity, fixed=sort is Sort.NUMBER and not is_measure)


def _is_named_unit(words: str) -> bool:
    """ "metre" or "kilogram per cubic metre"."""
    return bool(units.unit_of(words) or (" per " in words and units.unit_of(words.split()[0])))


def _may_be_unit(words: str) -> bool:
    """A plural noun, or a symbol that is no word: "gpm", but not "est." or "approx"."""
    if _SYMBOL.fullmatch(words) and not dictionary.is_known(words.lower()):
        return words.lower() not in word_set("values", "hedges")
    return words.isalpha() and bool(dictionary.lemma_as(words, "NNS")) and words.endswith("s")


@lru_cache(maxsize=4096)
def _number_spellings(quantity: Quantity) -> dict[str, str]:
    plain = quantity.digits.removesuffix(".0")
    whole = plain.lstrip("+-\u2212").partition(".")[0]
    # A leading zero shows a code.
    takes_commas = whole.isdigit() and whole[0] != "0"
    grouped = plain.replace(whole, f"{int(whole):,}", 1) if takes_commas else plain
    styles = {"plain": plain, "as-given": quantity.digits, "commas": grouped}
    return {
        style: f"{quantity.currency}{digits} {quantity.unit}".strip()
        for style, digits in styles.items()
    }


@lru_cache(maxsize=16384)
def by_shape(label: str) -> Value:
    """A label whose relation is not at hand, such as one in a model's statistics."""
    if date := date_of(label):
        return Value(Sort.DATE, label, date=date)
    found = SUFFIX.search(label)
    return _number(label, True, False) or Value(Sort.NAME, label, found[1] if found else "")


def value_class(label: str) -> str:
    """One of "date", "number" and "name". A bare year is a number."""
    return by_shape(label).sort.value_class


def without_suffix(label: str) -> str:
    return SUFFIX.sub("", label)
