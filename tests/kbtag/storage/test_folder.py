import errno
import json
import os
import shutil
from pathlib import Path

import pytest

import kbtag
from kbtag.storage.folder_kind import TAG_MODEL

TEST = kbtag.SAMPLE / "test"


def files(folder):
    return {
        path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")
    }


@pytest.fixture
def folder(model_folder, tmp_path):
    return shutil.copytree(model_folder, tmp_path / "models" / "model")


def test_a_loaded_model_says_the_same(model, model_folder):
    assert kbtag.load(model_folder).realise(TEST, n_best=5) == model.realise(TEST, n_best=5)


def test_loading_and_saving_in_place_changes_nothing(folder, model_folder):
    kbtag.load(folder).save(folder)
    assert files(folder) == files(model_folder)


def test_the_manifest_says_how_the_model_was_made(corpus, tmp_path):
    def manifest():
        kbtag.induce(corpus, method="base").save(tmp_path / "model")
        return json.loads((tmp_path / "model" / "model.json").read_text())

    before = manifest()
    assert (before["format_version"], before["method"]) == (2, "base")
    for path in corpus.glob("a.*"):
        path.unlink()
    assert manifest()["training_digest"] != before["training_digest"]


def test_a_model_is_replaced_and_other_files_stay(run, folder, corpus, tmp_path):
    (folder / "notes.txt").write_text("mine")
    (tmp_path / "empty").mkdir()
    assert run("induce", corpus, "-o", folder).code == 0
    assert run("induce", corpus, "-o", tmp_path / "empty").code == 0
    assert files(folder) == files(tmp_path / "empty") | {Path("notes.txt"): b"mine"}


@pytest.mark.parametrize("name", ["thesis.tex", "trees", "model.json"])
def test_a_folder_that_is_no_model_is_never_replaced(run, model, corpus, tmp_path, name):
    target = tmp_path / "model"
    target.mkdir()
    (target / name).write_text("{}")
    for result in (
        run("induce", corpus, "-o", target),
        run("induce", corpus, "-o", target / name),
        run("demo", "-o", tmp_path),
    ):
        assert (result.code, result.out) == (2, "")
        assert "is not a model folder" in result.err
    with pytest.raises(kbtag.KbtagError, match="is not a model folder"):
        model.save(target)
    assert files(target) == {Path(name): b"{}"}


@pytest.mark.parametrize(("step", "name"), [("open", "words.json"), ("rename", "new")])
def test_a_failed_write_leaves_the_old_model_whole(run, folder, corpus, monkeypatch, step, name):
    before, real = files(folder.parent), getattr(Path, step)

    def failing(path, *arguments, **options):
        if path.name == name and "new" in path.parts:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, step, failing)
    monkeypatch.setattr("kbtag.storage.atomic._exchange", lambda *_: False)
    result = run("induce", corpus, "-o", folder)
    assert result.code == 2
    assert f"{folder}: cannot write here" in result.err
    assert files(folder.parent) == before


@pytest.mark.parametrize("damage", ["cut", "lost"])
@pytest.mark.parametrize("name", ["trees", "lexicon", "lm.arpa", "statistics.json", "words.json"])
def test_a_damaged_file_is_named(run, folder, corpus, name, damage):
    if damage == "lost":
        (folder / name).unlink()
    else:
        (folder / name).write_bytes((folder / name).read_bytes()[:25])
    result = run("realise", folder, corpus)
    assert (result.code, result.out) == (2, "")
    assert name in result.err.replace(str(folder), "")


def test_a_newer_format_asks_for_an_upgrade(folder):
    (folder / "model.json").write_text(json.dumps({"format_version": TAG_MODEL.version + 1}))
    with pytest.raises(kbtag.KbtagError, match=r"model\.json: .*upgrade kbtag"):
        kbtag.load(folder)


def test_trees_and_lexicon_alone_are_a_hand_written_grammar(run, tmp_path):
    (tmp_path / "trees").write_text(
        "name(?X) initial\nn anchor [cat:np idx:?X]![]\n"
        "verb(?X) initial\ns [cat:s]![] {\n"
        "  n type:subst [cat:np idx:?X]![]\n  v anchor [cat:v]![]\n}\n"
    )
    (tmp_path / "lexicon").write_text(
        "ice name(?X)\nsemantics:[ice(?X)]\nmelts verb(?X)\nsemantics:[melt(?X)]\n"
    )
    (tmp_path / "suite").write_text("thaw\nsemantics:[ice(i) melt(i)]\n")
    result = run("realise", tmp_path, tmp_path / "suite", "--root", "[cat:s]")
    assert result == (0, "ice melts\n", "")
