"""References that come apart from their inputs: in plain files, or in lists."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from corpora.checks.size_check import within_limits
from corpora.scenario import Reference, Scenario, Unreadable
from corpora.tables.system_output import read_output
from grammars.spelling import plain
from kbtag.evaluation.outputs import inputs_of
from kbtag.sources import Corpus, StrPath, items_of, read_inputs, whole_corpus
from tag.errors import KbtagError, Location

References: TypeAlias = StrPath | Iterable[StrPath] | Iterable[Iterable[str | None]]

_CURE = "give files with a line for each input, or a list of texts for each input"


def scored_corpus(
    corpus: Corpus | None, references: References | None, language: str | None = None
) -> list[Scenario | Unreadable]:
    """The corpus with these references. Without a corpus, its scenarios have no triples."""
    if references is None:
        if corpus is None:
            raise KbtagError("there is nothing to score against; give a corpus or references")
        given = items_of(corpus)
        # A bare list of triples looks the same, but has no text to score against.
        if not given or not all(map(_is_list_of_texts, given)):
            return whole_corpus(given, trees=False, language=language)
        corpus, references = None, given
    texts = _read(references)
    if corpus is None:
        inputs: Sequence[Scenario | Unreadable] = [
            Scenario(f"input#{at}", (), {}, Location("<references>", at))
            for at in range(1, len(texts) + 1)
        ]
    else:
        inputs = inputs_of(whole_corpus(read_inputs(corpus)))
    if len(texts) != len(inputs):
        raise KbtagError(
            f"there are references for {len(texts)} inputs, and the corpus has {len(inputs)}; "
            f"{_CURE}, in order"
        )
    return [
        within_limits(replace(each, references=own)) if isinstance(each, Scenario) else each
        for each, own in zip(inputs, texts, strict=True)
    ]


def _is_list_of_texts(value: object) -> bool:
    if not isinstance(value, Iterable) or isinstance(value, str | Mapping):
        return False
    is_list = isinstance(value, Sequence) or hasattr(value, "tolist")
    return is_list and all(each is None or isinstance(each, str) for each in value)


def _read(references: References) -> list[tuple[Reference, ...]]:
    given = items_of(references)
    if given and all(isinstance(each, str | PathLike) for each in given):
        return _from_files(list(map(Path, given)))
    if not given or not all(map(_is_list_of_texts, given)):
        raise KbtagError(f"cannot read these references; {_CURE}")
    return [
        _filled((text or "", Location("<references>", at)) for text in texts)
        for at, texts in enumerate(given, 1)
    ]


def _from_files(paths: Sequence[Path]) -> list[tuple[Reference, ...]]:
    files = [read_output(path) for path in paths]
    for path, lines in zip(paths, files, strict=True):
        if not any(lines):
            raise KbtagError(f"the file holds no text; {_CURE}", Location(str(path)))
        if len(lines) != len(files[0]):
            raise KbtagError(
                f"this file has {len(lines)} lines and {paths[0]} has {len(files[0])}; "
                "give each a line for each input, empty where it has no reference",
                Location(str(path)),
            )
    return [
        _filled((text, Location(str(path), at)) for path, text in zip(paths, row, strict=True))
        for at, row in enumerate(zip(*files, strict=True), 1)
    ]


def _filled(texts: Iterable[tuple[str, Location]]) -> tuple[Reference, ...]:
    return tuple(Reference(plain(text), place) for text, place in texts if plain(text))
