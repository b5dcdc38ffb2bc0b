"""Lexicon entries as the realiser holds them: each with its pattern, origin and features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

from corpora.scenario import Triple
from grammars.english.modifiers import Modifier
from grammars.flat_trees import flat_tree
from grammars.model.statistics import EntryStatistics
from grammars.worded_tree import WordedTree, category
from tag.elementary import ElementaryTree
from tag.features import Features, Value, Variable
from tag.grammar import Entry, Schema
from tag.trees import Node, NodeKind

_DECISIVE = ("cat", "idx", "num", "voice", "mode", "subject", "aside")
_APART_FROM_ANCHORING = frozenset(("parameters", "semantics", "features", "modifier", "origin"))


Binding = Mapping[str, str]


class Naming(NamedTuple):
    """A variable of a tree, with the type that the tree's own words give it."""

    variable: str
    label: str


@dataclass(eq=False)
class Pattern(WordedTree):
    """A tree with its relations, whatever word anchors it: *A lifts B* and *A pumps B* are one.

    `entries` are keyed by the type that their anchor names. `head` is the variable of that type,
    if any. `fixed` are other variables that the tree's own words name.
    """

    relations: tuple[Triple, ...]
    head: str | None
    fixed: tuple[Naming, ...]
    entries: dict[str, list["Proposal"]] = field(default_factory=dict)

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
    def positions(self) -> dict[str, int]:
        """The place of each variable among an entry's parameters."""
        given = enumerate(self.entry.parameters)
        return {each.name: at for at, each in given if isinstance(each, Variable)}

    @cached_property
    def unspoken(self) -> set[str]:
        """The variables of its relations that neither a word nor a slot stands for."""
        spoken = {self.head, *(naming.variable for naming in self.fixed), *self.slots}
        return {end for each in self.relations for end in each[::2] if end not in spoken}

    @cached_property
    def slots_by_position(self) -> frozenset[tuple[int, str]]:
        return frozenset((self.positions[name], slot) for name, slot in self.slots.items())

    @cached_property
    def numbers(self) -> dict[str, str]:
        """The number that the tree asks of each variable."""
        nodes = (self.schema.root, *self.leaves) if self.schema.auxiliary else self.leaves
        asked = ((self.variable_at(node), dict(node.top).get("num")) for node in nodes)
        return {name: number for name, number in asked if name and isinstance(number, str)}

    @cached_property
    def job(self) -> str:
        """Trees of one meaning and one job can take each other's place."""
        nodes = [
            (
                node.kind.value,
                [(name, _spelt(value)) for name, value in node.top if name in _DECISIVE],
            )
            for node in self.schema.root.walk()
            if self.variable_at(node)
        ]
        return f"{self.schema.auxiliary}{nodes}"

    @cached_property
    def example(self) -> "Proposal":
        return next(iter(self.entries.values()))[0]


def _spelt(value: object) -> object:
    if isinstance(value, Variable):
        return value.name, _spelt(value.allowed)
    return sorted(value) if isinstance(value, frozenset) else value


class Origin(Enum):
    """Where an entry came from, as `explain` shows it."""

    HAND_WRITTEN = "hand-written"
    PHRASE = "phrase"  # a row of the user's phrases
    LEARNT = "learnt"
    ADAPTED = "adapted"
    BORROWED = "borrowed"  # from relations whose names have the same shape
    FRAMES = "frames"  # a row that a frames model learnt from a text
    PHRASEBOOK = "phrasebook"
    BACKOFF = "back-off"
    LOGIC = "logic"  # the built-in wording of an ontology's construct

    __hash__ = object.__hash__  # an Enum's own is slow


class NounPhrase(NamedTuple):
    """A mention of a variable. `word` is inflected for `number`; `determiner` may be empty."""

    variable: str
    word: str
    number: str
    determiner: str


@dataclass(slots=True, unsafe_hash=True)
class Proposal(Entry):
    """An entry that is offered to the chart. Only what it says counts when two are compared.

    `seen` is what training counted of the entry that it comes from. `schema` is a tree that was
    made for this input alone, and `noun_phrase` the mention that the entry makes. The selector
    keeps in `anchorings` the trees that it has made of the entry's words and equations.
    """

    origin: Origin = field(default=Origin.ADAPTED, compare=False)
    pattern: Pattern | None = field(default=None, compare=False, repr=False)
    seen: EntryStatistics | None = field(default=None, compare=False, repr=False)
    features: Mapping[str, float] = field(default_factory=dict, compare=False)
    modifier: Modifier = field(default=Modifier(), compare=False)
    noun_phrase: NounPhrase | None = field(default=None, compare=False)
    schema: Schema | None = field(default=None, compare=False, repr=False)
    anchorings: dict[object, Any] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @classmethod
    def of(cls, entry: Entry, **more: Any) -> "Proposal":
        return cls(*(getattr(entry, name) for name in Entry.__slots__), **more)

    def scored(self, features: Mapping[str, float], modifier: Modifier) -> "Proposal":
        """`replace`, for the two fields that change with each sentence, and far quicker."""
        other = Proposal(
            self.lemmas, self.family, self.parameters, self.interface, self.equations, self.filters,
            self.semantics, self.origin, self.pattern, self.seen, features, modifier,
            self.noun_phrase, self.schema,
        )  # fmt: skip
        other.anchorings = self.anchorings
        return other

    def changed(self, **fields: Any) -> "Proposal":
        """`replace`, but quicker."""
        other = self.scored(self.features, self.modifier)
        if not _APART_FROM_ANCHORING.issuperset(fields):
            other.anchorings = {}
        for name, value in fields.items():
            setattr(other, name, value)
        return other

    @property
    def topic(self) -> str:
        """The variable of the input that its tree is about, if any."""
        at = self.pattern.positions.get(self.pattern.topic) if self.pattern else None
        return "" if at is None else str(self.parameters[at])

    @property
    def times(self) -> int:
        """How often training saw it: 0 if it was added by hand."""
        return max(round(self.seen.times), 1) if self.seen else 0


def flat_entry(
    family: str,
    top: Features,
    leaves: Sequence[Node],
    variables: tuple[Value, ...] = (),
    *,
    is_closed: bool = False,
    equations: Features = (),
    **more: Any,
) -> Proposal:
    """The entry of `flat_tree`, with its `schema`. `more` are further fields of the entry."""
    schema, own = flat_tree(
        family, top, leaves, variables, is_closed=is_closed, equations=equations
    )
    more = {"parameters": variables, **more}
    return Proposal(own.lemmas, family, equations=own.equations, schema=schema, **more)


def proposal_of(tree: ElementaryTree) -> Proposal:
    assert isinstance(tree.entry, Proposal)
    return tree.entry
