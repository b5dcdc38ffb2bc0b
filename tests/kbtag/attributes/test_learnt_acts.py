"""Acts that were learnt take attributes that they were never seen with, and invent no opinion."""

import pytest

from tests.kbtag.attributes.games import FEELINGS, LENGTHS, VERDICTS

OPINIONS = {rating: [*FEELINGS[rating], VERDICTS[rating]] for rating in FEELINGS}


def texts(model, meaning):
    return [each.text for each in model.realise([{"mr": meaning}], n_best=30)[0].candidates]


@pytest.mark.parametrize(
    ("meaning", "text"),
    [
        ("inform(name=Zed;playtime=under 1 hour;genre=racing)", "Zed is a quick racing game."),
        (
            "inform(name=Zed;hassolomode=yes;boxweight=2 kg)",
            "Zed is a game that has a solo mode. It has a box weight of 2 kg.",
        ),
        (
            "verify_attribute(name=Zed;rating=poor;genre=racing)",
            "You said that you hated Zed. Do you often play racing games?",
        ),
        (
            "give_opinion(name=Zed;rating=poor;genre=racing;playercount=4)",
            "I think that Zed is a dreadful racing game that takes 4 players.",
        ),
        (
            "inform_no_match(hassolomode=yes;playercount=6;playtime=under 1 hour)",
            "Sorry, we have no quick games that take 6 players and have a solo mode.",
        ),
        (
            "inform_no_match(genre=party;boxweight=2 kg;publisher=dontcare)",
            "Sorry, we have no party games with a box weight of 2 kg, regardless of the publisher.",
        ),
        (
            "shelve(genre=party;playercount=2)",
            "Kindly put away the party games that take 2 players.",
        ),
    ],
)
def test_an_act_takes_any_attributes(games, meaning, text):
    [result] = games.realise([{"mr": meaning}])
    assert (result.text, result.complete) == (text, True)


@pytest.mark.parametrize("act", ["verify_attribute", "give_opinion", "inform"])
@pytest.mark.parametrize("rating", [*OPINIONS, "average", ""])
def test_a_word_of_opinion_needs_the_value_that_it_came_with(games, act, rating):
    slot = f";rating={rating}" * bool(rating)
    others = [word for each, words in OPINIONS.items() if each != rating for word in words]
    found = texts(games, f"{act}(name=Zed;genre=racing{slot})")
    assert found
    assert [each for each in found if any(word in each for word in others)] == []


@pytest.mark.parametrize("slot", ["", ";playtime=3 days"])
def test_an_attribute_that_every_statement_had_is_not_said_without_its_value(games, slot):
    found = texts(games, f"inform(name=Zed;genre=racing{slot})")
    assert found
    assert [each for each in found if any(word in each for word in LENGTHS.values())] == []


def test_every_candidate_keeps_what_a_denial_governs_in_its_sentence(games):
    meaning = "inform_no_match(genre=party;playercount=2;hassolomode=yes;publisher=Hale Ltd)"
    found = texts(games, meaning)
    assert len(found) > 1
    for text in found:
        assert " no " in text or "nothing" in text
        assert ". " not in text and "Hale Ltd" in text and "solo mode" in text
