import json
import os
import subprocess
import sys

import pytest

import kbtag
from kbtag.cli import main

TRAIN, TEST = kbtag.SAMPLE / "train", kbtag.SAMPLE / "test"
PRESS = TEST / "press-crushes-olives.trip"


def conllu(subject, verb, noun):
    rows = (
        (1, subject, subject, "NOUN", "NN", "_", 2, "nsubj", "_", "_"),
        (2, f"{verb}s", verb, "VERB", "VBZ", "_", 0, "root", "_", "_"),
        (3, noun, noun, "NOUN", "NN", "_", 2, "obj", "_", "_"),
    )
    return "".join("\t".join(map(str, row)) + "\n" for row in rows) + "\n"


def run(*arguments):
    return main(["frames", *map(str, arguments)])


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "text.conllu"
    path.write_text((conllu("pump", "lift", "water") + conllu("cook", "heat", "milk")) * 5)
    return path


@pytest.fixture
def model(text, tmp_path, capsys):
    assert run("learn", text, "--events", TRAIN, "-o", tmp_path / "model") == 0
    capsys.readouterr()
    return tmp_path / "model"


def test_unseen_events_are_said_with_every_argument(model, capsys):
    assert run("realise", model, TEST, "--format", "jsonl") == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(lines) > 10
    assert all(line["text"] and line["mapping"] and line["event"] for line in lines)
    [press] = [line for line in lines if line["scenario"] == PRESS.stem]
    assert sorted(press["mapping"].values()) == ["dobj", "nsubj", "vmod_producing"]


def test_an_event_without_a_frame_is_named_and_the_rest_are_said(model, capsys):
    lifting = model.parent / "lifting.trip"
    facts = (TRAIN / "pump-lifts-water.trip").read_text()
    lifting.write_text(facts.replace("|origin|", "|object|"))
    assert run("realise", model, PRESS, lifting, "--scoring", "m2") == 0
    output = capsys.readouterr()
    assert sorted(map(bool, output.out.splitlines())) == [False, True]
    assert "Crush has no frame" in output.err


def test_evaluate_leaves_out_none_and_counts_the_unsaid_as_wrong(model, tmp_path, capsys):
    loaded = kbtag.load_frames(model)
    [said] = loaded.realise(PRESS)
    labels = {"nsubj": "nsubj", "dobj": "prep_into", "vmod_producing": "none"}
    rows = (
        f"{said.scenario}\t{said.event}\tagent\t{k}\t{labels[v]}\n" for k, v in said.mapping.items()
    )
    (tmp_path / "roles.tsv").write_text("".join(rows))
    evaluation = kbtag.evaluate_frames(loaded, PRESS, roles=tmp_path / "roles.tsv")
    assert evaluation.roles == 2
    assert evaluation.scores["full"][:2] == (1.0, 0.5)
    assert evaluation.scores["m1"] == (0.0, 0.0, 0.0)
    command = ["frames", "evaluate", model, PRESS, "--roles", tmp_path / "roles.tsv"]
    assert main([*map(str, command), "--format", "json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["scores"]["full"]["one_best"] == 0.5
    assert printed["settings"]["roles"] == str(tmp_path / "roles.tsv")


@pytest.mark.slow
def test_the_model_is_the_same_for_any_jobs_and_hash_seed(model, text, tmp_path):
    command = ["frames", "learn", text, "--events", TRAIN, "-o", tmp_path / "again", "--jobs", "2"]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run([sys.executable, "-m", "kbtag", *command], check=True, env=environment)
    assert files(tmp_path / "again") == files(model)


def test_each_kind_of_model_is_refused_by_the_others_commands(model, text, tmp_path, capsys):
    grammar = tmp_path / "grammar"
    grammar.mkdir()
    (grammar / "trees").touch()
    assert main(["realise", str(model), str(PRESS)]) == 2
    assert main(["induce", str(TRAIN), "-o", str(model)]) == 2
    assert run("realise", grammar, PRESS) == 2
    assert run("learn", text, "--events", TRAIN, "-o", grammar) == 2
    errors = capsys.readouterr().err
    assert "is a frames model" in errors
    assert "is a TAG model" in errors
    assert list(files(grammar)) == ["trees"]


def test_a_damaged_table_is_named_by_its_line(model, capsys):
    (model / "role-frames.tsv").write_text("role\tframe\tcount\nagent\tVB\tmany\n")
    assert run("realise", model, PRESS) == 2
    assert "role-frames.tsv:2" in capsys.readouterr().err


def test_an_empty_text_is_named(tmp_path, capsys):
    (tmp_path / "empty.conllu").touch()
    assert run("learn", tmp_path / "empty.conllu", "--events", TRAIN, "-o", tmp_path / "m") == 2
    assert "empty.conllu" in capsys.readouterr().err
    assert not (tmp_path / "m").exists()


def test_a_malformed_line_is_named_and_the_rest_is_learnt(text, tmp_path, capsys):
    (tmp_path / "bad.conllu").write_text("1\tbroken\n\n" + text.read_text())
    assert run("learn", tmp_path / "bad.conllu", "--events", TRAIN, "-o", tmp_path / "m") == 0
    assert "bad.conllu:1" in capsys.readouterr().err
