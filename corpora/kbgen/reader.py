"""The KBGen format: triples, sentences and trees in files of one stem."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from corpora.checks.size_check import too_many_facts
from corpora.files.source import Source
from corpora.formats import CorpusFile, Detail, Unpaired
from corpora.kbgen.instances import build_scenario
from corpora.kbgen.pairing import SENTENCES, TREES, Pairing, pair_up, stem
from corpora.kbgen.triples import Sections, parse_triples
from corpora.scenario import Located, Reference, Scenario, Unreadable
from grammars.limits import LARGEST_KBGEN_FILE
from tag.errors import KbtagError, Location

_PARTNER_ENDINGS = (*SENTENCES.endings, *TREES.endings)


def read(files: Sequence[CorpusFile], detail: Detail) -> Iterator[Located]:
    # Beside triples, as in `corpus/*`, a named sentence or tree file is what its ending says.
    triples = [file for file in files if file.ending not in _PARTNER_ENDINGS]
    triples = triples or [file for file in files if file.named]
    taken = set(triples)
    partners = [file for file in files if file not in taken]
    nothing = Pairing({}, [])
    sentences = nothing if detail is Detail.FACTS else pair_up(triples, partners, SENTENCES)
    trees = pair_up(triples, partners, TREES) if detail is Detail.TREES else nothing
    for file in triples:
        entries = _read_facts(file.path)
        if sentence_file := sentences.partners.get(file.path):
            entries = _with_references(entries, sentence_file, trees.partners.get(file.path))
        yield from ((file.path, entry) for entry in entries)
    lone_sentences = set(map(stem, sentences.unpaired))
    lone_trees = {stem(path): path for path in trees.unpaired if stem(path) not in lone_sentences}
    for path in (*sentences.unpaired, *lone_trees.values()):
        message = f"no triples go with this file; put {stem(path)}.trip beside it, or remove it"
        yield path, Unpaired(stem(path), KbtagError(message, Location(str(path), 1)))


def _read_facts(path: Path) -> list[Scenario | Unreadable]:
    try:
        parsed = parse_triples(Source.read(path, LARGEST_KBGEN_FILE))
    except KbtagError as error:
        parsed = [error]
    entries: list[Scenario | Unreadable] = []
    for number, item in enumerate(parsed, 1):
        name = stem(path) if len(parsed) == 1 else f"{stem(path)}#{number}"
        if isinstance(item, Sections):
            # Before the scenario is built, which takes more than linear time.
            refusal = too_many_facts(name, len(set(item.triples)), item.location)
            entries.append(refusal or build_scenario(name, item))
        else:
            entries.append(Unreadable(name, item))
    return entries


def _with_references(
    entries: list[Scenario | Unreadable],
    sentence_file: Path | KbtagError,
    tree_file: Path | KbtagError | None,
) -> list[Scenario | Unreadable]:
    references: Sequence[Reference | KbtagError]
    try:
        references = sentences = _read_sentences(_open(sentence_file), len(entries))
        if tree_file:
            references = _with_parses(sentences, _open(tree_file))
    except KbtagError as error:
        references = [error] * len(entries)
    return [_attach(*pair) for pair in zip(entries, references, strict=True)]


def _open(partner: Path | KbtagError) -> Source:
    if isinstance(partner, KbtagError):
        raise partner
    return Source.read(partner, LARGEST_KBGEN_FILE)


def _attach(
    entry: Scenario | Unreadable, reference: Reference | KbtagError
) -> Scenario | Unreadable:
    if isinstance(entry, Unreadable):
        return entry
    if isinstance(reference, KbtagError):
        return Unreadable(entry.id, reference)
    return replace(entry, references=(reference,))


def _read_sentences(source: Source, count: int) -> list[Reference]:
    lines = [(number, line) for number, line in enumerate(source.lines, 1) if line.strip()]
    if not lines:
        raise source.error("the file is empty; write the sentence in it, or remove it")
    if count == 1:
        lines = [(lines[0][0], source.text)]
    if len(lines) != count:
        raise source.error(
            f"sentences and scenarios differ in number ({len(lines)} here, {count} in the "
            "triples file); give each scenario one line, in order",
            lines[min(count, len(lines) - 1)][0],
        )
    return [
        Reference(" ".join(line.split()), Location(source.path, number)) for number, line in lines
    ]


def _with_parses(references: list[Reference], source: Source) -> list[Reference | KbtagError]:
    # NLTK takes long to import, and reading inputs never needs it.
    from corpora.kbgen.penn import parse_trees, split_trees

    count = len(references)
    trees = split_trees(source, count)
    if count > 1 and len(trees) != count:
        raise trees[min(count, len(trees) - 1)].error(
            f"trees and scenarios differ in number ({len(trees)} here, {count} in the "
            "triples file); give each scenario one tree, in order"
        )
    groups = [trees] if count == 1 else [[tree] for tree in trees]
    parsed: list[Reference | KbtagError] = []
    for reference, group in zip(references, groups, strict=True):
        try:
            parsed.append(replace(reference, parses=parse_trees(group, reference)))
        except KbtagError as error:
            parsed.append(error)
    return parsed
