"""Coverage, BLEU and chrF++ of a system's output against its references."""

import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from statistics import fmean
from typing import NamedTuple, cast

from nltk.translate.bleu_score import sentence_bleu
from sacrebleu.metrics.base import Metric
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a
from unidecode import unidecode

from tag.errors import KbtagError

_TOKENISER = Tokenizer13a()  # type: ignore[no-untyped-call]
_WEBNLG_TOKEN = re.compile(r"\w+|\S")


@dataclass(frozen=True, slots=True)
class Scores:
    """The coverage, BLEU and chrF++ of some outputs.

    `bleu` and `chrf` run from 0 to 100; `coverage` and the sentence means from 0 to 1.
    """

    count: int
    coverage: float
    bleu: float
    bleu_signature: str
    chrf: float
    chrf_signature: str
    sentence_bleu_all: float
    sentence_bleu_covered: float


class Measure(NamedTuple):
    """A metric's score, with the signature that says how it was computed."""

    score: float
    signature: str


class ScoredTexts:
    """Outputs beside their references, ready for any part of them to be scored."""

    def __init__(
        self,
        outputs: Sequence[str],
        references: Sequence[Sequence[str]],
        normalise: str | None = None,
        cased: bool = False,
    ) -> None:
        self.cased, self._prepare = cased, normaliser(normalise, cased)
        references = [
            [self._prepare(each) for each in texts if each.strip()] for texts in references
        ]
        _check_aligned(outputs, references)
        self.outputs, self.references = list(map(self._prepare, outputs)), references
        # Padding with "" would switch the brevity penalty off. sacreBLEU takes None, untyped.
        self.streams = cast(list[Sequence[str]], list(zip_longest(*references, fillvalue=None)))
        self._measures: dict[object, Measure] = {}
        self.is_covered = [bool(output.strip()) for output in outputs]
        self.signature_suffix = f"|norm:{normalise}" if normalise else ""

    @cached_property
    def sentence_bleus(self) -> list[float]:
        """Unsmoothed BLEU-4 of each output, which is 0 for an empty one."""
        with warnings.catch_warnings():
            # NLTK advises smoothing whenever an order has no match, but this measure has none.
            warnings.filterwarnings("ignore", category=UserWarning, module=r"nltk\.")
            return [float(sentence_bleu(texts, output)) for output, texts in self.tokenised]

    @cached_property
    def smoothed_bleus(self) -> list[float]:
        """Each output's BLEU from 0 to 100, with add-one smoothing, to rank outputs by."""
        metric = BLEU(lowercase=not self.cased, smooth_method="add-k", effective_order=True)
        pairs = zip(self.outputs, self.references, strict=True)
        return [metric.sentence_score(output, texts).score for output, texts in pairs]

    @cached_property
    def tokenised(self) -> list[tuple[list[str], list[list[str]]]]:
        """The tokens of each output, and of its references."""
        pairs = zip(self.outputs, self.references, strict=True)
        return [(self.tokens(output), list(map(self.tokens, texts))) for output, texts in pairs]

    def tokens(self, text: str) -> list[str]:
        text = self._prepare(text)
        return str(_TOKENISER(text if self.cased else text.lower())).split()

    def measured(self, metric: Metric, positions: Sequence[int] | None = None) -> Measure:
        """A sacreBLEU metric's score for the outputs at `positions`, or for all."""
        positions = range(len(self.outputs)) if positions is None else positions
        key = type(metric), tuple(positions)
        if key not in self._measures:
            outputs, *streams = (
                [each[at] for at in positions] for each in (self.outputs, *self.streams)
            )
            score = metric.corpus_score(outputs, streams).score
            self._measures[key] = Measure(score, f"{metric.get_signature()}{self.signature_suffix}")
        return self._measures[key]

    def scores(self, positions: Sequence[int] | None = None) -> Scores:
        """The scores of the outputs at `positions`, or of all."""
        positions = range(len(self.is_covered)) if positions is None else positions
        covered = [self.sentence_bleus[at] for at in positions if self.is_covered[at]]
        bleu, chrf = (self.measured(each, positions) for each in metrics(self.cased))
        return Scores(
            count=len(positions),
            coverage=len(covered) / len(positions),
            bleu=bleu.score,
            bleu_signature=bleu.signature,
            chrf=chrf.score,
            chrf_signature=chrf.signature,
            sentence_bleu_all=sum(covered) / len(positions),
            sentence_bleu_covered=fmean(covered) if covered else 0.0,
        )


def metrics(cased: bool = False) -> tuple[BLEU, CHRF]:
    bleu = BLEU(lowercase=not cased, tokenize="13a", force=True)
    return bleu, CHRF(lowercase=not cased, word_order=2)


def normaliser(name: str | None, cased: bool = False) -> Callable[[str], str]:
    """What is done to outputs and references alike before they are compared."""
    if name is None:
        return str
    if name != "webnlg":
        raise KbtagError(f"cannot normalise as {name!r}; choose webnlg, or leave the option out")
    return _as_in_webnlg if cased else lambda text: _as_in_webnlg(text.lower())


def _as_in_webnlg(text: str) -> str:
    return " ".join(_WEBNLG_TOKEN.findall(unidecode(text)))


def _check_aligned(outputs: Sequence[str], references: Sequence[Sequence[str]]) -> None:
    if len(outputs) != len(references):
        raise KbtagError(
            f"outputs and inputs differ in number ({len(outputs)} and {len(references)}); "
            "give one line for each input, in order, and an empty one where there is no output"
        )
    if not outputs:
        raise KbtagError("nothing to score; give at least one output and its reference")
    for number, texts in enumerate(references, 1):
        if not texts:
            raise KbtagError(f"input {number} has no reference; add its sentence, or leave it out")
