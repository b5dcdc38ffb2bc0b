"""What a compiled part may get wrong, and Python would not."""

import ast
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from realiser.chart import outlines
from realiser.chart.deduction import build_forest
from realiser.kernel import compiled
from realiser.ranking.ranker import Ranker
from realiser.search.hypotheses import best, every
from tests.realiser.support import SENTENCE, model_of, select

CHAIN = """
link(?X ?Y) initial s aconstr:noadj [cat:s idx:?X]![] { a anchor aconstr:noadj ! n type:subst [cat:s idx:?Y]![] }
last(?X) initial s anchor aconstr:noadj [cat:s idx:?X]![]
"""  # noqa: E501
LINKS = "on link(?X ?Y) semantics:[next(?X ?Y)]\nend last(?X) semantics:[stop(?X)]"


def test_the_stub_names_all_that_the_kernel_has():
    stub = ast.parse(Path(compiled.__file__).with_name("compiled.pyi").read_text())
    named = {each.name: each for each in stub.body if hasattr(each, "body")}
    assert named.keys() == {name for name in vars(compiled) if name[0] != "_"}
    for name, own in named.items():
        if isinstance(own, ast.ClassDef):
            methods = {each.name for each in own.body if isinstance(each, ast.FunctionDef)}
            has = vars(getattr(compiled, name)).keys()
            assert {each for each in has if each[0] != "_"} <= methods <= has


def test_a_deep_forest_needs_no_deep_stack(tmp_path):
    depth, found = 600, []
    links = " ".join(f"next(x{at} x{at + 1})" for at in range(depth))
    selection = select(f"{links} stop(x{depth})", CHAIN, LINKS)
    ranker = Ranker(model_of([["on", "on", "end"]], tmp_path / "lm.arpa"))

    def search():
        forest = build_forest(selection, SENTENCE)
        found.extend([*best(forest, ranker, 2), *every(forest, ranker)])
        found.append(len(list(found[0].derivation.trees())))

    # A call for each tree would need several times as much.
    before = threading.stack_size(96 * 1024)
    try:
        (thread := threading.Thread(target=search)).start()
    finally:
        threading.stack_size(before)
    thread.join()
    assert [each.words for each in found[:2]] == [(*["on"] * depth, "end")] * 2
    assert found[2] == depth + 1


ENDLESS = """
import signal, sys
from realiser.chart import deduction
from realiser.ranking.ranker import Ranker
from realiser.search import hypotheses
from tests.realiser.support import select

def alarmed(work):
    def run(*arguments):
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        return work(*arguments)
    return run

signal.signal(signal.SIGALRM, signal.default_int_handler)
if sys.argv[1] == "chart":
    deduction.Packed = alarmed(deduction.Packed)
    many = " ".join(f"property(x p{at})" for at in range(40))
    deduction.build_forest(select(f"run(e x) dog(x) {many}"), budget=10**9)
else:
    hypotheses.search = alarmed(hypotheses.search)
    leaves = " ".join(f"w{at} type:lex a|b|c" for at in range(30))
    selection = select("p()", f"f() initial s ! {{ v anchor ! {leaves} }}", "v f semantics:[p()]")
    hypotheses.every(deduction.build_forest(selection), Ranker(), 10**9)
"""


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer's signal")
@pytest.mark.parametrize("part", ["chart", "search"])
def test_an_interrupt_stops_work_that_would_never_end(part):
    root = Path(__file__).parents[3]
    command = [sys.executable, "-c", ENDLESS, part]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=30)
    assert done.stderr.endswith("KeyboardInterrupt\n")


def test_an_error_in_a_callback_comes_through():
    def broken(tree):
        raise ZeroDivisionError

    forest = build_forest(select("run(e x) dog(x)"), SENTENCE)
    with pytest.raises(ZeroDivisionError):
        best(forest, Ranker(tree_features=broken))
    assert best(forest, Ranker())[0].text == "dog runs"


def test_any_text_passes_through_and_ties_go_by_code_point(tmp_path):
    selection = select("run(e x) dog(x)")
    words = ("\U0001f415", "\uff44og", "\ud83d", "d\0g", "dog\u00a0 é")
    for tree in selection.trees:
        if tree.entry.lemmas == ("dog",):
            tree.words = dict.fromkeys(tree.words, words)
    forest = build_forest(selection, SENTENCE)
    assert [each.words[0] for each in every(forest, Ranker())] == sorted(words)
    assert best(forest, Ranker())[0].words[0] == min(words)


def test_a_forest_outlives_the_tables_that_it_was_built_with(monkeypatch):
    monkeypatch.setattr(outlines, "_MOST_KEPT", 0)
    forests = [build_forest(select(f"run(e x) dog(x) {each}(x)")) for each in ("big", "red")]
    assert len(outlines.shared_outlines()) == 0
    assert [best(each, Ranker())[0].text for each in forests] == ["big dog runs", "red dog runs"]
