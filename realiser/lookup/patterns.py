"""Reads a model's lexicon once into patterns, and finds those that fit an input's triples."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from corpora.graph import INSTANCE_OF, VALUE, Graph
from corpora.scenario import Kind, Triple
from grammars.model.statistics import EntryStatistics
from realiser.entries import Binding, Naming, Origin, Pattern, Proposal
from tag.features import ANY, Value, Variable
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal

# A role repeated n times fits a list of k slots in n!/(n-k)! ways; a few of them are enough.
_MOST_BINDINGS = 120


class PatternIndex:
    """A lexicon by meaning. `others` are the entries that use more syntax than patterns do."""

    def __init__(self, grammar: Grammar, statistics: Mapping[str, EntryStatistics]) -> None:
        families: dict[str, list[Schema]] = defaultdict(list)
        for schema in grammar.schemas:
            families[schema.family].append(schema)
        patterns: dict[object, Pattern] = {}
        self.others: list[Proposal] = []
        for entry in grammar.entries:
            family = families[entry.family]
            if not _is_plain(entry, family):
                self.others.append(
                    Proposal.of(entry, origin=Origin.HAND_WRITTEN, features={"hand-written": 1.0})
                )
                continue
            namings = [naming for naming in map(_naming, entry.semantics) if naming]
            head = _naming(entry.semantics[0])
            relations = tuple(
                Triple(_name(each.arguments[0]), str(each.predicate), _name(each.arguments[1]))
                for each in entry.semantics
                if not _naming(each)
            )
            fixed = tuple(namings[bool(head) :])
            anchor = head.variable if head else entry.lemmas
            key = (entry.family, entry.parameters, entry.equations, relations, anchor, fixed)
            if key not in patterns:
                patterns[key] = Pattern(
                    family[0], entry, relations, head.variable if head else None, fixed
                )
            seen = statistics.get(entry.name or "")
            origin = Origin.LEARNT if seen else Origin.HAND_WRITTEN
            patterns[key].entries.setdefault(head.label if head else "", []).append(
                Proposal.of(entry, origin=origin, pattern=patterns[key], seen=seen)
            )
        self.patterns = list(patterns.values())
        edited = (e for each in self.patterns for e in each.entries.get("", ()) if not e.seen)
        self.hand_written = {
            str(literal.predicate) for each in (*self.others, *edited) for literal in each.semantics
        }
        self.naming: dict[str, list[tuple[Pattern, Proposal]]] = defaultdict(list)
        self._meanings: dict[str, dict[tuple[Triple, ...], list[Pattern]]] = defaultdict(dict)
        for pattern in self.patterns:
            if pattern.relations:
                by_relations = self._meanings[pattern.relations[0].relation]
                by_relations.setdefault(pattern.relations, []).append(pattern)
            for label, entries in pattern.entries.items():
                self.naming[label] += [(pattern, entry) for entry in entries]

    def matches(self, triples: Sequence[Triple]) -> Iterator[tuple[list[Pattern], Binding]]:
        """Each way in which patterns with one meaning fit the triples."""
        by_relation: dict[str, list[Triple]] = defaultdict(list)
        for triple in triples:
            by_relation[triple.relation].append(triple)
        for relation in list(by_relation):
            for relations, patterns in self._meanings.get(relation, {}).items():
                if len(relations) == 1:  # as most are
                    ((a, _, b),) = relations
                    for subject, _, object_ in by_relation[relation][:_MOST_BINDINGS]:
                        if (a == b) == (subject == object_):
                            yield patterns, {a: subject, b: object_}
                elif all(each.relation in by_relation for each in relations):
                    for binding in islice(_bindings(relations, by_relation, {}), _MOST_BINDINGS):
                        yield patterns, binding


def _bindings(
    relations: Sequence[Triple], triples: Mapping[str, list[Triple]], binding: dict[str, str]
) -> Iterator[Binding]:
    if not relations:
        yield binding
        return
    subject, relation, object_ = relations[0]
    for triple in triples[relation]:
        extended = {subject: triple.subject, object_: triple.object, **binding}
        fits = (extended[subject], extended[object_]) == (triple.subject, triple.object)
        if fits and len(set(extended.values())) == len(extended):
            yield from _bindings(relations[1:], triples, extended)


def suits(pattern: Pattern, binding: Binding, graph: Graph) -> bool:
    """Whether the pattern's named and unspoken variables are of the sort that it was made for."""
    for variable, label in pattern.fixed:
        instance = graph.instances[binding[variable]]
        if label not in (instance.type, instance.name):
            return False
    return all(graph.kind(binding[each]) is Kind.PROPERTY for each in pattern.unspoken)


def ground(
    entry: Proposal, binding: Binding, graph: Graph, word: str | None = None, **changes: Any
) -> Proposal:
    """The entry with the input's variables in the place of its own, and `word` as its anchor."""
    if word:
        changes["lemmas"] = (word,)
    if any(each.name in binding for _, each in entry.equations if isinstance(each, Variable)):
        paths, values = zip(*entry.equations, strict=True)
        changes["equations"] = tuple(zip(paths, _bound(values, binding), strict=True))
    semantics = []
    for each in entry.semantics:
        if naming := _naming(each):
            own = graph.naming(binding[naming.variable]) or each
            semantics.append((own.predicate, own.arguments))
        else:
            semantics.append((each.predicate, _bound(each.arguments, binding)))
    parameters, literals = _shared(_bound(entry.parameters, binding), *semantics)
    return entry.changed(parameters=parameters, semantics=literals, **changes)


@lru_cache(maxsize=256)
def _shared(
    parameters: tuple[Value, ...], *semantics: tuple[Value, tuple[Value, ...]]
) -> tuple[tuple[Value, ...], tuple[Literal, ...]]:
    """Rival entries get the same objects, so that a later stage reads them once for all."""
    return parameters, tuple([Literal(*each) for each in semantics])


def _bound(values: Sequence[Value], binding: Binding) -> tuple[Value, ...]:
    return tuple([binding.get(e.name, e) if isinstance(e, Variable) else e for e in values])


def _name(value: Value) -> str:
    return value.name if isinstance(value, Variable) else ""


def _naming(literal: Literal) -> Naming | None:
    label = literal.arguments[-1]
    if literal.predicate in (INSTANCE_OF, VALUE) and isinstance(label, str):
        return Naming(_name(literal.arguments[0]), label)
    return None


def _is_plain(entry: Entry, family: Sequence[Schema]) -> bool:
    """Whether the entry is like those that induction writes."""
    if len(family) != 1 or family[0].semantics or not entry.semantics or entry.filters:
        return False
    if len(entry.parameters) != len(family[0].parameters) or family[0].interface:
        return False
    if any(
        len(each.arguments) != 2 or each.handle != ANY or each.charges for each in entry.semantics
    ):
        return False
    named = {naming.variable for naming in map(_naming, entry.semantics) if naming}
    relations = [each for each in entry.semantics if not _naming(each)]
    related = [argument for each in relations for argument in each.arguments]
    variables = [*related, *(each.arguments[0] for each in entry.semantics)]
    return (
        all(isinstance(each.predicate, str) for each in relations)
        and all(
            isinstance(each, Variable) and each != ANY and not each.allowed for each in variables
        )
        and (named <= set(map(_name, related)) if relations else len(entry.semantics) == 1)
    )
