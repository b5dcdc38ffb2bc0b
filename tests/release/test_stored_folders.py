"""The folders that release 0.1.0 wrote load whole, and say what they said."""

import hashlib
import re
from collections import Counter
from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    ABOUT_DUNLIN,
    DUNLIN,
    EDITED,
    EVENTS,
    FRAMES,
    GRAPH,
    NAMED,
    NAMED_TEST,
    STORED,
    TEMPLATES,
    TEST,
    TRAIN,
    entries_in,
    families_in,
    files_in,
    lost,
    read,
    read_json,
)

INDUCED = pytest.mark.parametrize("folder", [EVENTS, NAMED, EDITED], ids=lambda each: each.name)
# Schemas, entries, and entries with statistics.
SIZES = {EVENTS: (86, 248, 248), NAMED: (25, 46, 46), EDITED: (26, 47, 46)}


def test_the_folders_are_as_the_release_wrote_them():
    digest = hashlib.sha256()
    for name in ("edited", "events", "frames", "named", "templates"):
        for file, content in sorted(files_in(STORED / name).items()):
            digest.update(f"{name}/{file}".encode() + content)
    assert digest.hexdigest()[:16] == "2319295bc72f7913"


@INDUCED
def test_every_schema_and_entry_is_loaded(folder):
    grammar = kbtag.load(folder).grammar
    families, entries = families_in(folder), entries_in(folder)
    assert (len(families), len(entries)) == SIZES[folder][:2]
    assert Counter(families) == Counter(
        (each.family, "auxiliary" if each.auxiliary else "initial") for each in grammar.schemas
    )
    assert Counter(entries) == Counter(
        (each.lemmas[0], each.family, each.name or "") for each in grammar.entries
    )


@INDUCED
def test_every_entry_has_its_counts(folder):
    statistics = kbtag.load(folder).statistics
    rows = read_json(folder / "statistics.json")["entries"]
    assert len(rows) == SIZES[folder][2]
    assert statistics.keys() == rows.keys()
    for name, row in rows.items():
        loaded = {key: getattr(statistics[name], key) for key in row}
        assert {k: list(v) if isinstance(v, tuple) else v for k, v in loaded.items()} == row


def without_stages(manifest):
    """A later version may divide a stage, and write a later format."""
    return {key: each for key, each in manifest.items() if key not in ("stages", "format_version")}


@INDUCED
def test_the_settings_and_weights_are_loaded(folder):
    manifest, settings = read_json(folder / "model.json"), kbtag.load(folder).settings
    assert (manifest["format_version"], len(manifest["weights"])) == (1, 28)
    assert lost(without_stages(manifest), settings) == []
    assert set(manifest["stages"]) <= set(settings["stages"])


@INDUCED
def test_saving_an_induced_model_again_loses_nothing(folder):
    model, copy = kbtag.load(folder), Path("copy")
    model.save(copy)
    again = kbtag.load(copy)
    assert Counter(again.grammar.schemas) == Counter(model.grammar.schemas)
    assert Counter(again.grammar.entries) == Counter(model.grammar.entries)
    assert again.settings == model.settings
    for name in ("trees", "lexicon"):
        assert Counter(read(folder / name).split()) <= Counter(read(copy / name).split())
    for name in ("statistics.json", "words.json"):
        assert lost(read_json(folder / name), read_json(copy / name)) == []
    assert read(copy / "lm.arpa") == read(folder / "lm.arpa")


def test_events_are_said_with_the_learnt_trees():
    said = kbtag.load(EVENTS).realise(TRAIN)
    assert [each.complete and not each.backed_off for each in said] == [True] * 16
    assert {each.text for each in said} >= {
        "A boiler heats water, producing steam.",
        "A kettle has a lid, a spout and a handle.",
        "A pump has two valves.",
        "A pump lifts water from a well.",
        "A small filter is inside a PVC pipe.",
    }


