"""Values: literals with their datatypes, and the nodes that only hold one value's parts."""

import re
from contextlib import suppress
from decimal import Decimal, DecimalException

from pyoxigraph import BlankNode, Literal, NamedNode

from corpora.notation.terms import Term as ReadTerm
from corpora.rdf import VOCABULARIES
from corpora.rdf.names import Names, text_of
from corpora.rdf.statements import TYPE, StatementIndex, Term
from grammars.english.dates import MONTHS
from grammars.english.lists import word_list, word_set, word_table
from grammars.english.values import PERIOD, VERBATIM
from grammars.spelling import local_name
from grammars.xsd import XSD, without_midnight

UNIT_CODES = word_table(VOCABULARIES, "unit_codes")
_PROSE = word_set(VOCABULARIES, "prose")
_AMOUNTS, _UNITS = word_set(VOCABULARIES, "amounts"), word_set(VOCABULARIES, "units")
_LANGUAGE = word_set(VOCABULARIES, "languages")
_ADDRESS_PARTS = word_list(VOCABULARIES, "address_parts")
_NUMBER = r"[-+]?\d+(?:\.\d+)?"
_POINT = re.compile(rf"Point ?\(({_NUMBER}) ({_NUMBER})\)", re.IGNORECASE)
_MONTH_DAY = re.compile(r"--(0[1-9]|1[0-2])(?:-(\d\d))?")
_LARGEST_EXPONENT = 20


def made_literal(text: str, datatype: str) -> Literal:
    return Literal(text, datatype=NamedNode(XSD + datatype))


def read_literal(literal: Literal, predicate: str = "") -> ReadTerm:
    text, datatype = text_of(literal), local_name(literal.datatype.value)
    if datatype in ("dateTime", "dateTimeStamp"):
        return ReadTerm(without_midnight(text), True, "dateTime")
    if datatype in ("double", "float", "decimal", "integer"):
        return ReadTerm(_plain_number(text), True, datatype)
    if datatype in ("gMonthDay", "gMonth") and (found := _MONTH_DAY.fullmatch(text)):
        day = (found[2] or "").lstrip("0")
        return ReadTerm(f"{day} {MONTHS[int(found[1]) - 1]}".strip(), True, PERIOD)
    if datatype == "wktLiteral" and (found := _POINT.fullmatch(text)):
        east, north = found.groups()
        return ReadTerm(f"{_degrees(north, 'NS')}, {_degrees(east, 'EW')}", True, VERBATIM)
    if local_name(predicate) in _PROSE and " " in text:
        return ReadTerm(f'"{text.removesuffix(".")}"', True, VERBATIM)
    if local_name(predicate) in _LANGUAGE and (language := _language_name(text)):
        return ReadTerm(language, True, datatype)
    is_own_type = not literal.datatype.value.startswith("http://www.w3.org/")
    if is_own_type and datatype in UNIT_CODES and re.fullmatch(_NUMBER, text):
        return ReadTerm(with_unit(text, UNIT_CODES[datatype]), True, "decimal")
    return ReadTerm(text, True, VERBATIM if datatype == "anyURI" else datatype)


def with_unit(amount: str, unit: str) -> str:
    return f"{_plain_number(amount)} ({unit})" if unit else _plain_number(amount)


def whole_value(node: Term, index: StatementIndex, names: Names) -> Literal | None:
    """The quantity or the postal address that a blank node is, if it has nothing else."""
    if not isinstance(node, BlankNode) or names.label(node):
        return None
    facts = [each for each in index.of(node) if each.predicate != TYPE]
    parts = {local_name(each.predicate.value): each.object for each in facts}

    def text(term: Term) -> str:
        named = names.of_resource(term) if isinstance(term, NamedNode) else names.label(term)
        return text_of(term) or named

    if not parts or len(parts) < len(facts) or not all(map(text, parts.values())):
        return None
    if parts.keys() <= set(_ADDRESS_PARTS):
        address = ", ".join(text(parts[each]) for each in _ADDRESS_PARTS if each in parts)
        return made_literal(address, VERBATIM)
    amounts = [parts.pop(each) for each in sorted(_AMOUNTS & parts.keys())]
    if len(amounts) != 1 or not isinstance(amounts[0], Literal) or not parts.keys() <= _UNITS:
        return None
    if not parts:
        return amounts[0]
    unit = parts.get("unitText") or parts[min(parts)]
    code = local_name(unit.value) if isinstance(unit, NamedNode) else text(unit)
    return made_literal(with_unit(text(amounts[0]), UNIT_CODES.get(code, text(unit))), "decimal")


def _language_name(tag: str) -> str | None:
    from babel import Locale

    name: str | None = Locale.parse("en").languages.get(tag.replace("-", "_"))
    return name


def _plain_number(text: str) -> str:
    """The number in plain digits. JSON-LD writes 4.5 as 4.5E0, and Wikidata 2 as +2."""
    if re.fullmatch(rf"{_NUMBER}[eE][-+]?\d+", text):
        with suppress(DecimalException):
            if abs(Decimal(text).adjusted()) < _LARGEST_EXPONENT:
                digits = f"{Decimal(text):f}"
                return digits.rstrip("0").rstrip(".") if "." in digits else digits
    return text.removeprefix("+") if re.fullmatch(_NUMBER, text) else text


def _degrees(number: str, sides: str) -> str:
    return f"{number.lstrip('+-')}\u00b0 {sides[number.startswith('-')]}"
