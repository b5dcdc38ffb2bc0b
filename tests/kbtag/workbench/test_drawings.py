from xml.etree import ElementTree

import pytest

import kbtag
from kbtag import Drawing
from tests.kbtag.workbench.test_explain import TUTORIAL

SVG = "{http://www.w3.org/2000/svg}"
MODIFIER = Drawing(
    "VP",
    "e",
    (
        Drawing("VP*", "e"),
        Drawing("IN", children=(Drawing("into", is_word=True),)),
        Drawing("NP↓", "x", adjoined=True),
    ),
)


def places(drawing):
    texts = ElementTree.fromstring(drawing.svg()).iter(f"{SVG}text")
    return {each.text: (int(each.get("x")), int(each.get("y"))) for each in texts}


def test_text_keeps_the_order_of_sites_and_words():
    *_, labels, indices = MODIFIER.text().splitlines()
    assert (labels.split(), indices.split()) == (["VP*", "into", "NP↓"], ["e", "x"])


def test_svg_puts_children_in_order_below_their_parent():
    at = places(MODIFIER)
    assert at["VP*"][0] < at["IN"][0] == at["into"][0] < at["NP↓"][0]
    assert at["VP"][1] < at["VP*"][1] == at["NP↓"][1] < at["into"][1]
    assert MODIFIER._repr_svg_() == MODIFIER.svg()


def test_long_labels_do_not_overlap():
    at = places(Drawing("S", children=(Drawing("a" * 40), Drawing("b" * 40))))
    assert at["b" * 40][0] - at["a" * 40][0] > 40 * 14 * 0.6


def test_latex_is_a_forest():
    assert MODIFIER.latex().splitlines() == [
        r"\begin{forest}",
        r"  for tree={align=center}",
        r"  [{\textrm{VP}\\\scriptsize{}e}",
        r"    [{\textrm{VP$*$}\\\scriptsize{}e}]",
        r"    [{\textrm{IN}}",
        r"      [{\textit{into}}]",
        r"    ]",
        r"    [{\textrm{NP$\downarrow$}\\\scriptsize{}x}, edge=dashed]",
        r"  ]",
        r"\end{forest}",
    ]


@pytest.mark.parametrize(
    ("label", "latex"),
    [
        ("<script>alert(1)</script>", "$<$script$>$alert(1)$<$/script$>$"),
        ('a"b\\c%', r"a\texttt{\symbol{34}}b\textbackslash{}c\%"),
        ("}]$&#_", r"\}{]}\$\&\#\_"),
    ],
)
def test_a_label_stays_text(label, latex):
    drawing = Drawing("NP", children=(Drawing(label),))
    assert label in places(drawing)
    assert label in drawing.text()
    assert f"{{{latex}}}" in drawing.latex()


def test_a_control_character_is_spelt_out():
    drawing = Drawing("a\x1b[2J\x00")
    assert drawing.text() == r"a\x1b[2J\x00"
    assert list(places(drawing)) == [drawing.text()]


def test_a_schema_shows_its_anchor_and_co_anchor():
    schema = next(each for each in kbtag.load(TUTORIAL).grammar.schemas if each.family == "phrasal")
    leaves = [each.label for each in kbtag.draw(schema).walk() if not each.children]
    assert sorted(leaves) == ["<>", "<particle>", "np↓", "np↓"]
