import pytest

from benchmarks.alignment import measure
from corpora.graph import Graph
from grammars.model.vocabulary import Vocabulary
from induction.align.variables import align
from induction.structures.sentence import Sentence
from tests.scenarios import phrase, scenario


def aligned(facts, tagged, guessed=(), **forms):
    """Only the variables in `guessed` may take a word just because it was free."""
    leaves = " ".join("({1} {0})".format(*token.rsplit("/", 1)) for token in tagged.split())
    sentence = Sentence.of(phrase(f"(S {leaves})"))
    alignment = align(Graph.of(scenario(facts)), sentence, Vocabulary(forms=forms))
    assert {variable for variable, each in alignment.items() if not each.fit} == set(guessed)
    return {variable: (sentence.text(each.span), each.head) for variable, each in alignment.items()}


def test_inflected_names_match_without_a_lexicon():
    assert aligned(
        "Removal-Of-Sand! agent Water-Filter; Removal-Of-Sand! object Leaf",
        "Water/NN filters/NNS remove/VBP leaves/NNS",
    ) == {
        "Removal-Of-Sand!": ("remove", 2),
        "Water-Filter": ("Water filters", 1),
        "Leaf": ("leaves", 3),
    }


def test_a_short_name_does_not_take_part_of_a_longer_one():
    result = aligned("Steam-Engine uses Steam", "A/DT steam/NN engine/NN uses/VBZ steam/NN")
    assert result == {"Steam-Engine": ("steam engine", 2), "Steam": ("steam", 4)}


def test_a_verb_is_told_from_the_noun_that_is_spelt_like_it():
    result = aligned("Pump! agent Hand-Pump", "Hand/NN pumps/NNS pump/VBP")
    assert result == {"Pump!": ("pump", 2), "Hand-Pump": ("Hand pumps", 1)}


@pytest.mark.parametrize("written", ["resevoir", "Reservoirs", "reser-voir"])
def test_typos_case_and_hyphens_are_tolerated(written):
    result = aligned("Reservoir has-part Dam", f"The/DT {written}/NN has/VBZ a/DT dam/NN")
    assert result["Reservoir"] == (written, 1)


def test_the_lexicon_gives_words_that_the_name_does_not():
    tagged = "Sometimes/RB flames/NNS show/VBP that/IN wood/NN burns/VBZ"
    forms = {"combustion": ("burns", "burned", "combustion")}
    assert aligned("Combustion! object Wood", tagged, **forms)["Combustion!"] == ("burns", 5)


def test_an_event_with_no_like_word_takes_the_free_verb():
    result = aligned("Take-In! object Oil", "Oil/NN is/VBZ absorbed/VBN", ["Take-In!"])
    assert result["Take-In!"] == ("absorbed", 2)


def test_two_variables_of_a_type_share_one_mention_or_take_one_each():
    facts = "Pump has-part Valve1; Pump has-part Valve2"
    shared = aligned(facts, "Pumps/NNS have/VBP two/CD valves/NNS")
    assert shared["Valve1"] == shared["Valve2"] == ("valves", 3)
    apart = aligned(facts, "Pumps/NNS have/VBP a/DT valve/NN and/CC a/DT valve/NN")
    assert {apart["Valve1"], apart["Valve2"]} == {("valve", 3), ("valve", 6)}


def test_heads_agree_with_the_public_alignments(shared):
    total, wrong = measure(shared / "kbgen")
    assert total > 400
    assert len(wrong) <= 0.07 * total
