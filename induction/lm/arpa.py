"""Writing an n-gram model in the ARPA format.

A model has a million lines, and formatting each would take most of the time of an estimate. So
lines are joined from ready-made pieces, which numpy looks up a column at a time.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from induction.lm.kneser_ney import Level

_Pieces = NDArray[np.object_]

_LINES_PER_CHUNK = 1 << 16


def arpa_chunks(vocabulary: Sequence[str], levels: Sequence[Level]) -> Iterator[bytes]:
    """The file in UTF-8, a part at a time."""
    yield b"\\data\\\n"
    for length, level in enumerate(levels, 1):
        yield b"ngram %d=%d\n" % (length, len(level.words))
    first_words = _pieces(b"\t" + word.encode() for word in vocabulary)
    later_words = _pieces(b" " + word.encode() for word in vocabulary)
    # Each line starts with the line break that ends the one before it.
    for length, level in enumerate(levels, 1):
        yield b"\n\\%d-grams:" % length
        for first_row in range(0, len(level.words), _LINES_PER_CHUNK):
            rows = np.arange(first_row, min(first_row + _LINES_PER_CHUNK, len(level.words)))
            first, *later = _word_columns(levels[:length], rows)
            columns = _logarithms(level.probabilities[rows], b"\n")
            columns += [first_words[first], *(later_words[words] for words in later)]
            if level.backoffs is not None:
                columns += _logarithms(level.backoffs[rows], b"\t")
            yield b"".join(np.stack(columns, axis=1).ravel().tolist())
        yield b"\n"
    yield b"\n\\end\\\n"


def _word_columns(levels: Sequence[Level], rows: NDArray[np.int64]) -> list[NDArray[np.int64]]:
    """The first words, the second words and so on of some rows of the last level."""
    columns = []
    for level in reversed(levels):
        columns.append(level.words[rows])
        rows = level.contexts[rows]
    return columns[::-1]


def _logarithms(probabilities: NDArray[np.float64], separator: bytes) -> list[_Pieces]:
    """Base-10 logarithms to six places, in two columns: up to the third place, and the rest."""
    millionths = np.rint(np.log10(probabilities) * -1e6).astype(np.int64)
    thousandths, rest = np.divmod(millionths, 1000)
    heads = _pieces(
        b"%b-%d.%03d" % (separator, *divmod(head, 1000)) for head in range(thousandths.max() + 1)
    )[thousandths]
    tails = _pieces(b"%03d" % tail for tail in range(1000))[rest]
    # Minus zero is a flag inside KenLM, so zero is written without a sign.
    heads[millionths == 0] = separator + b"0"
    tails[millionths == 0] = b""
    return [heads, tails]


def _pieces(pieces: Iterable[bytes]) -> _Pieces:
    return np.fromiter(pieces, dtype=object)
