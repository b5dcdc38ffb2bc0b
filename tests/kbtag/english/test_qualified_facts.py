"""Facts with qualifiers. The rows of `qualified.tsv` are model-written."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

import kbtag
from corpora.notation.terms import named_scenario, read_term
from corpora.scenario import Triple
from grammars.english.gaps import as_possession
from grammars.english.qualifiers import (
    ALTERNATIVE,
    is_housekeeping,
    is_qualifier_name,
    qualifiers_of,
)
from kbtag.evaluation.faithfulness import check
from kbtag.evaluation.known_names import KnownNames
from tests.scenarios import HERE

ENGLISH = kbtag.load("english")
LINES = Path(__file__).with_name("qualified.tsv").read_text(encoding="utf-8").splitlines()
ROWS = [line.split("\t") for line in LINES[1:]]


def scenario(facts):
    """`A | owner | B | since = 1990 ;; A | colour | red | or`, where "or" marks an alternative."""
    triples, qualifiers, terms = [], {}, {}
    for at, fact in enumerate(facts.split(" ;; ")):
        subject, relation, value, *more = fact.split(" | ")
        variable = f"{value} #{at}" if more else value
        terms |= {subject: read_term(subject), variable: read_term(value)}
        triples.append(Triple(subject, relation, variable))
        named = (each.split(" = ") for each in more)
        qualifiers[variable] = ALTERNATIVE if more == ["or"] else qualifiers_of(named)
    plain = named_scenario("case", triples, HERE, read=terms.__getitem__)
    instances = {v: replace(e, qualifiers=qualifiers.get(v)) for v, e in plain.instances.items()}
    return replace(plain, instances=instances)


def said(given, model=ENGLISH, **options):
    (result,) = model.realise(given, as_of=date(2026, 1, 1), **options)
    assert result.complete
    return result.text


def faults(text, given):
    found = check(text, given, KnownNames([given]))
    return [*found.missing, *found.foreign, *(each.kind for each in found.findings)]


@pytest.mark.parametrize(("facts", "text"), ROWS, ids=[facts for facts, _ in ROWS])
def test_every_qualifier_is_said_and_the_check_agrees(facts, text):
    given = scenario(facts)
    assert said(given) == text
    assert faults(text, given) == []


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ("Solm | population | 1200 | sex = female", "Solm has a population of 1,200."),
        ("Solm | population | 1200 | year = 1955", "Solm had a population of 1,200."),
        ("Solm | owner | Hale Ltd | share = 2%", "Solm is owned by Hale Ltd."),
        ("Solm | owner | Hale Ltd | valid in = Wales", "Solm is owned by Hale Ltd."),
    ],
)
def test_the_check_finds_a_lost_qualifier(facts, text):
    assert faults(text, scenario(facts)) == ["qualifier"]


def test_a_day_shows_its_year():
    given = scenario("Ida Marsh | birthDate | 1950 ;; Ida Marsh | birthDate | 1950-03-04")
    assert said(given) == "Ida Marsh was born on 4 March 1950."


def test_each_sentence_about_a_row_has_its_time(either):
    figures = {"population": 7971931, "life expectancy": 43.88, "fertility": 7.42, "area": 12}
    facts = " ;; ".join(f"Tarnland | {name} | {n} | year = 1955" for name, n in figures.items())
    sentences = said(scenario(facts), either).split(". ")
    assert all("1955" in each and " has " not in each and " is " not in each for each in sentences)


def test_a_list_of_alternatives_is_one_value():
    given = scenario("Tarn Mill | owner | Ida Marsh | or ;; Tarn Mill | owner | Tom Ferry | or")
    given = replace(given, lists=(tuple(each.object for each in given.triples),))
    assert said(given) == "Tarn Mill is owned by Ida Marsh or Tom Ferry."


@pytest.mark.parametrize(
    ("phrase", "facts", "text"),
    [
        (
            "{object} saw the birth of {subject}",
            "Ida | birthDate | 1950 ;; Ida | birthDate | 1951",
            "1950 saw the birth of Ida (or 1951).",
        ),
        (
            "{object} is the headcount of {subject}",
            "Solm | population | 500 | sex = female | hedge = circa",
            "500 is the female headcount of Solm (approximately).",
        ),
    ],
)
def test_a_phrase_with_no_place_for_a_qualifier_gets_a_bracket(tmp_path, phrase, facts, text):
    path = tmp_path / "phrases.tsv"
    path.write_text(f"{facts.split(' | ')[1]}\t{phrase}\n", encoding="utf-8")
    assert said(scenario(facts), kbtag.load("english", phrases=path)) == text


@pytest.mark.parametrize(
    ("relation", "none", "unknown"),
    [
        ("killed by", "was not killed by anyone", "was killed by someone unknown"),
        ("member of", "is not a member of anything", "is a member of something unknown"),
        ("causes", "does not cause anything", "causes something unknown"),
        ("children", "has no child", "has an unspecified child"),
        ("has part", "has no part", "has an unspecified part"),
        ("award received", "did not receive any award", "received an unspecified award"),
        ("nationality", "has no nationality", "has an unspecified nationality"),
    ],
)
def test_no_value_and_an_unknown_value(relation, none, unknown):
    assert said(scenario(f"Tarn | {as_possession(relation)} | false")) == f"Tarn {none}."
    assert said(scenario(f"Tarn | {relation} | []")) == f"Tarn {unknown}."


def test_names_are_known_in_any_spelling():
    assert all(map(is_qualifier_name, ("START_TIME", "dct:date", "validFrom", "under pressure")))
    assert not any(map(is_qualifier_name, ("text", "category", "retrieved", "")))
    assert is_housekeeping("reason for preferred rank")
    assert qualifiers_of([("retrieved", "2020-01-01"), ("year", " ")]) is None
