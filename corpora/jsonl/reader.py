"""JSON Lines: an object a line, with its triples and the texts that say them."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from corpora.formats import CorpusFile, Detail, Unpaired
from corpora.identifiers import file_names, with_unique_ids
from corpora.jsonl.records import as_text, read_record, string_at
from corpora.scenario import Reference, Scenario, Triple, Unreadable
from corpora.terms import named_scenario, split_triple
from grammars.files import read_text
from tag.errors import KbtagError, Location

_CURE = 'write each line like {"triples": [["subject", "predicate", "object"]], "texts": ["..."]}'
_TEXT_KEYS = ("texts", "text", "references", "reference", "sentence")
_PART_KEYS = (("subject", "s"), ("predicate", "relation", "property", "p"), ("object", "o"))
_TRIPLES_KEY = re.compile(r"""["']triples["']\s*:""", re.IGNORECASE)


def read(
    files: Sequence[CorpusFile], detail: Detail
) -> Iterator[tuple[Path, Scenario | Unreadable]]:
    return with_unique_ids(_read_files(files, detail))


def _read_files(
    files: Sequence[CorpusFile], detail: Detail
) -> Iterator[tuple[Path, Scenario | Unreadable]]:
    names = file_names([file.path for file in files])
    for file in files:
        path, name = file.path, names[file.path]
        try:
            text = _content(path)
        except KbtagError as error:
            yield path, Unreadable(name, error)
            continue
        # A system's output, which is JSON Lines too, may lie in the corpus's folder.
        if file.named or _TRIPLES_KEY.search(text):
            for number, line in enumerate(text.split("\n"), 1):
                if line.strip():
                    yield path, _entry(line, name, Location(str(path), number), detail)
        elif detail is not Detail.FACTS:
            message = f'no line has "triples"; {_CURE}, or move the file'
            yield path, Unpaired(name, KbtagError(message, Location(str(path), 1)))


def _content(path: Path) -> str:
    text = read_text(path)
    if not text.strip():
        raise KbtagError(f"the file is empty; {_CURE}", Location(str(path), 1))
    if text.lstrip().partition("\n")[0].strip() in ("[", "{", "[{"):
        raise KbtagError(f"this JSON is spread over lines; {_CURE}", Location(str(path), 1))
    return text


def _entry(line: str, file_name: str, location: Location, detail: Detail) -> Scenario | Unreadable:
    name = f"{file_name}#{location.line}"
    try:
        record = read_record(line, location, _CURE)
        name = string_at(record, "id", location) or name
        triples = _triples(record, location)
        references = () if detail is Detail.FACTS else _references(record, location)
        category = string_at(record, "category", location)
        return named_scenario(name, triples, location, references, category)
    except KbtagError as error:
        return Unreadable(name, error)


def _triples(record: Mapping[str, object], location: Location) -> list[Triple]:
    rows = record.get("triples")
    if not rows or not isinstance(rows, list):
        raise KbtagError(f'this line has no list of "triples"; {_CURE}', location)
    return [_triple(row, f"triple {number}", location) for number, row in enumerate(rows, 1)]


def _triple(row: object, what: str, location: Location) -> Triple:
    if isinstance(row, str) and "|" in row:
        return split_triple(as_text(row, what, location), location)
    if isinstance(row, dict):
        given = [[row[key] for key in keys if key in row] for keys in _PART_KEYS]
        row = [values[0] for values in given] if all(len(each) == 1 for each in given) else None
    if not isinstance(row, list) or len(row) != len(_PART_KEYS):
        raise KbtagError(f"{what} is not a subject, a predicate and an object; {_CURE}", location)
    parts = []
    for value, (part, *_) in zip(row, _PART_KEYS, strict=True):
        written = json.dumps(value) if isinstance(value, bool) else value
        parts.append(as_text(written or "", f"the {part} of {what}", location))
        if not parts[-1]:
            raise KbtagError(f"the {part} of {what} is empty; fill it in", location)
    return Triple(*parts)


def _references(record: Mapping[str, object], location: Location) -> Iterator[Reference]:
    keys = [key for key in _TEXT_KEYS if record.get(key)]
    if len(keys) > 1:
        message = f'both "{keys[0]}" and "{keys[1]}" are here; put every text under "texts"'
        raise KbtagError(message, location)
    for key in keys:
        value = record[key]
        for item in value if isinstance(value, list) else [value]:
            if item is not None and (text := as_text(item, f'an item of "{key}"', location)):
                yield Reference(text, location)
