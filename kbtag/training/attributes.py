"""Induction from attribute-value data: the grammar, its language model, and how long texts are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from sacrebleu.metrics.bleu import BLEU

from corpora.scenario import Scenario
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from induction.attributes.learning import learn
from induction.lm.ngram import write_arpa
from induction.lm.text_counts import TextCounts
from kbtag.storage.folder import Contents
from realiser.attributes.attribute_realiser import AttributeRealiser
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.weights import ATTRIBUTE_WEIGHTS
from realiser.search.widest import Request
from tag.grammar import Grammar

# What a word is worth, against what the language model charges for it. The first wins a tie.
_WORD_WEIGHTS = (ATTRIBUTE_WEIGHTS["words"], 0.2, 0.6, 0.8, 1.0)
_LEAST_STRIDE, _ENOUGH_TO_TUNE = 10, 300


@dataclass(frozen=True)
class AttributeTrainer:
    """Induces a model from attribute-value data, and tunes the weight of a text's length."""

    stages: frozenset[Stage]
    more_text: TextCounts | None
    language_model: Path | None
    dev: Sequence[Scenario]

    def train(self, scenarios: Sequence[Scenario], scratch: Path) -> Contents:
        contents = self._contents(scenarios, scratch / "lm.arpa")
        if Stage.TUNING not in self.stages or not contents.knowledge:
            return contents
        if self.dev:
            weights = _tuned(contents, self.dev)
        else:
            stride = max(_LEAST_STRIDE, len(scenarios) // _ENOUGH_TO_TUNE)
            kept = [each for at, each in enumerate(scenarios) if at % stride]
            weights = _tuned(self._contents(kept, scratch / "inner.arpa"), scenarios[::stride])
        return replace(contents, knowledge=replace(contents.knowledge, weights=weights))

    def _contents(self, scenarios: Sequence[Scenario], arpa: Path) -> Contents:
        grammar, sentences = learn(scenarios)
        knowledge = Knowledge(self.stages, weights=ATTRIBUTE_WEIGHTS, attributes=grammar)
        if self.language_model or not sentences:
            return Contents(Grammar((), ()), knowledge, self.language_model)
        counts = TextCounts.of(sentences)
        write_arpa((self.more_text + counts if self.more_text else counts).ngrams, arpa)
        return Contents(Grammar((), ()), knowledge, arpa)


def _tuned(contents: Contents, held_out: Sequence[Scenario]) -> Mapping[str, float]:
    assert contents.knowledge
    knowledge, path = contents.knowledge, contents.language_model
    language_model = LanguageModel(path) if path else None
    scored = [each for each in held_out if each.references]
    references = list(zip_longest(*([each.text for each in own.references] for own in scored)))

    def bleu(weights: Mapping[str, float]) -> float:
        realiser = AttributeRealiser(
            contents.grammar, replace(knowledge, weights=weights), language_model
        )
        texts = [realiser.realise(each, Request()).text for each in scored]
        return float(BLEU(lowercase=True).corpus_score(texts, references).score)

    options = [{**ATTRIBUTE_WEIGHTS, "words": each} for each in _WORD_WEIGHTS]
    return max(options, key=bleu) if scored else ATTRIBUTE_WEIGHTS
