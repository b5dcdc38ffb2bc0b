"""The folder of a frames model: a manifest, and a sorted table for each kind of count."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from corpora.files.source import Source
from grammars.model.frames import COLUMNS, FrameCounts
from grammars.model.vocabulary import Usage, Vocabulary
from kbtag.storage.atomic import put
from kbtag.storage.folder_kind import FRAMES_MODEL
from kbtag.storage.shapes import WEIGHT, check_shape

_TABLES = {name: f"{name.replace('_', '-')}.tsv" for name in COLUMNS}
_WORDS, _FORMS = "words.tsv", "forms.tsv"
_WORD_COLUMNS = ("word", *Usage._fields)
_FORM_COLUMNS = ("type", "form", "position")
_CURE = "restore the file, or learn the model again"


@dataclass(frozen=True)
class FrameContents:
    """All that a frames model holds.

    `threshold` is for the `m2-ling` scoring. `provenance` says how the model was made.
    """

    counts: FrameCounts
    vocabulary: Vocabulary
    threshold: float
    provenance: Mapping[str, Any]


def write_model(contents: FrameContents, folder: Path) -> None:
    def fill(new: Path) -> None:
        manifest = FRAMES_MODEL.versioned({**contents.provenance, "threshold": contents.threshold})
        put(new / FRAMES_MODEL.manifest, json.dumps(manifest, indent=2, sort_keys=True) + "\n")
        for name, table in contents.counts.tables().items():
            rows = ((*key, count) for key, count in table.items())
            _write(new / _TABLES[name], (*COLUMNS[name], "count"), rows)
        usage, forms = contents.vocabulary.usage, contents.vocabulary.forms
        _write(new / _WORDS, _WORD_COLUMNS, ((word, *usage[word]) for word in usage))
        listed = ((label, form, at) for label in forms for at, form in enumerate(forms[label]))
        _write(new / _FORMS, _FORM_COLUMNS, listed)

    FRAMES_MODEL.write(folder, fill)


def read_model(folder: Path) -> FrameContents:
    threshold, provenance = FRAMES_MODEL.read(folder, _settings)
    counts = FrameCounts()
    for name, table in counts.tables().items():
        for key, (count,) in _read(folder / _TABLES[name], (*COLUMNS[name], "count"), 1):
            table[key] += count
    words = _read(folder / _WORDS, _WORD_COLUMNS, len(Usage._fields) - 1)
    usage = {word: Usage(spelling, *numbers) for (word, spelling), numbers in words}
    forms: dict[str, tuple[str, ...]] = {}
    listed = _read(folder / _FORMS, _FORM_COLUMNS, 1)
    for (label, form), _ in sorted(listed, key=lambda row: row[1]):
        forms[label] = (*forms.get(label, ()), form)
    return FrameContents(counts, Vocabulary(usage, forms), threshold, provenance)


def _settings(data: dict[str, Any]) -> tuple[float, dict[str, Any]]:
    check_shape(data["threshold"], WEIGHT, ("threshold",))
    return float(data.pop("threshold")), data


def _write(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = sorted("\t".join(" ".join(str(cell).split()) for cell in row) for row in rows)
    put(path, "".join(f"{line}\n" for line in ("\t".join(columns), *lines)))


def _read(
    path: Path, columns: Sequence[str], numbers: int
) -> Iterator[tuple[tuple[str, ...], list[int]]]:
    """Each row's words, and the numbers that end it."""
    source = Source.read(path)
    shape = f"{', '.join(columns)}, with tabs between them; {_CURE}"
    if source.lines[0] != "\t".join(columns):
        raise source.error(f"the first line should name the columns {shape}")
    for number, line in enumerate(source.lines[1:], 2):
        if not line.strip():
            continue
        cells = line.split("\t")
        figures = cells[-numbers:]
        if len(cells) != len(columns) or not all(n.isdecimal() and len(n) < 16 for n in figures):
            raise source.error(f"this row should have {shape}", number, 1)
        yield tuple(cells[:-numbers]), list(map(int, figures))
