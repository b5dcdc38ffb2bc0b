"""New scenarios come out in plain English, with `english` and with a model of KBGen."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammars.english.events import rolebook
from tests.scenarios import bare, scenario, told

ROWS = [
    line.split("\t")
    for line in Path(__file__).with_name("texts.tsv").read_text("utf-8").splitlines()[1:]
]
EVERY_ROW = pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row[0]}: {row[1][:40]}")
JARGON = (" as the", "whose", "the site of", "the agent", "subevent", "cardinality")


@EVERY_ROW
def test_english(english, row):
    assert told(english, row[1]) == row[2]


@EVERY_ROW
def test_a_model_of_kbgen(kbgen, row):
    assert bare(told(kbgen, row[1])) == bare(row[-1])


def test_the_reported_faults_are_among_the_rows(shared):
    lines = (shared / "faults/wrong-events.tsv").read_text("utf-8").splitlines()[1:]
    assert {line.split("\t")[1] for line in lines} <= {row[1] for row in ROWS}


@pytest.mark.parametrize("relation", [e for e in rolebook.rows() if rolebook.is_role(e)])
def test_each_role_has_words_after_a_verb_and_after_a_noun(english, relation):
    kinds = rolebook.kinds_of_value(relation) - {"event"}
    value = '"3"' if kinds & {"amount", "number"} else '"rapid"' if kinds else "Barn"
    for facts in (
        f"Lift! agent Pump; Lift! object Rope; Lift! {relation} {value}",
        f"Cook causes Glycolysis!; Glycolysis! {relation} {value}",
        f"Glycolysis! {relation} {value}",
    ):
        [result] = english.realise(scenario(facts))
        assert result.complete
        assert f"the {relation}" not in result.text.lower()


def test_only_an_unknown_relation_is_said_by_its_name(either):
    text = told(either, "Lift1 agent Pump2 ;; Lift1 object Water3 ;; Lift1 patron Mill4")
    assert "as the patron" in text


def test_what_changes_into_a_result_is_never_the_agent(either):
    assert "into" not in told(either, "Break-Down1 agent Amylase2 ;; Break-Down1 result Maltose3")


@pytest.mark.parametrize(
    "stuff", ["Chalk", "Lava", "Penicillin", "Vinegar", "Wax", "Sucrose", "Groundwater", "NADH"]
)
def test_a_mass_is_never_counted(either, stuff):
    facts = f"Lift! agent {stuff}; Lift! object Rope", f"Lift! agent Pump; Lift! object {stuff}"
    for result in either.realise(list(map(scenario, facts)), n_best=20):
        for text in (each.text.lower() for each in result.candidates):
            assert not any(f"{each} {stuff.lower()}" in f" {text}" for each in (" a", " an"))
            assert f"{stuff.lower()}s" not in text
            assert f"{stuff.lower()}es" not in text


@pytest.mark.parametrize("link", ["next-event", "enables", "by-means-of", "subevent"])
def test_an_entity_keeps_its_number(either, link):
    facts = f"Lift! agent Pump; Lift! object Rope; Lift! {link} Cut!; Cut! object Rope"
    [result] = either.realise(scenario(facts), n_best=30)
    for text in (each.text.lower() for each in result.candidates):
        assert text.count("rope") == 2
        assert text.count("ropes") in (0, 2)


EVENTS = st.sampled_from(["Lift!", "Melt!", "Glycolysis!", "Prevent!", "Move-Through!"])
THINGS = st.sampled_from(["Pump", "Water", "Cook", "Valve"])
ROLES = st.sampled_from(
    ["agent", "agent", "object", "object", "result", "instrument", "base", "site", "origin"]
)
LINKS = st.sampled_from(
    ["causes", "prevents", "next-event", "subevent", "by-means-of", "purpose", "object"]
)
HOLDS = st.sampled_from(["has-part", "is-inside", "content"])
FACTS = st.one_of(
    st.tuples(EVENTS, ROLES, THINGS),
    st.tuples(EVENTS, LINKS, EVENTS),
    st.tuples(THINGS, HOLDS, THINGS),
    st.tuples(THINGS | EVENTS, st.just("cardinality"), st.just('"3"')),
).filter(lambda fact: fact[0] != fact[2])


@settings(max_examples=300)
@given(st.lists(FACTS, min_size=1, max_size=8, unique=True))
def test_any_scenario_of_known_relations_is_said_in_full_and_without_jargon(english, facts):
    [result] = english.realise(scenario("; ".join(map(" ".join, facts))))
    assert result.complete
    assert not any(each in result.text.lower() for each in JARGON)
    for thing in {each for fact in facts for each in fact[::2] if each.isalpha()}:
        assert thing.lower() in result.text.lower()


@pytest.mark.parametrize("place", ["Power-Station", "Firebox", "Tuber", "Lake"])
def test_a_role_does_not_put_a_place_in_the_plural(either, place):
    text = told(either, f"Haul1 agent Donkey2 ;; Haul1 object Coal3 ;; Haul1 destination {place}4")
    assert text.endswith(f" the {place.lower().replace('-', ' ')}.")


@pytest.mark.parametrize("who", ["Swimmer", "Sailor", "Cyclist", "Blacksmith", "Nurse"])
def test_a_person_is_never_it(english, who):
    text = told(english, f"Lift1 agent {who}2 ;; Lift1 object Arm3 ;; {who}2 has-part Arm3")
    assert who.lower() in text
    assert " its " not in text
