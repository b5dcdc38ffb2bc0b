"""The metrics that papers report, by name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from importlib import metadata
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sacrebleu.metrics.base import Metric
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.ter import TER

from corpora.scenario import NAMELESS, NO_VALUE, Kind, Scenario
from grammars.english.words import name_words
from kbtag.evaluation.faithfulness import Check
from kbtag.evaluation.measures.captions import caption_tokens, ciders, rouge
from kbtag.evaluation.measures.ngrams import Judged
from kbtag.evaluation.measures.nist import nist, nist_terms
from kbtag.evaluation.measures.parent import parent
from kbtag.evaluation.scoring import Measure, ScoredTexts, metrics
from kbtag.version import __version__
from tag.errors import KbtagError

TITLES = {
    "bleu": "BLEU",
    "chrf": "chrF++",
    "ter": "TER",
    "meteor": "METEOR (NLTK)",
    "nist": "NIST",
    "rouge": "ROUGE-L",
    "cider": "CIDEr",
    "parent": "PARENT",
    "parent-0.5": "PARENT (λ=0.5)",
    "slots": "slot error rate",
    "coverage": "coverage",
    "sentence-bleu": "sentence BLEU, all",
    "sentence-bleu-covered": "sentence BLEU, covered",
}
DEFAULT_METRICS = ("bleu", "chrf")
LOWER_IS_BETTER = ("ter", "slots")
# Those that are no percentages, each with about its highest score.
UNSCALED = {"nist": 10, "cider": 10, "sentence-bleu": 1, "sentence-bleu-covered": 1}
_SPELLINGS = {"rouge-l": "rouge", "rougel": "rouge", "cider-d": "cider"}
Names = str | Iterable[str] | None

# These findings tell of a fact that is said wrongly, and the others of a value that is lost.
_REVERSING, _ADDING = ("direction", "polarity", "tense"), "word"


def metric_names(given: Names) -> tuple[str, ...]:
    """The chosen metrics' names. A wrong one or a missing WordNet fails before the long work."""
    if given is None:
        return DEFAULT_METRICS
    listed = given.split(",") if isinstance(given, str) else given
    spelt = (each.strip().lower().rstrip("+").replace("_", "-") for each in listed)
    names = tuple(dict.fromkeys(_SPELLINGS.get(each, each) for each in spelt if each))
    if wrong := [each for each in names or ("",) if each not in TITLES]:
        raise KbtagError(f"there is no metric {wrong[0]!r}; choose from {', '.join(TITLES)}")
    if "meteor" in names:
        wordnet()
    return names


def wordnet() -> Any:
    from nltk.corpus import wordnet as corpus

    try:
        corpus.ensure_loaded()
    except LookupError:
        message = "METEOR needs WordNet; get it with: python -m nltk.downloader wordnet"
        raise KbtagError(message) from None
    return corpus


def score_of(name: str, sums: NDArray[np.float64]) -> NDArray[np.float64]:
    """The metric's score for each row of summed `Measurer.terms`."""
    if name == "nist":
        return nist(sums)
    scale = 1 if name in UNSCALED else 100
    return np.asarray(scale * sums[..., 0] / np.maximum(sums[..., 1], 1))


