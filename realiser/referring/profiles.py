"""What the input and the corpus show of each named thing: its kind, its sex, whether it is gone."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from corpora.graph import Graph, once_for_input, read_role
from corpora.scenario import Triple
from grammars.english import kinds
from grammars.english.entities import (
    Role,
    flagged_class,
    has_ended,
    implied_pronoun,
    nouns_of,
    stated_pronoun,
)
from grammars.english.kinds import EntityKind
from grammars.english.noun_labels import is_common_word
from grammars.english.relation_phrases import Kinds
from grammars.english.sorts import Sort
from grammars.english.syntax import HUMAN_SUBJECTS, SINGULAR_PRONOUNS
from grammars.model.statistics import LaterMention, Statistics
from realiser.lookup.phrase_rows import PhraseRows
from realiser.referring.kind_evidence import KindEvidence, Verdict


class Profile(NamedTuple):
    """What is known of one thing. `classes` are the words by which the input describes it."""

    kind: EntityKind | None = None
    is_sure: bool = False  # its class or a fact of its own shows that kind
    may_be_person: bool = False
    pronoun: str = ""  # "he", "she" or "it", where there is evidence
    has_ended: bool = False
    classes: frozenset[str] = frozenset()
    is_common: bool = False  # a class or a substance, such as an ingredient
    stated: tuple[str, ...] = ()  # the classes that the text says
    nouns: frozenset[str] = frozenset()  # the heads of its classes, stated or implied


_NOTHING_KNOWN = Profile()
_WORD = re.compile(r"\w+")


class Profiles:
    """Makes each entity's profile, from its facts and the roles that it had in training."""

    def __init__(self, statistics: Statistics, phrases: PhraseRows) -> None:
        self._phrases, self._statistics = phrases, statistics
        self._evidence = KindEvidence(statistics, phrases)

    @property
    def known_roles(self) -> dict[str, set[Role]]:
        return self._evidence.known_roles

    def kinds_of(self, triple: Triple, whole: Graph) -> Kinds:
        return self.of(triple.subject, whole).kind, self.of(triple.object, whole).kind

    @once_for_input
    def of(self, variable: str, whole: Graph) -> Profile:
        if variable in whole.groups:
            members = [self.of(each, whole) for each in whole.groups[variable]]
            kind = members[0].kind if len({each.kind for each in members}) == 1 else None
            return Profile(kind, has_ended=all(each.has_ended for each in members))
        if whole.value(variable).sort is not Sort.NAME or not whole.is_individual(variable):
            return _NOTHING_KNOWN
        return self._of_name(variable, whole)

    def _of_name(self, variable: str, whole: Graph) -> Profile:
        instance, value = whole.instances[variable], whole.value(variable)
        roles = [*map(read_role, whole.roles(variable)), *((r, True) for r, _ in instance.unsaid)]
        facts = [
            (relation, whole.value(member))
            for _, relation, object_ in whole.about(variable)
            for member in whole.groups.get(object_, (object_,))
        ]
        stated = tuple([each.short_text for relation, each in facts if kinds.gives_class(relation)])
        facts += instance.unsaid
        given = [each.text for relation, each in facts if kinds.gives_class(relation)]
        classes = [*given, *filter(None, (flagged_class(r) for r, each in facts if each.truth))]
        classes += filter(None, [value.suffix, instance.description and instance.description.noun])
        if (pronoun := stated_pronoun(facts)) is None:  # never a guess from a first name
            pronoun = self._learnt_pronoun(instance.type)
            pronoun = pronoun or implied_pronoun(value.text, roles, classes)
        verdict = Verdict(EntityKind.PERSON, True)
        if pronoun not in HUMAN_SUBJECTS:
            verdict = self._evidence.verdict(variable, whole, roles, classes)
        nouns = nouns_of("" if verdict.is_sure else value.short_text, verdict.kind, roles, given)
        is_unknown = not (verdict.kind or facts)
        is_common = not value.fixed and self._is_common(value.text, roles, is_unknown)
        words = frozenset(_WORD.findall(" ".join((value.text, *classes)).lower()))
        return Profile(*verdict, pronoun, has_ended(facts, nouns), words, is_common, stated, nouns)

    def _is_common(self, name: str, roles: Sequence[Role], is_unknown: bool) -> bool:
        """By the relations that lead to it and, if nothing else is known of it, by its word."""
        rows = self._phrases
        return any(
            rows.takes_common_noun(relation)
            or (is_unknown and rows.may_be_word(relation) and is_common_word(name, relation))
            for relation, is_subject in roles
            if not is_subject
        )

    def _learnt_pronoun(self, label: str) -> str:
        if not (own := self._statistics.references.get(label)):
            return ""
        counts = {each: own.get(LaterMention("pronoun", each).key, 0) for each in SINGULAR_PRONOUNS}
        return max(counts, key=counts.__getitem__) if any(counts.values()) else ""
