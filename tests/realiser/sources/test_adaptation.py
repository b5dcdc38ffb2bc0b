import pytest

import kbtag
from tests.scenarios import scenario

ACTIVE = scenario(
    "Lift! agent Pump; Lift! object Water",
    "(S (NP (DT A) (NN pump)) (VP (VBZ lifts) (NP (NN water))) (. .))",
)
PASSIVE = scenario(
    "Store! object Water; Store! base Tank",
    "(S (NP (NN Water)) (VP (VBZ is) (VP (VBN stored) (PP (IN in) (NP (DT a) (NN tank))))) (. .))",
)
COLOURED = scenario(
    'Tank has-part Lid; Lid color C?; C? value "red"',
    "(S (NP (DT A) (NN tank)) (VP (VBZ has) (NP (DT a) (JJ red) (NN lid))) (. .))",
)


@pytest.fixture(scope="module")
def model():
    return kbtag.induce([ACTIVE, PASSIVE, COLOURED], method="expanded")


def said(model, facts):
    (realisation,) = model.realise(scenario(facts), n_best=None)
    return {candidate.text for candidate in realisation.candidates}


def test_an_unseen_event_is_inflected_for_its_slot(model):
    assert said(model, "Carry! agent Pump; Carry! object Water") == {"A pump carries water."}
    assert said(model, "Purification! object Water") == {"Water is purified."}
    assert said(model, "Take-Up! object Water") == {"Water is taken up."}


def test_an_unseen_entity_gets_a_noun_phrase_with_the_right_article(model):
    assert "An oil engine lifts water." in said(model, "Lift! agent Oil-Engine; Lift! object Water")


def test_an_unseen_value_takes_a_learnt_tree_and_changes_the_article(model):
    facts = 'Tank has-part Lid; Lid color C?; C? value "orange"'
    assert said(model, facts) == {"A tank has an orange lid."}


def test_only_expansion_joins_roles_from_different_sentences(model):
    facts = "Lift! agent Pump; Lift! object Water; Lift! base Tank"
    assert said(model, facts) == {"A pump lifts water in a tank."}
    assert said(kbtag.induce([ACTIVE, PASSIVE], method="base"), facts) == set()


def test_partial_output_names_what_it_leaves_out(model):
    (result,) = model.realise(scenario("Lift! agent Pump; Lift! object Water; Lift! path Hose"))
    assert (result.text, result.complete) == ("A pump lifts water.", False)
    assert result.uncovered == ('path("Lift!" Hose)', "instance-of(Hose Hose)")


def test_trees_of_one_shape_share_a_schema():
    other = scenario(
        "Carry! agent Truck; Carry! object Hay",
        "(S (NP (DT A) (NN truck)) (VP (VBZ carries) (NP (NN hay))) (. .))",
    )
    one = kbtag.induce([ACTIVE], method="base").grammar
    two = kbtag.induce([ACTIVE, other], method="base").grammar
    assert two.schemas == one.schemas
    assert len(two.entries) == 2 * len(one.entries)
