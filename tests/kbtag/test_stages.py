"""What each stage does: one small model-written corpus, induced with the stage and without it."""

from dataclasses import replace

import pytest

import kbtag
from corpora.scenario import Reference
from grammars.model.methods import Stage
from realiser.ranking.weights import DEFAULT_WEIGHTS
from tests.named import named
from tests.scenarios import HERE, phrase, scenario

TRAIN, TEST = (kbtag.read_corpus(kbtag.SAMPLE / part) for part in ("train", "test"))


def a(noun):
    return f"(NP (DT a) (NN {noun}))"


def name(word):
    return f"(NP (NNP {word}))"


def text_about(facts, *clauses):
    """A scenario of named things, whose text has a sentence for each subject and predicate."""
    parses = tuple(phrase(f"(S {name(subject)} {rest} (. .))") for subject, rest in clauses)
    text = " ".join(leaf.word for each in parses for leaf in each.leaves()).replace(" .", ".")
    return replace(named(facts), references=(Reference(text, HERE, parses),))


def says(given, text):
    def check(model):
        (result,) = model.realise(given, n_best=None)
        return text in [each.text for each in result.candidates]

    return check


def never_says(given, text):
    return lambda model: not says(given, text)(model)


def has_no_entry_for_all_three_roles(model):
    roles = {"agent", "object", "origin"}
    return not any(roles <= {x.predicate for x in each.semantics} for each in model.grammar.entries)


def weights(model):
    (explanation,) = model.explain(scenario(LIFTING))
    return {each.name: each.weight for each in explanation.features if each.weight}


def weighs_more_than_the_language_model(model):
    return weights(model).keys() > {"language model"}


def has_weights_of_its_own(model):
    return not weights(model).items() <= DEFAULT_WEIGHTS.items()


LIFTING, CARRYING = "Lift! agent Pump; Lift! object Water", "Carry! agent Pump; Carry! object Water"
WATER = "(NP (NN water))"
LIFTS = scenario(LIFTING, f"(S {a('pump')} (VP (VBZ lifts) {WATER}))")
LIFTS_FROM = scenario(
    f"{LIFTING}; Lift! origin Well",
    f"(S {a('pump')} (VP (VBZ lifts) {WATER} (PP (IN from) {a('well')})))",
)
STRAY_COMMA = scenario(LIFTING, f"(S {a('pump')} (, ,) (VP (VBZ lifts) {WATER}))")
SUNNY = scenario(
    LIFTING, f"(S {a('pump')} (VP (VBZ lifts) {WATER} (PP (IN on) (NP (JJ sunny) (NNS days)))))"
)
CAN_CARRY = scenario(CARRYING, f"(S {a('pump')} (VP (MD can) (VP (VB carry) {WATER})))")
HAS, REVERSED = (
    scenario("Pump has-part Valve", f"(S {a(first)} (VP (VBZ has) {a(second)}))")
    for first, second in (("pump", "valve"), ("valve", "pump"))
)
AT_THE_TOP = scenario(
    "Valve is-at Top; Tank has-region Top; Tank has-part Valve; Open! object Valve",
    f"(S (NP {a('valve')} (PP (IN at) (NP (NP (DT the) (NN top)) (PP (IN of) {a('tank')}))))"
    " (VP (VBZ is) (VP (VBN opened))))",
)
NEAR = scenario("Pump is-near Well", f"(S {a('pump')} (VP (VBZ is) (PP (IN near) {a('well')})))")
NEAR_THE_TOP = scenario("Valve is-near Top; Tank has-region Top; Tank has-part Valve")

ORLEY = "Orley | location | Tavin; Orley | client | Solm"
LIES, SERVES = f"(VP (VBZ lies) (PP (IN in) {name('Tavin')}))", f"(VP (VBZ serves) {name('Solm')})"
CONJOINED = text_about(ORLEY, ("Orley", f"(VP {LIES} (CC and) {SERVES})"))
APART = text_about(ORLEY, ("Orley", SERVES), ("Orley", LIES))
OVERLOOKS = text_about("Brack | river | Aire", ("Brack", f"(VP (VBZ overlooks) {name('Aire')})"))
OFFICES = [
    text_about(
        f"Orley | {noun} | Ida",
        ("Ida", f"(VP (VBZ is) (NP (NP (DT the) (NN {noun})) (PP (IN of) {name('Orley')})))"),
    )
    for noun in ("owner", "keeper")
]


