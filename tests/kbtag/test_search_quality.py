"""The pruned search against the full list, through the public API."""

from collections import Counter

import kbtag
from benchmarks.search import Outcome, compare


def test_the_best_sentence_of_an_induced_grammar_has_the_best_score_of_all(model):
    outcomes = Counter(compare(model, each) for each in kbtag.read_corpus(kbtag.SAMPLE / "test"))
    assert outcomes[Outcome.FOUND] >= 10
    assert not outcomes[Outcome.MISSED]
