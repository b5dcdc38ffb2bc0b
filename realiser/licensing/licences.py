"""Whether a learnt tree would say the truth here. One that might not is no candidate."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.english import kinds, paraphrases, units
from grammars.english.kinds import EntityKind
from grammars.english.markers import GENITIVE
from grammars.english.relations.names import relation_name
from grammars.english.relations.word_classes import is_past
from grammars.english.sorts import Sort
from grammars.english.syntax import (
    CONTAINING_PREPOSITIONS,
    PAST_COPULAS,
    PERFECT_AUXILIARIES,
    RELATION_STAND_INS,
)
from grammars.english.tree_rules.claims import Claims, Telling, claims_of
from grammars.english.tree_rules.government import joins_own_ends
from grammars.english.values import Value, names_time, value_class
from grammars.english.words import AUXILIARIES
from grammars.model.knowledge import Knowledge
from grammars.model.statistics import LIST
from realiser.entries import Binding, Pattern
from realiser.licensing.word_evidence import WordEvidence
from realiser.lookup.phrase_rows import PhraseRows
from realiser.ranking.evidence import Evidence, Place
from realiser.referring.profiles import Profile, Profiles

_CLASSES = {sort.value_class for sort in Sort}


class _Ends(NamedTuple):
    """What fills each of a pattern's variables."""

    profiles: dict[str, Profile]
    labels: dict[str, list[str]]
    values: dict[str, Value]


class Licences:
    """The licences for trees about named things: each word needs a fact or evidence behind it."""

    def __init__(
        self,
        patterns: Sequence[Pattern],
        knowledge: Knowledge,
        evidence: Evidence,
        profiles: Profiles,
        phrases: PhraseRows,
    ) -> None:
        self._phrases, self._stored = phrases, knowledge.claims
        self._evidence, self._profiles = evidence, profiles
        self.claims = cache(self._claims)
        self._classes = cache(self._seen_classes)
        self._words = WordEvidence(patterns, knowledge.statistics, evidence, profiles, self.claims)

    def _claims(self, pattern: Pattern) -> Claims:
        """Those that induction stored. An edited tree, or an older model's, is read now."""
        return self._stored.get(pattern.spelt) or claims_of(pattern)

    def allow(self, pattern: Pattern, place: Place, whole: Graph, relation: str = "") -> bool:
        """Whether the tree is true in this place. `relation` borrows it, if it is given."""
        claims = self.claims(pattern)
        if claims.is_garbled or not joins_own_ends(pattern):
            return False
        profiles, labels, values = self._ends(place, whole)
        triples = (
            [Triple(a, relation, b) for a, _, b in pattern.relations]
            if relation
            else pattern.relations
        )
        for each in triples:
            if not self._suits_value(pattern, claims, each, values[each.object]):
                return False
        return (
            _is_timely(pattern, claims, triples, profiles)
            and _joins_places(claims, triples, profiles)
            and (relation != "" or self._has_no_stray_word(claims, triples, profiles, labels))
            and (relation == "" or _may_be_borrowed(pattern, claims, place.binding, whole))
            and all(
                self._identifies(claims, telling, each, values[each.object], profiles, labels)
                for telling, each in zip(claims.telling, triples, strict=True)
            )
        )

    def _ends(self, place: Place, whole: Graph) -> _Ends:
        if (key := (self, *place.binding.items())) not in whole.memo:
            whole.memo[key] = ends = _Ends({}, {}, {})
            for name, variable in place.binding.items():
                members = whole.groups.get(variable, (variable,))
                ends.profiles[name] = self._profiles.of(variable, whole)
                ends.labels[name] = [whole.instances[each].type for each in members]
                ends.values[name] = whole.value(variable)
        known: _Ends = whole.memo[key]
        return known

    def _suits_value(self, pattern: Pattern, claims: Claims, triple: Triple, value: Value) -> bool:
        name = relation_name(triple.relation)
        if value.sort is Sort.TRUTH or claims.is_negative != bool(name.negator):
            return False
        if value.sort is not Sort.NAME and pattern.tokens[0].variable == triple.object:
            return False
        if not self._was_seen_with(pattern, triple.object, value):
            return False
        counts = triple.object in claims.counting
        if value.unit:
            return not claims.units and not counts
        if name.unit and not any(units.same_unit(each, name.unit) for each in claims.units):
            return False
        if value.is_one and (counts or claims.units):
            return False
        before = pattern.before.get(triple.object, "")
        if value.sort.is_time or (names_time(name) and value.text[-1].isdigit()):
            return not is_past(before)  # "was born 1902"
        return True

    def _was_seen_with(self, pattern: Pattern, variable: str, value: Value) -> bool:
        """Whether the slot was seen with such a value: "won B awards" is for numbers alone."""
        classes = self._classes(pattern, variable)
        if value.sort is Sort.TEXT:
            return not classes or "name" in classes or variable not in self.claims(pattern).counting
        return (
            not classes
            or value.sort.value_class in classes
            or (value.sort.is_time and classes != {"name"})
        )

    def _seen_classes(self, pattern: Pattern, variable: str) -> set[str]:
        seen = self._evidence.record(pattern).fillers.get(variable, ())
        return {each if each in _CLASSES else value_class(each) for each in seen if each != LIST}

    def _has_no_stray_word(
        self,
        claims: Claims,
        triples: Sequence[Triple],
        profiles: dict[str, Profile],
        labels: dict[str, list[str]],
    ) -> bool:
        if not (claims.descriptions or claims.paraphrases):
            return True

        def describes(variable: str, noun: str) -> bool:
            return variable in profiles and (
                noun in profiles[variable].classes
                or all(
                    any(self._words.describes(noun, t.relation, label) for t in triples)
                    for label in labels[variable]
                )
            )

        def says_relation(word: str, triple: Triple) -> bool:
            if _is_placed(triple, profiles) and word in paraphrases.PLACING_VERBS:
                return True
            if self._is_in_phrasebook(word, triple, profiles):
                return True
            if word in PAST_COPULAS and profiles[triple.subject].has_ended:
                return True
            return all(
                self._words.paraphrases(word, triple.relation, each)
                for each in labels[triple.subject]
            )

        return all(describes(*each) for each in claims.descriptions) and all(
            any(says_relation(word, triple) for triple in triples) for word in claims.paraphrases
        )

    def _is_in_phrasebook(self, word: str, triple: Triple, profiles: dict[str, Profile]) -> bool:
        """Whether the phrasebook has the word for this relation and this kind of subject."""
        kind, nouns = profiles[triple.subject].kind, profiles[triple.subject].nouns
        rows = (
            each
            for each in self._phrases.listed(triple.relation)
            if not each.subject.types or not each.subject.types.isdisjoint(nouns)
            if not each.subject.kinds
            or (kind and not each.subject.kinds.isdisjoint((kind, kind.general)))
        )
        return word not in AUXILIARIES and any(
            word in paraphrases.lemmas(w) for each in rows for w in each.clause.words
        )

    def _identifies(
        self,
        claims: Claims,
        telling: Telling,
        triple: Triple,
        value: Value,
        profiles: dict[str, Profile],
        labels: dict[str, list[str]],
    ) -> bool:
        """Whether a reader can tell the relation from the tree."""
        own = set(claims.paraphrases) - AUXILIARIES
        subjects, is_placed = labels[triple.subject], _is_placed(triple, profiles)

        def was_said(word: str) -> bool:
            return all(self._words.paraphrases(word, triple.relation, each) for each in subjects)

        if telling is Telling.WRONG or (claims.is_clipped and not was_said(claims.frame)):
            return False
        is_placing = not CONTAINING_PREPOSITIONS.isdisjoint(claims.frame.split())
        if telling is Telling.ALL:
            is_doubtful = is_placing and kinds.is_containment(triple.relation) and not is_placed
            return not is_doubtful or was_said(claims.frame)
        if value.sort.is_amount:
            return bool(own - paraphrases.EMPTY_VERBS) and len(claims.telling) == 1
        is_joined = any(outer == triple.object for _, outer in claims.commas)
        if telling is Telling.NONE and is_placed and (is_joined or is_placing):
            return True
        if (own or claims.descriptions) and len(claims.telling) == 1:
            return True
        return any(map(was_said, own or {claims.frame}))


