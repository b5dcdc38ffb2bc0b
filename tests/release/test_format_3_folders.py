"""The stored folder of format 3 loads whole, with what it keeps of a frames model."""

import shutil
from pathlib import Path

import pytest

import kbtag
from tests.release.support import STORED, entries_in, files_in, read, read_json
from tests.scenarios import as_read, told

FRAMED = STORED.with_name("format-3") / "framed"


def test_it_loads_whole_and_is_saved_as_it_was():
    model = kbtag.load(FRAMED)
    assert read_json(FRAMED / "model.json")["format_version"] == 3
    assert len(model.grammar.entries) == len(entries_in(FRAMED)) == 248
    model.save("copy")
    assert files_in("copy").keys() >= files_in(FRAMED).keys()
    assert read("copy/frames.tsv") == read(FRAMED / "frames.tsv")


def test_its_frames_word_a_role():
    rows = kbtag.load(FRAMED).phrases(as_read("Burn1 theme Peat2")).rows
    assert [(each.phrase, each.source) for each in rows] == [("{object} {event}", "frames")]


def test_its_frames_may_be_edited_but_not_lost():
    shutil.copytree(FRAMED, "mine")
    Path("mine/frames.tsv").write_text(read(FRAMED / "frames.tsv").replace("burn", "smoulder"))
    assert told(kbtag.load("mine"), "Smoulder1 object Peat2") == "Peat smoulders."
    Path("mine/frames.tsv").unlink()
    with pytest.raises(kbtag.KbtagError, match=r"frames\.tsv"):
        kbtag.load("mine")
