"""The stored folders of format 2 load whole, and say what they said."""

import hashlib
import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    FORMAT_2,
    PHRASED,
    RERANKED,
    entries_in,
    families_in,
    files_in,
    json_lines,
    lost,
    read,
    read_json,
)

ASKED = {
    "attributes": "ask-tents.csv",
    "attributes-edited": "ask-tents.csv",
    "edited": "ask-coast.jsonl",
    "english": "ask-coast.jsonl",
    "events": "ask-events.trip",
    "named": "ask-coast.jsonl",
    "phrased": "ask-coast.jsonl",
    "reranked": "ask-mills.jsonl",
}
EVERY_FOLDER = pytest.mark.parametrize("name", ASKED)
# Schemas, entries, and entries with statistics.
SIZES = {
    "edited": (39, 88, 93),
    "events": (86, 248, 248),
    "named": (25, 46, 46),
    "phrased": (38, 93, 93),
    "reranked": (7, 37, 37),
}
TABLES = ("attribute-trees.tsv", "attribute-phrases.tsv")
RANGE = [("Gull Point", "range", 12)]
TENT = [("Gill 2", "shape", "dome"), ("Gill 2", "weight", "under 2 kg")]
CORRECTED = {
    "A press crushes an olive, producing an oil.": "A press crushes an olive, producing oil.",
    "A tractor carries a hay from the fields to a barn.": (
        "A tractor carries hay from the fields to a barn."
    ),
    "Water is frozen in a pipe.": "Water freezes in a pipe.",
    "A pump lifts water, with a village as the beneficiary.": "A pump lifts water for a village.",
}
# General English is no part of a folder, and its wordings may improve.
REWORDED = {
    "is in Nutley and": "is located in Nutley and",
    "is in Tavin and": "is located in Tavin and",
    "Ann Voss, who died on 4 March 1960, was a member of the club Solm Rovers": (
        "Ann Voss was a member of Solm Rovers and died on 4 March 1960"
    ),
    "the club Solm Rovers": "Solm Rovers",
    "an engineer and is married": "an engineer married",
    "Nutley. Nutley is located in Norland": "Nutley, Norland",
    "Nutley, looks after Far Stack. Nutley is located in Norland": (
        "Nutley, Norland, looks after Far Stack"
    ),
    "tent. Gill 2 has 3": "tent. It has 3",
    "tent. The weight of Gill 2 is": "tent. Its weight is",
    "automated, its ward is Solm": "automated. Its ward is Solm",
}
# Its wordings are among the runners-up for these.
WITH_ENGLISH_RIVALS = {("named", "stranger"), ("phrased", "ward")}


def assert_says_what_was_said(model, name):
    results = model.realise(FORMAT_2 / "inputs" / ASKED[name], n_best=5)
    stored = json_lines(read(FORMAT_2 / f"said/{name}.jsonl"))
    for result, old in zip(results, stored, strict=True):
        if name == "events":  # its trees now compete with the phrasebook of roles
            assert result.complete
            assert result.text == CORRECTED.get(old["texts"][0], old["texts"][0])
            continue
        assert (result.id, result.complete) == (old["id"], old["complete"])
        if name.startswith("attributes"):
            assert_says_attributes(result, old)
            continue
        assert list(result.backed_off) == old["backed_off"]
        if old["backed_off"]:
            assert result.text in (old["texts"][0], reworded(old["texts"][0]))
            continue
        count = 1 if (name, result.id) in WITH_ENGLISH_RIVALS else None
        candidates = result.candidates[:count]
        assert [each.text for each in candidates] == old["texts"][:count]
        assert [e.score for e in candidates] == pytest.approx(old["scores"][:count], abs=1e-3)


def assert_says_attributes(result, old):
    """The chart scores in its own way, but the best text is the same and the others are found."""
    if result.id == "new-act":  # a question, which was said as a statement
        assert result.text == "Is it right that Gill 2 is green in colour?"
        return
    assert list(result.backed_off) == old["backed_off"]
    assert result.text == reworded(old["texts"][0])
    assert {each.text for each in result.candidates} >= set(old["texts"])


def reworded(text):
    for old, new in REWORDED.items():
        text = text.replace(old, new)
    return text


def without_version(manifest):
    return {key: each for key, each in manifest.items() if key != "format_version"}


def test_the_folders_and_their_texts_are_as_they_were_stored():
    digest = hashlib.sha256()
    for name in (*ASKED, "inputs", "said"):
        for file, content in sorted(files_in(FORMAT_2 / name).items()):
            digest.update(f"{name}/{file}".encode() + content)
    assert digest.hexdigest()[:16] == "024554ed54173d32"


@pytest.mark.parametrize("name", SIZES)
def test_every_schema_entry_and_count_is_loaded(name):
    folder, model = FORMAT_2 / name, kbtag.load(FORMAT_2 / name)
    families, entries = families_in(folder), entries_in(folder)
    rows = read_json(folder / "statistics.json")["entries"]
    assert (len(families), len(entries), len(rows)) == SIZES[name]
    assert Counter(families) == Counter(
        (each.family, "auxiliary" if each.auxiliary else "initial")
        for each in model.grammar.schemas
    )
    assert Counter(entries) == Counter(
        (each.lemmas[0], each.family, each.name or "") for each in model.grammar.entries
    )
    assert model.statistics.keys() == rows.keys()
    for entry, row in rows.items():
        loaded = {key: getattr(model.statistics[entry], key) for key in row}
        assert {k: list(v) if isinstance(v, tuple) else v for k, v in loaded.items()} == row


