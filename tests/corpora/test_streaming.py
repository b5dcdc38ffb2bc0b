"""A long file is read in parts, and gives what it would give if it were read whole."""

import gzip
import json
from collections.abc import Iterator

import pytest

from corpora import reader
from corpora.files import spool
from corpora.rdf import batches
from corpora.scenario import Unreadable
from grammars import files
from tag.errors import KbtagError

X, RDF = "http://example.org/", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
LABEL = "<http://www.w3.org/2000/01/rdf-schema#label>"
MILLS = range(7)


def json_lines(*records):
    return "".join(f"{each if isinstance(each, str) else json.dumps(each)}\n" for each in records)


FILES = {
    "whole.jsonl": json_lines(
        *({"id": f"m{at % 5}", "triples": [f"Mill {at} | river | Wend"]} for at in MILLS),
        "",
        "{oops",
    ),
    "meanings.jsonl": json_lines(*({"mr": f"name[Mill {at % 3}], river[Wend]"} for at in MILLS)),
    "lone.jsonl": json_lines(
        {"triples": ["Tarn | river | Wend"]},
        *({"s": f"Mill {at % 3}", "p": "owner", "o": f"Ida {at}"} for at in MILLS),
        "{oops",
        {"triples": ["Gill | river | Aire"]},
    ),
    "triples.csv": "Mills\r\nsubject;predicate;object\r\n"
    + "".join(f'Mill {at % 3};owner;"Ida\n{at}"\r\n' for at in MILLS)
    + "a;b;c;d\r\n",
    "wide.tsv": "name\tsails\n" + "".join(f"Mill {at}\t{at}\n" for at in MILLS) + "Total\t21\n",
    "dump.nt": "".join(
        f"<{X}Q{at}> <{X}P1> <{X}Q{at + 1}> .\n<{X}Q{at}> <{X}wheel> _:w{at} .\n" for at in MILLS
    )
    + "".join(
        f'_:w{at} <{X}width> "{at}.50" .\n<{X}Q{at + 1}> {LABEL} "Mill {at}" .\n' for at in MILLS
    )
    + f'<{X}P1> {LABEL} "neighbour" .\n<{X}Q0> {LABEL} "Tarn"@en .\n<{X}Q0> {LABEL} "Etang"@fr .\n'
    + f'<{X}Q2> <{X}crops> _:l .\n_:l <{RDF}first> "rye" .\n_:l <{RDF}rest> <{RDF}nil> .\n'
    + f"_:a <{X}knows> _:b .\n_:b <{X}knows> _:a .\n",
}


@pytest.fixture
def all_long(monkeypatch):
    def make():
        monkeypatch.setattr(files, "LARGEST_UNSTREAMED", 0)
        monkeypatch.setattr(files, "LARGEST_FILE", 10)
        monkeypatch.setattr(files.read_text, "__defaults__", (10,))
        monkeypatch.setattr(spool, "_MOST_IN_MEMORY", 2)
        monkeypatch.setattr(spool, "_BLOCK", 3)
        monkeypatch.setattr(batches, "_SUBJECTS", 2)

    return make


def shown(entries):
    return [(e.id, str(e.error)) if isinstance(e, Unreadable) else e for e in entries]


@pytest.mark.parametrize("name", FILES)
def test_a_streamed_file_gives_the_same_inputs_and_has_no_size_limit(name, all_long, tmp_path):
    (path := tmp_path / name).write_text(FILES[name], newline="")
    whole = shown(reader.read_inputs([path]))
    all_long()
    streamed = reader.stream_inputs([path])
    assert isinstance(streamed, Iterator)
    assert shown(streamed) == whole
    assert len(whole) >= 3


def test_a_line_that_is_not_utf8_costs_only_its_own_input(tmp_path):
    good = json_lines({"triples": ["Tarn | river | Wend"]}).encode()
    (path := tmp_path / "mills.jsonl.gz").write_bytes(gzip.compress(good + b'"\xe9"\n' + good))
    first, bad, last = reader.stream_inputs([path])
    assert first.triples == last.triples
    assert (bad.error.location.line, "not UTF-8" in bad.error.message) == (2, True)


def test_a_dump_with_a_syntax_error_is_refused_with_its_line(all_long, tmp_path):
    (path := tmp_path / "dump.nt").write_text(f"<{X}a> <{X}b> <{X}c> .\n<{X}a> oops .\n")
    all_long()
    with pytest.raises(KbtagError, match=r"dump\.nt:2"):
        reader.stream_inputs([path])


def test_an_ontology_is_read_whole(monkeypatch, tmp_path):
    axiom = f"<{X}Mill> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <{X}Building> .\n"
    (path := tmp_path / "classes.nt").write_text(axiom)
    monkeypatch.setattr(files, "LARGEST_UNSTREAMED", 0)
    [mill] = reader.stream_inputs([path])
    assert len(mill.axioms) == 1
