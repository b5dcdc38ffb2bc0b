"""What a source of wordings is asked, and what it answers."""

from collections.abc import Collection, Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from corpora.genre import EVENTS, NAMED_THINGS, Genre
from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.model.methods import Stage
from realiser.entries import Proposal


class Round(Enum):
    """One asking of the sources. The next follows only if the chart finds no complete sentence."""

    SEEN = "seen"  # for a method without adaptation, an event's own trees alone
    LIKELY = "likely"
    WIDEST = "widest"  # also the facts that the corpus's trees had settled


class Scene(NamedTuple):
    """A sentence's `graph`, the `whole` input, and the sort of sentence as statistics name it.

    It `is_usual` if the usual plan, and not a corpus's, has chosen the sentence's facts. A
    sentence of attributes `goes_on` if the last was about its subject too.
    """

    graph: Graph
    whole: Graph
    setting: str
    is_usual: bool = False
    is_first: bool = False
    goes_on: bool = False


class Offer(NamedTuple):
    """A source's entries, and the facts about which no later source is asked in this round."""

    entries: Sequence[Proposal]
    settled: Collection[Triple] = ()


class WordingSource:
    """Offers entries for facts. One whose entries each say one fact needs only `entries`."""

    genres: Collection[Genre] = (EVENTS, NAMED_THINGS)
    rounds: Collection[Round] = (Round.LIKELY, Round.WIDEST)
    stages: frozenset[Stage] = frozenset({Stage.BACKOFF})  # those that a model needs for it
    settles = True  # otherwise its entries compete with those of later sources
    reads_setting = False  # otherwise a fact's entries are the same in every sentence

    @property
    def has_wordings(self) -> bool:
        """Otherwise it is never asked."""
        return True

    def entries(self, fact: Triple, scene: Scene) -> Iterable[Proposal]:
        """The entries that say this fact, with the input's variables in them."""
        raise NotImplementedError

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        """The entries for the facts that no earlier source has settled, made once for an input."""
        memo, kind, setting = scene.whole.memo, scene.graph.kind, scene.setting * self.reads_setting
        entries: list[Proposal] = []
        said = []
        for fact in facts:
            key = self, fact, kind(fact.subject), kind(fact.object), setting
            if (own := memo.get(key)) is None:
                own = memo[key] = list(self.entries(fact, scene))
            if own:
                entries += own
                said.append(fact)
        return Offer(entries, said if self.settles else ())
