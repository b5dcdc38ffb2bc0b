"""Tells a named thing's kind from its class, its name and all its relations together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from corpora.graph import Graph, read_role, role_name
from grammars.english import kinds
from grammars.english.articles import has_article
from grammars.english.entities import Role
from grammars.english.kinds import EntityKind
from grammars.english.markers import NEUTER
from grammars.english.noun_labels import is_title
from grammars.english.personal_names import surname_of
from grammars.english.syntax import HUMAN_SUBJECTS
from grammars.model.statistics import Statistics
from realiser.lookup.phrase_rows import PhraseRows

# The votes that settle a kind; those of a name like a person's; and those of a relation that is
# usual for just one kind, or for several.
_DECISIVE, _A_NAME, _OWN, _SHARED = 1.5, 0.5, 1.0, 0.75
# What a whole column or a schema shows outweighs one name.
_OF_ITS_SOURCE = 2.5
_FIRMS = {EntityKind.ORGANISATION}
_SITES = {EntityKind.PLACE, EntityKind.ORGANISATION}


class Verdict(NamedTuple):
    """A kind, if any is settled. It `is_sure` if a class or one relation alone shows it."""

    kind: EntityKind | None
    is_sure: bool = False
    may_be_person: bool = False


class KindEvidence:
    """Weighs what the input, and the roles that a name had in training, show of its kind."""

    def __init__(self, statistics: Statistics, phrases: PhraseRows) -> None:
        self._statistics, self._phrases = statistics, phrases
        self._by_roles = lru_cache(maxsize=4096)(self._kind_by_roles)

    @cached_property
    def known_roles(self) -> dict[str, set[Role]]:
        """The roles that each name had in training."""
        found = defaultdict(set)
        for role, labels in self._statistics.roles.items():
            for label in labels:
                found[label].add(read_role(role))
        return dict(found)

    def verdict(
        self, variable: str, whole: Graph, roles: Sequence[Role], classes: Sequence[str]
    ) -> Verdict:
        label, name = whole.instances[variable].type, whole.value(variable).short_text
        if kind := next(filter(None, map(kinds.kind_of_class, classes)), None):
            return Verdict(kind, True)
        sure = self._by_role(label, roles, True)
        votes = {} if sure else self._votes(label, name, roles)
        if not sure and (likely := whole.instances[variable].likely):
            votes[likely] += _OF_ITS_SOURCE
        kind = sure or _likeliest(votes) or self._learnt_kind(roles)
        if kind is EntityKind.PERSON and has_article(name) and not classes:
            return Verdict(EntityKind.ORGANISATION)  # a band, which has a home town too
        if kind:
            return Verdict(kind, bool(sure))
        if classes and is_title(name):
            return Verdict(EntityKind.WORK)
        if self._holds_a_place(variable, whole):
            return Verdict(EntityKind.PLACE)
        if any(kinds.gives_class(relation) for relation, is_subject in roles if is_subject):
            return Verdict(None, may_be_person=any(map(kinds.may_be_a_person, classes)))
        rivals = (own for each, own in votes.items() if each is not EntityKind.PERSON)
        lead = votes.get(EntityKind.PERSON, -1) - max(rivals, default=0)
        return Verdict(
            None, may_be_person=lead > 0 or (lead >= -_A_NAME and bool(surname_of(name)))
        )

    def _by_role(self, label: str, roles: Sequence[Role], as_subject: bool) -> EntityKind | None:
        return self._by_roles((*roles, *sorted(self.known_roles.get(label, ()))), as_subject)

    def _kind_by_roles(self, roles: tuple[Role, ...], as_subject: bool) -> EntityKind | None:
        own = (relation for relation, is_subject in roles if is_subject == as_subject)
        return _commonest(self._phrases.kinds_of_ends(each)[not as_subject] for each in own)

    def _votes(self, label: str, name: str, roles: Sequence[Role]) -> dict[EntityKind, float]:
        """What speaks for each kind: its name, its roles as an object, and all its relations."""
        votes: dict[EntityKind, float] = defaultdict(float)
        by_name, as_object = kinds.kind_by_name(name), self._by_role(label, roles, False)
        leading = {k for each, is_own in roles if not is_own for k in kinds.likely_objects(each)}
        if kinds.may_name_company(name) and (
            EntityKind.ORGANISATION in (as_object, *leading)
            or any(is_own and kinds.likely_subjects(each) == _FIRMS for each, is_own in roles)
        ):
            by_name = EntityKind.ORGANISATION
        # Ann Hill is no hill, but a government that leads is no person.
        if by_name and (as_object is not EntityKind.PERSON or by_name is EntityKind.ORGANISATION):
            # A race has laps and positions, as its drivers do.
            votes[by_name] += (_DECISIVE + _A_NAME) * (1 + kinds.is_event(kinds.head_noun(name)))
        if as_object:
            votes[as_object] += _DECISIVE + _A_NAME * (as_object is EntityKind.PERSON) / 2
        if label not in self.known_roles and kinds.may_name_person(name):
            votes[EntityKind.PERSON] += _A_NAME
        for relation, is_subject in dict.fromkeys(roles):
            for kind in (usual := kinds.likely_subjects(relation)) if is_subject else ():
                votes[kind] += _SHARED if len(usual) > 1 else _OWN
        for kind in leading:
            votes[kind] += _SHARED
        return votes

    def _holds_a_place(self, variable: str, whole: Graph) -> bool:
        """What a place is part of is a place."""
        own = whole.members.get(variable, variable)
        for subject, relation, object_ in whole.around(variable):
            if object_ == own and kinds.is_containment(relation):
                label, roles = (
                    whole.instances[subject].type,
                    [*map(read_role, whole.roles(subject))],
                )
                shown = (self._by_role(label, roles, each) for each in (True, False))
                if EntityKind.PLACE in (*shown, kinds.kind_by_name(label)):
                    return True
        return False

    def _learnt_kind(self, roles: Sequence[Role]) -> EntityKind | None:
        if not (pronouns := self._statistics.pronouns):
            return None
        seen = [pronouns.get(role_name(*role), {}) for role in roles]
        personal = sum(each.get(pronoun, 0) for each in seen for pronoun in HUMAN_SUBJECTS)
        return EntityKind.PERSON if personal > sum(each.get(NEUTER, 0) for each in seen) else None


def _likeliest(votes: Mapping[EntityKind, float]) -> EntityKind | None:
    """What may be a place or an organisation is said as a place. Other ties settle nothing."""
    most = max(votes.values(), default=0)
    best = {kind for kind, own in votes.items() if own == most >= _DECISIVE}
    return EntityKind.PLACE if best == _SITES else best.pop() if len(best) == 1 else None


def _commonest(votes: Iterable[EntityKind | None]) -> EntityKind | None:
    """The kind with most votes. Among things, a narrower kind such as food wins."""
    cast = Counter(filter(None, votes))
    general = Counter(kind.general for kind in cast.elements()).most_common(1)
    alike = [kind for kind, _ in cast.most_common() if kind.general is general[0][0]]
    return min(alike, key=lambda kind: kind is EntityKind.THING, default=None)
