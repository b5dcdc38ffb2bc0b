"""Why a chart has no complete sentence: what keeps each tree from joining the largest phrases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from grammars.geni.writer import format_features
from realiser.chart.deduction import build_forest
from realiser.chart.forest import Forest
from realiser.ranking.ranker import Ranker
from realiser.search.hypotheses import best
from realiser.selection.selector import Selection
from tag.derivation import Attachment, Derivation, Operation
from tag.derived import derived_tree, find_clash
from tag.elementary import ElementaryTree
from tag.features import Features
from tag.trees import Node

_MOST_RESULTS, _MOST_PHRASES, _MOST_TRIES = 3, 400, 200
_FILLED = 1_000  # further than any number of sites
_UNKNOWN = "no clash was found; a constraint of the input, or the budget, stopped it"


class Obstacle(NamedTuple):
    """A tree that could not be used, and why."""

    tree: ElementaryTree
    reason: str


@dataclass(frozen=True)
class PartialResult:
    """One of a chart's largest phrases, with what keeps other trees from joining it."""

    words: tuple[str, ...]
    coverage: int
    obstacles: tuple[Obstacle, ...]


class _Phrase(NamedTuple):
    derivation: Derivation
    coverage: int
    root: Node


class _Stop(NamedTuple):
    """Why an attempt to combine trees failed, and its `progress`: sites filled, then depth.

    The attempt that came furthest gives the most useful reason.
    """

    progress: tuple[int, int]
    reason: str
    is_near_miss: bool = True


def diagnose(selection: Selection, root: Features, budget: int) -> list[PartialResult]:
    """The largest phrases, or an empty one if no tree can be finished."""
    forest = build_forest(selection, budget=budget, fragments=True)
    doctor = _Doctor(selection, forest, root)
    largest = [
        min(_phrases(forest, [coverage]), key=lambda each: bool(find_clash(each.derivation, root)))
        for coverage in forest.widest_coverages[:_MOST_RESULTS]
    ]
    results = [
        PartialResult(each.derivation.words(), each.coverage, doctor.obstacles(each))
        for each in largest
    ]
    return results or [PartialResult((), 0, doctor.obstacles(None))]


def _phrases(forest: Forest, coverages: Sequence[int]) -> Iterator[_Phrase]:
    """One for each item, since phrases that say the same may differ in their features."""
    for coverage in coverages:
        for item in forest.goals[coverage]:
            for found in best(forest._replace(goals={coverage: [item]}), Ranker()):
                yield _Phrase(found.derivation, coverage, derived_tree(found.derivation))


