import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammars.geni.builder import MAX_TREE_DEPTH
from grammars.geni.reader import (
    load_grammar,
    parse_features,
    parse_lexicon,
    parse_schemas,
    parse_suite,
)
from tag.errors import KbtagError
from tag.features import ANY, SchemaDisjunction, Variable
from tag.grammar import Entry, Schema
from tag.semantics import Literal, SemanticInput
from tag.trees import Node, NodeKind

X, Y = Variable("X"), Variable("Y")
TREES = """\
mod:after(?X ! k:a|b) auxiliary % a comment
top [cat:n]![cat:?X;b] {
  f type:foot ! /* one /* within */ another */
  head anchor aconstr:noadj []![n:_]
  w type:lex "50%" | of
  arg type:subst [i:?Y/a]!
}
semantics:[?Y:p(?X)] trace:[A B]
"""
LEXICON = """\
semantics|"b c" mod(?X ! entry:e) equations:[w.lex:up] filters:[k:a]
semantics:[+?Y:-p(-?X "-a" -a) q()]
"""
SUITE = """\
"first case" semantics:[h:p(a)[A B] q("[")] idxconstraints:[f:a f:b]
sentence:[ a  "b ] [5 % of "it" /* c */ all]
semantics % a comment
 : [] [a % b]c
"""


def mistake(parse, marked):
    """The error for a text in which `^` marks where the caret belongs."""
    before = marked[: marked.index("^")]
    text = marked.replace("^", "", 1)
    with pytest.raises(KbtagError) as caught:
        parse(text)
    error = caught.value
    place = (before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
    assert (error.location.line, error.location.column) == place
    assert error.source_line == text.split("\n")[place[0] - 1]
    return error


def test_schema():
    children = (
        Node("f", NodeKind.FOOT),
        Node("head", NodeKind.ANCHOR, bottom=(("n", ANY),), noadj=True),
        Node("w", NodeKind.LEX, words=("50%", "of")),
        Node("arg", NodeKind.SUBSTITUTION, (("i", Variable("Y", frozenset("a"))),)),
    )
    bottom = (("cat", SchemaDisjunction((X, "b"))),)
    root = Node("top", NodeKind.PLAIN, (("cat", "n"),), bottom, children)
    interface, semantics = (("k", frozenset("ab")),), (Literal("p", (X,), Y),)
    assert parse_schemas(TREES) == (
        Schema("mod", root, True, "after", (X,), interface, semantics, ("A", "B")),
    )


def test_entry():
    semantics = (Literal("p", (X, "-a", "a"), Y, (1, -1, 0, -1)), Literal("q"))
    interface, equations, filters = (("entry", "e"),), (("w.lex", "up"),), (("k", "a"),)
    assert parse_lexicon(LEXICON * 2) == 2 * (
        Entry(("semantics", "b c"), "mod", (X,), interface, equations, filters, semantics),
    )


def test_suite():
    literals = (Literal("p", ("a",), "h", constraints=("A", "B")), Literal("q", ("[",)))
    assert parse_suite(SUITE + "semantics:[] [x % comment\n y]") == (
        SemanticInput(
            "first case", literals, (("f", "a"), ("f", "b")), ('a "b', '5 % of "it" all')
        ),
        SemanticInput("2", (), (), ("a % b",)),
        SemanticInput("c", (), (), ("x y",)),
    )


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("?_", ANY),
        ("+", "+"),
        ("Émile'1.0", "Émile'1.0"),
        ("anchor", "anchor"),
        ('a|"a"', "a"),
        ("a /* | c */ | b", frozenset("ab")),
        ("?X / a | b", Variable("X", frozenset("ab"))),
        (r'"\"\\\n\233\x41\o101\&1"', '"\\\néAA1'),
        (r'"\SOH\SO\&H\^A\^\\DEL"', "\x01\x0eH\x01\x1c\x7f"),
        ('"a\\ \n \\b"', "ab"),
        ('"/* %"', "/* %"),
    ],
)
def test_values_with_and_without_brackets(text, value):
    assert parse_features(f"[k:{text}]") == parse_features(f"k:{text}") == (("k", value),)


