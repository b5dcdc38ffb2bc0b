"""Gathers what the chart is given for some inputs, as a grammar and a suite that stand alone."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from corpora.scenario import Scenario, Triple
from realiser.search.hypotheses import Hypothesis
from realiser.selection.selector import Selection
from tag.elementary import ElementaryTree
from tag.features import Value
from tag.grammar import Entry, Grammar
from tag.semantics import Literal, SemanticInput


class Case(NamedTuple):
    """One chart. `shared` are the variables that an earlier sentence's chart may have had too."""

    selection: Selection
    best: Hypothesis | None
    shared: frozenset[str] = frozenset()


def with_own_variables(scenario: Scenario, number: int) -> Scenario:
    """Adapted entries name their input's variables, so two inputs must not share any."""
    names = {variable: f"{variable}.{number}" for variable in scenario.instances}
    return replace(
        scenario,
        triples=tuple(Triple(names[s], relation, names[o]) for s, relation, o in scenario.triples),
        instances={names[variable]: each for variable, each in scenario.instances.items()},
        lists=tuple(tuple(names[each] for each in members) for members in scenario.lists),
    )


def gather(cases: Iterable[Case], grammar: Grammar) -> tuple[Grammar, list[SemanticInput]]:
    """The selected entries with their families, and a case that expects the best sentence."""
    suite: dict[str, SemanticInput] = {}
    trees: list[ElementaryTree] = []
    entries: dict[Entry, None] = {}
    for selection, best, shared in cases:
        trees += selection.trees
        name = given = selection.semantic_input.name
        copies = 1
        while name in suite:
            copies += 1
            name = f"{given}.{copies}"
        names: dict[Value, Value] = {variable: f"{variable}.{copies}" for variable in shared}
        for entry in (tree.entry for tree in selection.trees):
            parameters = tuple(names.get(each, each) for each in entry.parameters)
            entries[
                replace(entry, parameters=parameters, semantics=_renamed(entry.semantics, names))
            ] = None
        literals = _renamed(selection.semantic_input.literals, names)
        expected = (best.text,) if best else ()
        suite[name] = replace(
            selection.semantic_input, name=name, literals=literals, sentences=expected
        )
    families = {entry.family for entry in entries}
    schemas = dict.fromkeys(schema for schema in grammar.schemas if schema.family in families)
    schemas.update(dict.fromkeys(tree.schema for tree in trees))
    return Grammar(tuple(schemas), tuple(entries)), list(suite.values())


def _renamed(literals: Iterable[Literal], names: Mapping[Value, Value]) -> tuple[Literal, ...]:
    return tuple(
        replace(each, arguments=tuple(names.get(value, value) for value in each.arguments))
        for each in literals
    )
