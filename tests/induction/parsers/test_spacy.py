"""spaCy's real model."""

import subprocess
import sys

import pytest

import kbtag
from grammars.english.words import tokenise
from induction.parsers import spacy_parser
from induction.parsers.spacy_parser import SpacyParser
from kbtag.parsing import parse_sentences
from tag.errors import KbtagError

pytestmark = pytest.mark.usefixtures("spacy_model")


def words(tree):
    return [leaf.word for leaf in tree.leaves()]


def test_a_sentence_gets_a_penn_tree():
    (tree,) = SpacyParser().parse([tokenise("The water is stored in a tank.")])
    assert str(tree) == (
        "(S (NP (DT The) (NN water)) "
        "(VP (VBZ is) (VP (VBN stored) (PP (IN in) (NP (DT a) (NN tank))))) (. .))"
    )


def test_tokens_are_neither_split_nor_parted_into_sentences():
    sentences = [
        ["New York", "has", "a", "well-known", "f(x)", "(", "sic", ")", "."],
        ["It", "rains", ".", "We", "stay", "inside", ".", "They", "don't", "."],
        ["."],
        [" ", "\n"],
    ]
    assert [words(tree) for tree in SpacyParser().parse(sentences)] == sentences


def test_only_brackets_are_tagged_as_brackets():
    (tree,) = SpacyParser().parse([["It", "adds", "a", "group", "(", "~", "P", ")", "."]])
    assert [leaf.word for leaf in tree.leaves() if leaf.label in ("-LRB-", "-RRB-")] == ["(", ")"]


def test_batches_and_jobs_change_no_tree(tmp_path, monkeypatch):
    files = sorted(kbtag.SAMPLE.rglob("*.sent"))
    sentences = [tokenise(file.read_text(encoding="utf-8")) for file in files]
    alone = [SpacyParser().parse([tokens])[0] for tokens in sentences]
    assert [words(tree) for tree in alone] == sentences != []
    assert SpacyParser().parse(sentences) == alone
    monkeypatch.setenv("KBTAG_CACHE", str(tmp_path))
    monkeypatch.setattr(SpacyParser, "batch_size", 7)
    assert parse_sentences(sentences[::3], "spacy") == alone[::3]
    assert parse_sentences(sentences, "spacy", jobs=2) == alone


def test_choosing_and_reading_the_cache_import_no_library():
    (tree,) = parse_sentences([["Cells", "divide"]], "spacy")
    script = """
import sys
from kbtag.parsing import choose_parser, parse_sentences
print(*parse_sentences([["Cells", "divide"]], choose_parser(None)))
assert not {"spacy", "en_core_web_sm", "stanza", "torch"} & set(sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == f"{tree}\n"


def test_a_model_that_does_not_load_is_explained(monkeypatch):
    def fail():
        raise OSError("no config.cfg")

    monkeypatch.setattr(spacy_parser, "_pipeline", fail)
    with pytest.raises(KbtagError, match=r"no config\.cfg.*spacy download"):
        SpacyParser().parse([["Cells"]])
