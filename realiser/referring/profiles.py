"""What the input and the corpus show of each named thing: its kind, its sex, whether it is gone."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from corpora.graph import Graph, once_for_input, read_role, role_name
from corpora.scenario import Triple
from grammars.english import kinds
from grammars.english.articles import has_article
from grammars.english.entities import (
    EVENT_NOUN,
    Role,
    has_ended,
    implied_pronoun,
    is_over,
    stated_pronoun,
)
from grammars.english.kinds import EntityKind
from grammars.english.markers import NEUTER
from grammars.english.noun_labels import is_common_word, needs_quotes
from grammars.english.personal_names import surname_of
from grammars.english.relation_phrases import Kinds
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.syntax import HUMAN_SUBJECTS, SINGULAR_PRONOUNS
from grammars.model.statistics import LaterMention, Statistics
from realiser.lookup.phrase_rows import PhraseRows

# The votes that settle a kind; those of a name like a person's; and those of a relation that is
# usual for just one kind, or for several.
_DECISIVE, _A_NAME, _OWN, _SHARED = 1.5, 0.5, 1.0, 0.75
_SITES = {EntityKind.PLACE, EntityKind.ORGANISATION}


@dataclass(frozen=True, slots=True)
class Profile:
    """What is known of one thing. `classes` are the words by which the input describes it.

    `nouns` are the heads of its classes, stated or implied by its facts or its name, and `noun` is the one to call it by.
    """

    kind: EntityKind | None = None
    pronoun: str = ""  # "he", "she" or "it", where there is evidence
    has_ended: bool = False
    classes: frozenset[str] = frozenset()
    is_common: bool = False  # a class or a substance, such as an ingredient
    nouns: frozenset[str] = frozenset()
    noun: str = ""
    has_class: bool = False
    is_sure: bool = False  # its class or a fact of its own shows its kind
    may_be_person: bool = False


class Profiles:
    """Makes each entity's profile, from its facts and the roles that it had in training."""

    def __init__(self, statistics: Statistics, phrases: PhraseRows) -> None:
        self._phrases = phrases
        self._statistics = statistics

    @cached_property
    def known_roles(self) -> dict[str, set[Role]]:
        """The roles that each name had in training."""
        found = defaultdict(set)
        for role, labels in self._statistics.roles.items():
            for label in labels:
                found[label].add(read_role(role))
        return dict(found)

    def kinds_of(self, triple: Triple, whole: Graph) -> Kinds:
        return self.of(triple.subject, whole).kind, self.of(triple.object, whole).kind

    @once_for_input
    def of(self, variable: str, whole: Graph) -> Profile:
        if variable in whole.groups:
            members = [self.of(each, whole) for each in whole.groups[variable]]
            kind = members[0].kind if len({each.kind for each in members}) == 1 else None
            return Profile(kind, has_ended=all(each.has_ended for each in members))
        value, label = whole.value(variable), whole.instances[variable].type
        if value.sort is not Sort.NAME or not whole.is_individual(variable):
            return Profile()
        unsaid = whole.instances[variable].unsaid
        roles = [*map(read_role, whole.roles(variable)), *((each, True) for each, _ in unsaid)]
        facts = [
            (relation, whole.value(member))
            for subject, relation, object_ in whole.about(variable)
            for member in whole.groups.get(object_, (object_,))
        ]
        stated = [each.short_text for relation, each in facts if kinds.gives_class(relation)]
        facts += unsaid
        classes = [each.text for relation, each in facts if kinds.gives_class(relation)]
        nouns = {kinds.head_noun(each) for each in classes}
        classes += [relation_name(r).head for r, each in facts if each.truth]
        description = whole.instances[variable].description
        classes += filter(None, [value.suffix, description and description.noun])
        if (pronoun := stated_pronoun(facts)) is None:  # never a guess from a first name
            pronoun = self._learnt_pronoun(label) or implied_pronoun(value.text, roles, classes)
        sure = self._sure_kind(label, roles, classes)
        sure = EntityKind.PERSON if pronoun in HUMAN_SUBJECTS else sure
        votes = {} if sure else self._votes(label, value.short_text, roles)
        kind = sure or _likeliest(votes) or self._learnt_kind(roles)
        if kind is EntityKind.PERSON or (kind is EntityKind.ORGANISATION and not nouns):
            nouns.update(kinds.class_of_subject(r) for r, is_subject in roles if is_subject)
        if stated and not kind and value.text[0].isupper() and value.text.count(" ") > 3:
            kind = EntityKind.WORK if needs_quotes(value.text) else None
        if not kind and any(
            self._is_part_of_place(each, variable, whole) for each in whole.around(variable)
        ):
            kind = EntityKind.PLACE
        if kind is EntityKind.PERSON and has_article(value.text) and not (pronoun or stated):
            kind = EntityKind.ORGANISATION  # a band, which has a home town too
        senses = nouns | {kinds.head_noun(value.short_text)} if not (sure or nouns) else set(nouns)
        senses |= {EVENT_NOUN} if any(map(kinds.is_event, senses)) else set()
        has_gone = has_ended(facts) or (EVENT_NOUN in senses and is_over(facts))
        has_gone |= any(map(kinds.is_past_event, senses))
        rivals = (own for each, own in votes.items() if each is not EntityKind.PERSON)
        lead = votes.get(EntityKind.PERSON, -1) - max(rivals, default=0)
        may_be_person = lead > 0 or (lead >= -_A_NAME and bool(surname_of(value.short_text)))
        may_be_person &= not stated
        may_be_person |= not kind and any(map(kinds.may_be_a_person, stated))
        leading = [relation for relation, is_subject in roles if not is_subject]
        is_common = any(map(self._phrases.takes_common_noun, leading)) or (
            not (kind or facts)
            and any(self._phrases.may_be_word(e) and is_common_word(value.text, e) for e in leading)
        )
        words = frozenset(re.findall(r"\w+", " ".join((value.text, *classes)).lower()))
        noun = next(filter(None, map(kinds.describing_class, stated)), "")
        known = frozenset(senses - {""}), noun, bool(stated), bool(sure), may_be_person
        return Profile(kind, pronoun, has_gone, words, is_common, *known)

    def _is_part_of_place(self, fact: Triple, variable: str, whole: Graph) -> bool:
        """What a place is part of is a place."""
        if whole.members.get(variable, variable) != fact.object or not kinds.is_containment(
            fact.relation
        ):
            return False
        roles = list(map(read_role, whole.roles(fact.subject)))
        label = whole.instances[fact.subject].type
        own = (self._by_role(label, roles, each) for each in (True, False))
        return EntityKind.PLACE in (*own, kinds.kind_by_name(label))

    def _sure_kind(self, label: str, roles: list[Role], classes: list[str]) -> EntityKind | None:
        """The kind that its class shows, or else the relations that only one kind has."""
        return next(filter(None, map(kinds.kind_of_class, classes)), None) or self._by_role(
            label, roles, True
        )

    def _by_role(self, label: str, roles: list[Role], as_subject: bool) -> EntityKind | None:
        every = [*roles, *sorted(self.known_roles.get(label, ()))]
        own = (relation for relation, is_subject in every if is_subject == as_subject)
        return _commonest(*[self._phrases.kinds_of_ends(each)[not as_subject] for each in own])

    def _votes(self, label: str, name: str, roles: list[Role]) -> dict[EntityKind, float]:
        """What speaks for each kind: its name, its roles as an object, and all its relations."""
        votes: dict[EntityKind, float] = defaultdict(float)
        by_name, as_object = kinds.kind_by_name(name), self._by_role(label, roles, False)
        # Ann Hill is no hill, but a government that leads is no person.
        if by_name and (as_object is not EntityKind.PERSON or by_name is EntityKind.ORGANISATION):
            votes[by_name] += _DECISIVE + _A_NAME
        if as_object:
            votes[as_object] += _DECISIVE + _A_NAME * (as_object is EntityKind.PERSON) / 2
        if label not in self.known_roles and kinds.may_name_person(name):
            votes[EntityKind.PERSON] += _A_NAME
        for relation in dict.fromkeys(each for each, is_subject in roles if is_subject):
            for kind in (usual := kinds.likely_subjects(relation)):
                votes[kind] += _SHARED if len(usual) > 1 else _OWN
        for kind in {
            k for r, is_subject in roles if not is_subject for k in kinds.likely_objects(r)
        }:
            votes[kind] += _SHARED
        return votes

    def _learnt_kind(self, roles: list[Role]) -> EntityKind | None:
        seen = [self._statistics.pronouns.get(role_name(*role), {}) for role in roles]
        personal = sum(each.get(pronoun, 0) for each in seen for pronoun in HUMAN_SUBJECTS)
        return EntityKind.PERSON if personal > sum(each.get(NEUTER, 0) for each in seen) else None

    def _learnt_pronoun(self, label: str) -> str:
        own = self._statistics.references.get(label, {})
        counts = {each: own.get(LaterMention("pronoun", each).key, 0) for each in SINGULAR_PRONOUNS}
        return max(counts, key=counts.__getitem__) if any(counts.values()) else ""


def _likeliest(votes: Mapping[EntityKind, float]) -> EntityKind | None:
    """What may be a place or an organisation is said as a place. Other ties settle nothing."""
    most = max(votes.values(), default=0)
    best = {kind for kind, own in votes.items() if own == most >= _DECISIVE}
    return EntityKind.PLACE if best == _SITES else best.pop() if len(best) == 1 else None


@lru_cache(maxsize=4096)
def _commonest(*votes: EntityKind | None) -> EntityKind | None:
    """The kind with most votes. Among things, a narrower kind such as food wins."""
    cast = Counter(filter(None, votes))
    general = Counter(kind.general for kind in cast.elements()).most_common(1)
    alike = [kind for kind, _ in cast.most_common() if kind.general is general[0][0]]
    return min(alike, key=lambda kind: kind is EntityKind.THING, default=None)
