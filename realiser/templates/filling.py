"""Fills a template's slots with the values of one match."""

import re
from collections.abc import Mapping

from grammars.english.morphology import indefinite_article
from grammars.templates.articles import Articles
from grammars.templates.modifiers import modified
from grammars.templates.template import LABEL, Template
from grammars.templates.values import Value

_INDEFINITE = re.compile(r"\b([Aa])n? $")


def filled(template: Template, values: Mapping[str, Value], language: str) -> str | None:
    """None if a value does not suit its slot's modifiers."""
    text = words = ""
    for part in template.sentence:
        if isinstance(part, str):
            # The point of "Inc." also ends its sentence.
            text += part.removeprefix(".") if words.endswith(".") else part
            words = ""
            continue
        words = modified(values[part.variable], part.modifiers, language) or ""
        if not words:
            return None
        if language.partition("-")[0] == "en" and (article := _INDEFINITE.search(text)):
            text = f"{text[: article.end(1)]}{indefinite_article(words)[1:]} "
        text += words
    return text


def wrong_articles(template: Template, values: Mapping[str, Value], articles: Articles) -> int:
    names = {edge.object for edge in template.graph if edge.predicate == LABEL}
    return sum(
        not articles.suit(before if isinstance(before, str) else "", values[part.variable].text)
        for before, part in zip(("", *template.sentence), template.sentence, strict=False)
        if not isinstance(part, str) and part.variable in names
    )
