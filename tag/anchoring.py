"""Anchoring: an entry's parameters, interface and equations applied to a schema."""

from collections.abc import Sequence
from dataclasses import dataclass

from tag.compiled_entry import CompiledEntry, Constraints, Equation
from tag.compiled_schema import TOP, CompiledSchema, Mark
from tag.errors import KbtagError
from tag.unification import (
    Cell,
    Store,
    Structure,
    Term,
    append_store,
    constants,
    merge,
    restrict,
    shifted,
    unify,
)

_WORD_ATTRIBUTES = ("lex", "phon", "cat")


class AnchoringError(KbtagError):
    """An entry does not fit a schema."""


@dataclass(slots=True, eq=False)
class Skeleton:
    """An anchored tree without the entry's words, shared by the entries that differ in no more.

    Nodes and `structures` are numbered as in `compiled`. The entry's cells start at `offset`.
    """

    compiled: CompiledSchema
    store: Store
    offset: int
    structures: list[Structure]
    interface: Structure
    layout: tuple[tuple[Mark, int], ...]
    substitutions: tuple[int, ...]
    sites: tuple[int, ...]
    words: dict[int, tuple[str, ...]]
    warnings: list[str]

    def word_terms(self, leaf: int) -> list[Term]:
        """The values that a leaf with no word prints, in order of preference."""
        pairs = self.structures[2 * leaf] + self.structures[2 * leaf + 1]
        return [term for wanted in _WORD_ATTRIBUTES for name, term in pairs if name == wanted]


def anchor(
    compiled: CompiledSchema, constraints: Constraints, labels: Structure, cells: Sequence[Cell]
) -> Skeleton:
    """Apply an entry, whose variables stand as in `cells`, to a schema."""
    if compiled.defect is not None:
        raise AnchoringError(compiled.defect)
    store = compiled.store.copy()
    offset = append_store(store, cells)
    if len(constraints.parameters) != len(compiled.parameters):
        raise AnchoringError(
            f"the entry has {len(constraints.parameters)} parameters"
            f" and the schema {len(compiled.parameters)}"
        )
    for position, given in enumerate(constraints.parameters):
        term = given + offset if isinstance(given, int) else given
        if not unify(store, compiled.parameters[position], term):
            raise AnchoringError(f"parameter {position + 1} clashes")
    interface = compiled.interface
    for attribute, term in labels + shifted(constraints.interface, offset):
        merged = merge(store, interface, ((attribute, term),))
        if merged is None:
            raise AnchoringError(f"the interface clashes on {attribute}")
        interface = merged
    skeleton = Skeleton(
        compiled,
        store,
        offset,
        compiled.structures.copy(),
        interface,
        compiled.layout,
        compiled.substitutions,
        compiled.sites,
        compiled.words,
        [],
    )
    for equation in constraints.equations:
        _apply_equation(skeleton, equation)
    for (node, _, attribute), (union, parts) in compiled.unions.items():
        members = [constants(store, part) for part in parts]
        place = f"{attribute} of {compiled.nodes[node].name}"
        if not all(members):
            raise AnchoringError(f"a part of the disjunction in {place} has no value")
        if not restrict(store, union, frozenset().union(*members)):
            raise AnchoringError(f"the disjunction in {place} clashes")
    for node in compiled.substitutions:
        _settle_substitution_node(skeleton, node)
    return skeleton


def _apply_equation(skeleton: Skeleton, equation: Equation) -> None:
    compiled = skeleton.compiled
    node = compiled.positions.get(equation.node)
    if node is None:
        skeleton.warnings.append(f"the equation {equation.path} is ignored: no such node")
        return
    value = equation.value
    term = value + skeleton.offset if isinstance(value, int) else value
    union = compiled.unions.get((node, equation.side, equation.attribute))
    if union is not None:
        if all(unify(skeleton.store, part, term) for part in union[1]):
            return
    else:
        place = 2 * node + (TOP if compiled.closed[node] else equation.side)
        merged = merge(skeleton.store, skeleton.structures[place], ((equation.attribute, term),))
        if merged is not None:
            skeleton.structures[place] = merged
            return
    raise AnchoringError(f"the equation {equation.path} clashes")


def _settle_substitution_node(skeleton: Skeleton, node: int) -> None:
    """Close the node or, if it has a `lemanchor`, make it a site over that word."""
    top, bottom = skeleton.structures[2 * node : 2 * node + 2]
    for attribute, term in top:
        if attribute == "lemanchor" and (words := constants(skeleton.store, term)):
            at = skeleton.layout.index((Mark.SUBSTITUTION, node))
            site = (Mark.SITE_EDGE, node), (Mark.WORD, node), (Mark.SITE_EDGE, node)
            skeleton.layout = skeleton.layout[:at] + site + skeleton.layout[at + 1 :]
            skeleton.substitutions = tuple(at for at in skeleton.substitutions if at != node)
            skeleton.sites = tuple(sorted((*skeleton.sites, node)))
            skeleton.words = {**skeleton.words, node: words}
            return
    if bottom:
        merged = merge(skeleton.store, top, bottom)
        if merged is None:
            raise AnchoringError(f"top and bottom clash at {skeleton.compiled.nodes[node].name}")
        skeleton.structures[2 * node : 2 * node + 2] = merged, ()


def given_words(
    skeleton: Skeleton, entry: CompiledEntry, warnings: list[str]
) -> dict[int, tuple[str, ...]]:
    """The choice of words at each leaf: empty where neither entry nor schema gives one."""
    compiled = skeleton.compiled
    words = skeleton.words.copy()
    for name, term in entry.coanchors:
        node = compiled.positions.get(name)
        choice = (
            (term,) if isinstance(term, str) else constants(skeleton.store, term + skeleton.offset)
        )
        if node is None or node not in words or node == compiled.anchor:
            warnings.append(f"the equation {name}.lex is ignored: no such co-anchor")
        elif not choice:
            warnings.append(f"the equation {name}.lex is ignored: it has no value")
        else:
            words[node] = choice
    if compiled.anchor is not None:
        words[compiled.anchor] = entry.entry.lemmas
    return words
