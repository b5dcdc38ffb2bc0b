"""Wikidata's export, as one plain statement for each of an item's best-ranked claims."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

from pyoxigraph import Literal, NamedNode

from corpora.omissions import Omitted, Reason
from corpora.rdf import WIKIDATA
from corpora.rdf.literals import read_literal
from corpora.rdf.names import NAMING, Names, is_foreign
from corpora.rdf.statements import OWL, TYPE, Statement, StatementIndex, Term
from corpora.rdf.wikibase_values import (
    WIKIBASE,
    WikibaseValues,
    is_incomplete,
    wikidata_id,
)
from corpora.scenario import NO_VALUE
from grammars.english.lists import word_list, word_set, word_table
from grammars.english.qualifiers import (
    ALTERNATIVE,
    NO_SUCH_VALUE,
    is_dispensable,
    is_housekeeping,
    qualifiers_of,
)
from grammars.english.values import Value, typed
from grammars.spelling import local_name

# The object of a claim that there is no such value.
NONE = NamedNode(f"{WIKIBASE}novalue")
_UNKNOWN = Literal(NO_VALUE)
_listed = partial(word_set, WIKIDATA)
_QUALIFIERS, _INCIDENTAL = word_table(WIKIDATA, "qualifiers"), word_table(WIKIDATA, "incidental")
_WIKI_PAGES = word_list(WIKIDATA, "wiki_pages")
# What a statement's node has, by the role and the property of each predicate.
_Parts = dict[tuple[str | None, NamedNode], list[Term]]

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


def is_wikibase(index: StatementIndex) -> bool:
    predicates = {each.predicate.value for each in index}
    return any(each.startswith(WIKIBASE) or _PREDICATE.fullmatch(each) for each in predicates)


class WikibaseClaims:
    """The claims in a Wikibase export, as plain statements.

    A claim's predicate is the property's own entity, which has the label.
    """

    def __init__(self, index: StatementIndex, names: Names) -> None:
        self._index, self._names = index, names
        self._values = WikibaseValues(index, names)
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
                direct.append(
                    Statement(subject, entity, NONE if is_type else each.object, each.line)
                )
            elif role is None and WIKIBASE not in str(each.object if is_type else each.predicate):
                others.append(each)
        nodes = {e: own for e, own in nodes.items() if any(self._index.of(s.object) for s in own)}
        claims = [self._truthy(each) for each in direct if each.predicate not in nodes]
        claims += (each for entity, own in nodes.items() for each in self._best(entity, own))
        claims = _with_alternatives(claims)
        for each in claims:
            if reason := self._default(each):
                self.optional[subject, each.predicate] = reason
        is_entity = isinstance(subject, NamedNode) and re.search(r"/[QPL]\d+$", subject.value)
        for each in others if is_entity else ():
            if each.predicate.value not in NAMING:
                self.optional[subject, each.predicate] = Reason.ANNOTATION
        # An entity with no claim is here for its label.
        yield from (*claims, *others) if claims or nodes or not is_entity else ()

    def _truthy(self, claim: Statement) -> Statement:
        """A claim that has no statement node, and so no unit or precision."""
        if is_incomplete(claim.object):
            name = self._names.of_predicate(claim.predicate)
            self.omitted[claim.subject][Reason.PRECISION, name] += 1
        return claim._replace(object=self._values.of(claim.object, None) or claim.object)

    def _default(self, claim: Statement) -> Reason | None:
        sort = local_name(str(self._index.value(claim.predicate, f"{WIKIBASE}propertyType")))[:-1]
        label = self._names.label(claim.predicate)
        is_text = isinstance(claim.object, Literal) and not claim.object.language
        if sort == "ExternalId" or (is_text and re.search(r"\b(ID|identifier)\b", label)):
            return Reason.IDENTIFIER
        if sort in ("CommonsMedia", "GeoShape", "TabularData") or "FilePath/" in str(claim.object):
            return Reason.MEDIA
        is_page = self._names.label(claim.object).startswith(_WIKI_PAGES)
        is_internal = wikidata_id(claim.predicate) in _listed("wiki_properties") or is_page
        return Reason.ANNOTATION if is_internal else None

    def _best(self, entity: NamedNode, links: list[Statement]) -> list[Statement]:
        def rank(link: Statement) -> int:
            given = str(self._index.value(link.object, f"{WIKIBASE}rank"))
            is_best = f"{WIKIBASE}BestRank" in self._index.types(link.object)
            return 0 if "Deprecated" in given else 1 + is_best + ("Preferred" in given)

        best, claims = max(1, *map(rank, links)), []
        for link in links:
            if rank(link) < best:
                self.omitted[link.subject][Reason.OUTRANKED, self._names.of_predicate(entity)] += 1
            elif claim := self._claim(entity, link):
                claims.append(claim)
        return claims

    def _claim(self, entity: NamedNode, link: Statement) -> Statement | None:
        """None if its unit, or a qualifier that may limit it, has no label."""
        parts: _Parts = defaultdict(list)
        for each in self._index.of(link.object):
            role, property_ = self._role(each.object if each.predicate == TYPE else each.predicate)
            if role == "novalue" and property_ != entity:
                parts["qualifier", property_].append(NONE)
            else:
                parts[role, property_].append(each.object)
        omitted = self.omitted[link.subject]
        [(value, node), *_] = self._given(parts, "statement", entity) or [(NONE, None)]
        if value is None:
            omitted[Reason.UNLABELLED, f"the unit of {self._names.of_predicate(entity)}"] += 1
            return None
        claim = Statement(link.subject, entity, value, link.line)
        named = [(name, self._said(each)) for name, each in self._values.bounds(node).items()]
        for property_ in _qualifying(parts):
            given = self._given(parts, "qualifier", property_)
            name = _QUALIFIERS.get(wikidata_id(property_)) or self._names.label(property_)
            values = [each for each, _ in given]
            if is_housekeeping(name) or self._is_housekeeping(property_, values, claim, parts):
                if not self._default(claim):
                    omitted[Reason.QUALIFIER, self._names.of_predicate(property_)] += len(values)
                continue
            english = [each for each in values if each is None or not is_foreign(each)]
            said = sorted(map(self._said, english or values), key=str)
            if not (name and all(said)):
                omitted[Reason.UNLABELLED, f"a qualifier {local_name(property_.value)}"] += 1
                if not is_dispensable(name):
                    return None
                continue
            named += ((name, each) for each in said)
            unsaid = len(values) - len(said) + sum(bool(self._values.bounds(e)) for _, e in given)
            if unsaid:
                omitted[Reason.QUALIFIER, name] += unsaid
        return claim._replace(qualifiers=qualifiers_of(named))

    def _given(
        self, parts: _Parts, role: str, property_: NamedNode
    ) -> list[tuple[Term | None, Term | None]]:
        """The values of a statement or a qualifier, each with any node that it came from."""
        plain, nodes = parts.get((role, property_), []), parts.get((f"{role}/value", property_), [])
        if not (nodes and all(map(self._index.of, nodes))):
            return [(self._values.of(each, None), None) for each in plain]
        # Only a value that is known has a node.
        gaps = [e for each in plain if (e := self._values.of(each, None)) in (NONE, _UNKNOWN)]
        known = ((self._values.of((plain or nodes)[0], each), each) for each in nodes)
        return [*known, *((each, None) for each in gaps)]

    def _is_housekeeping(
        self, property_: NamedNode, values: list[Term | None], claim: Statement, parts: _Parts
    ) -> bool:
        own, main = wikidata_id(property_), wikidata_id(claim.predicate)
        has_start = any(_QUALIFIERS.get(wikidata_id(each)) == "start time" for _, each in parts)
        sort = str(self._index.value(property_, f"{WIKIBASE}propertyType"))
        link = claim._replace(predicate=property_)
        return (
            own in _listed("housekeeping")
            or own == _INCIDENTAL.get(main)
            or (own in _listed("restating") and has_start)
            or (own in _listed("ordinal") and main not in _listed("numbered"))
            or sort.endswith("#Url>")
            or all(each and self._default(link._replace(object=each)) for each in values)
        )

    def _said(self, term: Term | None) -> str | Value:
        """A qualifier's value; "" if it has no label."""
        if term == NONE:
            return NO_SUCH_VALUE
        if not isinstance(term, Literal):
            return self._names.label(term) if term else ""
        text, _, datatype = read_literal(term)
        return text if datatype in ("string", "langString") else typed(text, ("amount",), datatype)


def _qualifying(parts: _Parts) -> list[NamedNode]:
    """A statement's qualifiers, in the order of their numbers."""
    found = {each for role, each in parts if role in ("qualifier", "qualifier/value")}
    return sorted(found, key=lambda each: (len(each.value), each.value))


def _with_alternatives(claims: list[Statement]) -> list[Statement]:
    """Values of a property that has one are marked as such, unless a time or a role parts them.

    Rival times need no mark, since they are found in any input.
    """
    names = [
        each
        for each in claims
        if wikidata_id(each.predicate) in _listed("single_valued")
        and isinstance(each.object, NamedNode)
        and each.object != NONE
        and not (each.qualifiers and each.qualifiers.needs_own_clause)
    ]
    counts = Counter(predicate for predicate, _ in {(e.predicate, e.object) for e in names})
    return [
        each._replace(qualifiers=(each.qualifiers or ALTERNATIVE)._replace(is_alternative=True))
        if counts[each.predicate] > 1 and each in names
        else each
        for each in claims
    ]
