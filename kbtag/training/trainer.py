"""Induction from end to end: a corpus in, a model out."""

import logging
import shutil
import tempfile
import weakref
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from corpora.checks.digest import digest_of
from corpora.checks.language import warn_unless_english
from corpora.scenario import Scenario, Unreadable
from corpora.tables.lexicon import read_lexicon
from corpora.tables.phrase_table import read_phrases
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.words import tokenise
from grammars.files import read_text
from grammars.model.examples import Example, Examples
from grammars.model.methods import ATTRIBUTES, DEFAULT_METHOD, PARSES, WAYS, Stage, stages_of
from grammars.model.vocabulary import Vocabulary
from induction.align.fit import fit_of
from induction.attributes.inventory import is_attribute_corpus, why_not_attributes
from induction.attributes.lessons import study as study_attributes
from induction.inducer import prepare, study
from induction.lm.ngram import write_arpa
from induction.lm.text_counts import TextCounts
from kbtag.corpus_parser import CorpusParser
from kbtag.model import Model
from kbtag.running import parallel
from kbtag.running.garbage import collected_rarely
from kbtag.sources import Corpus, StrPath, items_of, warn_of, whole_corpus
from kbtag.storage.folder import Contents
from kbtag.summary import HeldOutScore, Summary
from kbtag.training.held_out import held_out_scorer
from kbtag.training.learners import FromAttributes, FromParses, Learner, Learning, counts_of
from kbtag.training.tuning import Ranking, clue_weights, rankings, tune
from kbtag.wordings import Frames, rows_of
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.weights import DEFAULT_WEIGHTS, LANGUAGE_MODEL_ALONE
from realiser.texts import TextRealiser
from tag.errors import KbtagError, Location

_log = logging.getLogger("kbtag")
_INNER_FOLDS = 4
# Tuning needs no more held-out scenarios than this, so a large corpus gives one inner fold.
_ENOUGH_TO_TUNE = 750
# With fewer to learn from, the reranker does more harm than good.
_ENOUGH_TO_RERANK = 200
# A model's contents, and what measures its held-out score.
Tuned = tuple[Contents, Callable[[], HeldOutScore] | None]


def induce(
    corpus: Corpus,
    *,
    method: str = DEFAULT_METHOD,
    without: Collection[str] = (),
    lexicon: StrPath | None = None,
    lm_text: StrPath | None = None,
    lm: StrPath | None = None,
    parser: str | None = None,
    dev: Corpus | None = None,
    jobs: int = 1,
    progress: bool = False,
    phrases: StrPath | None = None,
    frames: Frames | None = None,
    learn: str | None = None,
) -> Model:
    """Learns a grammar, a trigram model and a ranker from scenarios with sentences.

    `without` names stages of the method to switch off. `lexicon` lists word forms by type.
    `lm_text` is more text for the language model, one sentence a line; `lm` is a ready ARPA file
    to use instead. `parser` parses the sentences that have no tree. The ranker is tuned on the
    corpus `dev`, or else by cross-validation inside `corpus`. `phrases` is a table of wordings
    that the model keeps, and that come before those that it learns. `frames` is a frames
    model or its folder, of which the model keeps each verb's prepositions and voice. `learn` is
    "attributes" or "parses", where the corpus is not to decide the way of learning.
    """
    options = method, without, lexicon, lm_text, lm, parser, dev, jobs, progress, phrases, frames
    trainer = Trainer(*options, learn)
    model = trainer.train(whole_corpus(corpus))
    if model.summary and (fit := model.summary.fit) and fit.faults:
        _log.warning(
            "the texts fit their facts badly: %s; see %s. Trees are cut from whole sentences, so "
            "keep the examples that say their facts and no more, or use `english`",
            ", and ".join(fit.faults),
            fit.example,
        )
    return model


