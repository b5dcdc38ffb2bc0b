"""What limits a fact, read from names and values in any format: its time, place, share or hedge."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from grammars.english.articles import article
from grammars.english.coordination import in_a_list
from grammars.english.dates import Era
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_list, word_set, word_table
from grammars.english.noun_labels import determiner_for
from grammars.english.proper_nouns import takes_the
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.values import PERIOD, Value, typed
from grammars.english.words import name_words

_UNKNOWN, NO_SUCH_VALUE = "unknown", "none"
_TOPIC = "qualifiers"
_TIMES, _BOUNDS = ("start", "end", "point"), ("low", "high")
_SHARES, _ROLES = ("fraction", "percentage"), ("role", "object_role", "group")
_LISTS = (
    *_TIMES,
    *_BOUNDS,
    *_SHARES,
    *_ROLES,
    "end_cause",
    "ending",
    "place",
    "hedge",
    "housekeeping",
)
_TABLES = ("phrases", "remarks", "details")
_SPELLINGS = word_table(_TOPIC, "attribute_spellings")
_HAS_YEAR = re.compile(r"(?<![\d.,])(?:1\d|20)\d\d(?![\d,])")
_PERIOD_WITH_ARTICLE = re.compile(r"(?:early |mid-|late )?(?:\d{3}0s|\d\d?\w\w century.*)")
_SHARE = re.compile(r"\+?(\d{1,3}(?:\.\d{1,30})?|\.\d{1,30}) ?(%|\(?per ?cent\)?)?")


class Addendum(NamedTuple):
    """More about a fact, which is as true without it. `wording` has a place for the `values`."""

    wording: str
    values: tuple[str, ...]

    def __str__(self) -> str:
        return self.wording.format(in_a_list(self.values))


class Qualifiers(NamedTuple):
    """All that limits one fact.

    It held from `start` to `end`, or at a `point`; `again` are its later terms. It `has_ended` if
    it is over, though its end may be unknown. `phrases` follow its clause ("in Wales"), and
    `remarks` and `details` follow in brackets. An `attribute` suits its noun ("acting"). `low` and
    `high` are the bounds of its value or its time. The objects of a relation that are each
    marked `is_alternative` are joined by "or", and `rivals` are such times that one fact has taken.
    """

    start: Value | None = None
    end: Value | None = None
    point: Value | None = None
    remarks: tuple[str, ...] = ()
    again: tuple["Qualifiers", ...] = ()
    has_ended: bool = False
    end_cause: str = ""
    phrases: tuple[str, ...] = ()
    details: tuple[Addendum, ...] = ()
    attribute: str = ""
    share: str = ""
    hedge: str = ""
    low: Value | None = None
    high: Value | None = None
    is_alternative: bool = False
    rivals: tuple[tuple[Value, "Qualifiers"], ...] = ()

    @property
    def times(self) -> list[Value]:
        return [each for each in (self.start, self.end, self.point) if each]

    @property
    def is_over(self) -> bool:
        last = self.again[-1] if self.again else self
        ends = [each for each in (last.end, last.point) if each]
        return any(each.era is not Era.FUTURE for each in ends) if ends else last.has_ended

    @property
    def needs_own_clause(self) -> bool:
        """Whether a bracket in a list would say it badly."""
        return bool(self.times or self.has_ended or self.phrases or self.attribute or self.rivals)

    @property
    def limits(self) -> "Qualifiers":
        """Without times and details: what all the terms of one fact have in common."""
        return self._replace(
            start=None, end=None, point=None, again=(), has_ended=False, end_cause="", details=()
        )


# For each object of an `rdf:Alt`, say.
ALTERNATIVE = Qualifiers(is_alternative=True)


class _Use(NamedTuple):
    """The list or table of `qualifiers.toml` that has a name, and any wording that it gives."""

    part: str
    wording: str = ""


@cache
def _uses() -> dict[str, _Use]:
    uses = {name: _Use(part) for part in _LISTS for name in word_list(_TOPIC, part)}
    for part in _TABLES:
        uses |= {name: _Use(part, each) for name, each in word_table(_TOPIC, part).items()}
    return {relation_name(name).key: use for name, use in uses.items()}


@lru_cache(maxsize=4096)
def _use_of(name: str) -> _Use:
    return _uses().get(relation_name(name).key, _Use("")) if name.strip() else _Use("")


def is_qualifier_name(name: str) -> bool:
    """Whether a qualifier of this name is said in words of its own."""
    return _use_of(name).part not in ("", "housekeeping")


def is_housekeeping(name: str) -> bool:
    """Whether `qualifiers_of` leaves a qualifier of this name out. A reader must count it."""
    return _use_of(name).part == "housekeeping"


def is_dispensable(name: str) -> bool:
    """Whether a fact is as true without a qualifier of this name."""
    return _use_of(name).part in ("details", "housekeeping")


def qualifiers_of(named: Iterable[tuple[str, str | Value]]) -> Qualifiers | None:
    """A fact's qualifiers, from their names and their values as a user typed them.

    A name may come several times. A reader that knows a value's datatype gives it typed.
    """
    values: dict[str, list[Value]] = defaultdict(list)
    for name, given in named:
        if isinstance(given, Value) or given.strip():
            value = given if isinstance(given, Value) else _typed(name, " ".join(given.split()))
            values[name] += [value] * (value not in values[name])
    found = Qualifiers()
    for name, own in values.items():
        found = _with(found, _use_of(name), own) or _with_remark(found, name, own)
    return None if found == Qualifiers() else found


def details_of_terms(terms: Sequence[Qualifiers]) -> tuple[Addendum, ...]:
    """Those of a fact that held several times, with the causes of its ends."""
    values: dict[str, dict[str, None]] = defaultdict(dict)
    for detail in (each for term in terms for each in term.details):
        values[detail.wording] |= dict.fromkeys(detail.values)
    if causes := [each.end_cause for each in terms if each.end_cause]:
        values["terms ended by {}" if causes[1:] else "a term ended by {}"] = dict.fromkeys(causes)
    return tuple(Addendum(wording, (*own,)) for wording, own in values.items())


def spelt(value: Value) -> str:
    """A qualifier's value as it is written."""
    styles = value.spellings()
    return styles.get("day-month") or styles.get("commas") or value.text


