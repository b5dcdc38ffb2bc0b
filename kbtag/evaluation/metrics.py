"""The metrics that papers report, by name. All are scaled to percentages."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import metadata
from typing import Any

from sacrebleu.metrics.base import Metric
from sacrebleu.metrics.ter import TER

from corpora.scenario import Kind, Scenario
from grammars.english.words import name_words
from kbtag.evaluation.faithfulness import Check
from kbtag.evaluation.parent import parent
from kbtag.evaluation.scoring import Measure, ScoredTexts, metrics
from kbtag.version import __version__
from tag.errors import KbtagError

TITLES = {
    "bleu": "BLEU",
    "chrf": "chrF++",
    "ter": "TER",
    "meteor": "METEOR (NLTK)",
    "parent": "PARENT",
    "slots": "slot error rate",
}
DEFAULT_METRICS = ("bleu", "chrf")
LOWER_IS_BETTER = ("ter", "slots")
Names = str | Iterable[str] | None

# These findings tell of a fact that is said wrongly, and the others of a value that is lost.
_REVERSING, _ADDING = ("direction", "polarity", "tense"), "word"


def metric_names(given: Names) -> tuple[str, ...]:
    """The chosen metrics' names. A wrong one or a missing WordNet fails before the long work."""
    if given is None:
        return DEFAULT_METRICS
    listed = given.split(",") if isinstance(given, str) else given
    names = tuple(dict.fromkeys(filter(None, (e.strip().lower().rstrip("+") for e in listed))))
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


class Measurer:
    """Computes any metric of one system's outputs, from their references, inputs and checks."""

    def __init__(
        self,
        texts: ScoredTexts,
        scenarios: Sequence[Scenario],
        checks: Callable[[], Sequence[Check]],
    ) -> None:
        self.texts, self._scenarios, self.checks = texts, scenarios, checks
        self.terms = cache(self._terms)

    def all(
        self, names: Iterable[str], positions: Sequence[int] | None = None
    ) -> dict[str, Measure]:
        return {name: self.measure(name, positions) for name in names}

    def measure(self, name: str, positions: Sequence[int] | None = None) -> Measure:
        if metric := self.sacrebleus().get(name):
            return self.texts.measured(metric, positions)
        terms = self.terms(name)
        chosen = terms if positions is None else [terms[at] for at in positions]
        score = 100 * sum(part for part, _ in chosen) / sum(whole for _, whole in chosen)
        case = f"case:{'mixed' if self.texts.cased else 'lc'}|tok:13a"
        signature = {
            "meteor": f"impl:nltk|{case}|version:{metadata.version('nltk')}",
            "parent": f"impl:kbtag|entailment:overlap|lambda:0.5|{case}|version:{__version__}",
            "slots": f"impl:kbtag|version:{__version__}",
        }
        return Measure(score, signature[name] + self.texts.signature_suffix * (name != "slots"))

    def sacrebleus(self) -> Mapping[str, Metric]:
        bleu, chrf = metrics(self.texts.cased)
        return {"bleu": bleu, "chrf": chrf, "ter": TER(case_sensitive=self.texts.cased)}

    def _terms(self, name: str) -> list[tuple[float, int]]:
        """What each input adds above and below the line, for a metric that is a ratio of sums."""
        if name == "meteor":
            from nltk.translate.meteor_score import meteor_score

            return [
                (meteor_score(references, output, preprocess=str, wordnet=wordnet()), 1)
                for output, references in self.texts.tokenised
            ]
        if not all(each.triples for each in self._scenarios):
            raise KbtagError(f"the metric {name} needs the inputs' facts; give the corpus too")
        if name == "parent":
            pairs = zip(self.texts.tokenised, self._scenarios, strict=True)
            return [(parent(*texts, self._values(scenario)), 1) for texts, scenario in pairs]
        checked = zip(self._scenarios, self.checks(), self.texts.outputs, strict=True)
        return [(_slips(*each), len(each[0].triples)) for each in checked]

    def _values(self, scenario: Scenario) -> list[list[str]]:
        """The tokens of each triple for PARENT: those of its subject and its object."""
        labels = {
            variable: each.type if each.kind is Kind.NAME else " ".join(name_words(each.type))
            for variable, each in scenario.instances.items()
        }
        return [self.texts.tokens(f"{labels[a]} {labels[b]}") for a, _, b in scenario.triples]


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
