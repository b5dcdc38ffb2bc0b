"""The commands, flags and JSON fields of release 0.1.0, for grammars and their scores."""

import json
from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    EVENTS,
    HAND_WRITTEN,
    LEXICON,
    NAMED,
    NAMED_TEST,
    NAMED_TRAIN,
    SCORES,
    SUITE,
    TEST,
    TEXT,
    TRAIN,
    WEBNLG,
    files_in,
    fill_in,
    json_lines,
    read,
    read_json,
)

COMMANDS = [
    *("demo", "induce", "realise", "explain", "export", "evaluate", "crossval", "score"),
    *("rate sheets", "rate summarise", "frames learn", "frames realise", "frames evaluate"),
    *("templates convert", "templates learn", "templates realise"),
]
STAGES = [
    *("expansion", "aggregation", "agreement", "generalisation", "pruning", "planning"),
    *("back-off", "ranker", "tuning"),
]
FIGURES = {
    *("version", "settings", "corpus_digest", "scores", "complete", "mentioned", "foreign"),
    *("skipped", "by_category", "by_size"),
}
MANIFEST = {
    *("format_version", "method", "stages", "weights", "parser", "training_digest"),
    *("lexicon", "lm", "lm_text"),
}
PUMP, ABOUT_PUMP = (TRAIN, "--case", "events-train#16"), "A pump lifts water from a well."
OTHER_LM, REFERENCES = NAMED / "lm.arpa", TEST.with_suffix(".sent")


@pytest.mark.parametrize("command", COMMANDS)
def test_help(cli, command):
    assert f"kbtag {command}" in cli(*command.split(), "--help").out


def test_version(cli):
    assert cli("--version").out == f"kbtag {kbtag.__version__}\n"


def test_a_mistake_is_one_message_and_exit_code_2(cli):
    outcome = cli("realise", "nowhere", TEST, code=2)
    assert outcome.out == "" and outcome.err.startswith("kbtag: error: nowhere: ")


@pytest.mark.slow
def test_demo(cli):
    assert "BLEU" in cli("demo", "-o", "demo").out
    assert files_in("demo").keys() >= {"model/trees", "sentences.txt", "report.html"}


@pytest.mark.parametrize(
    "command",
    [
        ("demo",),
        ("induce", TEST),
        ("export", EVENTS, TEST),
        ("rate", "sheets", REFERENCES, "--corpus", TEST),
    ],
    ids=lambda each: each[0],
)
@pytest.mark.parametrize("flag", ["-o", "--output"])
def test_the_output_is_never_written_over_other_files(cli, command, flag):
    Path("mine/model").mkdir(parents=True)
    Path("mine/model/notes").write_text("mine")
    assert cli(*command, flag, "mine", code=2).err.startswith("kbtag: error: mine")
    assert files_in("mine") == {"model/notes": b"mine"}


def test_induce(cli):
    out = cli(
        "induce",
        TRAIN,
        TEST,
        "--lexicon",
        LEXICON,
        "--lm-text",
        TEXT,
        "--without",
        "tuning",
        "--without",
        "pruning",
        "--jobs",
        1,
        "-o",
        "m",
    ).out
    assert "scenarios used      22" in out
    assert files_in("m").keys() >= files_in(EVENTS).keys()
    manifest = read_json("m/model.json")
    assert manifest.keys() >= MANIFEST
    assert manifest["weights"].keys() >= read_json(EVENTS / "model.json")["weights"].keys()
    assert {"tuning", "pruning"}.isdisjoint(manifest["stages"])
    assert "knives" in read("m/words.json") and "turbine" in read("m/lm.arpa")


@pytest.mark.parametrize("method", ["base", "expanded", "full"])
def test_induce_by_each_method(cli, method):
    cli("induce", TEST, "--method", method, "--lm", OTHER_LM, "-o", "m")
    assert read_json("m/model.json")["method"] == method
    assert read("m/lm.arpa") == read(OTHER_LM)


@pytest.mark.parametrize("stage", STAGES)
def test_induce_without_each_stage(cli, stage):
    cli("induce", TEST, "--without", stage, "-o", "m")
    stages = read_json("m/model.json")["stages"]
    assert stage not in stages and len(set(STAGES) - set(stages)) <= 2


