"""A literal as a term: what its datatype and its predicate tell of it."""

import html
import re
from contextlib import suppress

from pyoxigraph import Literal, NamedNode

from corpora.rdf import VOCABULARIES
from corpora.rdf.measures import MEASURES, NUMBER, measured, plain_number, unit_named
from corpora.rdf.names import Names, text_of
from corpora.rdf.statements import Term
from corpora.rdf.vocabulary import prefix_of, prefixed
from corpora.term import Term as ReadTerm
from grammars.english.coordinates import degrees
from grammars.english.dates import MONTHS
from grammars.english.lists import word_set, word_table
from grammars.english.values import PERIOD, VERBATIM
from grammars.spelling import local_name, plain
from grammars.xsd import XSD, without_midnight

_PROSE = word_set(VOCABULARIES, "prose")
_LANGUAGE = word_set(VOCABULARIES, "languages")
_GLOBES = word_table(MEASURES, "globes")
_EARTH = "wd:Q2"
_SHAPES = ("wktLiteral", "Geometry")
_POINT = re.compile(rf"(?:<(\S+)> +)?Point ?\( ?({NUMBER}) +({NUMBER}) ?\)", re.IGNORECASE)
_MONTH_DAY = re.compile(r"--(0[1-9]|1[0-2])(?:-(\d\d))?")
_SHORT_PART = re.compile(r"(?<=\d-)(?=\d(?:-|$))")
_MARKUP = re.compile(
    r"</?(?:p|br|div|ul|ol|li|h\d)\b[^<>]*>|(</?(?:a|b|i|em|span|strong)\b[^<>]*>)"
)
_CONTACT = re.compile(r"(?:mailto|tel|fax):(?=\S+$)")
# A datatype with such a name tells what its value is, and is no unit.
_NO_UNIT = re.compile(
    r"(?i:year|.*(?:code|date|decimal|integer|number|string|type))|.*I[dD]|id|int"
)
_UNIT_VOCABULARIES = ("dbt", "unit", "wd", "")


def made_literal(text: str, datatype: str) -> Literal:
    return Literal(text, datatype=NamedNode(XSD + datatype))


def read_literal(literal: Literal, predicate: str = "") -> ReadTerm:
    text, datatype = text_of(literal), local_name(literal.datatype.value)
    if datatype in ("dateTime", "dateTimeStamp"):
        return ReadTerm(without_midnight(text), True, "dateTime")
    if datatype == "date":  # DBpedia has 1980-3-4
        return ReadTerm(_SHORT_PART.sub("0", text), True, datatype)
    if datatype in ("double", "float", "decimal", "integer"):
        return ReadTerm(plain_number(text), True, datatype)
    if datatype in ("gMonthDay", "gMonth") and (found := _MONTH_DAY.fullmatch(text)):
        day = (found[2] or "").lstrip("0")
        return ReadTerm(f"{day} {MONTHS[int(found[1]) - 1]}".strip(), True, PERIOD)
    if datatype in _SHAPES:
        return ReadTerm(point_in(literal) or text, True, VERBATIM)
    if local_name(predicate) in _PROSE and " " in text and datatype != VERBATIM:
        return ReadTerm(f'"{_without_markup(text).removesuffix(".")}"', True, VERBATIM)
    if local_name(predicate) in _LANGUAGE and (language := _language_name(text)):
        return ReadTerm(language, True, datatype)
    if found := _CONTACT.match(text):
        return ReadTerm(text[found.end() :], True, VERBATIM)
    if _is_unit(literal.datatype) and re.fullmatch(NUMBER, text):
        return ReadTerm(measured(text, unit_named(literal.datatype)), True, "decimal")
    return ReadTerm(text, True, VERBATIM if datatype == "anyURI" else datatype)


def point(north: str, east: str) -> str:
    """A latitude and a longitude in words."""
    return f"{degrees('latitude', plain_number(north))}, {degrees('longitude', plain_number(east))}"


def point_in(term: Term, names: Names | None = None) -> str | None:
    """A point of Well-Known Text in words. Wikibase names a globe where others name a grid."""
    if not (found := _point(term)):
        return None
    system, east, north = found.groups("")
    name, globe = local_name(system), globe_of(term)
    if name == "4326":  # EPSG's has the latitude first
        return point(east, north)
    if name in ("", "CRS84") or (globe and prefixed(globe) == _EARTH):
        return point(north, east)
    if not globe:
        return None
    body = _GLOBES.get(prefixed(globe)) or (names and names.label(globe)) or f"the globe {system}"
    return f"{point(north, east)} on {body}"


def globe_of(term: Term) -> NamedNode | None:
    """The entity on which a point lies, if it names one."""
    found = _point(term)
    with suppress(ValueError):
        return NamedNode(found[1]) if found and "/entity/" in (found[1] or "") else None
    return None


def _point(term: Term) -> re.Match[str] | None:
    is_shape = isinstance(term, Literal) and term.datatype.value.endswith(_SHAPES)
    return _POINT.fullmatch(text_of(term)) if is_shape else None


def _is_unit(datatype: NamedNode) -> bool:
    """Whether a number's datatype may be its unit. One that is not known is kept too."""
    if datatype.value.startswith("http://www.w3.org/") or "edtf" in datatype.value.lower():
        return False
    prefix = prefix_of(datatype)
    is_named = prefix == "dbt" or not _NO_UNIT.fullmatch(local_name(datatype.value))
    return is_named and prefix in _UNIT_VOCABULARIES


def _without_markup(text: str) -> str:
    bare, count = _MARKUP.subn(lambda tag: "" if tag[1] else " ", text)
    return plain(html.unescape(bare)) if count else text


def _language_name(tag: str) -> str | None:
    from babel import Locale

    name: str | None = Locale.parse("en").languages.get(tag.replace("-", "_"))
    return name
