import pytest

import kbtag
from benchmarks.regeneration import measure
from grammars.model.vocabulary import Vocabulary
from induction.extract.analysis import analyse
from induction.extract.cutting import Placement, unexpanded
from tests.scenarios import scenario

PUMP = "(NP (DT a) (NN pump))"
WATER = "(NP (NN water))"
WELL = "(NP (DT a) (NN well))"
LIFTING = "Lift! agent Pump; Lift! object Water; Lift! origin Well"


def outline(piece, sentence):
    """Substituted pieces in square brackets and adjoined ones in braces."""
    children = {child.span.start: child for child in piece.children}
    parts, position = [], piece.span.start
    while position < piece.span.end:
        child = children.get(position)
        parts.append(outline(child, sentence) if child else sentence.words[position])
        position = child.span.end if child else position + 1
    opening, closing = "[]" if piece.attachment is Placement.SUBSTITUTED else "{}"
    return opening + " ".join(parts) + closing


def cut(facts, tree, expand=True):
    (analysis,) = analyse(scenario(facts, tree), Vocabulary())
    root = analysis.root if expand else unexpanded(analysis.root)
    placed = sorted(triple for piece in root.walk() for triple in piece.triples)
    assert placed == sorted(analysis.graph.triples)
    return outline(root, analysis.sentence)


def test_expansion_cuts_out_an_events_prepositional_role():
    tree = f"(S {PUMP} (VP (VBZ lifts) {WATER} (PP (IN from) {WELL})))"
    assert cut(LIFTING, tree, expand=False) == "[[a pump] lifts [water] from [a well]]"
    assert cut(LIFTING, tree) == "[[a pump] lifts [water] {from [a well]}]"


def test_the_triples_overrule_a_wrong_attachment():
    tree = f"(S {PUMP} (VP (VBZ lifts) (NP {WATER} (PP (IN from) {WELL}))))"
    assert cut(LIFTING, tree) == "[[a pump] lifts [water] {from [a well]}]"


def test_a_verb_parsed_as_a_noun_still_anchors_a_clause():
    tree = f"(NP (NP (DT a) (NN pump) (NNS lifts) (NN water)) (PP (IN from) {WELL}))"
    assert cut(LIFTING, tree) == "[[a pump] lifts [water] {from [a well]}]"


def test_a_shared_variable_is_said_once():
    tree = (
        f"(S (NP (NP (DT the) (NN shaft)) (PP (IN of) {PUMP}))"
        " (VP (VBZ has) (NP (JJ thin) (NNS blades))))"
    )
    facts = 'Pump has-part Shaft; Shaft has-part Blade; Blade thickness T?; T? value "thin"'
    assert cut(facts, tree) == "[[the shaft {of [a pump]}] has [{thin} blades]]"


def test_a_cycle_stays_in_one_tree():
    place = f"(PP (IN at) (NP (NP (DT the) (NN bottom)) (PP (IN of) {WELL})))"
    facts = "Freeze! object Water; Freeze! site Bottom; Freeze! base Well; Well has-region Bottom"
    tree = f"(S {WATER} (VP (VBZ freezes) {place}))"
    assert cut(facts, tree) == "[[water] freezes {at [the bottom] of [a well]}]"


def test_a_relation_between_events_has_a_slot_for_each():
    tree = f"(S (PP (IN during) (NP (NN irrigation))) (, ,) {WATER} (VP (VBZ flows)))"
    facts = "Irrigation! subevent Flow!; Flow! object Water"
    assert cut(facts, tree) == "[during [irrigation] , [[water] flows]]"


def test_a_relative_clause_takes_both_commas_and_the_whole_list():
    parts = "(NP (NP (DT a) (NN shaft)) (CC and) (NP (DT a) (NN valve)))"
    relative = f"(SBAR (WHNP (WDT which)) (S (VP (VBZ has) {parts})))"
    tree = f"(S (NP {PUMP} (, ,) {relative} (, ,)) (VP (VBZ lifts) {WATER}))"
    facts = "Lift! agent Pump; Lift! object Water; Pump has-part Shaft; Pump has-part Valve"
    assert cut(facts, tree) == "[[a pump {, which has [a shaft] and [a valve] ,}] lifts [water]]"


def test_an_existential_keeps_a_fact_to_say():
    tree = f"(S (NP (EX there)) (VP (VBZ is) (NP {PUMP} (PP (IN inside) {WELL}))))"
    assert cut("Pump is-inside Well", tree) == "[there is [a pump] inside [a well]]"


def test_a_sentence_that_names_nothing_is_left_out_with_the_reason():
    result = analyse(scenario("Pump is-inside Well", "(S (NN rain) (VBZ falls))"), Vocabulary())
    assert "names none of its variables" in result.error.message


@pytest.mark.parametrize("method", ["base", "expanded"])
@pytest.mark.slow
def test_the_sample_is_regenerated_word_for_word(method):
    assert measure(kbtag.SAMPLE, method) == (80, [])


def test_public_sentences_are_regenerated_word_for_word(shared):
    total, missed = measure(shared / "kbgen", "expanded")
    assert (total, missed) == (80, [])
