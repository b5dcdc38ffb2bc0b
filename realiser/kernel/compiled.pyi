"""The kernel's contract. Things are known by their numbers, and -1 is none."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

_Pairs: TypeAlias = Sequence[tuple[int, int]]
# Its phrase, its tokens with a space after each, the sum of its trees' and orders' scores, its
# number of tokens, and its log probability.
_Sentence: TypeAlias = tuple[int, str, float, int, float]

class _Unifier(Protocol):
    def bare(self, outline: int, sites: list[int], /) -> int: ...
    def step(self, host: int, filler: int, /) -> int: ...
    def fits(self, state: int, root: int, /) -> bool: ...

@final
class States:
    """What charts know of a grammar. Each method returns the number of what it adds."""

    def add_demand(self, top: _Pairs, bottom: _Pairs | None, /) -> int:
        """What a slot asks for, or a root offers: attributes with their constant values."""

    def add_state(self, wants: Sequence[int], is_auxiliary: bool, values: _Pairs, /) -> int:
        """A partly built tree, with the demands of its open slots. The last is filled next.

        `values` has, by attribute and in order, 64 bits for what may stand at that slot or, if
        there is none, at the root and foot. Two states that share none are not asked about.
        """

    def add_outline(
        self, root: int, substitutions: _Pairs, sites: _Pairs, layout: _Pairs, /
    ) -> int:
        """A tree without words. A slot is a node and a demand; `layout` has marks and nodes."""

@final
class Packed:
    """The items of a chart, which is built from each tree's outline and claims.

    Sets of claims have `bound` bits. `root` is the unifier's number for it, and its demand. The
    rest are as for `build_forest`, with a `width` of 0 for none.
    """

    def __init__(
        self,
        states: States,
        unifier: _Unifier,
        outlines: Sequence[int],
        claims: list[int],
        required: int,
        bound: int,
        root: tuple[int, int],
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

    def trees_under(self, items: Sequence[int], /) -> list[int]:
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
    def score(self, text: str, is_sentence: bool, /) -> float:
        """The log probability of a whole sentence, or else of a fragment."""

@final
class Search:
    """One search for the sentences of each list of `goals`, which are items.

    `describe` gives a tree's score, its label and each leaf's choice of words. `order` scores the
    labels of an inner and an outer modifier. An item keeps `most_paths` ways to fill its slots.
    A word with no token leaves `empty_word` in the text.
    """

    def __init__(
        self,
        packed: Packed,
        goals: Sequence[Sequence[int]],
        describe: Callable[[int], tuple[float, int, dict[int, tuple[str, ...]]]],
        order: Callable[[int, int], float],
        most_paths: int,
        empty_word: str,
        /,
    ) -> None: ...
    def best(
        self,
        model: Scorer | None,
        model_weight: float,
        word_weight: float,
        count: int,
        margin: float,
        width: int,
        /,
    ) -> list[list[_Sentence]]:
        """The best few. After a phrase it keeps `width` states, within `margin` of the best."""

    def every(self, model: Scorer | None, budget: int, /) -> list[list[_Sentence]] | None:
        """All of them, or None if that takes more phrases than the budget."""

    def words(self, phrase: int, /) -> tuple[str, ...]:
        """The words at a phrase's leaves."""

    def opening(self, sentence: int, /) -> tuple[int, int]:
        """The root's tree, and the one attached to it whose phrase begins the sentence, if any."""

    def uses(self, sentence: int, /) -> list[tuple[int, int, int, int, dict[int, str]]]:
        """Each tree of a sentence, after its parent.

        With it come its parent's place in the list, the node there that it is attached at, its
        phrase, and the word taken at each leaf that has a choice.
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
    def uses(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """The text and the n-gram of each use."""

    def codes(self, is_delexicalised: bool, /) -> NDArray[np.uint64]:
        """An n-gram's second use in a text has another code than its first."""

    def lengths(self) -> NDArray[np.int32]: ...
    def names(self) -> NDArray[np.int32]:
        """How many tokens of each have a role."""

    def repeats(self) -> NDArray[np.int32]:
        """1 for each that is not the first of its like in its text."""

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
