"""Refuses a scenario that is too large to say, or too empty to learn from, whatever its format."""

from corpora.scenario import Scenario, Unreadable
from grammars.limits import LONGEST_TEXT, MOST_READ_FACTS, MOST_TRIPLES
from tag.errors import KbtagError, Location


def within_limits(entry: Scenario | Unreadable) -> Scenario | Unreadable:
    if isinstance(entry, Unreadable):
        return entry
    if entry.references and entry.left_out and not entry.triples:
        message = "no triple here has a value, so its text teaches nothing; fill one in"
        return Unreadable(entry.id, KbtagError(message, entry.location))
    for reference in entry.references:
        if len(reference.text) > LONGEST_TEXT:
            message = (
                f"this text has {len(reference.text):,} characters, and the limit is "
                f"{LONGEST_TEXT:,}; give only the sentences that say its triples"
            )
            return Unreadable(entry.id, KbtagError(message, reference.location))
    return too_many_facts(entry.id, len(entry.triples), entry.location) or entry


def too_many_facts(name: str, count: int, location: Location) -> Unreadable | None:
    if count <= MOST_TRIPLES:
        return None
    message = f"the input {name} has {count:,} facts, and the limit is {MOST_TRIPLES:,}; split it"
    return Unreadable(name, KbtagError(message, location))


def far_too_many_facts(what: str, location: Location) -> KbtagError:
    """The error for an input that is refused before all its facts are read."""
    message = f"{what} has over {MOST_READ_FACTS:,} facts, and the limit is {MOST_TRIPLES:,}"
    return KbtagError(f"{message}; split it, or choose some with --only", location)
