"""Fills a template's slots with the values of one match."""

from collections.abc import Mapping
from typing import NamedTuple

from grammars.english.articles import with_article_to_suit
from grammars.templates.articles import Articles
from grammars.templates.literals import LiteralValue
from grammars.templates.modifiers import modified
from grammars.templates.template import LABEL, Template


class FilledTemplate(NamedTuple):
    """A template's text for one match, and how many of its names have a wrong article.

    `places` has each slot's variable, with the start and the end of its words.
    """

    text: str
    wrong_articles: int
    places: tuple[tuple[str, int, int], ...]


def filled(
    template: Template, values: Mapping[str, LiteralValue], articles: Articles, language: str
) -> FilledTemplate | None:
    """The template with these values; None if one does not suit its slot's modifiers."""
    names = {edge.object for edge in template.graph if edge.predicate == LABEL}
    text = words = ""
    wrong_articles, places = 0, []
    for part in template.sentence:
        if isinstance(part, str):
            # The point of "Inc." also ends its sentence.
            text += part.removeprefix(".") if words.endswith(".") else part
            words = ""
            continue
        value = values[part.variable]
        words = modified(value, part.modifiers, language) or ""
        if not words:
            return None
        if part.variable in names:
            text = articles.completed(text, value.text)
            wrong_articles += not articles.suit(text, value.text)
        if language.partition("-")[0] == "en":
            text = with_article_to_suit(text, words)
        places.append((part.variable, len(text), len(text) + len(words)))
        text += words
    return FilledTemplate(text, wrong_articles, tuple(places))
