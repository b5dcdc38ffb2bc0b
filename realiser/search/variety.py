"""Several texts for one input: good ones that differ, or ones that are drawn by their scores."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from math import exp, log
from random import Random
from typing import NamedTuple

from unidecode import unidecode

from grammars.english.words import ARTICLES, PERSONAL
from realiser.ranking.ranker import rounded
from realiser.search.hypotheses import Hypothesis
from realiser.search.products import best_products

# Of each sentence, so many wordings are chosen among.
WORDINGS = 60
# What a text loses for each n-gram, and for each step of its plan, that an earlier one has.
_REPEATED_WORDS, _REPEATED_STEP = 6.0, 2.0
MOST_DIVERSE, MOST_DRAWN = 100, 10_000
_WORD = re.compile(r"[a-z]+|\d+")
_DETERMINERS = ARTICLES | {forms[0] for forms in PERSONAL.values()}
_LENGTHS = (2, 3, 4)
_TRIED = 8  # texts of each layout


class TextLayout(NamedTuple):
    """A plan's score, and the wordings of each sentence. `steps` tell it from other plans."""

    score: float
    sentences: Sequence[Sequence[Hypothesis]]
    steps: Sequence[Hashable] = ()


class Pick(NamedTuple):
    """One wording for each sentence of the layout at this position."""

    layout: int
    wordings: tuple[Hypothesis, ...]


class _Marked(NamedTuple):
    score: float
    wording: Hypothesis


# Gives what the texts gain as wholes, beside their layouts' and their wordings' scores.
Bonus = Callable[[Sequence[Pick]], Sequence[float]]


def differing(
    layouts: Sequence[TextLayout], best: Pick, count: int, bonus: Bonus | None = None
) -> list[Pick]:
    """The best, and then in turn the text that scores most once what it repeats is charged."""
    tokens, ngrams, used, picks = cache(_tokens), cache(_ngrams), set[Hashable](), [best]

    def marked(wording: Hypothesis) -> _Marked:
        return _Marked(wording.score - _REPEATED_WORDS * repeats(ngrams(wording.text)), wording)

    def spelt(pick: Pick) -> tuple[object, ...]:
        return tuple(tokens(each.text) for each in pick.wordings)

    def repeats(own: Iterable[Hashable]) -> int:
        return sum(map(used.__contains__, own))

    while len(picks) < count:
        last = picks[-1]
        used.update(
            {*layouts[last.layout].steps, *(e for w in last.wordings for e in ngrams(w.text))}
        )
        taken, found = set(map(spelt, picks)), {}
        for at, (start, sentences, steps) in enumerate(layouts):
            ranked = [
                sorted(map(marked, each), key=lambda e: -rounded(e.score)) for each in sentences
            ]
            start -= _REPEATED_STEP * repeats(steps)
            for score, own in best_products(start, ranked, _TRIED + len(picks)):
                if spelt(pick := Pick(at, tuple(each.wording for each in own))) not in taken:
                    found[pick] = score
        if not found:
            break
        gains = bonus(list(found)) if bonus else [0.0] * len(found)
        totals = {
            pick: rounded(found[pick] + gain) for pick, gain in zip(found, gains, strict=True)
        }
        picks.append(max(totals, key=totals.__getitem__))
    return picks


def _tokens(text: str) -> tuple[str, ...]:
    """Another spelling of a name, a comma, a determiner or a plural is no variety."""
    words = _WORD.findall(unidecode(text).lower())
    return tuple(each.removesuffix("s") for each in words if each not in _DETERMINERS)


def _ngrams(text: str) -> list[tuple[str, ...]]:
    tokens = ("", *_tokens(text))
    return [tokens[at : at + n] for n in _LENGTHS for at in range(len(tokens) - n + 1)]


def drawn(
    layouts: Sequence[TextLayout], count: int, sharpness: float, random: Random
) -> list[Pick]:
    """Independent draws, of which a text's chance grows as `exp(sharpness * score)`."""
    odds = [
        [_odds([e.score for e in own], sharpness) for own in each.sentences] for each in layouts
    ]
    totals = [
        each.score + sum(total for _, total in own) for each, own in zip(layouts, odds, strict=True)
    ]
    picks = []
    for at in drawn_positions(totals, count, sharpness, random):
        pairs = zip(layouts[at].sentences, odds[at], strict=True)
        picks.append(Pick(at, tuple(random.choices(own, each)[0] for own, (each, _) in pairs)))
    return picks


def drawn_positions(
    scores: Sequence[float], count: int, sharpness: float, random: Random
) -> list[int]:
    """The same, of texts that are listed."""
    return random.choices(range(len(scores)), _odds(scores, sharpness)[0], k=count)


def _odds(scores: Sequence[float], sharpness: float) -> tuple[list[float], float]:
    """Each one's odds, and the score that is as likely as all of them together."""
    most = max(scores)
    odds = [exp(sharpness * (each - most)) for each in scores]
    return odds, most + log(sum(odds)) / sharpness


def random_for(name: str, facts: object, seed: int) -> Random:
    """An input's own generator, so that its draws do not depend on other inputs or on workers."""
    return Random(repr((seed, name, facts)))
