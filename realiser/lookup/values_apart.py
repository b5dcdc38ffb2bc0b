"""Sets apart the facts whose values the user's rows word one by one: `port=S`, "£{object}"."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from corpora.genre import NAMED_THINGS
from corpora.graph import Graph, read_role
from corpora.rewriting.aggregation import rewritten
from corpora.scenario import Instance, Kind, Portion, Scenario, Triple
from grammars.english.kinds import EntityKind
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.sorts import Sort
from grammars.english.values import Value
from realiser.lookup.phrase_rows import PhraseRows, for_subject

_CLASS = "type"


class _Profile(Protocol):
    @property
    def kind(self) -> EntityKind | None: ...

    @property
    def nouns(self) -> Collection[str]: ...


class _Profiles(Protocol):
    def of(self, variable: str, whole: Graph, /) -> _Profile: ...


def rows_for_value(
    fact: Triple, whole: Graph, rows: PhraseRows, profiles: _Profiles
) -> list[RelationPhrase]:
    """The rows for this fact's own value, in a graph that `ValuesApart` has rewritten."""
    if not (own := _candidates(fact, whole, rows)):
        return []
    is_unspoken = whole.kind(fact.object) is Kind.PROPERTY
    own = [each for each in own if each.says_object != is_unspoken]
    # A value that has lost its words keeps its rows, whatever is found of its subject later.
    is_settled = is_unspoken and whole.value(fact.object).truth is None
    return _for_its_subject(own, fact, whole, profiles) or own * is_settled


def _candidates(fact: Triple, graph: Graph, rows: PhraseRows) -> list[RelationPhrase]:
    if not rows.for_values(fact.relation)[0] or graph.genre is not NAMED_THINGS:
        return []
    if fact.object in graph.groups or graph.instances[fact.object].description:
        return []
    return rows.for_value(fact.relation, graph.value(fact.object))


def _for_its_subject(
    own: Sequence[RelationPhrase], fact: Triple, graph: Graph, profiles: _Profiles
) -> list[RelationPhrase]:
    profile = profiles.of(fact.subject, graph)
    return for_subject(own, profile.kind, profile.nouns)


@dataclass(eq=False)
class ValuesApart:
    """Keeps such values out of lists, and leaves unspoken those that a row's words stand for."""

    rows: PhraseRows
    profiles: _Profiles

    def lists(self, scenario: Scenario) -> Sequence[tuple[str, ...]]:
        """The input's own lists, less any that has such a value."""
        if not (self.rows.has_own and scenario.lists):
            return scenario.lists
        may_join = self.members(Graph.of(scenario))
        return [each for each in scenario.lists if len(may_join(each)) == len(each)]

    def members(self, graph: Graph) -> Callable[[Sequence[str]], Sequence[str]]:
        """Gives those of some variables that may be said as one list."""
        if not self.rows.has_own or graph.genre is not NAMED_THINGS:
            return list

        def is_apart(variable: str) -> bool:
            roles = map(read_role, graph.roles(variable))
            leading = (relation for relation, is_subject in roles if not is_subject)
            return any(self.rows.is_said_apart(each, graph.value(variable)) for each in leading)

        return lambda variables: [each for each in variables if not is_apart(each)]

    def graph(self, graph: Graph) -> Graph:
        """The graph with a variable of its own, and no words, for each value that a row says."""
        if not self.rows.has_own:
            return graph
        instances, changes = dict(graph.instances), {}
        said: dict[object, Triple] = {}  # two values with one row are said once
        for fact in graph.triples:
            if not (own := _candidates(fact, graph, self.rows)):
                continue
            for row in _for_its_subject(own, fact, graph, self.profiles)[:1]:
                instances[fact.subject] = _with_kind_shown(instances[fact.subject], row)
                if not row.says_object:
                    given, variable = instances[fact.object], f"{fact.object} {len(instances)}"
                    key = fact[:2], row.clause, given.qualifiers
                    changes[fact] = said.setdefault(key, fact._replace(object=variable))
                    instances[variable] = replace(given, kind=Kind.PROPERTY)
        worded = {each[:2] for each in changes}
        for fact in graph.triples if worded else ():
            # "Its language is B" would deny the language that a row has said.
            if fact[:2] in worded and fact not in changes and len(graph.roles(fact.object)) == 1:
                instances[fact.object] = replace(instances[fact.object], portion=Portion.FIRST)
        return rewritten(replace(graph, instances=instances), changes)


def _with_kind_shown(subject: Instance, row: RelationPhrase) -> Instance:
    """A row for one value shows the kind only of the subjects that have that value."""
    end = row.subject
    if len(end.kinds) != 1 or end.is_condition or end.is_presumed:
        return subject
    [kind] = end.kinds
    return replace(subject, unsaid=(*subject.unsaid, (_CLASS, Value(Sort.NAME, kind.value))))
