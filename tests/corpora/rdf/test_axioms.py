"""Which axioms are only counted, and where a property's wording comes from."""

import pytest

import kbtag
from grammars.english.axioms.links import Links, PropertyPhrases
from grammars.english.relation_phrases import make_phrase
from grammars.owl import Construct, Expression
from tests.corpora.rdf.support import PREFIXES, realised, said

TRIVIAL, MAPPING = "trivial axioms", "mappings to other vocabularies"


def restricted(rest, name="hasName"):
    return f"[owl:onProperty :{name}; owl:{rest}]"


def subclass(rest, name="hasName"):
    return f"rdfs:subClassOf {restricted(rest, name)}"


@pytest.mark.parametrize(
    ("axiom", "reason"),
    [
        (subclass("allValuesFrom rdfs:Literal"), TRIVIAL),
        (subclass("allValuesFrom owl:Thing"), TRIVIAL),
        (subclass("minCardinality 0"), TRIVIAL),
        (subclass("minQualifiedCardinality 0; owl:onClass :Word"), TRIVIAL),
        (subclass("maxQualifiedCardinality 2; owl:onClass owl:Nothing"), TRIVIAL),
        (subclass(f"allValuesFrom {restricted('minCardinality 0')}"), TRIVIAL),
        ("rdfs:subClassOf [owl:unionOf (:Cat [owl:complementOf :Cat])]", TRIVIAL),
        ("rdfs:subClassOf [owl:unionOf (:Baker :Cat)]", TRIVIAL),
        ("rdfs:subClassOf [owl:complementOf owl:Nothing]", TRIVIAL),
        ("owl:disjointWith owl:Nothing", TRIVIAL),
        ("owl:equivalentClass :Baker", TRIVIAL),
        ("owl:equivalentClass schema:Baker", MAPPING),
        ("rdfs:subClassOf schema:Baker", MAPPING),
        ('owl:equivalentClass :C1 . :C1 rdfs:label "baker"', MAPPING),
        (subclass("maxQualifiedCardinality 1"), "unsupported"),
        (subclass("someValuesFrom :Word, :Title"), "unsupported"),
        (subclass("cardinality -1"), "unsupported"),
        (subclass("cardinality 1.5"), "unsupported"),
    ],
)
def test_an_axiom_that_is_not_said_is_counted(tmp_path, axiom, reason):
    [baker] = realised(tmp_path, f":Baker rdfs:subClassOf :Person; {axiom} .")
    assert baker.text == "Every baker is a person."
    assert [(each.reason, each.count) for each in baker.left_out] == [(reason, 1)]


@pytest.mark.parametrize(
    "axiom", ["owl:equivalentProperty schema:hasOven", "rdfs:subPropertyOf schema:oven"]
)
def test_a_property_s_namesake_is_a_mapping(tmp_path, axiom):
    [oven] = realised(tmp_path, f":hasOven a owl:FunctionalProperty; {axiom} .")
    assert oven.text == "Nothing has more than one oven."
    assert [each.reason for each in oven.left_out] == [MAPPING]


SOME = f":Cob {subclass('someValuesFrom :Guild', 'maker')} ."
RANGE = ":maker rdfs:range :Guild ."


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        (
            "{subject} was baked by {object}",
            "Every cob was baked by a guild. If X was baked by Y, then Y is a guild.",
        ),
        (
            "the baker of {subject} is {object}",
            "Every cob has a guild as a baker. If X has Y as a baker, then Y is a guild.",
        ),
        (
            "{object} is the baker of {subject}",
            "Every cob has a guild as a baker. If X has Y as a baker, then Y is a guild.",
        ),
        (
            "{object} bakes {subject}",
            "Every cob is baked by a guild. If X is baked by Y, then Y is a guild.",
        ),
        (
            "{object} pays for {subject}",
            "Every cob is something that a guild pays for. If Y pays for X, then Y is a guild.",
        ),
        (
            "{subject} bears the stamp {object}",
            "Every cob bears a stamp that is a guild. If X bears the stamp Y, then Y is a guild.",
        ),
    ],
)
def test_the_user_s_phrase_comes_before_the_phrasebook(tmp_path, phrase, text):
    (tmp_path / "own.tsv").write_text(f"maker\t{phrase}\n")
    assert said(tmp_path, SOME + RANGE, phrases=tmp_path / "own.tsv") == text


@pytest.mark.parametrize("kinds", ["if person\tname", "if a loaf\tname", "\tif organisation"])
def test_a_phrase_with_a_condition_words_no_axiom(tmp_path, kinds):
    (tmp_path / "own.tsv").write_text(f"maker\t{{subject}} was baked by {{object}}\t{kinds}\n")
    assert said(tmp_path, SOME, phrases=tmp_path / "own.tsv") == "Every cob was made by a guild."


def test_a_model_without_the_phrasebook_says_the_name(tmp_path):
    (tmp_path / "graph.ttl").write_text(PREFIXES + SOME)
    [cob] = kbtag.load("english", without=["phrasebook"]).realise(tmp_path / "graph.ttl")
    assert cob.text == "Every cob has a guild as a maker."


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("hasMaker", ":Solm"),
        ("in_taxon", ":Solmia"),
        ("in_homology_relationship_with", ":Tarn"),
        ("madeFromApple", ":Cox"),
        ("has_specified_input", ":Tarn"),
        ("isTame", "true"),
        ("numberOfWheels", "4"),
        ("lengthInMetres", "12"),
    ],
)
def test_a_property_reads_alike_in_a_fact_and_in_an_axiom(tmp_path, name, value):
    fact = said(tmp_path, f":Zorb :{name} {value} .")
    assert said(tmp_path, f":Zorb a {restricted(f'hasValue {value}', name)} .") == fact


@pytest.mark.parametrize(("kind", "is_used"), [("person", True), ("probably person", False)])
def test_a_row_that_presumes_a_sense_words_no_axiom(kind, is_used):
    row = make_phrase("keeper", "{subject} is kept by {object}", kind)
    links = Links(PropertyPhrases(listed=lambda name: [row]), is_exact=False)
    link = links.of(Expression(Construct.PROPERTY, name="keeper"))
    assert (link.noun, link.clause) == ("keeper", row.clause if is_used else None)


def test_a_namesake_may_have_the_other_spelling(tmp_path):
    axioms = "rdfs:subClassOf :Group; owl:equivalentClass schema:Organization"
    [result] = realised(tmp_path, f":Organisation {axioms} .")
    assert result.text == "Every organisation is a group."
    assert [each.reason for each in result.left_out] == [MAPPING]
