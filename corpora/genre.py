"""The two genres of parallel data, and all that sets them apart.

KBGen has events with roles: *a pump lifts water from a well*. WebNLG and RDF have named things:
*Gull Point stands in Tavin*. A scenario's genre is chosen once, by `Scenario.genre`. Each stage
asks it for a trait, or has a class for each genre, as the realiser's sources do.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True, eq=False)
class Genre:
    """A sort of parallel data, by the traits of its sentences."""

    name: str
    # Mentions are found in the raw text, since the full stops in names would mislead a parser.
    aligns_before_parsing: bool
    # A noun phrase is built from a noun: it has a number of its own, and takes adjectives.
    inflects_nouns: bool
    # A tree may ask for "the" or "a" in a slot: "*the* lid of a pan".
    trees_choose_articles: bool
    # "he" and "who" are learnt as "it" and "which", and suited to each entity when it is said.
    has_persons: bool
    # Any clause may follow another about the same subject: "... and has B".
    conjoins_clauses: bool
    # A phrase takes several modifiers, and an aside may stand inside a subject.
    stacks_modifiers: bool
    # Prepositions place things: "A inside B" implies "A is inside B", and a part places its whole.
    reasons_about_places: bool
    # A sentence whose main clause holds no fact still says that something exists.
    asserts_existence: bool
    # Facts are told an event at a time, in the order that their links give.
    tells_events: bool

    def __reduce__(self) -> str:
        """There is one of each, in whichever process."""
        return next(name for name, each in globals().items() if each is self)


EVENTS = Genre(
    "events with roles",
    aligns_before_parsing=False,
    inflects_nouns=True,
    trees_choose_articles=True,
    has_persons=False,
    conjoins_clauses=False,
    stacks_modifiers=True,
    reasons_about_places=True,
    asserts_existence=True,
    tells_events=True,
)
NAMED_THINGS = Genre(
    "named things",
    aligns_before_parsing=True,
    inflects_nouns=False,
    trees_choose_articles=False,
    has_persons=True,
    conjoins_clauses=True,
    stacks_modifiers=False,
    reasons_about_places=False,
    asserts_existence=False,
    tells_events=False,
)
# A sentence that has a frame, and pieces for attributes. The input as a whole is of named things.
ATTRIBUTES = replace(NAMED_THINGS, name="attributes", conjoins_clauses=False)
