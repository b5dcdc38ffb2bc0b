"""`kbtag grammar`: a grammar's figures, its entries, its drawings and its page."""

import csv
import json
import shutil

import pytest

import kbtag
from benchmarks.browser import opened
from tests.kbtag.workbench.test_explain import TUTORIAL
from tests.kbtag.workbench.test_report import TRAIN, column, needs_chromium
from tests.release.test_format_4_folders import TENTS

pytestmark = pytest.mark.slow

ENTRIES = "#entries tbody > tr[aria-expanded]"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("surveyed") / "model"
    kbtag.induce(TRAIN, without=["tuning"]).save(path)
    return path


def test_the_figures_agree_with_the_files(run, folder):
    figures = json.loads(run("grammar", folder, "--format", "json").out)
    size = {each["trees"]: (each["schemas"], each["entries"]) for each in figures["summary"]}
    grammar, lexicon = kbtag.load(folder).grammar, (folder / "lexicon").read_text()
    assert size["all"] == (len(grammar.schemas), len(grammar.entries))
    assert size["auxiliary"][0] == sum(each.auxiliary for each in grammar.schemas)
    for name in ("seen", "seen once", "derived"):
        assert size[name][1] == lexicon.count(f"\n% {name}") > 0
    assert figures["growth"][-1] == {
        "inputs": 60,
        "schemas": size["all"][0],
        "entries": size["all"][1],
    }
    agent = next(each for each in figures["relations"] if each["relation"] == "agent")
    assert agent["entries"] == sum(
        any(literal.predicate == "agent" for literal in each.semantics) for each in grammar.entries
    )


def test_an_added_entry_is_hand_written(run, folder, tmp_path):
    edited = shutil.copytree(folder, tmp_path / "model")
    family = kbtag.load(folder).survey("lifts").entries[0].entry.family
    with (edited / "lexicon").open("a") as file:
        file.write(f"hoists {family}(?A ?B ?C) semantics:[agent(?A ?B) object(?A ?C)]\n")
    assert run("grammar", edited, "--table", "summary").lines[7].split()[::2] == [
        "hand-written",
        "1",
    ]
    lines = len((edited / "lexicon").read_text().splitlines())
    assert f"lexicon:{lines}" in run("grammar", edited, "hoists").out


@pytest.mark.parametrize(
    ("lookup", "first"),
    [
        ("LIFTS", "[NP|PRP ?B num:sg] lifts [NP ?C]"),
        ("raw material", "raw-material("),
        ("rawMaterial", "raw-material("),
        ("is lifted", "is lifted"),
    ],
)
def test_a_word_or_a_relation_is_looked_up(run, folder, lookup, first):
    rows = list(csv.DictReader(run("grammar", folder, lookup, "--format", "csv").lines))
    assert first in rows[0]["wording"] + rows[0]["says"]
    line = int(rows[0]["place"].rpartition(":")[2])
    assert (folder / "lexicon").read_text().splitlines()[line - 3] == f"% {rows[0]['wording']}"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("liftz",), "did you mean 'lift"),
        (("--features",), "name a relation or a word"),
        (("lifts", "--table", "rules"), "leave out one"),
        (("--report", "{}/lexicon"), "lexicon"),
    ],
)
def test_a_mistake_is_refused(run, folder, arguments, message):
    done = run("grammar", folder, *(each.format(folder) for each in arguments))
    assert (done.code, done.out) == (2, "")
    assert message in done.err


def test_the_page_never_replaces_a_file_of_the_model(folder):
    with pytest.raises(kbtag.KbtagError):
        kbtag.load(folder).survey().write_report(folder / "lexicon")
    assert (folder / "lexicon").read_text().startswith("%")


def test_english_has_no_grammar_to_survey(run):
    assert "kbtag phrases" in run("grammar", "english").err


def test_the_tables_print_in_every_format(run, folder):
    assert "| trees | schemas | entries |" in run("grammar", folder, "--format", "markdown").out
    assert "inputs & schemas & entries" in run("grammar", folder, "--format", "latex").out
    assert "wording & origin & count" in run("grammar", folder, "lifts", "--format", "latex").out
    assert run("grammar", folder, "--format=csv", "--table=rules").lines[0] == "rule,entries"


