"""Derives each sentence about a subject's axioms in the chart, from its constituents' trees."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count, groupby

from corpora.graph import Graph
from corpora.scenario import Scenario
from grammars import flat_trees
from grammars.english.articles import INDEFINITE
from grammars.english.axioms.links import PropertyPhrases
from grammars.english.axioms.parts import Constituent
from grammars.english.axioms.sentences import Sentences
from grammars.english.axioms.terms import sort_of
from grammars.english.senses import NameUse, as_declared
from grammars.english.sorts import Sort
from grammars.owl import Construct, Expression
from realiser.chart.deduction import build_forest
from realiser.chart_entries import EntryMaker
from realiser.entries import Origin, Proposal, flat_entry
from realiser.lookup.phrase_rows import PhraseRows, suitable
from realiser.search.hypotheses import best
from realiser.sentences import SENTENCE, Said
from tag.features import Variable, features
from tag.semantics import Literal, SemanticInput

_MOST_TREES = 200


def paragraph(scenario: Scenario, graph: Graph, maker: EntryMaker, rows: PhraseRows) -> list[Said]:
    """The sentences for a scenario's axioms. Nothing is known of the kinds that they are about."""
    phrases = PropertyPhrases(rows.own, rows.listed, partial(suitable, known=(None, None)))
    said = []
    for sentence in Sentences(phrases).of([_settled(e, scenario, rows) for e in scenario.axioms]):
        entries = list(_entries(_manageable(sentence), "x0", count(1)))
        literals = tuple(each.semantics[0] for each in entries)
        selection = maker.selector.select_made(SemanticInput(scenario.id, literals), entries)
        found = best(build_forest(selection, SENTENCE), maker.ranker)
        said.append(Said(graph, selection, found, logic=sentence))
    return said


def _settled(each: Expression, scenario: Scenario, rows: PhraseRows) -> Expression:
    """With each property under the name that its facts get, unless the user has worded it."""
    parts, name = tuple(_settled(part, scenario, rows) for part in each.parts), each.name
    takes_things = each.construct is Construct.PROPERTY and sort_of(each) is Sort.NAME
    if takes_things and not rows.has_any_for(name):
        name = as_declared(name, scenario.usages.get(name, NameUse.STATEMENT))
    return Expression(each.construct, parts, name)


def _manageable(sentence: Constituent) -> Constituent:
    """A very long sentence as one tree, since a chart's time grows faster than its trees."""
    tokens = list(_tokens(sentence))
    words = tuple(each for each in tokens if isinstance(each, str))
    return replace(sentence, tokens=words) if len(tokens) - len(words) > _MOST_TREES else sentence


def _tokens(part: Constituent) -> Iterator[str | Constituent]:
    """All its words and constituents, in order."""
    for each in part.tokens:
        yield each
        if isinstance(each, Constituent):
            yield from _tokens(each)


def _entries(part: Constituent, index: str, numbers: Iterator[int]) -> Iterator[Proposal]:
    """One for each constituent. Its literal links its own index to those of its slots."""
    leaves: list[str | Constituent] = []
    for is_plain, run in groupby(
        part.tokens, lambda each: isinstance(each, str) and each.isalpha() and each != INDEFINITE
    ):
        tokens = list(run)
        leaves += [" ".join(map(str, tokens))] if is_plain else tokens
    words = {at: each for at, each in enumerate(leaves) if isinstance(each, str)}
    inner = {at: each for at, each in enumerate(leaves) if isinstance(each, Constituent)}
    indices = [f"x{next(numbers)}" for _ in inner]
    anchor = max(words, key=lambda at: len(words[at]), default=-1)
    own, variables = Variable("X0"), {at: Variable(f"X{at + 1}") for at in inner}
    spelt = (inner[at].category if at in inner else "xX"[at == anchor] for at in range(len(leaves)))
    yield flat_entry(
        f"english.axiom-{part.category}_{'-'.join(spelt)}",
        features(cat=part.category, idx=own),
        [
            flat_trees.slot(cat=inner[at].category, idx=variables[at])
            if at in inner
            else (flat_trees.anchor if at == anchor else flat_trees.word)(words[at])
            for at in range(len(leaves))
        ],
        (own, *variables.values()),
        is_closed=True,
        parameters=(index, *indices),
        semantics=(Literal(part.meaning, (index, *(indices or [words[anchor]]))),),
        origin=Origin.LOGIC,
    )
    for filler, own_index in zip(inner.values(), indices, strict=True):
        yield from _entries(filler, own_index, numbers)
