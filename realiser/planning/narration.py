"""Tells linked events in their order, one to a sentence: "A lifts B. Then C empties B"."""

from collections.abc import Iterator
from dataclasses import replace

from corpora.graph import Graph, ends
from corpora.scenario import Kind, Triple
from grammars.english.events import rolebook
from grammars.english.events.relations import FIRST_STEP, NEXT, STEP, is_among, role_key

_STEPS = (FIRST_STEP, STEP, NEXT)


class _Narrator:
    """Deals a graph's facts out to sentences. If it `joins`, one may hold a second event."""

    def __init__(self, graph: Graph, joins: bool) -> None:
        self._graph, self._joins = graph, joins
        self._left = dict.fromkeys(graph.triples)
        self._last = ""  # the event that "this" would be heard as

    def sentences(self) -> Iterator[Graph]:
        graph = self._graph
        linked = {
            graph.members.get(e.object, e.object)
            for e in graph.triples
            if self._is_event(e.subject)
        }
        events = [e.subject for e in graph.triples if self._is_event(e.subject, e.relation)]
        for event in sorted(dict.fromkeys(events), key=lambda e: graph.members.get(e, e) in linked):
            yield from self._told(event, None)
        if self._left:
            yield graph.keeping(self._left)

    def _is_event(self, variable: str, relation: str = "") -> bool:
        kind = self._graph.kind(variable)
        return kind is Kind.EVENT or (kind is Kind.PROPERTY and is_among(relation, "links"))

    def _own(self, variable: str) -> list[Triple]:
        return [each for each in self._graph.about(variable) if each in self._left]

    def _told(self, event: str, link: Triple | None) -> Iterator[Graph]:
        """The event's sentence, which begins with any `link` to it, and then those of its own."""
        is_hindered = link and is_among(link.relation, "hindrances")
        links = [] if is_hindered else self._links(event)
        facts = self._taken(
            [*filter(None, [link]), *(e for e in self._own(event) if e not in links)]
        )
        is_just_told = bool(link) and link is not None and link.subject == self._last
        last, later = event if not is_hindered else "", []
        if joined := self._joined(links, facts, link):
            links.remove(joined)
            facts += self._taken([joined])
            later = [] if is_among(joined.relation, "hindrances") else self._links(joined.object)
            facts += self._taken([e for e in self._own(joined.object) if e not in later])
            last = joined.object if is_among(joined.relation, "consequences") else ""
        if facts:
            part = self._graph.keeping(each for each in self._graph.triples if each in facts)
            yield _with_unspoken(part, link.subject) if link and is_just_told else part
            self._last = last
        for each in (*later, *links):
            if each in self._left:
                if role_key(each.relation) == NEXT and facts and each is (*later, *links)[0]:
                    self._last = each.subject
                yield from self._told(each.object, each)

    def _links(self, event: str) -> list[Triple]:
        """In the order of telling: parts before what follows. "During B" alone is a mere role."""
        own = [
            each
            for each in self._own(event)
            if is_among(each.relation, "links")
            and (self._own(each.object) or not rolebook.rank_of(each.relation) or not self._joins)
        ]
        order = {FIRST_STEP: 1, STEP: 2, NEXT: 3}
        return sorted(own, key=lambda each: order.get(role_key(each.relation), 0))

    def _joined(
        self, links: list[Triple], facts: list[Triple], link: Triple | None
    ) -> Triple | None:
        """The one link that stays in its subject's sentence."""
        is_possible = self._joins and facts and (link is None or role_key(link.relation) in _STEPS)
        first = next(iter(links), None)
        return first if first and is_possible and role_key(first.relation) not in _STEPS else None

    def _taken(self, facts: list[Triple]) -> list[Triple]:
        """These facts, and all that hang on them: those of things, and of events that fill roles."""
        graph, taken, pending = self._graph, [], list(facts)
        while pending:
            if (fact := pending.pop(0)) not in self._left:
                continue
            del self._left[fact]
            taken.append(fact)
            for end in ends(fact):
                is_filler = end == fact.object and not is_among(fact.relation, "links")
                if end in graph.groups or (is_filler and self._is_event(fact.subject)):
                    pending += (
                        e for each in (end, *graph.groups.get(end, ())) for e in self._own(each)
                    )
                pending += (each for each in self._left if self._hangs_on(each, end))
        return taken

    def _hangs_on(self, fact: Triple, variable: str) -> bool:
        """Whether a thing's fact belongs with the variable. One about an event waits for that."""
        if self._is_event(fact.subject, fact.relation):
            return False
        own = (variable, *self._graph.groups.get(variable, ()))
        return fact.object in own or (fact.subject in own and not self._is_story(fact.object))

    def _is_story(self, variable: str) -> bool:
        return self._is_event(variable) and bool(self._own(variable))


def _with_unspoken(part: Graph, event: str) -> Graph:
    """The sentence with no words for the event just told, unless it says more of that."""
    if sum(event in ends(each) for each in part.triples) > 1:
        return part
    unspoken = replace(part.instances[event], kind=Kind.PROPERTY)
    return replace(part, instances={**part.instances, event: unspoken})


def narrated(graph: Graph, joins: bool = True) -> list[Graph]:
    """The graph's sentences. With `joins`, an event keeps its first cause, means or purpose."""
    parts = list(_Narrator(graph, joins).sentences())
    return [graph] if len(parts) == 1 and parts[0].instances == graph.instances else parts


def with_counts_first(parts: list[Graph]) -> list[Graph]:
    """The sentences, with each count in the first that mentions the thing counted."""
    parts = list(parts)
    for at, part in enumerate(parts):
        for fact in part.triples:
            first = next((n for n, e in enumerate(parts) if fact.subject in e.instances), at)
            is_count = "number" in rolebook.kinds_of_value(fact.relation)
            if is_count and first < at and part.kind(fact.subject) is Kind.ENTITY:
                earlier = parts[first].with_variables_of(part)
                parts[first] = earlier.keeping((*earlier.triples, fact))
                parts[at] = parts[at].keeping(each for each in parts[at].triples if each != fact)
    return [each for each in parts if each.triples]