def test_induce_tunes_on_dev_corpora(cli):
    cli("induce", TEST, "-o", "plain")
    cli("induce", TEST, "--dev", TEST, "--dev", TRAIN, "-o", "tuned")
    assert read_json("tuned/model.json")["weights"] != read_json("plain/model.json")["weights"]


def test_the_parser_is_chosen(cli, spacy_model):
    cli("induce", NAMED_TRAIN, "--parser", "spacy", "--method", "base", "-o", "m")
    assert read_json("m/model.json")["parser"] == "spacy"
    assert "says keeper(" in cli("explain", "m", NAMED_TEST, "--training", "--parser", "spacy").out


def test_stanza_may_be_named_and_is_not_needed_for_sentences_with_trees(cli):
    assert "are not parsed" in cli("induce", TEST, "--parser", "stanza", "-o", "m").err


def test_realise_prints_a_line_for_each_input(cli):
    lines = cli("realise", EVENTS, TEST, TRAIN, "--format", "text", "--jobs", 1).out.splitlines()
    assert (len(lines), lines[-1]) == (22, ABOUT_PUMP)


def test_realise_as_json(cli):
    [line] = json_lines(cli("realise", EVENTS, *PUMP, "--format", "jsonl").out)
    assert (
        line.items()
        >= {
            "id": "events-train#16",
            "text": ABOUT_PUMP,
            "complete": True,
            "uncovered": [],
            "backed_off": [],
            "exhausted": False,
            "warnings": [],
            "error": None,
        }.items()
    )
    [best] = line["candidates"]
    [other] = json_lines(cli("realise", EVENTS, *PUMP, "--n-best", 3, "--lm", OTHER_LM).out)
    assert best["text"] == ABOUT_PUMP and len(other["candidates"]) == 3
    assert other["candidates"][0]["score"] != best["score"]


def test_realise_all_under_a_root(cli):
    command = "realise", HAND_WRITTEN, SUITE, "--case", "synonyms", "--all", "--root"
    assert len(json.loads(cli(*command, "[cat:s]").out)["candidates"]) == 2
    assert not json.loads(cli(*command, "[cat:none]").out)["complete"]


@pytest.mark.parametrize("command", ["realise", "explain"])
def test_the_budget(cli, command):
    assert "hit its budget" in "".join(cli(command, EVENTS, *PUMP, "--budget", 1))


def test_explain(cli):
    out = cli("explain", EVENTS, *PUMP, "--drawings", "drawn").out
    assert ABOUT_PUMP in out and "Score by feature" in out
    assert {Path(name).suffix for name in files_in("drawn")} >= {".svg", ".tex", ".html"}
    assert cli("explain", EVENTS, *PUMP, "--lm", OTHER_LM).out != out
    assert (
        "Partial output"
        in cli("explain", HAND_WRITTEN, SUITE, "--case", "singular", "--root", "[cat:none]").out
    )
    assert "Alignment of sentence 1" in cli("explain", EVENTS, *PUMP, "--training").out


def test_export(cli):
    cli("export", EVENTS, *PUMP, "-o", "geni")
    assert files_in("geni").keys() >= {"trees", "lexicon", "suite"}
    assert read("geni/suite").count("semantics:") == 1


def test_evaluate(cli):
    out = cli(
        "evaluate",
        NAMED,
        WEBNLG,
        "--sentences",
        "s.txt",
        "--report",
        "r.html",
        "--normalise",
        "webnlg",
        "--format",
        "json",
        "--jobs",
        1,
    ).out
    result = json.loads(out)
    assert result.keys() >= FIGURES and result["model"].keys() >= MANIFEST
    assert (
        result["settings"].items()
        >= {
            "command": "evaluate",
            "model": str(NAMED),
            "corpus": [str(WEBNLG)],
            "normalise": "webnlg",
        }.items()
    )
    for scores in (result["scores"], result["by_category"]["Mill"], result["by_size"]["1"]):
        assert scores.keys() >= SCORES and scores["bleu_signature"].endswith("norm:webnlg")
    assert read("s.txt").startswith("Old Mill stands in Tavin.\n") and "Old Mill" in read("r.html")


@pytest.mark.parametrize(
    "command",
    [
        ("evaluate", EVENTS, TEST),
        ("crossval", TEST, "--folds", 2, "--method", "base"),
        ("score", REFERENCES, TEST),
    ],
    ids=lambda each: each[0],
)
def test_the_table_and_its_breakdown(cli, command):
    table = cli(*command, "--format", "text").out
    for row in ("inputs skipped", "coverage, any output", "entities mentioned", "BLEU", "chrF++"):
        assert f"\n{row}" in table
    assert cli(*command, "--breakdown").out.startswith(f"{table}\ntriples")


