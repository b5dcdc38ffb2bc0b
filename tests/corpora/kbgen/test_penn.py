import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpora.files.source import Source
from corpora.kbgen.penn import MAX_DEPTH, parse_trees, split_trees
from corpora.scenario import Reference
from tag.errors import KbtagError, Location

PLAIN = "(S (NP (NNS Pumps)) (VP (VBP hum)))"


def parse(text, sentence="Pumps hum"):
    trees = split_trees(Source("a.mrg", tuple(text.split("\n"))), 1)
    return parse_trees(trees, Reference(sentence, Location("a.sent", 1)))


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        f"(ROOT\n{PLAIN})",
        f"( (TOP {PLAIN}) )",
        "(S=H (NP-SBJ-1 (NNS=H Pumps)) (VP=2 (VBP=H hum) (NP (-NONE- *T*-1))))",
        "(ROOT (NP (NNS Pumps)) (VP (VBP hum)))",
    ],
)
def test_decoration_is_stripped(text):
    assert [str(phrase) for phrase in parse(text)] == [PLAIN]


def test_escapes_are_undone_and_quote_style_is_ignored():
    [phrase] = parse(
        r"(NP (`` ``) (NN on\/off) ('' '') (-LRB- -LRB-) (NN Fe-LRB-II-RRB-) (-RRB- -RRB-))",
        "\u201con/off\u201d (Fe(II))",
    )
    assert [leaf.word for leaf in phrase.leaves()] == ['"', "on/off", '"', "(", "Fe(II)", ")"]
    assert phrase.children[3].label == "-LRB-"


def test_a_text_of_two_sentences_has_two_parses():
    assert len(parse(f"{PLAIN}\n{PLAIN}", "Pumps hum Pumps hum")) == 2


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("(S (NNS Pumps)\n(VBP sing))", (2, 6), "part at 'sing'"),
        ("(S (NNS Pumps))", (1, 9), "goes on"),
        ("(S (NNS Pumps)\n  (VBP hum)", (2, 11), "breaks off"),
        (f"{PLAIN})", (1, 36), "outside"),
        ("nsubj(hum-2, Pumps-1)", (1, 1), "outside"),
        ("(S Pumps hum)", (1, 4), "tag of its own"),
        ("(())", (1, 1), "no words"),
        ("\n", (1, None), "empty"),
    ],
)
def test_errors_point_at_their_cause(text, place, cause):
    with pytest.raises(KbtagError, match=cause) as caught:
        parse(text)
    assert caught.value.location == Location("a.mrg", *place)


def test_depth_is_limited_to_what_can_be_walked():
    def nested(depth):
        return "(S " * (depth - 1) + "(NN x" + ")" * depth

    assert str(parse(nested(MAX_DEPTH), "x")[0]) == nested(MAX_DEPTH)
    with pytest.raises(KbtagError, match="levels deep"):
        parse(nested(5000), "x")


@given(st.lists(st.sampled_from([*"()\n x\\", "(NN x)", "(S ", "(-NONE- *)", "(ROOT "])))
def test_any_text_gives_trees_or_an_error(pieces):
    with contextlib.suppress(KbtagError):
        assert parse("".join(pieces), "x")
