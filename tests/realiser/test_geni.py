"""Agreement with what GenI printed."""

import json

import pytest

from grammars.reader import load_grammar, load_suite, parse_features, parse_suite
from realiser.chart import build_forest
from realiser.ranker import Ranker
from realiser.search import best, every
from realiser.selection import Selector
from tag.derived import derived_tree
from tests.realiser.naive import leaves
from tests.realiser.support import SENTENCE, grammar_of, random_model, sentences

# Probes of GenI's quirks, and what FB-LTAG gives instead.
DIFFERENCES = {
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
}
GENI_ONLY_OPTIONS = ("-b", "--opts=nc", "--maxresults", "--maxsteps")
REFUSED_BY_THE_READER = {"auxiliary-without-foot", "stdin-trailing-junk", "repeated-attribute"}


def test_every_recorded_case_gives_exactly_its_sentences(shared):
    recordings = sorted((shared / "geni").glob("*/expected.json"))
    assert recordings
    for path in recordings:
        recorded = json.loads(path.read_text(encoding="utf-8"))
        root = parse_features(recorded["root"])
        selector = Selector(load_grammar(path.parent))
        inputs = {case.name: case for case in load_suite(path.parent / "suite")}
        for case in recorded["cases"]:
            forest = build_forest(selector.select(inputs[case["name"]]), root)
            found = every(forest, Ranker())
            assert sorted(" ".join(each.words) for each in found) == sorted(case["sentences"])
            for each in best(forest, Ranker(), 3):
                assert " ".join(each.words) in case["sentences"]
                assert leaves(derived_tree(each.derivation, root)) == each.words


def test_each_probe_agrees_or_is_a_known_difference(shared):
    probes = json.loads((shared / "geni/probes.json").read_text(encoding="utf-8"))["probes"]
    differences = {}
    for probe in probes:
        options = probe["options"]
        if probe["status"] != "ok" or probe["name"] in REFUSED_BY_THE_READER:
            continue
        if any(option.startswith(GENI_ONLY_OPTIONS) for option in options):
            continue
        root = parse_features(options[options.index("-r") + 1]) if "-r" in options else ()
        selector = Selector(grammar_of(probe["trees"], probe["lexicon"]))
        found = sentences(selector.select(parse_suite(probe["input"])[0]), root)
        if sorted(found) != sorted(set(probe["printed"])):
            differences[probe["name"]] = found
    assert differences == DIFFERENCES


@pytest.mark.parametrize("corpus_size", [20, 400])
def test_the_search_finds_the_best_order_of_modifiers(shared, tmp_path, corpus_size):
    grammar = load_grammar(shared / "geni/modifiers")
    words = [entry.lemmas[0].lower() for entry in grammar.entries[:19]]
    ranker = Ranker(random_model(words, tmp_path / "lm.arpa", size=corpus_size))
    for case in load_suite(shared / "geni/modifiers/suite"):
        if case.name not in {f"stack_{n}" for n in range(7, 11)}:
            forest = build_forest(Selector(grammar).select(case), SENTENCE)
            exact = [each.score for each in every(forest, ranker)]
            for k in (1, 20):
                assert [each.score for each in best(forest, ranker, k)] == exact[:k], case.name
