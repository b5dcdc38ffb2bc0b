"""spaCy's small English model, its dependencies projected into phrases."""

from collections.abc import Sequence
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from typing import Any

from corpora.phrase import Phrase
from induction.parsers import constituents
from induction.parsers.dependencies import NO_HEAD, Word
from tag.errors import KbtagError

_MODEL = "en_core_web_sm"
_UNUSED_COMPONENTS = ("attribute_ruler", "lemmatizer", "ner", "senter")
# spaCy's tags for white space, addresses, affixes, stray marks and the unknown.
_PENN_TAGS = {"_SP": "SYM", "ADD": "NN", "AFX": "JJ", "NFP": "SYM", "XX": "FW"}
_BRACKET_TAGS = dict.fromkeys("([{", "-LRB-") | dict.fromkeys(")]}", "-RRB-")


class SpacyParser:
    """The `Parser` that projects spaCy's dependencies into phrases."""

    name = "spacy"
    how_to_get = (
        f"in kbtag's folder, run: pip install '.[spacy]' && python -m spacy download {_MODEL}"
    )
    batch_size = 256

    def is_installed(self) -> bool:
        return find_spec("spacy") is not None and find_spec(_MODEL) is not None

    def has_model(self) -> bool:
        return self.is_installed()

    def download_model(self) -> None:
        # The model is a Python package, and installing those is the user's business.
        raise KbtagError(f"spaCy's model is not installed; {self.how_to_get}")

    def version(self) -> str:
        library, model = metadata.version("spacy"), metadata.version(_MODEL)
        return f"{library} {_MODEL} {model} projection {constituents.VERSION}"

    def prepare_dependencies(self) -> str:
        return self.version()

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Phrase]:
        return [constituents.project(words) for words in self.dependencies(sentences)]

    def dependencies(self, sentences: Sequence[Sequence[str]]) -> list[list[Word]]:
        """The arcs as spaCy gives them, before any repair."""
        try:
            pipeline = _pipeline()
        except Exception as error:
            raise KbtagError(f"cannot load spaCy ({error}); {self.how_to_get}") from error
        from spacy.tokens import Doc

        # With the sentence's bounds set, the parser cannot split it.
        documents = [
            Doc(pipeline.vocab, list(tokens), sent_starts=[True] + [False] * (len(tokens) - 1))
            for tokens in sentences
        ]
        parsed = pipeline.pipe(documents, batch_size=self.batch_size)
        return [[_word(token) for token in document] for document in parsed]


@cache
def _pipeline() -> Any:
    import spacy

    return spacy.load(_MODEL, exclude=_UNUSED_COMPONENTS)


def _word(token: Any) -> Word:
    head = NO_HEAD if token.head.i == token.i else token.head.i
    # The tagger takes other symbols for brackets at times, which would pair them wrongly.
    tag = "SYM" if token.tag_ in ("-LRB-", "-RRB-") else _PENN_TAGS.get(token.tag_, token.tag_)
    return Word(token.text, _BRACKET_TAGS.get(token.text, tag), head, token.dep_)
