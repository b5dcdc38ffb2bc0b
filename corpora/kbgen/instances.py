"""What a KBGen scenario's rows mean: its facts, and each variable's type, name and kind."""

import re
from collections.abc import Iterable, Mapping, Sequence

from corpora.kbgen.triples import Sections
from corpora.scenario import Instance, Kind, Scenario, Triple
from grammars.english.events.relations import inverse_of, is_among, takes_event

_ROOT_KINDS = {"event": Kind.EVENT, "property-value": Kind.PROPERTY}
_SERIAL_NUMBER = re.compile(r"[-_#]?[0-9]*")
_PLACEHOLDER = re.compile(r"[A-Za-z]?|[a-z]{2}|(?i:var|node)")


def build_scenario(scenario_id: str, sections: Sections) -> Scenario:
    types = {
        variable: next((type_ for type_ in given if _named_after(variable, type_)), given[0])
        for variable, given in _declared(sections.instance_types).items()
    }
    root_types = _declared(sections.root_types)
    guessed_kinds, linked = _guess_kinds(sections.triples), _linked(sections.triples, types)

    def describe(variable: str) -> Instance:
        if variable.startswith('"') and variable.endswith('"'):
            return Instance(variable[1:-1], variable[1:-1], Kind.TEXT)
        name = _name(variable, types.get(variable))
        type_ = types.get(variable, name)
        if variable in root_types:
            return Instance(type_, name, _root_kind(root_types[variable]))
        if type_.casefold().endswith("-value"):
            return Instance(type_, name, Kind.PROPERTY)
        kind = guessed_kinds.get(variable, _root_kind([type_]))
        is_open = kind is Kind.ENTITY and variable in linked
        return Instance(type_, name, Kind.EVENT if is_open and _names_event(type_) else kind)

    used = {
        variable: describe(variable)
        for triple in sections.triples
        if not _relates_types(triple)
        for variable in (triple.subject, triple.object)
    }
    known = {variable: describe(variable) for variable in types} | used

    def resolve(end: str) -> str:
        if end in known:
            return end
        variables = _of_type(end, used) or _of_type(end, known)
        return variables[0] if len(variables) == 1 else end

    triples = dict.fromkeys(
        Triple(resolve(triple.subject), triple.relation, resolve(triple.object))
        for triple in sections.triples
    )
    instances = {
        # A type's name has no serial number to lose.
        end: known.get(end) or (describe(end) if end.startswith('"') else Instance(end, end))
        for triple in triples
        for end in (triple.subject, triple.object)
    }
    return Scenario(scenario_id, tuple(triples), instances, sections.location)


def _relates_types(triple: Triple) -> bool:
    return triple.relation.casefold() == "subclasses"


def _declared(rows: Iterable[Triple]) -> dict[str, list[str]]:
    types: dict[str, list[str]] = {}
    for row in rows:
        if not _relates_types(row):
            types.setdefault(row.subject, []).append(row.object)
    return types


def _of_type(type_: str, instances: Mapping[str, Instance]) -> list[str]:
    return [
        variable
        for variable, instance in instances.items()
        if instance.type == type_ and instance.kind is not Kind.TEXT
    ]


def _named_after(variable: str, type_: str) -> bool:
    bare = variable.lstrip("_?").casefold()
    prefix = type_.casefold()
    return bare.startswith(prefix) and bool(_SERIAL_NUMBER.fullmatch(bare[len(prefix) :]))


def _name(variable: str, type_: str | None) -> str:
    # Only the type can tell where a name that ends in digits stops and its number starts.
    if type_ and _named_after(variable, type_):
        return type_
    name = variable.rstrip("0123456789").strip("-_#?")
    return (type_ or variable) if _PLACEHOLDER.fullmatch(name) else name


def _root_kind(root_types: Sequence[str]) -> Kind:
    kinds = (_ROOT_KINDS.get(root_type.casefold()) for root_type in root_types)
    return next((kind for kind in kinds if kind), Kind.ENTITY)


def _guess_kinds(triples: Iterable[Triple]) -> dict[str, Kind]:
    kinds: dict[str, Kind] = {}
    for triple in triples:
        subject, relation, object_ = triple
        if inverse := inverse_of(relation):
            subject, relation, object_ = object_, inverse, subject
        if relation.casefold() == "value":
            kinds[subject] = Kind.PROPERTY
        if is_among(relation, "of_events"):
            kinds.setdefault(subject, Kind.EVENT)
        if is_among(relation, "to_events"):
            kinds.setdefault(object_, Kind.EVENT)
    return kinds


def _linked(triples: Iterable[Triple], types: Mapping[str, str]) -> set[str]:
    """The variables whose relations an event or a thing may have, so that their names decide."""
    found = set()
    for subject, relation, object_ in triples:
        if is_among(inverse_of(relation) or relation, "links"):
            found |= {subject, object_}
        elif is_among(relation, "of_either"):
            found.add(subject)
        elif takes_event(types.get(subject) or _name(subject, None), relation):
            found.add(object_)
    return found


def _names_event(type_: str) -> bool:
    from grammars.english.events.names import names_event  # few inputs wait for the dictionary

    return names_event(type_)