class _Doctor:
    def __init__(self, selection: Selection, forest: Forest, root: Features) -> None:
        self._trees, self._root = selection.trees, root
        self._everything = (1 << len(selection.semantic_input.literals)) - 1
        self._fillers = list(islice(_phrases(forest, forest.coverages[::-1]), _MOST_PHRASES))
        self._fillers += [
            _Phrase(Derivation(tree), 0, tree.root)
            for tree in self._trees
            if not (tree.coverage or tree.auxiliary or tree.skeleton.substitutions)
        ]
        self._finished = forest.trees_under(forest.goals)
        self._tries = 0

    def obstacles(self, phrase: _Phrase | None) -> tuple[Obstacle, ...]:
        said = phrase.coverage if phrase else 0
        if phrase and said == self._everything:
            clash = find_clash(phrase.derivation, self._root)
            reason = "an index constraint of the input, or a pronoun's charge, is not met"
            if clash:
                reason = f"the root must unify with {format_features(self._root)}, but {clash}"
            return (Obstacle(phrase.derivation.tree, reason),)
        wanted = [tree for tree in self._trees if tree.coverage & ~said]
        finished = [tree for tree in wanted if tree in self._finished and not tree.auxiliary]
        # A tree's trouble is no cause if a rival that says the same gets further.
        rivalled = {tree.coverage for tree in finished}
        stops = [
            (tree, self._attempt(tree, phrase if tree.auxiliary else None))
            for tree in wanted
            if tree.auxiliary or tree.coverage not in rivalled
        ]
        stops.sort(key=lambda each: (each[1].is_near_miss, each[1].progress), reverse=True)
        return (
            *(Obstacle(tree, stop.reason) for tree, stop in stops),
            *(Obstacle(tree, "this result has no open site for it") for tree in finished),
        )

    def _attempt(self, tree: ElementaryTree, host: _Phrase | None) -> _Stop:
        said = host.coverage if host else 0
        if tree.coverage & said:
            return _Stop((0, 0), "it says a fact that this result has said", False)
        self._tries = 0
        return self._fill(Derivation(tree), said | tree.coverage, host)

    def _fill(self, derivation: Derivation, said: int, host: _Phrase | None) -> _Stop:
        filled, slots = len(derivation.children), derivation.tree.skeleton.substitutions
        if filled == len(slots):
            return _finish(derivation, host)
        node = list(derivation.tree.root.walk())[slots[filled]]
        stops = [_Stop((filled, 1), f"no phrase fills its site {_site(node)}")]
        for filler in (each for each in self._fillers if _is_meant_for(each.root, node)):
            self._tries += 1
            if self._tries > _MOST_TRIES:
                break
            words = " ".join(filler.derivation.words())
            # A copy, since a phrase that says nothing may fill two sites.
            attachment = Attachment(
                Operation.SUBSTITUTION, node.name, slots[filled], replace(filler.derivation)
            )
            grown = replace(derivation, children=(*derivation.children, attachment))
            if filler.coverage & said:
                stops.append(
                    _Stop((filled, 2), f'its site {_site(node)} would say "{words}" again')
                )
            elif clash := find_clash(grown, finished=False):
                stops.append(_Stop((filled, 3), f'"{words}" cannot fill {_site(node)}: {clash}'))
            else:
                stops.append(self._fill(grown, said | filler.coverage, host))
        return max(stops, key=lambda stop: stop.progress)


def _finish(derivation: Derivation, host: _Phrase | None) -> _Stop:
    if not derivation.tree.auxiliary:
        clash = find_clash(derivation)
        return _Stop((_FILLED, 1), f"it needs an adjunction, as {clash}" if clash else _UNKNOWN)
    root = derivation.tree.root
    stops = [
        _Stop(
            (_FILLED, 0), f"this result has no site {_site(root, named=False)} to adjoin at", False
        )
    ]
    if host is None:
        return stops[0]
    for step in host.derivation.walk():
        nodes = list(step.tree.root.walk())
        taken = {child.position for child in step.children}
        for at in step.tree.skeleton.sites:
            if at not in taken and _is_meant_for(root, nodes[at]):
                attachment = Attachment(Operation.ADJUNCTION, nodes[at].name, at, derivation)
                clash = find_clash(_with(host.derivation, step, attachment))
                reason = f"it cannot adjoin at {_site(nodes[at])} of {step.tree.entry.lemmas[0]}"
                stops.append(
                    _Stop((_FILLED, 2), f"{reason}: {clash}")
                    if clash
                    else _Stop((_FILLED, 1), _UNKNOWN)
                )
    return max(stops, key=lambda stop: stop.progress)


def _with(derivation: Derivation, step: Derivation, attachment: Attachment) -> Derivation:
    children = tuple(
        replace(child, derivation=_with(child.derivation, step, attachment))
        for child in derivation.children
    )
    return replace(derivation, children=children + (attachment,) * (derivation is step))


def _is_meant_for(root: Node, site: Node) -> bool:
    """Whether a root and a site agree in category and index, so a clash is worth reporting."""
    for attribute in ("cat", "idx"):
        first, second = root.constants(attribute), site.constants(attribute)
        if first and second and first.isdisjoint(second):
            return False
    return True


def _site(node: Node, named: bool = True) -> str:
    values = " ".join(
        f"{name}:{node.shown(name)}" for name in ("cat", "idx") if node.constants(name)
    )
    return f"{node.name}[{values}]" if named else f"[{values}]"
