"""The thesis's worked examples, on sentences of the same shape."""

from collections import Counter

import pytest

from grammars.model.frames import FrameCounts
from grammars.model.vocabulary import Usage, Vocabulary
from induction.frames.extraction import occurrences
from realiser.frames.clause import say
from realiser.frames.probabilities import Conditional
from realiser.frames.thesis import ThesisScorer, best_mapping
from tests.frames.support import counted, event, parsed, transitive

EVENTS = (
    "Maintain! instrument Air-Pump; Maintain! object Tyre-Pressure",
    "Release! base Boiler; Release! destination Pipe; Release! object Steam",
    "Create! agent Air-Pump; Create! result Tyre-Pressure",
)
MAINTAINS = transitive("valve", "maintain", "pressure")
RELEASES = transitive("kettle", "release", "steam")
SVO = "nsubj,VB,dobj"
BLOCK = event("Block! instrument Dam; Block! object Water; Block! object Mud")


@pytest.mark.parametrize(("text", "objects"), [([MAINTAINS], 1), ([MAINTAINS, RELEASES], 2)])
def test_tables_4_6_to_4_9(text, objects):
    counts = counted(text, *EVENTS)
    assert counts.role_frames == {("result", SVO): 1, ("object", SVO): objects}
    assert counts.role_dependencies == {("result", "dobj"): 1, ("object", "dobj"): objects}


def test_table_4_10():
    table = {
        ("nsubj", "instrument"): -1.25,
        ("nsubj", "object"): -0.99,
        ("dobj", "instrument"): -1.15,
        ("dobj", "object"): -0.76,
    }
    score, roles = best_mapping(["nsubj", "dobj"], ["object", "instrument"], lambda *k: table[k])
    assert (round(score, 2), roles) == (-2.01, ("instrument", "object"))


def test_a_frame_keeps_order_and_drops_adjuncts():
    sentence = parsed(
        "dams/dam/NNS/2/nsubj often/often/RB/2/advmod block/block/VBP/-1/root "
        "rivers/river/NNS/2/dobj gorges/gorge/NNS/2/prep_at floods/flood/NNS/2/prep_during"
    )
    assert [each.frame for each in occurrences(sentence)] == [("nsubj", "VB", "dobj", "prep_at")]


def test_the_dirichlet_prior():
    model = Conditional(Counter({("e", "f"): 3, ("other", "g"): 1}))
    assert model.probability("f", "e") == pytest.approx(3.1 / 3.2)
    assert model.probability("g", "e") == pytest.approx(0.1 / 3.2)


def block_scorer():
    frames = {SVO: 2, "VB,prep_of,prep_to": 3, "nsubj,VB,dobj,prep_at": 9, "nsubj,VB": 9}
    links = {("instrument", "nsubj"): 5, ("object", "dobj"): 5, ("site", "prep_to"): 1}
    return ThesisScorer(
        FrameCounts(
            event_frames=Counter({("block", frame, "block"): n for frame, n in frames.items()}),
            role_dependencies=Counter(links),
        )
    )


def test_only_frames_of_the_arity_compete_and_m2_weighs_the_mapping():
    assert [",".join(it.frame) for it in block_scorer().m1(BLOCK)] == ["VB,prep_of,prep_to", SVO]
    assert [",".join(it.frame) for it in block_scorer().m2(BLOCK)] == [SVO, "VB,prep_of,prep_to"]


def test_a_repeated_role_is_coordinated():
    mass = Vocabulary({word: Usage(word, 9, bare=9) for word in ("water", "mud")})
    assert say(block_scorer().m2(BLOCK)[0], mass) == "A dam blocks water and mud."


@pytest.mark.parametrize(("threshold", "dependency"), [(-99, "nsubj"), (0, "prep_with")])
def test_the_table_replaces_an_unlikely_mapping(threshold, dependency):
    links = block_scorer().m2_ling(BLOCK, threshold)[0].links
    assert {each.variable: slot for each, slot in links}["Dam"] == dependency
