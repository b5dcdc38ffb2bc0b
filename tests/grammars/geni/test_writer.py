from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammars.geni.reader import (
    load_grammar,
    load_suite,
    parse_features,
    parse_lexicon,
    parse_schemas,
    parse_suite,
)
from grammars.geni.tokens import RESERVED
from grammars.geni.writer import (
    format_features,
    format_lexicon,
    format_literal,
    format_schemas,
    format_suite,
)
from tag.errors import KbtagError
from tag.features import ANY, SchemaDisjunction, Variable
from tag.grammar import Entry, Schema
from tag.semantics import Literal, SemanticInput
from tag.trees import Node, NodeKind


def some(elements, least=0):
    return st.lists(elements, min_size=least, max_size=3).map(tuple)


def structures(of):
    return st.dictionaries(attributes, of, max_size=3).map(lambda pairs: tuple(pairs.items()))


reserved = st.sampled_from(sorted(RESERVED))
constants = st.text(max_size=5) | st.text('"\\[]%/*_+-?|;:1a& \n\0é', max_size=5) | reserved
names = st.text("aZ1é_'+-.", min_size=1, max_size=4) | st.sampled_from(
    ["equations", "filters", "noadj", "anchored", "types", "initial-"]
)
attributes = names | reserved
variables = st.builds(
    Variable,
    names.filter(lambda name: not name.startswith("_")),
    st.none() | st.frozensets(constants, min_size=1, max_size=3),
)
values = constants | st.frozensets(constants, min_size=2, max_size=3) | variables | st.just(ANY)
features = structures(values)
node_features = structures(values | st.builds(SchemaDisjunction, some(values, 2)))
literals = st.builds(Literal, values, some(values), values)


@st.composite
def charged_literals(draw):
    literal = draw(literals)
    charges = tuple(draw(st.integers(-1, 1)) for _ in range(len(literal.arguments) + 1))
    return replace(literal, charges=charges if any(charges) else ())


@st.composite
def schemas(draw):
    auxiliary = draw(st.booleans())
    leaves = draw(some(st.sampled_from([NodeKind.PLAIN, NodeKind.SUBSTITUTION, NodeKind.LEX])))
    kinds = draw(st.permutations([NodeKind.ANCHOR, *leaves] + [NodeKind.FOOT] * auxiliary))
    unused = draw(st.lists(names, min_size=7, max_size=7, unique=True))

    def node(kind, children=()):
        words = draw(some(constants)) if kind is NodeKind.LEX else ()
        noadj = kind in (NodeKind.PLAIN, NodeKind.ANCHOR) and draw(st.booleans())
        top, bottom = draw(node_features), draw(node_features)
        return Node(unused.pop(), kind, top, bottom, children, words, noadj)

    first, *others = map(node, kinds)
    root = node(NodeKind.PLAIN, (node(NodeKind.PLAIN, (first,)), *others)) if others else first
    parts = (st.just("") | names, some(values), features, some(literals), some(names))
    return Schema(draw(names), root, auxiliary, *map(draw, parts))


entries = st.builds(
    Entry,
    some(constants, 1),
    names,
    some(values),
    features,
    features,
    features,
    some(charged_literals()),
)
sentence_words = st.from_regex(r'[a"é(\\][a"%*,]{0,3}', fullmatch=True)
cases = st.builds(
    SemanticInput,
    constants,
    some(st.builds(Literal, values, some(values), values, constraints=some(names))),
    some(st.tuples(attributes, values)),
    some(some(sentence_words, 1).map(" ".join)),
)


@given(features)
def test_features_survive(written):
    assert parse_features(format_features(written)) == written


@given(some(schemas()))
def test_schemas_survive(written):
    assert parse_schemas(format_schemas(written)) == written


@given(some(entries, 1))
def test_entries_survive(written):
    assert parse_lexicon(format_lexicon(written)) == written


@given(some(cases))
def test_cases_survive(written):
    assert parse_suite(format_suite(written)) == written


def test_genis_grammars_survive(shared):
    folders = sorted(path.parent for path in shared.glob("geni/*/trees"))
    assert folders
    for folder in folders:
        grammar, suite = load_grammar(folder), load_suite(folder / "suite")
        assert parse_schemas(format_schemas(grammar.schemas)) == grammar.schemas
        assert parse_lexicon(format_lexicon(grammar.entries)) == grammar.entries
        assert parse_suite(format_suite(suite)) == suite


def test_layout():
    trees = (
        "noun:with(?X ! k:a|b) initial\n"
        "np [cat:np]![] {\n"
        "  n anchor aconstr:noadj []![]\n"
        '  w type:lex "of"\n'
        "}\n"
        "trace:[A]\n"
    )
    lexicon = "cell noun(?X)\n  equations:[w.lex:in]\n  semantics:[cell(+?X)]\n"
    assert format_schemas(parse_schemas(trees)) == trees
    assert format_lexicon(parse_lexicon(lexicon * 2)) == f"{lexicon}\n{lexicon}"
    assert format_literal(Literal("p", ("-a", "_", ANY), "h")) == 'h:p("-a" "_" _)'


def test_a_suite_holds_no_bracket_that_geni_would_refuse():
    case = SemanticInput("c", (Literal("p", ("[1]",)),), sentences=("a [b]", "5 %", "", "fine"))
    text = format_suite([case])
    assert r'semantics:[p("\91\&1\93")]' in text
    assert text.count("[") == text.count("]") == 2
    assert parse_suite(text) == (replace(case, sentences=("fine",)),)


@pytest.mark.parametrize(
    "entry",
    [
        Entry(("w",), "two words"),
        Entry(("w",), "end"),
        Entry((), "f"),
        Entry(("w",), "f", (Variable("_x"),)),
        Entry(("w",), "f", interface=(("a:b", "c"),)),
    ],
)
def test_what_the_syntax_cannot_say_is_refused(entry):
    with pytest.raises(KbtagError, match="cannot write"):
        format_lexicon([entry])
