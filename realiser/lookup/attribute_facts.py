"""Sets apart the facts that frames and pieces are to say: an input's act, and its attributes."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from corpora.attributes import (
    TRUTH_VALUES,
    UNNAMED_VALUES,
    Attribute,
    act_fact,
    attributes_of,
    slot_of,
    subjects_of,
)
from corpora.graph import Graph
from corpora.scenario import (
    NAMELESS,
    NO_VALUE,
    ONLY_ACT,
    ONLY_NAME,
    Instance,
    Kind,
    Scenario,
    Triple,
    relations_to,
)
from grammars.english import markers
from grammars.english.acts import ActKind, Force, kind_of
from grammars.english.attributes.forms import OPEN
from grammars.english.attributes.words import COUNTS
from grammars.english.clauses import SUBJECT
from grammars.english.coordination import conjunction_for, in_a_list
from grammars.english.kinds import gives_class
from grammars.english.values import Value, as_it_stands
from grammars.english.words import INDEFINITE_ARTICLES
from grammars.model import stand_ins
from grammars.model.attribute_entries import ANY_VALUE, INDIFFERENT
from grammars.model.examples import Fact, attribute_fact
from realiser.lookup.attribute_index import ACT, AttributeIndex

# The relation of a choice's "or not", and the key of a value that only a frame of English says.
OTHERWISE, UNLISTED = "otherwise", "(unlisted)"


def act_in(graph: Graph) -> Triple | None:
    return next((each for each in graph.triples if graph.instances[each.object].key == ACT), None)


def kind_in(graph: Graph) -> ActKind | None:
    act = act_in(graph)
    return act and kind_of(graph.instances[act.object].type)


def may_be_divided(graph: Graph) -> bool:
    """Whether its facts hold of their subject, so that any of them may be a statement."""
    act = act_in(graph)
    return not act or graph.instances[act.object].name == Force.STATES.value


def joined(own: Graph, rest: Graph) -> Graph:
    """The whole input: the facts that were set apart, and the rest as it was rewritten."""
    return replace(
        rest,
        triples=(*own.triples, *rest.triples),
        instances={**own.instances, **rest.instances},
        origins={**own.origins, **rest.origins},
    )


@dataclass(eq=False)
class AttributeFacts:
    """`is_free` tells the facts that the user has given no wording."""

    index: AttributeIndex
    is_free: Callable[[str, Value], bool]

    def apart(self, scenario: Scenario) -> tuple[Graph, Scenario]:
        """Those facts, each with a variable of its own, and the scenario of the rest."""
        made = _Made(scenario)
        kind, act = kind_of(scenario.act), made.act
        force = self._force(act, kind) if act else Force.STATES
        if act:
            relation = self.index.relations.get(slot_of(act.relation), act.relation)
            own = Instance(scenario.act, force.value, Kind.PROPERTY, key=ACT)
            made.add(act._replace(relation=relation), own, (act,))
        is_inside = force is not Force.STATES
        is_plain = scenario.is_plain and bool(scenario.named_facts)
        for number, subject in enumerate(subjects_of(scenario) if is_plain else ()):
            for slot, attribute in attributes_of(scenario, subject).items():
                is_alone = slot == (ONLY_ACT if subject == NAMELESS else ONLY_NAME)
                has_place = subject == NAMELESS or SUBJECT in "".join(kind.frames or SUBJECT)
                if act and is_alone and has_place and attribute.value == NO_VALUE:
                    made.said_with_act(attribute.triples[0])
                    continue
                is_choice = is_inside and kind.offers_choice
                for each in _alternatives(attribute) if is_choice else (attribute,):
                    self._add(made, each, slot, number, kind if is_inside else None)
        return made.graph(), made.rest()

    def _force(self, act: Triple, kind: ActKind) -> Force:
        """Without a name, attributes say which thing is meant. A greeting has none to say."""
        if kind.frames:
            is_open = act.subject == NAMELESS and any(OPEN in each for each in kind.frames)
        else:
            is_open = act.subject == NAMELESS or self.index.denies_or_asks(act.relation)
        return Force.RESTRICTS if is_open and kind.force is Force.STATES else kind.force

    def keys(self, scenario: Scenario) -> dict[Triple, str]:
        """For each fact that the model's own entries can say alone, the key of those."""
        if not (self.index and scenario.named_facts):
            return {}
        own, _ = self.apart(replace(scenario, act=""))
        return {
            fact: key if len(facts) == 1 else ANY_VALUE
            for new, facts in own.origins.items()
            if (key := own.instances[new.object].key)
            for fact in facts
        }

    def keyed(self, scenario: Scenario) -> list[Fact]:
        """The first subject's facts, as the reranker's examples have them."""
        act = act_fact(scenario)
        pairs = [(act.relation, "")] if act else []
        for slot, each in attributes_of(scenario).items():
            pairs.append((each.relation, self.index.key(slot, each, act) or ANY_VALUE))
        relations = self.index.relations
        return [attribute_fact(relations.get(slot_of(name), name), key) for name, key in pairs]

    def _add(
        self, made: "_Made", attribute: Attribute, slot: str, number: int, inside: ActKind | None
    ) -> None:
        fact, scenario = attribute.triples[0], made.scenario
        given = scenario.instances[fact.object]
        is_otherwise = attribute.values[0] == OTHERWISE
        if inside and inside.negates and attribute.value in TRUTH_VALUES:
            (opposite,) = TRUTH_VALUES - {attribute.value}
            attribute = attribute._replace(values=(opposite,))
            given = replace(given, read_as=replace(given.value, truth=not given.value.truth))
        is_free = all(self.is_free(a, scenario.instances[b].value) for _, a, b in attribute.triples)
        key = self.index.key(slot, attribute, made.act) if is_free else ""
        if inside and (attribute.value in UNNAMED_VALUES or _is_for_frame(attribute, slot, inside)):
            key = key or (UNLISTED if attribute.names else attribute.value)
        key = attribute.values[-1] if is_otherwise else key
        key = INDIFFERENT if attribute.value == INDIFFERENT and scenario.act else key
        if not key:
            return
        relation = OTHERWISE if is_otherwise else self.index.relations.get(slot, fact.relation)
        own = replace(given, kind=Kind.PROPERTY, key=key)
        if attribute.names:
            is_open = inside is not None and (inside.offers_choice or inside.negates)
            label = in_a_list(attribute.names, conjunction_for(is_open))
            label = label.upper() if label in INDEFINITE_ARTICLES else label  # the grade "a"
            value = as_it_stands(label, False) if attribute.names[1:] else given.value
            stand_in = stand_ins.for_value(slot, number) * (key == ANY_VALUE)
            own = Instance(label, label, Kind.NAME, value, key=key, stand_in=stand_in)
        made.add(fact._replace(relation=relation), own, attribute.triples)


