"""One spelling for texts that look alike: their spacing, quotes, case and accents."""

import re
import unicodedata
from functools import lru_cache
from urllib.parse import unquote

from tag.errors import KbtagError, Location

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
# Letters that Unicode does not take apart into a plain one and an accent.
_UNCOMPOSED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "ə": "a"}
)


def composed(text: str) -> str:
    """Each accent joined to its letter: macOS and PDFs store them apart, which splits words."""
    return unicodedata.normalize("NFC", text)


def plain(text: str) -> str:
    """The text composed, on one line, with single spaces."""
    return " ".join(composed(text).split())


def checked_text(value: object, what: str, location: Location) -> str:
    """The plain text of a record's value, which `what` names in an error."""
    if not isinstance(value, str):
        raise KbtagError(f"{what} is not a string or a number; make it one", location)
    if found := _NOT_TEXT.search(value):
        message = f"{what} holds \\u{ord(found[0]):04x}, which is no character; remove it"
        raise KbtagError(message, location)
    return plain(value)


def cell_text(value: object, what: str, location: Location) -> str:
    """The same for a value that may also be true, false or null."""
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else checked_text(value, what, location)


def without_quotes(text: str, quotes: str = '"') -> str:
    """The text without its quotation marks. One between two letters or digits stays."""
    return re.sub(rf"(?<![^\W_])[{quotes}]|[{quotes}](?![^\W_])", "", text)


def without_accents(text: str) -> str:
    """The text without its accents, in its own case: "Crème" is "Creme"."""
    letters = unicodedata.normalize("NFKD", text)
    return "".join(char for char in letters if not unicodedata.combining(char))


@lru_cache(maxsize=65536)
def fold(word: str) -> str:
    """A word without case or accents: "Łódź" is "lodz". Other scripts keep their letters."""
    return without_accents(word.casefold().translate(_UNCOMPOSED))


def fold_in_place(text: str) -> str:
    """The text in lower case, with its accents, and with every character at its old offset."""
    lower = text.lower()
    return lower if len(lower) == len(text) else "".join(each.lower()[0] for each in text)


def in_ascii(text: str) -> str:
    """Any script in ASCII, with its case: "Москва" is "Moskva"."""
    from unidecode import unidecode  # realising does not wait for it

    return unidecode(text)


def local_name(iri: str) -> str:
    """What follows the last `#`, `/` or `:` of an IRI, percent-decoded."""
    trimmed = iri.rstrip("/#")
    separator = next((each for each in "#/:" if each in trimmed), ":")
    return unquote(trimmed.rpartition(separator)[2])
