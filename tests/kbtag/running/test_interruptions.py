"""A killed run, a full disk and Ctrl-C, each in a process of its own."""

import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path

import pytest

import kbtag
from kbtag.storage import frames_folder, templates_folder
from kbtag.storage.folder_kind import FRAMES_MODEL, TAG_MODEL, TEMPLATES_MODEL

pytestmark = pytest.mark.slow

# Python audits each step on the file system just before it takes it.
KILLED_WRITE = """
import itertools, os, signal, sys
from pathlib import Path
from kbtag.storage import atomic

folder, fatal_step, can_exchange = sys.argv[1:]
if can_exchange == "False":
    atomic._exchange = lambda *_: False
steps = itertools.count()

def kill(event, arguments):
    is_step = event.startswith(("open", "os.re", "os.rm", "os.mk")) and "/lib" not in str(arguments)
    if is_step and next(steps) == int(fatal_step):
        os.kill(os.getpid(), signal.SIGKILL)

def fill(new):
    for name in ("trees", "lexicon"):
        atomic.put(new / name, "new")

sys.addaudithook(kill)
atomic.write_folder(Path(folder), fill)
"""
# One worker is left idle, and the other in a task that only a signal ends.
STUCK_RUN = """
import multiprocessing, signal, sys, time
from kbtag import cli
from kbtag.cli import commands
from kbtag.running import executors
from kbtag.running import parallel

def work(is_stuck):
    if is_stuck:
        print(flush=True)
        time.sleep(600)

def by_items(_):
    list(parallel.run(work, [False, True], jobs))

def by_shards(_):
    with executors.executor(jobs, None) as executor:
        list(executor.map(work, [False, True]))

multiprocessing.set_start_method("fork")  # no other worker could import this script
jobs, commands.demo = int(sys.argv[1]), globals()[sys.argv[2]]
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(cli.main(["demo"]))
"""


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.Popen(command, cwd=Path(kbtag.__file__).parents[1], **(pipes | options))


def outcome(process):
    """The pipes close only when the workers, which share them, have ended too."""
    errors = process.communicate()[1]
    return process.returncode, errors.decode()


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize("can_exchange", [True, False])
def test_a_kill_at_any_step_leaves_the_old_model_or_the_new(tmp_path, can_exchange):
    old = {"trees": "old", "lexicon": "old", "notes": "mine"}
    new = old | {"trees": "new", "lexicon": "new"}
    seen, was_aside = [], False
    for step in count():
        folder = tmp_path / str(step) / "model"
        folder.mkdir(parents=True)
        for name, text in old.items():
            (folder / name).write_text(text)
        code, errors = outcome(start("-c", KILLED_WRITE, folder, step, can_exchange))
        was_aside |= not folder.exists()
        TAG_MODEL.check_source(folder)
        seen.append(contents(folder))
        if code != -signal.SIGKILL:
            break
    assert (code, errors, list(folder.parent.iterdir())) == (0, "", [folder])
    assert seen == [old] * seen.count(old) + [new] * seen.count(new)
    assert (seen[0], seen[-1]) == (old, new)
    assert was_aside or can_exchange


def test_a_write_that_the_disk_cuts_short_leaves_the_old_model(model_folder, tmp_path):
    folder = shutil.copytree(model_folder, tmp_path / "model")
    (folder / "lexicon").write_text("")
    for name in ("lm.arpa", "statistics.json", "words.json", "trees"):
        (folder / name).write_text("old")
    before = contents(folder)
    save = "import kbtag, sys; kbtag.load(sys.argv[1]).save(sys.argv[2])"
    cap = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (4096, 4096))
    _, errors = outcome(start("-B", "-c", save, model_folder, folder, preexec_fn=cap))
    assert f"{folder}: cannot write here" in errors
    assert (contents(folder), list(tmp_path.iterdir())) == (before, [folder])


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("way", ["by_items", "by_shards"])
def test_ctrl_c_ends_the_run_quietly(jobs, way):
    process = start("-c", STUCK_RUN, jobs, way, start_new_session=True)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert outcome(process) == (130, "")


def test_workers_end_with_a_killed_run():
    process = start("-c", STUCK_RUN, 2, "by_items")
    process.stdout.readline()
    process.kill()
    assert outcome(process) == (-signal.SIGKILL, "")


def test_a_killed_worker_is_one_message():
    dying = STUCK_RUN.replace("time.sleep(600)", "signal.raise_signal(signal.SIGKILL)")
    code, errors = outcome(start("-c", dying, 2, "by_items"))
    assert (code, errors.count("\n")) == (2, 1)
    assert "a worker process was killed" in errors


@pytest.mark.parametrize("option", ["--help", "--jobs=2"])
def test_a_closed_pipe_is_quiet_with_help_and_with_workers(model_folder, corpus, option):
    reader, writer = os.pipe()
    os.close(reader)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with os.fdopen(writer) as pipe:
        arguments = ("realise", model_folder, corpus, option)
        assert outcome(start("-m", "kbtag", *arguments, stdout=pipe, env=buffered)) == (141, "")


@pytest.mark.parametrize(
    ("kind", "files"), [(FRAMES_MODEL, frames_folder), (TEMPLATES_MODEL, templates_folder)]
)
def test_other_kinds_of_model_refuse_a_newer_format_and_a_foreign_folder(tmp_path, kind, files):
    newer = kind.version + 1
    (tmp_path / kind.manifest).write_text(json.dumps({"format_version": newer}))
    with pytest.raises(kbtag.KbtagError, match=f"{kind.manifest}: .*version {newer}.*upgrade"):
        files.read_model(tmp_path)
    with pytest.raises(kbtag.KbtagError, match="this exists and is not"):
        files.write_model(None, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [kind.manifest]


# Ctrl-C comes just as each worker's process has been made.
STARTING_RUN = """
import multiprocessing, os, signal, sys, time
from multiprocessing.process import BaseProcess
from kbtag import cli
from kbtag.cli import commands
from kbtag.running import parallel

def start(process, start=BaseProcess.start):
    start(process)
    os.killpg(0, signal.SIGINT)
    time.sleep(0.1)

BaseProcess.start = start
multiprocessing.set_start_method(sys.argv[1])
commands.demo = lambda _: list(parallel.run(time.sleep, [600, 600], 2))
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(cli.main(["demo"]))
"""


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_ctrl_c_while_workers_start_ends_the_run_quietly(method):
    with start("-c", STARTING_RUN, method, start_new_session=True) as process:
        try:
            assert process.communicate(timeout=60) == (b"", b"")
        finally:
            process.kill()
    assert process.returncode == 130
