"""No text that a model lists may say a wrong fact. The rows of `facts.tsv` are model-written."""

import csv
import re
from pathlib import Path

import pytest

import kbtag
from benchmarks.faithfulness import strangers, unlicensed
from tests.named import texts, written
from tests.scenarios import scenario

with Path(__file__).with_name("facts.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


@pytest.mark.parametrize(("triples", "must", "must_not"), ROWS)
def test_the_best_text_says_the_facts_and_none_says_more(either, triples, must, must_not):
    found = texts(either, triples, n_best=8)
    assert re.search(must, found[0])
    assert [each for each in found if must_not and re.search(must_not, each)] == []


def test_two_units_for_one_value_give_a_warning(either):
    (result,) = either.realise(written("Tarn | elevationAboveTheSeaLevel_(in_metres) | 90 (feet)"))
    assert "90 feet" in result.text
    assert "metres" not in result.text
    assert not result.complete
    assert "is in metres, but its value is 90 feet" in result.warnings[0]


def test_a_word_is_still_said_of_an_entity_that_it_was_seen_with(webnlg):
    assert any("food" in each for each in texts(webnlg, "Bionico | country | Mexico", 30))
    assert not any("food" in each for each in texts(webnlg, "Tarnico | country | Mexico", 30))


def test_a_bare_comma_joins_a_place_to_its_place(webnlg):
    triples = "Ida_Marsh | birthPlace | Tarn ;; Tarn | country | Halia"
    assert "Ida Marsh was born in Tarn, Halia." in texts(webnlg, triples, 10)


def test_the_pronouns_of_each_listed_text_follow_that_text(webnlg):
    """After a sentence that begins with Hale Ltd, "It" would be heard as Hale Ltd."""
    triples = (
        "Tarn_Ltd | owner | Hale_Ltd ;; Tarn_Ltd | numberOfStudents | 40 ;; "
        "Tarn_Ltd | established | 1901"
    )
    found = texts(webnlg, triples, 300)
    assert found[0].startswith("Tarn Ltd")
    sequels = {"Tarn": set(), "Hale": set()}
    for text in found:
        if match := re.match(r"(Tarn|Hale) Ltd[^.]*\. (It|Tarn Ltd)\b", text):
            sequels[match[1]].add(match[2])
    assert "It" in sequels["Tarn"]
    assert sequels["Hale"] == {"Tarn Ltd"}


def test_strangers_get_no_word_of_the_corpus_s_entities(webnlg, shared):
    inputs = strangers(kbtag.read_corpus(shared / "webnlg/en/dev"))
    said = zip(webnlg.realise(inputs), inputs, strict=True)
    words = {word for result, given in said for word in unlicensed(result.text, given)}
    assert len(inputs) > 300
    assert words.isdisjoint({"dish", "novel", "comic", "character", "invented", "book", "food"})


def test_a_part_of_webnlg_is_said_well(webnlg, shared):
    dev = kbtag.read_corpus(shared / "webnlg/en/dev")
    evaluation = kbtag.evaluate(webnlg, dev[::6], normalise="webnlg")
    assert evaluation.complete == 1
    assert evaluation.scores.bleu > 58
    assert evaluation.faithfulness.mentioned >= 0.99


def test_a_degree_keeps_the_name_of_its_property():
    model = kbtag.induce(kbtag.SAMPLE / "train", without=["tuning"])
    (result,) = model.realise(scenario('Pump pressure "high"; Pump temperature "low"'), n_best=5)
    assert result.complete
    assert all("pressure" in each.text and "temperature" in each.text for each in result.candidates)