def _typed(name: str, text: str) -> Value:
    part = _use_of(name).part
    if text.lower() in word_set(_TOPIC, "unknown_values"):
        return Value(Sort.NAME, _UNKNOWN)
    is_bound = part in _BOUNDS
    if part in (*_TIMES, "ending") or (is_bound and _is_time_bound(name, text)):
        if (time := typed(text, ("date",))).sort.is_time:
            return time
        if _PERIOD_WITH_ARTICLE.fullmatch(text.removeprefix("the ")):
            return typed(f"the {text.removeprefix('the ')}", (), PERIOD)
        if _HAS_YEAR.search(text):
            return typed(text, (), PERIOD)
    value = typed(text, ("amount" if is_bound else name or "value",))
    if value.sort.is_time or value.sort.is_amount:
        return value
    return Value(Sort.NAME, text if value.is_literal else text.replace("_", " "))


def _is_time_bound(name: str, text: str) -> bool:
    is_named = not relation_name(name).lemmas.isdisjoint(("earliest", "latest", "before", "after"))
    return is_named or typed(text, ("date",)).sort is Sort.DATE


def _with(found: Qualifiers, use: _Use, values: Sequence[Value]) -> Qualifiers | None:
    """With one more qualifier; None if its name or its values allow it no words of its own."""
    part, texts = use.part, [spelt(each) for each in values]
    if part == "housekeeping":
        return found
    if part in _TIMES:
        return _with_time(found, part, values)
    if part == "end_cause":
        cause = in_a_list(e.removesuffix(" of subject") for e in texts if e != _UNKNOWN)
        return (
            found._replace(has_ended=True, end_cause=cause) if texts != [NO_SUCH_VALUE] else found
        )
    if _UNKNOWN in texts or NO_SUCH_VALUE in texts:
        return None
    if use.wording or part == "place":
        return _with_wording(found, use, texts)
    # "at least" is a hedge under any name.
    is_hedge = not part and word_table(_TOPIC, "amount_hedges").get(texts[0]) == texts[0]
    if part == "hedge" or is_hedge:
        return _with_hedges(found, texts)
    if part in _ROLES:
        return _with_role(found, part, texts)
    return _with_figure(found, part, values[0]) if len(values) == 1 else None


