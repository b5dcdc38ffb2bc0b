"""What the input and the corpus show of each named thing: its kind, its sex, whether it is gone."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

from corpora.graph import Graph, once_for_input, read_role, role_name
from corpora.scenario import Triple
from grammars.english import kinds
from grammars.english.entities import Role, has_ended, implied_pronoun, stated_pronoun
from grammars.english.kinds import EntityKind
from grammars.english.markers import NEUTER
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.syntax import HUMAN_SUBJECTS, SINGULAR_PRONOUNS
from grammars.model.statistics import LaterMention, Statistics
from realiser.lookup.phrase_rows import Kinds, PhraseRows


@dataclass(frozen=True, slots=True)
class Profile:
    """What is known of one thing. `classes` are the words by which the input describes it."""

    kind: EntityKind | None = None
    pronoun: str = ""  # "he", "she" or "it", where there is evidence
    has_ended: bool = False
    classes: frozenset[str] = frozenset()
    is_common: bool = False  # a class or a substance, such as an ingredient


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
        if (pronoun := stated_pronoun(facts)) is None:  # never a guess from a first name
            pronoun = self._learnt_pronoun(label) or implied_pronoun(value.text, roles, classes)
        kind = (
            EntityKind.PERSON
            if pronoun in HUMAN_SUBJECTS
            else self._kind(label, value.short_text, roles, classes)
        )
        is_common = any(
            self._phrases.takes_common_noun(r) for r, is_subject in roles if not is_subject
        )
        words = frozenset(re.findall(r"\w+", " ".join((value.text, *classes)).lower()))
        return Profile(kind, pronoun, has_ended(facts), words, is_common)

    def _kind(
        self, label: str, name: str, roles: list[Role], classes: list[str]
    ) -> EntityKind | None:
        """Its kind, by the surest evidence: its class, its facts, its name, its other roles."""
        stated = (kinds.kind_of_noun(kinds.head_noun(each)) for each in classes)
        if kind := next(filter(None, stated), None):
            return kind
        every = [*roles, *sorted(self.known_roles.get(label, ()))]
        as_subject, as_object = (
            _commonest(*[self._phrases.kinds_of_ends(r)[end] for r, first in every if first != end])
            for end in (0, 1)
        )
        by_name = kinds.kind_by_name(name)
        # Ann Hill is no hill, but a government that leads is no person.
        if as_object is EntityKind.PERSON and by_name is not EntityKind.ORGANISATION:
            by_name = None
        return as_subject or by_name or as_object or self._learnt_kind(roles)

    def _learnt_kind(self, roles: list[Role]) -> EntityKind | None:
        seen = [self._statistics.pronouns.get(role_name(*role), {}) for role in roles]
        personal = sum(each.get(pronoun, 0) for each in seen for pronoun in HUMAN_SUBJECTS)
        return EntityKind.PERSON if personal > sum(each.get(NEUTER, 0) for each in seen) else None

    def _learnt_pronoun(self, label: str) -> str:
        own = self._statistics.references.get(label, {})
        counts = {each: own.get(LaterMention("pronoun", each).key, 0) for each in SINGULAR_PRONOUNS}
        return max(counts, key=counts.__getitem__) if any(counts.values()) else ""


@lru_cache(maxsize=4096)
def _commonest(*votes: EntityKind | None) -> EntityKind | None:
    """The kind with most votes. Among things, a narrower kind such as food wins."""
    cast = Counter(filter(None, votes))
    general = Counter(kind.general for kind in cast.elements()).most_common(1)
    alike = [kind for kind, _ in cast.most_common() if kind.general is general[0][0]]
    return min(alike, key=lambda kind: kind is EntityKind.THING, default=None)
