"""The kernel's contract. Things are known by their numbers, and -1 is none."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

_Codes: TypeAlias = NDArray[np.uint64]
_Counts: TypeAlias = NDArray[np.int32]
_Pairs: TypeAlias = Sequence[tuple[int, int]]
# Its tokens with a space after each; the words at its leaves; its uses; the tree, attached to the
# first, whose words begin it; the sum of its trees' and orders' scores; its number of tokens; and
# its log probability. A use takes three elements: a tree or a chosen word, the number of the
# earlier use that it is part of, and the node there.
_Told: TypeAlias = tuple[str, tuple[str, ...], tuple[Any, ...], int, float, int, float]

@final
class States:
    """What charts know of a grammar. Its length is about how many tens of bytes it holds."""

    def __len__(self) -> int: ...
    def add_domain(self, symbols: Sequence[int], /) -> int:
        """The number of a sorted set of values. Symbol 0 is `AWAITED`, and domain 0 allows all."""

    def add_outline(
        self,
        structures: Sequence[_Pairs],
        cells: Sequence[int],
        layout: _Pairs,
        foot: int,
        substitutions: Sequence[int],
        sites: Sequence[int],
        /,
    ) -> int:
        """The number of a tree without words.

        `structures` are each node's top and bottom. An attribute comes with one of `cells`, which
        are domains, or with `~domain`. `layout` has marks and nodes. Slots are in filling order.
        """

@final
class Packed:
    """The items of a chart, which is built from each tree's outline and claims.

    Sets of claims have `bound` bits. A sentence must unify with the outline `root`. The rest are
    as for `build_forest`, with a `width` of 0 for none.
    """

    def __init__(
        self,
        states: States,
        outlines: Sequence[int],
        claims: list[int],
        required: int,
        bound: int,
        root: int,
        budget: int,
        fragments: bool,
        width: int,
        /,
    ) -> None: ...
    @property
    def size(self) -> int: ...
    @property
    def is_exhausted(self) -> bool: ...
    @property
    def is_narrowed(self) -> bool: ...
    def sentences(self) -> list[tuple[int, int]]:
        """The finished items whose root fits, each with its claims."""

    def trees_under(self, items: Sequence[int], /) -> set[int]:
        """The trees that these items are built from."""

@final
class Scorer:
    """A language model's answers, each asked for once. Its length is how many it keeps.

    `spell` gives the tokens of some words. `ask` takes a state and a token, and gives the log
    probability, the next state and the length of the n-gram used. State 0 is no context, state 1
    a sentence's start, and token 0 its end.
    """

    def __init__(
        self,
        order: int,
        spell: Callable[[str], Sequence[int]],
        ask: Callable[[int, int], tuple[float, int, int]],
        /,
    ) -> None: ...
    def __len__(self) -> int: ...
    def score(self, words: list[str], is_sentence: bool, /) -> float:
        """The log probability of a whole sentence, or else of a fragment."""

def search(
    packed: Packed,
    goals: Sequence[Sequence[int]],
    describe: Callable[[int], tuple[float, int, dict[int, tuple[str, ...]]]],
    order: Callable[[int, int], float],
    model: Scorer | None,
    weights: tuple[float, float],
    count: int,
    margin: float,
    width: int,
    most_paths: int,
    budget: int | None,
    empty_word: str,
    /,
) -> Sequence[Sequence[_Told]] | None:
    """The `count` best sentences of each list of `goals`, which are items.

    `describe` gives a tree's score, its label and each leaf's choice of words. `order` scores the
    labels of an inner and an outer modifier. `weights` are the model's and a token's. After a
    phrase it keeps `width` states, within `margin` of the best, and an item keeps `most_paths` ways
    to fill its slots. With a `budget`, it gives None if it needs more phrases, or more ways.
    A word with no token leaves `empty_word` in the text.
    """

@final
class NgramReader:
    """Keeps each word's tokens, with their codes and their stems'. Its length counts the words."""

    def __init__(self, tokenise: Callable[[str], Sequence[tuple[str, int, int]]], /) -> None: ...
    def __len__(self) -> int: ...

@final
class Ngrams:
    """The distinct n-grams of some texts. By a stem's code, `roles` has the code to put for it."""

    def __init__(
        self, reader: NgramReader, texts: Sequence[str], roles: Mapping[int, int], /
    ) -> None: ...
    def columns(self) -> tuple[_Codes, _Codes, _Counts, _Counts, _Counts, _Counts, _Counts]:
        """Five arrays with an element for each n-gram, and two with one for each use of one.

        First come its codes, as written and delexicalised; its length; how many of its tokens have
        a role; and 1 if it is a repeat in its text, which has other codes than the first use. Then
        come each use's cell, in a table with a row for each text and a column for each length, and
        its n-gram.
        """

    def fluency(self, model: Scorer, /) -> NDArray[np.float64]:
        """The log probability of each, wherever in a sentence it stands."""

@final
class Shares:
    """An example's n-grams, each with the share of its texts that have it."""

    def __init__(self, ngrams: Ngrams, /) -> None: ...

@final
class NeighbourIndex:
    """Finds the examples whose distinct `keys` are most like an input's: so many for each key."""

    def __init__(
        self, keys: Sequence[Sequence[int]], is_delexicalised: bool, for_each_key: int, /
    ) -> None: ...
    def clues(
        self,
        keys: Sequence[int],
        ngrams: Ngrams,
        left_out: int,
        shares_of: Callable[[int], Shares],
        /,
    ) -> NDArray[np.float64]:
        """A row for each of `neighbours.CLUES`, and a column for each n-gram."""
