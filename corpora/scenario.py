"""The scenario: a graph of facts, with the texts that say it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from corpora.genre import EVENTS, NAMED_THINGS, Genre
from corpora.phrase import Phrase
from tag.errors import KbtagError, Location

# A hand-written grammar starts without English.
if TYPE_CHECKING:
    from corpora.omissions import Omission
    from grammars.english.descriptions import Description
    from grammars.english.kinds import EntityKind
    from grammars.english.qualifiers import Qualifiers
    from grammars.english.senses import NameUse
    from grammars.english.values import Value
    from grammars.owl import Expression


# The terms for a subject that has no name, and for the value of `developer[]`.
NAMELESS, NO_VALUE = "[it]", "[]"
# The relation of the one triple, without a value, that stands for a name or an act alone.
ONLY_NAME, ONLY_ACT = "name", "act"


class Kind(Enum):
    """The sort of thing that a variable stands for."""

    ENTITY = "entity"
    EVENT = "event"
    PROPERTY = "property"  # a property's value, such as a length, which triples may compare
    TEXT = "text"  # a quoted string or a number
    NAME = "name"  # an individual or a literal of an RDF-like graph, which is said by its label

    __hash__ = object.__hash__  # an Enum's own is slow


class Portion(Enum):
    """How many of a relation's values one object, or one list of them, is."""

    WHOLE = "whole"
    FIRST = "first"  # there are others
    FURTHER = "further"  # others have been said

    __hash__ = object.__hash__  # an Enum's own is slow


@dataclass(frozen=True, slots=True)
class Instance:
    """What a variable stands for.

    `name` is the variable without its serial number. It may differ from `type`, and a sentence
    may follow either. For `Kind.TEXT` both are the text itself, without quotes. For `Kind.NAME`
    both are its label, with spaces: "Populous (company)", "1932-07-27", "45.0 (metres)".

    A thing with no name has a `description`. `qualifiers` are those of the one fact whose object
    the variable is, as is its `portion`. It `is_reflexive` if it is that fact's subject again.
    `unsaid` are relations and values of its own that the text does not put into words. `likely`
    is the kind that the rest of its source shows it to have. An attribute's value that frames and
    pieces are to say has the `key` of its entries, and perhaps a `stand_in` for its name. One that
    a rewriting made under another name `stands_for` a variable of the input.
    """

    type: str
    name: str
    kind: Kind = Kind.ENTITY
    read_as: "Value | None" = field(default=None, compare=False, repr=False)
    description: "Description | None" = field(default=None, repr=False)
    qualifiers: "Qualifiers | None" = field(default=None, repr=False)
    portion: Portion = field(default=Portion.WHOLE, repr=False)
    is_reflexive: bool = field(default=False, repr=False)
    unsaid: "tuple[tuple[str, Value], ...]" = field(default=(), repr=False)
    likely: "EntityKind | None" = field(default=None, compare=False, repr=False)
    key: str = field(default="", repr=False)
    stand_in: str = field(default="", repr=False)
    stands_for: str = field(default="", compare=False, repr=False)

    @property
    def value(self) -> "Value":
        """The typed value. One that no reader made is taken as it stands."""
        if self.read_as:
            return self.read_as
        from grammars.english.values import as_it_stands

        return as_it_stands(self.type, self.kind is Kind.TEXT)

    @property
    def labels(self) -> tuple[str, ...]:
        return (self.type,) if self.name == self.type else (self.type, self.name)


class Triple(NamedTuple):
    """One fact: a relation between two variables."""

    subject: str
    relation: str
    object: str


class Translation(NamedTuple):
    """What a thing with an English name is called in a language."""

    english: str
    language: str
    name: str


def relations_to(triples: Iterable[Triple]) -> dict[str, tuple[str, ...]]:
    """Each variable, in order of first use, with the relations whose object it is."""
    found: dict[str, dict[str, None]] = {}
    for subject, relation, object_ in triples:
        found.setdefault(subject, {})
        found.setdefault(object_, {})[relation] = None
    return {variable: tuple(relations) for variable, relations in found.items()}


@dataclass(frozen=True, slots=True)
class Reference:
    """A text for a scenario, with one parse a sentence where the data brings them."""

    text: str
    location: Location
    parses: tuple[Phrase, ...] = ()


