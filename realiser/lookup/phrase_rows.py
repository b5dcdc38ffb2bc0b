"""Finds a relation's phrases: the user's own, or else the phrasebook's."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from corpora.scenario import Instance
from grammars.english import kinds, phrasebook
from grammars.english.affixes import has_affixed_object
from grammars.english.dates import is_ordinal
from grammars.english.entailments import is_action, is_quality
from grammars.english.kinds import EntityKind
from grammars.english.noun_labels import is_plain_english
from grammars.english.relation_phrases import End, Kinds, RelationPhrase, kinds_shown
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.word_classes import TIME_NOUNS
from grammars.english.sorts import Sort
from grammars.english.values import Value, as_amount, as_time, names_time
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import Origin

# An airport is a place and a company, and an author may be a committee. These pairs do exclude.
_EXCLUSIVE = (
    {EntityKind.PERSON, EntityKind.PLACE},
    {EntityKind.PERSON, EntityKind.THING},
    {EntityKind.PERSON, EntityKind.ORGANISATION},
)


class PhraseRows:
    """The rows of phrases for each relation, and what they show of its ends."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._phrases = knowledge.phrases
        self.has_own = bool(knowledge.phrases)
        self._has_phrasebook = Stage.PHRASEBOOK in knowledge.stages
        self.kinds_of_ends = lru_cache(maxsize=4096)(self._kinds_of_ends)
        self.modifiers = lru_cache(maxsize=4096)(self._modifiers)
        self.joints = lru_cache(maxsize=4096)(self._joints)
        self.own = lru_cache(maxsize=4096)(self._own_rows)
        self.for_values = lru_cache(maxsize=4096)(self._rows_for_values)
        self.takes_common_noun = lru_cache(maxsize=4096)(self._takes_common_noun)
        self.may_be_word = lru_cache(maxsize=4096)(self._may_be_word)
        self._sorts = lru_cache(maxsize=4096)(self._sorts_of_objects)

    @cached_property
    def _own(self) -> dict[str, list[RelationPhrase]]:
        return _clauses_by_key(each for each in self._phrases if not each.object.values)

    @cached_property
    def _for_values(self) -> dict[str, list[RelationPhrase]]:
        return _clauses_by_key(each for each in self._phrases if each.object.values)

    def _own_rows(self, relation: str) -> tuple[Sequence[RelationPhrase], RelationName]:
        """The user's rows, with what of the name they leave to be said, such as its negation."""
        return _looked_up(relation, self._own)

    def _rows_for_values(self, relation: str) -> tuple[Sequence[RelationPhrase], RelationName]:
        """The same for the rows that are for some values only, which `own` leaves out."""
        return _looked_up(relation, self._for_values)

    def for_value(self, relation: str, value: Value) -> list[RelationPhrase]:
        return [e for e in self.for_values(relation)[0] if admits(relation, e.object, value)]

    def is_said_apart(self, relation: str, value: Value) -> bool:
        """Whether the user's words are for this one value, which so can be no member of a list."""
        affixed = (each for each in self.own(relation)[0] if has_affixed_object(each.clause))
        is_affixed = any(admits(relation, each.object, value) for each in affixed)
        return is_affixed or bool(self.for_value(relation, value))

    def has_any_for(self, relation: str, value: Value | None = None) -> bool:
        """Whether the user has a row for the relation, alone or with others, and any `value`."""
        if not self.has_own:
            return False
        rows = [each for each in self._phrases if not each.is_for_events]
        if value:
            rows = [e for e in rows if not e.object.values or admits(relation, e.object, value)]
        names = [
            name for e in rows for own, _ in e.joined or [((e.relation,), None)] for name in own
        ]
        special = self.for_value(relation, value) if value else self.for_values(relation)[0]
        has_clause = bool(self.own(relation)[0] or special)
        return has_clause or self.is_named(relation, names, Origin.PHRASE)

    def listed(self, relation: str) -> Sequence[RelationPhrase]:
        return phrasebook.phrases_for(relation) if self._has_phrasebook else ()

    def _modifiers(self, relation: str) -> tuple[dict[RelationPhrase, int], Origin]:
        """The rows that modify a class's noun, each with its rank before that noun."""
        rows = (each for each in self._phrases if each.modifies_class)
        own = [each for each in rows if self.is_named(relation, [each.relation], Origin.PHRASE)]
        if own or self.own(relation)[0] or not self._has_phrasebook:
            ranks, origin = dict.fromkeys(own, 0), Origin.PHRASE
        else:
            ranks, origin = dict(phrasebook.modifiers_for(relation)), Origin.PHRASEBOOK
        return {self._yielding(relation, each): rank for each, rank in ranks.items()}, origin

    def _yielding(self, relation: str, row: RelationPhrase) -> RelationPhrase:
        """A row for any value is not for those that have clauses of their own."""
        taken = tuple(filter(None, (each.object.values for each in self.for_values(relation)[0])))
        if row.object.values or not taken:
            return row
        return replace(row, object=replace(row.object, excepted=taken))

    def _joints(self, relation: str) -> list[tuple[RelationPhrase, Origin]]:
        """The rows for several relations that begin with this one."""
        listed = phrasebook.joints_for(relation) if self._has_phrasebook else ()
        rows = [(each, Origin.PHRASE) for each in self._phrases if each.joined]
        rows += [(each, Origin.PHRASEBOOK) for each in listed]
        return [each for each in rows if self.is_named(relation, each[0].joined[0][0], each[1])]

    def is_named(self, relation: str, names: Sequence[str], origin: Origin) -> bool:
        """Whether a row with these names is for the relation. The user's wording comes first."""
        if origin is Origin.PHRASE:
            return any(relation_name(each).key == relation_name(relation).key for each in names)
        is_named = phrasebook.sense_of(relation) in map(phrasebook.sense_of, names)
        return is_named and not self.own(relation)[0]

    def _kinds_of_ends(self, relation: str) -> Kinds:
        return kinds_shown(relation, self.own(relation)[0] or self.listed(relation))

    def typed(self, relation: str, given: Instance) -> Instance:
        """The instance, read as a time or an amount if the relation's phrases are for no other."""
        value, sorts = given.value, self._sorts(relation)
        if (
            value.sort in (Sort.NUMBER, Sort.TEXT)
            and Sort.DATE in sorts
            and Sort.NUMBER not in sorts
        ):
            value = as_time(given.type) or value
        elif value.fixed and Sort.QUANTITY in sorts and Sort.DATE not in sorts:
            value = as_amount(value)
        return given if value is given.value else replace(given, read_as=value)

    def _sorts_of_objects(self, relation: str) -> set[Sort]:
        rows = self.own(relation)[0] or self.listed(relation)
        return {sort for each in rows for sort in each.object.sorts}

    def _may_be_word(self, relation: str) -> bool:
        """Whether no row says that its object is a name, or takes it as it is typed."""
        return not any(
            each.object.kinds or "name" in each.object.words or has_affixed_object(each.clause)
            for each in self.own(relation)[0] or self.listed(relation)
        )

    def _takes_common_noun(self, relation: str) -> bool:
        rows = self.own(relation)[0] or self.listed(relation)
        return any(each.object.is_class for each in rows) or kinds.takes_common_noun(relation)


