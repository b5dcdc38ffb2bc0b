"""JSON and JSON Lines: records, each with its facts and the texts that say them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from corpora.files.identifiers import file_names, with_unique_ids
from corpora.formats import CorpusFile, Detail, Unpaired
from corpora.jsonl.act_lists import ACT_LIST, without_banner
from corpora.jsonl.flat import document_entries, is_row, rows_entries
from corpora.jsonl.layout import check_size, written_records
from corpora.jsonl.shapes import CURE, SHAPES, Record, has_facts, scenarios_of
from corpora.jsonl.streaming import first_record, record_of, streamed, streamed_rows
from corpora.scenario import Located, Scenario, Unreadable
from grammars.files import read_start, read_text
from tag.errors import KbtagError, Location

# By these a corpus is known even if it is broken.
_CORPUS_KEY = re.compile(
    r"""["'](?:triples|(?:modified)?tripleset|mr|meaning_representation|gem_id)["']\s*:|"<head>"""
    rf"|(?:\A|\[)\s*+{ACT_LIST}",
    re.IGNORECASE,
)


def read(files: Sequence[CorpusFile], detail: Detail) -> Iterator[Located]:
    names = file_names([file.path for file in files])
    return with_unique_ids(
        (file.path, entry) for file in files for entry in _entries(file, names[file.path], detail)
    )


def _entries(file: CorpusFile, name: str, detail: Detail) -> Iterable[Scenario | Unreadable]:
    with_texts = detail is not Detail.FACTS
    if not with_texts and (first := first_record(file.path)):
        if has_facts(first):
            return streamed(file.path, name)
        if file.named:
            return streamed_rows(file, name)
    is_lines, start = file.ending != ".json", Location(str(file.path), 1)
    text = ""
    try:
        text = without_banner(read_text(file.path))
        check_size(text, str(file.path))
        if not text.strip():
            raise KbtagError(f"the file is empty; {CURE}", start)
        is_own = file.named and not _CORPUS_KEY.search(text)
        if is_own and (table := document_entries(text, file, name, with_texts)):
            return table
        written = written_records(text, str(file.path), is_lines)
        records = [record_of(each, f"{name}#{number}", place) for number, place, each in written]
    except KbtagError as error:
        if file.named or is_lines or _CORPUS_KEY.search(text or read_start(file.path)):
            return [Unreadable(name, error)]
        # It may have been a corpus, so it is reported, but it takes no line of the output.
        return [] if detail is Detail.FACTS else [Unpaired(name, error)]
    rows = [each.fields for each in records if isinstance(each, Record)]
    if is_own and any(map(is_row, rows[:1])) and not any(map(has_facts, rows)):
        return rows_entries(written, file, name, with_texts)
    is_broken = any(isinstance(each, Unreadable) for each in records)
    if (
        any(has_facts(each.fields) for each in records if isinstance(each, Record))
        or (records and (is_lines or is_broken) and _CORPUS_KEY.search(text))
        or (records and is_lines and file.named)
    ):
        return scenarios_of(records, detail, language=file.choice.language or "en")
    if file.named:
        return [Unreadable(name, KbtagError(f"no record here has facts; {SHAPES}", start))]
    # A system's output, a model or any settings may lie in the corpus's folder.
    if is_lines and detail is not Detail.FACTS:
        message = f'no line has "triples"; {CURE}, or move the file'
        return [Unpaired(name, KbtagError(message, start))]
    return []
