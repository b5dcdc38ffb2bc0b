"""Step 6: the templates of one group of sentences."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from grammars.templates.template import LABEL, Edge, Slot, Template, roots_of, variables_of
from grammars.templates.thresholds import Thresholds
from induction.templates.abstraction import Construal, Skeleton, hypothesis
from induction.templates.fmspan import Miner
from induction.templates.kinds import kind_conditions
from induction.templates.neighbourhood import Neighbourhood
from induction.templates.pattern_cores import core_of, links_among, with_companions, without_crowds
from induction.templates.voting import chosen_modifiers

MOST_COVERAGE = 1_000_000
_CROWDED = 2  # subjects to an object


class SkeletonGroup:
    """Sentences with one skeleton. `counts` tells how many of their patterns were kept or lost."""

    def __init__(
        self,
        skeleton: Skeleton,
        instances: Sequence[Construal],
        around: Neighbourhood,
        thresholds: Thresholds,
    ) -> None:
        self._skeleton, self._around, self._thresholds = skeleton, around, thresholds
        copies = defaultdict(list)
        for each in instances:
            copies[each.sentence].append(each)
        self._sentences = list(copies.values())
        self.counts: Counter[str] = Counter()

    def templates(self) -> Iterator[Template]:
        share = Fraction(str(self._thresholds.min_coverage))
        known: dict[Edge, Edge] = {}  # equal edges share their memory

        def pattern_of(instance: Construal) -> frozenset[Edge]:
            return frozenset(known.setdefault(e, e) for e in hypothesis(instance, self._around))

        miner = Miner(
            [list(map(pattern_of, copies)) for copies in self._sentences],
            math.ceil(share * len(self._sentences)),
            lambda variable: variable.startswith("?x"),
        )
        slots = {f"?v{part}" for part in self._skeleton if isinstance(part, int)}
        maximal = miner.maximal_patterns(miner.frequent_edges)
        if miner.is_exhausted:
            # It is constants that combine without end, and a core has none.
            maximal = miner.maximal_patterns(links_among(miner.frequent_edges))
        links = {tuple(links_among(each)) for each in maximal}
        cores = filter(None, (core_of(each, slots, miner) for each in links))
        patterns = {
            miner.canonical(frozenset(with_companions(core, miner)))
            for core in {miner.canonical(frozenset(each)) for each in cores}
        }
        self.counts.update(patterns=len(patterns), cut_short=miner.is_exhausted)
        for pattern in sorted(patterns):
            examples = [self._sentences[at][copy] for at, copy in miner.supporters(pattern).items()]
            if template := self._template(pattern, examples):
                yield template

    def _template(self, pattern: Sequence[Edge], examples: Sequence[Construal]) -> Template | None:
        entities = len({each.entity for each in examples})
        if entities < self._thresholds.min_entities:
            self.counts.update(too_few_entities=1)
            return None
        if not any(edge.is_fact for edge in pattern) or self._pairs_strangers(pattern):
            return None
        graph = without_crowds(pattern, self._thresholds.max_constants)
        nodes = {
            variable: [each.bindings[int(variable[2:]) - 1].owner for each in examples]
            for variable in variables_of(graph)
            if variable.startswith("?e")
        }
        graph += kind_conditions(graph, nodes, self._around)
        graph.sort(key=lambda edge: (not edge.is_fact, edge.predicate == LABEL, edge))
        sentence = tuple(self._pieces(examples))
        template = Template("", sentence, tuple(graph), len(examples), entities)
        matches = self._around.graph.matches(template.query(self._around.graph.language))
        coverage = sum(1 for _ in islice(matches, MOST_COVERAGE))
        return replace(template, coverage=coverage) if coverage else None

    def _pairs_strangers(self, pattern: Sequence[Edge]) -> bool:
        """Whether the pattern links two things only by a common object, such as their country."""
        roots = roots_of(pattern)
        count = self._around.graph.count_values
        return len(roots) > 1 and any(
            count([edge], edge.subject) > _CROWDED * count([edge], edge.object)
            for edge in pattern
            if edge.is_fact and edge.subject in roots
        )

    def _pieces(self, examples: Sequence[Construal]) -> Iterator[str | Slot]:
        for at, part in enumerate(self._skeleton):
            if isinstance(part, int):
                fillers = [(e.bindings[part - 1].value, e.fillers[at // 2]) for e in examples]
                yield Slot(f"?v{part}", chosen_modifiers(fillers, self._around.graph.language))
            elif part:
                yield part