@dataclass(frozen=True)
class Trainer:
    """Induces models with the options of `induce`, and keeps what several inductions can share."""

    method: str = DEFAULT_METHOD
    without: Collection[str] = ()
    lexicon: StrPath | None = None
    lm_text: StrPath | None = None
    lm: StrPath | None = None
    parser: str | None = None
    dev: Corpus | None = None
    jobs: int = 1
    progress: bool = False
    phrases: StrPath | None = None
    frames: Frames | None = None
    learn: str | None = None

    def __post_init__(self) -> None:
        if self.learn not in (None, *WAYS):
            raise KbtagError(
                f"there is no way to learn {self.learn!r}; choose from {', '.join(WAYS)}"
            )
        if self.learn == ATTRIBUTES and Stage.ATTRIBUTES not in self.stages:
            raise KbtagError("this method leaves out learning from attributes; drop one")
        if self.dev is not None:  # a data frame is neither true nor false
            object.__setattr__(self, "dev", items_of(self.dev))
        if self.dev and Stage.TUNING not in self.stages:
            raise KbtagError("a dev corpus is for tuning, which this method leaves out; drop one")
        if self.lm and self.lm_text:
            raise KbtagError(
                "give either a language model or a text to estimate one from, not both"
            )
        if self.lm:
            LanguageModel(self.lm)
        if self.phrases:
            read_phrases(Path(self.phrases))  # a bad row is told before the long work

    @cached_property
    def stages(self) -> frozenset[Stage]:
        return stages_of(self.method, self.without)

    @collected_rarely()
    def train(self, corpus: Sequence[Scenario | Unreadable]) -> Model:
        scenarios = [each for each in corpus if isinstance(each, Scenario)]
        warn_unless_english(scenarios)
        _ = self._role_rows  # a bad folder is told before the long work
        if self.lm:
            texts = (each.text for scenario in scenarios for each in scenario.references)
            LanguageModel(self.lm).warn_if_foreign(word for t in texts for word in tokenise(t))
        way = self.learn or (
            ATTRIBUTES
            if Stage.ATTRIBUTES in self.stages and is_attribute_corpus(scenarios)
            else PARSES
        )
        left_out = [each for each in corpus if isinstance(each, Unreadable)]
        learner, unused = (self._attributes if way == ATTRIBUTES else self._parses)(scenarios)
        if not learner.scenarios:
            raise _nothing_to_learn([*left_out, *unused])
        scratch = Path(tempfile.mkdtemp(prefix="kbtag-"))
        try:
            learning = learner.learnt(range(len(learner.scenarios)))
            contents, score = self._contents(learning, scratch / "lm.arpa"), None
            if Stage.TUNING in self.stages:
                learning = learning._replace(
                    counts=TextCounts.of(())
                )  # they are large, and have served
                contents, score = self._tuned(contents, learning, learner, scratch / "inner.arpa")
        except BaseException:
            shutil.rmtree(scratch)
            raise
        provenance = {
            "method": self.method,
            "parser": self._parser.used,
            "training_digest": digest_of(scenarios),
            **{key: _file_name(getattr(self, key)) for key in ("lexicon", "lm_text", "lm")},
        }
        contents = contents.with_phrases(Path(self.phrases)) if self.phrases else contents
        sizes = len(contents.grammar.schemas), len(contents.grammar.entries)
        counts = len(scenarios) - len(unused), (*left_out, *unused), *sizes
        summary = Summary(*counts, way, fit_of(scenarios), score)
        model = Model(replace(contents, provenance=provenance), summary)
        weakref.finalize(model, shutil.rmtree, scratch, ignore_errors=True)
        return model

    def _attributes(self, scenarios: Sequence[Scenario]) -> tuple[Learner, list[Unreadable]]:
        """The learner, and the scenarios that nothing can be learnt from."""
        judged = [(each, why_not_attributes(each)) for each in scenarios]
        usable = [each for each, error in judged if not error]
        learner = FromAttributes(usable, study_attributes(usable), self.stages, self._text_counts)
        return learner, [Unreadable(each.id, error) for each, error in judged if error]

    def _parses(self, scenarios: Sequence[Scenario]) -> tuple[Learner, list[Unreadable]]:
        materials = list(parallel.run(prepare, scenarios, self.jobs, self._label("aligning")))
        counts = counts_of(materials, self._text_counts)
        vocabulary = Vocabulary(counts.usage.usage(), self._forms)
        work = partial(study, vocabulary=vocabulary, stages=self.stages)
        parsed = self._parser.parsed(materials)
        results = list(parallel.run(work, parsed, self.jobs, self._label("cutting")))
        lessons = [
            (material, result)
            for material, result in zip(materials, results, strict=True)
            if not isinstance(result, Unreadable)
        ]
        learner = FromParses(
            lessons, self.stages, (counts, vocabulary), self._text_counts, self._forms
        )
        return learner, [each for each in results if isinstance(each, Unreadable)]

    def _contents(self, learning: Learning, arpa: Path) -> Contents:
        grammar, knowledge, counts, *_ = learning
        weights = knowledge.weights or DEFAULT_WEIGHTS
        weights = weights if Stage.RANKER in self.stages else LANGUAGE_MODEL_ALONE
        if not self.lm:
            write_arpa(counts.ngrams, arpa)
        knowledge = replace(knowledge, weights=weights, frames=self._role_rows)
        return Contents(grammar, knowledge, Path(self.lm or arpa))

    def _tuned(self, whole: Contents, learning: Learning, learner: Learner, arpa: Path) -> Tuned:
        assert whole.knowledge
        held_out = len(self._dev_scenarios if self.dev else learner.scenarios)
        reranks = Stage.RERANKING in self.stages and held_out >= _ENOUGH_TO_RERANK
        entries = learning.examples if reranks else ()
        if self.dev:
            dev = [(None, each) for each in self._dev_scenarios]
            lists = self._rankings(whole, entries, _as_ranked(dev, learning), self.jobs)
        else:
            lists = self._inner_rankings(learner, reranks, arpa)
        clues = clue_weights(lists) if entries else {}
        knowledge = replace(
            whole.knowledge,
            weights=tune(lists, clues, start=whole.knowledge.weights),
            examples=Examples(entries, clues) if clues else None,
        )
        scenarios = self._dev_scenarios if self.dev else learner.scenarios
        score = held_out_scorer(lists, scenarios, knowledge.weights, clues)
        return replace(whole, knowledge=knowledge), score

    def _inner_rankings(self, learner: Learner, reranks: bool, arpa: Path) -> list[Ranking]:
        """The candidate lists of training scenarios, by jackknifing.

        No grammar, language model or example has seen the text being ranked.
        """
        count = len(learner.scenarios)
        stride = max(_INNER_FOLDS, count // _ENOUGH_TO_TUNE)
        folds = min(stride, -(-_ENOUGH_TO_TUNE * stride // count))
        folds = folds if count >= 2 * _INNER_FOLDS else 0
        lists: list[Ranking] = []
        for fold in parallel.progress(range(folds), folds, self._label("tuning")):
            learning = learner.learnt([at for at in range(count) if at % stride != fold])
            contents, examples = (
                self._contents(learning, arpa),
                learning.examples if reranks else (),
            )
            own = [(at, learner.scenarios[at]) for at in range(fold, count, stride)]
            held_out = _as_ranked(own, learning)
            del learning
            if fold == folds - 1:
                learner.forget()
            # The lists are few, and a worker would copy most of this process's memory to make them.
            lists += self._rankings(contents, examples, held_out, jobs=1)
        arpa.unlink(missing_ok=True)
        return lists

    def _rankings(
        self,
        contents: Contents,
        examples: Sequence[Example],
        held_out: Sequence[tuple[int | None, Scenario]],
        jobs: int,
    ) -> list[Ranking]:
        assert contents.knowledge and contents.language_model
        knowledge = replace(contents.knowledge, examples=Examples(examples) if examples else None)
        realiser = TextRealiser(contents.grammar, knowledge, LanguageModel(contents.language_model))
        return rankings(realiser, held_out, jobs)

    def _label(self, label: str) -> str | None:
        return label if self.progress else None

    @cached_property
    def _parser(self) -> CorpusParser:
        return CorpusParser(self.parser, self.jobs, self.progress)

    @cached_property
    def _role_rows(self) -> tuple[RelationPhrase, ...]:
        return () if self.frames is None else rows_of(self.frames)

    @cached_property
    def _forms(self) -> dict[str, tuple[str, ...]]:
        return read_lexicon(Path(self.lexicon)) if self.lexicon else {}

    @cached_property
    def _dev_scenarios(self) -> list[Scenario]:
        entries = whole_corpus(self.dev or (), trees=False)
        warn_of((each for each in entries if isinstance(each, Unreadable)), "not tuned on")
        scenarios = [each for each in entries if isinstance(each, Scenario) and each.references]
        if not scenarios:
            raise KbtagError("the dev corpus has no sentences to tune on; add them")
        return scenarios

    @cached_property
    def _text_counts(self) -> TextCounts | None:
        if not self.lm_text:
            return None
        text = read_text(Path(self.lm_text))
        if not text.strip():
            message = "this text is empty; give one sentence a line"
            raise KbtagError(message, Location(str(self.lm_text)))
        return TextCounts.of(text.split("\n"))


def _as_ranked(
    held_out: Sequence[tuple[int | None, Scenario]], learning: Learning
) -> Sequence[tuple[int | None, Scenario]]:
    """Where texts have stand-ins, like inputs share an example, and none has a held-out text."""
    if learning.as_ranked is None:
        return held_out
    scenarios = (learning.as_ranked(each) for _, each in held_out)
    return [(None, each) for each in scenarios if each.references]


def _nothing_to_learn(left_out: Sequence[Unreadable]) -> KbtagError:
    if not left_out:
        return KbtagError("there are no scenarios to learn from")
    first = left_out[0].error
    message = f"no scenario can be learnt from; as for {left_out[0].id}, {first.message}"
    return KbtagError(message, first.location, first.source_line)


def _file_name(path: StrPath | None) -> str | None:
    return Path(path).name if path else None
