import os
import signal
from functools import partial

import pytest

import kbtag
from induction.shards import map_shards
from kbtag.running.executors import InProcess, executor
from tag.errors import KbtagError


def square_or_die(fuse, number):
    """The first process to meet shard 5 is killed."""
    if number == 5 and fuse.exists():
        fuse.unlink()
        os.kill(os.getpid(), signal.SIGKILL)
    return number * number


def test_finished_shards_survive_an_interruption(tmp_path):
    calls = []

    def work(number):
        calls.append(number)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return -number

    with pytest.raises(KeyboardInterrupt):
        list(map_shards(work, range(4), InProcess(), tmp_path, "work"))
    assert list(map_shards(work, range(4), InProcess(), tmp_path, "work")) == [0, -1, -2, -3]
    assert calls == [0, 1, 2, 2, 3]
    assert list(map_shards(abs, range(4), InProcess(), tmp_path, "other")) == [0, 1, 2, 3]


def test_a_killed_local_worker_is_explained_and_the_run_can_go_on(tmp_path):
    (tmp_path / "fuse").touch()
    work = partial(square_or_die, tmp_path / "fuse")
    with pytest.raises(KbtagError, match="run the same command again"), executor(2, None) as pool:
        list(map_shards(work, range(40), pool, tmp_path, "work"))
    with executor(2, None) as pool:
        assert list(map_shards(work, range(40), pool, tmp_path, "work")) == [
            n * n for n in range(40)
        ]


def test_a_dask_worker_killed_mid_run_changes_nothing(scheduler, tmp_path):
    (tmp_path / "fuse").touch()
    with executor(1, scheduler) as pool:
        results = list(
            map_shards(partial(square_or_die, tmp_path / "fuse"), range(40), pool, None, "")
        )
    assert results == [number * number for number in range(40)]
    assert not (tmp_path / "fuse").exists()


def test_dask_learns_the_same_model_as_one_process(scheduler, tmp_path, monkeypatch):
    monkeypatch.setattr("induction.frames.text_shards.SHARD_SIZE", 2)
    rows = (
        "pumps\tpump\t_\tNNS\t_\t2\tnsubj",
        "lift\tlift\t_\tVBP\t_\t0\troot",
        "water\twater\t_\tNN\t_\t2\tobj",
    )
    text = tmp_path / "text.conllu"
    text.write_text(("".join(f"{at}\t{row}\t_\t_\n" for at, row in enumerate(rows, 1)) + "\n") * 9)
    learnt = []
    for name, address in (("local", None), ("dask", scheduler)):
        options = {"scheduler": address, "checkpoints": tmp_path / f"{name}-shards"}
        kbtag.learn_frames(text, events=kbtag.SAMPLE / "train", **options).save(tmp_path / name)
        learnt.append({path.name: path.read_text() for path in (tmp_path / name).iterdir()})
    assert learnt[0] == learnt[1]
    assert "nsubj,VB,dobj\tlift\t9" in learnt[0]["event-frames.tsv"]