def _is_for_frame(attribute: Attribute, slot: str, kind: ActKind) -> bool:
    is_choice = kind.offers_choice and len(attribute.names) > 1
    is_class = gives_class(attribute.relation) and len(attribute.names) == 1
    return bool(attribute.names) and (is_choice or is_class or slot in COUNTS)


def _alternatives(attribute: Attribute) -> Iterator[Attribute]:
    """A choice's named values, or else its first; and apart from those, its "or not"."""
    pairs = sorted(
        zip(attribute.values, attribute.triples, strict=True),
        key=lambda each: (
            each[0] in UNNAMED_VALUES,
            each[0] == INDIFFERENT,
            each[0] == markers.DENIAL,
        ),
    )
    count = max(1, sum(value not in UNNAMED_VALUES for value, _ in pairs))
    if count == len(pairs):
        yield attribute
        return
    values, triples = zip(*pairs[:count], strict=True)
    names = tuple(each.object for each in triples) * UNNAMED_VALUES.isdisjoint(values)
    yield Attribute(values, names, triples)
    yield Attribute((OTHERWISE, pairs[-1][0]), (), tuple(each for _, each in pairs[count:]))


class _Made:
    """The facts that have been set apart so far."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.act = scenario, act_fact(scenario)
        self._instances: dict[str, Instance] = {}
        self._origins: dict[Triple, tuple[Triple, ...]] = {}
        self._uses = Counter(each.object for each in scenario.triples)

    def add(self, fact: Triple, value: Instance, origins: tuple[Triple, ...]) -> None:
        variable = fact.object
        if self._uses[variable] > 1 or variable in self._instances:
            variable = f"{variable} {fact.relation} {len(self._origins)}"
        self._instances.setdefault(fact.subject, self.scenario.instances[fact.subject])
        self._instances[variable] = value
        self._origins[fact._replace(object=variable)] = origins

    def said_with_act(self, alone: Triple) -> None:
        """A subject without attributes is only named."""
        act = next(iter(self._origins))
        self._instances.setdefault(alone.subject, self.scenario.instances[alone.subject])
        self._origins[act] += (alone,)

    def graph(self) -> Graph:
        origins = self._origins
        return Graph(tuple(origins), self._instances, self.scenario.genre, origins=origins)

    def rest(self) -> Scenario:
        gone = {each for own in self._origins.values() for each in own}
        triples = tuple(each for each in self.scenario.triples if each not in gone)
        instances = {each: self.scenario.instances[each] for each in relations_to(triples)}
        return replace(self.scenario, triples=triples, instances=instances)
