"""Stanza's constituency and dependency parsers."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from corpora.phrase import Phrase
from induction.parsers.dependencies import Word
from induction.parsers.stanza_files import (
    DEPENDENCY_PROCESSORS,
    LANGUAGE,
    PROCESSORS,
    missing_listing,
    model_checksums,
    model_folder,
)
from tag.errors import KbtagError

_log = logging.getLogger("kbtag")

# Part of each cached parse's key: raise it with any change to how Stanza's trees are read.
_CONVERSION_VERSION = 1


class StanzaParser:
    """The `Parser` that uses Stanza's constituency and dependency models."""

    name = "stanza"
    how_to_get = (
        "in kbtag's folder, run: pip install '.[stanza]', "
        "then give --parser stanza once, which downloads its model"
    )
    batch_size = 32

    def is_installed(self) -> bool:
        return find_spec("stanza") is not None

    def has_model(self) -> bool:
        return self.is_installed() and bool(model_checksums(model_folder()))

    def download_model(self) -> None:
        _download(PROCESSORS)

    def version(self) -> str:
        return _version(PROCESSORS)

    def prepare_dependencies(self) -> str:
        if not model_checksums(model_folder(), DEPENDENCY_PROCESSORS):
            _download(DEPENDENCY_PROCESSORS)
        return _version(DEPENDENCY_PROCESSORS)

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Phrase]:
        parsed = zip(_analysed(sentences, PROCESSORS), sentences, strict=True)
        return [_tree(sentence, tokens) for sentence, tokens in parsed]

    def dependencies(self, sentences: Sequence[Sequence[str]]) -> list[list[Word]]:
        return [
            [Word(each.text, each.xpos or "", each.head - 1, each.deprel) for each in parsed.words]
            for parsed in _analysed(sentences, DEPENDENCY_PROCESSORS)
        ]


def _download(processors: tuple[str, ...]) -> None:
    folder = model_folder()
    if lack := missing_listing(folder):
        _log.warning("%s", lack)
    _log.warning("downloading Stanza's English model, up to about 600 MB, into %s", folder)
    try:
        import stanza

        stanza.download(
            LANGUAGE, str(folder), processors=",".join(processors), logging_level="ERROR"
        )
    # Its errors come from several network libraries, with no base in common.
    except Exception as error:
        raise _download_error(folder, str(error)) from error
    if not model_checksums(folder, processors):
        raise _download_error(folder, "some of its files are missing")


def _version(processors: tuple[str, ...]) -> str:
    model = sorted(model_checksums(model_folder(), processors).items())
    return f"{metadata.version('stanza')} {model} conversion {_CONVERSION_VERSION}"


def _analysed(sentences: Sequence[Sequence[str]], processors: tuple[str, ...]) -> list[Any]:
    folder = model_folder()
    with _one_thread():
        try:
            pipeline = _pipeline(folder, processors)
        except Exception as error:
            raise KbtagError(
                f"cannot load Stanza's model ({error}); delete {folder / LANGUAGE} "
                "and give --parser stanza, which downloads it again"
            ) from error
        # One at a time: in a batch, PyTorch's rounding depends on the other sentences.
        return [pipeline([list(tokens)]).sentences[0] for tokens in sentences]


def _download_error(folder: Path, reason: str) -> KbtagError:
    reason = "; ".join(filter(None, (reason, missing_listing(folder))))
    return KbtagError(
        f"cannot download Stanza's English model into {folder} ({reason}); try again online, "
        "set STANZA_RESOURCES_DIR to a folder that holds the model, or give --parser spacy"
    )


@contextmanager
def _one_thread() -> Iterator[None]:
    """Keeps PyTorch to one thread: jobs share the cores, and its pool can hang a fork."""
    import torch

    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


@cache
def _pipeline(folder: Path, processors: tuple[str, ...]) -> Any:
    import stanza

    return stanza.Pipeline(
        LANGUAGE,
        str(folder),
        processors=",".join(("tokenize", *processors)),
        tokenize_pretokenized=True,
        download_method=None,
        use_gpu=False,
        logging_level="ERROR",
    )


def _tree(sentence: Any, tokens: Sequence[str]) -> Phrase:
    root = _phrase(sentence.constituency, iter(tokens))
    if len(root.children) == 1 and root.children[0].children:
        return root.children[0]
    return Phrase("S", root.children)


def _phrase(tree: Any, tokens: Iterator[str]) -> Phrase:
    """The tree as a phrase. Words come from the tokens, so no respelling by Stanza shows."""
    if tree.is_preterminal():
        return Phrase(tree.label, word=next(tokens))
    return Phrase(tree.label, tuple(_phrase(child, tokens) for child in tree.children))
