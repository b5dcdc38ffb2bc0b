"""One spelling for texts that look alike."""

import re
import unicodedata


def composed(text: str) -> str:
    """Each accent joined to its letter: macOS and PDFs store them apart, which splits words."""
    return unicodedata.normalize("NFC", text)


def plain(text: str) -> str:
    """Composed, on one line, with single spaces."""
    return " ".join(composed(text).split())


def without_quotes(text: str, quotes: str = '"') -> str:
    """A mark between two letters or digits quotes nothing, and stays."""
    return re.sub(rf"(?<![^\W_])[{quotes}]|[{quotes}](?![^\W_])", "", text)
