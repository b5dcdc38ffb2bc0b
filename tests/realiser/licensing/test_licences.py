"""A learnt tree is offered only where each of its words is true."""

import json

import pytest

import kbtag
from tests.realiser.taught import all_texts, taught

ROWS = (
    "Solm Pie | country | Wales | Food | the/DT dish/NN A comes/VBZ from/IN B",
    "Wend Loom | year | 1850 | Machine | A was/VBD invented/VBN in/IN B",
    "Solm Pie | protein | 8 g | Food | A contains/VBZ B",
    "Joss Hale | club | Tarn Rovers | Athlete | A plays/VBZ for/IN B",
    "Ida Marsh | advisor | Una Holt | Scientist | A is/VBZ the/DT advisor/NN of/IN B",
    "Ida Marsh | formerTeam | Tarn Rovers | Scientist | the/DT team/NN of/IN A is/VBZ B",
    "Tarn Mill | height | 12 | Building | A has/VBZ a/DT height/NN of/IN B metres/NNS",
)


@pytest.fixture(scope="module")
def model():
    return taught(*ROWS)


@pytest.fixture(scope="module")
def unscreened():
    return taught(*ROWS, without=["screening"])


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ("Solm Pie | country | Chile", "The dish Solm Pie comes from Chile."),
        ("Wend Loom | year | 1851", "Wend Loom was invented in 1851."),
        ("Joss Hale | club | Solm Town", "Joss Hale plays for Solm Town."),
        ("Tarn Mill | height_(in_metres) | 14", "Tarn Mill has a height of 14 metres."),
    ],
)
def test_a_tree_serves_where_its_words_have_grounds(model, facts, text):
    assert text in all_texts(model, facts)


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        pytest.param("Rugby | country | England", "dish", id="a description of another"),
        pytest.param("Tarn Regatta | year | 1902", "invented", id="one sense of a vague name"),
        pytest.param("Solm Pie | protein | 9 g", "contains 9 g.", id="an amount of nothing"),
        pytest.param("Ida Marsh | advisor | Oren Vask", "Marsh is the advisor", id="reversed"),
        pytest.param("Ida Marsh | formerTeam | Solm Town", "The team of", id="a lost qualifier"),
        pytest.param("Tarn Mill | height | 40 (feet)", "feet metres", id="a second unit"),
        pytest.param(
            "Joss Hale | club | Solm Town ;; Joss Hale | deathDate | 1960-03-15",
            "plays",
            id="the present of the dead",
        ),
    ],
)
def test_a_tree_that_might_be_false_is_no_candidate(model, unscreened, facts, words):
    assert any(words in each for each in all_texts(unscreened, facts))
    texts = all_texts(model, facts)
    assert texts and not any(words in each for each in texts)


def test_a_paraphrase_of_many_categories_spreads_to_strangers():
    rows = [
        f"{each} One | patron | Una Holt | {each} | A is/VBZ backed/VBN by/IN B" for each in "XYZ"
    ]
    other = "Tarn Mill | river | Wend | Building | A stands/VBZ on/IN B"
    facts, text = "Gull Fair | patron | Ida Marsh", "The Gull Fair is backed by Ida Marsh."
    assert text in all_texts(taught(*rows, other), facts)
    assert text not in all_texts(taught(rows[0], other), facts)


def test_claims_are_stored_and_read_back(model, tmp_path):
    model.save(tmp_path)
    path = tmp_path / "claims.json"
    stored = json.loads(path.read_text("utf-8"))
    row = stored["trees"]["the dish A:NP comes from B:NP | country(A B)"]
    assert row["descriptions"] == [["A", "dish"]]
    facts, text = "Solm Pie | country | Chile", "The dish Solm Pie comes from Chile."
    assert text in all_texts(kbtag.load(tmp_path), facts)
    row["is_garbled"] = True
    path.write_text(json.dumps(stored), "utf-8")
    assert text not in all_texts(kbtag.load(tmp_path), facts)


def test_a_folder_without_claims_is_licensed_alike(model, tmp_path):
    model.save(tmp_path)
    (tmp_path / "claims.json").unlink()
    for facts in ("Rugby | country | England", "Solm Pie | country | Chile"):
        assert all_texts(kbtag.load(tmp_path), facts) == all_texts(model, facts)


def test_an_edited_tree_keeps_no_old_claim(model, tmp_path):
    model.save(tmp_path)
    lexicon = tmp_path / "lexicon"
    lexicon.write_text(lexicon.read_text("utf-8").replace("plays", "played"), "utf-8")
    dead = "Joss Hale | club | Solm Town ;; Joss Hale | deathDate | 1960-03-15"
    assert any("played for" in each for each in all_texts(kbtag.load(tmp_path), dead))


def test_damaged_claims_are_an_error(model, tmp_path):
    model.save(tmp_path)
    (tmp_path / "claims.json").write_text('{"trees": {"A is B": {"commas": 3}}}', "utf-8")
    with pytest.raises(kbtag.KbtagError, match=r"claims\.json.*'commas' should be a list"):
        kbtag.load(tmp_path)
