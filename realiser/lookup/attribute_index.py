"""Reads the frames and pieces of a lexicon, and lists them by what they say."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import log10
from typing import NamedTuple

from corpora.attributes import UNNAMED_VALUES, Attribute, slot_of
from corpora.scenario import Triple
from grammars.english.acts import QUESTION
from grammars.english.attributes.words import is_negative
from grammars.model.attribute_entries import ACT_PREFIX, ANY_VALUE, FAMILY, NAMING, form_in
from grammars.model.statistics import EntryStatistics, Statistics
from realiser.entries import Origin, Proposal
from tag.features import Value, Variable
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal
from tag.trees import NodeKind

# The key of an act, which has no value.
ACT = "(act)"
_LEAST_TIMES = 0.01


class Claim(NamedTuple):
    """A fact that an entry says: its slot and key, and the variables of its ends and its words."""

    slot: str
    keys: frozenset[str]
    subject: Value
    object: Value
    word: Value | None


@dataclass(eq=False)
class AttributeEntry:
    """A frame or a piece. A frame has the variable of each subject, with that of its name."""

    proposal: Proposal
    schema: Schema
    claims: tuple[Claim, ...]
    subjects: tuple[tuple[Value, Value], ...]

    @cached_property
    def _equations(self) -> dict[str, Value]:
        return dict(self.proposal.equations)

    @cached_property
    def has_name(self) -> bool:
        return any(name in self._equations.values() for _, name in self.subjects)

    @property
    def number(self) -> Value | None:
        """That of a piece's verb, if it has one."""
        return self._equations.get("n0.top.num")

    @property
    def needs_act(self) -> bool:
        """Whether only an act's frame has a place for it: after a plural, or after a name."""
        form = form_in(self.proposal)
        return self.number == "pl" or (form is not None and form.asks.get("noun") == "name")

    @property
    def context(self) -> tuple[Value | None, ...]:
        """The neighbours between which a filler stands."""
        return self._equations.get("n0.top.before"), self._equations.get("n0.top.after")

    @cached_property
    def fillers(self) -> frozenset[str] | None:
        """The attributes for which a frame has slots, if it has any."""
        slots = (each for path, each in self._equations.items() if path.endswith(".top.slot"))
        return frozenset(map(str, slots)) or None

    @property
    def has_places(self) -> bool:
        """Whether it has a noun or a slot for other trees."""
        return any(e.children or e.kind is NodeKind.SUBSTITUTION for e in self.schema.root.children)

    @property
    def noun(self) -> str:
        """The word at a frame's place for adjectives, if that is in the singular."""
        sites = (e for e in self.schema.root.children if e.children and "0" in e.constants("level"))
        leaves = (each.children[-1] for each in sites if "sg" in each.constants("num"))
        word = next((self._equations.get(f"{each.name}.lex") for each in leaves), "")
        return word if isinstance(word, str) else ""

    @cached_property
    def row(self) -> list[Value]:
        """Its words in their order, with a variable in the place of each name."""
        leaves = (
            self.proposal.lemmas[0]
            if each.kind is NodeKind.ANCHOR
            else self._equations.get(f"{each.name}.lex", "".join(each.words[:1]))
            for each in self.schema.root.walk()
        )
        return [e for each in leaves for e in (each.split() if isinstance(each, str) else [each])]


def read_entry(entry: Proposal, schema: Schema) -> AttributeEntry | None:
    """None unless its literals are such as induction writes."""
    if any(len(each.arguments) != 2 for each in entry.semantics):
        return None
    namings = {e.arguments[0]: e.arguments[1] for e in entry.semantics if e.predicate == NAMING}
    facts = [each for each in entry.semantics if each.predicate != NAMING]
    claims = tuple(_claim(each, namings.get(each.arguments[1])) for each in facts)
    subjects = tuple((each, namings[each]) for each in entry.parameters if each in namings)
    is_plain = all(each.subject in entry.parameters for each in claims) and (subjects or claims)
    return AttributeEntry(entry, schema, claims, subjects) if is_plain else None


def _claim(fact: Literal, value: Value | None) -> Claim:
    relation = str(fact.predicate)
    keys = value.allowed or (ANY_VALUE,) if isinstance(value, Variable) else value or (ANY_VALUE,)
    own = (ACT,) if relation.startswith(ACT_PREFIX) else (keys,) if isinstance(keys, str) else keys
    word = Variable(value.name) if isinstance(value, Variable) else None
    subject, object_ = fact.arguments
    return Claim(slot_of(relation), frozenset(map(str.lower, own)), subject, object_, word)