@EVERY_FOLDER
def test_the_settings_and_weights_are_loaded(name):
    manifest = read_json(FORMAT_2 / name / "model.json")
    settings = json.loads(json.dumps(kbtag.load(FORMAT_2 / name).settings))
    assert manifest.pop("format_version") == 2
    # A later version may add a stage.
    assert set(manifest.pop("stages")) <= set(settings["stages"])
    assert lost(manifest, settings) == []


@EVERY_FOLDER
def test_a_folder_says_what_it_said(name):
    assert_says_what_was_said(kbtag.load(FORMAT_2 / name), name)


@pytest.mark.parametrize(
    ("name", "facts", "text"),
    [
        ("named", RANGE, "Gull Point can be seen from 12 miles away."),
        ("phrased", [("Gull Point", "guards", "Solm")], "Gull Point watches over Solm."),
        ("edited", RANGE, "Gull Point can be seen from 12 miles away."),
        ("attributes", TENT, "Gill 2 is a lightweight dome tent."),
        ("attributes-edited", TENT, "Gill 2 is an ultralight dome tent."),
        ("attributes-edited", [("Gill 2", "maker", "Ormund")], "Gill 2 is made by Ormund."),
        ("reranked", [("Gill Mill", "location", "Brill")], "Gill Mill stands in Brill."),
        ("reranked", [("Tarn Mill", "location", "Avon")], "Tarn Mill lies in Avon."),
        ("english", RANGE, "Gull Point has a range of 12."),
    ],
)
def test_what_sets_a_folder_apart_shows_in_its_text(name, facts, text):
    assert kbtag.load(FORMAT_2 / name).say(facts) == text


def test_the_reranker_is_loaded_and_may_be_switched_off():
    for without in ((), ["reranking"]):
        [said] = kbtag.load(RERANKED, without=without).realise([("Gill Mill", "owner", "Ben Orr")])
        assert ("expected 1-grams" in said.candidates[0].features) == (not without)


@EVERY_FOLDER
def test_saving_again_loses_nothing(name):
    folder, copy = FORMAT_2 / name, Path("copy")
    model = kbtag.load(folder)
    model.save(copy)
    again, old, new = kbtag.load(copy), files_in(folder), files_in(copy)
    assert_says_what_was_said(again, name)
    assert Counter(again.grammar.schemas) == Counter(model.grammar.schemas)
    assert Counter(again.grammar.entries) == Counter(model.grammar.entries)
    assert without_version(again.settings) == without_version(model.settings)
    assert old.keys() <= new.keys()
    for file in old.keys() & {"statistics.json", "words.json", "examples.json"}:
        assert lost(read_json(folder / file), read_json(copy / file)) == []
    for file in old.keys() & TABLES:
        assert Counter(old[file].splitlines()) == Counter(new[file].splitlines())
    assert old.get("lm.arpa") == new.get("lm.arpa")


def test_every_phrase_is_saved_with_its_kinds():
    kbtag.load(PHRASED).save("copy")
    rows = [line.split("\t")[:4] for line in read("copy/phrases.tsv").splitlines()[1:]]
    assert rows == [
        ["range", "{subject} can be seen from {object} miles away", "", "number"],
        ["ward", "{subject} watches over {object}", "", ""],
        ["guards", "{subject} watches over {object}", "", ""],
        ["keeper", "{object} tends {subject}", "", "person"],
        ["keeper", "the keeper of {subject} is {object}", "", "person"],
        ["automated", "{subject} runs by itself", "", "truth"],
    ]


def test_saving_in_place_keeps_the_users_files_as_they_were_typed():
    shutil.copytree(PHRASED, "mine")
    Path("mine/notes.txt").write_text("mine")
    kbtag.load("mine").save("mine")
    assert read("mine/phrases.tsv") == read(PHRASED / "phrases.tsv")
    assert read("mine/notes.txt") == "mine"
    assert_says_what_was_said(kbtag.load("mine"), "phrased")


def test_edits_take_the_same_effect_in_a_folder_that_was_saved_again():
    """Some entries change their words and keep their keys, so nothing stored may go stale."""
    kbtag.load(PHRASED).save("copy")
    Path("copy/phrases.tsv").unlink()
    for file in ("trees", "lexicon"):
        shutil.copyfile(FORMAT_2 / "edited" / file, Path("copy", file))
    assert_says_what_was_said(kbtag.load("copy"), "edited")


def test_the_tables_of_attributes_may_still_be_edited():
    shutil.copytree(FORMAT_2 / "attributes", "mine")
    table = Path("mine/attribute-phrases.tsv")
    table.write_text(read(table).replace("lightweight", "featherweight"))
    assert kbtag.load("mine").say(TENT) == "Gill 2 is a featherweight dome tent."


@pytest.mark.parametrize(
    ("name", "row", "cause"),
    [
        ("trees", "last\tit is {shape} .\t3\t", "place"),
        ("trees", "next\tit is {shape} {shape} .\t3\t", "once"),
        ("trees", "next\tit is {shape} .\t-3\t", "count"),
        ("phrases", "{waterproof}\tyes\t{value}\tis\t.\t2", "only slot"),
        ("phrases", "{shape}\t*\tround\tis\t.\t2", "any value"),
    ],
)
def test_a_bad_row_of_those_tables_is_named(name, row, cause):
    shutil.copytree(FORMAT_2 / "attributes", "mine")
    table = Path(f"mine/attribute-{name}.tsv")
    header, rest = read(table).split("\n", 1)
    table.write_text(f"{header}\n{row}\n{rest}")
    with pytest.raises(kbtag.KbtagError, match=rf"{table.name}:2.*{cause}"):
        kbtag.load("mine")