def test_crossval(cli):
    settings = {
        "folds": 2,
        "group_by": "event",
        "normalise": "webnlg",
        "method": "full",
        "parser": "spacy",
        "lexicon": str(LEXICON),
        "lm_text": str(TEXT),
    }
    flags = [f"--{name.replace('_', '-')}={each}" for name, each in settings.items()]
    out = cli(
        "crossval",
        TEST,
        *flags,
        "--without",
        "pruning",
        "--dev",
        TEST,
        "--sentences",
        "s.txt",
        "--report",
        "r.html",
        "--format",
        "json",
        "--jobs",
        1,
    ).out
    result = json.loads(out)
    settings |= {
        "command": "crossval",
        "corpus": [str(TEST)],
        "without": ["pruning"],
        "dev": [str(TEST)],
        "lm": None,
    }
    assert result.keys() >= FIGURES and result["settings"].items() >= settings.items()
    lines = read("s.txt").splitlines()
    assert len(lines) == result["scores"]["count"] == 6 and lines[0] in read("r.html")
    assert "kbtag: error: absent.arpa" in cli("crossval", TEST, "--lm", "absent.arpa", code=2).err


def test_score_against_others(cli):
    Path("wrong.txt").write_text("Butter freezes.\n" * 6)
    out = cli(
        "score",
        REFERENCES,
        TEST,
        "--against",
        "wrong.txt",
        "--against",
        "wrong.txt",
        "--resamples",
        20,
        "--normalise",
        "webnlg",
        "--format",
        "json",
    ).out
    result = json.loads(out)
    assert result.keys() >= FIGURES and result["scores"]["bleu"] == pytest.approx(100)
    assert result["settings"].keys() >= {
        "command",
        "outputs",
        "corpus",
        "against",
        "resamples",
        "normalise",
    }
    _, wrong, _ = result["comparison"]["systems"]
    assert wrong["name"].startswith("wrong.txt") and wrong["changed"] == 6
    for measure in ("bleu", "chrf"):
        assert wrong[measure].keys() >= {"score", "mean", "margin", "p"}
        assert "bs:20" in result["comparison"]["signatures"][measure]


def test_a_skipped_input_is_named(cli):
    Path("some.jsonl").write_text('{"triples": 3}\n' + read(NAMED_TEST))
    Path("out.txt").write_text("A tower.\n" * 7)
    [skipped] = json.loads(cli("score", "out.txt", "some.jsonl", "--format", "json").out)["skipped"]
    assert skipped["id"] == "some#1" and skipped["error"].startswith("some.jsonl:1")


def test_rate(cli):
    Path("ours.txt").write_text(read(REFERENCES))
    cli(
        "rate",
        "sheets",
        "ours.txt",
        "--corpus",
        TEST,
        "--raters",
        2,
        "--sample",
        3,
        "--seed",
        7,
        "-o",
        "study",
    )
    assert files_in("study").keys() >= {
        "key.json",
        "instructions.txt",
        "sheet-1.csv",
        "sheet-2.csv",
    }
    key = read_json("study/key.json")
    assert (
        key.items() >= {"seed": 7, "inputs": 3, "systems": ["ours.txt"]}.items()
        and "format_version" in key
    )
    assert [each.keys() >= {"input", "text", "systems"} for each in key["items"].values()] == [
        True
    ] * 3
    fill_in("study/sheet-1.csv", "5,4,3")
    fill_in("study/sheet-2.csv", "3,4,3")
    assert "5.00" in cli("rate", "summarise", "study", "study/sheet-1.csv", "--format", "text").out
    result = json.loads(cli("rate", "summarise", "study", "--format", "json").out)
    assert result.keys() >= {
        "version",
        "settings",
        "sheets",
        "seed",
        "systems",
        "unsaid",
        "agreement",
    }
    assert result["settings"].keys() >= {"command", "action", "folder", "sheets"}
    for criterion, mean in {"fluency": 4, "grammaticality": 4, "adequacy": 3}.items():
        assert (
            result["systems"]["ours.txt"][criterion].items()
            >= {"texts": 3, "mean": mean, "margin": 0}.items()
        )
