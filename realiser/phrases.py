"""Phrases: the scored word sequences of chart items, with gaps where slots are still open."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any, Final, TypeAlias

from realiser.forest import Item, Start
from realiser.language_model import Boundary, LanguageModel
from realiser.ranker import Ranker
from realiser.states import State
from tag.compiled_schema import Mark
from tag.derivation import Attachment, Derivation, Operation
from tag.elementary import ElementaryTree

# A plain tuple, as the search makes little else:
#   cost        minus the score so far
#   texts       the stretches between gaps, with a space after each token
#   boundaries  those of the stretches; none without a language model
#   label       the order label of the phrase's own tree, if it is auxiliary
#   structural  the tree and order scores so far
#   host        the phrase whose slot was filled, or the `_Bare` tree
#   filler      the phrase that filled it, or None
Phrase: TypeAlias = tuple[float, tuple[str, ...], tuple[Boundary, ...], str, float, Any, Any]
COST: Final = 0
TEXTS: Final = 1
BOUNDARIES: Final = 2
LABEL: Final = 3
STRUCTURAL: Final = 4
HOST: Final = 5
FILLER: Final = 6

_Choices: TypeAlias = dict[int, str]


class _Bare:
    """Where a phrase began."""

    __slots__ = ("choices", "slots", "tree")

    def __init__(self, tree: ElementaryTree, slots: tuple[int, ...], choices: _Choices) -> None:
        self.tree = tree
        self.slots = slots
        self.choices = choices


class PhraseBuilder:
    """Makes and scores phrases. Without `model`, costs leave the language model out."""

    def __init__(self, ranker: Ranker, model: LanguageModel | None) -> None:
        self._ranker = ranker
        self._model = model
        self._lm_weight = ranker.lm_weight
        self._order_scores: dict[tuple[str, str], float] = {}
        nothing = (model.phrase("")[1],) * 2 if model else ()
        self.no_adjunction: Phrase = (0.0, ("", ""), nothing, "", 0.0, None, None)

    def bare_phrases(self, item: Item, width: int | None = None) -> Iterator[Phrase]:
        """The item's bare trees in each choice of words, or in the `width` best choices."""
        ranker = self._ranker
        for start in item.starts:
            stretches = _stretches(start)
            for tree in start.trees:
                structural = ranker.tree_score(tree) if ranker.tree_score else 0.0
                label = ranker.label(tree) if ranker.order_score and item.state.auxiliary else ""
                for choices in self._choices(tree, stretches, width):
                    cost, texts, boundaries = self._say(tree, stretches, choices)
                    bare = _Bare(tree, start.slots, choices)
                    yield cost - structural, texts, boundaries, label, structural, bare, None

    def _choices(
        self, tree: ElementaryTree, stretches: list[list[int]], width: int | None
    ) -> Iterator[_Choices]:
        open_leaves = [leaf for leaf, words in tree.words.items() if len(words) > 1]
        options = [tree.words[leaf] for leaf in open_leaves]
        if not open_leaves:
            yield {}
        elif width is None or prod(map(len, options)) <= width:
            yield from (dict(zip(open_leaves, words, strict=True)) for words in product(*options))
        else:
            # Too many to list: a beam, leaf by leaf.
            beam: list[_Choices] = [{}]
            for leaf in sorted(open_leaves):
                so_far = [[each for each in leaves if each <= leaf] for leaves in stretches]
                beam = [{**choices, leaf: word} for choices in beam for word in tree.words[leaf]]
                beam.sort(key=lambda choices: self._say(tree, so_far, choices)[:2])
                del beam[width:]
            yield from beam

    def _say(
        self, tree: ElementaryTree, stretches: list[list[int]], choices: _Choices
    ) -> tuple[float, tuple[str, ...], tuple[Boundary, ...]]:
        words = tree.words
        if choices:
            words = words | {leaf: (word,) for leaf, word in choices.items()}
        score = 0.0
        texts = []
        boundaries = []
        for leaves in stretches:
            text = ""
            if leaves and (tokens := " ".join([words[leaf][0] for leaf in leaves]).split()):
                score += self._ranker.word_weight * len(tokens)
                text = " ".join(tokens) + " "
            texts.append(text)
            if self._model:
                probability, boundary = self._model.phrase(text)
                score += self._lm_weight * probability
                boundaries.append(boundary)
        return -score, tuple(texts), tuple(boundaries)

    def fill(self, state: State, host: Phrase, filler: Phrase) -> Phrase:
        """Put a finished phrase into the next slot of a phrase in `state`."""
        cost, texts, boundaries, label, structural, _, _ = host
        added_cost, added_texts, added_boundaries, outer, added_structural, origin, _ = filler
        cost += added_cost
        structural += added_structural
        if state.stacks and origin is not None and self._ranker.order_score:
            order = self.order_score(label, outer)
            cost -= order
            structural += order
        model = self._model
        side = len(added_texts)
        for gap in state.gaps:
            side -= 1
            text, after = added_texts[side], texts[gap + 1]
            texts = (*texts[:gap], texts[gap] + text + after, *texts[gap + 2 :])
            if model:
                joined = boundaries[gap]
                if text:
                    right = added_boundaries[side]
                    gain, joined = joined.joins.get(right) or model.join(joined, right)
                    cost -= self._lm_weight * gain
                if after:
                    right = boundaries[gap + 1]
                    gain, joined = joined.joins.get(right) or model.join(joined, right)
                    cost -= self._lm_weight * gain
                boundaries = (*boundaries[:gap], joined, *boundaries[gap + 2 :])
        return cost, texts, boundaries, label, structural, host, None if origin is None else filler

    def order_score(self, inner: str, outer: str) -> float:
        score = self._order_scores.get((inner, outer))
        if score is None:
            score = self._ranker.order_score(inner, outer) if self._ranker.order_score else 0.0
            self._order_scores[inner, outer] = score
        return score


def _stretches(start: Start) -> list[list[int]]:
    """The leaves between the gaps of a bare tree."""
    stretches: list[list[int]] = [[]]
    for mark, node in start.trees[0].skeleton.layout:
        if mark is Mark.WORD:
            stretches[-1].append(node)
        elif mark is Mark.FOOT or node in start.slots:
            stretches.append([])
    return stretches


def derivation_of(phrase: Phrase) -> Derivation:
    """Follow a finished phrase's back pointers, without recursion, as chains may be long."""
    # Each step is a tree, and for each slot that was filled the node and the filler's step.
    steps: list[tuple[_Bare, list[tuple[int, int]]]] = []
    phrases = [phrase]
    for current in phrases:
        fillers = []
        while not isinstance(current[HOST], _Bare):
            fillers.append(current[FILLER])
            current = current[HOST]
        bare = current[HOST]
        attached = []
        for node, filler in zip(bare.slots, reversed(fillers), strict=True):
            if filler is not None:
                attached.append((node, len(phrases)))
                phrases.append(filler)
        steps.append((bare, sorted(attached)))
    built: dict[int, Derivation] = {}
    for number, (bare, attached) in reversed(list(enumerate(steps))):
        skeleton = bare.tree.skeleton
        children = tuple(
            Attachment(
                Operation.ADJUNCTION if node in skeleton.sites else Operation.SUBSTITUTION,
                skeleton.compiled.nodes[node].name,
                node,
                built.pop(step),
            )
            for node, step in attached
        )
        built[number] = Derivation(bare.tree, children, bare.choices)
    return built[0]