def test_an_underscore_ends_a_value_as_in_geni():
    assert parse_lexicon("w f(_x) semantics:[]")[0].parameters == (ANY, "x")


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("f() initial r anchor^\n", "ends too soon"),
        ("f ^initial r anchor !", "expected ':' or '('"),
        ("f() ^inital r anchor !", "'initial' or 'auxiliary', but found 'inital'"),
        ("f() initial r [a:b] ^{ a anchor ! }", "[top]![bottom]"),
        ("f() initial r anchor [a:b^, c:d]!", "not commas"),
        ("f() initial r anchor [a:_^x]!", "double quotes"),
        ('f() initial r anchor [a:^"x]!\n', "not closed"),
        ('f() initial r anchor [a:b|"x^\\q"]!', "unknown escape"),
        ('f() initial r anchor [a:"^\\1114112"]!', "no character"),
        ('f() initial r anchor [a:"^\\xD800"]!', "no character"),
        ("f() initial r anchor !\n^/* /* */", "never closed"),
        ("f() initial ^end anchor !", "reserved"),
        ("f(^?end) initial r anchor !", "reserved"),
        ("f() initial r ! { a anchor ! b type:lex u|^end }", "reserved"),
        ("f() initial r ! { a anchor ! b type:subst ^aconstr:noadj ! }", "only plain nodes"),
        ("/* é\n */ ^f() initial r !", "no anchor"),
        ("f() initial r ! { a anchor !\n ^b anchor ! }", "second anchor"),
        ("f() initial r ! { a anchor ! ^b type:foot ! }", "initial tree has no foot"),
        ("^f() auxiliary r anchor !", "has no foot"),
        ("f() auxiliary r ! { a anchor ! b type:foot ! ^c type:foot ! }", "second foot"),
        ("f() initial ^r anchor ! { a ! }", "must be a leaf"),
        ("f() initial r ! { a anchor ! ^a ! }", "two nodes"),
        ("f() initial r ! { ^r anchor ! }", "two nodes"),
        ("f() initial r anchor [k:a\n ^k:b]!", "'k' is given twice"),
        ("f() initial r anchor [k:?X ^k:?Y]!", "'k' is given twice"),
        ("f(! ^k:a;b) initial r anchor !", "only in the nodes"),
        ("f() initial r anchor ! semantics:[^+?X:p()]", "charge"),
    ],
)
def test_mistakes_in_schemas(marked, words):
    assert words in mistake(parse_schemas, marked).message


@pytest.mark.parametrize(
    ("parse", "marked", "words"),
    [
        (parse_lexicon, "^% nothing", "empty"),
        (parse_lexicon, "w f semantics:[p(^+ ?X)]", "directly before"),
        (parse_lexicon, "w f semantics:[^p]", "a literal such as"),
        (parse_lexicon, "w f filters:[] ^equations:[] semantics:[]", "expected 'semantics:'"),
        (parse_lexicon, "w f equations:[a.b:c ^a.b:c] semantics:[]", "twice"),
        (parse_suite, "c semantics:[p()] ^output:[w]", "sentence:"),
        (parse_suite, "c semantics:[p()] ^[a b", "closing bracket"),
        (parse_suite, "c semantics:[p()] ^[ ]", "needs a word"),
        (parse_suite, "^end semantics:[]", "reserved"),
        (parse_features, "[cat:s^", "ends too soon"),
        (parse_features, "[^s]", "a pair such as"),
    ],
)
def test_other_mistakes(parse, marked, words):
    assert words in mistake(parse, marked).message


def test_an_entry_cut_anywhere_is_refused():
    for length in range(len(LEXICON.rstrip())):
        with pytest.raises(KbtagError):
            parse_lexicon(LEXICON[:length])


