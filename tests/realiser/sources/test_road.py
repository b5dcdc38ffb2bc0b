"""The sources of wordings: which is asked, in what order, and how often."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

import kbtag
from grammars.english.clauses import parse_clause
from grammars.english.qualifiers import Qualifiers
from realiser.entries import Origin
from realiser.referring.noun_phrases import NounPhrases
from realiser.sources.clause_trees import ClauseTrees
from realiser.sources.phrases import Phrasebook
from realiser.sources.road import Road
from realiser.sources.source import WordingSource
from tests.named import texts, written
from tests.realiser.taught import all_texts, taught
from tests.scenarios import scenario

BORN = "Ida Marsh | birthPlace | Tarn | Scientist | A was/VBD born/VBN at/IN B"
NOUNS = [
    f"Tarn Mill | {each} | Wend | Building | the/DT {each}/NN of/IN A is/VBZ B"
    for each in ("sluice", "weir", "emblem")
]


@pytest.fixture
def rounds(monkeypatch):
    """The origins of what the sources offer in each round, for the last sentence."""
    seen, offers = [], Road.offers

    def spied(road, scene):
        seen[:] = [{each.origin.value for each in found} for found in offers(road, scene)]
        return offers(road, scene)

    monkeypatch.setattr(Road, "offers", spied)
    return seen


@pytest.mark.parametrize(
    ("facts", "first", "second"),
    [
        ("Ida Marsh | birthPlace | Solm", {"learnt"}, {"learnt", "phrasebook"}),
        ("Una Holt | birthPlace | Solm", {"learnt", "phrasebook"}, {"learnt", "phrasebook"}),
        ("Ida Marsh | spouse | Joss Hale", {"phrasebook"}, {"phrasebook"}),
        ("Ida Marsh | restoredBy | Joss Hale", {"back-off"}, {"back-off"}),
        ("Gull Mill | cellar | Oak", {"borrowed", "back-off"}, {"borrowed", "back-off"}),
    ],
)
def test_a_later_source_is_asked_only_of_open_facts(rounds, facts, first, second):
    texts(taught(BORN, *NOUNS), facts)
    assert rounds == [first, second]


def test_the_users_phrase_takes_the_place_of_all_others(rounds, tmp_path):
    (table := tmp_path / "phrases.tsv").write_text("birthPlace\t{subject} hails from {object}\n")
    [result] = taught(BORN).realise(written("Ida Marsh | birthPlace | Solm"), phrases=table)
    assert (result.text, rounds) == ("Ida Marsh hails from Solm.", [{"phrase"}, {"phrase"}])


@pytest.mark.parametrize(
    ("stage", "expected"), [("phrasebook", [{"back-off"}, {"back-off"}]), ("back-off", [set()])]
)
def test_a_stage_switches_its_sources_off(rounds, stage, expected):
    taught(BORN, without=[stage]).realise(written("Ida Marsh | spouse | Joss Hale"))
    assert rounds == expected


@pytest.mark.parametrize(("role", "origin"), [("origin", "phrasebook"), ("mood", "back-off")])
def test_only_a_role_that_no_row_knows_is_said_by_its_name(rounds, role, origin):
    kbtag.load("english").realise(scenario(f"Flow! {role} Well"))
    assert rounds == [{origin}, {origin}]


def test_a_qualified_fact_takes_no_learnt_tree(rounds):
    given = written("Ida Marsh | birthPlace | Solm")
    place = replace(given.instances["Solm"], qualifiers=Qualifiers(remarks=("disputed",)))
    [result] = taught(BORN).realise(replace(given, instances={**given.instances, "Solm": place}))
    assert (result.text, rounds[0]) == ("Ida Marsh was born in Solm (disputed).", {"phrasebook"})


def test_entries_and_noun_phrases_are_made_once_for_an_input(monkeypatch):
    made, entries, phrases = Counter(), Phrasebook.entries, NounPhrases._made

    def counted_entries(source, fact, scene):
        made[fact.relation] += 1
        return entries(source, fact, scene)

    def counted_phrases(maker, variable, graph, *more):
        made[graph.instances[variable].type] += 1
        return phrases(maker, variable, graph, *more)

    monkeypatch.setattr(Phrasebook, "entries", counted_entries)
    monkeypatch.setattr(NounPhrases, "_made", counted_phrases)
    facts = "Ida | occupation | Baker ;; Ida | birthPlace | Tarn ;; Ida | spouse | Joss"
    assert {each.count(".") for each in texts(kbtag.load("english"), facts, 50)} == {2, 3}
    assert {made[each] for each in ("occupation", "birthPlace", "spouse", "Tarn", "Joss")} == {1}


def test_the_source_in_the_architecture_page_works(monkeypatch):
    page = (Path(__file__).parents[3] / "docs/architecture.md").read_text("utf-8")
    names = {each.__name__: each for each in (dataclass, WordingSource, ClauseTrees, Origin)}
    names["parse_clause"] = parse_clause
    exec(re.search(r"(?s)```python\n(.*?)```", page)[1], names)
    start = Road.__init__

    def with_one_more(road, *arguments):
        start(road, *arguments)
        at = [type(each) for each in road.sources].index(Phrasebook)
        new = names["Twins"](road.sources[at].trees)
        road.sources = (*road.sources[:at], new, *road.sources[at:])

    monkeypatch.setattr(Road, "__init__", with_one_more)
    said = all_texts(kbtag.load("english"), "Tarn | twinTown | Solm ;; Tarn | mayor | Ida Marsh")
    assert any(each.startswith("Tarn is paired with Solm") for each in said)
    assert any("and is paired with Solm" in each or "which is paired" in each for each in said)
