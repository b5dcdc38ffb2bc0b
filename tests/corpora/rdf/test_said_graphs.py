"""Graphs and ontologies, as `english` says them. The tables are model-written."""

import csv
import json
from pathlib import Path

import pytest

import kbtag
from kbtag.cli import main
from tests.corpora.rdf.support import ENGLISH, PREFIXES, realised, said


def rows(name):
    with Path(__file__).with_name(name).open(encoding="utf-8") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


@pytest.mark.parametrize(("turtle", "text"), rows("graphs.tsv") + rows("axioms.tsv"))
def test_a_graph_is_said_as_it_means(tmp_path, turtle, text):
    assert said(tmp_path, turtle) == text


def test_what_is_unsupported_is_counted_in_one_warning(tmp_path, caplog):
    turtle = """<http://example.org/> a owl:Ontology; owl:imports <http://example.org/more> .
        :Cob rdfs:subClassOf :Loaf, [owl:onProperty :eats]; rdfs:comment "Round." .
        [] a swrl:Imp; swrl:body ([a swrl:ClassAtom; swrl:argument1 :x]); swrl:head () .
        :x a swrl:Variable ."""
    [cob] = realised(tmp_path, turtle)
    assert cob.text == "Every cob is a loaf."
    assert sorted(each.reason for each in cob.left_out) == [
        "annotations",
        "imports",
        "unsupported",
        "unsupported",
    ]
    [warning] = caplog.messages
    assert "unsupported: 2 (SWRL rule" in warning
    assert "never fetched" in warning


def test_an_expression_that_holds_itself_is_unsupported(tmp_path):
    [cob] = realised(tmp_path, ":Cob rdfs:subClassOf :Loaf, _:a . _:a owl:complementOf _:a .")
    assert (cob.text, cob.left_out[0].reason) == ("Every cob is a loaf.", "unsupported")


def test_a_phrase_words_a_property_in_axioms(tmp_path):
    (tmp_path / "own.tsv").write_text("hasCrust\t{subject} is wrapped in {object}\n")
    turtle = ":Cob rdfs:subClassOf [owl:onProperty :hasCrust; owl:someValuesFrom :Leaf] ."
    assert said(tmp_path, turtle, phrases=tmp_path / "own.tsv") == "Every cob is wrapped in a leaf."


def test_an_axiom_is_derived_from_trees(tmp_path):
    said(tmp_path, ":Cob rdfs:subClassOf :Loaf .")
    [explanation] = ENGLISH.explain(tmp_path / "graph.ttl")
    assert {tree.origin for tree in explanation.sentences[0].trees} == {"logic"}
    ENGLISH.export(tmp_path / "graph.ttl", tmp_path / "out")
    [again] = kbtag.load(tmp_path / "out").realise(tmp_path / "out/suite", root="[cat:S]")
    assert again.text.split() == ["every", "cob", "is", "a", "loaf"]


TWO = """:m rdfs:label "Old Mill"; :near :Weir; :owner :Ida; rdfs:comment "A ruin now." .
    :Weir :feeds :Pond ."""


@pytest.mark.parametrize(
    "name", ["http://example.org/m", "<http://example.org/m>", "old mill", ":m"]
)
def test_an_entity_is_chosen_by_iri_or_label(tmp_path, name):
    assert [each.id for each in realised(tmp_path, TWO, entities=name)] == ["graph#m"]


def test_predicates_are_chosen(tmp_path):
    assert said(tmp_path, TWO, only=["near"]) == "Old Mill is near Weir."
    assert "Ida" not in said(tmp_path, TWO, exclude=["http://example.org/owner"])
    assert "ruin" not in said(tmp_path, TWO)
    assert '"A ruin now"' in said(tmp_path, TWO, include=["annotations"])
    assert '"A ruin now"' in said(tmp_path, TWO, include=["rdfs:comment"])


def test_a_choice_applies_to_other_formats():
    inputs = [[("Mill", "near", "Weir"), ("Mill", "owner", "Ida")], [("Weir", "near", "Pond")]]
    [mill] = ENGLISH.realise(inputs, entities=["mill"], exclude=["owner"])
    assert (mill.text, mill.left_out[0].what) == ("Mill is near Weir.", "owner")


def test_the_command_line_tells_what_it_left_out_or_did_not_find(tmp_path, capsys):
    (tmp_path / "g.ttl").write_text(PREFIXES + TWO)
    command = ["realise", "english", str(tmp_path / "g.ttl")]
    assert main([*command, "--entity", "m", "--exclude", "colour", "--format", "jsonl"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["left_out"] == [{"reason": "annotations", "what": "comment", "count": 1}]
    assert "annotations: 1" in err
    assert "no input has the predicate 'colour'" in err
    assert main([*command, "--entity", "Barn"]) == 2
    assert "no input is about 'Barn'" in capsys.readouterr().err


def test_a_long_description_names_its_subject_again(tmp_path):
    things = "Doors Gates Wheels Stones Belts Bins Sacks Lofts Beams Floors Ponds Carts Rooms Sails"
    facts = "; ".join(f":numberOf{each} 2" for each in things.split())
    text = said(tmp_path, f":Mill a :Building; {facts} .")
    assert text.startswith("Mill is a building")
    assert 1 < text.count("Mill") < text.count(". ")


def test_every_axiom_of_the_pizza_ontology_is_said(shared):
    results = ENGLISH.realise(shared / "rdf/pizza.owl")
    assert {each.reason for result in results for each in result.left_out} == {"annotations"}
    assert all(each.complete for each in results)
    [margherita] = [each.text for each in results if each.id == "pizza#Margherita"]
    assert "Every margherita has a mozzarella topping and a tomato topping." in margherita