def test_unseen_events_are_said_in_full():
    names = [
        "butter knife kitchen",
        "large pan two handles",
        "piston cylinder pump",
        "press crush olive oil",
        "tractor hay field barn",
        "water pipe",
    ]
    for said, own in zip(kbtag.load(EVENTS).realise(TEST), names, strict=True):
        assert said.complete
        assert [name for name in own.split() if name not in said.text.lower()] == []


@pytest.mark.parametrize("folder", [NAMED, EDITED], ids=lambda each: each.name)
def test_named_things_are_said_in_full(folder):
    said = {each.id: each for each in kbtag.load(folder).realise(NAMED_TEST)}
    assert all(each.complete for each in said.values())
    assert said["lune"].text == "Tom Ferry looks after Lune Tower."
    assert said["brack"].text == "Brack Bar was first lit in 1911."
    for case, names in {
        "rye": ("Rye Rock", "Nutley", "1850"),
        "ness": ("Black Ness", "22"),
        "holm": ("Holm Light", "Penmoor", "27"),
        "stack": ("Eli Stone", "Nutley", "Far Stack"),
    }.items():
        assert [name for name in names if name not in said[case].text] == []


def test_the_added_tree_and_entry_say_their_relation():
    before, after = (kbtag.load(folder).realise(NAMED_TEST)[2] for folder in (NAMED, EDITED))
    assert "can be seen from" not in before.text
    assert (after.text, after.backed_off) == ("Black Ness can be seen from 22 miles away.", ())


def test_every_count_of_the_frames_is_loaded_and_saved_again():
    model, copy = kbtag.load_frames(FRAMES), Path("copy")
    assert "19 distinct frames, for 7 of 7 event types" in model.summary
    model.save(copy)
    rows = {table.name: read(table).splitlines() for table in FRAMES.glob("*.tsv")}
    assert (len(rows), sum(map(len, rows.values()))) == (9, 461)
    assert {name: read(copy / name).splitlines() for name in rows} == rows
    manifest = without_stages(read_json(FRAMES / "frames.json"))
    assert lost(manifest, read_json(copy / "frames.json")) == []


@pytest.mark.parametrize("scoring", ["full", "m1", "m2", "m2-ling"])
def test_the_frames_link_roles_as_they_learnt(scoring):
    said = {each.event: each for each in kbtag.load_frames(FRAMES).realise(TEST, scoring=scoring)}
    assert said["Carry407"].mapping == {
        "Tractor408": "nsubj",
        "Hay409": "dobj",
        "Field410": "prep_from",
        "Barn411": "prep_to",
    }
    assert re.search("tractor carries .*hay from .*field.* to .*barn", said["Carry407"].text)
    # The text has no frame for this verb, and only `full` builds one.
    assert ("crushes" in said["Crush416"].text) == (scoring == "full")


def test_every_template_is_loaded_with_its_counts():
    templates = kbtag.load_templates(TEMPLATES).templates
    found = [(t.name, t.support, t.entities, t.coverage, len(t.graph)) for t in templates]
    assert found == [("t1", 6, 6, 7, 3), ("t2", 6, 6, 7, 2)]
    assert re.findall(r"(?m)^template (\S+)", read(TEMPLATES / "templates")) == ["t1", "t2"]


def test_saving_the_templates_again_loses_nothing():
    copy = Path("copy")
    kbtag.load_templates(TEMPLATES).save(copy)
    old, new = (Counter(read(each / "templates").splitlines()) for each in (TEMPLATES, copy))
    assert old <= new
    for name in ("templates.json", "articles.json"):
        assert lost(without_stages(read_json(TEMPLATES / name)), read_json(copy / name)) == []


def test_the_templates_say_the_graph():
    model = kbtag.load_templates(TEMPLATES)
    assert len(list(model.realise(GRAPH))) == 14
    assert [each.text for each in model.realise(GRAPH, entities=DUNLIN)] == ABOUT_DUNLIN