def _clauses_by_key(rows: Iterable[RelationPhrase]) -> dict[str, list[RelationPhrase]]:
    found = defaultdict(list)
    for each in rows:
        if not (each.is_for_events or each.modifies_class or each.joined):
            found[relation_name(each.relation).key].append(each)
    return found


def _looked_up(
    relation: str, by_key: Mapping[str, Sequence[RelationPhrase]]
) -> tuple[Sequence[RelationPhrase], RelationName]:
    name = relation_name(relation)
    bare = RelationName(name.words)
    return (by_key[name.key], bare) if name.key in by_key else (by_key.get(bare.key, ()), name)


def suitable(
    rows: Sequence[RelationPhrase], value: Value, known: Kinds, classes: Collection[str] = ()
) -> list[RelationPhrase]:
    """The rows for this value, these kinds of entity and a subject of these classes, in order."""
    found = [each for each in rows if admits(each.relation, each.object, value)]
    found = for_subject(found, known[0], classes)
    return _for_kind(found, [each.object for each in found], known[1], False)


def for_subject(
    rows: Sequence[RelationPhrase], kind: EntityKind | None, classes: Collection[str]
) -> list[RelationPhrase]:
    for_class = [each for each in rows if not each.subject.types.isdisjoint(classes)]
    if len({each.subject for each in for_class}) == 1:  # a singer who writes may do either
        return for_class
    found = [each for each in rows if not each.subject.types]
    return _for_kind(found, [each.subject for each in found], kind, True)


def _for_kind(
    rows: list[RelationPhrase], ends: list[End], kind: EntityKind | None, is_subject: bool
) -> list[RelationPhrase]:
    has_better = any(end.has_kind(kind) for end in ends)
    pairs = zip(rows, ends, strict=True)
    return [each for each, end in pairs if _fits(end, kind, has_better, is_subject)]


def admits(relation: str, end: End, value: Value) -> bool:
    """Whether a row is for such a value. Under `birthDate`, "circa 1900" is a time too."""
    if end.values:
        return value.sort in end.sorts and value in end.values
    if end.excepted and any(value in each for each in end.excepted):
        return False
    name = relation_name(relation)
    is_loose = name.head in TIME_NOUNS and value.sort in (Sort.NAME, Sort.TEXT)
    if is_loose and any(map(str.isdigit, value.text)) and names_time(name):
        return Sort.DATE in end.sorts
    if end.is_adjective:
        return is_quality(value.text)
    if "verb" in end.words:
        return value.sort is Sort.NAME and is_action(value.text)
    if "proper" in end.words or "common" in end.words:
        is_name = value.sort is Sort.NAME
        return is_name and is_plain_english(value.short_text) == ("common" in end.words)
    if "ordinal" in end.words:
        return is_ordinal(value.text)
    has_unit = value.sort is Sort.NUMBER and bool(name.unit)
    return value.sort in end.sorts or (has_unit and Sort.QUANTITY in end.sorts)


def _fits(end: End, kind: EntityKind | None, has_better: bool, is_subject: bool) -> bool:
    if not end.kinds or end.has_kind(kind):
        return True
    if end.is_condition or has_better:
        return False
    return not (
        is_subject
        and all({kind and kind.general, each.general} in _EXCLUSIVE for each in end.kinds)
    )
