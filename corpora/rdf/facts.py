"""Which of a subject's statements are facts to say, in an order that no syntax can change."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pyoxigraph import BlankNode, Literal, NamedNode

from corpora.choice import Choice
from corpora.omissions import Omitted, Reason
from corpora.rdf.literals import whole_value
from corpora.rdf.names import NAMING, Names, is_english_text, is_foreign, text_of
from corpora.rdf.ontology import Ontology
from corpora.rdf.statements import FIRST, REST, TYPE, Statement, StatementIndex, Term
from corpora.rdf.wikibase import NONE
from grammars.spelling import local_name

_RULES = "http://www.w3.org/2000/10/swap/"
_DEEPEST_COMPARED = 3


class Fact(NamedTuple):
    """A statement to say, with its relation's name. A list gives it several `objects`."""

    statement: Statement
    relation: str
    objects: tuple[Term, ...]

    @property
    def subject(self) -> Term:
        return self.statement.subject


@dataclass
class Facts:
    """The facts of a graph: its statements that are no names, axioms or omissions."""

    _index: StatementIndex
    _names: Names
    _ontology: Ontology
    _optional: Mapping[tuple[Term, NamedNode], Reason]  # predicates that are said only on request
    _choice: Choice
    _keys: dict[tuple[Term, int], str] = field(default_factory=dict, init=False)

    def reached_from(self, subject: Term, reached: set[Term]) -> tuple[list[Fact], Omitted]:
        """The facts about a subject and its blank nodes. All that they hold joins `reached`."""
        facts: list[Fact] = []
        omitted: Omitted = Counter()
        nodes, seen = [subject], {subject}
        for node in nodes:
            for fact in sorted(self._about(node, omitted, reached), key=self._order):
                facts.append(fact)
                new = [e for e in dict.fromkeys(fact.objects) if isinstance(e, BlankNode)]
                nodes += (each for each in new if each not in seen)
                seen.update(new)
        reached |= seen
        return facts, omitted

    def _about(self, node: Term, omitted: Omitted, reached: set[Term]) -> Iterator[Fact]:
        names, statements = self._names, self._index.of(node)
        naming = names.naming(node)
        in_english = {each.predicate for each in statements if is_english_text(each.object)}
        for each in statements:
            if each.predicate.value in NAMING and isinstance(each.object, Literal):
                if text_of(each.object) != names.label(node) and not is_foreign(each.object):
                    omitted[Reason.OTHER_NAME, local_name(each.predicate.value)] += 1
                continue
            if each in naming or self._ontology.holds(each):
                continue
            relation = "rdf:type" if each.predicate == TYPE else names.of_predicate(each.predicate)
            default = self._optional.get((node, each.predicate))
            default = default or (Reason.ANNOTATION if self._ontology.is_note(each) else None)
            reason = self._choice.refusal(each.predicate.value, relation, default)
            if each.predicate in (FIRST, REST) or each.predicate.value.startswith(_RULES):
                reason = Reason.UNSUPPORTED
            elif not reason and is_foreign(each.object) and each.predicate in in_english:
                reason = Reason.FOREIGN
            if reason:
                omitted[reason, relation] += 1
                # The blank nodes of a fact that is left out are no subjects of their own.
                self._index.gather_blanks(each.object, reached)
                continue
            objects = tuple(self._items(each.object, reached))
            ids = [t for t in (node, each.predicate, *objects) if names.is_unsayable(t)]
            if ids:
                omitted[Reason.UNLABELLED, local_name(str(ids[0]).strip("<>"))] += 1
            elif objects:
                yield Fact(each, "type" if each.predicate == TYPE else relation, objects)

    def _items(self, term: Term, reached: set[Term]) -> Iterator[Term]:
        """The members of a list, or else the term itself."""
        pending, opened = [term], set[Term]()
        while pending:
            term = pending.pop()
            if term in opened:
                continue
            if found := self._index.members(term):
                opened.update(found[1])
                pending += reversed(found[0])
            elif value := whole_value(term, self._index, self._names):
                self._index.gather_blanks(term, reached)
                yield value
            elif not isinstance(term, Literal) or text_of(term):
                yield term
        reached |= opened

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


def _natural(text: str) -> tuple[str, str]:
    """A sort key by which 4 comes before 12."""
    return re.sub(r"(?<![\d.])\d+", lambda digits: digits[0].zfill(20), text.casefold()), text
