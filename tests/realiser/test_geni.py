"""Agreement with what GenI printed."""

import json

import pytest

from grammars.geni.reader import load_grammar, load_suite, parse_features
from realiser.chart.deduction import build_forest
from realiser.ranking.ranker import Ranker
from realiser.search.hypotheses import best, every
from realiser.selection.selector import Selector
from tag.derived import derived_tree
from tests.realiser.naive import leaves
from tests.realiser.support import SENTENCE, random_model


def test_the_best_sentences_are_recorded_ones_and_have_valid_derivations(shared):
    recordings = sorted((shared / "geni").glob("*/expected.json"))
    assert recordings
    for path in recordings:
        recorded = json.loads(path.read_text(encoding="utf-8"))
        root = parse_features(recorded["root"])
        selector = Selector(load_grammar(path.parent))
        inputs = {case.name: case for case in load_suite(path.parent / "suite")}
        for case in recorded["cases"]:
            forest = build_forest(selector.select(inputs[case["name"]]), root)
            found = best(forest, Ranker(), 3)
            assert len(found) == min(3, len(case["sentences"]))
            for each in found:
                assert " ".join(each.words) in case["sentences"]
                assert leaves(derived_tree(each.derivation, root)) == each.words


@pytest.mark.parametrize("corpus_size", [20, 400])
def test_the_search_finds_the_best_order_of_modifiers(shared, tmp_path, corpus_size):
    grammar = load_grammar(shared / "geni/modifiers")
    words = [entry.lemmas[0].lower() for entry in grammar.entries[:19]]
    ranker = Ranker(random_model(words, tmp_path / "lm.arpa", size=corpus_size))
    for case in load_suite(shared / "geni/modifiers/suite"):
        if case.name not in {f"stack_{n}" for n in range(7, 11)}:
            forest = build_forest(Selector(grammar).select(case), SENTENCE)
            exact = [each.score for each in every(forest, ranker)]
            for k in (1, 20):
                assert [each.score for each in best(forest, ranker, k)] == exact[:k], case.name
