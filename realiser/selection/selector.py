"""Lexical selection: from an input to the elementary trees that could express it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from realiser.entries import Proposal
from realiser.selection.charges import settle_charges
from realiser.selection.feature_words import with_feature_words
from realiser.selection.matching import InputIndex, InputLiteral, LexiconIndex, Match
from realiser.selection.positional import PositionalSelector
from tag.anchoring import AnchoringError, Skeleton, anchor, given_words
from tag.compiled_entry import CompiledEntry, Constraints
from tag.compiled_schema import CompiledSchema
from tag.elementary import ElementaryTree
from tag.features import Value, Variable
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal, SemanticInput
from tag.unification import Cell, Structure, constants, to_value

# Entries and schemas made for single inputs must not pile up among the compiled ones.
_SPARE_CACHE_SIZE = 4096


@dataclass(frozen=True, slots=True)
class Rejection:
    """Why an entry that matches the input gave no tree with a schema (None: with any)."""

    entry: Entry
    schema: Schema | None
    reason: str

    def __str__(self) -> str:
        tree = f":{self.schema.name}" if self.schema and self.schema.name else ""
        return f"{_describe_entry(self.entry)}{tree}: {self.reason}"


@dataclass(frozen=True, slots=True)
class Selection:
    """The elementary trees for one input.

    `required` is what the `claims` of a complete derivation's trees add up to.
    """

    semantic_input: SemanticInput
    trees: tuple[ElementaryTree, ...]
    required: int
    rejections: tuple[Rejection, ...] = ()
    equation_warnings: tuple[str, ...] = ()

    @property
    def uncovered(self) -> tuple[Literal, ...]:
        """The literals that no tree covers."""
        covered = 0
        for tree in self.trees:
            covered |= tree.coverage
        literals = self.semantic_input.literals
        return tuple(literal for at, literal in enumerate(literals) if not covered >> at & 1)

    @property
    def warnings(self) -> tuple[str, ...]:
        """Uncovered literals, entries that gave no tree at all, and doubtful equations."""
        used = {id(tree.entry) for tree in self.trees}
        warnings = [f"no tree covers {_describe_literal(literal)}" for literal in self.uncovered]
        warnings += [str(each) for each in self.rejections if id(each.entry) not in used]
        return tuple(dict.fromkeys((*warnings, *self.equation_warnings)))


class Selector:
    """Selects from one grammar. Entries and schemas are compiled when an input first needs them."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._index = LexiconIndex(grammar.entries)
        self._families = _by_family(grammar.schemas)
        # Keyed by identity, which is safe since each value keeps its source alive.
        self._entries: dict[int, CompiledEntry] = {}
        self._schemas: dict[int, CompiledSchema] = {}
        self._positional = PositionalSelector(lambda family: self._families.get(family, ()))

    def __reduce__(self) -> tuple[type["Selector"], tuple[Grammar]]:
        return Selector, (self.grammar,)

    def matches(self, semantic_input: SemanticInput) -> list[Entry]:
        """The lexicon's entries whose semantics match the input, in the lexicon's order."""
        if not self.grammar.entries:
            return []
        facts = InputIndex(semantic_input)
        candidates = self._index.candidates(facts)
        return [entry for entry in candidates if facts.match_entry(self._compile_entry(entry))]

    def select(
        self,
        semantic_input: SemanticInput,
        entries: Sequence[Entry] | None = None,
        schemas: Sequence[Schema] = (),
    ) -> Selection:
        """Anchor what matches. `entries` replace the lexicon; `schemas` add to the grammar's."""
        if len(self._entries) > len(self.grammar.entries) + _SPARE_CACHE_SIZE:
            self._entries = {}
        if len(self._schemas) > len(self.grammar.schemas) + _SPARE_CACHE_SIZE:
            self._schemas = {}
        maker = _TreeMaker(semantic_input)
        extra = _by_family(schemas)
        families: dict[str, list[CompiledSchema]] = {}
        for entry in self._index.candidates(maker.facts) if entries is None else entries:
            compiled = self._compile_entry(entry)
            matches = maker.facts.match_entry(compiled)
            if matches:
                name = entry.family
                if name not in families:
                    members = (*self._families.get(name, ()), *extra.get(name, ()))
                    families[name] = [self._compile_schema(schema) for schema in members]
                maker.add(compiled, matches, families[name])
        return maker.selection()

    def select_made(
        self, semantic_input: SemanticInput, entries: Sequence[Proposal], is_quick: bool = False
    ) -> Selection:
        """`select` for entries made for the input. If it `is_quick`, variables may be numbered."""
        trees = self._positional.trees(semantic_input.literals, entries) if is_quick else None
        if trees is None:
            schemas = {each.family: each.schema for each in entries if each.schema}
            return self.select(semantic_input, entries, list(schemas.values()))
        return Selection(semantic_input, tuple(trees), (1 << len(semantic_input.literals)) - 1)

    def _compile_entry(self, entry: Entry) -> CompiledEntry:
        compiled = self._entries.get(id(entry))
        if compiled is None:
            compiled = self._entries[id(entry)] = CompiledEntry(entry)
        return compiled

    def _compile_schema(self, schema: Schema) -> CompiledSchema:
        compiled = self._schemas.get(id(schema))
        if compiled is None:
            compiled = self._schemas[id(schema)] = CompiledSchema(schema)
        return compiled


