"""Gives each tree to the screen of its genre."""

from collections.abc import Sequence

from corpora.genre import EVENTS, NAMED_THINGS
from grammars.model.vocabulary import Vocabulary
from induction.screen.event_screening import screened_events
from induction.screen.name_screening import screened_names
from induction.structures.fragment import Fragment


def screened(trees: Sequence[Fragment], vocabulary: Vocabulary) -> list[Fragment]:
    events = [each for each in trees if each.genre == EVENTS]
    names = [each for each in trees if each.genre == NAMED_THINGS]
    return screened_events(events, vocabulary) + screened_names(names)