def _with_remark(found: Qualifiers, name: str, values: Sequence[Value]) -> Qualifiers:
    """In the form that suits any qualifier: "phase of matter: plasma"."""
    if " " not in name.strip():
        words = name_words(name.rpartition(":")[2]) or (name,)
        name = " ".join(each if each.isupper() and each[1:] else each.lower() for each in words)
    remark = f"{name.strip()}: {in_a_list(map(spelt, values))}".removeprefix(": ")
    # "to: Paris" is no end.
    is_end = _use_of(name).part in ("end", "ending") and name not in ("to", "through")
    return found._replace(remarks=(*found.remarks, remark), has_ended=found.has_ended or is_end)


def _with_time(found: Qualifiers, part: str, values: Sequence[Value]) -> Qualifiers | None:
    """Two starts or two ends are rival accounts, and two points are two terms."""
    times = sorted((each for each in values if each.sort.is_time), key=lambda e: e.day or ())
    others = {each.text.lower() for each in values if not each.sort.is_time}
    if getattr(found, part) or not others <= {_UNKNOWN, *word_set(_TOPIC, "open_ends")}:
        return None
    if not times:
        return found._replace(has_ended=found.has_ended or (part != "start" and _UNKNOWN in others))
    if part == "point":
        return found._replace(point=times[0], again=tuple(Qualifiers(point=e) for e in times[1:]))
    time = typed(in_a_list(map(spelt, times), "or"), (), PERIOD) if times[1:] else times[0]
    return found._replace(start=time) if part == "start" else found._replace(end=time)


def _with_wording(found: Qualifiers, use: _Use, texts: Sequence[str]) -> Qualifiers | None:
    is_place = use.part == "place"
    if is_place and any(each.islower() or not each[0].isalpha() for each in texts):
        return None  # "worldwide"
    kind = EntityKind.PLACE if is_place else None
    takes_article = not use.wording.endswith((": {}", "name {}"))
    names = tuple(
        f"the {each}" if takes_article and not each.islower() and takes_the(each, kind) else each
        for each in texts
    )
    detail = Addendum(use.wording or "in {}", names)
    if use.part == "details":
        return found._replace(details=(*found.details, detail))
    if use.part == "remarks":
        return found._replace(remarks=(*found.remarks, str(detail)))
    # "of" belongs to the object, and so stands next to it.
    phrases = sorted((*found.phrases, str(detail)), key=lambda each: not each.startswith("of "))
    return found._replace(phrases=tuple(phrases))


def _with_hedges(found: Qualifiers, texts: Sequence[str]) -> Qualifiers:
    """The first hedge that has words for a figure is the `hedge`. Others are remarks."""
    worded = word_table(_TOPIC, "amount_hedges") | word_table(_TOPIC, "time_hedges")
    for text in texts:
        if not found.hedge and (hedge := text.lower().rstrip(".")) in worded:
            found = found._replace(hedge=hedge)
        else:
            found = found._replace(remarks=(*found.remarks, text))
    return found


def _with_role(found: Qualifiers, part: str, texts: Sequence[str]) -> Qualifiers | None:
    word = _SPELLINGS.get(texts[0].lower(), texts[0].lower())
    is_listed = word in word_set(_TOPIC, "groups" if part == "group" else "roles")
    if is_listed and not (texts[1:] or found.attribute):
        return found._replace(attribute=word)
    if part == "object_role":
        return found._replace(remarks=(*found.remarks, in_a_list(texts)))
    if part == "group":
        return None
    return found._replace(phrases=(*found.phrases, f"as {in_a_list(map(_as_role, texts))}"))


def _as_role(noun: str) -> str:
    determiner = article(determiner_for(noun, False), noun) if noun.islower() else ""
    return f"{determiner} {noun}".strip()


def _with_figure(found: Qualifiers, part: str, value: Value) -> Qualifiers | None:
    """With a bound or a share."""
    is_figure = value.sort.is_time or value.sort.is_amount
    if part in _BOUNDS and is_figure and not getattr(found, part):
        return found._replace(low=value) if part == "low" else found._replace(high=value)
    share = _SHARE.fullmatch(value.text) if part in _SHARES else None
    if not share or found.share:
        return None
    percent = Decimal(share[1]) * (1 if share[2] or part == "percentage" else 100)
    return found._replace(share=f"{percent.normalize():f}%") if percent <= 100 else None
