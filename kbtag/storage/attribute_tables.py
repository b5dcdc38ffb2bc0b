"""Makes trees and entries of the two tables in which format 2 kept attribute-value data.

A row of trees becomes a frame with a slot for each attribute, and a row of phrases its filler.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, permutations

from corpora.attributes import slot_of
from grammars import flat_trees
from grammars.english import markers
from grammars.english.syntax import LIST_SEPARATORS
from grammars.english.words import CONJUNCTIONS, PREPOSITIONS
from grammars.model import attribute_entries as made
from grammars.model.attribute_entries import ACT_PREFIX, Made, Saying
from grammars.model.attribute_grammar import (
    FIRST,
    AttributeGrammar,
    Tokens,
    Tree,
    is_slot,
    neighbours,
)
from grammars.model.knowledge import Knowledge
from grammars.model.statistics import EntryStatistics, Table, pair_keys, size_key
from kbtag.storage.attribute_modifiers import implied_trees
from realiser.ranking.weights import DEFAULT_WEIGHTS
from tag.grammar import Grammar
from tag.trees import Node

_TREES, _PHRASES = "attribute-trees.tsv", "attribute-phrases.tsv"
_MOST_FACTS = 10
# Format 2's weights suit a tree's share of all sentences; here it is of those for the same facts.
_SENTENCE_COST = 2.0


def with_tables_as_trees(grammar: Grammar, knowledge: Knowledge) -> tuple[Grammar, Knowledge]:
    if not (tables := knowledge.attributes):
        return grammar, knowledge
    own, entries = made.named_grammar(_entries(tables))
    statistics = replace(knowledge.statistics, entries=entries, **_plans(tables))
    weights = {**DEFAULT_WEIGHTS, **knowledge.weights}
    weights["sentences"] -= _SENTENCE_COST
    return (
        Grammar((*grammar.schemas, *own.schemas), (*grammar.entries, *own.entries)),
        replace(knowledge, statistics=statistics, weights=weights),
    )


def _entries(tables: AttributeGrammar) -> Iterator[tuple[Made, EntryStatistics]]:
    for tree, times in (tables.trees | dict.fromkeys(implied_trees(tables.trees), 1)).items():
        yield _frame(tree), EntryStatistics(times, (_TREES,), sentence=" ".join(tree.tokens))
    for (slot, value, tokens, before, after), times in tables.phrases.items():
        top = ("slot", slot_of(slot)), ("before", before), ("after", after)
        denial = (("denial", "+"),) * (value == markers.DENIAL)
        entry = made.filler_entry(tokens, Saying(_relation(slot), value), (*top, *denial))
        yield entry, EntryStatistics(times, (_PHRASES,), sentence=" ".join(tokens))


def _frame(tree: Tree) -> Made:
    slots, equations = dict[str, Node](), []
    for at, token in enumerate(tree.tokens):
        if is_slot(token):
            name, (before, after) = f"s{len(slots) + 1}", neighbours(tree.tokens, at)
            slots[token] = flat_trees.slot(name, cat="X", idx=made.OWNERS[0])
            top = {"slot": slot_of(token), "before": before, "after": after}
            top |= {"denial": "-"} if _goes_on(tree.tokens[at + 1 :]) else {}
            equations += [(f"{name}.top.{feature}", each) for feature, each in top.items()]
    schema, entry = made.frame_entry(made.with_breaks(tree.tokens), tree.act, (), slots=slots)
    return schema, replace(entry, equations=(*entry.equations, *equations))


def _goes_on(following: Tokens) -> bool:
    """Whether a list goes on, so that a denial would cover it: "not for Linux and for Mac"."""
    rest = tuple(dropwhile(lambda each: each in LIST_SEPARATORS or each in CONJUNCTIONS, following))
    words = tuple(dropwhile(lambda each: each in PREPOSITIONS, rest))
    return rest != following and any(map(is_slot, words[:1]))


def _relation(slot: str) -> str:
    return slot.strip("{?}")


def _plans(tables: AttributeGrammar) -> dict[str, Table]:
    """The tables have sentences and no texts, so what stood apart is estimated."""
    uses, places, together = Counter[str](), Counter[str](), Counter[tuple[str, str]]()
    sizes: dict[str, Counter[str]] = defaultdict(Counter)
    for (act, place, tokens), times in tables.trees.items():
        own = [*[ACT_PREFIX + act] * bool(act), *map(_relation, filter(is_slot, tokens))]
        for at, relation in enumerate(own):
            uses[relation] += times
            places[relation] += times * (at + _MOST_FACTS * (place != FIRST))
        together.update(dict.fromkeys(permutations(own, 2), times))
        for left in range(len(own), _MOST_FACTS + 1):
            sizes[size_key(left, place == FIRST)][str(len(own))] += times
    texts = sum(times for tree, times in tables.trees.items() if tree.place == FIRST) or 1
    pairs = {}
    for a, b in permutations(uses, 2):
        both = max(together[a, b] + 1, uses[a] * uses[b] // texts)
        order = "before" if (places[a] / uses[a], a) < (places[b] / uses[b], b) else "after"
        row = {"same": together[a, b], "apart": both - together[a, b], order: both}
        pairs[pair_keys(("", a, a), ("", b, b))[-1]] = row
    settings = {relation: {"attribute": times} for relation, times in uses.items()}
    return {"pairs": pairs, "sizes": dict(sizes), "settings": settings}