@settings(max_examples=1000)
@given(
    st.sampled_from([(parse_schemas, TREES), (parse_lexicon, LEXICON), (parse_suite, SUITE)]),
    st.integers(0, len(TREES)),
    st.integers(0, 5),
    st.text('[](){}!:;|/*%?_+-"\\ \na1é,', max_size=3),
)
def test_a_damaged_file_is_read_or_refused_cleanly(sample, position, removed, inserted):
    parse, text = sample
    with contextlib.suppress(KbtagError):
        parse(text[:position] + inserted + text[position + removed :])


def test_depth_is_limited():
    def nested(depth):
        inner = "".join(f"n{level} ! {{" for level in range(depth - 1))
        return f"f() initial {inner} a anchor ! {'}' * (depth - 1)}"

    assert len(list(parse_schemas(nested(MAX_TREE_DEPTH))[0].root.walk())) == MAX_TREE_DEPTH
    for depth in (MAX_TREE_DEPTH + 1, 5000):
        with pytest.raises(KbtagError, match=f"more than {MAX_TREE_DEPTH} nodes deep"):
            parse_schemas(nested(depth))
    assert parse_schemas("/*" * 5000 + " " + "*/" * 5000) == ()


@pytest.fixture
def load(tmp_path):
    def load(lexicon, trees=TREES, **options):
        (tmp_path / "trees").write_text(trees, encoding="utf-8")
        (tmp_path / "lexicon").write_text(lexicon, encoding="utf-8")
        return load_grammar(tmp_path, **options)

    return load


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("w mod(a) semantics:[]\nw ^mode(a) semantics:[]", "did you mean 'mod'"),
        ("w mod(^a b) semantics:[]", "has 2 parameters, but the family 'mod' takes 1"),
        ("w ^mod semantics:[]", "has 0 parameters"),
        ("w mod(a) equations:[w.lex:a ^v.lex:b] semantics:[]", "node 'v'"),
        ("w mod(a) equations:[^v.k:b] semantics:[]", "node 'v'"),
        ("w mod(a) equations:[^anc.top.k:b] semantics:[]", "node 'anc'"),
    ],
)
def test_only_strict_loading_holds_entries_to_their_family(load, marked, words):
    error = mistake(lambda text: load(text, strict=True), marked)
    assert words in error.message
    assert error.location.path.endswith("lexicon")
    assert load(marked.replace("^", "")).entries


def test_strict_loading_knows_every_kind_of_path(load):
    paths = "anchor.top.k anchor.k anc.k top.k bot.k interface.k arg.bot.k arg.k w.lex"
    equations = paths.replace(" ", ":a ") + ":a"
    assert load(f"w mod(a) equations:[{equations}] semantics:[]", strict=True).entries


def test_the_slips_of_genis_own_grammars_are_mended_with_a_warning(load, caplog):
    trees, lexicon = "f() initial r [i:?X i:?Y]! { r anchor ! }", "w f semantics:[]"
    root = load(lexicon, trees).schemas[0].root
    assert (root.top, [node.name for node in root.walk()]) == ((("i", X),), ["r", "r'"])
    assert "trees:1:21: the attribute 'i' is given twice" in caplog.text
    with pytest.raises(KbtagError, match="twice"):
        load(lexicon, trees, strict=True)


def test_accepts_what_geni_accepts(shared):
    stricter = {"auxiliary-without-foot", "repeated-attribute", "stdin-trailing-junk"}
    more_lenient = {
        "space-before-attribute-colon",
        "space-after-handle-colon",
        "space-after-aconstr-colon",
        "stdin-leading-space",
        "trace-constraint-in-suite",
        "suite-bracket-in-comment",
        "morphinfo-clash",  # fails in GenI after it is read
    }
    differing = set()
    for probe in json.loads((shared / "geni" / "probes.json").read_bytes())["probes"]:
        status = "error"
        with contextlib.suppress(KbtagError):
            parse_schemas(probe["trees"])
            parse_lexicon(probe["lexicon"])
            parse_suite(probe["input"])
            status = "ok"
        if status != probe["status"]:
            differing.add(probe["name"])
    assert differing == stricter | more_lenient
