"""Gathers what the chart is given for some inputs, as a grammar and a suite that stand alone."""

from collections.abc import Iterable
from dataclasses import replace

from corpora.scenario import Scenario, Triple
from realiser.search import Hypothesis
from realiser.selection import Selection
from tag.elementary import ElementaryTree
from tag.grammar import Grammar
from tag.semantics import SemanticInput

Case = tuple[Selection, Hypothesis | None]


def with_own_variables(scenario: Scenario, number: int) -> Scenario:
    """Adapted entries name their input's variables, so two inputs must not share any."""
    names = {variable: f"{variable}.{number}" for variable in scenario.instances}
    return replace(
        scenario,
        triples=tuple(Triple(names[s], relation, names[o]) for s, relation, o in scenario.triples),
        instances={names[variable]: each for variable, each in scenario.instances.items()},
    )


def gather(cases: Iterable[Case], grammar: Grammar) -> tuple[Grammar, list[SemanticInput]]:
    """The selected entries with their families, and a case that expects the best sentence."""
    suite: dict[str, SemanticInput] = {}
    trees: list[ElementaryTree] = []
    for selection, best in cases:
        trees += selection.trees
        name = given = selection.semantic_input.name
        copies = 1
        while name in suite:
            copies += 1
            name = f"{given}.{copies}"
        expected = (best.text,) if best else ()
        suite[name] = replace(selection.semantic_input, name=name, sentences=expected)
    entries = dict.fromkeys(tree.entry for tree in trees)
    families = {entry.family for entry in entries}
    schemas = dict.fromkeys(schema for schema in grammar.schemas if schema.family in families)
    schemas.update(dict.fromkeys(tree.schema for tree in trees))
    return Grammar(tuple(schemas), tuple(entries)), list(suite.values())
