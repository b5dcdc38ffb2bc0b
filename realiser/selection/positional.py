"""Selection for entries that were made for the input, with its variables numbered.

"Tarn is in Wessia" and "Hale is in Lunia" then have the same skeleton, so anchoring and the chart's
unifications are done once for both. The sentences are the same as by `Selector.select`, but the
trees show numbers for indices, so `explain` does not use this.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from realiser.entries import Proposal
from tag.anchoring import AnchoringError, Skeleton, anchor, given_words
from tag.compiled_entry import CompiledEntry, Constraints
from tag.compiled_schema import CompiledSchema
from tag.elementary import ElementaryTree
from tag.features import ANY, Features, SchemaDisjunction, Value, Variable
from tag.grammar import Entry, Schema
from tag.semantics import Literal
from tag.unification import Cell

_INDEX = "idx"
_MOST_KEPT = 20_000


class _Family(NamedTuple):
    """`indices` tells for each parameter whether it is an index, and nothing else."""

    compiled: CompiledSchema
    indices: tuple[bool, ...]


# A schema, its skeleton and the words at its leaves.
_Anchored: TypeAlias = tuple[Schema, Skeleton, dict[int, tuple[str, ...]]]
_Key: TypeAlias = tuple[str, tuple[Value, ...], Features]


class PositionalSelector:
    """Anchors entries that were made for an input, and keeps each anchoring for later ones."""

    def __init__(self, schemas_of: Callable[[str], Sequence[Schema]]) -> None:
        self._schemas_of = schemas_of
        self._families: dict[str, _Family | None] = {}
        self._skeletons: dict[tuple[str, Constraints, tuple[Cell, ...]], Skeleton] = {}
        self._anchored: dict[_Key, _Anchored | None] = {}

    def trees(
        self, literals: Sequence[Literal], entries: Sequence[Proposal]
    ) -> list[ElementaryTree] | None:
        """None if any entry uses more of the syntax than the realiser's own do."""
        if len(self._anchored) > _MOST_KEPT:
            self._families, self._skeletons, self._anchored = {}, {}, {}
        bits: dict[object, int] = {
            (each.predicate, each.arguments): 1 << at for at, each in enumerate(literals)
        }
        if len(bits) < len(literals):
            return None
        numbers: dict[Value, str] = {}
        numbered: dict[object, tuple[Value, ...]] = {}
        families, trees, semantics, coverage = self._families, [], None, 0
        for entry in entries:
            family = families.get(entry.family) or self._family_of(entry)
            if entry.semantics is not semantics:
                coverage = _coverage(semantics := entry.semantics, bits)
            if family is None or not coverage:
                return None
            if (own := numbered.get(given := (entry.parameters, family.indices))) is None:
                if len(entry.parameters) != len(family.indices):
                    return None
                own = numbered[given] = tuple(
                    [
                        numbers.setdefault(each, f"#{len(numbers)}")
                        if is_index and isinstance(each, str)
                        else each
                        for each, is_index in zip(*given, strict=True)
                    ]
                )
            if (
                anchored := entry.anchorings.get(own) or self._numbered(entry, family, own)
            ) is None:
                return None
            schema, skeleton, words = anchored
            trees.append(
                ElementaryTree(entry, schema, entry.parameters, coverage, coverage, skeleton, words)
            )
        return trees

    def _family_of(self, entry: Proposal) -> _Family | None:
        if entry.family not in self._families:
            extra = [entry.schema] if entry.schema else []
            self._families[entry.family] = _family([*self._schemas_of(entry.family), *extra])
        return self._families[entry.family]

    def _numbered(
        self, entry: Proposal, family: _Family, parameters: tuple[Value, ...]
    ) -> _Anchored | None:
        key = entry.family, parameters, entry.equations
        anchored = self._anchored.get(key) or self._anchored.setdefault(
            key, self._anchor(family, key, entry.lemmas)
        )
        if anchored is None or entry.filters:
            return None
        schema, skeleton, words = anchored
        if (head := family.compiled.anchor) is not None and words[head] != entry.lemmas:
            anchored = schema, skeleton, {**words, head: entry.lemmas}
        entry.anchorings[parameters] = anchored
        return anchored

    def _anchor(self, family: _Family, key: _Key, lemmas: tuple[str, ...]) -> _Anchored | None:
        name, parameters, equations = key
        entry = CompiledEntry(Entry(lemmas, name, parameters, equations=equations))
        is_indexing = any(each.attribute == _INDEX for each in entry.constraints.equations)
        if not entry.consistent or is_indexing:
            return None
        shared = name, entry.constraints, entry.store
        if shared not in self._skeletons:
            try:
                self._skeletons[shared] = anchor(
                    family.compiled, entry.constraints, (), entry.store
                )
            except AnchoringError:
                return None
        skeleton = self._skeletons[shared]
        words = given_words(skeleton, entry, [])
        return (family.compiled.schema, skeleton, words) if all(words.values()) else None


def _coverage(semantics: Sequence[Literal], bits: Mapping[object, int]) -> int:
    """0 unless each literal is plainly one of the input's."""
    coverage = 0
    for each in semantics:
        bit = bits.get((each.predicate, each.arguments), 0)
        is_plain = not each.charges and (each.handle is ANY or each.handle == ANY)
        if not (bit and is_plain) or coverage & bit:
            return 0
        coverage |= bit
    return coverage


def _family(schemas: Sequence[Schema]) -> _Family | None:
    if len(schemas) != 1 or schemas[0].semantics or schemas[0].interface:
        return None
    pairs = [pair for node in schemas[0].root.walk() for pair in (*node.top, *node.bottom)]
    indices = {value for name, value in pairs if name == _INDEX}
    others = {value for name, value in pairs if name != _INDEX}
    is_plain = all(isinstance(each, Variable) and not each.allowed for each in indices)
    if not is_plain or indices & others or any(isinstance(e, SchemaDisjunction) for e in others):
        return None
    return _Family(
        CompiledSchema(schemas[0]), tuple(e not in others for e in schemas[0].parameters)
    )
