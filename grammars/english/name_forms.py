"""How English writers shorten and vary a name, and what the words around one tell of it."""

import re
from functools import lru_cache

from grammars.english.lists import word_list, word_set
from grammars.english.words import FUNCTION_WORDS


def _one_of(topic: str, name: str) -> str:
    return f"(?:{'|'.join(word_list(topic, name))})"


OPTIONAL_WORDS = word_set("names", "optional")
NAME_LINKS = word_set("names", "links")
BEFORE_REGION = word_set("names", "before_region")
ADJECTIVE_ENDINGS = word_list("names", "adjective_endings")
NATIONALITY_ENDINGS = word_list("names", "nationality_endings")
DEMONYM_ENDING = "an"  # "Indian" may be a noun or an adjective
_NON_NOUN_ENDINGS = word_list("names", "non_noun_endings")

# The parts of a name. The "s" of a possessive is no word.
WORD_OR_DIGITS = re.compile(r"\d+|(?!(?<=\w['\u2019])s\b)(?:[^\W\d_][\u0300-\u036f]*)+")
CLOSING_MARKS = re.compile(r"(?:'s|[!?'+#%])+$")
CLASSIFIER = re.compile(rf" {_one_of('fitted_alignment', 'classifiers')}$")
_INITIALS = r"(?:(?:[A-Z]\.){1,3}[A-Z]?|[A-Z]\.[a-z]\.[A-Za-z]\.?|(?![IVX]+\b)[A-Z]{2,3}|[JS]r\.?)"
OUTER_INITIALS = re.compile(rf"^(?![A-Z]\. ){_INITIALS} |,? {_INITIALS}$")
MIDDLE_INITIAL = re.compile(r"(?<=[a-z]) [A-Z]\.(?= [A-Z][a-z])")
OF_PLACE = re.compile(r"(\S+ \S+) (?:of|in) (?:the )?[A-Z][^,]*")
LIST_MARK = re.compile(r"[,&/+;]|\b(?:and|or)\b", re.IGNORECASE)
_ADDRESS = re.compile(r"[^,]+(?:,(?: [A-Z][^\s,]*){1,3}){1,2}")

# What stands before or after a name in a text.
ARTICLE_BEFORE = re.compile(r"\b[Tt]he \"?$")
PLACE_PREPOSITION = re.compile(rf"\b{_one_of('names', 'place_prepositions')} $", re.IGNORECASE)
OF_NAME = re.compile(r" of [A-Z][a-z]+\b(?! [A-Z])")
AFTER_SUBJECT = re.compile(
    rf"['\u2019]s\b| (?:{_one_of('fitted_alignment', 'after_short_name')}|\w+(?:ed|s|ly))\b"
)
_NEXT_WORD = re.compile(r"[ -]([a-z]+)")


def noun_follows(text: str, end: int) -> bool:
    """Whether the name that ends here seems to modify a noun, as in "Dutch cheese"."""
    after = _NEXT_WORD.match(text, end)
    if not after or after[1] in FUNCTION_WORDS:
        return False
    return not after[1].endswith(_NON_NOUN_ENDINGS)


@lru_cache(maxsize=4096)
def is_address(text: str) -> bool:
    """A place and its regions, such as "Leeds, England", as against a list."""
    return "," in text and bool(_ADDRESS.fullmatch(text)) and " and " not in text


def other_numbers(key: str) -> tuple[str, ...]:
    """Guesses at the plural or singular. A wrong one does no harm, as no text holds it."""
    if key.endswith("s"):
        return (key[:-1], *((key[:-2], key[:-3] + "y") if key.endswith("es") else (key + "es",)))
    return (key + "s", key + "es", *((key[:-1] + "ies",) if key.endswith("y") else ()))
