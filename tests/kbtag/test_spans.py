"""The characters that say each fact and each entity. The names are invented."""

import json
import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kbtag
from tests.kbtag.workbench.test_explain import TUTORIAL
from tests.release.test_format_4_folders import FORMAT_2, TENTS

PEOPLE = ("Ida Marsh", "Tom Okoro", "Zoë Brändt")
PLACES = ("Solm", "Tarn Vale", "Peru")
THINGS = ("Wend Mill", "Gull Point \N{ANCHOR}", "The Orrery")
AMOUNTS, DATES = ("12", "340", "7.5"), ("1901-02-03", "1954")
# Each relation, with what its subject and its object may be.
RELATIONS = {
    "birthPlace": (PEOPLE, PLACES),
    "birthDate": (PEOPLE, DATES),
    "spouse": (PEOPLE, PEOPLE),
    "occupation": (PEOPLE, ("Engineer", "Botanist")),
    "restored": (PEOPLE, THINGS),
    "country": (PLACES, PLACES),
    "leader": (PLACES, PEOPLE),
    "populationTotal": (PLACES, AMOUNTS),
    "architect": (THINGS, PEOPLE),
    "owner": (THINGS, PEOPLE),
    "location": (THINGS, PLACES),
    "openingDate": (THINGS, DATES),
    "height": (THINGS, AMOUNTS),
    "wheelType": (THINGS, ("Overshot", "Pelton")),
}
PRONOUNS = {"he", "him", "his", "she", "her", "it", "its", "they", "them", "their", "there"}
facts = st.sampled_from(sorted(RELATIONS)).flatmap(
    lambda name: st.tuples(
        st.sampled_from(RELATIONS[name][0]), st.just(name), st.sampled_from(RELATIONS[name][1])
    )
)
inputs = st.lists(
    facts.filter(lambda each: each[0] != each[2]), min_size=1, max_size=6, unique=True
)


def words_at(text, ranges):
    return [text[start:end] for start, end in ranges]


def tokens(text):
    return set(re.findall(r"[^\W_]+", text.lower()))


def check_ranges(candidate):
    spans = candidate.spans
    parts = (own for e in spans.facts for own in (e.ranges, e.subject, e.relation, e.object))
    for ranges in (*parts, *(each.ranges for each in spans.entities)):
        edges = [edge for each in ranges for edge in each]
        assert edges == sorted(edges)
        assert all(each and each == each.strip() for each in words_at(candidate.text, ranges))


def check_facts(scenario, result):
    assert result.complete
    for each in result.candidates:
        check_ranges(each)
        said = {fact.triple for fact in each.spans.facts if fact.ranges}
        assert said >= set(scenario.triples), each.text


@pytest.fixture(params=["english", "webnlg"], scope="module")
def either(request):
    return request.getfixturevalue(request.param)


@settings(max_examples=120)
@given(inputs)
def test_every_fact_has_a_span_and_every_mention_is_a_name_pronoun_or_description(either, triples):
    scenario = kbtag.make_scenario(triples)
    [result] = either.realise(scenario, n_best=3)
    check_facts(scenario, result)
    for each in result.candidates:
        assert {own.entity for own in each.spans.entities} == set(scenario.instances), each.text
        for entity in each.spans.entities:
            name = tokens(entity.name.replace("-0", "-")) - {"the"}
            mentions = [(each.text[:a].lower(), each.text[a:b]) for a, b in entity.ranges]
            assert any(name & tokens(words) for _, words in mentions), (each.text, entity)
            for before, words in mentions:
                is_description = before.endswith("the ") and words.islower() and words.isalpha()
                assert name & tokens(words) or words.lower() in PRONOUNS or is_description, (
                    each.text
                )


def test_every_fact_about_events_has_a_span(model, english):
    for own in (model, english):
        scenarios = kbtag.read_corpus(kbtag.SAMPLE / "test")
        for scenario, result in zip(scenarios, own.realise(scenarios, n_best=3), strict=True):
            check_facts(scenario, result)


@pytest.mark.parametrize(
    ("triples", "expected"),
    [
        (
            [("Ida Marsh", "occupation", "Engineer"), ("Ida Marsh", "birthPlace", "Bahamas")],
            [(["Ida Marsh"], ["is"], ["engineer"]), (["Ida Marsh"], ["born in"], ["Bahamas"])],
        ),
        (
            [("Solm", "leader", "Ida Marsh"), ("Solm", "leader", "Tom Okoro")],
            [(["Solm"], ["The leaders of", "are"], [each]) for each in PEOPLE[:2]],
        ),
    ],
)
def test_a_fact_has_its_subject_its_relation_and_its_object(english, triples, expected):
    [result] = english.realise(triples)
    parts = [
        (each.subject, each.relation, each.object) for each in result.candidates[0].spans.facts
    ]
    assert [tuple(words_at(result.text, e) for e in each) for each in parts] == expected


def test_every_attribute_has_a_span():
    scenarios = kbtag.read_corpus(FORMAT_2 / "inputs/ask-tents.csv")
    for scenario, result in zip(scenarios, kbtag.load(TENTS).realise(scenarios), strict=True):
        check_facts(scenario, result)


def test_a_name_that_occurs_inside_another_is_not_found_by_its_letters(english):
    [result] = english.realise([("Solm Mill", "location", "Solm")])
    place = next(each for each in result.candidates[0].spans.entities if each.name == "Solm")
    assert place.ranges == ((result.text.rindex("Solm"), len(result.text) - 1),)


def test_a_fact_that_is_left_out_has_no_span(model, tmp_path):
    path = tmp_path / "village.trip"
    path.write_text(
        "(KBGEN-INPUT :TRIPLES "
        "((Lift1 agent Pump2) (Lift1 object Water3) (Lift1 beneficiary Village4)))"
    )
    spans = model.realise(path)[0].candidates[0].spans
    assert [each.triple[1] for each in spans.facts] == ["agent", "object"]
    assert "Village4" not in {each.entity for each in spans.entities}


def test_like_rows_have_the_spans_of_their_own_names(english):
    rows = [{"name": name, "owner": "Ida Marsh"} for name in ("Rye", "Great Wend Mill", "Ob")]
    for row, result in zip(rows, english.realise(rows), strict=True):
        [fact] = result.candidates[0].spans.facts
        assert words_at(result.text, fact.subject + fact.object) == list(row.values())


def test_a_hand_written_grammar_gives_each_literal_its_words():
    results = kbtag.load(TUTORIAL).realise(TUTORIAL / "suite", root="[cat:s]")
    best = next(each for each in results if each.id == "plural").candidates[0]
    said = {e.fact.partition("(")[0]: words_at(best.text, e.ranges) for e in best.spans.facts}
    assert (said["dog"], said["sleep"]) == (["dogs"], ["sleep"])


def test_spans_are_in_json_and_the_same_from_workers(run, english, tmp_path):
    path = tmp_path / "mills.jsonl"
    rows = ({"triples": [[name, "owner", "Zoë Brändt"]]} for name in THINGS)
    path.write_text("\n".join(map(json.dumps, rows)))
    done = run("realise", "english", path, "--format", "jsonl")
    assert done.out == run("realise", "english", path, "--format", "jsonl", "--jobs", "2").out
    for line, result in zip(map(json.loads, done.lines), english.realise(path), strict=True):
        [fact] = line["candidates"][0]["spans"]["facts"]
        assert words_at(line["text"], fact["object"]) == ["Zoë Brändt"]
        assert pickle.loads(pickle.dumps(result)) == result
