"""What `full` adds, on the bundled sample. Weights are the defaults, so that tests are quick."""

import json
import re

import numpy as np
import pytest

import kbtag
from grammars.model.examples import Examples
from kbtag.training.tuning import Ranking, tune
from realiser.ranking.ngrams import ngrams_of
from realiser.ranking.reranker import Reranker
from realiser.ranking.weights import DEFAULT_WEIGHTS, FIXED, dot
from tests.scenarios import scenario

TRAIN, TEST = kbtag.SAMPLE / "train", kbtag.SAMPLE / "test"
LIFTING = "Lift! agent Pump; Lift! object Water"


@pytest.fixture(scope="module")
def full():
    return kbtag.induce(TRAIN, without=["tuning"], lexicon=kbtag.SAMPLE / "lexicon.tsv")


def said(model, facts):
    (result,) = model.realise(scenario(facts))
    assert result.complete
    return result.text


def every_text(model, facts):
    (result,) = model.realise(scenario(facts), n_best=None)
    assert result.candidates
    return [candidate.text.lower() for candidate in result.candidates]


def test_a_shared_entity_is_said_once(full):
    for text in every_text(full, f"{LIFTING}; Pump has-part Shaft; Rotation! object Shaft"):
        assert [len(re.findall(word, text)) for word in ("pump", "shaft", "water")] == [1, 1, 1]


@pytest.mark.parametrize("length", [2, 3, 30])
def test_a_repeated_role_is_one_list_in_the_inputs_order(full, length):
    names = [f"Zy{chr(97 + at // 26)}{chr(97 + at % 26)}t" for at in range(length)]
    text = said(full, "; ".join(["Lift! agent Crane", *(f"Lift! object {each}" for each in names)]))
    assert re.findall(r"zy..t", text) == [name.lower() for name in names]
    assert (text.count(" and "), text.count(","), text.count("lift")) == (1, length - 2, 1)


def test_like_entities_are_counted(full):
    facts = "; ".join(f"Kettle has-part Handle{number}" for number in range(3))
    assert said(full, facts) == "A kettle has three handles."


def test_verbs_agree_with_their_subjects(full):
    texts = every_text(full, "Lift! agent Crane; Lift! object Log")
    assert {"a crane lifts logs.", "cranes lift logs.", "logs are lifted by a crane."} <= set(texts)
    for text in texts:
        assert not re.search(r"^(the )?\w+s (is|lifts)\b|^(a|the) (crane|log) (are|lift)\b", text)
    assert "are " in said(full, "Store! object Hay; Store! object Grain")


def test_mass_nouns_and_case_are_learnt_from_text(tmp_path):
    text = tmp_path / "text.txt"
    text.write_text(
        "Bins are full of gravel.\nA road is made of gravel.\nThe new Otto valve leaks.\n" * 2
    )
    model = kbtag.induce(TRAIN, without=["tuning"], lm_text=text)
    gravel = every_text(model, "Lift! agent Crane; Lift! object Gravel")
    assert "a crane lifts gravel." in gravel
    assert not any("a gravel" in each or "gravels" in each for each in gravel)
    assert "a crane lifts barrel." not in every_text(
        model, "Lift! agent Crane; Lift! object Barrel"
    )
    assert "Otto valve" in said(model, "Lift! agent Crane; Lift! object Otto-Valve")
    assert "GPS receiver" in said(model, "Lift! agent Crane; Lift! object GPS-Receiver")


def test_an_intransitive_tree_is_not_lent_to_another_verb(full):
    assert "water flows." in every_text(full, "Flow! object Water")
    assert "water purifies." not in every_text(full, "Purification! object Water")


def test_by_joins_only_a_passive(full):
    assert not any(
        re.search(r"flows? by", text) for text in every_text(full, LIFTING.replace("Lift", "Flow"))
    )


def test_one_sentence_teaches_the_other_voice():
    active = scenario(LIFTING, "(S (NP (DT A) (NN pump)) (VP (VBZ lifts) (NP (NN water))))")
    assert said(kbtag.induce([active]), "Carry! object Water") == "Water is carried."


def test_a_tree_takes_no_content_word_of_its_old_scenario_along():
    tree = (
        "(S (NP (DT A) (NN pump)) (VP (VBZ lifts) (NP (NN water))"
        " (PP (IN on) (NP (JJ sunny) (NNS days)))))"
    )
    model = kbtag.induce([scenario(LIFTING, tree)])
    assert not any("sunny" in each for each in every_text(model, LIFTING.replace("Lift", "Carry")))


