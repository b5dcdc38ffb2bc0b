"""Chooses among the stretches that may be mentions, so that none overlap."""

import re
from collections.abc import Sequence

from grammars.english.name_forms import BEFORE_REGION
from grammars.english.words import FUNCTION_WORDS
from induction.align.naming.spans import NameSpan
from induction.structures.passage import Form

_WORD_BEFORE = re.compile(r"([A-Z]\w*)[ -]$")
_WORD_AFTER = re.compile(r"[ -]([A-Z]\w*)")


def choose(text: str, candidates: Sequence[NameSpan]) -> list[NameSpan]:
    """The mentions, in order: the best matches, with room made for variables that have none."""
    ranked = sorted(candidates, key=lambda span: -span.weight)
    chosen: list[NameSpan] = []
    for span in ranked:
        if not any(map(span.overlaps, chosen)):
            chosen.append(span)
    for span in ranked:
        if span.form is Form.NAME and all(each.variable != span.variable for each in chosen):
            chosen = _making_room(text, span, chosen, ranked)
    chosen.sort(key=lambda span: span.start)
    named: set[str] = set()
    kept = []
    for span in chosen:
        if span.form is Form.SHORT and span.variable not in named:
            span = _short_for_named(span, ranked, named) or span
        is_known = span.form is Form.NAME or span.variable in named
        if is_known and (span.exact or not _is_ragged(text, span, chosen)):
            named.add(span.variable)
            kept.append(span)
    return kept


def _making_room(
    text: str, span: NameSpan, chosen: list[NameSpan], ranked: list[NameSpan]
) -> list[NameSpan]:
    """Adds `span` at the cost of the one that it overlaps, if that variable stays mentioned.

    It may be mentioned elsewhere, or by a shorter name: "Leeds, England" gives up "England".
    """
    rivals = [each for each in chosen if each.overlaps(span)]
    if len(rivals) != 1:
        return chosen if rivals else [*chosen, span]
    rival = rivals[0]
    others = [each for each in chosen if each is not rival]
    if (rival.start, rival.end) == (span.start, span.end):
        is_spare = any(each.variable == rival.variable for each in others)
        return [*others, span] if is_spare and (span.exact or not rival.exact) else chosen
    for shorter in ranked:
        if (
            shorter.variable == rival.variable
            and shorter.form is Form.NAME
            and shorter.start == rival.start
            and text[shorter.end : span.start].strip() in BEFORE_REGION
            and not any(map(shorter.overlaps, others))
        ):
            return [*others, shorter, span]
    return chosen


def _short_for_named(span: NameSpan, ranked: list[NameSpan], named: set[str]) -> NameSpan | None:
    same_place = (each for each in ranked if (each.start, each.end) == (span.start, span.end))
    return next((each for each in same_place if each.variable in named), None)


def _is_ragged(text: str, span: NameSpan, chosen: list[NameSpan]) -> bool:
    """Whether a capitalised word beside the span, in no mention, shows a longer name."""
    neighbours = (
        _WORD_BEFORE.search(text, max(span.start - 30, 0), span.start),
        None if text[span.end - 1] == "." else _WORD_AFTER.match(text, span.end),
    )
    return any(
        found[1].lower() not in FUNCTION_WORDS
        and text[: found.start(1)].rstrip()[-1:] not in ("", ".")
        and not any(each.start <= found.start(1) < each.end for each in chosen)
        for found in neighbours
        if found
    )
