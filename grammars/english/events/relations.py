"""The classes of the relations that events have, whatever their spelling."""

from functools import lru_cache

from grammars.english.lists import word_set, word_table
from grammars.english.markers import GENITIVE
from grammars.english.words import name_words

AGENT, THEME, INSTRUMENT, BASE, SITE = "agent", "object", "instrument", "base", "site"
RECIPIENT = "recipient"
NEXT, STEP, FIRST_STEP = "next-event", "subevent", "first-subevent"
PLAYS = "plays"
PARTS = ("has-part", "has-region")


@lru_cache(maxsize=4096)
def role_key(relation: str) -> str:
    """`raw-material`, for that and for `rawMaterial` or `RAW_MATERIAL`."""
    return "-".join(name_words(relation)).lower()


def is_among(relation: str, name: str) -> bool:
    """Whether the relation is in this list of `events.toml`."""
    return role_key(relation) in word_set("events", name)


@lru_cache(maxsize=4096)
def inverse_of(relation: str) -> str:
    """`causes` for `caused-by`, `agent` for `agent-of`, and "" for a relation of any other sort."""
    key = role_key(relation)
    stem = key.removeprefix("is-").removesuffix(f"-{GENITIVE}")
    is_turned = key.endswith(f"-{GENITIVE}") and is_among(stem, "of_events")
    return stem if is_turned else word_table("events", "inverses").get(key, "")


def hinders(event_type: str, relation: str) -> bool:
    """Whether the fact keeps its object from happening, or leaves that open."""
    return is_among(relation, "hindrances") or _is_theme_of("hindering", event_type, relation)


def takes_event(event_type: str, relation: str) -> bool:
    """Whether this role of this event is as likely to be an event as a thing."""
    is_controlled = _is_theme_of("controlling", event_type, relation)
    return is_controlled or hinders(event_type, relation) or role_key(relation) == "manner"


def _is_theme_of(verbs: str, event_type: str, relation: str) -> bool:
    return is_among(relation, "themes") and (
        name_words(event_type)[0].lower() in word_set("events", verbs)
    )
