"""Makes one tree of all those that say the same in the same words."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from corpora.graph import ends
from corpora.scenario import Triple
from grammars.parts import Part, Role
from induction.structures.fragment import KEPT_TREES, Fragment

_NONE: frozenset[str] = frozenset()


def merged(fragments: Iterable[Fragment]) -> list[Fragment]:
    """One tree for each set of like ones, with the commonest brackets and variables A, B, C..."""
    alike: dict[Hashable, list[Fragment]] = defaultdict(list)
    for fragment in map(_abstract, fragments):
        alike[identity(fragment)].append(fragment)
    return list(map(_one, alike.values()))


def identity(fragment: Fragment) -> Hashable:
    return outline(fragment.root), fragment.triples, fragment.namings


def _one(group: list[Fragment]) -> Fragment:
    if len(group) == 1:
        return group[0]
    seen = [each for each in group if not each.derived] or group
    roots: Counter[Part] = Counter()
    for each in seen:
        roots[each.root] += len(each.sightings)
    return replace(
        seen[0],
        root=roots.most_common(1)[0][0],
        sightings=tuple(sighting for each in group for sighting in each.sightings),
        bound=all(each.bound for each in seen),
    )


def letter(index: int) -> str:
    return chr(ord("A") + index) if index < 26 else f"X{index}"


def variables(fragment: Fragment) -> list[str]:
    """The variables in the tree, in order, and then those that only the triples have."""
    return list(_variables(fragment.root, fragment.triples))


@lru_cache(maxsize=KEPT_TREES)
def _variables(root: Part, triples: tuple[Triple, ...]) -> dict[str, str]:
    """Each with its letter."""
    found = [part.variable for part in root.walk() if part.variable]
    found += (end for each in sorted(triples, key=attrgetter("relation")) for end in ends(each))
    return {old: letter(index) for index, old in enumerate(dict.fromkeys(found))}


def _abstract(fragment: Fragment) -> Fragment:
    names = _variables(fragment.root, fragment.triples)
    renamed = [Triple(names[s], relation, names[o]) for s, relation, o in fragment.triples]
    triples = tuple(sorted(renamed, key=attrgetter("relation", "subject", "object")))
    if any(old != new for old, new in names.items()):
        return _renamed(fragment, triples, names)
    return fragment if triples == fragment.triples else replace(fragment, triples=triples)


@lru_cache(maxsize=KEPT_TREES)
def _with_letters(root: Part, triples: tuple[Triple, ...]) -> Part:
    names = _variables(root, triples)

    def part(each: Part) -> Part:
        children, variable = tuple(map(part, each.children)), names.get(each.variable, "")
        return Part(each.label, each.role, children, each.word, variable, each.features)

    return part(root)


def _renamed(fragment: Fragment, triples: tuple[Triple, ...], names: Mapping[str, str]) -> Fragment:
    def among(old: frozenset[str]) -> frozenset[str]:
        return frozenset([names[each] for each in old if each in names]) or _NONE

    sightings = (
        each._replace(
            labels={new: each.labels.get(old, "") for old, new in names.items()},
            definite=among(each.definite),
        )
        for each in fragment.sightings
    )
    return replace(
        fragment,
        root=_with_letters(fragment.root, fragment.triples),
        triples=triples,
        namings=tuple(
            replace(each, arguments=(names[str(each.arguments[0])], each.arguments[1]))
            for each in fragment.namings
        ),
        sightings=tuple(sightings),
        events=among(fragment.events),
    )


@lru_cache(maxsize=KEPT_TREES)
def outline(root: Part) -> tuple[object, ...]:
    """All that decides how a tree combines and what it says."""
    return tuple(_outlines([root]))


def _outlines(parts: Iterable[Part]) -> list[object]:
    found: list[object] = []
    for part in parts:
        if part.role is Role.WORD:
            found.append(part.word)
        elif part.role is Role.PHRASE:
            found += _outlines(part.children)
        else:
            inner = tuple(_outlines(part.children))
            found.append(
                (part.label, part.role.value, part.word, part.variable, part.features, inner)
            )
    return found
