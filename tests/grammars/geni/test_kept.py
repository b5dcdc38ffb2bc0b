import shutil
from pathlib import Path

import pytest

import grammars
from grammars.geni import reader
from grammars.geni.kept import kept_grammar


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KBTAG_CACHE", str(tmp_path / "cache"))
    (tmp_path / "grammar").mkdir()
    for name in ("trees", "lexicon"):
        shutil.copy(Path(grammars.__file__).with_name("english") / name, tmp_path / "grammar")
    return tmp_path / "grammar"


def test_a_second_load_parses_nothing(folder, monkeypatch):
    parsed = kept_grammar(folder)
    assert parsed == reader.load_grammar(folder)
    monkeypatch.delattr(reader, "parse_grammar")
    assert kept_grammar(folder) == parsed


def test_an_edit_takes_effect_at_once(folder):
    kept_grammar(folder)
    with (folder / "lexicon").open("a") as lexicon:
        lexicon.write("\nmill|tower thing(?X/a|b) semantics:[mill(+?X)]\n")
    for _ in range(2):
        assert kept_grammar(folder) == reader.load_grammar(folder)
    assert kept_grammar(folder).entries[-1].lemmas == ("mill", "tower")


def test_a_damaged_or_unwritable_cache_changes_nothing(folder, monkeypatch):
    parsed = kept_grammar(folder)
    [kept] = (folder.parent / "cache/grammars").iterdir()
    kept.write_bytes(kept.read_bytes().replace(b'"NP"', b'"VP"'))
    assert kept_grammar(folder) == parsed
    monkeypatch.setenv("KBTAG_CACHE", str(folder / "trees"))
    assert kept_grammar(folder) == parsed
