"""The merged lexicon: the words by which a text may mention each event and entity."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from corpora.kbgen.events import EventDescription
from corpora.tables.thesaurus import class_key
from grammars.english.morphology import conjugate, head_word, plurals
from grammars.english.nominalisation import nominalisations, verbs_behind
from grammars.english.words import PARTICLES, head_position
from grammars.model.frames import Table

_VERB_TAGS = ("VB", "VBZ", "VBD", "VBN", "VBG")


@dataclass(frozen=True)
class LexiconSources:
    """What the user adds to the forms that a type's name gives."""

    forms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    synonyms: Sequence[frozenset[str]] = ()
    relatives: Mapping[str, frozenset[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class MergedLexicon:
    """The words by which a text may mention events and entities.

    `events` has the forms of each casefolded type; `roles`, those that each noun may bear.
    """

    events: Mapping[str, tuple[str, ...]]
    roles: Mapping[str, tuple[str, ...]]

    @cached_property
    def _by_head(self) -> dict[str, list[tuple[str, frozenset[str]]]]:
        index: dict[str, list[tuple[str, frozenset[str]]]] = {}
        for event, forms in self.events.items():
            for form in forms:
                index.setdefault(head_word(form), []).append((event, frozenset(form.split())))
        return index

    def events_at(self, word: str, sentence: frozenset[str]) -> set[str]:
        """The events that a word stands for. All the words of a form must be in the sentence."""
        return {event for event, words in self._by_head.get(word, ()) if words <= sentence}

    def mentions_event(self, tokens: Sequence[str]) -> bool:
        words = frozenset(map(str.lower, tokens))
        return any(self.events_at(word, words) for word in words & self._by_head.keys())


def merge_lexicon(events: Sequence[EventDescription], sources: LexiconSources) -> MergedLexicon:
    forms = {
        label.casefold(): tuple(sorted(_merged(label, _event_forms, sources)))
        for label in sorted({event.type for event in events})
    }
    roles: dict[str, set[str]] = {}
    for label, role in {(each.type, each.role) for event in events for each in event.arguments}:
        for form in _merged(label, _entity_forms, sources):
            roles.setdefault(head_word(form), set()).add(role)
    return MergedLexicon(forms, {noun: tuple(sorted(roles[noun])) for noun in sorted(roles)})


def noun_roles(events: Iterable[EventDescription], sources: LexiconSources) -> Table:
    """How often the knowledge base gives each role to an entity with each head noun."""
    return Counter(
        (head_word(_own_name(each.type, sources)), each.role)
        for event in events
        for each in event.arguments
    )


def _own_name(label: str, sources: LexiconSources) -> str:
    listed = sources.forms.get(label.casefold())
    return listed[0].lower() if listed else class_key(label)


def _merged(
    label: str, inflect: Callable[[str], Iterable[str]], sources: LexiconSources
) -> set[str]:
    name = class_key(label)
    own = {name, *inflect(name), *map(str.lower, sources.forms.get(label.casefold(), ()))}
    synonyms = {term for terms in sources.synonyms if terms & own for term in terms}
    # Classes of several words are left out as too general, as in the thesis.
    relatives = {term for term in sources.relatives.get(name, ()) if term.isalpha()}
    return own.union(*map(inflect, (synonyms | relatives) - own))


def _entity_forms(name: str) -> Iterable[str]:
    return (name, *plurals(name))


def _event_forms(name: str) -> Iterator[str]:
    """The verbs and nouns that may mention an event. A wrong guess is in no text, so is free."""
    words = tuple(name.split())
    position = head_position(words)
    head = words[position]
    if len(words) == position + 2 and words[-1] in PARTICLES:
        head = f"{head} {words[-1]}"
    verbs = verbs_behind(head)
    if not verbs:
        yield from nominalisations(head)
    for verb in (head, *verbs):
        yield from (conjugate(verb, tag) for tag in _VERB_TAGS)
