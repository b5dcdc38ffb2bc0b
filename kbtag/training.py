"""Induction from end to end: a corpus in, a model out."""

import hashlib
import shutil
import tempfile
import weakref
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from corpora.lexicon import read_lexicon
from corpora.scenario import Scenario, Unreadable
from grammars.files import read_text
from grammars.methods import DEFAULT_METHOD, METHODS, Stage
from grammars.vocabulary import Vocabulary
from induction.inducer import analyse, build
from induction.ngram import write_arpa
from induction.text import TextCounts
from kbtag import parallel
from kbtag.folder import Contents
from kbtag.model import Model, Summary
from kbtag.sources import Corpus, StrPath, read_corpus
from realiser.language_model import LanguageModel
from tag.errors import KbtagError, Location


def induce(
    corpus: Corpus,
    *,
    method: str = DEFAULT_METHOD,
    lexicon: StrPath | None = None,
    lm_text: StrPath | None = None,
    lm: StrPath | None = None,
    jobs: int = 1,
    progress: bool = False,
) -> Model:
    """Learns a grammar and a trigram model from scenarios with sentences.

    `lexicon` lists word forms by type. `lm_text` is more text for the language model, one
    sentence a line; `lm` is a ready ARPA file to use instead.
    """
    trainer = Trainer(method, lexicon, lm_text, lm, jobs, progress)
    return trainer.train(read_corpus(corpus))


@dataclass(frozen=True)
class Trainer:
    """Holds what several inductions with the same settings can share."""

    method: str = DEFAULT_METHOD
    lexicon: StrPath | None = None
    lm_text: StrPath | None = None
    lm: StrPath | None = None
    jobs: int = 1
    progress: bool = False

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise KbtagError(
                f"there is no method {self.method!r}; choose from {', '.join(METHODS)}"
            )
        if self.lm and self.lm_text:
            raise KbtagError(
                "give either a language model or a text to estimate one from, not both"
            )
        if self.lm:
            LanguageModel(self.lm)

    @property
    def stages(self) -> frozenset[Stage]:
        return METHODS[self.method]

    @cached_property
    def _forms(self) -> dict[str, tuple[str, ...]]:
        return read_lexicon(Path(self.lexicon)) if self.lexicon else {}

    @cached_property
    def _text_counts(self) -> TextCounts | None:
        if not self.lm_text:
            return None
        text = read_text(Path(self.lm_text))
        if not text.strip():
            raise KbtagError(
                "this text is empty; give one sentence a line", Location(str(self.lm_text))
            )
        return TextCounts.of(text.split("\n"))

    def train(self, corpus: Sequence[Scenario | Unreadable]) -> Model:
        scenarios = [each for each in corpus if isinstance(each, Scenario)]
        counts = TextCounts.of(ref.text for each in scenarios for ref in each.references)
        if self._text_counts:
            counts = self._text_counts + counts
        vocabulary = Vocabulary(counts.usage.usage(), self._forms)
        label = "aligning" if self.progress else None
        results = list(
            parallel.run(partial(analyse, vocabulary=vocabulary), scenarios, self.jobs, label)
        )
        left_out = [each for each in (*corpus, *results) if isinstance(each, Unreadable)]
        used = [each for each in results if not isinstance(each, Unreadable)]
        if not used:
            raise _nothing_to_learn(left_out)
        grammar, knowledge = build([a for each in used for a in each], self.stages, vocabulary)
        scratch = Path(tempfile.mkdtemp(prefix="kbtag-"))
        arpa = Path(self.lm) if self.lm else scratch / "lm.arpa"
        provenance = {
            "method": self.method,
            "training_digest": _digest(scenarios),
            **{key: _file_name(getattr(self, key)) for key in ("lexicon", "lm_text", "lm")},
        }
        summary = Summary(len(used), tuple(left_out), len(grammar.schemas), len(grammar.entries))
        model = Model(Contents(grammar, knowledge, arpa, provenance), summary)
        weakref.finalize(model, shutil.rmtree, scratch, ignore_errors=True)
        if not self.lm:
            write_arpa(counts.ngrams, arpa)
        return model


def _nothing_to_learn(left_out: Sequence[Unreadable]) -> KbtagError:
    if not left_out:
        return KbtagError("there are no scenarios to learn from")
    first = left_out[0].error
    message = f"no scenario can be learnt from; as for {left_out[0].id}, {first.message}"
    return KbtagError(message, first.location, first.source_line)


def _file_name(path: StrPath | None) -> str | None:
    return Path(path).name if path else None


def _digest(scenarios: Sequence[Scenario]) -> str:
    digest = hashlib.sha256()
    for each in scenarios:
        types = [(instance.type, instance.kind.value) for instance in each.instances.values()]
        texts = [reference.text for reference in each.references]
        digest.update(repr((each.id, [*map(tuple, each.triples)], types, texts)).encode())
    return f"sha256:{digest.hexdigest()}"
