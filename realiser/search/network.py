"""A forest rewritten in reading order, with the ranker's costs on it.

The chart fills slots in the order that suits unification. A language model wants them left to
right, so that each word is scored after the words before it.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from realiser.chart.forest import Item, Start
from realiser.ranking.language_model import Boundary, LanguageModel
from realiser.ranking.ranker import Ranker
from tag.compiled_schema import Mark
from tag.elementary import ElementaryTree

# Tokens hold no white space, so this cannot be part of one.
EMPTY_WORD = "\t"


@dataclass(slots=True, eq=False)
class Step:
    """Some tokens, each with a space after it, and what follows. Costs are scores negated."""

    text: str
    cost: float
    boundary: Boundary | None
    rest: "Node | None"


class Rule(NamedTuple):
    """One alternative of a `Disjunction`. `structural` is its score for a tree or a modifier order.

    `origin` is a tree with its filled slots in reading order, or a leaf with the word chosen.
    """

    step: Step
    structural: float = 0.0
    origin: tuple[ElementaryTree, tuple[int, ...]] | tuple[int, str] | None = None


@dataclass(slots=True, eq=False)
class Disjunction:
    """A node that says any one of its rules."""

    rules: list[Rule] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Link:
    """A node that says another node, and then a step."""

    first: "Node"
    step: Step


@dataclass(slots=True, eq=False)
class Wrap:
    """Adjunction of trees with words on both sides of the foot. Others are plain neighbours."""

    auxiliary: "Node"
    inner: "Node"


class Foot:
    """The place of an auxiliary tree's foot."""

    __slots__ = ()


Node: TypeAlias = Disjunction | Link | Wrap | Foot
_FOOT = Foot()


class _Side(IntEnum):
    """Where an auxiliary item may have words."""

    NONE = 0
    LEFT = 1
    RIGHT = 2
    BOTH = 3


class _Slot(NamedTuple):
    node: int
    fillers: tuple[Item, ...]


class _Wrapped(NamedTuple):
    slot: _Slot
    inner: "list[_Element]"


# A bare tree and what may fill each of its slots; nothing for a site left alone.
_Path: TypeAlias = tuple[Start, tuple[tuple[Item, ...], ...]]
# A plain list is a run of leaves.
_Element: TypeAlias = list[int] | _Slot | _Wrapped | Foot


