"""Writes parsed sentences and events for tests in one line each."""

from collections import namedtuple

from corpora.kbgen.events import event_descriptions
from induction.frames.frame_counting import count_frames
from induction.frames.mention_words import LexiconSources, merge_lexicon
from tests.scenarios import scenario

Word = namedtuple("Word", "text lemma tag head relation extra")


def parsed(line):
    """Each word is `text/lemma/tag/head/relation`, its head counted from 0."""
    cells = (word.split("/") for word in line.split())
    return tuple(
        Word(text, lemma, tag, int(head), arc, ()) for text, lemma, tag, head, arc in cells
    )


def transitive(subject, verb, noun):
    return parsed(
        f"{subject}/{subject}/NN/1/nsubj {verb}s/{verb}/VBZ/-1/root {noun}/{noun}/NN/1/dobj"
    )


def event(facts):
    [only] = event_descriptions(scenario(facts))
    return only


def counted(sentences, *facts):
    return count_frames(sentences, merge_lexicon(list(map(event, facts)), LexiconSources()))
