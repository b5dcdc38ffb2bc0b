"""Stanza's real pipeline and downloader, on a throw-away model and with no network."""

import logging
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from induction.frames.collapsing import collapse
from induction.parsers.stanza_files import model_folder
from induction.parsers.stanza_parser import StanzaParser
from kbtag.parsing import choose_parser, parse_sentences
from tag.errors import KbtagError
from tests.induction.parsers import toy_stanza

pytestmark = pytest.mark.slow

SENTENCES = [["the", "cell", "moves", "."], ["the", "pump", "holds", "a", "leaf", "."]]
TREES = toy_stanza.KNOWN_TREES


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    pytest.importorskip("stanza")
    import torch

    folder = tmp_path_factory.mktemp("stanza")
    # On busy cores, PyTorch's threads spend minutes waiting for each other.
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    toy_stanza.train(folder, tmp_path_factory.mktemp("treebank"))
    torch.set_num_threads(threads)
    return folder


@pytest.fixture(autouse=True)
def folder(trained, tmp_path, monkeypatch):
    """Where the model is looked for. It starts empty, like the cache."""
    monkeypatch.setenv("STANZA_RESOURCES_DIR", str(tmp_path / "models"))
    monkeypatch.setenv("KBTAG_CACHE", str(tmp_path / "cache"))
    return tmp_path / "models"


@pytest.fixture(autouse=True)
def served(trained, monkeypatch):
    """Stands in for the network: the files that can be downloaded, by the end of their URL."""
    files = {str(file.relative_to(trained)): file for file in trained.rglob("toy.pt")}
    files[".json"] = trained / "resources.json"

    def download_file(url, path, *_):
        found = [file for ending, file in files.items() if url.endswith(ending)]
        if not found:
            raise ConnectionError("no network")
        shutil.copy(found[0], path)

    monkeypatch.setattr("stanza.resources.common.download_file", download_file)
    return files


@pytest.fixture
def installed(trained, folder, served):
    shutil.copytree(trained, folder)
    served.clear()


def parse(sentences, **options):
    return [str(tree) for tree in parse_sentences(sentences, "stanza", **options)]


def test_an_installed_model_is_chosen_first_and_parses_offline(installed):
    assert choose_parser(None) == "stanza"
    assert parse(SENTENCES) == TREES


def test_dependencies_come_in_the_thesiss_labels(installed):
    parser = StanzaParser()
    assert "depparse" in parser.prepare_dependencies()
    words = collapse(parser.dependencies(SENTENCES)[1])
    arcs = {(word.text, word.relation, words[word.head].lemma) for word in words}
    assert {("pump", "nsubj", "hold"), ("leaf", "dobj", "hold")} <= arcs


def test_tokens_stay_as_they_are(installed):
    sentences = [["New York", "(", "f(x)", ")", ".", "It", "-LRB-", "a|b", "."], ["cell"], ["."]]
    trees = parse_sentences(sentences, "stanza")
    assert [[leaf.word for leaf in tree.leaves()] for tree in trees] == sentences
    assert all(tree.children and tree.label != "ROOT" for tree in trees)


def test_workers_give_the_same_trees(installed, monkeypatch):
    alone = [str(tree) for tree in StanzaParser().parse(SENTENCES)]
    monkeypatch.setattr(StanzaParser, "batch_size", 1)
    assert parse(SENTENCES, jobs=2) == alone


def test_the_model_is_downloaded_on_first_use_only(served, caplog):
    caplog.set_level(logging.INFO, "kbtag")
    assert not StanzaParser().has_model()
    assert choose_parser("stanza") == "stanza"
    assert parse(SENTENCES[:1]) == TREES[:1]
    served.clear()
    assert parse(SENTENCES) == TREES
    assert caplog.text.count("downloading Stanza's English model") == 1


@pytest.mark.parametrize("lost", [".json", "en/pretrain/toy.pt"])
def test_a_failed_download_is_explained_and_can_be_tried_again(served, lost):
    file = served.pop(lost)
    with pytest.raises(KbtagError, match=r"cannot download .*no network.*--parser spacy"):
        parse(SENTENCES)
    assert not StanzaParser().has_model()
    served[lost] = file
    assert parse(SENTENCES) == TREES


def test_a_damaged_model_is_explained(installed, folder):
    (folder / "en/pos/toy.pt").write_text("damaged")
    with pytest.raises(KbtagError, match=r"(?s)cannot load Stanza's model.*delete"):
        parse(SENTENCES)


def test_another_model_has_another_version(installed, folder):
    before = StanzaParser().version()
    listing = folder / "resources.json"
    listing.write_text(listing.read_text().replace('"md5": "', '"md5": "0', 1))
    assert StanzaParser().version() != before


def test_the_default_folder_is_stanzas_own(monkeypatch):
    from stanza.resources.common import USER_CACHE_DIR

    monkeypatch.delenv("STANZA_RESOURCES_DIR")
    assert model_folder() == Path(USER_CACHE_DIR, "resources")


def test_choosing_and_reading_the_cache_import_no_library(installed):
    parse(SENTENCES)
    script = f"""
import sys
from kbtag.parsing import choose_parser, parse_sentences
print(*parse_sentences({SENTENCES}, choose_parser(None)), sep="\\n")
assert not {{"stanza", "torch", "spacy"}} & set(sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.splitlines() == TREES


def test_a_download_is_announced_with_its_size_and_folder(folder, caplog):
    parse(SENTENCES)
    [record] = (each for each in caplog.records if "downloading" in each.message)
    assert record.levelno == logging.WARNING
    assert f"MB, into {folder}" in record.message


def test_a_model_without_its_listing_is_named(installed, folder):
    (folder / "resources.json").unlink()
    with pytest.raises(KbtagError, match=f"resources.json is missing from {folder}"):
        parse(SENTENCES)
