"""Cuts a sentence into nested pieces, one for each elementary tree.

A piece is cut out only where one variable links its facts to the rest. So every word and every
triple lands in exactly one piece, and the pieces put together give the sentence back.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from corpora.graph import Graph, branches, ends
from corpora.scenario import Kind, Triple
from grammars.english import markers
from grammars.english.syntax import CONJUNCT_JOINTS
from grammars.english.words import RELATIVES, SUBORDINATORS
from grammars.parts import FINITE_TAGS
from induction.extract.conjuncts import conjuncts, main_verbs
from induction.project.projection import Projection
from induction.structures.sentence import Sentence, Span

_MODIFIER_TAGS = frozenset(("IN", "TO", "WDT", "WP", "WP$", "WRB", "VBG", "VBN", "RB", "-LRB-"))
_CLAUSE_OPENERS = RELATIVES | SUBORDINATORS | {markers.COORDINATOR}


class Placement(Enum):
    """How a piece joins its parent: in a slot, or adjoined on one side."""

    SUBSTITUTED = "substituted"
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True, slots=True)
class Piece:
    """The words and triples of one elementary tree: the words of `span` that are in no child.

    `variable` is what the piece stands for or modifies, and `named` are the mentions among its
    own words. A `separable` piece is a role of an event, which only expansion cuts out.
    """

    span: Span
    category: str
    variable: str
    attachment: Placement = Placement.SUBSTITUTED
    named: tuple[Projection, ...] = ()
    triples: tuple[Triple, ...] = ()
    children: tuple["Piece", ...] = ()
    separable: bool = False

    def walk(self) -> Iterator["Piece"]:
        yield self
        for child in self.children:
            yield from child.walk()


def cut(
    graph: Graph, sentence: Sentence, projections: Sequence[Projection], conjoined: bool = False
) -> Piece:
    """The sentence's root piece. With `conjoined`, each later conjunct is a piece too."""
    cutter, triples = _Cutter(graph, sentence, projections), list(graph.triples)
    later: list[Piece] = []
    for span, variables in conjuncts(graph.triples, sentence, projections) if conjoined else ():
        own = _take(triples, variables)
        piece = Piece(span, "S", projections[0].variable, Placement.RIGHT, triples=own)
        later.insert(0, cutter.divide(piece))
    end = later[0].span.start if later else len(sentence)
    root = cutter.divide(Piece(Span(0, end), "S", "", triples=tuple(triples)))
    is_existential = sentence.word(0) == markers.EXISTENTIAL or graph.genre.asserts_existence
    if not root.triples and not root.named and is_existential:
        root = _with_meaning(root)
    heads = [each.variable for each in root.named] + [each.variable for each in root.children]
    variable = heads[0] if heads else ""
    children = (*root.children, *later)
    return replace(root, span=Span(0, len(sentence)), variable=variable, children=children)


def _with_meaning(root: Piece) -> Piece:
    """Gives a root without triples those of its noun's last modifier.

    A tree without semantics is never selected, so "there is A" becomes "there is A inside B".
    """
    for place, noun in enumerate(root.children):
        if noun.children and noun.children[-1].attachment is Placement.RIGHT:
            *others, last = noun.children
            span = Span(noun.span.start, last.span.start)
            shorter = replace(noun, span=span, children=tuple(others))
            before, after = root.children[:place], root.children[place + 1 :]
            children = (*before, shorter, *last.children, *after)
            return replace(root, named=last.named, triples=last.triples, children=children)
    return root


def unexpanded(piece: Piece) -> Piece:
    """The same cut with each event's roles left in the event's own piece."""
    named, triples = list(piece.named), list(piece.triples)
    children: list[Piece] = []
    for child in map(unexpanded, piece.children):
        if child.separable:
            named += child.named
            triples += child.triples
            children += child.children
        else:
            children.append(child)
    return replace(piece, named=tuple(named), triples=tuple(triples), children=tuple(children))


