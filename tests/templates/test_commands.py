import json

import pytest

from benchmarks.planted import BASE, word, write_corpus
from kbtag.cli import main

LEARN = "templates learn --graph graph.nt --documents documents.jsonl --language en -o model"
WEBNLG = """<benchmark><entries><entry category="Mill" eid="Id1" size="4">
<modifiedtripleset>
<mtriple>Old_Mill | town | Ulm_(city)</mtriple><mtriple>Old_Mill | built | 1850</mtriple>
<mtriple>Old_Mill | sails | 4</mtriple><mtriple>Old_Mill | closed | 1911-03-04</mtriple>
</modifiedtripleset>
<lex comment="good" lid="Id1">Old Mill is in Ulm.</lex>
</entry></entries></benchmark>"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path, 40, "en")

    def run(command):
        status = main(command.split())
        return status, *capsys.readouterr()

    return run


def test_learn_then_say_one_entity(run):
    assert "4 templates, with 160 matches" in run(LEARN)[1]
    _, out, _ = run(f"templates realise model graph.nt --entity {BASE}3 --format jsonl")
    records = [json.loads(line) for line in out.splitlines()]
    assert [each["text"].startswith(word(3)) for each in records] == [True] * 4
    assert sum(len(each["triples"]) for each in records) == 5
    status, _, error = run(f"templates realise model graph.nt --entity {BASE}none")
    assert status == 2
    assert "is not in this graph" in error


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("graph.nt", "<http://example.org/a> <b ."),
        ("documents.jsonl", '{"entity": '),
        ("documents.jsonl", '{"entity": "no iri", "text": ""}'),
        ("documents.jsonl", '{"text": "A mill."}'),
        ("documents.jsonl", '{"entity": "http://example.org/1", "text": [3]}'),
    ],
)
def test_a_malformed_line_is_refused_by_file_and_line(run, tmp_path, name, line):
    lines = (tmp_path / name).read_text().splitlines()
    (tmp_path / name).write_text("\n".join([*lines[:2], line, *lines[2:]]))
    status, _, error = run(LEARN)
    assert status == 2
    assert f"{name}:3" in error
    assert not (tmp_path / "model").exists()


def test_a_template_added_by_hand_is_used_and_its_mistakes_are_placed(run, tmp_path):
    run(LEARN)
    label = "<http://www.w3.org/2000/01/rdf-schema#label>"
    own = "template own\nsentence: {name} changed hands in {year|%s}.\nSELECT * WHERE {\n"
    own += f"?ship <{BASE}sold> ?year .\n?ship {label} ?name .\n}}\n"
    (tmp_path / "model/templates").write_text(own % "YYYY")
    assert run("templates realise model graph.nt")[1].count(" changed hands in ") == 40
    (tmp_path / "model/templates").write_text(own % "YY")
    assert "templates:2:35: YY is no modifier" in run("templates realise model graph.nt")[2]
    (tmp_path / "model/templates").write_text(own.replace("?ship <", "SERVICE <", 1) % "YYYY")
    assert "templates:4: expected" in run("templates realise model graph.nt")[2]


def test_a_folder_of_other_things_is_no_store(run, tmp_path):
    status, _, error = run(f"{LEARN} --store .")
    assert status == 2
    assert "no store of kbtag's" in error
    assert (tmp_path / "graph.nt").exists()


def test_convert_types_values_and_labels_entities_in_both_languages(run, tmp_path):
    (tmp_path / "mills.xml").write_text(WEBNLG)
    assert run("templates convert mills.xml -o data")[0] == 0
    graph = (tmp_path / "data/graph.nt").read_text()
    for text, datatype in (("1850", "gYear"), ("4", "integer"), ("1911-03-04", "date")):
        assert f'"{text}"^^<http://www.w3.org/2001/XMLSchema#{datatype}>' in graph
    assert '"Old Mill"@en' in graph
    assert '"Ulm (city)"@de' in graph
    assert json.loads((tmp_path / "data/documents.jsonl").read_text()) == {
        "entity": f"{BASE}webnlg/entity/Old_Mill",
        "text": "Old Mill is in Ulm.",
    }
