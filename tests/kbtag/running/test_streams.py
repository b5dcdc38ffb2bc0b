"""Realising many inputs: as they come, on a cluster, and after an interruption."""

import json
import os
import subprocess
import sys
from itertools import count, islice

import pytest

import kbtag
from kbtag.running import parallel


def mill(number):
    return [(f"Mill {number}", "river", "Wend")]


def write_mills(path, numbers):
    path.write_text("".join(json.dumps({"triples": mill(each)}) + "\n" for each in numbers))
    return path


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.slow
def test_an_endless_iterator_is_said_in_order(english, jobs):
    results = english.stream(map(mill, count()), jobs=jobs)
    assert list(islice(results, 40)) == english.realise(list(map(mill, range(40))))


def test_a_pipe_gets_each_line_before_it_gives_the_next():
    command = [sys.executable, "-m", "kbtag", "realise", "english", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        for number in range(3):
            print(json.dumps({"triples": mill(number)}), file=run.stdin, flush=True)
            assert run.stdout.readline() == f"The river of Mill {number} is the Wend.\n"
    assert run.returncode == 0


@pytest.fixture
def said(monkeypatch):
    """The ids that were realised. The first run is interrupted at its fourth input."""
    ids, realise = [], kbtag.Model._realise

    def counted(model, given, request):
        ids.append(given.id)
        if len(ids) == 4:
            raise KeyboardInterrupt
        return realise(model, given, request)

    monkeypatch.setattr(kbtag.Model, "_realise", counted)
    return ids


def test_an_interrupted_run_leaves_no_output_and_resumes(run, said, tmp_path):
    inputs, output = write_mills(tmp_path / "in.jsonl", range(6)), tmp_path / "out.txt"
    assert (run("realise", "english", inputs, "-o", output).code, output.exists()) == (130, False)
    assert run("realise", "english", inputs, "-o", output).code == 0
    assert said[4:] == ["in#4", "in#5", "in#6"]
    assert output.read_text() == run("realise", "english", inputs).out
    assert sorted(each.name for each in tmp_path.iterdir()) == ["in.jsonl", "out.txt"]


@pytest.mark.parametrize(("numbers", "options"), [([0, 9, 2], []), (range(5), ["--n-best", "2"])])
def test_other_inputs_or_options_do_not_get_old_lines(run, said, tmp_path, numbers, options):
    inputs, output = write_mills(tmp_path / "in.jsonl", range(6)), tmp_path / "out.txt"
    run("realise", "english", inputs, "-o", output)
    write_mills(inputs, numbers)
    run("realise", "english", inputs, "-o", output, *options)
    assert output.read_text() == run("realise", "english", inputs, *options).out


def test_a_cluster_gives_the_same_bytes(run, model_folder, scheduler):
    for command in ("realise", "evaluate"):
        arguments = command, model_folder, kbtag.SAMPLE / "test"
        assert run(*arguments, "--scheduler", scheduler).out == run(*arguments).out != ""


def test_a_cluster_that_loses_a_worker_gives_the_same(english, scheduler):
    from distributed import Client

    inputs = list(map(mill, range(400)))
    results = english.stream(iter(inputs), scheduler=scheduler)
    first = next(results)
    with Client(scheduler, set_as_default=False) as client:
        os.kill(min(client.run(os.getpid).values()), 9)
    assert [first, *results] == english.realise(inputs)


def test_a_workers_error_is_one_message(scheduler):
    with pytest.raises(kbtag.KbtagError, match="a worker failed with ValueError"):
        list(parallel.run(int, ["x"], scheduler=scheduler))


@pytest.mark.slow
def test_a_cluster_without_workers_is_told_of(english, monkeypatch, caplog):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr("kbtag.running.cluster._WORKER_SECONDS", 0)
    with (
        distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as empty,
        pytest.raises(kbtag.KbtagError, match="no workers; start one with: dask worker"),
    ):
        english.realise(mill(1), scheduler=empty.scheduler_address)
    assert "no workers" in caplog.text


def test_a_large_cluster_is_kept_busy():
    from kbtag.running.cluster import Cluster
    from kbtag.running.executors import capacity

    class Large(Cluster):
        threads = 64

        def __init__(self):
            pass

    assert capacity(Large(), 1) >= 64
