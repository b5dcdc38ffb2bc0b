"""A scenario's facts as the graph that induction cuts and the realiser covers."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, wraps
from itertools import takewhile
from typing import TYPE_CHECKING, Any, TypeVar

from corpora.genre import EVENTS, Genre
from corpora.scenario import Instance, Kind, Scenario, Triple
from tag.semantics import Literal

if TYPE_CHECKING:
    from grammars.english.values import Value

INSTANCE_OF = "instance-of"
VALUE = "value"
COORDINATION = "coordination-of"
_NAMING = (INSTANCE_OF, VALUE, COORDINATION)
_LONG_LIST = 30
_Owner = TypeVar("_Owner")
_Found = TypeVar("_Found")


@dataclass(frozen=True)
class Graph:
    """The triples and variables to be said, after any aggregation.

    `groups` maps a coordination ("oil and milk") to its members, `counted` an entity ("two valves")
    to all that it stands for, and `origins` a rewritten triple to the triples that it replaces.
    `given` has the input's own variable for each that was renamed. `sequences` are the groups whose
    members follow one another in time, and `echoes` has the variable that each mentions again.
    """

    triples: tuple[Triple, ...]
    instances: Mapping[str, Instance]
    genre: Genre
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    counted: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    origins: Mapping[Triple, tuple[Triple, ...]] = field(default_factory=dict)
    given: Mapping[str, str] = field(default_factory=dict)
    sequences: frozenset[str] = frozenset()
    echoes: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, scenario: Scenario) -> "Graph":
        """Folds `(length value "thin")` into its subject, which that word then names.

        A property that is compared with another stays a variable of its own.
        """
        instances = dict(scenario.instances)
        valued = [
            triple
            for triple in scenario.triples
            if triple.relation == VALUE
            and instances[triple.subject].kind is Kind.PROPERTY
            and instances[triple.object].kind is Kind.TEXT
        ]
        values = Counter(triple.subject for triple in valued)
        uses = Counter(end for triple in scenario.triples for end in ends(triple))
        folded = [t for t in valued if values[t.subject] == 1 and uses[t.subject] == 2]
        for triple in folded:
            instances[triple.subject] = instances[triple.object]
        whole = cls((), instances, scenario.genre)
        return whole.keeping(t for t in scenario.triples if t not in folded)

    def keeping(self, triples: Iterable[Triple]) -> "Graph":
        """The graph of these triples alone."""
        kept = tuple(triples)
        used = {end: None for triple in kept for end in triple[::2]}
        groups = {name: members for name, members in self.groups.items() if name in used}
        for members in groups.values():
            used |= dict.fromkeys(members)
        instances = {variable: self.instances[variable] for variable in used}
        rest = self.counted, self.origins, self.given, self.sequences, self.echoes
        return Graph(kept, instances, self.genre, groups, *rest)

    def reordered(self, triples: tuple[Triple, ...]) -> "Graph":
        """The same graph, with its triples in this order."""
        return self if triples == self.triples else replace(self, triples=triples)

    def with_variables_of(self, part: "Graph") -> "Graph":
        """The graph with any echoes and lists that were made for one of its sentences."""
        new = {name: each for name, each in part.instances.items() if name not in self.instances}
        return replace(
            self, instances={**self.instances, **new}, groups={**part.groups, **self.groups}
        )

    def by_roles(self) -> "Graph":
        """The graph with each variable named after its first role, so that like inputs agree."""
        names: dict[str, str] = {}
        counts: Counter[str] = Counter()
        for subject, relation, object_ in self.triples:
            for variable, role in (subject, ""), (object_, "_".join(relation.split())):
                for each in (variable, *self.groups.get(variable, ())):
                    if each not in names:
                        counts[role] += 1
                        names[each] = f"\0{role}#{counts[role]}"

        def named(variables: Iterable[str]) -> tuple[str, ...]:
            return tuple([names.get(each, each) for each in variables])

        def renamed(triple: Triple) -> Triple:
            subject, relation, object_ = triple
            return Triple(names.get(subject, subject), relation, names.get(object_, object_))

        return Graph(
            tuple(map(renamed, self.triples)),
            dict(zip(named(self.instances), self.instances.values(), strict=True)),
            self.genre,
            {names.get(name, name): named(each) for name, each in self.groups.items()},
            {names.get(name, name): named(each) for name, each in self.counted.items()},
            {renamed(new): tuple(map(renamed, old)) for new, old in self.origins.items()},
            {new: old for old, new in names.items()},
            frozenset(named(self.sequences)),
        )

    @cached_property
    def memo(self) -> dict[object, Any]:
        """What later stages have worked out about this graph, and need not work out again."""
        return {}

    @property
    def bare(self) -> "Graph":
        """The graph without its `memo`, which is large, for whoever keeps it long."""
        return replace(self) if "memo" in vars(self) else self

    @property
    def stand_ins(self) -> dict[str, str]:
        """The name for each stand-in of its variables."""
        return {each.stand_in: each.type for each in self.instances.values() if each.stand_in}

    def kind(self, variable: str) -> Kind:
        return self.instances[variable].kind

    def value(self, variable: str) -> "Value":
        """That of a list is its first member's."""
        return self.instances[variable].value

    def is_individual(self, variable: str) -> bool:
        """Whether the variable is one particular thing, or a list of such."""
        return self.genre is not EVENTS and self.instances[variable].kind is not Kind.TEXT

    def is_alternative(self, variable: str) -> bool:
        """Whether it is one of several values of which only one holds, or a list of such."""
        given = self.instances[variable].qualifiers
        return given is not None and given.is_alternative

    @cached_property
    def members(self) -> dict[str, str]:
        """The group of each variable that is in one."""
        return {member: group for group, members in self.groups.items() for member in members}

    @cached_property
    def runs(self) -> dict[str, tuple[str, ...]]:
        """For each member at the start of a long list, all those there that have no facts."""
        runs = (
            tuple(takewhile(lambda each: each not in self._places, members[:-1]))
            for members in self.groups.values()
            if len(members) > _LONG_LIST
        )
        return {member: run for run in runs for member in run}

    def roles(self, variable: str) -> Sequence[str]:
        """The places that a variable has in triples, itself or through its group."""
        return self._roles.get(variable, ())

    @cached_property
    def _roles(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for subject, relation, object_ in self.triples:
            places = {object_: False, subject: True}
            for group in (object_, subject) if self.groups else ():
                own = (each for each in self.groups.get(group, ()) if self.members[each] == group)
                places |= {each: places.get(each) or group == subject for each in own}
            for variable, is_subject in places.items():
                found.setdefault(variable, []).append(role_name(relation, is_subject))
        return found

    def about(self, variable: str) -> Sequence[Triple]:
        """The triples whose subject is the variable or its group."""
        if variable not in self.members:
            return self._by_subject.get(variable, ())
        own = (variable, self.members[variable])
        return [each for each in self.around(variable) if each.subject in own]

    @cached_property
    def _by_subject(self) -> dict[str, list[Triple]]:
        found: dict[str, list[Triple]] = {}
        for triple in self.triples:
            found.setdefault(triple.subject, []).append(triple)
        return found

    def around(self, variable: str) -> list[Triple]:
        """The triples that have the variable or its group at either end."""
        places = {
            *self._places.get(variable, ()),
            *self._places.get(self.members.get(variable, ""), ()),
        }
        return [self.triples[at] for at in sorted(places)]

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for at, triple in enumerate(self.triples):
            for end in ends(triple):
                found.setdefault(end, []).append(at)
        return found

    def naming(self, variable: str) -> Literal | None:
        """The literal that the variable's own words say, such as `instance-of(x Pump)`.

        A property without a value has none, since its relation implies it.
        """
        if variable in self.groups:
            return Literal(COORDINATION, (variable, *self.groups[variable]))
        instance = self.instances[variable]
        if instance.kind is Kind.PROPERTY:
            return None
        return Literal(
            naming_predicate(instance.kind), (variable, instance.stand_in or instance.type)
        )

    def literals(self) -> tuple[Literal, ...]:
        """The triples, in order, and then what names their ends."""
        namings = filter(None, map(self.naming, self.instances))
        return (*map(relation_literal, self.triples), *namings)

    def facts(self, literal: Literal) -> tuple[Literal, ...]:
        """The input's own facts that one of `literals` stands for."""
        first, last = str(literal.arguments[0]), str(literal.arguments[-1])
        name, given = str(literal.predicate), self.given.get
        if name in _NAMING and literal == self.naming(first):
            last = self.instances[first].type if first not in self.groups else last
            first = self.echoes.get(first, first)
            variables = () if first in self.groups else self.counted.get(first, (first,))
            return tuple([Literal(name, (given(each, each), last)) for each in variables])
        triples = self.origins.get(triple := Triple(first, name, last), (triple,))
        return tuple([Literal(own, (given(a, a), given(b, b))) for a, own, b in triples])


def once_for_input(
    method: Callable[[_Owner, str, Graph], _Found],
) -> Callable[[_Owner, str, Graph], _Found]:
    """Makes a method of a variable and the whole input keep its results with that input."""

    @wraps(method)
    def kept(owner: _Owner, variable: str, whole: Graph) -> _Found:
        found: _Found | None = whole.memo.get(key := (method, owner, variable))
        if found is None:
            found = whole.memo[key] = method(owner, variable, whole)
        return found

    return kept


@lru_cache(maxsize=4096)
def role_name(relation: str, is_subject: bool) -> str:
    return f"{relation}(X _)" if is_subject else f"{relation}(_ X)"


@lru_cache(maxsize=4096)
def read_role(name: str) -> tuple[str, bool]:
    """The arguments that `role_name` was given."""
    return name[: -len("(X _)")], name.endswith("(X _)")


def naming_predicate(kind: Kind) -> str:
    return VALUE if kind is Kind.TEXT else INSTANCE_OF


def relation_literal(triple: Triple) -> Literal:
    return Literal(triple.relation, ends(triple))


def axiom_literals(scenario: Scenario) -> list[Literal]:
    return [Literal(e.construct.value, tuple(map(str, e.parts))) for e in scenario.axioms]


def ends(triple: Triple) -> tuple[str, str]:
    return triple.subject, triple.object


def branches(triples: Iterable[Triple], hub: str) -> list[frozenset[str]]:
    """The parts that a graph falls into when the hub is taken out."""
    parts: list[frozenset[str]] = []
    seen: set[str] = set()
    for triple in triples:
        joined = frozenset(ends(triple)) - {hub}
        if joined and seen.isdisjoint(joined):
            parts.append(joined)
        elif joined:
            touched = [part for part in parts if part & joined]
            parts = [part for part in parts if not part & joined]
            parts.append(joined.union(*touched))
        seen |= joined
    return parts
