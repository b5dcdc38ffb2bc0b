"""The model `english`, which needs no training."""

import json
import shutil
from pathlib import Path

import pytest

import kbtag
from tests.named import texts, written

BORN = "Ida Marsh was born in Tarn."
MILL = (
    "Tarn_Mill | height | 21 (metres) ;; Tarn_Mill | owner | Hale_Ltd ;; Tarn_Mill | sails | 4 ;; "
    "Tarn_Mill | architect | Joss_Hale ;; Tarn_Mill | location | Mercia ;; "
    "Tarn_Mill | floors | 5 ;; Tarn_Mill | openingDate | 1899 ;; Tarn_Mill | material | brick ;; "
    "Tarn_Mill | visitors | 900 ;; Tarn_Mill | instance of | windmill"
)


@pytest.fixture
def facts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    line = {"id": "ida", "triples": ["Ida_Marsh | birthPlace | Tarn"], "text": BORN}
    Path("facts.jsonl").write_text(json.dumps(line))
    return "facts.jsonl"


def test_it_realises_without_a_folder_and_writes_none(run, facts):
    assert run("realise", "english", facts) == (0, f"{BORN}\n", "")
    assert [each.name for each in Path().iterdir()] == [facts]


def test_a_folder_of_that_name_wins(model, model_folder, facts):
    assert not kbtag.load("english").grammar.entries
    shutil.copytree(model_folder, "english")
    assert len(kbtag.load("english").grammar.entries) == len(model.grammar.entries)


def test_explain_names_the_phrasebook(run, facts):
    done = run("explain", "english", facts)
    assert done.code == 0
    assert BORN in done.out
    assert "phrasebook" in done.out


def test_evaluate_scores_it(english, run, facts):
    assert kbtag.evaluate(english, facts).scores.bleu == pytest.approx(100)
    assert run("evaluate", "english", facts, "--report", "report.html").code == 0


def test_phrases_lists_its_wordings(run, facts):
    assert run("phrases", "english", facts).lines == [
        "relation\tphrase\tsubject\tobject\tsource\tfacts",
        "birthPlace\t{subject} was born in {object}\t\t\tphrasebook\t1",
    ]


def test_its_export_says_the_same_words(run, facts):
    assert run("export", "english", facts, "-o", "geni").code == 0
    done = run("realise", "geni", "geni/suite", "--root", "[cat:S]", "--all")
    assert BORN.rstrip(".") in done.out


def test_it_can_be_saved_and_opened_again(english, tmp_path):
    english.save(tmp_path / "saved")
    assert json.loads((tmp_path / "saved/model.json").read_text())["no_language_model"]
    assert texts(kbtag.load(tmp_path / "saved"), MILL, 3) == texts(english, MILL, 3)


def test_workers_say_the_same(english):
    inputs = [written(MILL), written("Ida_Marsh | birthPlace | Tarn")]
    assert english.realise(inputs, jobs=2) == english.realise(inputs)


def test_without_the_phrasebook_it_reads_the_name(english, run, facts):
    assert "\tname\t" in run("phrases", "english", facts, "--without", "phrasebook").out
    assert "married" in texts(english, "Ida | spouse | Joss")[0]
    assert (
        "spouse" in texts(kbtag.load("english", without=["phrasebook"]), "Ida | spouse | Joss")[0]
    )


def test_a_stage_of_induction_cannot_be_left_out_afterwards():
    with pytest.raises(kbtag.KbtagError, match=r"cannot do without 'pruning'.*phrasebook"):
        kbtag.load("english", without=["pruning"])


def test_a_long_description_is_divided(english):
    sentences = texts(english, MILL)[0].split(". ")
    assert 3 <= len(sentences) <= 6
    assert max(len(each.split()) for each in sentences) <= 30


def test_what_a_thing_is_comes_first(english):
    assert texts(english, MILL)[0].startswith("Tarn Mill is a brick windmill ")


def test_objects_of_one_relation_make_a_list(english):
    triples = " ;; ".join(f"Tarn_Ltd | supplies | {each}" for each in ("Orley", "Solm", "Brack"))
    assert texts(english, triples) == ["Tarn Ltd supplies Orley, Solm and Brack."]


def test_it_says_every_scenario_of_events(english):
    assert all(each.complete for each in english.realise(kbtag.SAMPLE / "test"))
