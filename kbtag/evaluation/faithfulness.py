"""Checks that a text mentions its input's entities and no others, and says no fact wrongly.

It reads the text, the input, the references and the known names, never a derivation, so it judges
any system.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from corpora.scenario import NAMELESS, NO_VALUE, Instance, Kind, Scenario
from grammars.english.morphology import conjugate, verb_lemmas
from grammars.english.nominalisation import nominalisations, verbs_behind
from grammars.english.sorts import Sort
from grammars.english.values import without_suffix
from grammars.english.words import FUNCTION_WORDS, name_words
from kbtag.evaluation.dialogue import without_unnamed
from kbtag.evaluation.faults.findings import KINDS, Finding
from kbtag.evaluation.faults.search import find_faults
from kbtag.evaluation.faults.usage import WordCredits
from kbtag.evaluation.faults.vocabulary import qualifier_texts
from kbtag.evaluation.known_names import KnownNames
from kbtag.evaluation.name_mentions import FoldedText, regions_of
from kbtag.evaluation.noun_mentions import NounMatch, Words, name_from, noun_forms, words_of
from kbtag.evaluation.shown_values import goes_without_saying, shown_places
from kbtag.evaluation.worded_values import without_worded_values


@dataclass(frozen=True)
class Check:
    """What the faithfulness check found in one output.

    `missing` holds variables of the input, and `foreign` words of the text.
    """

    id: str
    entities: int
    missing: tuple[str, ...]
    foreign: tuple[str, ...]
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class Faithfulness:
    """The checks of a system's outputs: one for each input that was scored, in order."""

    checks: tuple[Check, ...]

    @property
    def mentioned(self) -> float:
        """The share of input entities that their output mentions."""
        entities = sum(each.entities for each in self.checks)
        missing = sum(len(each.missing) for each in self.checks)
        return (entities - missing) / entities if entities else 1.0

    @property
    def foreign(self) -> float:
        """The share of outputs that name an entity which their input lacks."""
        return sum(bool(each.foreign) for each in self.checks) / max(len(self.checks), 1)

    @property
    def flagged(self) -> float:
        """The share of outputs with a finding."""
        return sum(bool(each.findings) for each in self.checks) / max(len(self.checks), 1)

    @property
    def by_kind(self) -> dict[str, int]:
        """The number of outputs with a finding of each kind."""
        kinds = [{finding.kind for finding in each.findings} for each in self.checks]
        return {kind: sum(kind in found for found in kinds) for kind in KINDS}


def check(
    text: str, scenario: Scenario, names: KnownNames, usage: WordCredits | None = None
) -> Check:
    """The entities that a text omits or adds, and the facts that it says wrongly.

    `usage` is that of the corpus. Without it, only the scenario's own references count.
    """
    scenario, worded = without_worded_values(text, scenario, names.phrases)
    text, scenario = without_unnamed(text, scenario)
    kinds = {each.kind for each in scenario.instances.values()}
    parts = [_check_common_nouns(text, scenario, names)] if kinds != {Kind.NAME} else []
    parts += [_check_proper_names(text, scenario, names, worded)] if Kind.NAME in kinds else []
    return Check(
        scenario.id,
        sum(part.entities for part in parts),
        tuple(variable for part in parts for variable in part.missing),
        tuple(dict.fromkeys(name for part in parts for name in part.foreign)),
        find_faults(text, scenario, usage or WordCredits()),
    )


def _check_proper_names(
    text: str, scenario: Scenario, names: KnownNames, worded: Sequence[str]
) -> Check:
    """`worded` are the user's own words for values, whose names are not foreign."""
    # A truth value affirms or denies its relation. Like an unknown value, it is not mentioned.
    named = {
        variable: each
        for variable, each in scenario.instances.items()
        if each.kind is Kind.NAME
        and each.value.sort is not Sort.TRUTH
        and each.type not in (NO_VALUE, NAMELESS)
    }
    reading = FoldedText(text)
    places = {each: names.proper.places(each, reading) for each in named.values()}
    mentioned = _mentioned({each: _free_starts(each, places) for each in places})
    shown = {v: shown_places(v, scenario, reading) for v, e in named.items() if e not in mentioned}
    missing = tuple(v for v, own in shown.items() if not (own or goes_without_saying(v, scenario)))
    own = [*worded, *(triple.relation for triple in scenario.triples)]
    own += [each.name for each in scenario.instances.values() if each.kind is not Kind.NAME]
    own += [text for each in scenario.instances.values() for text in qualifier_texts(each)]
    # A suffix may be written apart from its name: "the company Populous".
    own += [each.name.removeprefix(without_suffix(each.name)) for each in places]
    own_words = {word for name in own for word in FoldedText(" ".join(name_words(name))).words}
    accounted = {at for own in (*places.values(), *shown.values()) for e in own for at in e}
    accounted |= {at for at, word in enumerate(reading.words) if word in own_words}
    for each in places:
        accounted.update(at for region in regions_of(each.name) for at in reading.cover(region))
    return Check(scenario.id, len(named), missing, names.proper.outside(accounted, reading))


