"""Tells linked events in their order, one to a sentence: "A lifts B. Then C empties B"."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum

from corpora.graph import Graph, ends
from corpora.scenario import Kind, Triple
from grammars.english.events import rolebook
from grammars.english.events.relations import FIRST_STEP, NEXT, STEP, is_among, role_key

# The links that always begin a sentence, in the order of telling: parts before what follows.
_APART = (FIRST_STEP, STEP, NEXT)


class Keeps(IntEnum):
    """The links that an event keeps in its own sentence."""

    NONE = 0
    PHRASES = 1  # those to an event of which no more is said: "through panting"
    CLAUSE = 2  # also its first cause, means or purpose


def narrated(graph: Graph, keeps: Keeps = Keeps.CLAUSE) -> list[Graph]:
    """The graph's sentences."""
    parts = list(_Narrator(graph, keeps).sentences())
    return [graph] if len(parts) == 1 and parts[0].instances == graph.instances else parts


def tells(sentence: Graph) -> bool:
    """Whether something happens in it."""
    return any(sentence.kind(each.subject) is Kind.EVENT for each in sentence.triples)


class _Narrator:
    """Deals a graph's facts out to sentences."""

    def __init__(self, graph: Graph, keeps: Keeps) -> None:
        self._graph, self._keeps = graph, keeps
        self._left = dict.fromkeys(graph.triples)
        self._last = ""  # the event that "this" would be heard as

    def sentences(self) -> Iterator[Graph]:
        graph = self._graph
        facts = list(filter(self._is_of_event, graph.triples))
        inner = {graph.members.get(each.object, each.object) for each in facts}
        events = dict.fromkeys(each.subject for each in facts)
        for event in sorted(events, key=lambda each: graph.members.get(each, each) in inner):
            yield from self._told(event, None)
        if self._left:
            yield graph.keeping(self._left)

    def _is_of_event(self, fact: Triple) -> bool:
        kind = self._graph.kind(fact.subject)
        return kind is Kind.EVENT or (kind is Kind.PROPERTY and is_among(fact.relation, "links"))

    def _own(self, variable: str) -> list[Triple]:
        return [each for each in self._graph.about(variable) if each in self._left]

    def _told(self, event: str, link: Triple | None) -> Iterator[Graph]:
        """The event's sentence, which begins with any `link` to it, and then those of its links."""
        facts, links = self._with_roles(event, link)
        last = "" if link and is_among(link.relation, "hindrances") else event
        may_join = self._keeps is Keeps.CLAUSE and facts and (link is None or _is_apart(link))
        if may_join and links and not _is_apart(joined := links[0]):
            more, later = self._with_roles(joined.object, joined)
            facts, links = facts + more, later + links[1:]
            last = joined.object if is_among(joined.relation, "consequences") else ""
        if facts:
            part = self._graph.keeping(each for each in self._graph.triples if each in facts)
            yield _unspoken(part, self._last) if link and link.subject == self._last else part
            # "Then" may follow the whole sentence, whichever event that ended with.
            is_sequel = links and role_key(links[0].relation) == NEXT
            self._last = links[0].subject if is_sequel else last
        for each in links:
            if each in self._left:
                yield from self._told(each.object, each)

    def _with_roles(self, event: str, link: Triple | None) -> tuple[list[Triple], list[Triple]]:
        """Takes the link and the event's roles. Returns them, and the links that it leaves.

        It leaves none of an event that is prevented, since "this" would be heard as the preventing.
        """
        own = self._own(event)
        is_hindered = link and is_among(link.relation, "hindrances")
        links = [] if is_hindered else sorted(filter(self._leads_on, own), key=_turn)
        return self._taken([*filter(None, [link]), *(e for e in own if e not in links)]), links

    def _leads_on(self, fact: Triple) -> bool:
        """Whether the fact is a link. "During B" is a mere role, unless more is said of B."""
        is_role = self._keeps and rolebook.rank_of(fact.relation) and not self._own(fact.object)
        return is_among(fact.relation, "links") and not is_role

    def _taken(self, facts: Iterable[Triple]) -> list[Triple]:
        """These facts, and all that hang on them: those of things, and of events in roles."""
        graph, taken, pending = self._graph, [], list(facts)
        for fact in pending:
            if fact not in self._left:
                continue
            del self._left[fact]
            taken.append(fact)
            is_role = self._is_of_event(fact) and not is_among(fact.relation, "links")
            for end in ends(fact):
                own = (end, *graph.groups.get(end, ()))
                is_inner = end in graph.groups or (is_role and end == fact.object)
                if is_inner and graph.kind(end) is Kind.EVENT:
                    pending += (each for variable in own for each in self._own(variable))
                pending += (each for each in self._left if self._hangs_on(each, own))
        return taken

    def _hangs_on(self, fact: Triple, variables: tuple[str, ...]) -> bool:
        """Whether a thing's fact belongs with them. One that leads to an event waits for that."""
        waits = self._graph.kind(fact.object) is Kind.EVENT and self._own(fact.object)
        is_near = fact.object in variables or (fact.subject in variables and not waits)
        return is_near and not self._is_of_event(fact)


def _is_apart(link: Triple) -> bool:
    return role_key(link.relation) in _APART


def _turn(link: Triple) -> int:
    return 1 + _APART.index(role_key(link.relation)) if _is_apart(link) else 0


def _unspoken(part: Graph, event: str) -> Graph:
    """The sentence with no words for the event just told, unless it says more of that."""
    if sum(event in ends(each) for each in part.triples) > 1:
        return part
    wordless = replace(part.instances[event], kind=Kind.PROPERTY)
    return replace(part, instances={**part.instances, event: wordless})
