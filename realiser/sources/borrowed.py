"""The sources that lend a relation the trees of others whose names have the same shape."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from corpora.genre import EVENTS, NAMED_THINGS
from corpora.graph import relation_literal
from corpora.scenario import Triple
from grammars.english.circumstances import suits_any_tree
from grammars.english.relations.reading import Reading, reading_of
from realiser.entries import Origin, Proposal
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.words import WordFinder
from realiser.ranking.evidence import Evidence, Place
from realiser.sources.learnt_trees import LearntTrees
from realiser.sources.source import Round, Scene, WordingSource


@dataclass(eq=False)
class _Borrowed(WordingSource):
    index: PatternIndex
    trees: LearntTrees
    evidence: Evidence
    words: WordFinder

    rounds, reads_setting, back_off = (Round.LIKELY,), True, 0.0

    @property
    def has_wordings(self) -> bool:
        return bool(self.index.patterns)

    def entries(self, fact: Triple, scene: Scene) -> Iterator[Proposal]:
        reading = reading_of(fact.relation, scene.graph.value(fact.object).sort)
        shape = reading.shape.relation
        if not (
            reading.is_plain and self.evidence.knows(shape) and self._may_borrow(fact, reading)
        ):
            return
        for patterns, binding in self.index.matches([fact._replace(relation=shape)]):
            place = Place(binding, scene.graph, is_borrowed=True)
            for each in self.trees.best(patterns, place, scene, fact.relation):
                assert each.pattern
                yield replace(
                    each,
                    lemmas=(self.words.relation(reading, each.pattern.anchor_tag),),
                    semantics=(relation_literal(fact),),
                    origin=Origin.BORROWED,
                    features={**each.features, "back-off": self.back_off},
                    modifier=each.modifier._replace(relations=fact.relation),
                )

    def _may_borrow(self, fact: Triple, reading: Reading) -> bool:
        return True


class BorrowedRoles(_Borrowed):
    """Borrowed trees for an event's role, which come before the role's own name."""

    genres = (EVENTS,)


class BorrowedClauses(_Borrowed):
    """Borrowed trees for an unseen relation of named things, which compete with its own name."""

    genres, settles, back_off = (NAMED_THINGS,), False, 1.0

    def _may_borrow(self, fact: Triple, reading: Reading) -> bool:
        return not self.evidence.knows(fact.relation) and suits_any_tree(reading)
