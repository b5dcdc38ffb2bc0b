"""N-gram language models: count some text, add counts together, write the model as ARPA."""

import re
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from induction.lm.arpa import arpa_chunks
from induction.lm.kneser_ney import estimate
from tag.errors import KbtagError, Location

ORDERS = range(2, 7)  # what KenLM is built to load

# Every vocabulary starts with these, in this order.
_MARKERS = ("<unk>", "<s>", "</s>")
_START, _END = 1, 2
# KenLM takes <UNK> for <unk>.
_NOT_WORDS = frozenset({*_MARKERS, "<UNK>"})
_WORD = re.compile(r"[^ \t\n\r\f\v\0]+")


@dataclass(frozen=True, slots=True, eq=False)
class NgramCounts:
    """The n-grams of some sentences.

    They are held as the text itself, in word numbers. That is smaller than a table of n-grams,
    adding is concatenation, and Kneser-Ney's counts of distinct contexts could not be summed.
    """

    order: int
    vocabulary: tuple[str, ...]
    text: NDArray[np.int32]

    @classmethod
    def of(cls, sentences: Iterable[Sequence[str]], order: int = 3) -> "NgramCounts":
        """Count tokenised sentences.

        ARPA cannot hold every token: one with white space inside counts as its parts, and the
        markers `<s>`, `</s>` and `<unk>` are skipped, as by `lmplz --skip_symbols`.
        """
        if order not in ORDERS:
            raise KbtagError(
                f"cannot build an n-gram model of order {order}; "
                f"choose one from {ORDERS[0]} to {ORDERS[-1]}"
            )
        numbering = _Numbering()
        text = array("i")
        for sentence in sentences:
            text.append(_START)
            text.extend(chain.from_iterable(map(numbering.__getitem__, sentence)))
            text.append(_END)
        return cls._joining(order, (tuple(numbering.words), np.array(text, dtype=np.int32)))

    def __add__(self, other: "NgramCounts") -> "NgramCounts":
        if self.order != other.order:
            raise ValueError(f"cannot add counts of orders {self.order} and {other.order}")
        return self._joining(
            self.order, (self.vocabulary, self.text), (other.vocabulary, other.text)
        )

    @classmethod
    def _joining(
        cls, order: int, *parts: tuple[tuple[str, ...], NDArray[np.int32]]
    ) -> "NgramCounts":
        """The texts one after another, renumbered so that numbers sort as their words do."""
        words = sorted(chain.from_iterable(words[len(_MARKERS) :] for words, _ in parts))
        vocabulary = (*_MARKERS, *dict.fromkeys(words))
        numbers = {word: number for number, word in enumerate(vocabulary)}
        texts = [
            np.array([numbers[word] for word in words], dtype=np.int32)[text]
            for words, text in parts
        ]
        return cls(order, vocabulary, np.concatenate(texts))


def write_arpa(counts: NgramCounts, path: Path) -> None:
    """Estimate an interpolated modified Kneser-Ney model, and write it with its n-grams sorted."""
    levels = estimate(counts.text, len(counts.vocabulary), counts.order, start=_START)
    try:
        with path.open("wb") as file:
            file.writelines(arpa_chunks(counts.vocabulary, levels))
    except OSError as error:
        raise KbtagError(
            f"cannot write the language model ({error.strerror or error}); "
            "check the folder, its permissions and its free space",
            Location(str(path)),
        ) from None


class _Numbering(dict[str, tuple[int, ...]]):
    """From a token to the numbers of its words, so that each distinct token is inspected once."""

    def __init__(self) -> None:
        super().__init__()
        self.words = {marker: number for number, marker in enumerate(_MARKERS)}

    def __missing__(self, token: str) -> tuple[int, ...]:
        words = [word for word in _WORD.findall(token) if word not in _NOT_WORDS]
        self[token] = tuple([self.words.setdefault(word, len(self.words)) for word in words])
        return self[token]