def _is_placed(triple: Triple, profiles: dict[str, Profile]) -> bool:
    return kinds.is_placed(
        triple.relation, profiles[triple.subject].kind, profiles[triple.object].kind
    )


def _joins_places(claims: Claims, triples: Sequence[Triple], profiles: dict[str, Profile]) -> bool:
    """Whether each bare comma joins a place to its region, and each "where" follows a place."""
    if not (claims.places or claims.commas):
        return True

    def is_place(variable: str) -> bool:
        return variable in profiles and profiles[variable].kind is EntityKind.PLACE

    containers = {each.object for each in triples if kinds.is_containment(each.relation)}
    return all(map(is_place, claims.places)) and all(
        is_place(inner) and is_place(outer) and outer in containers
        for inner, outer in claims.commas
    )


def _is_timely(
    pattern: Pattern, claims: Claims, triples: Sequence[Triple], profiles: dict[str, Profile]
) -> bool:
    """Whether the tense is right: someone who has died does not *play* for a club."""
    if not claims.is_present or not any(each.has_ended for each in profiles.values()):
        return True
    about = {pattern.tokens[0].variable, *(each.subject for each in triples)}
    is_ending = any(
        relation_name(each.relation).head in paraphrases.STATE_NOUNS for each in triples
    )
    return is_ending or not any(profiles[each].has_ended for each in about if each in profiles)


def _may_be_borrowed(pattern: Pattern, claims: Claims, binding: Binding, whole: Graph) -> bool:
    """Whether another relation's tree suits: "has the code B", but not "has the father B"."""
    variable = pattern.relations[0].object
    words = [each.word or each.variable for each in pattern.tokens]
    sort = whole.value(binding[variable]).sort
    if claims.paraphrases or binding[variable] in whole.groups:
        return False
    if RELATION_STAND_INS["NN"] in words and not PERFECT_AUXILIARIES.isdisjoint(words):
        return sort.is_amount if GENITIVE in words else sort is Sort.TEXT
    return True
