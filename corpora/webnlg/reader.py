"""WebNLG's XML: the releases since 2017, and the enriched one."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from corpora.files.identifiers import file_names, with_unique_ids
from corpora.formats import CorpusFile, Detail, Unpaired
from corpora.notation.terms import named_scenario, read_term, split_triple
from corpora.scenario import Located, Reference, Scenario, Translation, Unreadable
from corpora.webnlg.benchmark_xml import ROOT, BadEntry, Element, read_entries, root_tag
from grammars.spelling import plain
from tag.errors import KbtagError, Location

_log = logging.getLogger("kbtag")


def read(files: Sequence[CorpusFile], detail: Detail, language: str = "") -> Iterator[Located]:
    """The files' entries with their texts in `language`, which an untagged text is taken for."""
    language = language or next((file.choice.language for file in files), None) or "en"
    return with_unique_ids(_read_files(files, detail is not Detail.FACTS, language))


def _read_files(files: Sequence[CorpusFile], with_texts: bool, language: str) -> Iterator[Located]:
    roots = {file: root_tag(file.path) for file in files}
    # A folder may hold XML of any kind, and only a benchmark is an input.
    own = [file for file in files if file.named or roots[file] in (ROOT, None)]
    names = file_names([file.path for file in own])
    dropped: Counter[str] = Counter()
    for file in own:
        path, root = file.path, roots[file]
        try:
            entries = _read_file(path, names[path], root, with_texts, language, dropped)
            yield from ((path, entry) for entry in entries)
        except KbtagError as error:
            if file.named or root == ROOT:
                yield path, Unreadable(names[path], error)
            elif with_texts:
                yield path, Unpaired(names[path], error)
    if dropped:
        counts = ", ".join(f"{count} in {each!r}" for each, count in dropped.most_common())
        _log.warning("references are left out for their language, not %r: %s", language, counts)


def _read_file(
    path: Path, name: str, root: str | None, with_texts: bool, language: str, dropped: Counter[str]
) -> list[Scenario | Unreadable]:
    """One file's entries. `dropped` counts the texts in each other language."""
    if root not in (ROOT, None):
        message = f"this is a <{root}> document; give WebNLG's XML, whose root is <{ROOT}>"
        raise KbtagError(message, Location(str(path), 1))
    entries: list[Scenario | Unreadable] = []
    for number, entry in enumerate(read_entries(path), 1):
        if isinstance(entry, BadEntry):
            entries.append(Unreadable(f"{name}#{entry.eid or number}", entry.error))
            continue
        entry_id = f"{name}#{entry.attributes.get('eid') or number}"
        try:
            texts = _references(entry, str(path), language, dropped) if with_texts else ()
            entries.append(_scenario(entry_id, entry, str(path), texts))
        except KbtagError as error:
            entries.append(Unreadable(entry_id, error))
    if not entries:
        raise KbtagError("there is no <entry> here; add one", Location(str(path), 1))
    return entries


def _scenario(name: str, entry: Element, path: str, references: Iterable[Reference]) -> Scenario:
    location = Location(path, entry.line)
    triples = [split_triple(each.all_text, Location(path, each.line)) for each in _triples(entry)]
    if not triples:
        message = "the entry has no triples; put each in an <mtriple> of its <modifiedtripleset>"
        raise KbtagError(message, location)
    category = entry.attributes.get("category", "").strip()
    scenario = named_scenario(name, triples, location, references, category)
    translations = tuple(dict.fromkeys(_translations(entry)))
    return replace(scenario, translations=translations) if translations else scenario


def _translations(entry: Element) -> Iterator[Translation]:
    """From the Russian release's links: first the names that its texts use, then DBpedia's."""
    for tag in ("link", "dbpedialink"):
        for link in (each for holder in (entry, *entry.all(f"{tag}s")) for each in holder.all(tag)):
            languages = link.attributes.get("direction", "").strip().lower().split("2")
            parts = [plain(each) for each in link.all_text.split("|")]
            if len(parts) == 3 and parts[1].lower() == "sameas" and len(languages) == 2:
                names = dict(zip(languages, (read_term(e).label for e in parts[::2]), strict=True))
                if english := names.pop("en", ""):
                    yield from (Translation(english, *each) for each in names.items() if all(each))


def _triples(entry: Element) -> list[Element]:
    sets = entry.all("modifiedtripleset")
    modified = [it for each in sets for it in each.children if it.tag in ("mtriple", "otriple")]
    # Several original sets are alternatives: the same facts, as DBpedia has them at other places.
    originals = (each.all("otriple") for each in entry.all("originaltripleset"))
    return modified or next(filter(None, originals), [])


def _references(
    entry: Element, path: str, language: str, dropped: Counter[str]
) -> Iterator[Reference]:
    for lex in entry.all("lex"):
        own = lex.attributes.get("lang") or lex.attributes.get("xml:lang") or language
        # The enriched release has the text in a child, beside its annotations.
        holder = next(iter(lex.all("text")), lex)
        text = plain(holder.text)
        if text and own.lower().partition("-")[0] == language:
            yield Reference(text, Location(path, holder.line))
        elif text:
            dropped[own] += 1
