import pytest

from corpora.notation.terms import read_term, split_triple
from grammars.spelling import local_name
from tag.errors import KbtagError, Location


@pytest.mark.parametrize(
    ("term", "label"),
    [
        ("Old_Mill_(inn)", "Old Mill (inn)"),
        ("420 (square metres)", "420 (square metres)"),
        ('"12.0"(minutes)', "12.0 (minutes)"),
        ('"1901-02-03"^^xsd:date', "1901-02-03"),
        ('"7"^^<http://www.w3.org/2001/XMLSchema#int>', "7"),
        ('"The  Mill"@en-GB', "The Mill"),
        ("\"''Millers ''\"", "Millers"),
        ('"Dusty"_loaf', "Dusty loaf"),
        ('The "Big" One', 'The "Big" One'),
        ('12"x4_Beam', '12"x4 Beam'),
        ("Miller's_Arms", "Miller's Arms"),
        ("miller@en", "miller@en"),
        ("<http://example.org/old_mill>", "http://example.org/old_mill"),
    ],
)
def test_labels(term, label):
    assert read_term(term).label == label


@pytest.mark.parametrize(
    "iri", ["http://a.org/b/Caf%C3%A9", "http://a.org/b#Café", "http://a.org/Café/", "urn:a:Café"]
)
def test_local_names(iri):
    assert local_name(iri) == "Café"


@pytest.mark.parametrize(
    ("text", "triple"),
    [
        ("a|b c|d", ("a", "b c", "d")),
        ("\n a  |\n b | c ", ("a", "b", "c")),
        ('a | b | "c | d"', ("a", "b", '"c | d"')),
    ],
)
def test_triples_split_at_bars(text, triple):
    assert split_triple(text, Location("f")) == triple


@pytest.mark.parametrize("text", ["a | b", "a | | c", "a | b | c | d", "a|b|c|d", ""])
def test_a_triple_has_three_parts(text):
    with pytest.raises(KbtagError, match="not a triple"):
        split_triple(text, Location("f"))
