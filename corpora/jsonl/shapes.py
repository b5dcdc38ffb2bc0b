"""From records to scenarios, whichever corpus's keys they have."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from corpora.formats import Detail
from corpora.jsonl.records import string_at
from corpora.jsonl.table_context import without_marks
from corpora.jsonl.texts import TEXT_KEYS, category_of, references_of
from corpora.jsonl.triples import is_barred, is_marked, marked_rows, parts_of, read_triples
from corpora.notation.meaning import meaning_scenario, with_endings_joined
from corpora.notation.terms import named_scenario, read_term
from corpora.profile.column import SourceForm
from corpora.profile.source import SourceProfile
from corpora.scenario import Reference, Scenario, Triple, Unreadable
from grammars.limits import PROFILED_ROWS
from grammars.spelling import checked_text
from tag.errors import KbtagError, Location

CURE = 'write each record like {"triples": [["subject", "predicate", "object"]], "texts": ["..."]}'
SHAPES = (
    f'{CURE}, or with the keys of DART ("tripleset"), WebNLG ("modifiedtripleset"), '
    'Rel2Text ("in"), GEM ("input", "meaning_representation"), E2E ("mr") or one triple '
    '("subject", "predicate", "object"); or give '
    'flat rows such as {"name": "Tarn", "river": "Wend"}'
)
MEANING = "mr"
_TRIPLES_KEYS = ("triples", "tripleset", "modifiedtripleset", "modified_triple_sets")
_MEANING_KEYS = ("mr", "meaning_representation")
# Other data has these keys too, so they count only with facts under them.
_COMMON_KEYS = ("input", "in")


class Record(NamedTuple):
    """One JSON object of a corpus, with its keys in lower case and its numbers as strings.

    `name` is its id unless it has one.
    """

    name: str
    fields: Mapping[str, object]
    location: Location


def has_facts(fields: Mapping[str, object]) -> bool:
    """Whether this is a corpus's record, and not a setting, a result or other data."""
    fields = _unwrapped(fields)
    key = _facts_key(fields)
    if key is None:
        return parts_of(fields) is not None
    if key in _MEANING_KEYS:
        return "[" in str(fields[key]) or "(" in str(fields[key])
    return key in _COMMON_KEYS or isinstance(fields[key], list | dict)


def is_meant_as_record(fields: Mapping[str, object]) -> bool:
    """Whether it has a corpus's key, even if there are no facts under it."""
    return not fields.keys().isdisjoint((*_TRIPLES_KEYS, *_MEANING_KEYS[1:], "gem_id", "texts"))


def profile_of(records: Iterable[Record | Unreadable]) -> SourceProfile:
    """That of the first lone triples, which are a table's rows. Other records have their own."""
    lone = (each for each in records if isinstance(each, Record) and _is_lone(each.fields))
    triples: list[Triple] = []
    for record in islice(lone, PROFILED_ROWS):
        with suppress(KbtagError):
            triples += (e.triple for e in read_triples([dict(record.fields)], record.location))
    return SourceProfile(triples, read_term, SourceForm.TRIPLES)


def _is_lone(fields: Mapping[str, object]) -> bool:
    return _facts_key(fields) is None and parts_of(fields) is not None


def scenarios_of(
    records: Sequence[Record | Unreadable],
    detail: Detail,
    profile: SourceProfile | None = None,
    language: str = "en",
) -> list[Scenario | Unreadable]:
    """One entry for each input that the records give.

    Records with the same meaning representation are one input. So are lone triples, as in a table:
    those with the same id, or else text, or else subject. `profile` is that of a longer source.
    """
    profile = profile or profile_of(records)
    groups: dict[Hashable, list[Record] | Unreadable] = {}
    for number, record in enumerate(records):
        if isinstance(record, Unreadable):
            groups[number] = record
            continue
        record = record._replace(fields=_unwrapped(record.fields))
        if isinstance(group := groups.setdefault(input_of(record.fields) or number, []), list):
            group.append(record)
    return [
        group if isinstance(group, Unreadable) else _entry(group, detail, profile, language)
        for group in groups.values()
    ]


def _unwrapped(fields: Mapping[str, object]) -> Mapping[str, object]:
    """The record's own fields, which WebNLG puts under the entry's number."""
    if len(fields) == 1:
        [inner] = fields.values()
        if isinstance(inner, dict) and "modifiedtripleset" in inner:
            return inner
    return fields


def _facts_key(fields: Mapping[str, object]) -> str | None:
    keys = [key for key in (*_TRIPLES_KEYS, *_MEANING_KEYS) if key in fields]
    keys += [key for key in _COMMON_KEYS if _are_triples(fields.get(key))]
    # A table of records of several shapes has a null under the keys of the others.
    return next((key for key in keys if fields[key]), keys[0] if keys else None)


def _are_triples(value: object) -> bool:
    if not isinstance(value, list):
        return is_marked(value)
    return any(
        is_barred(row)
        or (isinstance(row, list) and len(row) == 3)
        or (isinstance(row, dict) and parts_of(row))
        for row in value
    )


def input_of(fields: Mapping[str, object]) -> tuple[str, str] | None:
    """What the records of one input have in common."""
    key = _facts_key(fields)
    if key in _MEANING_KEYS and isinstance(meaning := fields[key], str) and meaning.strip():
        return MEANING, " ".join(meaning.split())
    if key is None and (parts := parts_of(fields)):
        shared = next((each for each in ("id", *TEXT_KEYS) if fields.get(each)), None)
        return (shared, str(fields[shared])) if shared else ("subject", str(parts[0]))
    return None


def _entry(
    group: list[Record], detail: Detail, profile: SourceProfile, language: str
) -> Scenario | Unreadable:
    name, fields, location = group[0]
    try:
        name = string_at(fields, "id", location) or string_at(fields, "gem_id", location) or name
        key, category = _facts_key(fields), category_of(fields, location)
        if key in _MEANING_KEYS:
            meaning = checked_text(fields[key] or "", f'"{key}"', location)
            scenario = meaning_scenario(name, meaning, location, category=category)
        else:
            triples = without_marks(read_triples(_rows(group, key), location))
            own = None if key else profile
            scenario = named_scenario(name, triples, location, category=category, profile=own)
        if detail is Detail.FACTS:
            return scenario
        return replace(scenario, references=_references(group, key, language))
    except KbtagError as error:
        return Unreadable(name, error)


def _rows(group: list[Record], key: str | None) -> list[object]:
    _, fields, location = group[0]
    if key is None and parts_of(fields):
        return [dict(each.fields) for each in group]
    rows = fields[key] if key else None
    if isinstance(rows, str) and is_marked(rows):
        return marked_rows(rows, location)
    match rows:
        case {"mtriple_set": [list() as only]}:  # WebNLG on Hugging Face
            rows = only
    if not rows or not isinstance(rows, list):
        raise KbtagError(f'this record has no list of "{key or "triples"}"; {SHAPES}', location)
    return rows


def _references(group: list[Record], key: str | None, language: str) -> tuple[Reference, ...]:
    found: list[Reference] = []
    for _, fields, location in group:
        # Each triple of an input may repeat its text, and each of GEM's rows all its references.
        repeats = key is None or fields.get("references")
        known = {each.text for each in found} if repeats else set()
        found += [
            each for each in references_of(fields, location, language) if each.text not in known
        ]
    return with_endings_joined(found) if key in _MEANING_KEYS else tuple(found)
