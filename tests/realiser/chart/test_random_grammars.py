"""The chart and the search, held against the naive enumerator."""

import random
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from realiser.chart.deduction import build_forest
from realiser.ranking.ranker import Ranker
from realiser.search.hypotheses import best, best_by_coverage, every
from realiser.selection.selector import Selector
from tag.derived import derived_tree
from tag.features import Variable
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal, SemanticInput
from tag.trees import Node, NodeKind
from tests.realiser.naive import all_sentences, leaves
from tests.realiser.support import random_model

WORDS = ["a", "b", "c", "d", "e", "f g", "", "unseen"]
VALUES = ["x", "y", "z", frozenset("xy"), *map(Variable, "AAB"), Variable("C", frozenset("yz"))]
FACTS = tuple(Literal(predicate) for predicate in "pqrs")


def random_features(generator):
    return tuple((name, generator.choice(VALUES)) for name in "jk" if generator.random() < 0.3)


def random_schema(generator, family):
    auxiliary = generator.random() < 0.5
    names = (f"n{number}" for number in range(99))

    def node(kind, children=()):
        return Node(
            next(names),
            kind,
            random_features(generator),
            random_features(generator),
            tuple(children),
            (generator.choice(WORDS),) if kind is NodeKind.LEX else (),
            noadj=kind in (NodeKind.PLAIN, NodeKind.ANCHOR) and generator.random() < 0.4,
        )

    kinds = [NodeKind.ANCHOR, *[NodeKind.FOOT] * auxiliary]
    kinds += generator.choices([NodeKind.LEX, NodeKind.SUBSTITUTION], k=generator.randint(0, 2))
    generator.shuffle(kinds)
    row = [node(kind) for kind in kinds]
    if generator.random() < 0.4:
        start = generator.randrange(len(row))
        row[start : start + 2] = [node(NodeKind.PLAIN, row[start : start + 2])]
    return Schema(family, node(NodeKind.PLAIN, row), auxiliary)


def random_selection(seed):
    generator = random.Random(seed)
    schemas = tuple(random_schema(generator, f"f{number}") for number in range(5))
    entries = tuple(
        Entry(
            tuple(generator.sample(WORDS, generator.choice([1, 1, 1, 2]))),
            generator.choice(schemas).family,
            semantics=(fact, *generator.sample(FACTS, generator.random() < 0.2)),
        )
        for fact in (*FACTS, *generator.sample(FACTS, 2))
    )
    selection = Selector(Grammar(schemas, entries)).select(SemanticInput("random", FACTS))
    return selection, random_features(generator)


def noise(*parts):
    return zlib.crc32(repr(parts).encode()) % 64 / 32 - 1


@pytest.fixture(scope="module")
def rankers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    models = [random_model(list("abcdefg"), folder / f"{n}.arpa", n, 30) for n in (2, 3, 4)]
    return [
        Ranker(
            model,
            {"language model": 0.7, "words": 0.4, "noise": 1.5, "modifier order": 0.5},
            tree_features=lambda tree: {"noise": noise(tree.name)},
            order_label=lambda tree: tree.name,
            order=noise,
        )
        for model in (None, *models)
    ]


@settings(max_examples=250)
@given(seed=st.integers(0, 10**6))
def test_chart_and_search_agree_with_the_naive_enumerator(rankers, seed):
    selection, root = random_selection(seed)
    ranker = rankers[seed % len(rankers)]
    expected = {}
    for derivation, coverage, words in all_sentences(selection, root):
        scores = expected.setdefault(coverage, {})
        text, score = " ".join(" ".join(words).split()), ranker.score(derivation)
        scores[text] = max(score, scores.get(text, score))

    forest = build_forest(selection, root)
    complete = every(forest, ranker)
    assert {each.text: each.score for each in complete} == pytest.approx(
        expected.get(selection.required, {})
    )
    assert [each.score for each in best(forest, ranker, 1)] == [e.score for e in complete[:1]]

    found = best_by_coverage(build_forest(selection, root, fragments=True), ranker, 5)
    assert found.keys() == expected.keys()
    for coverage, hypotheses in found.items():
        top = sorted(expected[coverage].values(), reverse=True)[:5]
        assert [each.score for each in hypotheses] == pytest.approx(top)
        for each in hypotheses:
            assert leaves(derived_tree(each.derivation, root)) == each.words
            assert " ".join(each.words).split() == each.text.split()
            assert ranker.score(each.derivation) == pytest.approx(each.score)
