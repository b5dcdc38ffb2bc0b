"""Folds into its owner a node that is no thing of its own: an offer, a role, an amount.

Each fold gives the owner the facts that the node stands for, or leaves the node to be described.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pyoxigraph import Literal, NamedNode

from corpora.omissions import Reason
from corpora.rdf.classes import Classes
from corpora.rdf.fact import Fact, by_name, sayable
from corpora.rdf.hours import Hours, coded_hours, specified_hours
from corpora.rdf.joined import amount_of
from corpora.rdf.literals import made_literal, read_literal
from corpora.rdf.meanings import member_name
from corpora.rdf.names import Names, text_of
from corpora.rdf.nesting import is_nested
from corpora.rdf.statements import StatementIndex, Term
from corpora.rdf.vocabulary import PUBLISHED, among, prefix_of, prefixed
from grammars.english.descriptions import with_amount
from grammars.english.lists import word_set, word_table
from grammars.english.qualifiers import qualifiers_of
from grammars.english.relations.names import relation_name
from grammars.english.values import VERBATIM
from grammars.spelling import local_name

_PARTS, _PART_RELATIONS, _QUALIFIERS, _NAMED_VALUES, _COUNTERS = (
    word_table(PUBLISHED, each)
    for each in ("parts", "part_relations", "qualifiers", "named_values", "counters")
)
_QUALIFIED: dict[str, Any] = word_table(PUBLISHED, "qualified")
_VALUES, _VALUE_CLASSES, _OF_THE_PART = (
    word_set(PUBLISHED, each) for each in ("values", "value_classes", "of_the_part")
)
_AS_PLANNED = word_table(PUBLISHED, "as_planned")
_UNHELD = [word_table(PUBLISHED, "states")[each] for each in ("EventCancelled", "EventPostponed")]
_OF_AN_ITEM = ("position", "text", "item")
_is_ordered, _is_back_link = among("ordered"), among("back_links")


@dataclass
class Folding:
    """Folds the nodes under one subject.

    `stated` gives a node's own facts, and `facts_of` gives them with its nodes folded in.
    """

    index: StatementIndex
    names: Names
    classes: Classes
    facts_of: Callable[[Term], list[Fact]]
    stated: Callable[[Term], list[Fact]]

    def folded(self, facts: Sequence[Fact]) -> list[Fact]:
        facts = list(self._with_amount_opened(facts))
        counts = Counter(each.predicate for each in facts)
        found: list[Fact] = []
        ordered: dict[NamedNode, list[Fact]] = {}
        hours: list[tuple[Hours, Fact]] = []
        for fact in facts:
            if fact.reason or fact.is_class:
                found.append(fact)
            elif _is_ordered(fact.predicate):
                ordered.setdefault(fact.predicate, []).append(fact)
            elif own := self._hours(fact):
                hours += ((each, fact) for each in own)
            else:
                found += self._one(fact, counts[fact.predicate] == 1)
        for links in ordered.values():
            found += self._in_order(links)
        return [*_in_one_relation(_as_planned(found)), *_open_and_closed(hours)]

    def _with_amount_opened(self, facts: Sequence[Fact]) -> Iterator[Fact]:
        """A sum of money has its currency on one node, and may have its amount on the next."""
        has_currency = any(each.name == "currency" for each in facts)
        for fact in facts:
            node = fact.objects[0]
            if has_currency and fact.name == "value" and sayable(self._inner(fact, node)):
                yield from (_moved(e, fact) for e in self.stated(node) if not e.is_class)
            else:
                yield fact

    def _inner(self, link: Fact, node: Term) -> list[Fact]:
        is_own = is_nested(node, link.predicate) and node != link.subject
        return self.facts_of(node) if is_own else []

    def _one(self, link: Fact, is_only: bool) -> list[Fact]:
        [node, *others] = link.objects
        if others:
            values = {each: self._value(link, each) for each in link.objects}
            held = (fact for each in values if values[each] for fact in self._inner(link, each))
            listed = link.stating(*(values[each] or each for each in link.objects))
            return [listed, *(_moved(each, link) for each in held if each.reason)]
        inner = self._inner(link, node)
        if not sayable(inner):
            return [link]
        if prefixed(link.predicate) in _PARTS:
            return (is_only and self._part(link, inner)) or [link]
        folds = (self._qualified, self._named_value, self._counter, self._review, self._held)
        made = next(filter(None, (fold(link, sayable(inner)) for fold in folds)), None)
        if made and not made[-1].folded:
            return made + [_moved(each, link) for each in inner if each.reason]
        return made or [link]

    def _part(self, link: Fact, inner: list[Fact]) -> list[Fact] | None:
        """A product costs what its only offer does, unless that is an offer of something else."""
        owner, noun = link.subject, _PARTS[prefixed(link.predicate)]
        back = [each for each in inner if _is_back_link(each.predicate)]
        name = self.names.label(owner)
        is_of_other = any(
            e.objects != (owner,) and e.text(self.names) != (name or None) for e in back
        )
        if is_of_other or self.names.label(link.objects[0]):
            return None
        moved = [_moved(each, link) for each in inner if not each.is_class and each not in back]
        return [e if e.reason else e._replace(relation=_on_owner(e.relation, noun)) for e in moved]

    def _qualified(self, link: Fact, inner: list[Fact]) -> list[Fact] | None:
        """Someone works for the firm of their role, from its start to its end."""
        relations = dict(_QUALIFIED.get(prefixed(link.predicate), {}))
        if any(each.endswith("Role") for each in self.index.types(link.objects[0])):
            relations[prefixed(link.predicate)] = link.relation
        heads = [e for e in inner if prefixed(e.predicate) in relations and prefixed(e.predicate)]
        named = [e._replace(relation=relations[prefixed(e.predicate)]) for e in heads]
        rest = [each for each in inner if each not in heads]
        name = self.names.label(link.objects[0])
        return self._with_qualifiers(link, named, rest, [("name", name)] * bool(name))

    def _named_value(self, link: Fact, inner: list[Fact]) -> list[Fact] | None:
        """A property with a name and a value is that relation, or else so much of that thing."""
        parts, node = by_name(inner), link.objects[0]
        form = _NAMED_VALUES.get(prefixed(link.predicate))
        if not form and prefixed(link.predicate) != "schema:recipeIngredient":
            return None
        key = [parts["propertyID"]] if "propertyID" in parts and not self.names.label(node) else []
        name = key[0].text(self.names) if key else self.names.label(node)
        value, taken = amount_of(parts, self.names) or (parts.get("value"), [])
        if not (name and value and value.text(self.names)):
            return None
        rest = [each for each in inner if each not in (value, *taken, *key)]
        if form:
            is_plain = name.istitle() and name.replace(" ", "").isalpha()
            value = value._replace(relation=form.format(name.lower() if is_plain else name))
        else:
            text = made_literal(with_amount(name, value.text(self.names)), VERBATIM)
            value = value.stating(text, relation=link.relation)
        return self._with_qualifiers(link, [value], rest)

    def _counter(self, link: Fact, inner: list[Fact]) -> list[Fact] | None:
        """A counter of the type `LikeAction` is so many likes."""
        parts = by_name(inner)
        count, type_ = parts.get("userInteractionCount"), parts.get("interactionType")
        if not (count and type_):
            return None
        given = type_.statement.object
        names = [
            member_name(given),
            text_of(given),
            *map(local_name, sorted(self.index.types(given))),
        ]
        relation = next(filter(None, map(_COUNTERS.get, names)), None)
        rest = [each for each in inner if each not in (count, type_)]
        return self._with_qualifiers(
            link, [count._replace(relation=relation)] if relation else [], rest
        )

    def _review(self, link: Fact, inner: list[Fact]) -> list[Fact] | None:
        """A review's rating is that of the thing reviewed, by the review's author."""
        parts = by_name(inner)
        rating, author = parts.get("reviewRating"), parts.get("author")
        if prefixed(link.predicate) != "schema:review" or not (rating and author):
            return None
        texts = rating.text(self.names), author.text(self.names)
        if not all(texts):
            return None
        given = made_literal(" by ".join(texts), VERBATIM)
        rated = _moved(rating, link).stating(given, relation="is rated")
        has_more = inner[2:] or sayable(self._inner(author, author.objects[0]))
        if not (has_more or self.names.label(link.objects[0])):
            return [rated]
        return [rated, link._replace(folded=(rating.statement,))]

    def _held(self, link: Fact, inner: list[Fact]) -> list[Fact] | None:
        value = self._value(link, link.objects[0])
        is_online = "VirtualLocation" in map(local_name, self.index.types(link.objects[0]))
        relation = "takes place online at" * is_online
        return [link.stating(value, relation=relation)] if value else None

    def _value(self, link: Fact, node: Term) -> Literal | None:
        """The value that a nameless node holds, if it has nothing else."""
        inner = self._inner(link, node)
        own = sayable(inner)
        if (
            len(own) != 1
            or self.names.label(node)
            or _VALUES.isdisjoint((own[0].name, own[0].relation))
        ):
            return None
        classes = (e.objects[0] for e in inner if e.is_class and prefix_of(e.objects[0]) != "vcard")
        nouns = [self.classes.noun(each) for each in classes if isinstance(each, NamedNode)]
        if nouns and _VALUE_CLASSES.isdisjoint(each.rpartition(" ")[2] for each in nouns):
            return None
        return self._as_literal(own[0])

    def _as_literal(self, fact: Fact) -> Literal | None:
        """Its value as its own predicate has it read, for another predicate to take."""
        term, text = fact.objects[0], fact.text(self.names)
        if not text or not isinstance(term, Literal | NamedNode):
            return None
        if isinstance(term, NamedNode):
            return made_literal(text, VERBATIM)
        is_quoted = read_literal(term, fact.predicate.value) != read_literal(term)
        return made_literal(text, VERBATIM) if is_quoted else term

    def _with_qualifiers(
        self, link: Fact, heads: list[Fact], rest: list[Fact], more: Iterable[tuple[str, str]] = ()
    ) -> list[Fact] | None:
        """The heads as facts of the owner. None if one of the rest is too much for a qualifier."""
        named = [(_qualifier_name(each), each.text(self.names)) for each in rest]
        has_facts = any(sayable(self._inner(each, each.objects[0])) for each in rest)
        if not heads or has_facts or not all(text for _, text in named):
            return None
        qualifiers = qualifiers_of(sorted((*named, *more)))
        moved = (_moved(each, link) for each in heads)
        return [e._replace(statement=e.statement._replace(qualifiers=qualifiers)) for e in moved]

    def _hours(self, link: Fact) -> list[Hours]:
        if prefixed(link.predicate) == "schema:openingHours":
            return coded_hours(link.text(self.names))
        if prefixed(link.predicate) != "schema:openingHoursSpecification" or link.objects[1:]:
            return []
        inner = self._inner(link, link.objects[0])
        days = [each.text(self.names) for each in inner if each.name == "dayOfWeek"]
        times = [e.text(self.names) for e in map(by_name(inner).get, ("opens", "closes")) if e]
        if len(times) < 2 or len(days) + 2 < sum(not each.is_class for each in inner):
            return []
        return list(filter(None, [specified_hours(days, *times)]))

    def _in_order(self, links: list[Fact]) -> Iterator[Fact]:
        """One list of the steps or items. What else a step has is only counted."""
        items: list[tuple[int, Term]] = []
        for link, node in ((each, node) for each in links for node in each.objects):
            inner = self._inner(link, node)
            parts = by_name(inner)
            place = parts["position"].text(self.names) if "position" in parts else ""
            value = self._item(node, parts)
            for each in inner if value else ():
                if not each.is_class and each.name not in _OF_AN_ITEM:
                    yield _moved(each, link)._replace(reason=each.reason or Reason.METADATA)
            items.append((int(place) if place.isdecimal() and not place[9:] else 0, value or node))
        yield links[0].stating(*(term for _, term in sorted(items, key=lambda each: each[0])))

    def _item(self, node: Term, parts: Mapping[str, Fact]) -> Term | None:
        """What a step or a list's item stands for: its text, the thing that it holds, its name."""
        if "text" in parts:
            return self._as_literal(parts["text"])
        name, held = self.names.label(node), parts["item"].objects[0] if "item" in parts else None
        if held and (self.index.of(held) or not name):
            return held
        is_item = "ListItem" in map(local_name, self.index.types(node))
        return made_literal(name, VERBATIM) if name and is_item else None


