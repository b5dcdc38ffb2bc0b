"""Makes the "a" or "an" before a template's slot suit the words that fill it."""

import re

from grammars.english.articles import indefinite_article

_INDEFINITE = re.compile(r"\b([Aa])n? $")


def with_article_to_suit(before: str, words: str) -> str:
    """Before "airport", the text "It is a " becomes "It is an "."""
    article = _INDEFINITE.search(before)
    return f"{before[: article.end(1)]}{indefinite_article(words)[1:]} " if article else before
