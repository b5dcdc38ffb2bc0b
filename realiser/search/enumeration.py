"""Every distinct phrase of a network, with nothing pruned."""

from collections.abc import Iterator
from itertools import product

from realiser.search.network import Disjunction, Link, Node, Rule, Wrap
from realiser.search.phrases import PhrasePath, compose
from realiser.search.trampoline import Call, run
from tag.errors import KbtagError


class TooManySentencesError(KbtagError):
    """Listing every sentence of one input would pass a budget."""


def too_many(limit: str) -> TooManySentencesError:
    return TooManySentencesError(
        f"cannot list every sentence: that takes more than {limit}; ask for the best few instead"
    )


class Enumeration:
    """Holds at most `budget` phrases: sentences and their parts together."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._room = budget
        self._phrases: dict[Node, list[PhrasePath]] = {}

    def phrases(self, node: Node) -> list[PhrasePath]:
        """Each text that the node can say, in its best derivation."""
        return self._phrases.get(node) or run(self._list(node))

    def _list(self, node: Node) -> Call[list[PhrasePath]]:
        distinct: dict[str, PhrasePath] = {}
        for rule, parts in _ways(node):
            lists = []
            for part in parts:
                if part is not None:
                    lists.append(self._phrases.get(part) or (yield self._list(part)))
            for combination in product(*lists):
                phrase = compose(node, rule, combination)
                if phrase.structural > distinct.setdefault(phrase.text, phrase).structural:
                    distinct[phrase.text] = phrase
                if len(distinct) > self._room:
                    raise too_many(f"{self._budget} phrases")
        self._room -= len(distinct)
        phrases = self._phrases[node] = list(distinct.values())
        return phrases


def _ways(node: Node) -> Iterator[tuple[Rule | None, tuple[Node | None, ...]]]:
    if isinstance(node, Disjunction):
        yield from ((rule, (rule.step.rest,)) for rule in node.rules)
    elif isinstance(node, Link):
        yield None, (node.first, node.step.rest)
    elif isinstance(node, Wrap):
        yield None, (node.auxiliary, node.inner)
    else:
        yield None, ()
