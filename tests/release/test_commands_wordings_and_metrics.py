"""The commands, flags and JSON fields that aecf6e0 added."""

import io
import json
import re
import sys
from pathlib import Path

import pytest

from tests.release.support import (
    ABOUT_NESS,
    CHOICES,
    EVENTS,
    FINDINGS,
    LEXICON,
    METRICS,
    NAMED,
    NAMED_TEST,
    NAMED_TRAIN,
    PHRASED,
    PHRASES,
    TENTS,
    TEST,
    TEXT,
    TRAIN,
    files_in,
    json_lines,
    mills,
    named_references,
    read,
    read_json,
    values_in,
)

STAGES = [
    *("conjuncts", "normalisation", "recombination", "screening", "implication", "borrowing"),
    *("paraphrase", "adaptation", "attributes", "phrasebook", "reranking"),
]
FIGURES = {"metrics", "by_seen", "flagged", "findings", "flagged_outputs"}
REFERENCES = TEST.with_suffix(".sent")
QUICKLY = "--folds", 2, "--method", "base"
SCORING = {
    "evaluate": ("evaluate", EVENTS, TEST),
    "crossval": ("crossval", TEST, *QUICKLY),
    "score": ("score", REFERENCES, TEST),
}
USING_A_MODEL = pytest.mark.parametrize(
    "command", ["realise", "explain", "phrases", "export", "evaluate"]
)


def shown(cli, command, *arguments):
    """All that a command prints or writes of its wordings."""
    if command == "export":
        cli(command, *arguments, "-o", "geni")
        return read("geni/lexicon")
    if command == "evaluate":
        cli(command, *arguments, "--sentences", "s.txt")
        return read("s.txt")
    return cli(command, *arguments).out


@pytest.mark.parametrize("command", ["phrases", "curve"])
def test_help(cli, command):
    assert f"kbtag {command}" in cli(command, "--help").out


@USING_A_MODEL
def test_english_takes_phrases(cli, command):
    assert "seen from" in shown(cli, command, "english", NAMED_TEST, "--phrases", PHRASES)


@USING_A_MODEL
def test_a_finished_model_does_without_stages(cli, command):
    Path("ida.jsonl").write_text('{"triples": ["Ida | spouse | Joss"], "text": "Ida wed Joss."}')
    assert "married" in shown(cli, command, PHRASED, "ida.jsonl")
    flags = [f"--without={each}" for each in ("planning", "phrasebook", "reranking")]
    out = shown(cli, command, PHRASED, "ida.jsonl", *flags)
    assert "spouse" in out and "married" not in out


def test_realise_without_back_off(cli):
    out = cli("realise", NAMED, NAMED_TEST, "--case", "ness", "--without", "back-off", "--all").out
    assert not json.loads(out)["complete"]


@pytest.mark.parametrize("command", ["realise", "explain", "export"])
@pytest.mark.parametrize(("flag", "value", "said"), [each[1:] for each in CHOICES])
def test_subjects_and_predicates_are_chosen(cli, command, flag, value, said):
    assert values_in(shown(cli, command, "english", mills(), flag, value, flag, value)) == said


@pytest.mark.parametrize(
    ("flag", "value", "rows"),
    [
        ("--entity", "High Mill", {"river": "1"}),
        ("--only", "owner", {"owner": "1"}),
        ("--exclude", "owner", {"river": "2"}),
        ("--include", "annotations", {"river": "2", "owner": "1", "comment": "1"}),
        ("--include", "identifiers", {"river": "2", "owner": "1"}),
        ("--include", "media", {"river": "2", "owner": "1"}),
        ("--case", "mills#m2", {"river": "1"}),
    ],
)
def test_phrases_lists_the_chosen_relations(cli, flag, value, rows):
    header, *lines = cli("phrases", "english", mills(), flag, value).out.splitlines()
    assert header == "relation\tphrase\tsubject\tobject\tsource\tfacts"
    assert {line.split("\t")[0]: line.split("\t")[5] for line in lines} == rows


