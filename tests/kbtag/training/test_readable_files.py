"""An induced model's `trees` and `lexicon`, as a linguist reads them."""

import re
from itertools import groupby
from pathlib import Path

import pytest

import kbtag
from grammars.geni.reader import load_grammar
from grammars.model.lineage import Rule, growth_of
from tests.release.test_format_4_folders import TENTS

pytestmark = pytest.mark.slow

MANUAL = (Path(__file__).resolve().parents[3] / "docs/grammar.md").read_text(encoding="utf-8")
TRAIN = kbtag.SAMPLE / "train"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("readable") / "model"
    kbtag.induce(TRAIN, without=["tuning"]).save(path)
    return path


@pytest.fixture(scope="module")
def entries(folder):
    return kbtag.load(folder).survey().entries


def paragraphs(path):
    return [each.splitlines() for each in path.read_text().strip().split("\n\n")[1:]]


def test_each_entry_has_its_words_and_its_origin(folder, entries):
    own = [each for each in paragraphs(folder / "lexicon") if each[1:]]
    assert len(own) == len(entries)
    origin = r'% (seen once, in|seen \d+ times, as in|derived by rule \([a-z, ]+\) from) \S+: ".+"'
    assert all(re.fullmatch(origin, each[1]) for each in own)
    lifts = next(each for each in own if each[2].startswith("lifts clause_np-VBZ-np.active.sg"))
    assert lifts[0] == "% [NP|PRP ?B num:sg] lifts [NP ?C]"


def test_each_schema_has_its_shape_an_example_and_a_name_without_a_digest(folder):
    own = paragraphs(folder / "trees")
    assert all(re.match(r"% \d+ entr(y|ies), such as: ", each[1]) for each in own)
    names = [each[3].partition("(")[0] for each in own]
    assert len(set(names)) == len(names)
    assert not [each for each in names if re.search(r"[0-9a-f]{8}|\.\d+$", each)]
    for name, lines in zip(names, own, strict=True):
        assert ("passive" in name) == ("voice:passive" in "".join(lines[3:])), name


def test_entries_are_grouped_by_relation_with_the_commonest_first(entries):
    groups = [(k, [e.count for e in own]) for k, own in groupby(entries, lambda e: e.relations)]
    assert len({relations for relations, _ in groups}) == len(groups)
    assert all(counts == sorted(counts, reverse=True) for _, counts in groups)
    totals = [sum(counts) for relations, counts in groups if relations]
    assert totals == sorted(totals, reverse=True)


def test_a_count_is_never_more_than_the_texts_that_have_the_words(entries):
    texts = [each.references[0].text.lower() for each in kbtag.read_corpus(TRAIN)]
    texts = [re.findall(r"\w+", re.sub(r"\ban\b", "a", each)) for each in texts]
    for each in (each for each in entries if each.relations):
        words = re.findall(r"\w+", re.sub(r"\ban\b", "a", " ".join(each.words).lower()))
        assert each.count <= sum(min(map(text.count, words)) for text in texts), each.wording


def test_a_plural_twin_that_no_text_has_is_derived(entries):
    by_wording = {each.wording: each for each in entries}
    seen = by_wording["[NP|PRP ?B num:sg] lifts [NP ?C]"]
    twin = by_wording["[NP|PRP ?B num:pl] lift [NP ?C]"]
    assert (seen.origin, seen.count > 1) == ("seen", True)
    assert (twin.origin, twin.count, twin.rules) == ("derived", 0, "number")


def test_a_loaded_model_is_saved_the_same(folder, tmp_path):
    kbtag.load(folder).save(tmp_path / "copy")
    for name in ("trees", "lexicon", "origins.json"):
        assert (tmp_path / "copy" / name).read_text() == (folder / name).read_text()


def test_a_sentence_stays_inside_its_comment(corpus, tmp_path):
    for path in corpus.glob("a.*"):
        path.rename(path.with_stem("a\nevil noun(?X) %"))
    model = kbtag.induce(corpus, without=["tuning"])
    model.save(tmp_path / "model")
    assert "evil" in (tmp_path / "model/lexicon").read_text()
    assert load_grammar(tmp_path / "model") == model.grammar


def features_of(grammar):
    nodes = (node for each in grammar.schemas for node in each.root.walk())
    paths = (path.split(".") for each in grammar.entries for path, _ in each.equations)
    own = {name for node in nodes for name, _ in (*node.top, *node.bottom)}
    return own | {each[2] for each in paths if each[2:]}


def test_the_manual_explains_every_feature_and_rule(folder, webnlg):
    grammars = kbtag.load(folder).grammar, webnlg.grammar, kbtag.load(TENTS).grammar
    written = set().union(*map(features_of, grammars))
    assert written > {"cat", "aside", "lead"}
    assert [each for each in written if f"| `{each}` |" not in MANUAL] == []
    assert [each for each in Rule if not re.search(rf"(?m)^\|[a-z, ]* {each}\b", MANUAL)] == []


def test_growth_is_the_mean_over_all_parts_of_the_corpus():
    """Of 4 inputs, 2 miss a tree of one input half the time, and one of two inputs a sixth."""
    assert growth_of(4, [4], [1] * 6 + [2] * 6) == ((1, 1, 4), (2, 1, 8), (3, 1, 10), (4, 1, 12))
