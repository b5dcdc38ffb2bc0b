import pytest

from realiser.chart.deduction import build_forest
from realiser.ranking.ranker import Ranker
from realiser.search.hypotheses import best, every
from tag.derivation import Operation
from tag.errors import KbtagError
from tests.realiser.support import SENTENCE, model_of, select


@pytest.fixture
def forest():
    return build_forest(select("run(e x) dog(x) big(x) red(x) fast(e)"), SENTENCE)


def test_ties_go_in_the_order_of_the_words(forest):
    expected = ["big red dog runs fast", "red big dog runs fast"]
    assert [each.text for each in every(forest, Ranker())] == expected
    assert [each.text for each in best(forest, Ranker(), 1)] == expected[:1]
    assert [each.text for each in best(forest, Ranker(), 9)] == expected


def test_one_forest_serves_several_rankers(forest, tmp_path):
    model = model_of([["red", "big", "dog"]], tmp_path / "lm.arpa")
    (liked,) = best(forest, Ranker(model), 1)
    assert liked.words == ("red", "big", "dog", "runs", "fast")
    assert liked.score == pytest.approx(model.score(liked.words))
    assert best(forest, Ranker(model, {"language model": -1}), 1)[0].words[0] == "big"


def test_order_scores_are_given_inner_then_outer(forest):
    ranker = Ranker(
        weights={"modifier order": 2.0},
        order_label=lambda tree: tree.entry.lemmas[0],
        order=lambda inner, outer: (inner, outer) == ("big", "red"),
    )
    (found,) = best(forest, ranker, 1)
    assert (found.text, found.score) == ("red big dog runs fast", 2.0)
    pairs = [(inner.name, outer.name) for inner, outer in found.derivation.stacked_pairs()]
    assert pairs == [("big:adjective", "red:adjective")]


def test_a_derivation_names_its_operations_and_sites(forest):
    derivation = best(forest, Ranker(), 1)[0].derivation
    assert [(child.operation, child.site) for child in derivation.children] == [
        (Operation.SUBSTITUTION, "subject"),
        (Operation.ADJUNCTION, "vp"),
    ]
    lemmas = [tree.entry.lemmas[0] for tree in derivation.trees()]
    assert lemmas == ["runs", "dog", "red", "big", "fast"]


def test_many_choices_of_words_are_not_multiplied_out():
    leaves = " ".join(f"w{n} type:lex b|a|c" for n in range(30))
    trees = f"f() initial s ! {{ v anchor ! {leaves} }}"
    forest = build_forest(select("p()", trees, "v f semantics:[p()]"))
    assert best(forest, Ranker(), 1)[0].words == ("v", *"a" * 30)
    with pytest.raises(KbtagError, match="more than 1000 phrases"):
        every(forest, Ranker(), 1000)


def test_asking_for_no_sentences_is_an_error(forest):
    with pytest.raises(KbtagError, match="1 or more"):
        best(forest, Ranker(), 0)