@pytest.mark.parametrize("command", ["realise", "phrases"])
@pytest.mark.parametrize("flag", ["-o", "--output"])
def test_the_output_goes_to_a_file(cli, command, flag):
    assert cli(command, NAMED, NAMED_TEST, flag, "out.txt").out == ""
    assert read("out.txt") == cli(command, NAMED, NAMED_TEST).out != ""
    assert list(files_in(".")) == ["out.txt"]


def test_realise_reads_standard_input(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(NAMED_TEST.read_bytes())))
    assert ABOUT_NESS in cli("realise", PHRASED, "-").out.splitlines()


def test_realise_as_json(cli):
    line, _ = json_lines(cli("realise", "english", mills(), "--format", "jsonl").out)
    assert [
        each.items() >= {"reason": "annotations", "what": "comment", "count": 1}.items()
        for each in line["left_out"]
    ] == [True]
    [best] = line["candidates"]
    assert best["features"]["words"] > 7
    assert best["backed_off"] == line["backed_off"] and len(best["backed_off"]) == 2


def test_induce_keeps_phrases(cli):
    cli("induce", TEST, "--phrases", PHRASES, "--without", "tuning", "-o", "m")
    assert read(PHRASES).strip() in read("m/phrases.tsv")


@pytest.mark.parametrize("stage", STAGES)
def test_induce_without_each_stage(cli, stage):
    cli("induce", TEST, "--without", stage, "-o", "m")
    stages = set(read_json("m/model.json")["stages"])
    whole = {"generalisation"} if stage in STAGES[:8] else set()
    assert stages.isdisjoint({stage, *whole})
    assert set(STAGES if whole else STAGES[8:]) - stages == {stage}


def test_induce_from_attributes(cli):
    cli("induce", TENTS, "--without", "tuning", "-o", "m")
    assert read_json("m/model.json")["attribute_value"] is True
    asked = TENTS.with_name("ask-tents.csv")
    assert "Gill 2 is a lightweight dome tent." in cli("realise", "m", asked).out


@pytest.mark.parametrize("command", SCORING)
def test_metrics_as_json(cli, command):
    flags = "--metrics", ",".join(METRICS), "--cased", "--seen", TRAIN, "--seen", NAMED_TRAIN
    result = json.loads(cli(*SCORING[command], *flags, "--format", "json").out)
    settings = {"metrics": ",".join(METRICS), "cased": True, "seen": [str(TRAIN), str(NAMED_TRAIN)]}
    assert result.keys() >= FIGURES and result["settings"].items() >= settings.items()
    assert result["findings"].keys() >= FINDINGS
    seen = result["by_seen"]["seen"]
    assert seen["count"] > 0
    for metrics in (result["metrics"], seen["metrics"]):
        assert list(metrics) == METRICS and "case:mixed" in metrics["ter"]["signature"]
        assert all(each["score"] >= 0 and each["signature"] for each in metrics.values())


def test_meteor_is_a_metric(cli):
    """It needs WordNet, so this only asks for it beside a metric that there is not."""
    error = cli(*SCORING["score"], "--metrics", "meteor,none", code=2).err
    assert "no metric 'none'" in error and "meteor" in error


@pytest.mark.parametrize("command", [*SCORING, "curve"])
@pytest.mark.parametrize(
    ("style", "heading"), [("latex", " & BLEU & "), ("markdown", " | BLEU | "), ("csv", ",BLEU,")]
)
def test_a_table_for_a_paper(cli, command, style, heading):
    arguments = SCORING.get(command, ("curve", TEST, *QUICKLY, "--shares", 100))
    assert heading in cli(*arguments, "--format", style).out


def test_flagged_outputs(cli):
    Path("out.txt").write_text("\n".join(named_references()).replace("1850", "1851") + "\n")
    assert re.search(r"\noutputs flagged +16.7%", cli("score", "out.txt", NAMED_TEST).out)
    result = json.loads(cli("score", "out.txt", NAMED_TEST, "--format", "json").out)
    assert (result["flagged"], result["findings"]["number"]) == (pytest.approx(1 / 6), 1)
    [output] = result["flagged_outputs"]
    finding = output["findings"][0]
    assert (output["id"], finding["kind"]) == ("rye", "number") and "1850" in finding["detail"]


