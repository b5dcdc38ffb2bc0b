"""The Python API of release 0.1.0: scores, comparisons and ratings."""

from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    EVENTS,
    LEXICON,
    NAMED,
    SCORES,
    TEST,
    TEXT,
    TRAIN,
    WEBNLG,
    fill_in,
    read,
    read_json,
    references,
)

WRONG = ["Butter freezes."] * 6


def test_score():
    evaluation = kbtag.score(references(), TEST)
    assert isinstance(evaluation, kbtag.Evaluation)
    scores = evaluation.scores
    assert (scores.count, scores.coverage) == (6, 1)
    assert (scores.bleu, scores.chrf) == pytest.approx((100, 100))
    assert (scores.sentence_bleu_all, scores.sentence_bleu_covered) == (1, 1)
    assert "tok:" in scores.bleu_signature and "nw:2" in scores.chrf_signature
    assert (evaluation.complete, evaluation.realisations, evaluation.skipped) == (None, (), ())
    assert evaluation.by_category == {}
    assert sum(each.count for each in evaluation.by_size.values()) == 6
    assert evaluation.sentence_bleus == dict.fromkeys(range(6), 1)
    assert evaluation.as_json()["corpus_digest"] == evaluation.corpus_digest != ""
    assert evaluation.as_json()["scores"].keys() >= SCORES
    assert str(evaluation) == evaluation.table()
    assert "triples" in evaluation.table(breakdown=True).removeprefix(evaluation.table())


def test_score_a_file_normalised():
    Path("out.txt").write_text(
        "Old Mill stands in Tavin.\nZoë Ferry looks after Lune Tower.\n", "utf-8"
    )
    evaluation = kbtag.score("out.txt", WEBNLG, normalise="webnlg")
    assert kbtag.score("out.txt", WEBNLG).scores.bleu < 99 < evaluation.scores.bleu
    assert {name: each.count for name, each in evaluation.by_category.items()} == {
        "Mill": 1,
        "Tower": 1,
    }


def test_faithfulness():
    faithfulness = kbtag.score(WRONG, TEST).faithfulness
    assert 0 < faithfulness.mentioned < 0.5 < faithfulness.foreign < 1
    check = faithfulness.checks[-1]
    assert (check.id, check.entities, check.foreign) == ("events-test#6", 2, ("butter",))
    assert set(check.missing) == {"Water421", "Pipe422"}


def test_evaluate():
    evaluation = kbtag.evaluate(
        kbtag.load(EVENTS), TEST, normalise="webnlg", report="r.html", jobs=1, progress=True
    )
    assert (evaluation.complete, len(evaluation.realisations)) == (1, 6)
    assert evaluation.scores.bleu_signature.endswith("norm:webnlg")
    assert evaluation.realisations[0].text in read("r.html")


def test_crossval():
    evaluation = kbtag.crossval(
        TEST,
        folds=2,
        group_by="event",
        normalise="webnlg",
        report="r.html",
        progress=True,
        method="full",
        without=["pruning"],
        lexicon=LEXICON,
        lm_text=TEXT,
        parser=None,
        dev=kbtag.read_corpus(TRAIN)[-1],
        jobs=1,
    )
    assert (evaluation.scores.count, evaluation.complete) == (6, 1)
    assert evaluation.scores.bleu_signature.endswith("norm:webnlg")
    assert evaluation.realisations[0].text in read("r.html")
    assert kbtag.crossval(TEST, folds=2, method="base", lm=NAMED / "lm.arpa").complete < 1


def test_compare():
    systems = {"right": references(), "wrong": WRONG}
    comparison = kbtag.compare(systems, TEST, normalise="webnlg", resamples=50)
    assert isinstance(comparison, kbtag.Comparison)
    right, wrong = comparison.systems
    assert [(each.name, each.changed) for each in (right, wrong)] == [("right", 0), ("wrong", 6)]
    for measure in ("bleu", "chrf"):
        first, second = getattr(right, measure), getattr(wrong, measure)
        assert (first.score, first.mean, first.margin) == pytest.approx((100, 100, 0), abs=1e-3)
        assert first.p is None and second.p < 0.05
        assert "bs:50" in comparison.signatures[measure] and "norm:webnlg" in str(comparison)


def test_compare_files():
    Path("wrong.txt").write_text("\n".join(WRONG) + "\n")
    assert (
        kbtag.compare([TEST.with_suffix(".sent"), "wrong.txt"], TEST).systems[1].name == "wrong.txt"
    )


def test_ratings():
    systems = {"right": references(), "silent": [""] * 6}
    kbtag.write_rating_sheets(systems, TEST, "study", raters=2, sample=3, seed=7)
    assert read_json("study/key.json")["seed"] == 7
    fill_in("study/sheet-1.csv", "5,4,3")
    fill_in("study/sheet-2.csv", "3,4,3")
    summary = kbtag.summarise_ratings("study")
    fluency = summary.systems["right"]["fluency"]
    assert (fluency.mean, fluency.margin, fluency.texts) == (4, 0, 3)
    assert (summary.unsaid, summary.seed, len(summary.sheets)) == ({"right": 0, "silent": 3}, 7, 2)
    assert summary.agreement["fluency"] < 0
    assert (
        kbtag.summarise_ratings("study", "study/sheet-1.csv").systems["right"]["fluency"].mean == 5
    )
