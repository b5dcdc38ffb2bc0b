import json

import pytest

from corpora.reader import read_corpus, read_inputs
from corpora.scenario import NAMELESS, Scenario, Unreadable
from tag.errors import KbtagError

TRIPLES = [["Tarn Mill", "river", "Wend"], ["Tarn Mill", "height", "12.50"]]
TEXTS = ["Tarn Mill is on the Wend.", "The Wend drives Tarn Mill."]
CLEAN = {"triples": TRIPLES, "texts": TEXTS}
BARRED = [" | ".join(each) for each in TRIPLES]
MR = "name[Tarn Mill], river[Wend], height[12.50]"


def keyed(*keys):
    return [dict(zip(keys, each, strict=True)) for each in TRIPLES]


SHAPES = {
    "own": [CLEAN],
    "dart": [{"tripleset": TRIPLES, "annotations": [{"source": "a", "text": t} for t in TEXTS]}],
    "dart by column": [{"tripleset": TRIPLES, "annotations": {"source": ["a"] * 2, "text": TEXTS}}],
    "rel2text": [
        {"in": " ".join("<head> {} <rel> {} <tail> {}".format(*t) for t in TRIPLES), "out": TEXTS}
    ],
    "webnlg": [
        {
            "1": {
                "modifiedtripleset": keyed("subject", "property", "object"),
                "lexicalisations": [{"lex": t, "lang": ""} for t in TEXTS]
                + [{"lex": "Мельница.", "lang": "ru"}],
            }
        }
    ],
    "webnlg by column": [
        {"modified_triple_sets": {"mtriple_set": [BARRED]}, "lex": {"text": TEXTS}}
    ],
    "gem webnlg": [{"gem_id": "g", "input": BARRED, "target": TEXTS[0], "references": TEXTS}],
    "gem dart": [{"tripleset": TRIPLES, "target": TEXTS[1], "references": TEXTS[:1]}],
    "gem training": [{"meaning_representation": MR, "target": t, "references": []} for t in TEXTS],
    "gem test": [{"meaning_representation": MR, "target": t, "references": TEXTS} for t in TEXTS],
    "mr": [{"mr": MR, "ref": text} for text in TEXTS],
    "sub": [{"triples": keyed("sub", "rel", "obj"), "texts": TEXTS}],
    "lone triples": [each | {"texts": TEXTS} for each in keyed("head", "relation", "tail")],
}
LAYOUTS = {
    "array": lambda records: json.dumps(records, indent=2),
    "one line": json.dumps,
    "data": lambda records: json.dumps({"about": ["mills"], "data": records}, indent=1),
    "entries": lambda records: json.dumps({"entries": records}),
    "lines": lambda records: "".join(f"{json.dumps(each)}\n" for each in records),
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="mills.json"):
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_corpus([tmp_path / name])

    return read


def content(scenarios):
    return [(s.triples, s.instances, [each.text for each in s.references]) for s in scenarios]


@pytest.mark.parametrize("ending", [".json", ".jsonl"])
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_reads_as_its_twin(read, shape, layout, ending):
    twin = read(json.dumps(CLEAN), "twin.jsonl")
    assert content(read(LAYOUTS[layout](SHAPES[shape]), f"mills{ending}")) == content(twin)


def test_the_source_is_darts_category(read):
    notes = [{"source": "b", "text": "B."}, {"source": "a", "text": "A."}]
    records = [
        {"tripleset": TRIPLES, "annotations": notes[:1]},
        {"tripleset": TRIPLES, "annotations": notes},
        {"tripleset": TRIPLES, "target_sources": ["c"], "gem_id": "dart-3"},
    ]
    assert [(each.id, each.category) for each in read(records)] == [
        ("mills#1", "b"),
        ("mills#2", "a+b"),
        ("dart-3", "c"),
    ]


TITLE, WINNER = ["[TABLECONTEXT]", "[TITLE]", "Regatta"], ["[TABLECONTEXT]", "WINNER", "Ada"]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ([WINNER, TITLE], [("Regatta", "WINNER", "Ada")]),
        ([WINNER], [(NAMELESS, "WINNER", "Ada")]),
        ([["[TABLECONTEXT]", "NAME", "Ada"], TITLE], [("Regatta", "lists", "Ada")]),
        ([["[TABLECONTEXT]", "Full_name", "Ada"]], [(NAMELESS, "lists", "Ada")]),
        (
            [WINNER, ["Ada", "NAME", "Ada Holt"]],
            [(NAMELESS, "WINNER", "Ada"), ("Ada", "NAME", "Ada Holt")],
        ),
        ([TITLE, ["Ada", "AGE", "9"]], [(NAMELESS, "title", "Regatta"), ("Ada", "AGE", "9")]),
    ],
)
def test_darts_marks_are_never_terms(read, given, said):
    assert list(read([{"tripleset": given}])[0].triples) == said


def test_a_bad_record_has_its_number_and_line(read):
    first, bad, last = read(f'[\n{json.dumps(CLEAN)},\n\n{{"tripleset": 3}},{json.dumps(CLEAN)}]')
    assert (type(first), type(last)) == (Scenario, Scenario)
    assert (bad.id, bad.error.location.line) == ("mills#2", 4)


def test_broken_json_has_its_line(read):
    with pytest.raises(KbtagError, match=r"mills.json:3:1: not JSON"):
        read(f"[\n{json.dumps(CLEAN)}\n{json.dumps(CLEAN)}]")


@pytest.mark.parametrize("other", ['{"name": "x", "triples": 3}', "[]", "7", '[{"input": "Hi"}]'])
def test_other_json_is_skipped_in_a_folder_and_refused_by_name(read, tmp_path, other):
    read([CLEAN])
    with pytest.raises(KbtagError, match="DART"):
        read(other, "model.json")
    assert [each.id for each in read_corpus([tmp_path])] == ["mills#1"]


def test_a_broken_corpus_in_a_folder_is_reported(read, tmp_path):
    read([CLEAN])
    (tmp_path / "more.json").write_text(json.dumps([CLEAN], indent=1)[:-9])
    assert [type(each) for each in read_inputs([tmp_path])] == [Scenario, Unreadable]


@pytest.mark.parametrize(
    ("name", "count"),
    [("dart/dev.json", 2768), ("rel2text/dev.json", 326), ("rel2text/train.json", 3155)],
)
def test_the_published_files_are_read_whole(shared, name, count):
    scenarios = read_corpus([shared / name])
    assert sum(isinstance(s, Scenario) and bool(s.references) for s in scenarios) == count
    terms = {part for each in scenarios for triple in each.triples for part in triple}
    assert not terms & {"[TABLECONTEXT]", "[TITLE]"}
