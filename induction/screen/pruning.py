"""Drops rare trees, which in a large corpus are mostly its writers' slips and the aligner's."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from grammars.english.words import DETERMINERS
from induction.structures.fragment import Fragment

# In a corpus that gave fewer trees than this, one sighting is all that most good trees get.
_LARGE = 5000
_FEWEST_SIGHTINGS = 2
_MOST_CLAUSES, _MOST_MODIFIERS, _MOST_NAMES, _MOST_COMPOUND = 12, 5, 3, 3
# A rarer tree than this, beside the commonest of its kind, would never be chosen.
_LEAST_SHARE = 0.02
_LEAST_SHARE_OF_MIRROR = 0.25


def pruned(trees: Sequence[Fragment]) -> list[Fragment]:
    """Keeps the commonest few trees of each meaning and category, if the corpus is large."""
    if sum(each.weight for each in trees) < _LARGE:
        return list(trees)
    rivals: dict[Hashable, list[Fragment]] = defaultdict(list)
    best: Counter[Hashable] = Counter()
    for each in trees:
        rivals[_place(each)].append(each)
        best[_meaning(each)] = max(best[_meaning(each)], round(each.weight))
    kept = []
    for group in rivals.values():
        group.sort(key=lambda each: -each.weight)
        first = group[0]
        most = _MOST_MODIFIERS if first.auxiliary else _MOST_CLAUSES
        if len(first.triples) != 1:
            most = _MOST_COMPOUND if first.triples else _MOST_NAMES
        has_better = len(first.triples) > 1 or best[_meaning(first)] > _FEWEST_SIGHTINGS
        fewest = _FEWEST_SIGHTINGS + (len(first.triples) > 1) if has_better else 1
        common = [
            each
            for each in group
            if len(each.sightings) >= fewest and each.weight >= _LEAST_SHARE * first.weight
        ]
        # Bound trees serve only some inputs, so they must not crowd out all the others.
        kept += common[:most] + [each for each in common[most:] if not each.bound][:2]
    return kept


def without_reversals(trees: Sequence[Fragment]) -> list[Fragment]:
    """The trees, less the rare "B is part of A" where most writers said "A is part of B"."""
    times: dict[Hashable, float] = defaultdict(float)
    keys = [(_wording(each), _subject_leads(each)) for each in trees]
    for each, key in zip(trees, keys, strict=True):
        times[key] += each.weight
    return [
        each
        for each, (wording, leads) in zip(trees, keys, strict=True)
        if len(each.triples) != 1
        or times[wording, leads] >= _LEAST_SHARE_OF_MIRROR * times[wording, not leads]
    ]


def _wording(tree: Fragment) -> Hashable:
    words = (leaf.word.lower() for leaf in tree.root.leaves())
    return _meaning(tree), tuple(word for word in words if word not in DETERMINERS)


def _subject_leads(tree: Fragment) -> bool:
    first = next((leaf.variable for leaf in tree.root.leaves() if leaf.variable), None)
    return bool(tree.triples) and first == tree.triples[0].subject


def _meaning(tree: Fragment) -> Hashable:
    labels = tuple(naming.arguments[1] for naming in tree.namings)
    return tuple(triple.relation for triple in tree.triples), labels


def _place(tree: Fragment) -> Hashable:
    direction = tree.triples if tree.auxiliary else ()
    return _meaning(tree), tree.root.label, tree.auxiliary, direction
