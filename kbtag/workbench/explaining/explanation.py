"""What `Model.explain` gives for an input."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kbtag.workbench.drawings.drawing import Drawing
from kbtag.workbench.explaining.blocks import Block, Bullet, Heading, Picture, Shown, Table
from realiser.realisation import Candidate, Realisation

_MOST_OBSTACLES = 8


@dataclass(frozen=True)
class SelectedTree:
    """An elementary tree that was selected for a sentence, with where it came from.

    `entry` is the name in the lexicon of the entry that the tree is, or was made from. `place` is
    the file and line of that entry, or of its rows of phrases. Other trees have gone into one that
    `is_host`.
    """

    name: str
    words: str
    family: str
    facts: tuple[str, ...]
    origin: str
    entry: str | None
    source: str
    used: bool
    drawing: Drawing
    place: str = field(default="", compare=False)
    is_host: bool = False


class Partial(NamedTuple):
    """One of the largest phrases, with what stopped each tree that would say more."""

    text: str
    missing: tuple[str, ...]
    obstacles: tuple[str, ...]


@dataclass(frozen=True)
class Failure:
    """Why a sentence leaves facts out: those with no tree, rejected entries and partial results."""

    without_tree: tuple[str, ...]
    rejections: tuple[str, ...]
    partials: tuple[Partial, ...]

    def blocks(self) -> Iterator[Block]:
        yield Heading("Why not every fact is said")
        if self.without_tree:
            yield Bullet("No tree was found for:", self.without_tree)
        if self.rejections:
            yield Bullet("These entries match, but give no tree:", self.rejections)
        for text, missing, obstacles in self.partials:
            lacks = f"lacks {' '.join(missing)}" if missing else "says every fact"
            more = len(obstacles) - _MOST_OBSTACLES
            yield Bullet(
                f'The partial result "{text}" {lacks}' if text else "No tree can be finished",
                (*obstacles[:_MOST_OBSTACLES], *[f"and {more} more trees"] * (more > 0)),
            )


@dataclass(frozen=True)
class ExplainedSentence:
    """One sentence of an output, with its trees and any reason why it is incomplete.

    Where nothing could be said, there is no `derivation` and no `derived` tree.
    """

    text: str
    trees: tuple[SelectedTree, ...]
    derivation: Drawing | None
    derived: Drawing | None
    failure: Failure | None

    def blocks(self, number: int, brief: bool) -> Iterator[Block]:
        if self.failure:
            yield from self.failure.blocks()
        if self.derivation and self.derived:
            yield Heading(f"Derivation of sentence {number}: {self.text}")
            yield Picture(f"{number}-derivation", self.derivation)
            used = tuple(each for each in self.trees if each.used)
            if brief:
                yield _listing(used)
            for at, each in enumerate(used, 1):
                details = f"says {' '.join(each.facts) or 'nothing'}", f"family {each.family}"
                if each.is_host or not brief:
                    about = () if brief else (*details, _provenance(each))
                    yield Bullet(f"{each.name} {each.words}", about)
                    yield Picture(f"{number}-tree-{at}", each.drawing)
            yield Heading(f"Derived tree of sentence {number}")
            yield Picture(f"{number}-derived", self.derived)
        if unused := tuple(each for each in self.trees if not each.used):
            yield Heading(f"Trees selected for sentence {number}, and not used")
            yield _listing(unused)


def _listing(trees: tuple[SelectedTree, ...]) -> Table:
    rows = ((each.name, each.words, _provenance(each)) for each in trees)
    return Table((("tree", "words", "origin"), *rows))


def _provenance(tree: SelectedTree) -> str:
    entry = f", entry:{tree.entry}" if tree.entry else ""
    return "; ".join(filter(None, (f"{tree.origin}{entry}", tree.source, tree.place)))


class FeatureScore(NamedTuple):
    """One feature's part in a text's score: its value times its weight."""

    name: str
    value: float
    weight: float

    @property
    def score(self) -> float:
        return self.value * self.weight


@dataclass(frozen=True)
class Explanation(Shown):
    """How an input's best text was made and scored, or why it is incomplete.

    `features` are the best text's. `deciding` are the same, less those of the `second`.
    """

    realisation: Realisation
    facts: tuple[str, ...] = ()
    sentences: tuple[ExplainedSentence, ...] = ()
    features: tuple[FeatureScore, ...] = ()
    second: Candidate | None = None
    deciding: tuple[FeatureScore, ...] = ()

    def blocks(self) -> Iterator[Block]:
        result = self.realisation
        yield Heading(result.id, is_main=True)
        if result.error:
            yield Bullet("This input cannot be read:", result.error.splitlines())
            return
        yield Bullet("Input:", self.facts)
        yield Bullet(
            "Output:" if result.complete else "Partial output:", (result.text or "(none)",)
        )
        yield from self.details()

    def details(self, brief: bool = False) -> Iterator[Block]:
        if self.realisation.exhausted:
            yield Bullet("The search hit its budget, so a better sentence may exist.")
        for number, sentence in enumerate(self.sentences, 1):
            yield from sentence.blocks(number, brief)
        if self.features:
            yield Heading("Score by feature")
            yield _feature_table("value", self.features)
        if self.second and not brief:
            yield Heading("What decided against the second best")
            yield Bullet("Second best:", (self.second.text,))
            yield _feature_table("difference", self.deciding)


def _feature_table(heading: str, features: tuple[FeatureScore, ...]) -> Table:
    rows = [
        (each.name, *(f"{figure:.2f}" for figure in (each.value, each.weight, each.score)))
        for each in features
    ]
    total = "total", "", "", f"{sum(each.score for each in features):.2f}"
    return Table((("feature", heading, "weight", "score"), *rows, total), figures=True)
