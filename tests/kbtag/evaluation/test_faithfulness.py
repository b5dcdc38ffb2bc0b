from dataclasses import replace

import pytest

import kbtag
from corpora.scenario import Instance
from kbtag.evaluation.faithfulness import check
from kbtag.evaluation.known_names import KnownNames, ModelNames
from tests.scenarios import scenario

LIFT = "Lift! agent Water-Pump; Lift! object Oil"
OTHERS = scenario("Steam-Pump has Water; Tank has Filter; Pump has Top-Of-Tower; Base has Store")


def checked(facts, text, model=None):
    given = scenario(facts) if isinstance(facts, str) else facts
    result = check(text, given, KnownNames([given, OTHERS], model))
    return list(result.missing), list(result.foreign)


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        (LIFT, "A water pump lifts oil."),
        (LIFT, "Oils are lifted by Water-Pumps."),
        (LIFT, "The pump's job is to lift oil."),
        ("Leaf has Bacterium", "Leaves have bacteria."),
        ("Pan has Handle1; Pan has Handle2", "A pan has two handles."),
        ("Water-In-Motion in Pipe", "Water is in a pipe."),
        ("Top-Of-Tank has Lid", "The top of the tank has a lid."),
        ("Oil-Pump near Pump", "A pump is near a pump."),
        ("Filtering! object Oil", "One filters oil."),
        ("Storage! object Oil", "One stores oil."),
        ('Pan base "water tank"', "The base of a pan is a water tank."),
    ],
)
def test_a_faithful_text_passes(facts, text):
    assert checked(facts, text) == ([], [])


@pytest.mark.parametrize(
    ("facts", "text", "missing"),
    [
        (LIFT, "A water pump lifts.", ["Oil"]),
        (LIFT, "", ["Water-Pump", "Oil"]),
        ("Water-Pump lifts Water", "A water pump lifts.", ["Water"]),
        ("Pump near Water-Pump", "A water pump is near a water pump.", ["Pump"]),
        ("Oil-Can near Milk-Can", "There is a can.", ["Milk-Can"]),
        ("Milk has Vitamin-A", "A milk.", ["Vitamin-A"]),
        ("Pan has Lid1; Pan has Lid2", "A pan.", ["Lid1", "Lid2"]),
    ],
)
def test_a_dropped_entity_is_missing(facts, text, missing):
    assert checked(facts, text) == (missing, [])


def test_a_swapped_entity_is_missing_and_foreign():
    assert checked(LIFT, "A water pump lifts tanks.") == (["Oil"], ["tanks"])


def test_a_swap_that_keeps_the_head_is_foreign():
    assert checked(LIFT, "A steam pump lifts oil.") == ([], ["steam pump"])


def test_extra_entities_are_foreign():
    text = "A water pump lifts oil and water to the top of a tower."
    assert checked(LIFT, text) == ([], ["water", "top of tower"])


def test_a_name_is_not_read_across_a_comma():
    assert checked("Pump has Lid", "With steam, pumps have lids.") == ([], [])


def test_a_variables_name_serves_it_alone():
    given = scenario("Fuel1 near Fuel2")
    named = {"Fuel1": Instance("Fuel", "Coal"), "Fuel2": Instance("Fuel", "Wood")}
    given = replace(given, instances=named)
    assert checked(given, "Coal is near wood.") == checked(given, "Two fuels.") == ([], [])
    assert checked(given, "Coal is near coal.") == (["Fuel2"], [])


def test_a_shared_word_goes_to_the_entity_that_has_no_other():
    model = ModelNames({"pail": ("bucket",)})
    assert checked("Pail near Bucket", "A bucket is near a pail.", model) == ([], [])


def test_a_model_lends_its_nouns_and_its_entity_types(tmp_path):
    tree = "(S (NP (DT The) (JJ big) (NN crane)) (VP (VBZ lifts) (NP (NNS logs))) (. .))"
    lexicon = tmp_path / "lexicon.tsv"
    lexicon.write_text("Oil\tpetroleum\n")
    training = scenario("Lift! agent Crane-Unit; Lift! object Log", tree)
    names = kbtag.induce(training, method="expanded", lexicon=lexicon).names
    assert names.entities == {"Crane-Unit", "Log"}
    facts, text = "Crane-Unit has Oil", "A crane has petroleum and logs."
    assert checked(facts, text) == (["Crane-Unit", "Oil"], [])
    assert checked(facts, text, names) == ([], ["logs"])


def test_an_evaluation_counts_entities_and_outputs():
    corpus = [
        scenario(LIFT, name="a", text="A water pump lifts oil."),
        scenario("Tank has Lid", name="b", text="A tank has a lid."),
        scenario("Pan has Lid", name="unscored"),
    ]
    evaluation = kbtag.score(["A water pump lifts tanks and lids.", "Tanks have lids.", ""], corpus)
    faithfulness = evaluation.faithfulness
    assert (faithfulness.mentioned, faithfulness.foreign) == (0.75, 0.5)
    assert [(each.id, each.missing, each.foreign) for each in faithfulness.checks] == [
        ("a", ("Oil",), ("tanks", "lids")),
        ("b", (), ()),
    ]
    assert "entities mentioned           75.0%" in str(evaluation)
    assert "outputs with foreign entity  50.0%" in str(evaluation)
