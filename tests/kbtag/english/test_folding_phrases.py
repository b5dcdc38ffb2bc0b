"""A user's rows may modify a class's noun, or say several relations. All are model-written."""

import pytest

import kbtag
from tests.named import texts

LIGHT = "Black_Ness | type | lighthouse ;; "
SPAN = "litFrom + litUntil\t{subject} shone from {object1} to {object2}\n"


@pytest.fixture
def with_rows(tmp_path):
    def load(rows):
        (tmp_path / "mine.tsv").write_text(rows, encoding="utf-8")
        return kbtag.load("english", phrases=tmp_path / "mine.tsv")

    return load


@pytest.mark.parametrize(
    ("row", "fact", "text"),
    [
        ("fabric\t{object} {class}", "fabric | iron", "Black Ness is an iron lighthouse."),
        ("reef\t{class} off {object}", "reef | Solm", "Black Ness is a lighthouse off Solm."),
    ],
)
def test_a_row_modifies_the_class(with_rows, row, fact, text):
    assert texts(with_rows(row), f"{LIGHT}Black_Ness | {fact}") == [text]


def test_without_a_class_the_relation_has_its_clause(english, with_rows):
    fact = "Black_Ness | reef | Solm"
    assert texts(with_rows("reef\t{class} off {object}"), fact) == texts(english, fact)


def test_a_users_clause_takes_the_place_of_the_phrasebooks_modifier(with_rows):
    model = with_rows("nationality\t{subject} carries {object} papers")
    (text,) = texts(model, "Ida_Marsh | occupation | botanist ;; Ida_Marsh | nationality | Irish")
    assert "carries Irish papers" in text


def test_a_row_says_several_relations_in_any_order(with_rows):
    facts = ["Black_Ness | litFrom | 1850", "Black_Ness | lit_until | 1960"]
    for each in facts, facts[::-1]:
        assert texts(with_rows(SPAN), " ;; ".join(each)) == ["Black Ness shone from 1850 to 1960."]


@pytest.mark.parametrize(
    "other",
    ["Black_Ness | range | 22", "Gull_Point | litUntil | 1960", "Black_Ness | notLitUntil | 1960"],
)
def test_it_needs_them_all_of_one_subject(with_rows, other):
    (text,) = texts(with_rows(SPAN), f"Black_Ness | litFrom | 1850 ;; {other}")
    assert "shone" not in text


def test_a_row_may_be_for_one_class(with_rows):
    model = with_rows("range\t{subject} shines for {object} miles\tif a lighthouse|beacon")
    assert "shines for 22 miles" in texts(model, f"{LIGHT}Black_Ness | range | 22")[0]
    assert "shines" not in texts(model, "Skua | type | ferry ;; Skua | range | 22")[0]


def test_the_rows_are_saved_with_the_model(with_rows, tmp_path):
    with_rows(f"{SPAN}reef\t{{class}} off {{object}}\n").save(tmp_path / "model")
    facts = f"{LIGHT}Black_Ness | reef | Solm ;; Skua | litFrom | 1850 ;; Skua | litUntil | 1960"
    (text,) = texts(kbtag.load(tmp_path / "model"), facts)
    assert text == "Black Ness is a lighthouse off Solm. Skua shone from 1850 to 1960."


@pytest.mark.parametrize(
    "row",
    [
        "litFrom + litUntil\t{subject} shone from {object1}",
        "litFrom + litUntil\t{subject} shone from {object1} to {object3}",
        "litFrom\t{subject} shone from {object1} to {object2}",
        "reef\t{subject} is a {class} off {object}",
        "reef\t{class} off the reef",
    ],
)
def test_a_wrong_row_is_refused_with_its_line(with_rows, row):
    with pytest.raises(kbtag.KbtagError, match=r"mine\.tsv:2"):
        with_rows(f"{SPAN}{row}\n")
