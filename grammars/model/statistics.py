"""What induction counted, for the ranker."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypeAlias

Table: TypeAlias = Mapping[str, Mapping[str, int]]

# Stands for a coordination wherever types are counted.
LIST = "(list)"
# The row of `styles` that counts the texts with a "stop" at their end, and with "none".
ENDINGS, _LEAST_STOPS = "(ending)", 0.05


@dataclass(frozen=True, slots=True)
class EntryStatistics:
    """What training saw of one entry.

    `times` counts the entry's sightings, and `sources` names the first scenarios that gave it.
    `fillers` counts, for each parameter, the types that filled it, and `settings` the sorts of
    sentence that it stood in. A `derived` entry was never seen as it stands. A `bound` one serves
    only the types that it was seen with. `sentence` is where its first source had it.
    """

    times: float
    sources: tuple[str, ...] = ()
    fillers: tuple[Mapping[str, float], ...] = ()
    settings: Mapping[str, float] = field(default_factory=dict)
    derived: bool = False
    bound: bool = False
    sentence: str = ""


@dataclass(frozen=True)
class Statistics:
    """The counts that induction keeps for planning and ranking.

    `entries` is keyed by entry name. Each table's comment gives its rows, then its columns.
    """

    entries: Mapping[str, EntryStatistics] = field(default_factory=dict)
    roles: Table = field(default_factory=dict)  # role; the type in it
    settings: Table = field(default_factory=dict)  # relation; sort of sentence
    forms: Table = field(default_factory=dict)  # kind, role, or role and type; noun phrase form
    labels: Table = field(default_factory=dict)  # "followed"; a variable's "name" or its "type"
    order: Table = field(default_factory=dict)  # inner modifier; outer modifier
    implied: Table = field(default_factory=dict)  # a whole's unsaid relation; link to its part
    styles: Table = field(default_factory=dict)  # class of value; spelling
    numbers: Table = field(default_factory=dict)  # name; number of its verb
    references: Table = field(default_factory=dict)  # name, or "" for all; later mention
    pronouns: Table = field(default_factory=dict)  # role; pronoun
    pairs: Table = field(default_factory=dict)  # two triples; same or apart, before or after
    sizes: Table = field(default_factory=dict)  # triples left to say; those in the next sentence
    categories: Table = field(default_factory=dict)  # subject; its scenario's category

    @property
    def is_of_attributes(self) -> bool:
        """Whether they are of attribute-value data, of which alone endings are counted."""
        return ENDINGS in self.styles

    @property
    def ends_with_stops(self) -> bool:
        """Whether the corpus's texts have a last full stop, as turns in a dialogue may not."""
        endings = self.styles.get(ENDINGS, {})
        return endings.get("stop", 0) >= _LEAST_STOPS * sum(endings.values())

    def as_json(self) -> dict[str, Any]:
        names = [each.name for each in fields(EntryStatistics)]
        entries = {
            entry: {name: value for name in names if (value := getattr(each, name))}
            for entry, each in self.entries.items()
        }
        return {each.name: getattr(self, each.name) for each in fields(self)} | {"entries": entries}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Statistics":
        entries = {name: EntryStatistics(**_frozen(row)) for name, row in data["entries"].items()}
        return cls(**{**data, "entries": entries})


def _frozen(row: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(each) if isinstance(each, list) else each for key, each in row.items()}


def setting_name(is_first: bool, triples: int) -> str:
    return f"{'first' if is_first else 'later'} {'short' if triples == 1 else 'long'}"


# The columns of `order` for two attributes, in the order in which an input had them.
KEPT, SWAPPED = "(kept)", "(swapped)"


def order_key(first: str, second: str) -> str:
    return f"{first}\t{second}"


def size_key(remaining: int, is_first: bool) -> str:
    return f"{remaining} {'in all' if is_first else 'left'}"


# How two triples may be linked, by the places of the ends that they share.
_LINKS = ("siblings", 0, 0), ("down", 2, 0), ("up", 0, 2), ("joined", 2, 2)


def pair_keys(first: tuple[str, str, str], second: tuple[str, str, str]) -> tuple[str, str, str]:
    """What two triples are counted by, from the broadest to the narrowest."""
    link = "unlinked"
    for name, own, other in _LINKS:
        if first[own] == second[other]:
            link = name
            break
    return link, f"{link}\t{first[1]}", f"{link}\t{first[1]}\t{second[1]}"


class NounForm(NamedTuple):
    """A determiner ("a", "the" or "none") and a number ("sg" or "pl")."""

    det: str
    num: str

    @property
    def key(self) -> str:
        """Its column in the table `forms`."""
        return f"{self.det} {self.num}"


class LaterMention(NamedTuple):
    """How a text refers back to a name: the form "pronoun" with the words "she", say."""

    form: str
    words: str = ""

    @classmethod
    def from_key(cls, key: str) -> "LaterMention":
        return cls(*key.split(" ", 1))

    @property
    def key(self) -> str:
        """Its column in the table `references`."""
        return f"{self.form} {self.words}".strip()
