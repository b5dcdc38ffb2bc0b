"""What aecf6e0 added to the Python API: metrics, findings, tables and learning curves."""

from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    FINDINGS,
    METRICS,
    NAMED,
    NAMED_TEST,
    NAMED_TRAIN,
    PHRASES,
    TEST,
    TRAIN,
    named_references,
    read,
)

RIGHT = named_references()
WRONG = [each.replace("1850", "1851") for each in RIGHT]


def test_metrics_and_seen_relations():
    evaluation = kbtag.score(RIGHT, NAMED_TEST, metrics=METRICS, seen=NAMED_TRAIN)
    scores = {name: each.score for name, each in evaluation.metrics.items()}
    assert list(scores) == METRICS and scores.pop("parent") > 50
    assert scores == pytest.approx({"bleu": 100, "chrf": 100, "ter": 0, "slots": 0})
    assert evaluation.metrics["bleu"].signature == evaluation.scores.bleu_signature
    parts = evaluation.by_seen
    assert {name: each.count for name, each in parts.items()} == {"seen": 5, "unseen": 1}
    assert parts["unseen"].metrics["ter"].score == 0


def test_case_may_count():
    lower = [each.lower() for each in RIGHT]
    cased, usual = (kbtag.score(lower, NAMED_TEST, cased=each) for each in (True, False))
    assert cased.scores.bleu < 99 < usual.scores.bleu


def test_references_may_come_apart():
    Path("references.txt").write_text("\n".join(WRONG) + "\n")
    alone = kbtag.score(WRONG, references=["references.txt"])
    assert (alone.scores.bleu, alone.as_json()["flagged"]) == (pytest.approx(100), None)
    lists = [[each] for each in WRONG]
    assert kbtag.score(WRONG, lists).scores == alone.scores
    both = kbtag.score(WRONG, NAMED_TEST, references=lists)
    assert both.scores == alone.scores and both.faithfulness.flagged > 0


def test_findings():
    faithfulness = kbtag.score(WRONG, NAMED_TEST).faithfulness
    assert faithfulness.flagged == pytest.approx(1 / 6)
    assert faithfulness.by_kind.keys() >= FINDINGS and faithfulness.by_kind["number"] == 1
    finding = faithfulness.checks[0].findings[0]
    assert finding.kind == "number" and "1850" in finding.detail


def test_evaluate_and_crossval_take_the_metrics():
    options = {"metrics": ["ter"], "cased": True}
    for evaluation in (
        kbtag.evaluate(kbtag.load(NAMED), NAMED_TEST, seen=NAMED_TRAIN, **options),
        kbtag.crossval(TEST, folds=2, method="base", phrases=PHRASES, seen=TRAIN, **options),
    ):
        assert "case:mixed" in evaluation.metrics["ter"].signature
        assert sum(each.count for each in evaluation.by_seen.values()) == 6


def test_compare_by_other_metrics():
    systems = {"right": RIGHT, "wrong": WRONG}
    comparison = kbtag.compare(
        systems, NAMED_TEST, metrics=["ter"], cased=True, resamples=20, report="r.html"
    )
    right, wrong = (each.metrics["ter"] for each in comparison.systems)
    assert (right.score, right.mean, right.margin, right.p) == (0, 0, 0, None)
    assert wrong.score > 0 and wrong.p > 0
    assert "case:mixed" in comparison.signatures["ter"] and "1851" in read("r.html")


def test_results_table():
    systems = {"right": RIGHT, "wrong": ["A tower."] * 6}
    scored = {name: kbtag.score(each, NAMED_TEST) for name, each in systems.items()}
    table = kbtag.results_table(scored)
    assert table == kbtag.results_table(scored, "markdown") and "| right | **100.00** |" in table
    assert "right & \\textbf{100.00}" in kbtag.results_table(scored, format="latex")
    assert kbtag.results_table(scored, "csv", heading="model").startswith("model,BLEU,chrF++,")
    comparison = kbtag.compare(systems, NAMED_TEST, resamples=50)
    assert "†" in kbtag.results_table(scored, comparison=comparison) and "†" not in table


def test_a_learning_curve_on_a_test_corpus():
    curve = kbtag.learning_curve(
        TRAIN, TEST, shares=[0.5, 1], metrics=["ter"], cased=True, normalise="webnlg", method="base"
    )
    assert isinstance(curve, kbtag.LearningCurve)
    assert [(each.share, each.size) for each in curve.points] == [(0.5, 8), (1, 16)]
    signature = curve.points[0].evaluation.metrics["ter"].signature
    assert "case:mixed" in signature and signature.endswith("norm:webnlg")
    assert str(curve) == curve.table() and "| 50% (8) |" in curve.table("markdown")
    assert "<svg" in curve.svg() and curve._repr_svg_() == curve.svg()
    assert [each["size"] for each in curve.as_json()["points"]] == [8, 16]


def test_a_learning_curve_by_cross_validation():
    curve = kbtag.learning_curve(
        TEST, shares=[1], folds=2, group_by="event", progress=True, method="base"
    )
    [point] = curve.points
    assert (point.size, point.evaluation.scores.count) == (3, 6)
