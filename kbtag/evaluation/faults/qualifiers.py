"""Qualifiers that a text drops: the "negative" of a test, the "former" of a leader."""

import re
from collections.abc import Iterator

from corpora.scenario import Kind
from grammars.english.paraphrases import RESTRICTIVE_WORDS
from grammars.english.relations.names import relation_name
from grammars.english.words import FUNCTION_WORDS
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.faults.vocabulary import paraphrases, relation_words
from kbtag.evaluation.name_mentions import FoldedText

_BRACKET = re.compile(r"\(([^()]+)\)")


def qualifier_faults(text: CheckedText) -> Iterator[Finding]:
    for variable, instance in text.scenario.instances.items():
        value = instance.value
        if instance.kind is Kind.NAME and text.mentions[variable]:
            # A unit has lost its brackets by now, and a suffix may go.
            for qualifier in _BRACKET.findall(value.short_text):
                # A reference without it shows that a resource's bracket only tells which is meant.
                is_optional = not value.is_literal and not all(
                    is_said(qualifier, each) for each in text.references
                )
                if not is_optional and _is_dropped(qualifier, text):
                    yield Finding("qualifier", f'{instance.type} lacks "{qualifier}"')
    for triple in text.scenario.triples:
        restrictive = [w for w in relation_words(triple.relation) if w in RESTRICTIVE_WORDS]
        for qualifier in (relation_name(triple.relation).qualifier, *restrictive):
            if text.mentions[triple.object] and _is_dropped(qualifier, text):
                yield Finding("qualifier", f'{triple.relation} lacks "{qualifier}"')


def limit_faults(text: CheckedText) -> Iterator[Finding]:
    """A fact's own qualifiers. A start or an end is not sought, as terms may be joined."""
    for instance in text.scenario.instances.values():
        if given := instance.qualifiers:
            figures = filter(None, (given.point, given.low, given.high))
            numbers = (str(abs(e.day[0])) if e.day else e.text.split()[0] for e in figures)
            for each in (*given.phrases, *given.remarks, given.attribute, given.share, *numbers):
                if each and _is_dropped(each, text):
                    yield Finding("qualifier", f'{instance.type} lacks "{each}"')


def is_said(qualifier: str, text: FoldedText) -> bool:
    words = [word for word in FoldedText(qualifier).words if word not in FUNCTION_WORDS]
    return all(any(paraphrases(said, word) for said in text.words) for word in words)


def _is_dropped(qualifier: str, text: CheckedText) -> bool:
    """Whether the text lacks a qualifier that it needs.

    One that every reference leaves out, or puts in words unknown here, is not needed.
    """
    is_needed = not text.references or any(is_said(qualifier, each) for each in text.references)
    return is_needed and not is_said(qualifier, text)
