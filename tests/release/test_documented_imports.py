"""What the released docs import from outside `kbtag.__all__`, or tell a user to extend."""

import gzip
import io
import subprocess
import sys
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import pytest

import kbtag
from corpora import formats, reader
from corpora.phrase import Phrase
from grammars.english.words import tokenise
from grammars.files import read_text
from induction.parsers.parser import Parser
from kbtag.parsing import parse_sentences
from tests.release.support import NAMED_TEST, TEST, read

BENCHMARKS = [
    *("ablation", "alignment", "frames", "fuzz", "geni", "kbgen", "limits", "name_alignment"),
    *("regeneration", "report", "search", "templates", "templates_scale", "webnlg"),
    # Added by aecf6e0.
    *("e2e", "faithfulness", "graphs", "growth", "ranker", "speed", "unseen"),
]


def test_tokens_are_parsed_into_phrases(spacy_model):
    tokens = tokenise("A pump lifts water, and fills a tank.")
    assert list(tokens[:5]) == ["A", "pump", "lifts", "water", ","]
    [tree] = parse_sentences([tokens], "spacy", jobs=1, progress=False)
    assert isinstance(tree, Phrase) and tree.label == "S"
    assert [leaf.word for leaf in tree.leaves()] == list(tokens)


def test_a_phrase_is_built_as_a_parser_would():
    noun = Phrase(label="NN", word="ice")
    phrase = Phrase("NP", children=(noun,))
    assert (str(phrase), list(phrase.leaves())) == ("(NP (NN ice))", [noun])


def test_the_parser_protocol_keeps_its_members():
    methods = {name for name in vars(Parser) if not name.startswith("_")}
    assert methods >= {
        *("is_installed", "has_model", "download_model", "version", "parse"),
        *("prepare_dependencies", "dependencies"),
    }
    assert Parser.__annotations__.keys() >= {"name", "how_to_get", "batch_size"}


def test_the_reader_reads_with_and_without_sentences():
    assert reader.read_corpus([TEST], trees=True) == kbtag.read_corpus(TEST)
    assert [each.references for each in reader.read_inputs([TEST])] == [()] * 6
    assert reader.has_corpus_ending(NAMED_TEST) and not reader.has_corpus_ending(Path("a.png"))
    assert issubclass(reader.Unpaired, kbtag.Unreadable)


def test_a_format_is_its_endings_and_a_function(monkeypatch):
    Path("own_format.py").write_text(
        "def read(files, detail):\n    return [(each.path, detail) for each in files]\n"
    )
    monkeypatch.syspath_prepend(Path.cwd())
    lazy = reader.lazy_format("own_format", ".own")
    own = formats.Format(endings=lazy.endings, read=lazy.read)
    file = formats.CorpusFile(path=Path("a.OWN"), named=True)
    assert own.endings == (file.ending,) == (".own",)
    for detail in (formats.Detail.FACTS, formats.Detail.SENTENCES, formats.Detail.TREES):
        assert own.read([file], detail) == [(file.path, detail)]


def test_a_format_gets_gzip_and_standard_input_from_read_text(monkeypatch):
    Path("a.own.gz").write_bytes(gzip.compress(b"packed\r\n"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"piped\n")))
    assert (read_text(Path("a.own.gz")), read_text(Path("-"))) == ("packed\n", "piped\n")


@pytest.mark.parametrize("name", BENCHMARKS)
def test_a_benchmark_can_be_run_as_a_module(name):
    if name == "report":
        pytest.importorskip("playwright")
    assert '__name__ == "__main__"' in read(import_module(f"benchmarks.{name}").__file__)


def test_the_grammars_that_the_docs_name_are_shipped():
    assert "english.noun" in (files("grammars") / "english/trees").read_text("utf-8")
    assert kbtag.load(str(files("grammars") / "tutorial")).grammar.entries


def test_the_package_can_be_run_as_a_module():
    command = [sys.executable, "-m", "kbtag", "--version"]
    done = subprocess.run(
        command, cwd=Path(kbtag.__file__).parents[1], capture_output=True, text=True
    )
    assert done.stdout == f"kbtag {kbtag.__version__}\n"