class Measurer:
    """Computes any metric of one system's outputs, from their references, inputs and checks.

    `language` is that of the texts. Only English ones have checks.
    """

    def __init__(
        self,
        texts: ScoredTexts,
        scenarios: Sequence[Scenario],
        checks: Callable[[], Sequence[Check]],
        language: str = "en",
    ) -> None:
        self.texts, self._scenarios, self.checks = texts, scenarios, checks
        self._language = language
        self.terms = cache(self._terms)

    def all(
        self, names: Iterable[str], positions: Sequence[int] | None = None
    ) -> dict[str, Measure]:
        return {name: self.measure(name, positions) for name in names}

    def measure(self, name: str, positions: Sequence[int] | None = None) -> Measure:
        if metric := self.sacrebleus().get(name):
            return self.texts.measured(metric, positions)
        if positions is None:
            terms = self.terms(name)
        elif name in ("nist", "cider"):  # a part is a corpus of its own, with its own weights
            terms = np.array(self._weighed_terms(name, positions))
        else:
            terms = self.terms(name)[list(positions)]
        return Measure(float(score_of(name, terms.sum(axis=0))), self._signature(name))

    def of_each(self, name: str) -> list[float]:
        """Each output's own score. BLEU is smoothed, as sacreBLEU does for a sentence."""
        if name not in self.sacrebleus():
            return list(map(float, score_of(name, self.terms(name))))
        metric = self.sacrebleus()[name]
        if name == "bleu":
            metric = BLEU(lowercase=not self.texts.cased, effective_order=True)
        pairs = zip(self.texts.outputs, self.texts.references, strict=True)
        return [metric.sentence_score(output, references).score for output, references in pairs]

    def sacrebleus(self) -> Mapping[str, Metric]:
        bleu, chrf = metrics(self.texts.cased)
        return {"bleu": bleu, "chrf": chrf, "ter": TER(case_sensitive=self.texts.cased)}

    def _signature(self, name: str) -> str:
        if name in ("slots", "coverage"):
            return f"impl:kbtag|version:{__version__}"
        own = {
            "nist": "like:mteval-v13a|",
            "rouge": "like:coco|",
            "cider": "like:coco|",
            "parent": "entailment:overlap|lambda:auto|",
            "parent-0.5": "entailment:overlap|lambda:0.5|",
        }
        implementation = "kbtag" if name in own else "nltk"
        version = __version__ if name in own else metadata.version("nltk")
        # METEOR's stems and synonyms are matched in lower case.
        case = "mixed" if self.texts.cased and name != "meteor" else "lc"
        tokens = "ptb" if name in ("rouge", "cider") else "13a"
        signature = f"impl:{implementation}|{own.get(name, '')}case:{case}|tok:{tokens}"
        return f"{signature}|version:{version}{self.texts.signature_suffix}"

    def _terms(self, name: str) -> NDArray[np.float64]:
        """What each input adds to the metric's sums: for most, those above and below a line."""
        texts = self.texts
        rows: Iterable[Sequence[float]]
        if name in ("nist", "cider"):
            rows = self._weighed_terms(name, range(len(texts.outputs)))
        elif name == "rouge":
            rows = ((rouge(*each), 1) for each in self._as_captions)
        elif name == "meteor":
            from nltk.translate.meteor_score import meteor_score

            rows = ((meteor_score(b, a, wordnet=wordnet()), 1) for a, b in texts.tokenised)
        elif name == "coverage":
            rows = ((each, 1) for each in texts.is_covered)
        elif name.startswith("sentence-bleu"):
            counted = (each or name == "sentence-bleu" for each in texts.is_covered)
            rows = zip(texts.sentence_bleus, counted, strict=True)
        else:
            rows = self._terms_by_facts(name)
        return np.array(list(rows), float)

    def _weighed_terms(self, name: str, positions: Iterable[int]) -> list[list[float]]:
        if name == "nist":
            return nist_terms([self.texts.tokenised[at] for at in positions])
        return [[each, 1] for each in ciders([self._as_captions[at] for at in positions])]

    def _terms_by_facts(self, name: str) -> list[tuple[float, int]]:
        if not all(each.triples for each in self._scenarios):
            raise KbtagError(f"the metric {name} needs the inputs' facts; give the corpus too")
        if name == "slots":
            checked = zip(self._scenarios, self.checks(), self.texts.outputs, strict=True)
            return [(_slips(*each), len(each[0].triples)) for each in checked]
        weight = None if name == "parent" else 0.5
        pairs = zip(self.texts.tokenised, self._scenarios, strict=True)
        return [(parent(*texts, self._entries(scenario), weight), 1) for texts, scenario in pairs]

    @cached_property
    def _as_captions(self) -> list[Judged]:
        def tokens(text: str) -> list[str]:
            return caption_tokens(text if self.texts.cased else text.lower())

        pairs = zip(self.texts.outputs, self.texts.references, strict=True)
        return [(tokens(output), list(map(tokens, references))) for output, references in pairs]

    def _entries(self, scenario: Scenario) -> list[list[str]]:
        """PARENT's table: a triple's two ends, or a record's name and each of its values."""
        names = {
            e.english: e.name for e in scenario.translations[::-1] if e.language == self._language
        }
        labels = {
            variable: each.type if each.kind is Kind.NAME else " ".join(name_words(each.type))
            for variable, each in scenario.instances.items()
            if each.type not in (NAMELESS, NO_VALUE)
        }
        entries: list[Sequence[str]] = [each[::2] for each in scenario.triples]
        if scenario.is_record:
            subjects = dict.fromkeys(each.subject for each in scenario.triples)
            entries = [[each] for each in (*subjects, *(e.object for e in scenario.triples))]
        said = ((labels.get(variable, "") for variable in each) for each in entries)
        return [self.texts.tokens(" ".join(names.get(e, e) for e in each)) for each in said]


def _slips(scenario: Scenario, check: Check, output: str) -> int:
    """The facts that are missed, reversed or added."""
    facts = len(scenario.triples)
    if not output.strip():
        return facts
    objects = [each.object for each in scenario.triples]
    unmentioned = sum(max(1, objects.count(each)) for each in check.missing)
    kinds = [each.kind for each in check.findings]
    # A value that is not mentioned may have a finding too.
    missed = max(unmentioned, sum(kind not in (*_REVERSING, _ADDING) for kind in kinds))
    added = len(check.foreign) or _ADDING in kinds
    return min(facts, missed + sum(kind in _REVERSING for kind in kinds)) + added
