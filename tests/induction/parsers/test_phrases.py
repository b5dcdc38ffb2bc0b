"""From dependencies to phrases. A word is written text/tag/head/relation, heads from 1."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from corpora.kbgen.penn import MAX_DEPTH
from induction.parsers.constituents import project
from induction.parsers.dependencies import NO_HEAD, Word

CASES = {
    "flat base and adjoined modifier": (
        "the/DT/4/det cell/NN/3/compound wall/NN/4/compound pore/NN/0/ROOT in/IN/4/prep "
        "leaves/NNS/5/pobj",
        "(NP (NP the cell wall pore) (PP in (NP leaves)))",
    ),
    "possessive and graded adjective": (
        "a/DT/2/det cell/NN/6/poss 's/POS/2/case very/RB/5/advmod thin/JJ/6/amod wall/NN/0/ROOT",
        "(NP (NP a cell 's) (ADJP very thin) wall)",
    ),
    "auxiliaries and particle": (
        "it/PRP/5/nsubjpass can/MD/5/aux not/RB/5/neg be/VB/5/auxpass used/VBN/0/ROOT "
        "up/RP/5/prt ././5/punct",
        "(S (NP it) (VP can not (VP be (VP used (PRT up)))) .)",
    ),
    "adjective with a complement": (
        "it/PRP/2/nsubj is/VBZ/0/ROOT rich/JJ/2/acomp in/IN/3/prep salt/NN/4/pobj",
        "(S (NP it) (VP is (ADJP rich (PP in (NP salt)))))",
    ),
    "infinitive": (
        "it/PRP/2/nsubj is/VBZ/0/ROOT to/TO/4/aux hold/VB/2/xcomp salt/NN/4/dobj",
        "(S (NP it) (VP is (S (VP to (VP hold (NP salt))))))",
    ),
    "relative clause keeps both commas": (
        "ice/NN/6/nsubj ,/,/1/punct which/WDT/4/nsubj floats/VBZ/1/relcl ,/,/6/punct "
        "melts/VBZ/0/ROOT",
        "(S (NP (NP ice) , (SBAR (WHNP which) (S (VP floats))) ,) (VP melts))",
    ),
    "relative clause after a preposition": (
        "jars/NNS/0/ROOT in/IN/5/prep which/WDT/2/pobj ice/NN/5/nsubj melts/VBZ/1/relcl",
        "(NP (NP jars) (SBAR (WHPP in (NP which)) (S (NP ice) (VP melts))))",
    ),
    "reduced relative clause": (
        "ice/NN/0/ROOT kept/VBN/1/acl in/IN/2/prep jars/NNS/3/pobj",
        "(NP (NP ice) (VP kept (PP in (NP jars))))",
    ),
    "fronted clause": (
        "if/IN/3/mark ice/NN/3/nsubj melts/VBZ/6/advcl ,/,/3/punct it/PRP/6/nsubj flows/VBZ/0/ROOT",
        "(S (SBAR if (S (NP ice) (VP melts))) , (NP it) (VP flows))",
    ),
    "list": (
        "ice/NN/0/ROOT ,/,/1/punct salt/NN/1/conj ,/,/3/punct and/CC/3/cc oil/NN/3/conj",
        "(NP (NP ice) , (NP salt) , and (NP oil))",
    ),
    "participles under one auxiliary": (
        "it/PRP/3/nsubjpass is/VBZ/3/auxpass cut/VBN/0/ROOT and/CC/3/cc dried/VBN/3/conj",
        "(S (NP it) (VP is (VP (VP cut) and (VP dried))))",
    ),
    "tensed verbs": (
        "it/PRP/3/nsubjpass is/VBZ/3/auxpass cut/VBN/0/ROOT and/CC/3/cc dries/VBZ/3/conj",
        "(S (NP it) (VP (VP is (VP cut)) and (VP dries)))",
    ),
    "clauses": (
        "ice/NN/2/nsubj melts/VBZ/0/ROOT and/CC/2/cc oil/NN/5/nsubj rises/VBZ/2/conj "
        "and/CC/5/cc burns/VBZ/5/conj ././5/punct",
        "(S (S (NP ice) (VP melts)) and (S (NP oil) (VP (VP rises) and (VP burns))) .)",
    ),
    "from and to": (
        "flow/NN/0/ROOT from/IN/1/prep roots/NNS/2/pobj to/IN/2/prep leaves/NNS/4/pobj",
        "(NP (NP flow) (PP from (NP roots)) (PP to (NP leaves)))",
    ),
    "brackets": (
        "salt/NN/0/ROOT (/-LRB-/3/punct NaCl/NN/1/appos )/-RRB-/1/punct",
        "(NP (NP salt) (PRN ( (NP NaCl) )))",
    ),
    "verb tagged as a noun": (
        "ice/NN/2/nsubj blocks/NNS/0/ROOT pipes/NNS/2/dobj",
        "(S (NP ice) (VP blocks (NP pipes)))",
    ),
    "crossing arc": (
        "ice/NN/2/nsubj forms/VBZ/0/ROOT that/WDT/4/nsubj floats/VBZ/1/relcl",
        "(S (NP ice) (VP forms (SBAR (WHNP that) (S (VP floats)))))",
    ),
    "two roots": (
        "ice/NN/0/ROOT it/PRP/3/nsubj melts/VBZ/0/ROOT",
        "(S (NP ice) (NP it) (VP melts))",
    ),
}
TAGS = ("NN", "VBZ", "VBN", "TO", "IN", "JJ", "RB", "WDT", "CC", ",", ".", "-LRB-", "-RRB-")
RELATIONS = (
    *("nsubj", "aux", "dobj", "prep", "pobj", "det", "amod", "advmod", "poss", "case", "nummod"),
    *("conj", "conj", "cc", "preconj", "mark", "relcl", "acl", "ccomp", "prt", "punct"),
)


def read(text):
    fields = (word.split("/") for word in text.split())
    return [Word(word, tag, int(head) - 1, relation) for word, tag, head, relation in fields]


def untagged(phrase):
    return phrase.word or f"({phrase.label} {' '.join(map(untagged, phrase.children))})"


def depth(phrase):
    return 1 + max(map(depth, phrase.children), default=0)


@st.composite
def forests(draw):
    order = draw(st.permutations(range(draw(st.integers(1, 12)))))
    words = {}
    for place, position in enumerate(order):
        head = draw(st.sampled_from([*order[:place], NO_HEAD]))
        tag, relation = draw(st.sampled_from(TAGS)), draw(st.sampled_from(RELATIONS))
        words[position] = Word(f"w{position}", tag, head, "ROOT" if head == NO_HEAD else relation)
    return [words[position] for position in sorted(words)]


@pytest.mark.parametrize(("words", "tree"), CASES.values(), ids=CASES)
def test_construction(words, tree):
    assert untagged(project(read(words))) == tree


@settings(max_examples=500)
@given(forests())
def test_any_arcs_give_one_tree_over_the_words(words):
    tree = project(words)
    assert tree.children
    assert [(leaf.word, leaf.label) for leaf in tree.leaves()] == [word[:2] for word in words]


def test_a_long_list_is_flat():
    words = [Word("salt", "NN", position - 1, "conj") for position in range(200)]
    assert untagged(project(words)) == f"(NP {' '.join(['(NP salt)'] * 200)})"


def test_a_long_chain_stays_shallow_enough_to_walk():
    tree = project([Word("says", "VBZ", position - 1, "ccomp") for position in range(400)])
    assert len(list(tree.leaves())) == 400
    assert depth(tree) <= MAX_DEPTH
