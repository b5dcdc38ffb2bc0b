"""The stored folders, the inputs beside them, and ways to look at what is written."""

import json
import re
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

FORMAT_2 = STORED.with_name("format-2")
PHRASED, RERANKED = FORMAT_2 / "phrased", FORMAT_2 / "reranked"
PHRASES, TENTS = FORMAT_2 / "inputs/phrases.tsv", FORMAT_2 / "inputs/tents.csv"
ABOUT_NESS = "Black Ness can be seen from 22 miles away."
MILLS = """
@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:m1 rdfs:label "Tarn Mill" ; :river "Wend" ; :owner "Ada Holt" ; rdfs:comment "very old" .
:m2 rdfs:label "High Mill" ; :river "Aire" .
"""
# Each way to choose from that graph, with which of its values are then said.
VALUES = ("Wend", "Ada Holt", "very old", "Aire")
CHOICES = [
    ("entities", "--entity", "http://example.org/m2", ["Aire"]),
    ("only", "--only", "owner", ["Ada Holt"]),
    ("exclude", "--exclude", "owner", ["Wend", "Aire"]),
    ("include", "--include", "annotations", list(VALUES)),
]
METRICS = ["bleu", "chrf", "ter", "parent", "slots"]
FINDINGS = {
    *("number", "unit", "qualifier", "polarity", "verbatim", "relation", "word", "direction"),
    "tense",
}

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


def named_references():
    return [each["text"] for each in json_lines(read(NAMED_TEST))]


def mills():
    Path("mills.ttl").write_text(MILLS)
    return "mills.ttl"


def values_in(text):
    return [each for each in VALUES if each in text]


def files_in(folder):
    files = (each for each in Path(folder).rglob("*") if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in files}


def families_in(folder):
    return re.findall(r"(?m)^(\S+?)\(.*\) (initial|auxiliary)$", read(folder / "trees"))


def entries_in(folder):
    """The anchor, the family and any name of each."""
    heads = r'(?m)^("[^"]*"|\S+) (\S+?)\([^)!]*(?:! entry:(\w+))?\)'
    found = re.findall(heads, read(folder / "lexicon"))
    return [(word.strip('"'), family, name) for word, family, name in found]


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
