"""Finds a relation's phrases: the user's own, or else the phrasebook's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from corpora.scenario import Instance
from grammars.english import dictionary, kinds, phrasebook
from grammars.english.kinds import EntityKind
from grammars.english.relation_phrases import End, RelationPhrase
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.word_classes import TIME_NOUNS
from grammars.english.sorts import Sort
from grammars.english.values import Value, as_time, names_time
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage

# The kinds of a triple's subject and object, where they are known.
Kinds = tuple[EntityKind | None, EntityKind | None]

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
        self._kinds: dict[str, Kinds] = {}
        self.own = lru_cache(maxsize=4096)(self._own_rows)
        self.takes_common_noun = lru_cache(maxsize=4096)(self._takes_common_noun)
        self._gives_time = lru_cache(maxsize=4096)(self._is_for_times)

    @cached_property
    def _own(self) -> dict[str, list[RelationPhrase]]:
        found = defaultdict(list)
        for phrase in (each for each in self._phrases if not each.is_for_events):
            found[relation_name(phrase.relation).key].append(phrase)
        return found

    def _own_rows(self, relation: str) -> tuple[Sequence[RelationPhrase], RelationName]:
        """The user's rows, with what of the name they leave to be said, such as its negation."""
        name = relation_name(relation)
        bare = RelationName(name.words)
        if name.key in self._own:
            return self._own[name.key], bare
        return self._own.get(bare.key, ()), name

    def listed(self, relation: str) -> Sequence[RelationPhrase]:
        return phrasebook.phrases_for(relation) if self._has_phrasebook else ()

    def kinds_of_ends(self, relation: str) -> Kinds:
        """The kinds of its subject and object: by its phrases if they tell, else by its name."""
        if relation not in self._kinds:
            rows = self.own(relation)[0] or self.listed(relation)
            by_name = kinds.kinds_of_ends(relation)
            subject = _agreed(each.subject for each in rows) or by_name[0]
            subject = by_name[0] if by_name[0] and by_name[0].general is subject else subject
            object_ = _agreed(each.object for each in rows if Sort.NAME in each.object.sorts)
            self._kinds[relation] = subject, object_ or by_name[1]
        return self._kinds[relation]

    def typed(self, relation: str, given: Instance) -> Instance:
        """The instance, read as a time if all the relation's phrases are for times."""
        is_possible = self._gives_time(relation) and given.value.sort in (Sort.NUMBER, Sort.TEXT)
        return (
            replace(given, read_as=time) if is_possible and (time := as_time(given.type)) else given
        )

    def _is_for_times(self, relation: str) -> bool:
        rows = self.own(relation)[0] or self.listed(relation)
        sorts = {sort for each in rows for sort in each.object.sorts}
        return Sort.DATE in sorts and Sort.NUMBER not in sorts

    def _takes_common_noun(self, relation: str) -> bool:
        rows = self.own(relation)[0] or self.listed(relation)
        return any(
            each.object.is_class and not each.subject.is_condition for each in rows
        ) or kinds.takes_common_noun(relation)


def suitable(rows: Sequence[RelationPhrase], value: Value, known: Kinds) -> list[RelationPhrase]:
    """The rows for this value and these kinds of entity, in their order."""
    found = [each for each in rows if _admits(each, value)]
    for at, kind in enumerate(known):
        ends = [(each.subject, each.object)[at] for each in found]
        has_better = any(_is_among(kind, end) for end in ends)
        found = [
            each
            for each, end in zip(found, ends, strict=True)
            if _fits(end, kind, has_better, not at)
        ]
    return found


def _admits(phrase: RelationPhrase, value: Value) -> bool:
    """Whether the row is for such a value. Under `birthDate`, "circa 1900" is a time too."""
    name = relation_name(phrase.relation)
    is_loose = name.head in TIME_NOUNS and value.sort in (Sort.NAME, Sort.TEXT)
    if is_loose and any(map(str.isdigit, value.text)) and names_time(name):
        return Sort.DATE in phrase.object.sorts
    if phrase.object.is_adjective:
        return dictionary.has(value.text, dictionary.ADJECTIVE)
    has_unit = value.sort is Sort.NUMBER and bool(name.unit)
    return value.sort in phrase.object.sorts or (has_unit and Sort.QUANTITY in phrase.object.sorts)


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


def _agreed(ends: Iterable[End]) -> EntityKind | None:
    """The one kind that all the unconditional rows give."""
    given = {end.kinds for end in ends if not end.is_condition}
    return next(iter(given.pop())) if len(given) == 1 and len(next(iter(given))) == 1 else None
