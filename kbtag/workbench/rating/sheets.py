"""Writes rating sheets that do not show which system said what, and the key that does."""

import csv
import hashlib
import io
import json
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

from corpora.scenario import Scenario
from corpora.tables.ratings import CRITERIA, HIGHEST, ITEM, LOWEST
from kbtag.evaluation.outputs import Systems, inputs_of, system_texts
from kbtag.sources import Corpus, StrPath, whole_corpus
from kbtag.storage.atomic import put, write_folder
from kbtag.storage.manifest import VERSION_KEY
from kbtag.workbench.escaping import as_cell
from tag.errors import KbtagError, Location

KEY, FORMAT_VERSION = "key.json", 1
_INSTRUCTIONS = f"""\
Each row has some facts, and a text that should say them. Rate the text from {LOWEST} (worst) to \
{HIGHEST} (best):

fluency         Does it read as if a person wrote it?
grammaticality  Is it free of faults in grammar and spelling?
adequacy        Does it say all of the facts, and nothing else?

Leave a cell empty if you cannot tell. Keep the item column, and save the sheet as UTF-8 CSV.
"""


def write_rating_sheets(
    systems: Systems,
    corpus: Corpus,
    folder: StrPath,
    *,
    raters: int = 1,
    sample: int | None = None,
    seed: int = 0,
) -> None:
    """Writes a blinded CSV sheet for each rater, with instructions and the key.

    Each rater gets the same texts, in another order. A text of several systems is one row.
    """
    target, entries = Path(folder), whole_corpus(corpus, trees=False)
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise KbtagError(
            "this exists, and may hold ratings; give a new path", Location(str(target))
        )
    if raters < 1 or (sample is not None and sample < 1):
        raise KbtagError("give at least one rater, and a sample of at least one input")
    named, chance = dict(system_texts(systems, entries)), random.Random(seed)
    inputs = {at: each for at, each in enumerate(inputs_of(entries)) if isinstance(each, Scenario)}
    chosen = chance.sample(list(inputs), min(sample or len(inputs), len(inputs)))
    said: dict[tuple[int, str], list[str]] = {}
    for name, texts in named.items():
        for at in chosen:
            if text := " ".join(texts[at].split()):
                said.setdefault((at, text), []).append(name)
    if not said:
        raise KbtagError("no system has said anything, so there is nothing to rate")
    order = chance.sample(list(said), len(said))
    # Another study's sheet must not pass for one of this.
    study = hashlib.sha256(ascii(order).encode()).hexdigest()[:4]
    items = {f"i{study}-{number}": each for number, each in enumerate(order, 1)}
    key = {
        VERSION_KEY: FORMAT_VERSION,
        "seed": seed,
        "inputs": len(chosen),
        "systems": list(named),
        "items": {
            item: {"input": inputs[at].id, "text": text, "systems": said[at, text]}
            for item, (at, text) in items.items()
        },
    }
    rows = [
        (item, _facts(inputs[at]), text, *[""] * len(CRITERIA))
        for item, (at, text) in items.items()
    ]

    def fill(new: Path) -> None:
        put(new / KEY, json.dumps(key, indent=2, ensure_ascii=False) + "\n")
        put(new / "instructions.txt", _INSTRUCTIONS)
        for rater in range(1, raters + 1):
            put(new / f"sheet-{rater}.csv", _sheet(chance.sample(rows, len(rows))))

    write_folder(target, fill)


def _facts(scenario: Scenario) -> str:
    return " ".join(f"({' | '.join(each)})" for each in scenario.readable_triples())


def _sheet(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # tells a spreadsheet that this is UTF-8
    writer = csv.writer(text)
    writer.writerow((ITEM, "facts", "text", *CRITERIA))
    writer.writerows(map(as_cell, row) for row in rows)
    return text.getvalue()
