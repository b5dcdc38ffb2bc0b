"""Counts frames and their links to roles (Gyawali's algorithm 2). Counts of shards add up."""

from collections.abc import Iterable

from grammars.english.lists import word_set
from grammars.model import frames
from grammars.model.frames import FrameCounts
from induction.frames.collapsing import DependencySentence
from induction.frames.extraction import Occurrence, general_tag, occurrences
from induction.frames.mention_words import MergedLexicon

_VMOD_OF = {verb: name for name, verb in frames.PARTICIPIAL.items() if name.startswith("vmod")}
_CONTAINING = word_set("frames", "containing")


def count_frames(sentences: Iterable[DependencySentence], lexicon: MergedLexicon) -> FrameCounts:
    counts = FrameCounts()
    for sentence in sentences:
        words = frozenset(word.text.lower() for word in sentence)
        for each in occurrences(sentence):
            if events := lexicon.events_at(each.head.text.lower(), words):
                _count_event(each, events, lexicon, counts)
            if each.tag == frames.VERB:
                _count_verb(each, lexicon, counts)
            elif each.tag == frames.NOUN:
                _count_containment(each, counts)
    return counts


def _count_event(
    found: Occurrence, events: set[str], lexicon: MergedLexicon, counts: FrameCounts
) -> None:
    frame = frames.frame_text(found.frame)
    for event in events:
        counts.event_frames[event, frame, found.lemma] += 1
        for dependency, word in found.arguments:
            for role in lexicon.roles.get(word.text.lower(), ()):
                counts.role_frames[role, frame] += 1
                counts.role_dependencies[role, dependency] += 1


def _count_verb(found: Occurrence, lexicon: MergedLexicon, counts: FrameCounts) -> None:
    """Counts any verb's frame and nouns, so that events of other types can be said too."""
    counts.verb_frames[found.lemma, frames.frame_text(found.frame)] += 1
    for dependency, word in found.arguments:
        if general_tag(word.tag) != frames.NOUN:
            continue
        noun = word.lemma.lower()
        if word.text.lower() in lexicon.roles:
            counts.verb_arguments[found.lemma, dependency, noun] += 1
        counts.noun_dependencies[noun, dependency] += 1
        # "Uses X" is evidence for "using X", which is itself too rare to count.
        if dependency == frames.OBJECT and found.lemma in _VMOD_OF:
            counts.noun_dependencies[noun, _VMOD_OF[found.lemma]] += 1


def _count_containment(found: Occurrence, counts: FrameCounts) -> None:
    for dependency, word in found.arguments:
        if dependency in _CONTAINING and general_tag(word.tag) == frames.NOUN:
            counts.noun_dependencies[found.lemma, frames.PART] += 1
            counts.noun_dependencies[word.lemma.lower(), frames.WHOLE] += 1
