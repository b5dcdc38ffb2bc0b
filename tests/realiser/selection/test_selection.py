import pickle

import pytest

from grammars.geni.reader import parse_lexicon, parse_schemas
from realiser.selection.selector import Selector
from tests.realiser.support import TREES, grammar_of, input_of, select, sentences


def test_a_tree_holds_its_entry_arguments_and_coverage():
    grammar = grammar_of()
    verb, noun = Selector(grammar).select(input_of("dog(x) run(e x)")).trees
    assert verb.entry is grammar.entries[0]
    assert (verb.arguments, verb.coverage) == (("e", "x"), 0b10)
    assert (noun.arguments, noun.coverage) == (("x",), 0b01)


def test_matches_need_constants_and_shared_variables_to_agree():
    lexicon = """
        cell noun(?X) semantics:[instance-of(?X Cell)]
        ion noun(?X) semantics:[instance-of(?X Ion)]
        giant noun(?X) semantics:[instance-of(?X Cell) big(?X)]
        thing noun(?X) semantics:[?P(?X Cell)]
    """
    selector = Selector(grammar_of(lexicon=lexicon))
    matches = selector.matches(input_of("instance-of(x Cell) big(y)"))
    assert [entry.lemmas[0] for entry in matches] == ["cell", "thing"]


def test_given_entries_and_schemas_serve_one_input():
    selector = Selector(grammar_of())
    entries = parse_lexicon("Rex name(?X) semantics:[dog(?X)]")
    schemas = parse_schemas("name(?X) initial n anchor [cat:np idx:?X]![]")
    assert sentences(selector.select(input_of("dog(x)"), entries, schemas)) == ["Rex"]
    assert sentences(selector.select(input_of("dog(x)"), entries)) == []
    assert sentences(selector.select(input_of("dog(x)"))) == ["dog"]


def test_entries_that_differ_in_words_and_names_share_their_anchoring():
    lexicon = """
        dog noun(?X ! entry:one) semantics:[dog(?X)]
        hound noun(?Y ! entry:two) semantics:[dog(?Y)]
    """
    first, second = select("dog(x)", lexicon=lexicon).trees
    assert first.skeleton is second.skeleton


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("dog nuon(?X)", "no schema has this family"),
        ("dog noun(?X ?X)", "the entry has 2 parameters and the schema 1"),
        ("dog noun(?X) equations:[np.top.cat:s]", "the equation np.top.cat clashes"),
        ("dog fixed(?X)", "parameter 1 clashes"),
        ("dog fixed(y ! num:pl)", "the interface clashes on num"),
    ],
)
def test_a_rejection_keeps_its_reason(entry, reason):
    trees = TREES + "fixed(y ! num:sg) initial n anchor []![]"
    selection = select("dog(x)", trees, f"{entry} semantics:[dog(?X)]")
    assert [rejection.reason for rejection in selection.rejections] == [reason]
    assert selection.warnings[0] == "no tree covers dog(x)"
    assert selection.warnings[1].endswith(reason)


def test_an_equation_on_a_missing_node_is_a_warning():
    selection = select("dog(x)", lexicon="dog noun(?X) equations:[w1.lex:a] semantics:[dog(?X)]")
    assert sentences(selection) == ["dog"]
    assert selection.warnings == ("dog noun: the equation w1.lex is ignored: no such co-anchor",)


def test_a_selector_crosses_processes():
    selector = Selector(grammar_of())
    selector.select(input_of("dog(x)"))
    assert sentences(pickle.loads(pickle.dumps(selector)).select(input_of("dog(x)"))) == ["dog"]
