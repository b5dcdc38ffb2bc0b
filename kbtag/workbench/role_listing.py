"""Lists how a model says each fact about events and their participants, as rows of phrases."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from corpora.graph import Graph, ends, relation_literal
from corpora.scenario import Kind, Scenario, Triple
from grammars.english.clauses import EVENT, OBJECT, SUBJECT, parse_clause
from grammars.english.role_slots import AS_OBJECT, AS_SUBJECT, BEFORE_NOUN, CLAUSE, VERB_PHRASES
from grammars.english.words import CLOSING_COMMA
from grammars.worded_tree import category
from realiser.entries import Origin, proposal_of
from realiser.lookup.linking import Linker
from realiser.lookup.role_rows import ORIGINS, RoleRow
from realiser.texts import TextRealiser
from tag.derivation import Derivation
from tag.trees import Node, NodeKind


class ListedRole(NamedTuple):
    """A row of phrases. One that `is_governed` holds only for the events that it was found with."""

    relation: str
    phrase: str
    subject: str
    object: str
    origin: Origin
    is_governed: bool = False


def listed_roles(
    scenarios: Iterable[Scenario], realiser: TextRealiser
) -> list[tuple[ListedRole, int]]:
    """Each wording with its number of facts. Any but a role's commonest names its events."""
    known: dict[object, ListedRole | None] = {}
    found: dict[str, dict[ListedRole, list[str]]] = defaultdict(lambda: defaultdict(list))
    for scenario in scenarios:
        graph = Graph.of(scenario)
        for fact in graph.triples:
            alone, subject = (
                _alone(scenario, fact, graph, realiser.linker),
                graph.instances[fact.subject],
            )
            shape = tuple(each.relation for each in alone.triples), graph.kind(fact.object)
            key = subject, fact.relation, shape, *realiser.linker.rows.suiting(fact, graph)[:1]
            if key not in known:
                known[key] = _listed(alone, fact, realiser)
            if own := known[key]:
                found[own.relation][own].append(subject.type)
    by_use = sorted(found.values(), key=lambda each: -sum(map(len, each.values())))
    return [row for wordings in by_use for row in _with_events(wordings)]


def _with_events(wordings: dict[ListedRole, list[str]]) -> Iterator[tuple[ListedRole, int]]:
    has_general = False
    for row, events in sorted(wordings.items(), key=lambda each: -len(each[1])):
        is_general = EVENT in row.phrase and not (row.object or row.is_governed)
        is_rival = is_general and has_general and row.origin not in ORIGINS
        names = "|".join(dict.fromkeys(events))
        yield row._replace(subject=names) if row.is_governed or is_rival else row, len(events)
        has_general |= is_general


def _alone(scenario: Scenario, fact: Triple, graph: Graph, linker: Linker) -> Scenario:
    """The fact with no others but its events' subjects and objects, and its object's value."""
    cores = (core for end in ends(fact) for core in linker.of(end, graph).cores[:1])
    kept = {fact, *(each for core in cores for each in core.facts)}
    triples = tuple(
        each
        for each in scenario.triples
        if each in kept or (each.subject == fact.object and each not in graph.triples)
    )
    instances = {end: scenario.instances[end] for each in triples for end in ends(each)}
    return replace(scenario, triples=triples, instances=instances)


def _listed(alone: Scenario, given: Triple, realiser: TextRealiser) -> ListedRole | None:
    """None where no row can say what the model does, as when one tree says several roles."""
    for graph, part in realiser.derivations(alone):
        for fact in graph.triples:
            literal = relation_literal(fact)
            if literal in part.tree.entry.semantics and relation_literal(given) in graph.facts(
                literal
            ):
                return _of_row(fact, graph, part, realiser.linker) or _of_tree(fact, graph, part)
    return None


def _of_row(fact: Triple, graph: Graph, part: Derivation, linker: Linker) -> ListedRole | None:
    """The row of a verb's subject or object, or the one that this tree was made from."""
    entry, cores = proposal_of(part.tree), linker.of(fact.subject, graph).cores
    nested = {category(e) for e in part.tree.root.walk() if e.kind is NodeKind.SUBSTITUTION}
    words = " ".join(entry.pattern.words if entry.pattern else ()).split()

    def likeness(row: RoleRow) -> tuple[bool, bool, int]:
        has_phrase, has_clause = not set(VERB_PHRASES).isdisjoint(row.tokens), CLAUSE in row.tokens
        shared = sum(each in words for each in row.tokens)
        return has_phrase == ("VP" in nested), has_clause == ("S" in nested), shared

    rows = [each for each in linker.phrases(fact, graph) if each.origin is entry.origin]
    if cores and fact in cores[0].facts:
        form = (
            AS_SUBJECT if fact == cores[0].subject and not cores[0].verb.is_passive else AS_OBJECT
        )
        rows = [e for e in linker.rows.suiting(fact, graph) if e.is_core and e.tokens == form][:1]
    elif rows and rows[0].tokens == BEFORE_NOUN:  # as it is said beside any other fact
        rows = rows[:1]
    if not rows:
        return None
    phrase, origin, _ = max(rows, key=likeness)
    subject = "" if phrase.subject.types else phrase.subject.text
    filler = graph.instances[fact.object].type if phrase.object.types else phrase.object.text
    origin = origin if entry.origin in ORIGINS else entry.origin
    return ListedRole(
        fact.relation, phrase.text, subject, filler, origin, bool(phrase.subject.types)
    )


def _of_tree(fact: Triple, graph: Graph, part: Derivation) -> ListedRole | None:
    is_event = graph.kind(fact.subject) is Kind.EVENT
    tokens = list(_tokens(part, fact, is_event))
    if "" in tokens or OBJECT not in tokens or not (tokens[0] == EVENT or SUBJECT in tokens):
        return None
    clause = parse_clause(" ".join(tokens).removesuffix(" ,"))
    text = str(clause if clause.noun else clause.agreeing(False))
    kind = "event" * (is_event and EVENT not in tokens)
    return ListedRole(fact.relation, text, kind, "", proposal_of(part.tree).origin)


def _tokens(part: Derivation, fact: Triple, is_event: bool) -> Iterator[str]:
    """The tree's words and slots, with "" for a slot that no row can have."""
    for at, node in enumerate(part.tree.root.walk()):
        if node.kind in (NodeKind.SUBSTITUTION, NodeKind.FOOT):
            yield _slot(node, fact, is_event)
        elif node.words:
            yield part.word_at(at).replace(CLOSING_COMMA, ",")


def _slot(node: Node, fact: Triple, is_event: bool) -> str:
    if category(node) == "S":
        return ""
    if fact.subject in node.constants("idx"):
        return EVENT if is_event and node.kind is NodeKind.FOOT else SUBJECT
    return OBJECT if fact.object in node.constants("idx") else ""
