"""The commands, flags and JSON fields of release 0.1.0, for learning without parallel data."""

import json
from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    ABOUT_DUNLIN,
    CONLLU,
    DOCUMENTS,
    DUNLIN,
    FRAMES,
    GRAPH,
    LEXICON,
    NAMED_TEST,
    ONTOLOGY,
    PHRASED,
    ROLES,
    SYNONYMS,
    TEMPLATES,
    TEST,
    TEXT,
    THRESHOLDS,
    TRAIN,
    WEBNLG,
    files_in,
    json_lines,
    read,
    read_json,
)

LEARN_FRAMES = "frames", "learn", CONLLU, "--events", TEST
LEARN_TEMPLATES = (
    "templates",
    "learn",
    "--graph",
    GRAPH,
    "--documents",
    DOCUMENTS,
    "--language",
    "en",
)


def test_frames_learn(cli):
    out = cli(
        *LEARN_FRAMES,
        "--events",
        TRAIN,
        "--lexicon",
        LEXICON,
        "--synonyms",
        SYNONYMS,
        "--ontology",
        ONTOLOGY,
        "--jobs",
        1,
        "--output",
        "m",
    ).out
    assert "4 sentences read, 4 mention an event" in out
    assert files_in("m").keys() >= files_in(FRAMES).keys() and "knives" in read("m/forms.tsv")
    manifest = read_json("m/frames.json")
    assert (
        manifest.keys() >= read_json(FRAMES / "frames.json").keys() and manifest["event_types"] == 9
    )


def test_frames_learn_with_a_parser(cli, spacy_model):
    cli("frames", "learn", TEXT, "--events", TEST, "--parser", "spacy", "-o", "m")
    assert read_json("m/frames.json")["parser"] == "spacy"


@pytest.mark.parametrize("scoring", ["full", "m1", "m2", "m2-ling"])
def test_frames_realise(cli, scoring):
    command = "frames", "realise", FRAMES, TEST, "--scoring", scoring
    lines = json_lines(cli(*command, "--format", "jsonl").out)
    assert [each["text"] for each in lines] == cli(*command, "--format", "text").out.splitlines()
    assert (lines[1]["error"] is None) == (scoring == "full")
    assert lines[2].keys() >= {"scenario", "event", "text", "mapping", "candidates", "error"}
    assert lines[2]["candidates"][0].keys() >= {"text", "mapping", "frame", "score"}


def test_frames_realise_the_best_few(cli):
    lines = json_lines(cli("frames", "realise", FRAMES, TEST, "--n-best", 2).out)
    assert [len(each["candidates"]) for each in lines] == [2] * 4


def test_frames_evaluate(cli):
    command = "frames", "evaluate", FRAMES, TEST, "--roles", ROLES
    assert "m2-ling" in cli(*command, "--format", "text").out
    result = json.loads(
        cli(*command, "--scoring", "m1", "--scoring", "full", "--format", "json").out
    )
    assert result.keys() >= {"version", "settings", "events", "roles", "scores", "model"}
    assert result["settings"].keys() >= {"command", "action", "model", "corpus", "roles", "scoring"}
    assert result["model"].keys() >= {"event_types", "parsed", "parser", "sentences"}
    assert (
        result["scores"].keys() >= {"m1", "full", "bl-ling", "bl-gold"}
        and "m2" not in result["scores"]
    )
    assert (
        result["scores"]["m1"].items() >= {"coverage": 0.5, "one_best": 1, "five_best": 1}.items()
    )


def test_templates_convert(cli):
    cli("templates", "convert", WEBNLG, "-o", "english")
    cli("templates", "convert", WEBNLG, "--language", "de", "--output", "german")
    [document] = json_lines(read("german/documents.jsonl"))
    assert document["text"] == "Old Mill steht in Tavin."
    assert f"<{document['entity']}>" in read("german/graph.nt")
    assert "stands" in read("english/documents.jsonl")


def test_templates_learn(cli):
    flags = [f"--{name.replace('_', '-')}={each}" for name, each in THRESHOLDS.items()]
    out = cli(*LEARN_TEMPLATES, *flags, "--store", "store", "--jobs", 1, "--output", "m").out
    assert "2 templates" in out and Path("store").is_dir()
    assert files_in("m").keys() >= files_in(TEMPLATES).keys()
    manifest = read_json("m/templates.json")
    assert manifest.keys() >= read_json(TEMPLATES / "templates.json").keys()
    assert manifest["thresholds"].items() >= THRESHOLDS.items()


def test_templates_realise(cli):
    command = "templates", "realise", TEMPLATES, GRAPH, "--entity", DUNLIN
    assert cli(*command, "--format", "text", "--store", "store").out.splitlines() == ABOUT_DUNLIN
    assert Path("store").is_dir()
    lines = json_lines(
        cli(*command, "--entity", "http://example.org/Skua", "--format", "jsonl").out
    )
    assert [each["template"] for each in lines] == ["t1", "t2"] * 2
    assert lines[0]["text"] == ABOUT_DUNLIN[0]
    assert lines[0]["triples"] == [
        [f"<http://example.org/{each}>" for each in ("Dunlin", "builtIn", "Orsay")]
    ]


@pytest.mark.parametrize("command", [LEARN_FRAMES, LEARN_TEMPLATES], ids=lambda each: each[0])
def test_a_cluster_learns_the_same_model(cli, command, scheduler, monkeypatch):
    for name, flags in {"remote": ("--scheduler", scheduler), "local": ()}.items():
        monkeypatch.setenv("KBTAG_CACHE", f"{name}-cache")
        cli(*command, *flags, "-o", name)
    assert files_in("remote") == files_in("local") != {}


def test_the_api_takes_a_scheduler_too(scheduler):
    frames = kbtag.learn_frames(CONLLU, events=TEST, scheduler=scheduler, checkpoints="shards")
    templates = kbtag.learn_templates(GRAPH, DOCUMENTS, language="en", scheduler=scheduler)
    assert (frames.settings["parsed"], len(templates.templates)) == (2, 2)


def test_a_cluster_realises_explains_and_evaluates(cli, scheduler):
    """Added by aecf6e0, and here so that one cluster serves all."""
    for command in ("realise", "evaluate"):
        arguments = command, PHRASED, NAMED_TEST
        assert cli(*arguments, "--scheduler", scheduler).out == cli(*arguments).out != ""
    model = kbtag.load(PHRASED)
    said = model.realise(NAMED_TEST)
    assert model.realise(NAMED_TEST, scheduler=scheduler) == said
    assert list(model.stream(NAMED_TEST, scheduler=scheduler)) == said
    assert [each.realisation for each in model.explain(NAMED_TEST, scheduler=scheduler)] == said
    assert list(kbtag.evaluate(model, NAMED_TEST, scheduler=scheduler).realisations) == said
