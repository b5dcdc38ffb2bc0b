import subprocess
import sys

import pytest

from corpora.reader import read_inputs
from corpora.scenario import Kind
from tag.errors import KbtagError

PREFIXES = (
    "@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . "
    "@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .\n"
)


@pytest.fixture
def read(tmp_path):
    def read(turtle):
        (tmp_path / "mills.ttl").write_text(PREFIXES + turtle, encoding="utf-8")
        return read_inputs([tmp_path])

    return read


def said(scenario):
    names = {variable: instance.name for variable, instance in scenario.instances.items()}
    return [f"{names[s]} | {relation} | {names[o]}" for s, relation, o in scenario.triples]


def test_each_subject_is_described_in_order_of_appearance(read):
    weir, mill = read(":Weir :feeds :Mill .\n:Mill :near :Weir .\n:Weir :feeds :Mill, :Pond .")
    assert [(each.id, each.location.line) for each in (weir, mill)] == [
        ("mills#Weir", 2),
        ("mills#Mill", 3),
    ]
    assert said(weir) == ["Weir | feeds | Mill", "Weir | feeds | Pond"]
    assert {instance.kind for instance in mill.instances.values()} == {Kind.NAME}


def test_labels_name_terms_and_are_no_facts(read):
    [mill] = read("""
        :m rdfs:label "Mühle"@de, "Mill", "Old Mill"@en-GB ; :p1 :w ; :ownedBy :Caf%C3%A9_Nord .
        :w rdfs:label "Wende"@de . :p1 rdfs:label "river" ; a rdfs:Resource .
        :ownedBy rdfs:label "gehört"@de .
    """)
    assert said(mill) == ["Old Mill | ownedBy | Café Nord", "Old Mill | river | Wende"]


def test_labels_may_stand_in_another_file(read, tmp_path):
    label = '<http://example.org/m> <http://www.w3.org/2000/01/rdf-schema#label> "Mill" .\n'
    (tmp_path / "labels.nt").write_text(label)
    assert list(map(said, read(":m :river :Wend ."))) == [["Mill | river | Wend"]]


def test_a_class_is_a_fact_and_the_category(read):
    [mill] = read(":Mill a <http://www.w3.org/2002/07/owl#Thing>, :WaterMill .")
    assert (said(mill), mill.category) == (["Mill | type | water mill"], "Water Mill")


def test_literals_are_said_as_written(read):
    [mill] = read("""
        :Mill :p 12.50, "1901-02-03T00:00:00Z"^^xsd:dateTime, "", "a_b\\nc"@en, "Mühle"@de ;
            :motto "Glück zu"@de ; :name "Mill" .
    """)
    names = [instance.name for instance in mill.instances.values()]
    assert names == ["Mill", "Glück zu", "12.50", "1901-02-03", "a_b c"]


def test_blank_nodes_are_nested_and_named(read):
    turtle = """:Mill :owner [ :name "Ada" ; :age 40 ] ; :part [ a :MillWheel ; :width 2 ] ;
        :hasPostalAddress [ :town :Wendby ] ; :grinds ( :Rye :Oats ) ; :sells () ."""
    [mill] = read(turtle)
    assert said(mill) == [
        "Mill | grinds | Rye",
        "Mill | grinds | Oats",
        "Mill | hasPostalAddress | postal address",
        "Mill | owner | Ada",
        "Mill | part | mill wheel",
        "postal address | town | Wendby",
        "Ada | age | 40",
        "mill wheel | width | 2",
    ]
    assert read(turtle) == [mill]


def test_blank_nodes_that_no_subject_uses_are_described(read):
    lone, circle = read('[ :name "Ada" ; :age 40 ] . _:a :knows _:b . _:b :knows _:a .')
    assert said(lone) == ["Ada | age | 40"]
    assert (circle.id, len(circle.triples)) == ("mills#2", 2)


def test_a_triple_as_a_term_costs_its_description(read):
    bad, good = read(":Ada :says <<( :Mill :river :Wend )>> .\n:Mill :age 3 .")
    assert (bad.error.location.line, said(good)) == (2, ["Mill | age | 3"])


@pytest.mark.parametrize(
    ("turtle", "message"),
    [
        (":a :b :c .\n:a no:b :c .\n:a :b :d .", r"mills\.ttl:3:4: not valid Turtle"),
        (":a :b :c .\n:a :b :c", r"mills\.ttl:3:.* not valid Turtle"),
        ("", "no fact"),
        (':a rdfs:label "A" .', "no fact"),
    ],
)
def test_errors_name_the_place(read, turtle, message):
    with pytest.raises(KbtagError, match=message):
        read(turtle)


def test_readers_are_imported_only_for_their_files():
    code = (
        "import sys, kbtag; kbtag.read_corpus(kbtag.SAMPLE / 'test', trees=False); "
        "print({'pyoxigraph', 'corpora.webnlg.reader', 'corpora.jsonl.reader'} & set(sys.modules))"
    )
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert result.stdout == "set()\n"
