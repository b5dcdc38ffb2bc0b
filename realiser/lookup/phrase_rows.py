"""Finds a relation's phrases: the user's own, or else the phrasebook's."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from corpora.scenario import Instance
from grammars.english import kinds, phrasebook
from grammars.english.dates import is_ordinal
from grammars.english.entailments import is_action, is_quality
from grammars.english.kinds import EntityKind
from grammars.english.relation_phrases import End, Kinds, RelationPhrase, kinds_shown
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.word_classes import TIME_NOUNS
from grammars.english.sorts import Sort
from grammars.english.values import Value, as_amount, as_time, names_time
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage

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
        self.takes_common_noun = lru_cache(maxsize=4096)(self._takes_common_noun)
        self._sorts = lru_cache(maxsize=4096)(self._sorts_of_objects)

    @cached_property
    def _own(self) -> dict[str, list[RelationPhrase]]:
        found = defaultdict(list)
        for phrase in self._phrases:
            if not (phrase.is_for_events or phrase.modifies_class or phrase.joined):
                found[relation_name(phrase.relation).key].append(phrase)
        return found

    def _own_rows(self, relation: str) -> tuple[Sequence[RelationPhrase], RelationName]:
        """The user's rows, with what of the name they leave to be said, such as its negation."""
        name = relation_name(relation)
        bare = RelationName(name.words)
        if name.key in self._own:
            return self._own[name.key], bare
        return self._own.get(bare.key, ()), name

    def has_any_for(self, relation: str) -> bool:
        """Whether the user has a row for the relation, alone or with others."""
        if not self.has_own:
            return False
        rows = (each for each in self._phrases if not each.is_for_events)
        names = [
            name for e in rows for own, _ in e.joined or [((e.relation,), None)] for name in own
        ]
        return bool(self.own(relation)[0]) or self.is_named(relation, names, True)

    def listed(self, relation: str) -> Sequence[RelationPhrase]:
        return phrasebook.phrases_for(relation) if self._has_phrasebook else ()

    def _modifiers(self, relation: str) -> tuple[Sequence[tuple[RelationPhrase, int]], bool]:
        """The rows that modify a class's noun, with their ranks, and whether they are the user's."""
        key = relation_name(relation).key
        own = [
            e for e in self._phrases if e.modifies_class and relation_name(e.relation).key == key
        ]
        if own or self.own(relation)[0] or not self._has_phrasebook:
            return [(each, 0) for each in own], True
        return phrasebook.modifiers_for(relation), False

    def _joints(self, relation: str) -> list[tuple[RelationPhrase, bool]]:
        """The rows for several relations that begin with this one, and whether each is the user's."""
        own = [
            e for e in self._phrases if e.joined and self.is_named(relation, e.joined[0][0], True)
        ]
        listed = phrasebook.joints_for(relation) if self._has_phrasebook else ()
        return [*((each, True) for each in own), *((each, False) for each in listed)]

    def is_named(self, relation: str, names: Sequence[str], by_user: bool) -> bool:
        """Whether a row with these names is for the relation. The user's wording comes first."""
        if by_user:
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

    def may_be_word(self, relation: str) -> bool:
        """Whether no row says that its object is a name."""
        rows = self.own(relation)[0] or self.listed(relation)
        return not any(each.object.kinds or "name" in each.object.words for each in rows)

    def _takes_common_noun(self, relation: str) -> bool:
        rows = self.own(relation)[0] or self.listed(relation)
        return any(each.object.is_class for each in rows) or kinds.takes_common_noun(relation)


def suitable(
    rows: Sequence[RelationPhrase], value: Value, known: Kinds, classes: Collection[str] = ()
) -> list[RelationPhrase]:
    """The rows for this value, these kinds of entity and a subject of these classes, in order."""
    found = [each for each in rows if admits(each.relation, each.object, value)]
    for_class = [each for each in found if not each.subject.types.isdisjoint(classes)]
    if len({each.subject for each in for_class}) == 1:  # a singer who writes may do either
        return for_class
    found = [each for each in found if not each.subject.types]
    for at, kind in enumerate(known):
        ends = [(each.subject, each.object)[at] for each in found]
        has_better = any(_is_among(kind, end) for end in ends)
        found = [
            each
            for each, end in zip(found, ends, strict=True)
            if _fits(end, kind, has_better, not at)
        ]
    return found


def admits(relation: str, end: End, value: Value) -> bool:
    """Whether a row is for such a value. Under `birthDate`, "circa 1900" is a time too."""
    name = relation_name(relation)
    is_loose = name.head in TIME_NOUNS and value.sort in (Sort.NAME, Sort.TEXT)
    if is_loose and any(map(str.isdigit, value.text)) and names_time(name):
        return Sort.DATE in end.sorts
    if end.is_adjective:
        return is_quality(value.text)
    if "verb" in end.words:
        return value.sort is Sort.NAME and is_action(value.text)
    if "ordinal" in end.words:
        return is_ordinal(value.text)
    has_unit = value.sort is Sort.NUMBER and bool(name.unit)
    return value.sort in end.sorts or (has_unit and Sort.QUANTITY in end.sorts)


def _fits(end: End, kind: EntityKind | None, has_better: bool, is_subject: bool) -> bool:
    if not end.kinds or _is_among(kind, end):
        return True
    if end.is_condition or has_better:
        return False
    return not (
        is_subject
        and all({kind and kind.general, each.general} in _EXCLUSIVE for each in end.kinds)
    )


def _is_among(kind: EntityKind | None, end: End) -> bool:
    return kind is not None and not end.kinds.isdisjoint((kind, kind.general))
