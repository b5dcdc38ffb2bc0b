"""The stored folders, the inputs beside them, and ways to look at what is written."""

import json
from pathlib import Path

STORED = Path(__file__).parent / "folders/format-1"
EVENTS, NAMED, EDITED = STORED / "events", STORED / "named", STORED / "edited"
FRAMES, TEMPLATES = STORED / "frames", STORED / "templates"

INPUTS = STORED / "inputs"
TRAIN, TEST = INPUTS / "events-train.trip", INPUTS / "events-test.trip"
NAMED_TRAIN, NAMED_TEST = INPUTS / "named-train.jsonl", INPUTS / "named-test.jsonl"
LEXICON, TEXT, CONLLU = INPUTS / "lexicon.tsv", INPUTS / "text.txt", INPUTS / "text.conllu"
ROLES, SYNONYMS, ONTOLOGY = INPUTS / "roles.tsv", INPUTS / "synonyms.txt", INPUTS / "ontology.ttl"
GRAPH, DOCUMENTS, WEBNLG = INPUTS / "ships.ttl", INPUTS / "ships.jsonl", INPUTS / "mills.xml"
HAND_WRITTEN = INPUTS / "hand-written"
SUITE = HAND_WRITTEN / "suite"

DUNLIN = "http://example.org/Dunlin"
ABOUT_DUNLIN = ["Dunlin was built at the yard in Orsay.", "Dunlin was launched on 25 June 1952."]
THRESHOLDS = {
    "min_sentences": 4,
    "min_coverage": 0.5,
    "min_entities": 3,
    "min_length": 10,
    "max_length": 150,
    "max_constants": 4,
    "max_neighbours": 100,
}
SCORES = {
    *("count", "coverage", "bleu", "bleu_signature", "chrf", "chrf_signature"),
    *("sentence_bleu_all", "sentence_bleu_covered"),
}


def read(path):
    return Path(path).read_text("utf-8")


def read_json(path):
    return json.loads(read(path))


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def references():
    return read(TEST.with_suffix(".sent")).splitlines()


def files_in(folder):
    files = (each for each in Path(folder).rglob("*") if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in files}


def fill_in(sheet, ratings):
    """Gives every text of a rating sheet the same three ratings."""
    Path(sheet).write_text(read(sheet).replace(",,,", f",{ratings}"), "utf-8")


def lost(old, new, path=""):
    """The places where JSON `new` lacks or changes something of `old`. It may add keys."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [path]
    return [
        place
        for key in old
        for place in (
            lost(old[key], new[key], f"{path}/{key}") if key in new else [f"{path}/{key}"]
        )
    ]