class AttributeIndex:
    """A model's frames and pieces. `rest` is its grammar without them."""

    def __init__(self, grammar: Grammar, statistics: Statistics) -> None:
        self.frames: dict[frozenset[str], list[AttributeEntry]] = defaultdict(list)
        self.pieces: dict[tuple[str, str], list[AttributeEntry]] = defaultdict(list)
        self._keys: set[tuple[str, str, str]] = set()  # an act's slot, if any, a slot and a key
        self.relations: dict[str, str] = {}
        self.rest = grammar
        self._schemas = {e.family: e for e in grammar.schemas if e.family.startswith(FAMILY)}
        if self._schemas:
            self.relations = {slot_of(each): each for each in statistics.settings}
            self.rest = Grammar(grammar.schemas, tuple(self._read(grammar, statistics.entries)))

    def __bool__(self) -> bool:
        return bool(self._schemas)

    def _read(self, grammar: Grammar, statistics: Mapping[str, EntryStatistics]) -> Iterator[Entry]:
        """Yields the entries that are none of these."""
        rivals: dict[object, list[AttributeEntry]] = defaultdict(list)
        for entry in grammar.entries:
            seen = statistics.get(entry.name or "")
            origin = Origin.LEARNT if seen else Origin.HAND_WRITTEN
            schema = self._schemas.get(entry.family)
            own = schema and read_entry(Proposal.of(entry, origin=origin, seen=seen), schema)
            if not own:
                yield entry
                continue
            pairs = [(each.slot, key) for each in own.claims for key in sorted(each.keys)]
            act = "".join(slot for slot, key in pairs if key == ACT)
            self._keys.update((act, *each) for each in pairs)
            if own.subjects:
                self.frames[frozenset(each.slot for each in own.claims)].append(own)
            else:
                for pair in pairs[: len(own.claims[0].keys)]:
                    self.pieces[pair].append(own)
                rivals[pairs[0], own.context].append(own)
        for frame in chain.from_iterable(self.frames.values()):
            rivals[self._rivalry(frame)].append(frame)
        for own_rivals in rivals.values():
            _score(own_rivals)

    def _rivalry(self, frame: AttributeEntry) -> object:
        """A statement with words for an attribute is one of its wordings, like its pieces."""
        pairs = [(each.slot, min(each.keys)) for each in frame.claims]
        acts = [each for each in pairs if each[1] == ACT]
        worded = [each for each in pairs if each in self.pieces or not frame.has_places]
        return (worded[0], (None, None)) if worded and not acts else (frame.has_name, *acts)

    def denies_or_asks(self, act: str) -> bool:
        """Whether any frame of the act has a negative or a question."""
        frames = (
            each for slots, own in self.frames.items() if slot_of(act) in slots for each in own
        )
        words = (word for each in frames for word in each.row if isinstance(word, str))
        return any(each == QUESTION or is_negative(each) for each in words)

    @cached_property
    def noun(self) -> str:
        """What the corpus most often calls a subject whose class is not given, if anything."""
        frames = (each for each in self.frames.get(frozenset(), ()) if each.noun)
        best = max(frames, key=lambda each: each.proposal.times, default=None)
        return best.noun if best else ""

    def key(self, slot: str, attribute: Attribute, act: Triple | None) -> str:
        """That of the entries which can say the attribute, under this act; "" if there are none."""
        acts = {"", slot_of(act.relation) if act else ""}
        is_named = UNNAMED_VALUES.isdisjoint(attribute.values)
        keys = attribute.value, *[ANY_VALUE] * is_named
        return next((key for key in keys if any((e, slot, key) in self._keys for e in acts)), "")


def _score(rivals: Sequence[AttributeEntry]) -> None:
    """By each one's share of their uses. A plural only repeats the count of its singular."""
    counted = (each.proposal.seen for each in rivals if each.number != "pl")
    total = 1 + sum(each.times for each in counted if each)
    for each in rivals:
        name = "phrase frequency" if any(each.context) else "tree frequency"
        if seen := each.proposal.seen:
            share = log10(max(seen.times, _LEAST_TIMES) / total)
            each.proposal.features = {name: share, "trees": 1.0, "derived": float(seen.derived)}
        else:
            each.proposal.features = {"hand-written": 1.0}
