"""Writes each input's own scores, for a spreadsheet or a program."""

import json
from collections.abc import Mapping
from pathlib import Path

from kbtag.evaluation.results import Evaluation
from kbtag.storage.atomic import write_file
from kbtag.workbench.escaping import as_csv
from tag.errors import KbtagError, Location


def check_scores_file(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".json", ".jsonl"):
        message = "the ending chooses the format; end the name with .csv, .json or .jsonl"
        raise KbtagError(message, Location(str(path)))


def write_input_scores(path: Path, systems: Mapping[str, Evaluation]) -> None:
    """A row for each system and each input that was scored."""
    rows = [{"system": name} | e.as_json() for name, own in systems.items() for e in own.by_input]
    if path.suffix.lower() == ".csv":
        write_file(path, as_csv([list(rows[0]), *(map(str, row.values()) for row in rows)]))
        return
    lines = [json.dumps(row, ensure_ascii=False) for row in rows]
    is_array = path.suffix.lower() == ".json"
    write_file(path, "[\n" + ",\n".join(lines) + "\n]\n" if is_array else "\n".join([*lines, ""]))
