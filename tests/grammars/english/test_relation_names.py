import pytest

from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import reading_of
from grammars.english.sorts import Sort


@pytest.mark.parametrize(
    "spelling",
    [
        "BIRTH_PLACE",
        "birth place",
        "Birth Place",
        "birth-place",
        "birthplace",
        "dbo:birthPlace",
        "<http://example.org/terms#birthPlace>",
    ],
)
def test_spellings_of_one_name_share_a_key(spelling):
    assert relation_name(spelling).key == relation_name("birthPlace").key


def test_a_negation_a_unit_and_a_qualifier_each_make_another_key():
    names = "length", "noLength", "length (km)", "length (m)", "length (former)"
    assert len({relation_name(each).key for each in names}) == len(names)


@pytest.mark.parametrize(
    ("relation", "words", "negator", "unit", "qualifier"),
    [
        ("doesNotWeigh (kg)", "does weigh", "not", "kg", ""),
        ("neverVisited", "visited", "never", "", ""),
        ("noLongerOwns", "owns", "no longer", "", ""),
        ("no of pages", "number of pages", "", "", ""),
        ("length_km", "length", "", "km", ""),
        ("timeInSeconds", "time", "", "seconds", ""),
        ("depth_(in_metres)", "depth", "", "metres", ""),
        ("leader (former)", "leader", "", "", "former"),
        ("author(s)", "author", "", "", ""),
        ("ISBNNumber", "ISBN number", "", "", ""),
    ],
)
def test_a_name_is_taken_apart(relation, words, negator, unit, qualifier):
    name = relation_name(relation)
    assert " ".join(name.words) == words
    assert (name.negator, name.unit, name.qualifier) == (negator, unit, qualifier)


@pytest.mark.parametrize(
    ("relation", "sort", "clause"),
    [
        ("inhibit", Sort.NAME, "A inhibits B"),
        ("acquired", Sort.NAME, "A acquired B"),
        ("founded", Sort.NAME, "A founded B"),
        ("founded", Sort.YEAR, "A was founded in B"),
        ("foundedBy", Sort.NAME, "A was founded by B"),
        ("isOwnedBy", Sort.NAME, "A is owned by B"),
        ("mayTreat", Sort.NAME, "A may treat B"),
        ("grewUpIn", Sort.NAME, "A grew up in B"),
        ("hasVisited", Sort.NAME, "A has visited B"),
        ("wheelType", Sort.NAME, "the wheel type of A is B"),
        ("cabins", Sort.NUMBER, "A has B cabins"),
        ("numberOfSails", Sort.NUMBER, "A has B sails"),
        ("member of", Sort.NAME, "A is a member of B"),
        ("largerThan", Sort.NAME, "A is larger than B"),
        ("depthBelowGround", Sort.QUANTITY, "A is B below ground"),
        ("instance of", Sort.NAME, "A is a B"),
        ("isActive", Sort.TRUTH, "A is active"),
        ("hasGarden", Sort.TRUTH, "A has a garden"),
    ],
)
def test_a_name_reads_as_a_clause(relation, sort, clause):
    assert str(reading_of(relation, sort).clause).format(subject="A", object="B") == clause


@pytest.mark.parametrize("sort", Sort)
@pytest.mark.parametrize("relation", ["P31", "of the", "???", "is", "not", "2020", "größe"])
def test_any_name_gives_a_clause_with_a_verb(relation, sort):
    clause = reading_of(relation, sort).clause
    assert clause.finite
    assert str(clause).count("{subject}") == 1
    assert str(clause).count("{object}") == (sort is not Sort.TRUTH)
