"""The metrics beside BLEU, and the tables for a paper."""

import csv
import json
from functools import cache
from importlib import import_module
from math import sqrt
from xml.etree import ElementTree

import pytest
from nltk.translate.meteor_score import meteor_score
from sacrebleu.metrics import BLEU, TER
from sacrebleu.metrics.lib_ter import translation_edit_rate

import kbtag
from kbtag.evaluation.measures.parent import parent

TRAIN, TEST = kbtag.SAMPLE / "train", kbtag.SAMPLE / "test"
FACTS = [
    [(f"{name} Mill", "owner", "Ida Marsh"), (f"{name} Mill", "sails", "4")]
    for name in ("Tarn", "Gill")
]
TEXTS = [f"{name} Mill has 4 sails and is owned by Ida Marsh." for name in ("Tarn", "Gill")]
CORPUS = list(zip(FACTS, TEXTS, strict=True))


def test_ter_and_cased_bleu_are_sacrebleus_own(shared, monkeypatch):
    # Both sides need the same edit distances, which are slow to find.
    edits = cache(lambda output, reference: translation_edit_rate([*output], [*reference]))
    monkeypatch.setattr(
        "sacrebleu.metrics.ter.translation_edit_rate", lambda *texts: edits(*map(tuple, texts))
    )
    dev = kbtag.read_corpus(shared / "webnlg/en/dev")[::8]
    outputs = (shared / "webnlg/dev-baseline-output.txt").read_text().splitlines()[::8]
    texts = [[each.text for each in scenario.references] for scenario in dev]
    streams = [[(each[at:] or [None])[0] for each in texts] for at in range(max(map(len, texts)))]
    for cased, name, metric in ((False, "ter", TER()), (True, "bleu", BLEU())):
        own = kbtag.score(outputs, dev, metrics=name, cased=cased).metrics[name]
        assert own.score == pytest.approx(metric.corpus_score(outputs, streams).score)
        assert own.signature == str(metric.get_signature())


def test_case_counts_only_on_request():
    lower = [each.lower() for each in TEXTS]
    for normalise in (None, "webnlg"):
        options = {"metrics": "bleu,chrf,ter,parent", "normalise": normalise}
        plain = kbtag.score(lower, CORPUS, **options).metrics
        cased = kbtag.score(lower, CORPUS, **options, cased=True).metrics
        assert (plain["bleu"].score, plain["ter"].score) == (pytest.approx(100), 0)
        assert all(cased[name].score != plain[name].score for name in plain)


def test_parent_on_cases_worked_out_by_hand():
    values = [["a", "b"]]
    assert parent(list("abcd"), [list("abcd")], values) == pytest.approx(1)
    assert parent([], [list("abcd")], values) == 0
    # Of the reference's trigrams "abc" is 2/3 entailed and "bcd" 1/3. Its 4-gram is missed.
    recall = sqrt((1 * 1 * 2 / 3 * 1e-5) ** 0.25 * 1)
    # The output's "bcx" is 1/3 entailed, and its "abcx" 1/2.
    precision = (3 / 4 * 2 / 3 * 2 / 3 * 1 / 2) ** 0.25
    expected = 2 * precision * recall / (precision + recall)
    assert parent(list("abcx"), [list("abcd")], values, 0.5) == pytest.approx(expected)
    assert parent(list("abcx"), [list("zzzz"), list("abcx")], values) == pytest.approx(1)
    # A second fact that is not said halves the table's recall.
    halved = parent(list("abcd"), [list("abcd")], [*values, ["y", "z"]], 0.5)
    assert halved == pytest.approx(2 * sqrt(0.5) / (1 + sqrt(0.5)))


@pytest.mark.parametrize(
    ("text", "slips"),
    [
        (TEXTS[0], 0),
        ("", 2),
        ("Tarn Mill has 4 sails.", 1),
        ("Tarn Mill has 5 sails and is owned by Ida Marsh.", 2),
        ("Tarn Mill has 4 sails and is not owned by Ida Marsh.", 1),
        ("Tarn Mill has 4 sails and is owned by Ida Marsh, by Gill Mill.", 1),
    ],
)
def test_slots_count_facts_missed_reversed_or_added(text, slips):
    assert (
        kbtag.score([text, TEXTS[1]], CORPUS, metrics="slots").metrics["slots"].score == 25 * slips
    )


def test_meteor_is_nltks_and_says_how_to_get_wordnet(monkeypatch):
    class NoSynonyms:
        is_there = False

        def ensure_loaded(self):
            if not self.is_there:
                raise LookupError

        def synsets(self, _):
            return []

    monkeypatch.setitem(vars(import_module("nltk.corpus")), "wordnet", stand_in := NoSynonyms())
    with pytest.raises(kbtag.KbtagError, match=r"python -m nltk\.downloader wordnet"):
        kbtag.score(TEXTS, CORPUS, metrics=["meteor"])
    stand_in.is_there = True
    evaluation = kbtag.score(["Pumps lift water"], [["A pump lifts water"]], metrics="meteor")
    expected = meteor_score(
        [["a", "pump", "lifts", "water"]], ["pumps", "lift", "water"], wordnet=stand_in
    )
    assert evaluation.metrics["meteor"].score == pytest.approx(100 * expected)
    assert "METEOR (NLTK)" in str(evaluation)


