"""Whole tables and records, as people have them. The rows of `sources.tsv` are model-written.

A row has a file's content, with ` / ` for a line end; its texts; the relations that are guessed;
and words of a warning, which is empty where there must be none.
"""

import csv
import io
import json
from pathlib import Path

import pytest

from corpora.scenario import Unreadable
from grammars.limits import PROFILED_ROWS
from kbtag import KbtagError, induce, read_corpus
from kbtag.sources import read_inputs, stream_inputs

with Path(__file__).with_name("sources.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


@pytest.fixture
def saved(tmp_path):
    def saved(content):
        path = tmp_path / (
            "t.json" if content[0] in "[{" else "t.ttl" if " ." in content else "t.csv"
        )
        prefixes = (
            "@prefix : <http://example.org/> . @prefix s: <http://www.w3.org/2000/01/rdf-schema#> ."
        )
        prefixes += "@prefix r: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .\n"
        lines = content.replace(" / / ", "\n\n").replace(" / ", "\n")
        path.write_text(f"{prefixes * (path.suffix == '.ttl')}{lines}\n", encoding="utf-8")
        return path

    return saved


@pytest.mark.parametrize(
    ("content", "texts", "guessed", "warning"),
    [pytest.param(*row[1:], id=": ".join(row[:2])) for row in ROWS],
)
def test_a_source_is_said_truly(english, saved, caplog, content, texts, guessed, warning):
    results = english.realise(saved(content))
    assert " / ".join(each.text for each in results) == texts
    assert sorted({name for each in results for name in each.guessed}) == guessed.split()
    told = [each for each in caplog.messages if not each.startswith("guessed")]
    assert any(warning in each for each in told) if warning else not told


def test_every_known_fault_is_a_row(shared):
    lines = (shared / "faults/wrong-data.tsv").read_text("utf-8").splitlines()[1:]
    records = (json.dumps({"triples": line.split("\t")[1].split(" ;; ")}) for line in lines)
    assert set(records) <= {row[1] for row in ROWS}


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("name,river,floors,owner / Tarn,3,Ada", 2, "3 cells, and the header 4"),
        ("Ada,30,Leeds,baker / Bo,41,York,smith", 1, "may be data"),
        ("Ada,female,30 / Bo,male,41", 1, "may be data"),
        ("subject,relation,note / Tarn,river,Wend", 1, "no object column"),
        ("s,p,o,negated / Tarn,river,Wend,perhaps", 2, "give true or false"),
        ('{"triples": [["Tarn", "river", "Wend", "Solm"]]}', 1, "four parts"),
        ('{"triples": [["Tarn", "river", "Wend", ["year"]]]}', 1, "no names with values"),
    ],
)
def test_what_cannot_be_told_is_refused(saved, content, line, message):
    with pytest.raises(KbtagError, match=message) as caught:
        read_corpus(saved(content))
    assert caught.value.location.line == line


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,river,floors,owner / High,Aire,4,Bo / Tarn,3,Ada", "3 cells"),
        ("name,river / High,Aire / / name,owner / Tarn,Ada", "another table begins"),
        ("name,river / High,Aire / NULL,Wend", "no name"),
    ],
)
def test_a_row_that_does_not_fit_is_reported(saved, content, message):
    first, bad = read_corpus(saved(content))
    assert first.triples and isinstance(bad, Unreadable) and message in bad.error.message


def test_the_user_names_the_subject(english, saved, run):
    path = saved("owner,mill,floors / Ada,Tarn Mill,3")
    expected = "Tarn Mill is owned by Ada and has 3 floors."
    assert english.realise(path, subject="Mill")[0].text == expected
    assert run("realise", "english", path, "--subject", "mill")[1:] == (f"{expected}\n", "")
    rows = [{"owner": "Ada", "mill": "Tarn Mill", "floors": 3}]
    assert next(english.stream(rows, subject="mill")).text == expected
    assert read_corpus(path, subject="mill")[0].subject == "Tarn Mill"
    failed = run("realise", "english", path, "--subject", "town")
    assert failed.code == 2 and "there are 'owner', 'mill', 'floors'" in failed.err


def test_a_subject_that_no_table_takes_is_warned_of(english, caplog):
    english.realise([("Tarn", "river", "Wend")], subject="mill")
    assert "no input is a table" in caplog.text


def test_one_warning_gives_the_command_that_settles_a_guess(saved, run, tmp_path):
    path = saved("s,p,o / Una Holt,mentors,Oren Vask / Ida Marsh,mentors,Joss Hale")
    first = run("realise", "english", path, "--format", "jsonl")
    assert [json.loads(each)["guessed"] for each in first.lines] == [["mentors"]] * 2
    (warning,) = first.err.splitlines()
    assert "'mentors' (2)" in warning
    command = warning.split("`")[1].split()
    (tmp_path / "mine.tsv").write_text(run(*command[1:]).out)
    settled = run("realise", "english", path, "--phrases", tmp_path / "mine.tsv")
    assert (settled.lines[0], settled.err) == ("Una Holt mentors Oren Vask.", "")


@pytest.mark.parametrize("form", ["wide.csv", "triples.csv", "rows.jsonl", "triples.jsonl"])
def test_a_stream_is_profiled_as_the_file_is(english, tmp_path, monkeypatch, form):
    """The count comes too late for either to see it, and is then reported."""
    values = [at % 2 for at in range(PROFILED_ROWS)] + [3]
    rows = [{"name": f"Flat {at}", "balcony": each} for at, each in enumerate(values)]
    if form.startswith("triples"):
        rows = [{"s": each["name"], "p": "balcony", "o": each["balcony"]} for each in rows]
    lines = [",".join(map(str, each)) for each in (rows[0], *(row.values() for row in rows))]
    text = "\n".join(lines if form.endswith("csv") else map(json.dumps, rows)) + "\n"
    (tmp_path / form).write_text(text)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    whole, streamed = read_inputs(tmp_path / form), list(stream_inputs("-"))
    typed = [[[e.value for e in own.instances.values()] for own in it] for it in (whole, streamed)]
    assert typed[0] == typed[1]
    first, last = english.realise([streamed[0], streamed[-1]])
    assert (first.text, last.guessed) == ("Flat 0 has no balcony.", ("balcony",))


def test_a_qualifier_in_python_follows_its_triple(english):
    fact = ("Solm", "population", 1200, {"year": 1955, "sex": "female"})
    expected = "Solm had a female population of 1,200 in 1955."
    assert english.say(fact) == english.say([fact]) == expected


def test_saying_nothing_but_placeholders_is_an_error(english):
    with pytest.raises(KbtagError, match="no triple here has a value"):
        english.say([("Ada", "employer", None)])


def test_a_frames_types_tell_codes_from_amounts(english):
    class Frame:
        columns, dtypes = ("name", "ticket", "fare"), ("str", "str", "float64")

        def to_dict(self):
            raise AssertionError

        def to_dicts(self):
            return [{"name": "Ada", "ticket": "113803", "fare": 7.25}]

    assert "ticket is 113803" in english.say(Frame())


def test_a_corpus_settles_how_a_name_is_read(tmp_path, spacy_model):
    """Its `coaches` is a noun, which `english` would take for a verb between two persons."""
    (tmp_path / "a.jsonl").write_text(
        json.dumps(
            {"triples": ["Una Holt | coaches | Oren Vask"], "text": "Oren Vask trains Una Holt."}
        )
    )
    (result,) = induce(tmp_path / "a.jsonl", parser="spacy").realise(
        [("Bo Lin", "coaches", "Al Vey")]
    )
    assert (result.text, result.guessed) == ("Al Vey trains Bo Lin.", ())