def _free_starts(entity: Instance, places: Mapping[Instance, Sequence[range]]) -> list[int]:
    """Where the entity's name begins, other than inside a longer name of another entity.

    As the region of an address it does count: "Leeds, England" mentions England.
    """
    own = FoldedText(without_suffix(entity.name)).words
    rivals = [
        place
        for other, found in places.items()
        if other != entity and own not in regions_of(other.name)
        for place in found
    ]
    return sorted(
        {
            place.start
            for place in places[entity]
            if not any(set(place) < set(rival) for rival in rivals)
        }
    )


def _check_common_nouns(text: str, scenario: Scenario, names: KnownNames) -> Check:
    words = words_of(text)
    entities = {
        variable: each for variable, each in scenario.instances.items() if each.kind is Kind.ENTITY
    }
    mentions = {
        entity: [mention for name in names.of(entity) for mention in name.mentions(words)]
        for entity in entities.values()
    }
    mentioned = _mentioned({entity: _free_heads(entity, mentions) for entity in mentions})
    missing = tuple(variable for variable, each in entities.items() if each not in mentioned)
    other_words = _other_words(scenario, names)
    accounted = {at for found in mentions.values() for mention in found for at in mention.span}
    accounted |= {at for at, word in enumerate(words) if word in other_words}
    return Check(scenario.id, len(entities), missing, _foreign(words, accounted, names))


def _free_heads(entity: Instance, mentions: Mapping[Instance, Sequence[NounMatch]]) -> list[int]:
    """Where the entity's head word stands, other than in a fuller name of another type."""
    rivals = [
        each for other, found in mentions.items() if other.type != entity.type for each in found
    ]
    return sorted(
        {
            own.head
            for own in mentions[entity]
            if not any(
                own.head in rival.span and (len(rival.span), rival.head) > (len(own.span), own.head)
                for rival in rivals
            )
        }
    )


def _mentioned(heads: Mapping[Instance, Sequence[int]]) -> set[Instance]:
    """A maximum matching of entities to words, so that no word serves two types."""
    owners: dict[int, Instance] = {}

    def claim(entity: Instance, tried: set[int]) -> bool:
        for at in heads[entity]:
            if at not in tried:
                tried.add(at)
                if at not in owners or claim(owners[at], tried):
                    owners[at] = entity
                    return True
        return False

    def shares(entity: Instance) -> bool:
        return any(at in owners and owners[at].type == entity.type for at in heads[entity])

    for entity in heads:
        if not shares(entity):
            claim(entity, set())
    return set(filter(shares, heads))


def _other_words(scenario: Scenario, names: KnownNames) -> set[str]:
    """The words of the input's events, values and relations, in all their forms."""
    own = [name_from(triple.relation) for triple in scenario.triples]
    for instance in scenario.instances.values():
        if instance.kind is not Kind.ENTITY:
            own += names.of(instance)
    return {form for name in own if name for word in name.words for form in _related_forms(word)}


@lru_cache(maxsize=65536)
def _related_forms(word: str) -> frozenset[str]:
    """A word's forms as a noun and as a verb, since either may say an event or a relation."""
    if word in FUNCTION_WORDS or not word.isalpha():
        return frozenset({word})
    verbs = {*verb_lemmas(word), *verbs_behind(word)}
    nouns = {word, *(noun for verb in verbs for noun in nominalisations(verb))}
    return frozenset(
        {form for noun in nouns for form in noun_forms(noun)}
        | {conjugate(verb, tag) for verb in verbs for tag in ("VB", "VBZ", "VBD", "VBN", "VBG")}
    )


def _foreign(words: Words, accounted: set[int], names: KnownNames) -> tuple[str, ...]:
    """The names in a text of entities that its input lacks.

    One stray word is enough: "steam pump" is foreign even where a Water-Pump owns "pump".
    """
    spans = {
        mention.span
        for name in names.entity_names_headed_in(words)
        for mention in name.mentions(words)
        if mention.whole
        and any(at not in accounted and words[at] not in FUNCTION_WORDS for at in mention.span)
    }
    longest = [span for span in spans if not any(set(span) < set(other) for other in spans)]
    longest.sort(key=lambda span: span.start)
    return tuple(dict.fromkeys(" ".join(words[span.start : span.stop]) for span in longest))