_AnchoringKey: TypeAlias = tuple[CompiledSchema, Constraints, Structure, Match]
# A skeleton with its facts and the entry's arguments, or the reason that there is none.
_Anchoring: TypeAlias = tuple[Skeleton, Match, tuple[Value, ...]] | str


class _TreeMaker:
    """Gathers the trees of one input."""

    def __init__(self, semantic_input: SemanticInput) -> None:
        self.facts = InputIndex(semantic_input)
        self._input = semantic_input
        self._index_constraints = list(dict.fromkeys(semantic_input.index_constraints))
        self._anchorings: dict[_AnchoringKey, list[_Anchoring]] = {}
        self._selected: list[tuple[ElementaryTree, Sequence[InputLiteral]]] = []
        self._rejections: list[Rejection] = []
        self._warnings: list[str] = []

    def add(
        self, entry: CompiledEntry, matches: Sequence[Match], family: Sequence[CompiledSchema]
    ) -> None:
        source = entry.entry
        if not family:
            self._rejections.append(Rejection(source, None, "no schema has this family"))
            return
        if not entry.consistent:
            reason = "it gives one variable or attribute contradictory values"
            self._rejections.append(Rejection(source, None, reason))
            return
        warnings = entry.warnings.copy()
        for compiled in family:
            known = compiled.interface_attributes
            labels = tuple([pair for pair in entry.labels if pair[0] in known]) if known else ()
            for match in matches:
                key = compiled, entry.constraints, labels, match
                anchorings = self._anchorings.get(key)
                if anchorings is None:
                    anchorings = self._anchorings[key] = self._anchor(*key)
                for anchoring in anchorings:
                    if isinstance(anchoring, str):
                        self._rejections.append(Rejection(source, compiled.schema, anchoring))
                        continue
                    skeleton, (facts, coverage, _), arguments = anchoring
                    claims = coverage
                    if self._index_constraints:
                        claims |= self._constraints_met(skeleton, entry)
                    warnings += skeleton.warnings
                    words = given_words(skeleton, entry, warnings)
                    tree = ElementaryTree(
                        source, compiled.schema, arguments, coverage, claims, skeleton, words
                    )
                    self._selected.append((tree, facts))
        if warnings:
            self._warnings += [f"{_describe_entry(source)}: {each}" for each in warnings]

    def _anchor(
        self, compiled: CompiledSchema, constraints: Constraints, labels: Structure, match: Match
    ) -> list[_Anchoring]:
        try:
            skeleton = anchor(compiled, constraints, labels, match.cells)
        except AnchoringError as error:
            return [error.message]
        instances = [(skeleton, match)]
        if compiled.semantics:
            merged = self.facts.match_schema(compiled.semantics, skeleton.store, match)
            if not merged:
                return ["the schema's semantics do not match the input"]
            distinct: dict[tuple[int, tuple[Cell, ...]], Match] = {
                (each.coverage, each.cells): each for each in merged
            }
            instances = [
                (replace(skeleton, store=list(each.cells)), each) for each in distinct.values()
            ]
        anchorings: list[_Anchoring] = []
        for skeleton, match in instances:
            lacking = [
                label
                for fact in match.facts
                for label in fact.constraints
                if label not in compiled.schema.trace
            ]
            if lacking:
                anchorings.append(f"the schema's trace lacks {min(lacking)}")
                continue
            arguments = tuple([to_value(skeleton.store, term) for term in compiled.parameters])
            anchorings.append((skeleton, match, arguments))
        return anchorings

    def _constraints_met(self, skeleton: Skeleton, entry: CompiledEntry) -> int:
        interface = {
            (attribute, constants(skeleton.store, term))
            for attribute, term in entry.labels + skeleton.interface
        }
        met = 0
        for number, (attribute, value) in enumerate(self._index_constraints):
            if not isinstance(value, Variable):
                wanted = (value,) if isinstance(value, str) else tuple(sorted(value))
                met |= ((attribute, wanted) in interface) << number
        return met << len(self._input.literals)

    def selection(self) -> Selection:
        next_bit = 1 << len(self._input.literals) + len(self._index_constraints)
        trees, placeholders = settle_charges(self._selected, next_bit)
        return Selection(
            self._input,
            tuple(with_feature_words(trees)),
            next_bit - 1 | placeholders,
            tuple(self._rejections),
            tuple(dict.fromkeys(self._warnings)),
        )


def _by_family(schemas: Sequence[Schema]) -> dict[str, list[Schema]]:
    families: dict[str, list[Schema]] = {}
    for schema in schemas:
        families.setdefault(schema.family, []).append(schema)
    return families


def _describe_entry(entry: Entry) -> str:
    return f"{'|'.join(entry.lemmas)} {entry.family}"


def _describe_literal(literal: Literal) -> str:
    arguments = " ".join(map(_describe_value, literal.arguments))
    return f"{_describe_value(literal.predicate)}({arguments})"


def _describe_value(value: Value) -> str:
    if isinstance(value, Variable):
        return f"?{value.name}"
    return value if isinstance(value, str) else "|".join(sorted(value))
