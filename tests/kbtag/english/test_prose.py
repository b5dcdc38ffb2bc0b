"""Facts make prose, and not a list of fields. The rows of `prose.tsv` are model-written."""

import csv
import re
from pathlib import Path

import pytest

from tests.named import texts

with Path(__file__).with_name("prose.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


@pytest.mark.parametrize(
    ("triples", "accepted"), [pytest.param(row[1], row[2:], id=": ".join(row[:2])) for row in ROWS]
)
def test_the_best_text_reads_well(english, either, triples, accepted):
    (text,) = texts(either, triples)
    assert text in accepted[: 1 if either is english else None]


def test_every_known_fault_is_a_row(shared):
    lines = (shared / "faults/stiff-prose.tsv").read_text("utf-8").splitlines()[1:]
    assert {line.split("\t")[1] for line in lines} <= {row[1] for row in ROWS}


def test_a_folded_fact_also_has_a_sentence_of_its_own_among_several_texts(either):
    triples = "Ida_Crane | occupation | Engineer ;; Ida_Crane | spouse | Joss_Hale"
    assert {each.count(".") for each in texts(either, triples, 40)} == {1, 2}
    assert texts(either, triples) == texts(either, triples, 40)[:1]


def test_a_surname_that_another_has_is_never_used_alone(either):
    life = "Ida_Marsh | birthPlace | Solm ;; Ida_Marsh | employer | Hale_Ltd ;; "
    life += "Ida_Marsh | almaMater | Tarn_College ;; Ida_Marsh | spouse | Joss_"
    alone = re.compile(r"(?<!Ida )(?<!Joss )\bMarsh\b")
    assert any(map(alone.search, texts(either, f"{life}Lowe", 20)))
    assert not any(map(alone.search, texts(either, f"{life}Marsh", 20)))


def test_no_sex_is_guessed(either):
    life = "Mary_Oakes | birthPlace | Solm ;; Mary_Oakes | employer | Hale_Ltd ;; "
    life += "Mary_Oakes | instrument | Fiddle ;; Mary_Oakes | recordLabel | Tarn_Records"
    assert not re.search(r"(?i)\b(he|she|his|her|it|its)\b", " ".join(texts(either, life, 20)))


def test_a_description_that_suits_two_things_is_not_used(english):
    ferry = "Skua | type | ferry ;; Skua | length | 90 m ;; Skua | owner | Hale_Ltd ;; "
    ferry += "Skua | builder | Tarn_Yard ;; Skua | sisterShip | Tern ;; Tern | type | ferry"
    assert not re.search(r"(?i)the ferry", " ".join(texts(english, ferry, 20)))


def test_events_that_a_subject_may_have_twice_share_no_verb(english):
    """The visit to Solm need not be that of 1901."""
    (text,) = texts(english, "Ida_Marsh | livedIn | Solm ;; Ida_Marsh | livedIn | 1901")
    assert "in Solm in 1901" not in text


def test_a_denied_fact_is_not_folded(english):
    triples = "Solm | type | town ;; Solm | notLocatedIn | Peru ;; Solm | population | 900"
    assert all("not " in each and "town in Peru" not in each for each in texts(english, triples, 9))


def test_a_learnt_tree_invents_no_link_between_two_facts(webnlg):
    triples = "Tarn_Hall | location | Solmland ;; Solmland | capital | Solm"
    found = texts(webnlg, triples, 100)
    assert len(found) > 5
    assert [each for each in found if re.search(r"\b(in|at) Solm\b", each)] == []


def test_where_has_its_comma(webnlg):
    triples = "Tarn_Hall | country | United_States ;; United_States | capital | Washington,_D.C."
    found = [each for each in texts(webnlg, triples, 100) if " where " in each]
    assert found
    assert all(", where " in each for each in found)


def test_no_two_conjuncts_have_one_verb(webnlg):
    triples = (
        "Tarn_Hall | location | Solm ;; Tarn_Hall | state | Ohio ;; Tarn_Hall | country | Peru"
    )
    sentences = (each for text in texts(webnlg, triples, 60) for each in text.split(". "))
    assert max(each.count("is located in") for each in sentences if "which" not in each) == 1


@pytest.mark.parametrize(
    ("relation", "word"), [("color", "colour"), ("center", "centre"), ("neighbor", "neighbour")]
)
def test_english_is_british_in_spelling_and_dates(english, relation, word):
    (text,) = texts(english, f"Tarn | main_{relation} | Solm ;; Tarn | founded | 1901-05-04")
    assert word in text
    assert "4 May 1901" in text


@pytest.mark.parametrize(
    "relation",
    [
        "ticket",
        "invoice",
        "serial number of the engine",
        "reference number in the register of Solm",
    ],
)
def test_a_number_that_may_be_a_code_takes_no_commas(either, relation):
    assert all("113803" in each for each in texts(either, f"Skua | {relation} | 113803", 5))