class Network:
    """A forest's nodes in reading order.

    Built over `items`, each of which must come after its parts.
    No item keeps more than `max_paths` ways to fill its slots; `cut_short` says that one had more.
    Without `model`, costs leave the language model out. With `empty_words`, an empty word leaves
    `EMPTY_WORD` in the text.
    """

    def __init__(
        self,
        items: Sequence[Item],
        ranker: Ranker,
        model: LanguageModel | None,
        max_paths: int,
        *,
        empty_words: bool = False,
    ) -> None:
        self._empty = EMPTY_WORD if empty_words else ""
        self.cut_short = False
        self._ranker = ranker
        self._model = model
        self._steps: dict[tuple[str, Node | None], Step] = {}
        self._links: dict[tuple[Node, Step], Link] = {}
        self._wraps: dict[tuple[Node, Step], Wrap] = {}
        self._bare: dict[Step, Disjunction] = {}
        self._unions: dict[tuple[tuple[Item, ...], Hashable], Disjunction] = {}
        self._trees: dict[ElementaryTree, tuple[float, Hashable, dict[int, str | Disjunction]]] = {}
        self._sides: dict[Item, _Side] = {}
        self._by_label: dict[Item, dict[Hashable, Disjunction]] = {}
        paths: dict[Item, list[_Path]] = {}
        for item in items:
            own: list[_Path] = [(start, ()) for start in item.starts]
            for host, fillers in self._grouped_edges(item):
                own += [(start, (*filled, fillers)) for start, filled in paths[host]]
                if len(own) > max_paths:
                    del own[max_paths:]
                    self.cut_short = True
                    break
            if item.state.wants:
                paths[item] = own
            else:
                self._add_rules(item, own)

    def any_of(self, items: tuple[Item, ...], inner_label: Hashable = None) -> Disjunction:
        """A choice among finished items, stacked on a modifier with `inner_label` if given."""
        union = self._unions.get((items, inner_label))
        if union is None:
            members = [
                (choice, self._ranker.order_score(inner_label, label))
                for item in items
                for label, choice in self._by_label[item].items()
            ]
            if len(members) == 1 and not members[0][1]:
                union = members[0][0]
            else:
                union = Disjunction(
                    [Rule(self._step("", choice), order) for choice, order in members]
                )
            self._unions[items, inner_label] = union
        return union

    def _grouped_edges(self, item: Item) -> Iterator[tuple[Item, tuple[Item, ...]]]:
        groups: dict[tuple[Item, _Side], list[Item]] = {}
        for host, filler in item.edges:
            if filler is None:
                yield host, ()
            else:
                groups.setdefault((host, self._sides[filler]), []).append(filler)
        for (host, _), fillers in groups.items():
            yield host, tuple(fillers)

    def _add_rules(self, item: Item, paths: list[_Path]) -> None:
        readings = [self._read(path) for path in paths]
        auxiliary = item.state.auxiliary
        side = _side_of([elements for elements, _ in readings]) if auxiliary else _Side.NONE
        self._sides[item] = side
        by_label = self._by_label[item] = {}
        for (start, _), (elements, slots) in zip(paths, readings, strict=True):
            if auxiliary and side is not _Side.BOTH:
                elements.remove(_FOOT)
            for tree in start.trees:
                score, label, words = self._trees.get(tree) or self._describe(tree)
                step = self._chain(elements, words, label)
                if label not in by_label:
                    by_label[label] = Disjunction()
                by_label[label].rules.append(Rule(step, score, (tree, slots)))

    def _read(self, path: _Path) -> tuple[list[_Element], tuple[int, ...]]:
        """A path's elements in reading order, and its filled slots in that order."""
        start, filled = path
        fillers = dict(zip(start.slots, filled, strict=True))
        slots = []
        elements: list[_Element] = []
        enclosing: list[tuple[int, list[_Element]]] = []
        word, foot = Mark.WORD, Mark.FOOT  # an enum's members are slow to look up
        for mark, node in start.trees[0].skeleton.layout:
            if mark is word:
                if elements and isinstance(elements[-1], list):
                    elements[-1].append(node)
                else:
                    elements.append([node])
            elif mark is foot:
                elements.append(_FOOT)
            elif fillers.get(node):
                slot = _Slot(node, fillers[node])
                side = self._sides[slot.fillers[0]]
                if mark is Mark.SUBSTITUTION:
                    slots.append(node)
                    elements.append(slot)
                elif enclosing and enclosing[-1][0] == node:
                    inner, elements = elements, enclosing.pop()[1]
                    if side is _Side.BOTH:
                        elements.append(_Wrapped(slot, inner))
                    elif side is _Side.RIGHT:
                        slots.append(node)
                        elements.append(slot)
                else:
                    enclosing.append((node, elements))
                    if side is _Side.BOTH:
                        slots.append(node)
                        elements = []
                    elif side is _Side.LEFT:
                        slots.append(node)
                        elements.append(slot)
        return elements, tuple(slots)

    def _describe(
        self, tree: ElementaryTree
    ) -> tuple[float, Hashable, dict[int, str | Disjunction]]:
        ranker = self._ranker
        words: dict[int, str | Disjunction] = {}
        for leaf, choice in tree.words.items():
            texts = {word: _spaced(word) or self._empty for word in choice}
            if len(choice) == 1:
                words[leaf] = texts[choice[0]]
            else:
                words[leaf] = Disjunction(
                    [Rule(self._step(texts[word], None), 0.0, (leaf, word)) for word in choice]
                )
        score = ranker.tree_score(tree)
        label = ranker.label(tree)
        self._trees[tree] = score, label, words
        return score, label, words

    def _chain(
        self, elements: list[_Element], words: dict[int, str | Disjunction], label: Hashable
    ) -> Step:
        """Built from the right, so that trees which end alike share their search."""
        text = ""
        rest: Node | None = None
        for element in reversed(elements):
            first: Node
            if isinstance(element, list):
                for leaf in reversed(element):
                    word = words[leaf]
                    if isinstance(word, str):
                        text = word + text
                    else:
                        text, rest = "", self._link(word, text, rest)
                continue
            if isinstance(element, _Slot):
                first = self.any_of(element.fillers, None if element.node else label)
            elif isinstance(element, _Wrapped):
                slot = element.slot
                auxiliary = self.any_of(slot.fillers, None if slot.node else label)
                inner = self._chain(element.inner, words, label)
                first = self._wraps.setdefault(
                    (auxiliary, inner), Wrap(auxiliary, self._link_to(inner))
                )
            else:
                first = element
            text, rest = "", self._link(first, text, rest)
        return self._step(text, rest)

    def _link_to(self, step: Step) -> Node:
        """A node that says just this step."""
        if step.rest is not None and not step.text:
            return step.rest
        return self._bare.setdefault(step, Disjunction([Rule(step)]))

    def _link(self, first: Node, text: str, rest: Node | None) -> Node:
        if not text and rest is None:
            return first
        step = self._step(text, rest)
        link = self._links.get((first, step))
        if link is None:
            link = self._links[first, step] = Link(first, step)
        return link

    def _step(self, text: str, rest: Node | None) -> Step:
        step = self._steps.get((text, rest))
        if step is None:
            score = self._ranker.word_weight * text.count(" ")
            boundary = None
            if text and self._model:
                probability, boundary = self._model.phrase(text)
                score += self._ranker.lm_weight * probability
            step = self._steps[text, rest] = Step(text, -score, boundary, rest)
        return step


def _spaced(word: str) -> str:
    tokens = word.split()
    return " ".join(tokens) + " " if tokens else ""


def _side_of(readings: list[list[_Element]]) -> _Side:
    if all(elements[0] is _FOOT for elements in readings):
        return _Side.RIGHT
    if all(elements[-1] is _FOOT for elements in readings):
        return _Side.LEFT
    return _Side.BOTH
