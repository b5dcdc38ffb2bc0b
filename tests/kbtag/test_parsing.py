"""Choosing a parser and caching its trees, with stand-ins that need no library."""

import logging
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path

import pytest

from corpora.phrase import Phrase
from grammars.cache_folder import cache_folder
from induction.parsers.spacy_parser import SpacyParser
from induction.parsers.stanza_parser import StanzaParser
from kbtag.parsing import PARSERS, choose_parser, parse_sentences
from tag.errors import KbtagError

SENTENCES = [["a", "b c"], ["a b", "c"], ["(", ")"], ["é", '"'], ["a"]]


def flat(tokens):
    return Phrase("S", (Phrase("NP", tuple(Phrase("NN", word=token) for token in tokens)),))


TREES = [flat(tokens) for tokens in SENTENCES]


class FlatParser:
    name = "flat"
    batch_size = 2

    def __init__(self):
        self.parsed = []
        self.model = "1"
        self.stop_at = None

    def is_installed(self):
        return True

    def has_model(self):
        return True

    def version(self):
        return self.model

    def parse(self, sentences):
        if self.stop_at in map(list, sentences):
            raise KeyboardInterrupt
        self.parsed += map(list, sentences)
        return [flat(tokens) for tokens in sentences]


@pytest.fixture
def parser(monkeypatch, tmp_path):
    monkeypatch.setenv("KBTAG_CACHE", str(tmp_path / "cache"))
    monkeypatch.setitem(PARSERS, "flat", FlatParser())
    return PARSERS["flat"]


@pytest.fixture
def install(monkeypatch):
    def install(libraries=(), models=()):
        for kind in (StanzaParser, SpacyParser):
            monkeypatch.setattr(kind, "is_installed", lambda self: self.name in libraries)
            monkeypatch.setattr(kind, "has_model", lambda self: self.name in models)

    return install


@pytest.mark.parametrize(
    ("models", "chosen"), [({"stanza", "spacy"}, "stanza"), ({"spacy"}, "spacy")]
)
def test_the_first_parser_with_a_model_is_chosen_and_named(install, caplog, models, chosen):
    install({"stanza", "spacy"}, models)
    caplog.set_level(logging.INFO, "kbtag")
    assert choose_parser(None) == chosen
    assert f"parsing with {chosen}" in caplog.text


def test_with_no_model_every_way_out_is_told(install):
    install({"stanza"})
    with pytest.raises(KbtagError, match=r"(?s)\[stanza\].*\[spacy\].*trees beside the data"):
        choose_parser(None)


@pytest.mark.parametrize("name", ["stanza", "spacy"])
def test_a_named_parser_that_is_missing_says_how_to_get_it(install, name):
    install()
    with pytest.raises(KbtagError, match=rf"pip install '\.\[{name}\]'"):
        choose_parser(name)


def test_an_unknown_parser_lists_the_known():
    with pytest.raises(KbtagError, match="choose stanza or spacy"):
        parse_sentences(SENTENCES, "berkeley")


@pytest.mark.parametrize("sentence", [[], ["a", ""], "not tokens"])
def test_a_sentence_must_be_tokens(parser, sentence):
    with pytest.raises(KbtagError, match="sentence 2"):
        parse_sentences([["a"], sentence], "flat")


def test_no_sentences_leave_no_cache(parser):
    assert parse_sentences([], "flat") == []
    assert not cache_folder().exists()


def test_each_sentence_is_parsed_once(parser):
    assert parse_sentences(SENTENCES[:2] * 2, "flat") == TREES[:2] * 2
    assert parse_sentences(SENTENCES, "flat") == TREES
    assert parse_sentences(SENTENCES[::-1], "flat") == TREES[::-1]
    assert parser.parsed == SENTENCES


def test_another_version_parses_again(parser):
    parse_sentences(SENTENCES, "flat")
    parser.model = "2"
    parse_sentences(SENTENCES, "flat")
    assert parser.parsed == SENTENCES * 2


def test_an_interrupted_run_keeps_its_finished_batches(parser):
    parser.stop_at = SENTENCES[3]
    with pytest.raises(KeyboardInterrupt):
        parse_sentences(SENTENCES, "flat")
    parser.stop_at, parser.parsed = None, []
    assert parse_sentences(SENTENCES, "flat") == TREES
    assert parser.parsed == SENTENCES[2:]


def test_workers_fill_the_cache(parser):
    assert parse_sentences(SENTENCES, "flat", jobs=2) == TREES
    assert parse_sentences(SENTENCES, "flat") == TREES
    assert parser.parsed == []


def parse_in_another_run(sentences):
    PARSERS["flat"] = FlatParser()
    return parse_sentences(sentences, "flat")


@pytest.mark.slow
def test_two_runs_share_a_new_cache(parser):
    sentences = [[str(number)] for number in range(600)]
    trees = [flat(tokens) for tokens in sentences]
    with ProcessPoolExecutor(2, get_context("fork")) as runs:
        results = runs.map(parse_in_another_run, [sentences[:400], sentences[200:]])
        assert list(results) == [trees[:400], trees[200:]]
    assert parse_sentences(sentences, "flat") == trees
    assert parser.parsed == []


@pytest.mark.parametrize("junk", ["cache", "cache/parses.sqlite"])
def test_an_unusable_cache_is_one_warning(parser, tmp_path, caplog, junk):
    (tmp_path / junk).parent.mkdir(exist_ok=True)
    (tmp_path / junk).write_text("neither a folder nor a database")
    assert parse_sentences(SENTENCES, "flat") == TREES
    (warning,) = caplog.messages
    assert "KBTAG_CACHE" in warning


@pytest.mark.parametrize("tree", ["[", "7", "[]", '["S"]', '["S","NN"]', '["S","NN","NN","NN"]'])
def test_a_damaged_row_is_parsed_again_and_mended(parser, caplog, tree):
    parse_sentences(SENTENCES[:1], "flat")
    with closing(sqlite3.connect(cache_folder() / "parses.sqlite")) as database, database:
        database.execute("UPDATE parses SET tree = ?", [tree])
    for _ in range(2):
        assert parse_sentences(SENTENCES[:1], "flat") == TREES[:1]
    (warning,) = caplog.messages
    assert "damaged" in warning


def test_the_cache_folder_follows_the_environment(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", "/xdg")
    monkeypatch.setenv("KBTAG_CACHE", "/own")
    assert cache_folder() == Path("/own")
    monkeypatch.delenv("KBTAG_CACHE")
    assert cache_folder() == Path("/xdg/kbtag")
    monkeypatch.delenv("XDG_CACHE_HOME")
    assert cache_folder() == Path.home() / ".cache/kbtag"
