"""English closed-class words, and the words inside a name."""

import re
from functools import lru_cache

from grammars.spelling import composed


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = _set("a an the")
POSSESSIVES = _set("its their his her")
PRONOUNS = _set("it they them he him she itself themselves")
RELATIVES = _set("which that who whose whom where when")
SUBJECT_RELATIVES = _set("which that who")
SUBORDINATORS = _set("when while because after before as if once")
CONJUNCTIONS = _set("and or but")
PREPOSITIONS = _set(
    "about above across after against along alongside among around as at before behind below "
    "beneath beside between beyond by during for from in inside into near of on onto opposite "
    "outside over per since than through throughout to toward towards under until upon via "
    "with within without"
)
PARTICLES = _set("up down out off in on away back apart together over")
AUXILIARIES = _set(
    "is are was were be been being has have had do does did can could may might must will would"
)
DETERMINERS = (
    ARTICLES | POSSESSIVES | _set("this these those each every some any no both all another")
)
FUNCTION_WORDS = (
    DETERMINERS
    | PRONOUNS
    | RELATIVES
    | CONJUNCTIONS
    | PREPOSITIONS
    | PARTICLES
    | AUXILIARIES
    | _set("there also not while because if so then 's")
)
IRREGULAR_VERBS = tuple(
    sorted(
        _set(
            "arise bear beat become begin bend bind bite blow break breed bring build buy catch "
            "choose come deal dig do draw drink drive eat fall feed feel fight find fly freeze get "
            "give go grind grow hang have hear hide hold keep know lay lead leave lend lose make "
            "mean meet pay ride ring rise run say see seek sell send shake shoot show shrink sing "
            "sink sit sleep slide speak spend spin stand steal stick strike sweep swell swim swing "
            "take teach tear tell think throw undergo wear weave win wind withdraw write"
        )
    )
)
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)

# Closes an aside. It is printed as a comma unless other punctuation follows.
CLOSING_COMMA = "(,)"
# Joins two predicates. It is printed as "and" if it is the sentence's last, and else as a comma.
CONJUNCTION = "(and)"
# The same, between two clauses.
CLAUSE_CONJUNCTION = "(and.)"
# The category of "its" and "the pump's".
POSSESSOR = "NP$"
# Each personal pronoun, with its possessive and its form as an object.
PERSONAL = {
    "it": ("its", "it"),
    "he": ("his", "him"),
    "she": ("her", "her"),
    "they": ("their", "them"),
}

_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|['\u2019]s\b|\w+(?:[-/]\w+|['\u2019](?!s\b)\w+)*|\S")
_AFTER_PREFIX = "".join(rf"(?<!\b(?i:{prefix}))" for prefix in ("non", "anti", "semi", "co", "pre"))
_NAME_BREAK = re.compile(
    rf"[\s_]+|(?<=[^\W\d]){_AFTER_PREFIX}-(?=[^\W\d])|(?<=[a-z]{{2}})(?=[A-Z])|(?<=[A-Za-z]{{2}})(?=[A-Z][a-z]{{2}})"
)


def tokenise(text: str) -> list[str]:
    """Words and punctuation marks. Hyphenated terms and decimal numbers stay whole."""
    return _TOKEN.findall(composed(text))


@lru_cache(maxsize=65536)
def name_words(name: str) -> tuple[str, ...]:
    """The words of a name such as `Water-Pump` or `floorCount`, in their own case."""
    return tuple(word for word in _NAME_BREAK.split(name) if word) or (name,)


def head_position(words: tuple[str, ...]) -> int:
    """Where a name's head stands: the last word before its first preposition or particle."""
    for position, word in enumerate(words[1:]):
        if word.lower() in PREPOSITIONS or word.lower() in PARTICLES or word.lower() == "using":
            return position
    return len(words) - 1 - (len(words) > 1 and is_designator(words[-1]))


def is_designator(word: str) -> bool:
    """The last word of "vitamin C", "type II" or "runway 4"."""
    return bool(re.fullmatch(r"[A-Z]|[IVX]+|\d+", word))


def personal_pronoun(form: str) -> str:
    """The "she" of "her"."""
    form = form.lower()
    return next((pronoun for pronoun, forms in PERSONAL.items() if form in forms), form)


def is_word(token: str) -> bool:
    return any(char.isalnum() for char in token)
