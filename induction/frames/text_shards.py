"""Streams text and CoNLL-U files, gzipped or not, as shards that can be counted apart."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path

from grammars.english.words import tokenise
from grammars.files import stream_lines
from grammars.spelling import composed
from induction.frames.collapsing import DependencySentence, collapse
from induction.frames.conllu import read_sentence
from induction.parsers.parser import Parser
from tag.errors import KbtagError, Location

SHARD_SIZE = 2000
LONGEST_SENTENCE = 300
_LONGEST_LINE = 100_000
_ENDINGS = (".txt", ".conllu", ".txt.gz", ".conllu.gz")


@dataclass(frozen=True)
class Shard:
    """Some sentences of one file. Each block is a sentence's lines, with the first's number."""

    path: str
    blocks: tuple[tuple[int, tuple[str, ...]], ...]


def is_conllu(path: str | Path) -> bool:
    return str(path).lower().removesuffix(".gz").endswith(".conllu")


def text_files(paths: Iterable[Path]) -> list[Path]:
    files = []
    for path in paths:
        found = sorted(
            p for p in path.rglob("*") if p.name.lower().endswith(_ENDINGS) and p.is_file()
        )
        if not (found or path.is_file()):
            reason = "has no .txt or .conllu file" if path.is_dir() else "does not exist"
            message = f"this {reason}; give text with one sentence a line"
            raise KbtagError(message, Location(str(path)))
        files += found or [path]
    return files


def read_shards(path: Path) -> Iterator[Shard]:
    blocks = _blocks(path)
    is_empty = True
    while batch := tuple(islice(blocks, SHARD_SIZE)):
        is_empty = False
        yield Shard(str(path), batch)
    if is_empty:
        raise KbtagError("this text is empty; give one sentence a line", Location(str(path)))


def _blocks(path: Path) -> Iterator[tuple[int, tuple[str, ...]]]:
    numbered = stream_lines(path, _LONGEST_LINE)
    for is_text, run in groupby(numbered, key=lambda line: bool(line[1].strip())):
        if is_text and not is_conllu(path):
            yield from ((number, (line,)) for number, line in run)
        elif is_text:
            numbers, lines = zip(*islice(run, 2 * LONGEST_SENTENCE), strict=True)
            yield numbers[0], lines


@dataclass(frozen=True)
class ShardText:
    """The tokens of every sentence, and the parses of those that were wanted."""

    tokens: list[Sequence[str]]
    parses: list[DependencySentence]
    problems: list[KbtagError]


def read(shard: Shard, parser: Parser | None, wanted: Callable[[Sequence[str]], bool]) -> ShardText:
    """The shard's tokens, parses and problems. Only plain text needs the parser."""
    reading = ShardText([], [], [])
    unparsed = []
    for number, lines in shard.blocks:
        try:
            tokens = [] if is_conllu(shard.path) else tokenise(lines[0])
            if max(len(tokens), len(lines)) > LONGEST_SENTENCE:
                message = f"a sentence may have {LONGEST_SENTENCE} words; give one at a time"
                raise KbtagError(message, Location(shard.path, number))
            parse = () if tokens else read_sentence([*map(composed, lines)], shard.path, number)
        except KbtagError as error:
            reading.problems.append(error)
            continue
        if tokens := tokens or [word.text for word in parse]:
            reading.tokens.append(tokens)
            if wanted(tokens) and parse:
                reading.parses.append(parse)
            elif wanted(tokens):
                unparsed.append(tokens)
    if unparsed and parser:
        reading.parses.extend(map(collapse, parser.dependencies(unparsed)))
    return reading
