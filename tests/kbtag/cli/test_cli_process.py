"""What only a process of its own can show."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import kbtag

pytestmark = pytest.mark.slow

CHECKOUT = Path(kbtag.__file__).parents[1]


def python(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=CHECKOUT,
        env=os.environ | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        check=False,
    )


def test_results_depend_on_neither_hash_seed_nor_jobs(tmp_path):
    def results(number):
        def command(*arguments):
            done = python("-m", "kbtag", *arguments, "--jobs", number, PYTHONHASHSEED=number)
            assert done.returncode == 0, done.stderr
            return done.stdout

        folder = tmp_path / number
        summary = command("induce", kbtag.SAMPLE / "train", "-o", folder)
        said = command("realise", folder, kbtag.SAMPLE / "test", "--n-best", 5)
        return summary, said, {path.name: path.read_bytes() for path in folder.iterdir()}

    assert results("1") == results("2")


def test_output_is_utf8_in_an_ascii_locale(corpus, tmp_path):
    for path in corpus.glob("a.*"):
        text = path.read_text().replace("Water", "Crème").replace("water", "crème")
        path.write_text(text, encoding="utf-8")
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    assert python("-m", "kbtag", "induce", corpus, "-o", tmp_path / "m", **locale).returncode == 0
    done = python("-m", "kbtag", "realise", tmp_path / "m", corpus / "a.trip", **locale)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "crème" in done.stdout.decode("utf-8").lower()


def test_realise_imports_neither_nltk_nor_numpy(model_folder, corpus):
    done = python("-X", "importtime", "-m", "kbtag", "realise", model_folder, corpus)
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0
    assert "kenlm" in imported
    assert not imported & {"nltk", "numpy", "sacrebleu"}


def test_a_mistake_exits_with_2_and_no_traceback(model_folder, tmp_path):
    done = python("-m", "kbtag", "realise", model_folder, tmp_path)
    assert (done.returncode, done.stdout) == (2, b"")
    assert len(done.stderr.splitlines()) == 1


def test_a_closed_pipe_ends_the_run_quietly(model_folder, corpus):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = python("-m", "kbtag", "realise", model_folder, corpus, stdout=pipe)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_hand_written_grammar_starts_without_morphology_or_corpus_readers(tmp_path):
    (tmp_path / "trees").write_text("f() initial r anchor !")
    (tmp_path / "lexicon").write_text("w f semantics:[p()]")
    (tmp_path / "suite").write_text("semantics:[p()]")
    done = python("-X", "importtime", "-m", "kbtag", "realise", tmp_path, tmp_path / "suite")
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert done.stdout == b"w\n"
    assert not imported & {"inflex", "corpora.kbgen.reader"}
