import json

import pytest

import kbtag
from kbtag.evaluation.scoring import ScoredTexts

TEXTS = ["Café Nord is in Wend-by-Sea.", "The mill grinds rye and oats.", "The weir is very old."]
OUTPUTS = ["cafe nord is in wend - by - sea .", "The mill grinds rye and wheat.", ""]


@pytest.fixture
def mills(tmp_path):
    records = [
        {"category": "Inn", "triples": [["Café_Nord", "town", "Wend-by-Sea"]]},
        {"category": "Mill", "triples": [["mill", "grinds", "rye"], ["mill", "grinds", "oats"]]},
        {"triples": [["weir", "age", "old"]]},
    ]
    lines = [json.dumps(each | {"text": text}) for each, text in zip(records, TEXTS, strict=True)]
    path = tmp_path / "mills.jsonl"
    path.write_text("\n".join(lines))
    return path


def test_a_group_scores_as_it_would_alone(mills):
    evaluation = kbtag.score(OUTPUTS, mills)
    assert list(evaluation.by_category) == ["", "Inn", "Mill"]
    assert evaluation.by_category["Mill"] == ScoredTexts(OUTPUTS[1:2], [TEXTS[1:2]]).scores()
    assert (
        evaluation.by_size[1] == ScoredTexts(OUTPUTS[::2], [[text] for text in TEXTS[::2]]).scores()
    )
    rows = [line.split() for line in str(evaluation).splitlines()]
    assert ["(none)", "1", "0.0%", "0.00", "0.00"] in rows


def test_normalising_folds_accents_and_splits_words(mills):
    plain = kbtag.score(OUTPUTS, mills).by_category["Inn"]
    normalised = kbtag.score(OUTPUTS, mills, normalise="webnlg").by_category["Inn"]
    assert plain.bleu < 50
    assert "norm:" not in plain.bleu_signature
    assert (normalised.bleu, normalised.chrf) == pytest.approx((100, 100))
    assert normalised.chrf_signature.endswith("|norm:webnlg")


def test_an_unknown_normalisation_is_refused(mills):
    with pytest.raises(kbtag.KbtagError, match="choose webnlg"):
        kbtag.crossval(mills, normalise="wmt")


def test_evaluate_and_crossval_take_the_scoring_options(run, model_folder, corpus):
    assert "triples" not in run("evaluate", model_folder, corpus).table
    for command in (["evaluate", model_folder], ["crossval", "--folds", 2, "--method", "base"]):
        result = run(*command, corpus, "--normalise", "webnlg", "--breakdown")
        assert result.out.count("|norm:webnlg") == 2
        assert "triples" in result.table
        assert "category" not in result.table


def test_score_gives_the_reference_figures_of_webnlg(run, shared):
    command = "score", shared / "webnlg/dev-baseline-output.txt", shared / "webnlg/en/dev"
    table = run(*command).table
    assert (table["BLEU"], table["chrF++"]) == ("42.99", "68.38")
    assert sum(int(table[name]) for name in ("Airport", "Food", "WrittenWork")) == 432
    assert sum(int(table[str(size)]) for size in range(1, 8)) == 872
    assert run(*command, "--normalise", "webnlg").table["BLEU"] == "43.68"
