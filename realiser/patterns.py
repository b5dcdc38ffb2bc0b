"""A lexicon seen as patterns: trees with their relations, whatever word anchors them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from corpora.graph import INSTANCE_OF, VALUE, Graph
from corpora.scenario import Kind, Triple
from tag.features import ANY, Features, Value, Variable
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind

# A role repeated n times fits a list of k slots in n!/(n-k)! ways; a few of them are enough.
_MOST_BINDINGS = 120
_DECISIVE = ("cat", "idx", "num", "voice", "mode", "subject", "aside")

Binding = Mapping[str, str]


class Naming(NamedTuple):
    variable: str
    label: str


@dataclass(eq=False)
class Pattern:
    """`entries` differ only in their anchor, and are keyed by the type that it names.

    `head` is the variable that the anchor names, if any. `fixed` are other named variables.
    """

    schema: Schema
    relations: tuple[Triple, ...]
    head: str | None
    fixed: tuple[Naming, ...]
    entries: dict[str, list[Entry]] = field(default_factory=dict)

    @cached_property
    def leaves(self) -> list[Node]:
        return [node for node in self.schema.root.walk() if not node.children]

    @cached_property
    def anchor_tag(self) -> str:
        return next(category(leaf) for leaf in self.leaves if leaf.kind is NodeKind.ANCHOR)

    @cached_property
    def topic(self) -> str:
        """The variable that the anchor names or else the root stands for, if any."""
        return self.head or self.variable_at(self.schema.root) or ""

    @cached_property
    def slots(self) -> dict[str, str]:
        """The category of each variable's slot or foot."""
        return {name: category(leaf) for leaf in self.leaves if (name := self.variable_at(leaf))}

    @cached_property
    def before(self) -> dict[str, str]:
        """The word before each variable's slot."""
        pairs = zip(self.words(), self.leaves[1:], strict=False)
        return {name: w.rpartition(" ")[2] for w, leaf in pairs if (name := self.variable_at(leaf))}

    @cached_property
    def numbers(self) -> dict[str, str]:
        """The number that the tree asks of each variable."""
        nodes = (self.schema.root, *self.leaves) if self.schema.auxiliary else self.leaves
        asked = ((self.variable_at(node), dict(node.top).get("num")) for node in nodes)
        return {name: number for name, number in asked if name and isinstance(number, str)}

    @cached_property
    def job(self) -> tuple[object, ...]:
        """Trees of one meaning and one job can take each other's place."""
        features = [
            (node.kind, node.top) for node in self.schema.root.walk() if self.variable_at(node)
        ]
        return self.schema.auxiliary, *(
            (kind, *(pair for pair in top if pair[0] in _DECISIVE)) for kind, top in features
        )

    @property
    def example(self) -> Entry:
        return next(iter(self.entries.values()))[0]

    def variable_at(self, node: Node) -> str | None:
        """The entry's name for a node's index."""
        pairs = zip(self.schema.parameters, self.example.parameters, strict=True)
        given = dict(pairs).get(dict(node.top).get("idx"))  # type: ignore[arg-type]
        return given.name if isinstance(given, Variable) else None

    def words(self) -> list[str]:
        """The leaves' words, with "" for a slot or a foot."""
        equations = dict(self.example.equations)
        return [
            self.example.lemmas[0]
            if leaf.kind is NodeKind.ANCHOR
            else str(equations.get(f"{leaf.name}.lex", leaf.words[0] if leaf.words else ""))
            for leaf in self.leaves
        ]


def category(node: Node) -> str:
    value = dict(node.top + node.bottom).get("cat", "")
    return min(value) if isinstance(value, frozenset) else str(value)


class PatternIndex:
    """`others` are the entries that use more of the syntax; they are selected as they stand."""

    def __init__(self, grammar: Grammar) -> None:
        families: dict[str, list[Schema]] = defaultdict(list)
        for schema in grammar.schemas:
            families[schema.family].append(schema)
        patterns: dict[object, Pattern] = {}
        self.others: list[Entry] = []
        for entry in grammar.entries:
            family = families[entry.family]
            if not _is_plain(entry, family):
                self.others.append(entry)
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
                    family[0], relations, head.variable if head else None, fixed
                )
            patterns[key].entries.setdefault(head.label if head else "", []).append(entry)
        self.patterns = list(patterns.values())
        self.naming: dict[str, list[tuple[Pattern, Entry]]] = defaultdict(list)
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
                if all(each.relation in by_relation for each in relations):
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
    spoken = {pattern.head, *(naming.variable for naming in pattern.fixed)}
    spoken.update(pattern.slots)
    return all(graph.kind(binding[each]) is Kind.PROPERTY for each in binding if each not in spoken)


def ground(entry: Entry, binding: Binding, graph: Graph, word: str | None = None) -> Entry:
    """The entry for one place in one input, with `word` as its anchor."""

    def value(each: Value) -> Value:
        return binding.get(each.name, each) if isinstance(each, Variable) else each

    def pairs(structure: Features) -> Features:
        return tuple((attribute, value(each)) for attribute, each in structure)

    def literal(each: Literal) -> Literal:
        if naming := _naming(each):
            return graph.naming(binding[naming.variable]) or each
        return Literal(each.predicate, tuple(map(value, each.arguments)))

    return replace(
        entry,
        lemmas=(word,) if word else entry.lemmas,
        parameters=tuple(map(value, entry.parameters)),
        equations=pairs(entry.equations),
        semantics=tuple(map(literal, entry.semantics)),
    )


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
