from grammars.english import phrasebook
from grammars.english.relation_phrases import make_phrase
from grammars.english.relations.names import spelling_key

ROWS = [row.cells for row in phrasebook.rows()]


def test_every_row_is_a_clause_that_can_be_inflected():
    """It begins with one of its ends, or with "the NOUN of" one; or it modifies a class."""
    phrases = [make_phrase(*row) for row in ROWS]
    assert [each for each in phrases if not (each.clause.owner or each.modifies_class)] == []


def test_it_lists_a_thousand_relations():
    """Names that share a row count once."""
    assert len({spelling_key(row[0].split("|")[0].split()) for row in ROWS}) >= 1000


def test_any_spelling_finds_a_row():
    for name in ("birthPlace", "PLACE_OF_BIRTH", "dbo:birthPlace", "hasBirthPlace"):
        assert phrasebook.phrases_for(name)[0].text == "{subject} was born in {object}"


def test_is_and_a_noun_is_not_that_noun():
    listed = {each.text for each in phrasebook.phrases_for("author")}
    assert listed
    assert listed.isdisjoint(each.text for each in phrasebook.phrases_for("isAuthor"))


def test_a_life_is_told_in_order():
    names = ["occupation", "birthPlace", "almaMater", "unlistedRelation", "spouse", "deathPlace"]
    ranks = list(map(phrasebook.rank_of, names))
    assert ranks == sorted(set(ranks))
