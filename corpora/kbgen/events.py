"""Event descriptions (KBGen+): each event of a scenario, with its roles to entities only."""

from dataclasses import dataclass
from typing import NamedTuple

from corpora.scenario import Kind, Scenario


class Argument(NamedTuple):
    """An entity in one role of an event."""

    role: str
    variable: str
    type: str  # the variable's own name where that differs, as it is the more specific


@dataclass(frozen=True, slots=True)
class EventDescription:
    """One event of a scenario, with the entities in its roles."""

    scenario: str
    variable: str
    type: str
    arguments: tuple[Argument, ...]

    @property
    def roles(self) -> dict[str, tuple[Argument, ...]]:
        """The arguments by role. Their number is the arity, as a repeated role is coordinated."""
        names = sorted({each.role for each in self.arguments})
        return {name: tuple(each for each in self.arguments if each.role == name) for name in names}


def event_descriptions(scenario: Scenario) -> list[EventDescription]:
    """The scenario's events that have a role to an entity, in order of first use."""
    instances = scenario.instances
    arguments: dict[str, list[Argument]] = {}
    for event, role, entity in dict.fromkeys(scenario.triples):
        if instances[event].kind is Kind.EVENT and instances[entity].kind is Kind.ENTITY:
            argument = Argument(role.casefold(), entity, instances[entity].name)
            arguments.setdefault(event, []).append(argument)
    return [
        EventDescription(scenario.id, event, instances[event].type, tuple(own))
        for event, own in arguments.items()
    ]
