"""Makes one tree of all those that say the same in the same words."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace

from corpora.graph import ends
from corpora.scenario import Triple
from grammars.parts import Part, Role
from induction.structures.fragment import Fragment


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
    in_tree = [part.variable for part in fragment.root.walk() if part.variable]
    triples = sorted(fragment.triples, key=lambda triple: triple.relation)
    return list(dict.fromkeys([*in_tree, *(end for triple in triples for end in ends(triple))]))


def _abstract(fragment: Fragment) -> Fragment:
    names = {old: letter(index) for index, old in enumerate(variables(fragment))}
    triples = (Triple(names[s], relation, names[o]) for s, relation, o in fragment.triples)
    fragment = replace(fragment, triples=tuple(sorted(triples, key=lambda t: (t.relation, t))))
    return fragment if all(old == new for old, new in names.items()) else _renamed(fragment, names)


def _renamed(fragment: Fragment, names: Mapping[str, str]) -> Fragment:
    def part(each: Part) -> Part:
        children = tuple(map(part, each.children))
        variable = names.get(each.variable, "")
        return Part(each.label, each.role, children, each.word, variable, each.features)

    def among(old: frozenset[str]) -> frozenset[str]:
        return frozenset(names[each] for each in old if each in names)

    sightings = (
        each._replace(
            labels={new: each.labels.get(old, "") for old, new in names.items()},
            definite=among(each.definite),
        )
        for each in fragment.sightings
    )
    return replace(
        fragment,
        root=part(fragment.root),
        namings=tuple(
            replace(each, arguments=(names[str(each.arguments[0])], each.arguments[1]))
            for each in fragment.namings
        ),
        sightings=tuple(sightings),
        events=among(fragment.events),
    )


def outline(part: Part) -> tuple[object, ...]:
    """All that decides how a tree combines and what it says."""
    if part.role is Role.WORD:
        return (part.word,)
    inner = tuple(each for child in part.children for each in outline(child))
    if part.role is Role.PHRASE:
        return inner
    return ((part.label, part.role.value, part.word, part.variable, part.features, inner),)
