"""Model folders that were edited, or damaged."""

import json
import shutil
from functools import reduce
from operator import getitem

import pytest

import kbtag
from tests.release.support import STORED

INPUT = kbtag.SAMPLE / "test/press-crushes-olives.trip"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STORED / "events", tmp_path / "model")


def change(path, keys, value):
    """A key that is None stands for the first that is there. Gives the last key."""
    data, taken = json.loads(path.read_text()), []
    for key in keys:
        taken.append(next(iter(reduce(getitem, taken, data))) if key is None else key)
    reduce(getitem, taken[:-1], data)[taken[-1]] = value
    path.write_text(json.dumps(data))
    return taken[-1]


@pytest.mark.parametrize("value", [-1, "3", None, [1], float("nan"), float("inf"), True, 10**400])
@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("statistics.json", ("entries", None, "times")),
        ("statistics.json", ("roles", None, None)),
        ("words.json", ("usage", None, 1)),
    ],
)
def test_a_wrong_count_is_named_with_its_file(run, folder, name, keys, value):
    key = change(folder / name, keys, value)
    result = run("realise", folder, INPUT)
    assert result.code == 2
    assert f"{name}: {keys[0]!r} > " in result.err
    assert f"{key!r} should be a count" in result.err


@pytest.mark.parametrize(
    ("name", "keys", "value", "told"),
    [
        ("model.json", ("weights", "words"), float("nan"), "'words' should be a finite number"),
        ("model.json", ("weights", "words"), -float("inf"), "'words' should be a finite number"),
        ("model.json", ("weights",), [], "'weights' should be an object"),
        ("statistics.json", ("role",), {}, "'role' is unknown (did you mean 'roles'?)"),
        ("statistics.json", ("entries", None, "sources"), "a", "'sources' should be a list"),
        ("words.json", ("usage", None), ["a"], "should be a list of 6"),
    ],
)
def test_a_wrong_type_is_named(run, folder, name, keys, value, told):
    change(folder / name, keys, value)
    result = run("realise", folder, INPUT)
    assert (result.code, name in result.err, told in result.err) == (2, True, True)


def test_counts_of_zero_are_said_from(folder):
    statistics = json.loads(
        (folder / "statistics.json").read_text(), parse_float=lambda _: 0, parse_int=lambda _: 0
    )
    (folder / "statistics.json").write_text(json.dumps(statistics))
    assert all(each.complete for each in kbtag.load(folder).realise(kbtag.SAMPLE / "test"))


def test_a_misspelt_weight_is_named_with_the_nearest(run, folder):
    change(folder / "model.json", ("weights", "tree frequncy"), 2)
    told = run("realise", folder, INPUT).err
    assert "'tree frequncy'" in told
    assert "did you mean 'tree frequency'" in told


def test_a_missing_manifest_is_named(run, folder):
    (folder / "model.json").unlink()
    result = run("realise", folder, INPUT)
    assert (result.code, "model.json: this file is missing" in result.err) == (2, True)


def test_lost_entries_are_warned_of_and_the_rest_work(run, folder):
    assert run("realise", folder, INPUT).err == ""
    *kept, _, _ = (folder / "lexicon").read_text().split("\n\n")
    (folder / "lexicon").write_text("\n\n".join(kept) + "\n")
    result = run("realise", folder, INPUT)
    assert (result.code, bool(result.out.strip())) == (0, True)
    assert "lexicon: entries that statistics.json knows are missing: 2" in result.err


def test_a_frames_models_numbers_are_checked(tmp_path):
    folder = shutil.copytree(STORED / "frames", tmp_path / "frames")
    with (folder / "forms.tsv").open("a") as table:
        table.write(f"pump\tpump\t{'7' * 5000}\n")
    with pytest.raises(kbtag.KbtagError, match=r"forms\.tsv"):
        kbtag.load_frames(folder)
    change(folder / "frames.json", ("threshold",), float("nan"))
    with pytest.raises(kbtag.KbtagError, match="'threshold' should be a finite number"):
        kbtag.load_frames(folder)


def test_kenlms_reason_is_told(run, folder):
    arpa = folder / "lm.arpa"
    arpa.write_text(arpa.read_text().replace("\\2-grams:", "\\7-grams:"))
    assert "Was expecting n-gram header" in run("realise", folder, INPUT).err
    arpa.write_text("no model\n")
    assert "first non-empty line" in run("realise", folder, INPUT).err


def test_a_language_model_in_capitals_is_warned_of(run, folder, corpus, tmp_path):
    lines = (folder / "lm.arpa").read_text().splitlines()
    text = "\n".join(line.upper() if "\t" in line else line for line in lines)
    for mark in ("<s>", "</s>", "<unk>"):
        text = text.replace(mark.upper(), mark)
    (arpa := tmp_path / "upper.arpa").write_text(text + "\n")
    assert "does not know 100% of the words" in run("realise", folder, INPUT, "--lm", arpa).err
    induced = run("induce", corpus, "-o", tmp_path / "new", "--lm", arpa)
    assert "does not know" in induced.err
    assert run("realise", folder, INPUT, "--lm", folder / "lm.arpa").err == ""