@dataclass(frozen=True, slots=True)
class Scenario:
    """One input: a graph of facts, with any texts that say it.

    `instances` holds exactly the variables that the triples use, in order of first use. Each of
    `lists` holds the objects of some triples whose order matters. `axioms` are said after the
    triples, and `left_out` is what the reader chose not to give. `usages` are how its source uses
    the relations whose names are open, and `guessed` those whose values the reader had to guess at.
    `translations` are its things' names in other languages, and `predicates` the IRIs of a graph's
    relations. It `is_record` if it came as a name with its attributes, and not as triples.
    """

    id: str
    triples: tuple[Triple, ...]
    instances: Mapping[str, Instance]
    location: Location
    references: tuple[Reference, ...] = ()
    category: str = ""
    act: str = ""  # a dialogue act, such as "request"
    lists: tuple[tuple[str, ...], ...] = ()
    axioms: tuple["Expression", ...] = ()
    left_out: tuple["Omission", ...] = ()
    usages: Mapping[str, "NameUse"] = field(default_factory=dict, compare=False, repr=False)
    guessed: tuple[str, ...] = field(default=(), compare=False, repr=False)
    translations: tuple[Translation, ...] = field(default=(), compare=False, repr=False)
    predicates: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    is_record: bool = field(default=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        """Types the names that a program made, and no reader, by their labels and relations."""
        if any(each.kind is Kind.NAME and not each.read_as for each in self.instances.values()):
            from grammars.english.values import typed

            instances = dict(self.instances)
            for variable, relations in relations_to(self.triples).items():
                if (each := instances[variable]).kind is Kind.NAME and not each.read_as:
                    instances[variable] = replace(each, read_as=typed(each.type, relations))
            object.__setattr__(self, "instances", instances)

    @property
    def genre(self) -> Genre:
        has_names = any(each.kind is Kind.NAME for each in self.instances.values())
        return NAMED_THINGS if has_names else EVENTS

    @property
    def named_facts(self) -> tuple[Triple, ...]:
        """Its triples if they are about named things, and none if they are the roles of events."""
        return self.triples if self.genre is NAMED_THINGS else ()

    @property
    def subject(self) -> str:
        """The name of the first named thing that is no fact's object, if there is one."""
        facts = self.named_facts
        objects = {each.object for each in facts if each.object != each.subject}
        for fact in sorted(facts, key=lambda each: each.subject in objects)[:1]:
            each = self.instances[fact.subject]
            if not each.description and each.type != NAMELESS:
                return each.value.text
        return ""

    @property
    def is_plain(self) -> bool:
        """Whether its triples and their ends' names are all that there is to say."""
        marked = (each.description or each.qualifiers for each in self.instances.values())
        return not (self.lists or self.axioms or any(marked))

    @property
    def facts(self) -> tuple[tuple[str, str, str], ...]:
        """The triples by their ends' types."""
        names = self.instances
        return tuple((names[a].type, relation, names[b].type) for a, relation, b in self.triples)

    def readable_triples(self) -> list[tuple[str, str, str]]:
        """The triples by their ends' types, numbered where several nameless things share one."""
        alike: dict[str, list[str]] = {}
        for variable, instance in self.instances.items():
            alike.setdefault(instance.type, []).append(variable)
        named = {v for v, e in self.instances.items() if e.kind is Kind.NAME and not e.description}
        names = {
            variable: f"{name} {at}" if variables[1:] and variable not in named else name
            for name, variables in alike.items()
            for at, variable in enumerate(variables, 1)
        }
        return [(names[first], relation, names[last]) for first, relation, last in self.triples]


@dataclass(frozen=True, slots=True)
class Unreadable:
    """An input that could not be read. It keeps output lines aligned with inputs."""

    id: str
    error: KbtagError

    def __post_init__(self) -> None:
        # Once Dask is imported, an error is pickled with its causes, and a parser's cannot be.
        self.error.__cause__ = self.error.__context__ = None


def none_readable(first: KbtagError, count: int) -> KbtagError:
    """The one error for so many inputs that are all unreadable."""
    if count == 1:
        return first
    message = f"{first.message} (this is the first of {count} scenarios, none readable)"
    return KbtagError(message, first.location, first.source_line)


# What a reader gives for one input, with the file that holds it.
Located: TypeAlias = tuple[Path, Scenario | Unreadable]
