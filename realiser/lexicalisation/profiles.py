"""What the input and the corpus show of each named thing: its kind, its sex, whether it is gone."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from corpora.graph import Graph, read_role, role_name
from corpora.scenario import Triple
from grammars.english import kinds
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_set, word_table
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import reading_of
from grammars.english.sorts import Sort
from grammars.english.syntax import SINGULAR_PRONOUNS
from grammars.english.values import Value
from grammars.model.statistics import LaterMention, Statistics
from realiser.lexicalisation.phrase_sources import Kinds, PhraseSources

_ENDED = word_set("kinds", "ended_values")
_SEX_RELATIONS = word_set("kinds", "sex_relations")
_SEXES = word_table("kinds", "sexes")

# A relation, and whether the thing is its subject.
Role = tuple[str, bool]


@dataclass(frozen=True, slots=True)
class Profile:
    """`classes` are the words by which the input itself describes the thing."""

    kind: EntityKind | None = None
    pronoun: str = ""  # "he", "she" or "it", where there is evidence
    has_ended: bool = False
    classes: frozenset[str] = frozenset()
    is_common: bool = False  # a class or a substance, such as an ingredient


class Profiles:
    def __init__(self, statistics: Statistics, phrases: PhraseSources) -> None:
        self._phrases = phrases
        self._statistics = statistics
        self._whole: Graph | None = None
        self._found: dict[str, Profile] = {}

    @cached_property
    def known_roles(self) -> dict[str, set[Role]]:
        """The roles that each name had in training."""
        found = defaultdict(set)
        for role, labels in self._statistics.roles.items():
            for label in labels:
                found[label].add(read_role(role))
        return dict(found)

    def of(self, variable: str, whole: Graph) -> Profile:
        if whole is not self._whole:
            self._whole, self._found = whole, {}
        if variable not in self._found:
            self._found[variable] = self._profile(variable, whole)
        return self._found[variable]

    def kinds_of(self, triple: Triple, whole: Graph) -> Kinds:
        return self.of(triple.subject, whole).kind, self.of(triple.object, whole).kind

    def _profile(self, variable: str, whole: Graph) -> Profile:
        if variable in whole.groups:
            members = [self.of(each, whole) for each in whole.groups[variable]]
            kind = members[0].kind if len({each.kind for each in members}) == 1 else None
            return Profile(kind, has_ended=all(each.has_ended for each in members))
        value, label = whole.value(variable), whole.instances[variable].type
        if value.sort is not Sort.NAME or not whole.is_individual(variable):
            return Profile()
        roles = list(map(read_role, whole.roles(variable)))
        facts = [
            (relation, whole.value(member))
            for subject, relation, object_ in whole.about(variable)
            for member in whole.groups.get(object_, (object_,))
        ]
        classes = [each.text for relation, each in facts if kinds.gives_class(relation)]
        classes += [relation_name(r).head for r, each in facts if each.truth]
        description = whole.instances[variable].description
        classes += filter(None, [value.suffix, description and description.noun])
        pronoun = self._pronoun(label, value.text, roles, classes, facts)
        has_ended = any(
            each.text.lower() in _ENDED
            or (kinds.ends_its_subject(relation) and _is_ending(relation, each))
            or (each.truth is False and relation_name(relation).head in word_set("kinds", "living"))
            for relation, each in facts
        )
        kind = (
            EntityKind.PERSON
            if pronoun in ("he", "she")
            else self._kind(label, value.short_text, roles, classes)
        )
        is_common = any(
            self._phrases.takes_common_noun(r) for r, is_subject in roles if not is_subject
        )
        words = frozenset(re.findall(r"\w+", " ".join((value.text, *classes)).lower()))
        return Profile(kind, pronoun, has_ended, words, is_common)

    def _kind(
        self, label: str, name: str, roles: list[Role], classes: list[str]
    ) -> EntityKind | None:
        """By the surest evidence: its class, what is said of it, its name, its other roles."""
        stated = (kinds.kind_of_noun(kinds.head_noun(each)) for each in classes)
        if kind := next(filter(None, stated), None):
            return kind
        every = [*roles, *sorted(self.known_roles.get(label, ()))]
        as_subject, as_object = (
            _commonest([self._phrases.kinds_of_ends(r)[end] for r, first in every if first != end])
            for end in (0, 1)
        )
        by_name = kinds.kind_by_name(name)
        # Ann Hill is no hill, but a government that leads is no person.
        if as_object is EntityKind.PERSON and by_name is not EntityKind.ORGANISATION:
            by_name = None
        return as_subject or by_name or as_object or self._learnt_kind(roles)

    def _learnt_kind(self, roles: list[Role]) -> EntityKind | None:
        seen = [self._statistics.pronouns.get(role_name(*role), {}) for role in roles]
        personal = sum(each.get("he", 0) + each.get("she", 0) for each in seen)
        return EntityKind.PERSON if personal > sum(each.get("it", 0) for each in seen) else None

    def _pronoun(
        self,
        label: str,
        name: str,
        roles: list[Role],
        classes: list[str],
        facts: list[tuple[str, Value]],
    ) -> str:
        """Never a guess from a first name."""
        for relation, value in facts:
            if (
                relation_name(relation).lemmas & _SEX_RELATIONS
                and not relation_name(relation).negator
            ):
                return _SEXES.get(value.text.lower(), "")
        own = self._statistics.references.get(label, {})
        counts = {each: own.get(LaterMention("pronoun", each).key, 0) for each in SINGULAR_PRONOUNS}
        if any(counts.values()):
            return max(counts, key=counts.__getitem__)
        nouns = [kinds.head_noun(each) for each in classes]
        for relation, is_subject in roles:
            named = relation_name(relation)
            if not named.negator and (named.words[-1] == "of") == is_subject:
                nouns.append(named.head)
        if kinds.kind_by_name(name) is EntityKind.PERSON:
            nouns.append(name.split()[0])
        return next(filter(None, map(kinds.sex_of, nouns)), "")


def _is_ending(relation: str, value: Value) -> bool:
    """`demolished 1960` ends its subject, where `demolished Tarn_Mill` ends its object."""
    if value.truth is not None:
        return value.truth
    clause = reading_of(relation, value.sort).clause
    return not value.sort.is_amount and (bool(clause.noun) or len(clause.words) > 2)


def _commonest(votes: list[EntityKind | None]) -> EntityKind | None:
    """Of those that agree on "thing", a vote for what sort of thing wins."""
    cast = Counter(filter(None, votes))
    general = Counter(kind.general for kind in cast.elements()).most_common(1)
    alike = [kind for kind, _ in cast.most_common() if kind.general is general[0][0]]
    return min(alike, key=lambda kind: kind is EntityKind.THING, default=None)