@pytest.mark.parametrize(
    ("metrics", "told"), [("blue", "no metric 'blue'"), ("parent", "needs the inputs")]
)
def test_a_metric_that_cannot_be_given_is_named(metrics, told):
    with pytest.raises(kbtag.KbtagError, match=told):
        kbtag.score(TEXTS, [[each] for each in TEXTS], metrics=metrics)


@pytest.fixture
def systems(tmp_path):
    """The references, the same again, and nothing but their first words."""
    texts = [each.references[0].text for each in kbtag.read_corpus(TEST)]
    outputs = {"a_b&50%": texts, "=1+1|*x*": texts, "cut": [t.rsplit(" ", 2)[0] for t in texts]}
    for name, lines in outputs.items():
        (tmp_path / f"{name}.txt").write_text("\n".join(lines) + "\n")
    first, *others = (tmp_path / f"{name}.txt" for name in outputs)
    against = (word for each in others for word in ("--against", each))
    return "score", first, TEST, *against, "--metrics", "bleu, TER,parent", "--resamples", 100


def test_latex_has_names_as_text_with_bold_daggers_and_signatures(run, systems):
    lines = run(*systems, "--format", "latex").lines
    assert r"a\_b\&50\% & \textbf{100.00} & \textbf{0.00} & \textbf{" in lines[6]
    assert ("dagger" in lines[7], lines[8].count("dagger"), "textbf" in lines[8]) == (
        False,
        3,
        False,
    )
    assert any(line.startswith("TER: nrefs:1") for line in lines)


def test_markdown_and_csv_hold_names_as_text(run, systems):
    lines = run(*systems, "--format", "markdown").lines
    assert lines[0] == "| system | BLEU | TER ↓ | PARENT |"
    assert lines[3].startswith(r"| =1+1\|\*x\* | **100.00** |")
    rows = list(csv.DictReader(run(*systems, "--format", "csv").lines))
    assert [row["system"] for row in rows] == ["a_b&50%", "'=1+1|*x*", "cut"]
    assert [row["PARENT p"] for row in rows] == ["", "1.0000", "0.0099"]
    assert rows[0]["BLEU signature"].startswith("nrefs:1")


def test_json_maps_each_metric_to_its_score_and_signature(run, model_folder):
    figures = json.loads(
        run("evaluate", model_folder, TEST, "--metrics=slots,bleu", "--format=json").out
    )
    assert {name: set(each) for name, each in figures["metrics"].items()} == {
        name: {"score", "signature"} for name in ("slots", "bleu")
    }
    assert figures["metrics"]["bleu"]["score"] == figures["scores"]["bleu"]


def test_results_are_split_by_whether_all_relations_were_seen():
    corpus = [*CORPUS, ([("Tarn Mill", "OWNER", "Ida")], "Tarn Mill is owned by Ida.")]
    evaluation = kbtag.score(["Tarn", "Gill", corpus[2][1]], corpus, seen=[("A", "owner", "B")])
    parts = {k: (v.count, round(v.metrics["bleu"].score)) for k, v in evaluation.by_seen.items()}
    assert parts == {"seen": (1, 100), "unseen": (2, 0)}
    assert "unseen" in str(evaluation)
    assert "| BLEU | BLEU, seen | BLEU, unseen |" in kbtag.results_table({"ours": evaluation})


def test_whole_categories_are_held_out():
    from kbtag.training.folds import make_folds

    inputs = [
        kbtag.make_scenario(FACTS[0], id=str(at), category=c) for at, c in enumerate("abcabA")
    ]
    assert sorted(make_folds(inputs, 3, "category")) == [[0, 3, 5], [1, 4], [2]]
    with pytest.raises(kbtag.KbtagError, match="no scenario has a category"):
        kbtag.crossval(TRAIN, group_by="category")


@pytest.mark.parametrize(
    ("options", "sizes"), [(["--test", TEST], [6, 60]), (["--folds=2"], [3, 30])]
)
@pytest.mark.slow
def test_a_learning_curve_is_one_command(run, tmp_path, options, sizes):
    plot = tmp_path / "curve.svg"
    result = run(
        "curve",
        TRAIN,
        *options,
        "--method=base",
        "--shares=100,10%",
        "--plot",
        plot,
        "--format=json",
    )
    points = json.loads(result.out)["points"]
    assert [each["size"] for each in points] == sizes
    assert points[0]["scores"]["chrf"] < points[1]["scores"]["chrf"]
    assert len(ElementTree.parse(plot).findall(".//{*}circle")) == 4