def test_evaluate_gives_its_new_settings(cli):
    flags = "--phrases", PHRASES, "--without", "planning", "--format", "json"
    result = json.loads(cli("evaluate", "english", NAMED_TEST, *flags).out)
    settings = {"model": "english", "phrases": str(PHRASES), "without": ["planning"]}
    assert result["settings"].items() >= settings.items()
    assert result["model"].items() >= {"method": "english", "no_language_model": True}.items()


def test_score_with_references_alone_and_a_report(cli):
    Path("wrong.txt").write_text("Butter freezes.\n" * 6)
    flags = "--against", "wrong.txt", "--metrics", "ter", "--resamples", 20, "--report", "r.html"
    references = "--references", REFERENCES, REFERENCES
    result = json.loads(cli("score", REFERENCES, *references, *flags, "--format", "json").out)
    assert result["settings"]["references"] == [str(REFERENCES)] * 2
    assert result["scores"]["bleu_signature"].startswith("nrefs:2") and result["flagged"] is None
    wrong = result["comparison"]["systems"][1]["metrics"]["ter"]
    assert wrong.keys() >= {"score", "mean", "margin", "p"} and wrong["score"] > 50
    assert "bs:20" in result["comparison"]["signatures"]["ter"] and "freezes" in read("r.html")


@pytest.mark.parametrize("command", [("crossval",), ("curve", "--shares", 100)], ids=lambda c: c[0])
def test_folds_by_category_with_a_parser_and_phrases(cli, command, spacy_model):
    rows = [*json_lines(read(NAMED_TRAIN))[:4], json_lines(read(NAMED_TEST))[2]]
    lines = (json.dumps(row | {"category": "AABBB"[at]}) for at, row in enumerate(rows))
    Path("own.jsonl").write_text("\n".join(lines))
    flags = "--folds", 2, "--group-by", "category", "--parser", "spacy", "--phrases", PHRASES
    off = [f"--without={each}" for each in ("tuning", *STAGES)]
    result = json.loads(cli(*command, "own.jsonl", *flags, *off, "--format", "json").out)
    settings = {"folds": 2, "group_by": "category", "parser": "spacy", "phrases": str(PHRASES)}
    assert result["settings"].items() >= settings.items()
    [figures] = result.get("points", [result])
    assert {name: each["count"] for name, each in figures["by_category"].items()} == {
        "A": 2,
        "B": 3,
    }
    assert figures["by_category"]["B"]["bleu"] > 40


def test_curve(cli):
    settings = {
        "normalise": "webnlg",
        "metrics": "ter",
        "method": "full",
        "lexicon": str(LEXICON),
        "lm_text": str(TEXT),
    }
    flags = [f"--{name.replace('_', '-')}={each}" for name, each in settings.items()]
    flags += "--test", TEST, "--shares", "50,100", "--dev", TEST, "--without", "pruning", "--cased"
    result = json.loads(
        cli("curve", TEST, *flags, "--plot", "p.svg", "--jobs", 1, "--format", "json").out
    )
    settings |= {
        "command": "curve",
        "corpus": [str(TEST)],
        "test": [str(TEST)],
        "shares": [0.5, 1],
        "dev": [str(TEST)],
        "without": ["pruning"],
        "cased": True,
        "lm": None,
    }
    assert "version" in result and result["settings"].items() >= settings.items()
    assert [(each["share"], each["size"]) for each in result["points"]] == [(0.5, 3), (1, 6)]
    assert result["points"][0].keys() >= {*FIGURES, "scores", "complete", "corpus_digest"}
    assert "<svg" in read("p.svg")


def test_a_curve_has_four_shares_unless_told(cli):
    flags = "--test", TEST, "--method", "base", "--lm", NAMED / "lm.arpa", "--format", "text"
    assert re.findall(r"(\d+)% \(", cli("curve", TRAIN, *flags).out) == ["10", "25", "50", "100"]