def test_an_older_folder_keeps_its_names_and_says_that_its_counts_are_estimates(run):
    assert "these are estimates" in run("grammar", TENTS).out
    assert "attribute.adjective_X" in run("grammar", TENTS, "lightweight").out
    assert "there are summary, relations" in run("grammar", TENTS, "--table", "growth").err


def test_drawings_show_top_bottom_and_constraints(run, tmp_path):
    (tmp_path / "trees").write_text(
        "v(?E) initial s [cat:s idx:?E]![mode:ind] { h anchor aconstr:noadj [cat:v]![] }"
    )
    (tmp_path / "lexicon").write_text("rains v(?E) semantics:[rain(?E)]")
    (tmp_path / "input").write_text("semantics:[rain(e)]")
    drawn = run("grammar", tmp_path, "rain", "--features", "--drawings", tmp_path / "drawn").out
    assert all(each in drawn for each in ("t [idx:?E]", "b [mode:ind]", "v NA", "rains"))
    assert "mode:ind" in (tmp_path / "drawn/1-1-tree.svg").read_text()
    assert "mode:ind" in (tmp_path / "drawn/1-1-tree.tex").read_text()
    explained = run("explain", tmp_path, tmp_path / "input", "--features").out
    assert all(each in explained for each in ("t [idx:e]", "b [mode:ind]", "[idx:e mode:ind]"))
    assert "mode" not in run("explain", tmp_path, tmp_path / "input").out


def test_a_derivation_has_gorn_addresses_that_its_trees_show(model):
    [why] = model.explain(kbtag.SAMPLE / "train/mill-grinds-wheat.trip")
    [sentence] = why.sentences
    notes = [each.note for each in sentence.derivation.children]
    assert notes == ["↓ 1", "↓ 2.2", "↓ 2.3.2"]
    marked = {e.details[0]: e for e in sentence.trees[0].drawing.walk() if e.details}
    assert marked["at 2.2"] is sentence.trees[0].drawing.children[1].children[1]


def test_an_entry_is_shown_with_the_schema_that_its_interface_chooses():
    wordings = [each.wording for each in kbtag.load(TUTORIAL).survey("chased").entries]
    assert wordings[0] == "[np ?Y num:sg] is chased by [np ?X]"


@needs_chromium
def test_the_page_searches_entries_and_draws_them_with_their_words(run, folder, tmp_path):
    assert run("grammar", folder, "--report", tmp_path / "grammar.html").code == 0
    with opened(tmp_path / "grammar.html") as page:
        page.fill("#entries input", "is lifted")
        page.click("#entries [data-tag=initial]")
        assert column(page, 4, ENTRIES)[0].startswith("derived: passive")
        page.click(ENTRIES)
        words = page.locator(".opened svg").first.locator("[font-weight]")
        assert words.all_text_contents() == ["is", "lifted"]
        page.click(".opened summary")
        assert "voice:passive" in page.locator(".opened svg").last.text_content()

        page.fill("#entries input", "")
        page.click("#entries [data-tag=initial]")
        page.click("#relations a:text-is('origin')")
        says = column(page, 2, ENTRIES)
        assert says
        assert all("origin(" in each for each in says)
        page.click("#schemas tbody td >> nth=1")
        assert "<>" in page.locator("#schemas .opened svg").first.text_content()


@needs_chromium
def test_words_stay_text_on_the_page(run, tmp_path):
    word = "--></template><script>alert('1')</script>"
    (tmp_path / "trees").write_text("v(?E) initial s [cat:s]![] { h anchor [cat:v]![] }")
    (tmp_path / "lexicon").write_text(f'"{word}" v(?E) semantics:["{word}"(?E)]')
    assert run("grammar", tmp_path, "--report", tmp_path / "grammar.html").code == 0
    with opened(tmp_path / "grammar.html") as page:
        page.click(ENTRIES)
        assert word in page.locator(".opened svg").first.text_content()
        assert page.locator("script").count() == 1
