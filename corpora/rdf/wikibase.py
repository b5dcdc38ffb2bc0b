"""Wikidata's export, as one plain statement for each of an item's best-ranked claims."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

from pyoxigraph import BlankNode, Literal, NamedNode

from corpora.omissions import Omitted, Reason
from corpora.rdf import VOCABULARIES
from corpora.rdf.literals import UNIT_CODES, made_literal, read_literal, with_unit
from corpora.rdf.names import NAMING, Names, text_of
from corpora.rdf.statements import OWL, TYPE, Statement, StatementIndex, Term
from corpora.scenario import NO_VALUE
from grammars.english.dates import period_of
from grammars.english.lists import word_list, word_set
from grammars.english.qualifiers import Qualifiers
from grammars.english.values import PERIOD, Value, typed
from grammars.spelling import local_name

WIKIBASE = "http://wikiba.se/ontology#"
# The object of a claim that there is no such value.
NONE = NamedNode(f"{WIKIBASE}novalue")
_listed = partial(word_set, VOCABULARIES)
_TIMES = [_listed(each) for each in ("start_times", "end_times", "points_in_time")]
_HEDGES, _RESTRICTIONS = _listed("hedges"), _listed("restrictions")
_WIKI_PROPERTIES, _WIKI_PAGES = _listed("wiki_properties"), word_list(VOCABULARIES, "wiki_pages")

_PREDICATE = re.compile(r"(?P<site>.*)/prop/(?:(?P<role>[a-z/-]+)/)?(?P<id>P\d+)")
# What a property's own statements call its predicates, and what their IRIs do.
_ROLES = {
    "directClaim": "direct",
    "claim": "",
    "statementProperty": "statement",
    "statementValue": "statement/value",
    "qualifier": "qualifier",
    "qualifierValue": "qualifier/value",
    "novalue": "novalue",
}
_MACHINERY = re.compile(r".*/(?:entity/statement|reference|value)/[^/]+|.*Special:EntityData.*")
_TIME = re.compile(r"\+?(-?\d{1,16})-(\d\d)-(\d\d)T")
_YEAR, _MONTH, _DAY = 9, 10, 11


def is_wikibase(index: StatementIndex) -> bool:
    predicates = {each.predicate.value for each in index}
    return any(each.startswith(WIKIBASE) or _PREDICATE.fullmatch(each) for each in predicates)


class WikibaseClaims:
    """The claims in a Wikibase export, as plain statements.

    A claim's predicate is the property's own entity, which has the label.
    """

    def __init__(self, index: StatementIndex, names: Names) -> None:
        self._index, self._names = index, names
        self.omitted: dict[Term | None, Omitted] = defaultdict(Counter)
        self.optional: dict[tuple[Term, NamedNode], Reason] = {}
        self._roles: dict[Term, tuple[str, NamedNode] | None] = {
            each.object: (_ROLES[name], each.subject)
            for each in index
            if (name := each.predicate.value.removeprefix(WIKIBASE)) in _ROLES
            and isinstance(each.subject, NamedNode)
        }

    def statements(self) -> Iterator[Statement]:
        claimed = {each.object for each in self._index if self._role(each.predicate)[0] == ""}
        for subject, statements in self._index.about.items():
            if subject in claimed:
                continue
            if self._is_machinery(subject):
                self.omitted[None][Reason.METADATA, "references, sitelinks and the export"] += 1
                continue
            yield from self._about(subject, statements)

    def _role(self, term: Term) -> tuple[str | None, NamedNode]:
        if term not in self._roles:
            found = _PREDICATE.fullmatch(term.value) if isinstance(term, NamedNode) else None
            entity = found and NamedNode(f"{found['site']}/entity/{found['id']}")
            self._roles[term] = (found["role"] or "", entity) if found and entity else None
        return self._roles[term] or (None, TYPE)

    def _is_machinery(self, subject: Term) -> bool:
        index = self._index
        types = {local_name(each) for each in index.types(subject)}
        is_page = index.value(subject, "http://schema.org/about") and types & {"Article", "Dataset"}
        restricted = index.value(subject, f"{OWL}onProperty")
        return bool(
            is_page
            or self._role(restricted or subject)[0] is not None
            or (isinstance(subject, NamedNode) and _MACHINERY.fullmatch(subject.value))
            or types & {"Reference", "TimeValue", "QuantityValue", "GlobecoordinateValue", "Dump"}
        )

    def _about(self, subject: Term, statements: list[Statement]) -> Iterator[Statement]:
        nodes: dict[NamedNode, list[Statement]] = defaultdict(list)
        direct, others = [], []
        for each in statements:
            is_type = each.predicate == TYPE
            role, entity = self._role(each.object if is_type else each.predicate)
            if role == "":
                nodes[entity].append(each)
            elif role in ("direct", "novalue"):
                value = NONE if is_type else self._value(each.object, None)
                direct.append(Statement(subject, entity, value or each.object, each.line))
            elif role is None and WIKIBASE not in str(each.object if is_type else each.predicate):
                others.append(each)
        nodes = {e: own for e, own in nodes.items() if any(self._index.of(s.object) for s in own)}
        claims = [each for each in direct if each.predicate not in nodes]
        claims += (each for entity, own in nodes.items() for each in self._best(entity, own))
        for each in claims:
            if reason := self._default(each):
                self.optional[subject, each.predicate] = reason
        is_entity = isinstance(subject, NamedNode) and re.search(r"/[QPL]\d+$", subject.value)
        for each in others if is_entity else ():
            if each.predicate.value not in NAMING:
                self.optional[subject, each.predicate] = Reason.ANNOTATION
        # An entity with no claim is here for its label.
        yield from (*claims, *others) if claims or nodes or not is_entity else ()

    def _default(self, claim: Statement) -> Reason | None:
        sort = local_name(str(self._index.value(claim.predicate, f"{WIKIBASE}propertyType")))[:-1]
        label = self._names.label(claim.predicate)
        is_text = isinstance(claim.object, Literal) and not claim.object.language
        if sort == "ExternalId" or (is_text and re.search(r"\b(ID|identifier)\b", label)):
            return Reason.IDENTIFIER
        if sort in ("CommonsMedia", "GeoShape", "TabularData") or "FilePath/" in str(claim.object):
            return Reason.MEDIA
        is_page = self._names.label(claim.object).startswith(_WIKI_PAGES)
        is_internal = local_name(claim.predicate.value) in _WIKI_PROPERTIES or is_page
        return Reason.ANNOTATION if is_internal else None

    def _best(self, entity: NamedNode, links: list[Statement]) -> Iterator[Statement]:
        def rank(link: Statement) -> int:
            given = str(self._index.value(link.object, f"{WIKIBASE}rank"))
            is_best = f"{WIKIBASE}BestRank" in self._index.types(link.object)
            return 0 if "Deprecated" in given else 1 + is_best + ("Preferred" in given)

        best = max(1, *map(rank, links))
        for link in links:
            if rank(link) < best:
                self.omitted[link.subject][Reason.OUTRANKED, self._names.of_predicate(entity)] += 1
            elif claim := self._claim(entity, link):
                yield claim

    def _claim(self, entity: NamedNode, link: Statement) -> Statement | None:
        parts: dict[tuple[str | None, NamedNode], list[Term]] = defaultdict(list)
        for each in self._index.of(link.object):
            parts[self._role(each.predicate)].append(each.object)
        omitted = self.omitted[link.subject]

        def values(role: str, property_: NamedNode) -> list[Term | None]:
            nodes = parts.get((f"{role}/value", property_), [])
            if nodes and all(map(self._index.of, nodes)):
                return [self._value(parts.get((role, property_), nodes)[0], e) for e in nodes]
            return [self._value(each, None) for each in parts.get((role, property_), [])]

        [value, *_] = values("statement", entity) or [NONE]
        if value is None:
            omitted[Reason.UNLABELLED, f"the unit of {self._names.of_predicate(entity)}"] += 1
            return None
        times: list[Value | None] = [None] * len(_TIMES)
        remarks = []
        for property_ in sorted({p for role, p in parts if role == "qualifier"}, key=str):
            name, given = local_name(property_.value), values("qualifier", property_)
            place = next((at for at, names in enumerate(_TIMES) if name in names), None)
            words = sorted(map(self._words, given))
            if place is not None and len(given) == 1 and isinstance(given[0], Literal) and words[0]:
                text, _, datatype = read_literal(given[0])
                times[place] = typed(text, ("date",), datatype)
            elif name in _HEDGES or name in _RESTRICTIONS:
                label = self._names.label(property_)
                if not all(words) or (name in _RESTRICTIONS and not label):
                    omitted[Reason.UNLABELLED, f"a qualifier {name}"] += 1
                    return None
                remarks.append(f"{label}: " * (name in _RESTRICTIONS) + ", ".join(words))
            elif not self._default(link._replace(predicate=entity, object=value)):
                omitted[Reason.QUALIFIER, self._names.of_predicate(property_)] += len(given)
        start, end, point = times
        is_qualified = any(times) or remarks
        qualifiers = Qualifiers(start, end, point, tuple(remarks)) if is_qualified else None
        return Statement(link.subject, entity, value, link.line, qualifiers)

    def _words(self, term: Term | None) -> str:
        text = text_of(term) or (self._names.label(term) if term else "")
        return "" if text == NO_VALUE else text

    def _value(self, plain: Term, node: Term | None) -> Term | None:
        """The value with the precision or unit that its node gives; None for a nameless unit."""

        def part(name: str) -> Term | None:
            return self._index.value(node, WIKIBASE + name)

        if time := _TIME.match(text_of(part("timeValue") or plain)):
            precision = text_of(part("timePrecision"))
            is_given = precision.isdecimal() and len(precision) <= 2
            return _time(time, int(precision) if is_given else None)
        amount, unit = part("quantityAmount"), part("quantityUnit")
        if amount and isinstance(unit, NamedNode):
            name = UNIT_CODES.get(local_name(unit.value), self._names.label(unit) or None)
            if name is None:
                return None
            return made_literal(with_unit(text_of(amount), name), "decimal")
        is_unknown = isinstance(plain, BlankNode) or "/.well-known/genid/" in str(plain)
        return Literal(NO_VALUE) if is_unknown else plain


def _time(time: re.Match[str], precision: int | None) -> Literal:
    """The time as a literal. With no precision, 1 January stands for its whole year."""
    year, month, day = int(time[1]), time[2], time[3]
    if precision is None:
        precision = _YEAR if (month, day) == ("01", "01") else _DAY
    # The export counts 1 BC as the year 0, down to the precision of a year.
    year -= year <= 0 and precision >= _YEAR
    if precision < _YEAR or abs(year) > 9999:
        return made_literal(period_of(year, 10 ** max(_YEAR - precision, 0)), PERIOD)
    digits = f"{'-' * (year < -1)}{abs(year + (year < 0)):04}"
    if precision == _YEAR or month == "00":
        return made_literal(digits, "gYear")
    is_month = precision == _MONTH or day == "00"
    return made_literal(f"{digits}-{month}" if is_month else f"{digits}-{month}-{day}", "date")
