"""Scores what tuning chose for its held-out inputs, beside what `english` says for them."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from corpora.scenario import Scenario
from kbtag.evaluation.assessment import Scoring
from kbtag.storage.folder import english
from kbtag.summary import HeldOutScore
from kbtag.training.tuning import Ranking
from realiser.search.widest import Request
from realiser.texts import TextRealiser

_MOST_SCORED = 400


def held_out_scorer(
    lists: Sequence[Ranking],
    scenarios: Sequence[Scenario],
    weights: Mapping[str, float],
    clues: Mapping[str, Sequence[float]],
) -> Callable[[], HeldOutScore] | None:
    """It keeps only the best texts of an even sample of the lists."""
    if not lists:
        return None
    by_id, sample = {each.id: each for each in scenarios}, lists[:: -(-len(lists) // _MOST_SCORED)]
    texts = [_named(e.texts[int(e.scores(weights, clues).argmax())], e.names) for e in sample]
    return partial(_scored, [by_id[each.id] for each in sample], texts)


def _named(text: str, names: Mapping[str, str]) -> str:
    for stand_in, name in names.items():
        text = name.join(re.split(rf"(?<!\w){re.escape(stand_in)}(?!\w)", text, flags=re.I))
    return text


def _scored(scenarios: Sequence[Scenario], texts: Sequence[str]) -> HeldOutScore:
    contents = english()
    assert contents.knowledge
    realiser = TextRealiser(contents.grammar, contents.knowledge, None)
    plain = [realiser.realise(each, Request()).text for each in scenarios]
    measurers = (
        Scoring.of(None, "bleu", False).measurer(scenarios, each) for each in (texts, plain)
    )
    return HeldOutScore(len(texts), *(each.measure("bleu").score for each in measurers))
