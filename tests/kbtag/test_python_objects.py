import json
from collections import namedtuple
from datetime import date, datetime
from decimal import Decimal

import numpy as np
import pytest

import kbtag
from kbtag.cli import main

RIVER, YEAR = ("Tarn Mill", "river", "Wend"), ("Tarn Mill", "yearBuilt", 1820)
TEXT = "Tarn Mill, on the Wend, was built in 1820."
WIDE = {"name": "Tarn Mill", "river": "Wend", "yearBuilt": 1820.0, "owner": None, "text": TEXT}


class Frame:
    """What is asked of a pandas DataFrame."""

    def __init__(self, *rows):
        self.rows, self.columns = list(rows), list(rows[0])

    def __iter__(self):
        return iter(self.columns)

    def __bool__(self):
        raise ValueError("ambiguous")

    def to_dict(self, orient):
        return self.rows


def row(triple):
    return dict(zip(("subject", "predicate", "object"), triple, strict=True), text=TEXT)


def content(scenarios):
    return [(s.triples, s.instances, [each.text for each in s.references]) for s in scenarios]


@pytest.fixture(scope="module")
def english():
    return kbtag.load("english")


@pytest.fixture
def twin(tmp_path):
    path = tmp_path / "twin.jsonl"
    path.write_text(json.dumps({"triples": [RIVER, YEAR], "text": TEXT}))
    return path


@pytest.mark.parametrize(
    "given",
    [
        [([RIVER, YEAR], TEXT)],
        [([RIVER, YEAR, ("Tarn Mill", "owner", float("nan"))], [TEXT])],
        {"triples": [RIVER, YEAR], "text": TEXT},
        {"data": [{"Triples": (RIVER, YEAR), "text": TEXT}]},
        iter([{"tripleset": np.array([RIVER, YEAR]), "target": TEXT}]),
        [row(RIVER), row(YEAR)],
        [WIDE],
        [namedtuple("Pandas", ["Index", *WIDE])(0, *WIDE.values())],
        Frame(WIDE),
        Frame(row(RIVER), row(YEAR), row(("Tarn Mill", "owner", None))),
        Frame({"mr": "name[Tarn Mill], river[Wend], yearBuilt[1820]", "ref": TEXT}),
        Frame({"triples": [RIVER, YEAR], "text": TEXT}),
        kbtag.make_scenario([RIVER, YEAR], TEXT),
    ],
)
def test_each_shape_reads_as_its_twin(twin, given):
    assert content(kbtag.read_corpus(given)) == content(kbtag.read_corpus(twin))


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (0, "0"),
        (False, "false"),
        (1e-7, "0.0000001"),
        (Decimal("12.50"), "12.50"),
        (np.float32(0.1), "0.1"),
        (np.bool_(True), "true"),
        (date(1901, 2, 3), "1901-02-03"),
        (datetime(1901, 2, 3), "1901-02-03"),
        (np.datetime64("1901-02-03", "ns"), "1901-02-03"),
    ],
)
def test_values_are_written_as_in_a_file(value, written):
    assert kbtag.make_scenario([("Tarn Mill", "has", value)]).triples[0].object == written


def test_a_bare_list_of_triples_is_one_input(english):
    assert len(english.realise([RIVER, YEAR])) == 1
    assert [each.id for each in english.realise([[RIVER], [YEAR]])] == ["input#1", "input#2"]


@pytest.mark.parametrize("given", [[RIVER], RIVER, [" | ".join(RIVER)], {"triples": [RIVER]}])
def test_say_gives_a_string(english, given):
    assert english.say(given) == english.realise([[RIVER]])[0].text != ""


@pytest.mark.parametrize("given", [[], [[RIVER], [YEAR]]])
def test_say_takes_one_input(english, given):
    with pytest.raises(kbtag.KbtagError):
        english.say(given)


@pytest.mark.parametrize(
    "given",
    [
        *(None, 7, b"x", {}, [[]], [7], [[RIVER], None], [RIVER, [YEAR]], [RIVER[:2]]),
        *([{"tripels": [RIVER]}], [("a", "b", object())]),
    ],
)
def test_anything_else_is_an_error(english, given):
    with pytest.raises(kbtag.KbtagError):
        english.realise(given)


def test_a_bad_input_keeps_its_place(english):
    assert [bool(r.error) for r in english.realise([[RIVER[:2]], [RIVER]])] == [True, False]


def test_the_other_calls_take_objects(english, tmp_path):
    assert kbtag.evaluate(english, Frame(WIDE)).scores.count == 1
    assert len(english.explain([RIVER])) == len(english.phrases([RIVER]).rows) == 1
    english.export([RIVER], tmp_path / "geni")
    assert (tmp_path / "geni/suite").read_text()


def test_references_come_as_lists_or_files(twin, tmp_path):
    bleu = kbtag.score(["Tarn Mill, on the Wend."], twin).scores.bleu
    (path := tmp_path / "ref0").write_text(f"{TEXT}\n")
    for corpus, references in [([[TEXT]], None), (None, [[TEXT, ""]]), ([RIVER], path)]:
        found = kbtag.score(["Tarn Mill, on the Wend."], corpus, references=references)
        assert found.scores.bleu == bleu


def test_references_alone_claim_no_faithfulness(tmp_path, capsys):
    files = {"out": f"{TEXT}\n{TEXT}\n", "ref0": f"A mill.\n{TEXT}\n", "ref1": f"{TEXT}\n\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    output, *references = (str(tmp_path / name) for name in files)
    main(["score", output, "--references", *references, "--against", output, "--breakdown"])
    printed = capsys.readouterr().out
    assert "100.00" in printed
    assert "mentioned" not in printed


def test_a_corpus_may_follow_an_option(twin, tmp_path, capsys):
    (tmp_path / "out").write_text(TEXT)
    main(["score", str(tmp_path / "out"), "--breakdown", str(twin)])
    assert "mentioned" in capsys.readouterr().out


def test_references_must_line_up(twin, tmp_path):
    (one := tmp_path / "one").write_text("A.\n")
    (two := tmp_path / "two").write_text("A.\nB.\n")
    with pytest.raises(kbtag.KbtagError, match="has 2 lines"):
        kbtag.score(["A."], references=[one, two])
    with pytest.raises(kbtag.KbtagError, match="for 2 inputs"):
        kbtag.score(["A."], twin, references=two)
    with pytest.raises(kbtag.KbtagError, match="list of strings"):
        kbtag.score([["A."]], twin)
    with pytest.raises(kbtag.KbtagError, match="nothing to score against"):
        kbtag.score(["A."])