def _moved(fact: Fact, link: Fact) -> Fact:
    """The fact of a node as one of the node's owner."""
    statement = fact.statement._replace(subject=link.subject)
    return fact._replace(statement=statement, through=(link.predicate, *fact.through))


def _on_owner(relation: str, noun: str) -> str:
    own = f"{noun} {relation}"
    return _PART_RELATIONS.get(
        own, own if relation in _OF_THE_PART and relation != noun else relation
    )


def _as_planned(facts: list[Fact]) -> list[Fact]:
    """An event that was called off keeps the dates and the place that it was to have."""
    if not any(each.relation in _UNHELD for each in facts):
        return facts
    return [e._replace(relation=_AS_PLANNED.get(prefixed(e.predicate), e.relation)) for e in facts]


def _in_one_relation(facts: list[Fact]) -> Iterator[Fact]:
    """Where career stations give a player's teams, the player's `team` has former ones too."""
    qualified = (e for e in facts if e.through and prefixed(e.through[0]) in _QUALIFIED)
    relations = {each.predicate: each.relation for each in sayable(qualified)}
    for each in facts:
        is_same = each.predicate in relations and not each.through
        yield each._replace(relation=relations[each.predicate]) if is_same else each


def _qualifier_name(fact: Fact) -> str:
    return _QUALIFIERS.get(prefixed(fact.predicate)) or " ".join(relation_name(fact.relation).words)


def _open_and_closed(hours: list[tuple[Hours, Fact]]) -> Iterator[Fact]:
    for is_closed, relation in ((False, "opening hours"), (True, "stays closed on")):
        texts = (each.text for each in sorted({e for e, _ in hours if e.is_closed == is_closed}))
        if values := [made_literal(each, VERBATIM) for each in texts]:
            yield hours[0][1].stating(*values, relation=relation)