class _Cutter:
    def __init__(self, graph: Graph, sentence: Sentence, projections: Sequence[Projection]):
        self.graph = graph
        self.sentence = sentence
        self.projections = projections
        self.starting_at = {each.span.start: each for each in projections}
        self.span_of = {each.variable: each.span for each in projections}

    def divide(self, piece: Piece) -> Piece:
        """Finds the piece's children, left to right, and hands them their triples."""
        triples = list(piece.triples)
        children: list[Piece] = []
        verbs: list[Projection] = []
        position, boundary = piece.span.start, -1
        while position < piece.span.end:
            rest = Span(position, piece.span.end)
            projection = self.starting_at.get(position)
            child = None
            if projection and projection.category == "VP":
                verbs.append(projection)
                position = boundary = projection.span.end
                continue
            if projection:
                child = self._clause(rest, triples, piece)
                child = child or self._phrase(projection, rest.end, triples, piece)
            elif verbs and (position == boundary or self.sentence.word(position) == ","):
                child = self._modifier(verbs[-1], rest, triples, piece)
            if child:
                children.append(child)
                position = boundary = child.span.end
            else:
                position += 1
        return replace(piece, named=tuple(verbs), triples=tuple(triples), children=tuple(children))

    def _phrase(self, head: Projection, limit: int, triples: list[Triple], parent: Piece) -> Piece:
        """A noun phrase or a value, with all the modifiers that follow it."""
        children = [self._phrase(each, each.span.end, triples, parent) for each in head.members]
        for value in head.attributes:
            own = _take(triples, frozenset((value.variable,)))
            children.append(Piece(value.span, "NOM", head.variable, Placement.LEFT, (value,), own))
        end = head.span.end
        while modifier := self._modifier(head, Span(end, limit), triples, parent):
            children.append(modifier)
            end = modifier.span.end
        span = Span(head.span.start, end)
        return Piece(span, head.category, head.variable, named=(head,), children=tuple(children))

    def _modifier(
        self, host: Projection, rest: Span, triples: list[Triple], parent: Piece
    ) -> Piece | None:
        if rest.start >= rest.end or not self._opens_modifier(rest.start, host):
            return None
        parts = branches(triples, host.variable)
        taken: frozenset[str] = frozenset()
        end = rest.start
        while not taken or self._continues(rest.start, end):
            grown = self._grow(taken, Span(end, rest.end), rest.start, parts)
            if not grown or parent.variable in grown[0]:
                break
            if not self._is_subordinate(Span(rest.start, grown[1])):
                break
            taken, end = grown
        if not taken:
            return None
        words = self.sentence
        is_aside = words.word(rest.start) == words.word(end) == ","
        end += is_aside and end + 1 < rest.end and words.tag(end + 1) in FINITE_TAGS
        modifier = Piece(
            Span(rest.start, end),
            host.category,
            host.variable,
            Placement.RIGHT,
            triples=_take(triples, taken),
            separable=self._is_event(host.variable),
        )
        return self.divide(modifier)

    def _clause(self, rest: Span, triples: list[Triple], parent: Piece) -> Piece | None:
        """An event's clause, where the event is a part of something larger."""
        previous = self.sentence.word(rest.start - 1)
        verb = next((p for p in self._within(rest) if p.category == "VP"), None)
        if verb is None or verb.variable == parent.variable:
            return None
        if rest.start and previous != "," and previous not in SUBORDINATORS:
            return None
        links = [t for t in triples if verb.variable in ends(t)]
        events = {end for t in links for end in ends(t) if self._is_event(end)} - {verb.variable}
        if not events and previous not in SUBORDINATORS:
            return None
        parts = [p for p in branches(triples, verb.variable) if not p & {*events, parent.variable}]
        parts.append(frozenset((verb.variable,)))
        taken: frozenset[str] = frozenset()
        end = rest.start
        while grown := self._grow(taken, Span(end, rest.end), rest.start, parts):
            taken, end = grown
        before_verb = range(rest.start, verb.span.end)
        if verb.variable not in taken or not any(self._is_finite(p) for p in before_verb):
            return None
        own = _take(triples, taken - {verb.variable})
        clause = Piece(Span(rest.start, end), "S", verb.variable, triples=own, separable=not events)
        return self.divide(clause)

    def _grow(
        self, taken: frozenset[str], rest: Span, start: int, parts: Sequence[frozenset[str]]
    ) -> tuple[frozenset[str], int] | None:
        """Adds the branch of the next mention, and those that interleave with it, if they fit."""
        end = rest.start
        for projection in self._within(rest):
            if end > rest.start and projection.span.start >= end:
                break
            part = next((part for part in parts if projection.variable in part), None)
            spans = [self.span_of[variable] for variable in part or () if variable in self.span_of]
            if part is None or not all(Span(start, rest.end).holds(span) for span in spans):
                return None
            # Nothing shows where a bare property ("its size") is said, so it stays in the root.
            if any(self.graph.kind(variable) is Kind.PROPERTY for variable in part):
                return None
            taken |= part
            end = max(end, *(span.end for span in spans))
        return (
            (taken, self._past_trailing_words(start, end, rest.end)) if end > rest.start else None
        )

    def _past_trailing_words(self, start: int, end: int, limit: int) -> int:
        """Where the parse ends a piece after its last mention: "which has 45 *floors*"."""
        limit = next((each.span.start for each in self._within(Span(end, limit))), limit)
        reach = max(
            (s.end for s, _ in self.sentence.brackets if start <= s.start < end and s.end <= limit),
            default=end,
        )
        before = list(map(self.sentence.word, range(start, end)))
        verbs = sum(map(self._is_finite, range(start, max(end, reach))))
        if sum(word in RELATIVES for word in before) > verbs and self._is_finite(end):
            # The parse lost the verb of "where A *is the leader*".
            stops = (at for at in range(end, limit) if self.sentence.word(at) in CONJUNCT_JOINTS)
            reach = next(stops, limit)
        while reach > end and self.sentence.word(reach - 1) in CONJUNCT_JOINTS:
            reach -= 1
        return max(end, reach)

    def _within(self, span: Span) -> Iterator[Projection]:
        return (each for each in self.projections if span.holds(each.span))

    def _is_event(self, variable: str) -> bool:
        return self.graph.kind(variable) is Kind.EVENT

    def _is_finite(self, position: int) -> bool:
        return self.sentence.tag(position) in FINITE_TAGS

    def _opens_modifier(self, position: int, host: Projection) -> bool:
        after_comma = self.sentence.word(position) == ","
        if position in self.starting_at or host.category.endswith("$"):
            return False
        position += after_comma
        if position in self.starting_at and self._is_event(host.variable):
            return False
        word, tag = self.sentence.word(position), self.sentence.tag(position)
        if tag == "CC":
            return host.category == "VP" and self._is_finite(position + 1)
        if word in RELATIVES or tag in _MODIFIER_TAGS:
            return True
        return after_comma and not self._is_finite(position)

    def _continues(self, start: int, end: int) -> bool:
        """Whether a list goes on here, as in "which has a lid *and a handle*"."""
        following = end + (self.sentence.word(end) == ",")
        if self.sentence.tag(following) != "CC":
            listed = self.starting_at.get(following)
            return following > end and listed is not None and listed.category != "VP"
        is_relative = any(self.sentence.word(p) in RELATIVES for p in (start, start + 1))
        return is_relative or not self._is_finite(following + 1)

    def _is_subordinate(self, span: Span) -> bool:
        """Whether the span leaves the main verb outside, as a modifier must."""
        if main_verbs(self.sentence, span, _CLAUSE_OPENERS):
            return False
        return any(self._is_finite(p) for p in range(len(self.sentence)) if p not in span.positions)


def _take(triples: list[Triple], variables: frozenset[str]) -> tuple[Triple, ...]:
    """Removes and returns the triples that touch the variables."""
    taken = tuple(triple for triple in triples if variables & {*ends(triple)})
    triples[:] = [triple for triple in triples if triple not in taken]
    return taken