def hut(word, is_heated):
    one = text_about(
        f"{word} | heated | {'yes' if is_heated else 'no'}; {word} | beds | 2",
        (word, f"(VP (VBZ is) (ADJP (JJ {'heated' if is_heated else 'unheated'})))"),
        ("It", "(VP (VBZ sleeps) (NP (CD 2)))"),
    )
    return replace(one, references=one.references * 20)


HUTS = [hut(f"Hut{letter}", letter in "abcde") for letter in "abcdefghij"]


# For each stage a corpus, and what is true of its model only if the stage is on.
def borrows_for(given):
    def check(model):
        (sentence,) = model.explain(given)[0].sentences
        return any(each.origin == "borrowed" for each in sentence.trees)

    return check


EFFECTS = {
    "expansion": ([LIFTS_FROM], says(scenario(LIFTING), "A pump lifts water.")),
    "aggregation": (
        [HAS],
        says(scenario("Pump has-part Valve1; Pump has-part Valve2"), "A pump has two valves."),
    ),
    "agreement": ([LIFTS], says(scenario(LIFTING), "Pumps lift water.")),
    "conjuncts": (
        [CONJOINED, OVERLOOKS],
        says(
            named("Orley | river | Aire; Orley | client | Solm"),
            "Orley overlooks Aire and serves Solm.",
        ),
    ),
    "normalisation": ([STRAY_COMMA], says(scenario(LIFTING), "A pump lifts water.")),
    "recombination": ([LIFTS_FROM], has_no_entry_for_all_three_roles),
    "screening": ([SUNNY], never_says(scenario(CARRYING), "A pump carries water on sunny days.")),
    "implication": ([AT_THE_TOP, NEAR], says(NEAR_THE_TOP, "A valve is near the top of a tank.")),
    "borrowing": (OFFICES, borrows_for(named("Orley | falconer | Ida"))),
    "paraphrase": ([LIFTS], says(scenario("Lift! object Water"), "Water is lifted.")),
    "adaptation": ([LIFTS, CAN_CARRY], says(scenario(LIFTING), "A pump can lift water.")),
    "pruning": ([*[HAS] * 5, REVERSED], never_says(HAS, "A valve has a pump.")),
    "planning": ([APART], says(named(ORLEY), "Orley serves Solm. It lies in Tavin.")),
    "attributes": (HUTS, lambda model: "attribute_value" in model.settings),
    "back-off": ([LIFTS], says(scenario("Pump feeds Tank"), "A pump feeds a tank.")),
    "phrasebook": ([OVERLOOKS], says(named("Ida | spouse | Joss"), "Ida is married to Joss.")),
    "ranker": ([LIFTS], weighs_more_than_the_language_model),
    "tuning": (TRAIN[::5], has_weights_of_its_own),
}
GENERALISING = {
    *("conjuncts", "normalisation", "recombination", "screening"),
    *("implication", "borrowing", "paraphrase", "adaptation"),
}
# Reranking needs a larger corpus, and is tested in training/test_reranking.py.
STAGES = [stage.value for stage in Stage if stage is not Stage.RERANKING]


def hiding(stage):
    """The phrasebook of roles has the clauses that these stages derive."""
    return ["phrasebook"] * (stage in ("expansion", "normalisation", "paraphrase"))


@pytest.mark.parametrize("stage", STAGES)
def test_each_stage_can_be_left_out(stage):
    corpus, has_effect = EFFECTS[stage]
    assert has_effect(kbtag.induce(corpus, without=hiding(stage)))
    assert not has_effect(kbtag.induce(corpus, without=[stage, *hiding(stage)]))


@pytest.mark.parametrize("stage", STAGES)
def test_generalisation_names_its_own_stages_and_no_others(stage):
    corpus, has_effect = EFFECTS[stage]
    model = kbtag.induce(corpus, without=["generalisation", *hiding(stage)])
    assert has_effect(model) == (stage not in GENERALISING)


@pytest.mark.parametrize("stage", [*STAGES, "generalisation"])
@pytest.mark.slow
def test_the_other_stages_still_say_every_input(stage):
    model = kbtag.induce(TRAIN[::4], without=[stage, "tuning"])
    assert all(each.complete or stage == "back-off" for each in model.realise(TEST[::2]))


def test_the_command_line_leaves_out_each_stage_that_it_is_given(run, corpus, tmp_path):
    def entries(*options):
        return int(run("induce", corpus, "-o", tmp_path / "model", *options).table["entries"])

    one = "--without", "paraphrase"
    assert entries() > entries(*one) > entries(*one, "--without", "agreement")
