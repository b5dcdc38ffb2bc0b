"""Values as a spreadsheet or a database saved them, which only a whole column can tell."""

import datetime
import re
from collections.abc import Callable, Collection
from decimal import Decimal
from functools import partial

from grammars.english import dictionary, phrasebook
from grammars.english.kinds import kind_of_noun
from grammars.english.lists import word_set, word_table
from grammars.english.relations.names import RelationName
from grammars.english.relations.word_classes import listed
from grammars.english.sorts import Sort

Respelling = Callable[[str], str]

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_WHOLE_FLOAT = re.compile(r"-?\d+\.0")
_WITH_COMMA = re.compile(r"-?(?:\d+|\d{1,3}(?:[. ]\d{3})+)(?:,\d+)?")
_SHOWS_COMMA = re.compile(r".*,(?:\d\d?|\d{4,})|-?0,\d+|.*\.\d{3}[,.].*")
_POINTED = re.compile(r"-?(?:0|[1-9]\d{0,2}(?:\.\d{3})?)")
_SPACED = re.compile(r"-?\d{1,3}(?: \d{3})*")
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_DAY = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4})( \d\d:\d\d(?::\d\d)?)?")
_YEAR_FIRST = re.compile(r"(\d{4})([/.])(\d\d?)\2(\d\d?)( \d\d:\d\d(?::\d\d)?)?")
_COMPACT_DAY = re.compile(r"(\d{4})()(\d\d)(\d\d)()")
_EXPONENT = re.compile(r"-?\d(?:\.\d+[eE][-+]?|[eE][-+])(?:0?\d|1[01])")
_DAY_ZERO, _LAST_SERIAL = datetime.date(1899, 12, 30), 80_000
_SEXES = word_table("tables", "sexes")
_MONTHS = 12


def respelling_of(name: RelationName, labels: Collection[str]) -> Respelling | None:
    """What gives the column's values their usual spelling. One in doubt stays as it was typed."""
    if _are_shouted(name, labels):
        return _in_words
    figures = [each for each in labels if each[-1].isdigit() and each.isascii()]
    if not figures or name.head in ("version", "release"):
        return None
    # A spreadsheet keeps a day before 1900 as text, among its serial days.
    undated = [each for each in figures if not _ISO_DAY.fullmatch(each)]
    if undated and all(map(str.isdigit, undated)) and _gives_days(name):
        if all(map(_COMPACT_DAY.fullmatch, undated)):
            return partial(_as_iso, _COMPACT_DAY, (1, 3, 4))
        if all(int(each[:9]) < _LAST_SERIAL for each in undated) and max(map(len, undated)) == 5:
            return from_serial
    is_code = name.head in listed("code_nouns")
    if any(map(_EXPONENT.fullmatch, figures)) and not is_code:
        return _without_exponent
    if all(map(_WHOLE_FLOAT.fullmatch, figures)):
        return _whole  # one gap makes a data frame's whole numbers floats
    if all(map(_WITH_COMMA.fullmatch, figures)) and any(map(_SHOWS_COMMA.fullmatch, figures)):
        return None if name.words[-1].endswith("s") and not name.unit else _with_point
    if not is_code and all(map(_SPACED.fullmatch, figures)) and " " in "".join(figures):
        return _with_point
    return day_respelling(figures)


def day_respelling(figures: Collection[str]) -> Respelling | None:
    """What spells days as ISO does, if the order of their parts is certain."""
    days = list(filter(None, map(_DAY.fullmatch, figures)))
    day_first = any(int(each[1]) > _MONTHS or each[2] == "." for each in days)
    if day_first != any(int(each[3]) > _MONTHS for each in days):
        return partial(_as_iso, _DAY, (4, 3, 1) if day_first else (4, 1, 3))
    if any(map(_YEAR_FIRST.fullmatch, figures)):
        return partial(_as_iso, _YEAR_FIRST, (1, 3, 4))
    return None


def open_figure(labels: Collection[str]) -> str:
    """One such as 91.000, if no figure of the column shows whether its point marks thousands."""
    figures = list(filter(is_number, labels))
    is_open = all(map(_POINTED.fullmatch, figures))
    return next((each for each in figures if is_open and "." in each), "")


def is_number(label: str) -> bool:
    return bool(_NUMBER.fullmatch(label))


def is_day(label: str) -> bool:
    return bool(_DAY.fullmatch(label))


def from_serial(label: str) -> str:
    """The date that a spreadsheet keeps as a count of days. Only its heading shows it to be one."""
    is_serial = label.isdigit() and len(label) < 6
    return str(_DAY_ZERO + datetime.timedelta(int(label))) if is_serial else label


def _gives_days(name: RelationName) -> bool:
    rows = phrasebook.phrases_for(" ".join(name.words))
    sorts = {sort for each in rows for sort in each.object.sorts}
    return name.head in ("date", "dob") or (Sort.DATE in sorts and Sort.NUMBER not in sorts)


def _without_exponent(label: str) -> str:
    return f"{Decimal(label).normalize():f}" if _EXPONENT.fullmatch(label) else label


def _are_shouted(name: RelationName, labels: Collection[str]) -> bool:
    """Whether they are such as `OPEN` and `CLOSED`, or a sex's initials."""
    if name.head in word_set("kinds", "sex_relations"):
        return bool(labels)
    are_words = all(e.isupper() and e[3:] and dictionary.is_known(e.lower()) for e in labels)
    is_name = name.head in listed("code_nouns") | listed("naming_nouns") or kind_of_noun(name.head)
    return are_words and len(labels) > 1 and not is_name


def _in_words(label: str) -> str:
    return _SEXES.get(label.lower(), label.lower() if label.isupper() and label[3:] else label)


def _whole(label: str) -> str:
    return label[:-2] if _WHOLE_FLOAT.fullmatch(label) else label


def _with_point(label: str) -> str:
    is_number_ = _WITH_COMMA.fullmatch(label)
    return re.sub(r"[. ]", "", label).replace(",", ".") if is_number_ else label


def _as_iso(pattern: re.Pattern[str], order: tuple[int, int, int], label: str) -> str:
    if not (found := pattern.fullmatch(label)):
        return label
    year, month, day = (int(found[at]) for at in order)
    try:
        return f"{datetime.date(year, month, day)}{found[5] or ''}"
    except ValueError:
        return label
