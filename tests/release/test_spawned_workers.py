"""Two jobs give the bytes of one where workers are not forked: macOS, Windows and Python 3.14.

Such a worker inherits nothing, so all that it needs must pickle. The commands stand for the API
calls behind them.
"""

import multiprocessing
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    CONLLU,
    DOCUMENTS,
    EDITED,
    EVENTS,
    GRAPH,
    HAND_WRITTEN,
    NAMED_TEST,
    NAMED_TRAIN,
    SUITE,
    TEST,
    TEXT,
    TRAIN,
    files_in,
)

pytestmark = pytest.mark.slow

PROGRAM = """
import multiprocessing, sys
import kbtag
method, *arguments = sys.argv[1:]
jobs = 2
multiprocessing.set_start_method(method)
{work}
# Processes are numbered as they are made.
assert multiprocessing.Process().name != "Process-1", "no worker was started"
"""
COMMAND = """
from kbtag.cli import main
assert main([*arguments, "--jobs", str(jobs)]) == 0
"""
EXPLAIN = """
print(*kbtag.load(arguments[0]).explain(arguments[1], jobs=jobs))
"""
# A used model has filled its caches, and a fresh one has its files in a scratch folder.
USED_MODEL = """
model = kbtag.induce(arguments[0])
print(model.realise(arguments[0]), *model.explain(arguments[0]), model.names.nouns)
print(model.realise(arguments[0], jobs=jobs))
"""
# Enough sentences for two batches.
PARSE = """
from kbtag.parsing import parse_sentences
print(*parse_sentences([["Pump", str(n), "runs"] for n in range(300)], "spacy", jobs=jobs))
"""

WRITTEN = "--sentences", "sentences.txt", "--format", "json"
COMMANDS = {
    "induce events": ("induce", TRAIN, "-o", "model"),
    "induce with a dev corpus": ("induce", TEST, "--dev", TEST, "-o", "model"),
    "induce names": (
        "induce",
        NAMED_TRAIN,
        "--parser",
        "spacy",
        "--dev",
        NAMED_TEST,
        "-o",
        "model",
    ),
    "realise events": ("realise", EVENTS, TEST, "--n-best", 3),
    "realise names": ("realise", EDITED, NAMED_TEST, "--n-best", 3),
    "realise hand-written": ("realise", HAND_WRITTEN, SUITE, "--all"),
    "evaluate events": ("evaluate", EVENTS, TEST, *WRITTEN, "--report", "report.html"),
    "evaluate names": ("evaluate", EDITED, NAMED_TEST, *WRITTEN),
    "crossval events": ("crossval", TEST, "--folds", 2, *WRITTEN),
    "crossval names": ("crossval", NAMED_TEST, "--parser", "spacy", "--folds", 2, *WRITTEN),
    "frames from parses": ("frames", "learn", CONLLU, "--events", TEST, "-o", "model"),
    "frames from text": (
        "frames",
        "learn",
        TEXT,
        "--events",
        TEST,
        "--parser",
        "spacy",
        "-o",
        "model",
    ),
    "templates": (
        *("templates", "learn", "--graph", GRAPH, "--documents", DOCUMENTS),
        *("--language", "en", "-o", "model"),
    ),
}
COMMANDS["templates with a store"] = (*COMMANDS["templates"], "--store", "../store")


@pytest.fixture
def one_job_and_two(capsys, monkeypatch):
    """What some Python prints and writes, with one job here and with two in a new process.

    Each run has a cache of its own, lest the second find no work left.
    """

    def run(method, work, *given):
        arguments, one, two = list(map(str, given)), Path("one"), Path("two")
        one.mkdir()
        two.mkdir()
        environment = os.environ | {
            "KBTAG_CACHE": str(Path("cache-two").resolve()),
            "PYTHONPATH": str(Path(kbtag.__file__).parents[1]),
            "PYTHONUTF8": "1",
        }
        command = [sys.executable, "-c", PROGRAM.format(work=work), method, *arguments]
        done = subprocess.run(
            command, cwd=two, env=environment, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0 and done.stdout, done.stderr
        monkeypatch.setenv("KBTAG_CACHE", str(Path("cache-one").resolve()))
        with chdir(one):
            exec(work, {"kbtag": kbtag, "arguments": arguments, "jobs": 1})
        return (capsys.readouterr().out, files_in(one)), (done.stdout, files_in(two))

    return run


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_under_spawn(one_job_and_two, name, request):
    if "spacy" in COMMANDS[name]:
        request.getfixturevalue("spacy_model")
    one, two = one_job_and_two("spawn", COMMAND, *COMMANDS[name])
    assert one == two


@pytest.mark.parametrize("name", ["induce with a dev corpus", "realise names", "templates"])
def test_a_command_under_forkserver(one_job_and_two, name):
    if "forkserver" not in multiprocessing.get_all_start_methods():
        pytest.skip("needs a fork server")
    one, two = one_job_and_two("forkserver", COMMAND, *COMMANDS[name])
    assert one == two


def test_explain_under_spawn(one_job_and_two):
    one, two = one_job_and_two("spawn", EXPLAIN, EDITED, NAMED_TEST)
    assert one == two


def test_a_fresh_model_that_has_been_used_under_spawn(one_job_and_two):
    one, two = one_job_and_two("spawn", USED_MODEL, TEST)
    assert one == two


def test_parsing_under_spawn(one_job_and_two, spacy_model):
    one, two = one_job_and_two("spawn", PARSE)
    assert one == two