def test_a_construction_covers_the_relation_that_it_implies():
    def of(head, tail):
        return f"(NP (NP (DT the) (NN {head})) (PP (IN of) (NP (DT a) (NN {tail}))))"

    facts = "{0}! object Water; {0}! site {1}; {0}! {2} {3}; {3} has-region {1}"
    passive = "(S (NP (NN Water)) (VP (VBZ is) (VP (VBN {}) (PP (IN {}) {}))))"
    model = kbtag.induce(
        [
            scenario(
                facts.format("Heat", "Base", "base", "Tank"),
                passive.format("heated", "at", of("base", "tank")),
            ),
            scenario(
                "Pour! object Water; Pour! origin Jug",
                passive.format("poured", "from", "(NP (DT a) (NN jug))"),
            ),
        ]
    )
    expected = "Water is poured from the spout of a jug."
    assert said(model, facts.format("Pour", "Spout", "origin", "Jug")) == expected


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        ("Pump feeds Tank", "A pump feeds a tank."),
        ("Pump is-near Tank", "A pump is near a tank."),
        ("Pump larger-than Tank", "A pump is larger than a tank."),
        ("Pump owner Farmer", "The owner of a pump is a farmer."),
        ("Pump has-spare Valve", "A pump has a valve as a spare."),
    ],
)
def test_an_unseen_relation_is_said_by_its_name(full, fact, words):
    (result,) = full.realise(scenario(fact))
    subject, relation, object_ = fact.split()
    assert result.backed_off == (f"{relation}({subject} {object_})",)
    assert words.lower() in every_text(full, fact)


def test_only_the_unseen_fact_is_backed_off(full):
    (result,) = full.realise(scenario(f"{LIFTING}; Lift! beneficiary Village"))
    assert result.complete
    assert [fact.partition("(")[0] for fact in result.backed_off] == ["beneficiary"]


def test_a_cycle_takes_two_sentences_and_mentions_things_again_as_known(full):
    text = said(full, "Pump feeds Tank; Tank feeds Pipe; Pipe feeds Pump")
    first, second = text.split(". ")
    again = [noun for noun in ("pump", "tank", "pipe") if noun in first and noun in second]
    assert text.count("feed") == 3
    assert again and all(f"the {noun}" in second.lower() for noun in again)


def test_a_repeated_subject_becomes_a_pronoun(full):
    assert re.search(
        r"\. (It|They) ", said(full, "Pump feeds Tank; Pump fills Tank; Pump is-near Tank")
    )


@pytest.mark.parametrize(
    "facts",
    [
        "Pump feeds Pump",
        f"{LIFTING}; Kettle has-part Lid",
        "Lid size A?; Pan size B?; Pot size C?; A? greater-than B?; A? greater-than C?",
        "; ".join(f"Pipe{at} feeds Pipe{at + 1}" for at in range(40)),
        "Explosion! causes Collapse!",
    ],
    ids=["loop", "disconnected", "properties", "chain", "events"],
)
def test_any_graph_is_said_completely(full, facts):
    assert said(full, facts).endswith(".")


def test_the_searchs_score_is_the_weighted_sum_of_the_features(full):
    for given in kbtag.read_corpus(TEST):
        for each in full.realise(given, n_best=5)[0].candidates:
            assert dot(DEFAULT_WEIGHTS, each.features) == pytest.approx(each.score, abs=1e-4)


@pytest.mark.slow
def test_the_weights_tuned_on_a_dev_corpus_are_stored(run, tmp_path):
    assert run("induce", TRAIN, "--dev", TEST, "-o", tmp_path).code == 0
    weights = json.loads((tmp_path / "model.json").read_text())["weights"]
    assert weights.keys() == DEFAULT_WEIGHTS.keys() and weights != DEFAULT_WEIGHTS
    assert all(weights[name] == DEFAULT_WEIGHTS[name] for name in FIXED)


@pytest.mark.parametrize(("better", "sign"), [(1, 1), (0, -1)])
def test_tuning_moves_a_weight_towards_the_better_candidates(better, sign):
    texts = ["A pump lifts the water.", "The water is lifted by some pump."]
    longer = [float(name == "words") for name in sorted(DEFAULT_WEIGHTS)]
    clues = Reranker(Examples(()), None).clues([("Lift", "agent", "Pump")], texts)
    is_matched = np.isin(clues.codes, ngrams_of([texts[better]], ()).columns()[0])
    ranking = Ranking(
        "a", texts, np.array([[0.0] * len(longer), longer]), clues, is_matched, [6, 8]
    )
    weights = dict(tune([ranking] * 20, {}))
    assert sign * (weights.pop("words") - DEFAULT_WEIGHTS["words"]) > 0.5
    assert weights.items() <= DEFAULT_WEIGHTS.items()
