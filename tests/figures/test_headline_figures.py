"""Each headline figure, on a slice of its data, is within a point of what was last measured there.

A change that moves one further, up or down, measures the whole figure again and corrects both.
"""

import pytest

import kbtag
from benchmarks.e2e import slips


def within_a_point_of(bleu):
    return pytest.approx(bleu, abs=1)


def webnlg_part(folder, most_triples):
    """Two whole categories, since the reranker needs texts about the same entities."""
    names = ("ComicsCharacter", "SportsTeam")
    files = sorted(path for name in names for path in folder.rglob(f"*{name}*.xml"))
    return [each for each in kbtag.read_corpus(files) if len(each.triples) <= most_triples]


def meaning_of(scenario):
    pairs = [("name", scenario.facts[0][0]), *(fact[1:] for fact in scenario.facts)]
    return ", ".join(f"{attribute}[{value}]" for attribute, value in pairs)


def test_kbgen_is_said_well_and_in_full(shared):
    """All five folds, but untuned, which is far quicker."""
    text = shared / "text/biology.txt"
    evaluation = kbtag.crossval(shared / "kbgen", lm_text=text, without=["tuning"])
    assert (evaluation.scores.count, evaluation.scores.bleu) == (80, within_a_point_of(61.48))
    assert (evaluation.complete, evaluation.faithfulness.foreign) == (1, 0)
    assert evaluation.faithfulness.mentioned >= 0.99


def test_webnlg_with_a_reranker(shared, spacy_model):
    model = kbtag.induce(webnlg_part(shared / "webnlg/en/train", 3)[::3], parser="spacy")
    dev = webnlg_part(shared / "webnlg/en/dev", 4)
    evaluation = kbtag.evaluate(model, dev, normalise="webnlg")
    assert model.settings["clue_weights"]
    assert all(
        "expected 1-grams" in each.candidates[0].features for each in evaluation.realisations
    )
    assert (evaluation.scores.count, evaluation.scores.bleu) == (129, within_a_point_of(67.40))
    assert evaluation.complete == 1


def test_e2e_without_a_slip(shared):
    model = kbtag.induce(kbtag.read_corpus(shared / "e2e/trainset.csv")[::12])
    dev = kbtag.read_corpus(shared / "e2e/devset.csv")[::5]
    evaluation = kbtag.evaluate(model, dev)
    assert model.settings["attribute_value"]
    assert (evaluation.scores.count, evaluation.scores.bleu) == (110, within_a_point_of(66.83))
    assert evaluation.complete == 1
    said = zip(dev, evaluation.realisations, strict=True)
    assert [each.text for given, each in said if slips(meaning_of(given), each.text)] == []


def test_rel2text_with_no_training(shared):
    evaluation = kbtag.evaluate(kbtag.load("english"), shared / "rel2text/dev.json")
    assert (evaluation.scores.count, evaluation.scores.bleu) == (326, within_a_point_of(53.82))
    assert evaluation.complete == 1


def test_rnnlg_keeps_its_acts(shared):
    model = kbtag.induce(shared / "rnnlg/restaurant/train.json")
    evaluation = kbtag.evaluate(model, shared / "rnnlg/restaurant/valid.json")
    assert model.settings["attribute_value"]
    assert (evaluation.scores.count, evaluation.scores.bleu) == (571, within_a_point_of(51.29))
    assert (evaluation.complete, evaluation.lost_acts) == (1, 0)
