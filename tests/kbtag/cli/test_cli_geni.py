"""The command line on GenI's grammars, held against what GenI printed."""

import json

import pytest

from tests.realiser.support import LEXICON, TREES

# Each probe that we answer differently, with our sentences. None is a refusal.
DIFFERENCES = {
    # GenI's quirks, and what FB-LTAG gives instead.
    "bare-leaves": ["w l h c e low x", "w l h c e low y"],
    "equation-clash-keeps-tree": [],
    "constrained-singleton-in-tree": [],
    "constrained-singleton-in-entry": [],
    "conflicting-constraints": [],
    "disjunction-breaks-sharing": [],
    "disjunction-in-lexical-semantics": ["w"],
    "constrained-twice-in-lexical-semantics": ["w"],
    "root-feature-against-bottom": [],
    "root-feature-against-bottom-variable": [],
    "aux-root-bottom-clash-missed": [],
    "schema-semantics-binds-tree": ["w k"],
    # Recorded without polarity filtering, which we always behave as having.
    "empty-semantics-marked": ["w it"],
    "index-constraint": ["w one"],
    # Our reader is stricter.
    "auxiliary-without-foot": None,
    "repeated-attribute": None,
    "stdin-trailing-junk": None,
    # Our reader is more lenient.
    "space-before-attribute-colon": ["w"],
    "space-after-handle-colon": ["w"],
    "space-after-aconstr-colon": ["w"],
    "stdin-leading-space": ["w"],
    "suite-bracket-in-comment": ["w"],
    "trace-constraint-in-suite": ["w one"],
}
GENI_ONLY_OPTIONS = ("-b", "--opts=nc", "--maxresults", "--maxsteps", "--partial")
MODIFIERS = [f"m{number}" for number in range(20)]


def written(folder, **files):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder, folder / "suite"


def listed(line):
    return sorted(each["text"] for each in json.loads(line)["candidates"])


def test_every_recorded_case_gives_exactly_its_sentences(run, shared):
    recordings = sorted((shared / "geni").glob("*/expected.json"))
    assert recordings
    for path in recordings:
        recorded = json.loads(path.read_text(encoding="utf-8"))
        for case in recorded["cases"]:
            options = "--case", case["name"], "--root", recorded["root"], "--all"
            result = run("realise", path.parent, path.parent / "suite", *options)
            assert result.code == 0, result.err
            assert list(map(listed, result.lines)) == [sorted(case["sentences"])], case["name"]


def test_each_probe_agrees_or_is_a_listed_difference(run, shared, tmp_path):
    differences = {}
    for probe in json.loads((shared / "geni/probes.json").read_text(encoding="utf-8"))["probes"]:
        options = probe["options"]
        if "morphinfo" in probe or any(each.startswith(GENI_ONLY_OPTIONS) for each in options):
            continue
        root = ["--root", options[options.index("-r") + 1]] if "-r" in options else []
        paths = written(
            tmp_path, trees=probe["trees"], lexicon=probe["lexicon"], suite=probe["input"]
        )
        result = run("realise", *paths, "--all", *root)
        found = listed(result.lines[0]) if result.code == 0 else None
        if found != (sorted(set(probe["printed"])) if probe["status"] == "ok" else None):
            differences[probe["name"]] = found
    assert differences == DIFFERENCES


def test_all_tells_sentences_apart_by_their_empty_words(run, tmp_path):
    trees = """
        f() initial r ! { a anchor ! b type:lex ""|y c type:lex z }
        f() initial r ! { a anchor ! c type:lex z }
    """
    paths = written(tmp_path, trees=trees, lexicon="w f semantics:[p()]", suite="semantics:[p()]")
    assert listed(run("realise", *paths, "--all").out) == ["w  z", "w y z", "w z"]


def test_all_keeps_the_white_space_inside_a_word(run, tmp_path):
    lexicon = '"v  w" f semantics:[p()]'
    paths = written(
        tmp_path, trees="f() initial r anchor !", lexicon=lexicon, suite="semantics:[p()]"
    )
    assert listed(run("realise", *paths, "--all").out) == ["v  w"]


def test_harmless_repeats_outside_nodes_are_unified_with_a_warning(run, tmp_path):
    paths = written(
        tmp_path,
        trees="f(! k:?A k:?B) initial r ! { a anchor ! b [lex:?A]! c [lex:?B]! }",
        lexicon="w f equations:[interface.k:?X interface.k:x] filters:[j:a j:a] semantics:[p()]",
        suite="semantics:[p()]",
    )
    result = run("realise", *paths)
    assert result.lines == ["w x x"]
    assert "trees:1:10: the attribute 'k' is given twice" in result.err
    assert "lexicon:1:31: the attribute 'interface.k' is given twice" in result.err


@pytest.fixture
def stacked(tmp_path):
    entries = "".join(f"{word} adjective(?X) semantics:[{word}(?X)]\n" for word in MODIFIERS)
    stack = " ".join(f"{word}(x)" for word in MODIFIERS)
    suite = f"""
        before semantics:[run(e x) dog(x)]
        stack semantics:[run(e x) dog(x) {stack}]
        gap semantics:[run(e x) dog(x) {stack} unknown(x)]
        after semantics:[run(e x) dog(x) big(x)]
    """
    return written(tmp_path, trees=TREES, lexicon=LEXICON + entries, suite=suite)


@pytest.mark.parametrize("budget", [1, 30, 200, 2000])
@pytest.mark.parametrize(("case", "uncovered"), [("stack", []), ("gap", ["unknown(x)"])])
def test_past_its_budget_the_search_says_all_it_can(run, stacked, budget, case, uncovered):
    options = "--case", case, "--root", "[cat:s]", "--budget", budget, "--format", "jsonl"
    result = run("realise", *stacked, *options)
    row = json.loads(result.out)
    assert (result.code, row["exhausted"], row["uncovered"]) == (0, True, uncovered)
    assert sorted(row["text"].split()) == sorted([*MODIFIERS, "dog", "runs"])
    assert "hit its budget" in result.err


def test_all_past_its_budget_is_an_error_that_keeps_the_other_lines(run, stacked):
    result = run("realise", *stacked, "--all", "--budget", 100)
    assert list(map(listed, result.lines)) == [["dog runs"], [], [], ["big dog runs"]]
    assert "100 chart items" in json.loads(result.lines[1])["error"]
    assert result.code == 2
    assert "error: stack: cannot list every sentence" in result.err
    assert "could not be read" not in result.err
