import pytest

from realiser.chart.deduction import build_forest
from realiser.ranking.ranker import Ranker
from realiser.search.hypotheses import best, best_by_coverage, every
from tag.derived import derived_tree
from tag.errors import KbtagError
from tests.realiser.naive import leaves
from tests.realiser.support import SENTENCE, select, sentences

COUNTING = """
empty(?N) initial s anchor [cat:s]![cat:s n:?N]
layer(?M ?N) auxiliary
s aconstr:noadj [cat:s]![] {
  a anchor aconstr:noadj []![]
  inner [cat:s]![cat:s n:?N] {
    b type:lex "b"
    f type:foot [cat:s n:?M]![]
    c type:lex "c"
  }
  d type:lex "d"
}
"""
LAYERS = '"" empty(?N) semantics:[zero(?N)] a layer(?M ?N) semantics:[next(?M ?N)]'


def with_properties(count):
    return select("run(e x) dog(x) " + " ".join(f"property(x p{n})" for n in range(count)))


@pytest.mark.parametrize("n", [1, 2, 5, 400])
def test_wrapping_adjunction_counts_four_letters(n):
    literals = "zero(0) " + " ".join(f"next({m} {m + 1})" for m in range(n))
    forest = build_forest(select(literals, COUNTING, LAYERS))
    for (found,) in every(forest, Ranker()), best(forest, Ranker(), 2):
        assert "".join(found.words) == "a" * n + "b" * n + "c" * n + "d" * n
        assert leaves(derived_tree(found.derivation)) == found.words


def test_modifiers_cost_their_subsets_and_not_their_orders():
    assert build_forest(with_properties(8), SENTENCE).size < 2**8 + 20


def test_a_chart_cut_short_still_holds_a_complete_sentence():
    forest = build_forest(with_properties(25), SENTENCE, budget=2000)
    assert forest.exhausted
    assert forest.size == 2000
    assert best(forest, Ranker(), 1)[0].text == "any " * 25 + "dog runs"
    with pytest.raises(KbtagError, match="2000 chart items"):
        every(forest, Ranker())


def test_a_full_budget_that_suffices_is_not_exhausted():
    selection = with_properties(3)
    size = build_forest(selection, SENTENCE).size
    assert not build_forest(selection, SENTENCE, budget=size).exhausted
    assert build_forest(selection, SENTENCE, budget=size - 1).exhausted


def test_fragments_say_what_can_be_said():
    selection = select("run(e x) dog(x) big(x) unknown(x)")
    assert best(build_forest(selection, SENTENCE), Ranker(), 1) == []
    forest = build_forest(selection, SENTENCE, fragments=True)
    assert forest.coverages == [0b111, 0b011]
    assert [each.text for each in best(forest, Ranker(), 5)] == ["big dog runs"]
    assert list(best_by_coverage(forest, Ranker(), coverages=[0b011, 0b100])) == [0b011]


ECHO = """
top(?W) initial s aconstr:noadj [cat:s]![] { a anchor ! n type:subst [cat:n word:?W]![] }
echo() initial n aconstr:noadj [cat:n word:?W]![] { a anchor ! e [cat:silent lex:?W]![] }
"""


@pytest.mark.parametrize(
    ("given", "expected"),
    [("hello", ["hello"]), ("hi|ho", ["hi", "ho"]), ("_", ["silent"])],
)
def test_a_bare_leaf_prints_a_value_that_comes_from_another_tree(given, expected):
    lexicon = f"""
        say top({given}) semantics:[p()]
        it echo semantics:[q()]
        other top(unrelated) semantics:[p()]
    """
    found = sentences(select("p() q()", ECHO, lexicon), SENTENCE)
    assert found == ["other it unrelated", *(f"say it {word}" for word in expected)]
