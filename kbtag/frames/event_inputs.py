"""Reads event descriptions from a corpus, without opening its sentences."""

from corpora.kbgen.events import EventDescription, event_descriptions
from corpora.scenario import Scenario, Unreadable
from kbtag.sources import Corpus, read_inputs, unbroken, warn_of
from tag.errors import KbtagError


def read_events(corpus: Corpus) -> list[EventDescription]:
    inputs = unbroken(read_inputs(corpus))
    warn_of((each for each in inputs if isinstance(each, Unreadable)), "left out")
    scenarios = [each for each in inputs if isinstance(each, Scenario)]
    events = [event for scenario in scenarios for event in event_descriptions(scenario)]
    if not events:
        raise KbtagError(
            "no event here has a role to an entity; give KBGen triples whose root types say "
            "which variables are events",
            scenarios[0].location if scenarios else None,
        )
    return events
