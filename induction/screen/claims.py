"""Reads what each finished tree's words claim, for the realiser to check against an input."""

from grammars.english.tree_rules.claims import Claims, claims_of
from grammars.worded_tree import WordedTree
from tag.features import Variable
from tag.grammar import Grammar


def claims_in(grammar: Grammar) -> dict[str, Claims]:
    """Each tree's claims, by its spelling, so that an edit to its words leaves none stale."""
    schemas, found = {each.family: each for each in grammar.schemas}, {}
    for entry in grammar.entries:
        ends = [
            [v.name for v in each.arguments if isinstance(v, Variable)] for each in entry.semantics
        ]
        if all(len(each) == 2 for each in ends):  # it names nothing itself
            pairs = zip(entry.semantics, ends, strict=True)
            relations = [(a, str(each.predicate), b) for each, (a, b) in pairs]
            tree = WordedTree(schemas[entry.family], entry, relations)
            if (key := tree.spelt) not in found:
                found[key] = claims_of(tree)
    return found
