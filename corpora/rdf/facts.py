"""Which of a subject's statements are facts to say, in an order that no syntax can change."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pyoxigraph import BlankNode, Literal, NamedNode

from corpora.choice import Choice
from corpora.omissions import Omitted, Reason
from corpora.rdf import housekeeping
from corpora.rdf.classes import Classes
from corpora.rdf.fact import Fact
from corpora.rdf.folding import Folding
from corpora.rdf.joined import joined
from corpora.rdf.meanings import meant
from corpora.rdf.names import NAMING, Names, is_english_text, is_foreign, text_of
from corpora.rdf.nesting import is_helper, is_nested
from corpora.rdf.ontology import Ontology
from corpora.rdf.repeats import without_repeats
from corpora.rdf.statements import FIRST, RDF, REST, TYPE, StatementIndex, Term
from corpora.rdf.vocabulary import prefixed
from corpora.rdf.wikibase import NONE
from grammars.english.qualifiers import ALTERNATIVE
from grammars.english.relations.names import relation_name
from grammars.limits import MOST_READ_FACTS
from grammars.spelling import local_name

_RULES = "http://www.w3.org/2000/10/swap/"
_DEEPEST_COMPARED = 3
_DEEPEST_FOLDED = 5
_CLASS = "rdf:type"


class Described(NamedTuple):
    """The facts about a subject and the nodes nested in it.

    `nameless` are those nodes that have no name. `kinds` are the classes that go unsaid, but tell
    what kind of thing a node is.
    """

    facts: list[Fact]
    omitted: Omitted
    nameless: set[Term]
    kinds: list[Fact]


@dataclass
class Facts:
    """The facts of a graph: its statements that are no names, axioms or omissions."""

    _index: StatementIndex
    _names: Names
    _classes: Classes
    _ontology: Ontology
    _optional: Mapping[tuple[Term, NamedNode], Reason]  # predicates that are said only on request
    _choice: Choice
    _keys: dict[tuple[Term, int], str] = field(default_factory=dict, init=False)
    _read: dict[tuple[Term, int], list[Fact]] = field(default_factory=dict, init=False)

    def about(self, subject: Term) -> Described:
        """The subject's description. It ends early if it is far too long to say."""
        found = Described([], Counter(), set(), [])
        links: dict[Term, Fact | None] = {subject: None}
        nodes = [subject]
        for node in nodes:
            if len(found.facts) > MOST_READ_FACTS:
                break
            link = links[node]
            if (link or isinstance(node, BlankNode) or is_helper(node)) and not self._names.label(
                node
            ):
                found.nameless.add(node)
            for fact in sorted(self._said(node, link, found), key=self._order):
                found.facts.append(fact)
                for each in fact.objects:
                    if each not in links and self._is_inner(each, fact.predicate):
                        links[each] = fact
                        nodes.append(each)
        self._read.clear()
        return found

    def _is_inner(self, term: Term, predicate: NamedNode) -> bool:
        return is_nested(term, predicate) and (
            isinstance(term, BlankNode) or term in self._index.about
        )

    def under(self, subject: Term, seen: set[Term]) -> Iterator[Term]:
        """It and its nested nodes, but for those in `seen`, which they all join.

        Those of a fact that is left out are no subjects either.
        """
        nodes = [subject]
        seen.add(subject)
        for node in nodes:
            yield node
            for each in self._index.of(node):
                term = each.object
                if isinstance(term, Literal) or term in seen or self._ontology.holds(each):
                    continue
                # A list's cell may have an IRI, and so may a container.
                if is_nested(term, each.predicate) or self._index.has_members(term):
                    nodes.append(term)
                    seen.add(term)

    def _said(self, node: Term, link: Fact | None, found: Described) -> list[Fact]:
        """The node's facts that are wanted and tell something. The others are counted."""
        facts = []
        for fact in self._of(node, _DEEPEST_FOLDED):
            if link and fact.statement in link.folded:
                continue
            reason, what = self._refusal(fact), _CLASS if fact.is_class else fact.relation
            ends = (node, fact.predicate, *(() if fact.is_class else fact.objects))
            if not reason and (ids := list(filter(self._names.is_unsayable, ends))):
                reason, what = Reason.UNLABELLED, local_name(str(ids[0]).strip("<>"))
            if reason:
                found.omitted[reason, what] += 1
            else:
                facts.append(fact)
        facts = self._most_specific(facts, link, found)
        kept = without_repeats(facts, self._names, self._index)
        found.omitted.update((Reason.REPEATED, e.relation) for e in facts if e not in kept)
        return [each for each in facts if each in kept]

    def _refusal(self, fact: Fact) -> Reason | None:
        if fact.reason in (Reason.OTHER_NAME, Reason.UNSUPPORTED):
            return fact.reason
        through = [(each.value, self._names.of_predicate(each)) for each in fact.through]
        relation = _CLASS if fact.is_class else fact.relation
        return self._choice.refusal(fact.predicate.value, relation, None, through) or fact.reason

    def _most_specific(self, facts: list[Fact], link: Fact | None, found: Described) -> list[Fact]:
        typed = {
            e.objects[0]: e for e in facts if e.is_class and isinstance(e.objects[0], NamedNode)
        }
        classes = [each for each in typed if isinstance(each, NamedNode)]
        needless = self._classes.needless(classes)
        if link and classes and facts[0].subject not in found.nameless:
            # A publisher need not be called an organisation, nor a brand a brand.
            told = relation_name(link.relation).lemmas
            for each in classes:
                if self._classes.is_upper(each) or self._classes.noun(each) in told:
                    needless.setdefault(each, Reason.BROADER_CLASS)
        for class_, reason in needless.items():
            what = local_name(class_.value) if reason is Reason.UNLABELLED else _CLASS
            found.omitted[reason, what] += 1
            if reason is Reason.BROADER_CLASS and self._classes.tells_kind(class_):
                found.kinds.append(typed[class_])
        return [each for each in facts if not (each.is_class and each.objects[0] in needless)]

    def _of(self, node: Term, depth: int) -> list[Fact]:
        """The node's facts as they are meant, with the nodes down to `depth` folded in."""
        if (node, depth) not in self._read:
            names = self._names
            facts = self._read[node, depth] = self._meant(node)
            is_inner = depth < _DEEPEST_FOLDED or isinstance(node, BlankNode)
            if not (is_inner or any(map(_may_fold, facts))):
                return facts
            if depth:
                inner = partial(self._of, depth=depth - 1)
                facts = Folding(self._index, names, self._classes, inner, self._meant).folded(facts)
            self._read[node, depth] = joined(facts, names, is_inner and not names.label(node))
        return self._read[node, depth]

    def _meant(self, node: Term) -> list[Fact]:
        return [meant(each, self._names) for each in self._stated(node)]

    def _stated(self, node: Term) -> Iterator[Fact]:
        """A fact for each statement that is no name or axiom, with any reason to leave it out."""
        names, statements = self._names, self._index.of(node)
        naming = names.naming(node)
        in_english = {each.predicate for each in statements if is_english_text(each.object)}
        defaults = housekeeping.optional(statements, self._index)
        for each, default in zip(statements, defaults, strict=True):
            iri = each.predicate.value
            if iri in NAMING and isinstance(each.object, Literal):
                if text_of(each.object) != names.label(node) and not is_foreign(each.object):
                    yield Fact(each, local_name(iri), (each.object,), Reason.OTHER_NAME)
                continue
            if each in naming or self._ontology.holds(each):
                continue
            relation = "type" if each.predicate == TYPE else names.of_predicate(each.predicate)
            if each.predicate == TYPE and self._classes.is_derived(each.object):
                default = Reason.HOUSEKEEPING
            default = self._optional.get((node, each.predicate), default)
            default = default or (Reason.ANNOTATION if self._ontology.is_note(each) else None)
            reason = default and self._choice.refusal(iri, relation, default)
            if each.predicate in (FIRST, REST) or iri.startswith(_RULES):
                reason = Reason.UNSUPPORTED
            elif not reason and is_foreign(each.object) and each.predicate in in_english:
                reason = Reason.FOREIGN
            if objects := (each.object,) if reason else tuple(self._items(each.object)):
                if objects[1:] and f"{RDF}Alt" in self._index.types(each.object):
                    each = each._replace(qualifiers=ALTERNATIVE)
                yield Fact(each, relation, objects, reason)

    def _items(self, term: Term) -> Iterator[Term]:
        """The members of a list, or else the term itself."""
        pending, opened = [term], set[Term]()
        while pending:
            term = pending.pop()
            if term in opened:
                continue
            if found := self._index.members(term):
                opened.update(found[1])
                pending += reversed(found[0])
            elif not isinstance(term, Literal) or text_of(term):
                yield term

    def _order(self, fact: Fact) -> tuple[object, ...]:
        """A fact's sort key. Dated ones come first, so that no date seems to cover others."""
        given = fact.statement.qualifiers
        times = [str(each.date or each.text) for each in (given.times if given else ())]
        years = [int(year) for each in times for year in re.findall(r"\d{1,9}", each)[:1]]
        keys = [_natural(self._key(each, _DEEPEST_COMPARED)) for each in fact.objects]
        return fact.statement.predicate != TYPE, fact.relation, not given, years, times, keys

    def _key(self, term: Term, depth: int) -> str:
        if isinstance(term, NamedNode):
            return "" if term == NONE else f"{self._names.of_resource(term)} {term}"
        if not isinstance(term, BlankNode):
            return text_of(term)
        if depth and (term, depth) not in self._keys:
            own = self._index.of(term)
            facts = (f"{each.predicate} {self._key(each.object, depth - 1)}" for each in own)
            self._keys[term, depth] = " ".join((self._names.label(term), *sorted(facts)))[:2000]
        return self._keys.get((term, depth), "")


def _may_fold(fact: Fact) -> bool:
    """Whether it is of a common vocabulary, or leads to a nested node. Most graphs have neither."""
    return bool(prefixed(fact.predicate)) or any(is_nested(e, fact.predicate) for e in fact.objects)


def _natural(text: str) -> tuple[str, str]:
    """A sort key by which 4 comes before 12."""
    return re.sub(r"(?<![\d.])\d+", lambda digits: digits[0].zfill(20), text.casefold()), text
