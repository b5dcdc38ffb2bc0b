import pytest

from grammars.english import kinds
from grammars.english.kinds import EntityKind
from grammars.english.proper_nouns import is_plural_name, takes_the

PERSON, PLACE, ORGANISATION = EntityKind.PERSON, EntityKind.PLACE, EntityKind.ORGANISATION


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Dr. Marsh", PERSON),
        ("Lake Tarn", PLACE),
        ("Peru", PLACE),
        ("Bank of Tarn", ORGANISATION),
        ("Tarn F.C.", ORGANISATION),
        ("Taylor", None),
        ("Ida Baker", None),
    ],
)
def test_a_name_may_show_a_kind(name, kind):
    assert kinds.kind_by_name(name) is kind


def test_a_relation_may_show_the_kinds_of_its_ends():
    assert kinds.kinds_of_ends("birthPlace") == (PERSON, PLACE)
    assert kinds.kinds_of_ends("chiefEngineer")[1] is PERSON
    assert kinds.kinds_of_ends("related") == (None, None)


def test_sex_comes_from_a_noun_and_never_from_a_first_name():
    assert [kinds.sex_of(each) for each in ("father", "Mrs.", "Mary")] == ["he", "she", ""]


def test_only_its_own_death_ends_a_subject():
    names = "deathDate", "numberOfDeaths", "deathRate", "neverDied"
    assert list(filter(kinds.ends_its_subject, names)) == ["deathDate"]


def test_containment():
    names = "isPartOf", "country", "locatedIn", "notLocatedIn", "capital"
    assert list(filter(kinds.is_containment, names)) == ["isPartOf", "country", "locatedIn"]


def test_the_definite_article():
    assert all(takes_the(each, None) for each in ("Bahamas", "Bank of Tarn", "Hale Medal"))
    assert not any(takes_the(each, None) for each in ("Peru", "Tarn Airport", "The Hague"))
    assert not takes_the("Joss of Tarn", PERSON)


def test_plural_names():
    assert all(map(is_plural_name, ("lentils", "Tarn Hills")))
    assert not any(map(is_plural_name, ("Tarn Tales", "physics", "United States")))
