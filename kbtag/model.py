"""A model: a grammar with what ranks its sentences."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from itertools import tee
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from corpora.choice import Choice, Names
from corpora.scenario import Scenario, Unreadable
from grammars.english.words import COMMONEST_WORDS
from grammars.model.statistics import EntryStatistics
from kbtag.guesses import Guesses
from kbtag.rescoring import RESCORED, Rescore, rescored
from kbtag.running import parallel
from kbtag.running.garbage import collected_rarely, each_collected_rarely
from kbtag.sources import (
    Corpus,
    Input,
    Inputs,
    StrPath,
    one_input,
    paths_in,
    read_corpus,
    read_inputs,
    stream_inputs,
    unbroken,
    warn_of,
)
from kbtag.storage.export_folder import check_export_target, write_export
from kbtag.storage.folder import Contents, english, read_model, write_model
from kbtag.storage.folder_kind import model_files
from kbtag.storage.spared import Spared
from kbtag.summary import Summary
from kbtag.today import AsOf, day_of_run
from kbtag.wordings import Frames, RowWatch, with_wordings
from realiser.chart.deduction import DEFAULT_BUDGET
from realiser.inspection.export import Case, gather, with_own_variables
from realiser.plain_sentences import PlainRealiser, as_semantic_input
from realiser.ranking.language_model import LanguageModel
from realiser.realisation import Realisation
from realiser.search.hypotheses import TooManySentencesError
from realiser.search.variety import MOST_DIVERSE, MOST_DRAWN, WORDINGS
from realiser.search.widest import Request
from tag.errors import KbtagError
from tag.grammar import Grammar

if TYPE_CHECKING:
    from grammars.model.catalogue import Catalogue
    from grammars.model.knowledge import Knowledge
    from kbtag.evaluation.known_names import ModelNames
    from kbtag.workbench.explaining.explanation import Explanation
    from kbtag.workbench.explaining.lessons import TrainingExplanation
    from kbtag.workbench.explaining.origins import Origins
    from kbtag.workbench.explaining.places import EntryPlaces
    from kbtag.workbench.phrase_listing import PhraseTable
    from kbtag.workbench.surveying.survey import GrammarSurvey
    from realiser.templates.scenarios import ScenarioVerbaliser
    from realiser.texts import TextRealiser

ENGLISH = "english"
_COLDEST, _HOTTEST = 0.01, 1000
_log = logging.getLogger("kbtag")


class Model:
    """A grammar, with what ranks its sentences.

    Made by `induce` or `load`. Only a model fresh from `induce` has a `summary`.
    """

    def __init__(self, contents: Contents, summary: Summary | None = None) -> None:
        self._contents = contents
        self.summary = summary

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self._contents,)

    @property
    def name(self) -> str:
        """The folder that it was loaded from, or else its method."""
        return str(self._contents.folder or self._contents.provenance.get("method", ""))

    @property
    def language(self) -> str | None:
        """That of a templates model. Any other has none of its own, and says English."""
        return self._contents.templates.language if self._contents.templates else None

    @property
    def files(self) -> list[Path]:
        """Those that it was read from."""
        own = self._contents
        lent = [*map(Path, own.lent_phrases), *filter(None, [own.language_model])]
        return list(dict.fromkeys((*(model_files(own.folder) if own.folder else ()), *lent)))

    @property
    def grammar(self) -> Grammar:
        return self._contents.grammar

    @property
    def settings(self) -> dict[str, object]:
        """What `model.json` says of how the model was made."""
        return self._contents.manifest()

    @property
    def statistics(self) -> Mapping[str, EntryStatistics]:
        """What training saw of each entry, by the entry's name."""
        knowledge = self._contents.knowledge
        return knowledge.statistics.entries if knowledge else {}

    @cached_property
    def catalogue(self) -> "Catalogue":
        """The grammar's entries, each with its words and slots, its count and its origin."""
        if not self._contents.knowledge:
            return self._contents.catalogue()
        grammar, knowledge = self._learnt
        return replace(self._contents, grammar=grammar, knowledge=knowledge).catalogue()

    @cached_property
    def names(self) -> "ModelNames":
        """What the model and its user's lexicon call each type, for the faithfulness check."""
        # Imported here so that a hand-written grammar starts without English morphology.
        from kbtag.evaluation.known_names import ModelNames

        knowledge = self._contents.knowledge
        names = ModelNames.of(self.grammar, knowledge.vocabulary.forms if knowledge else {})
        return replace(names, phrases=knowledge.phrases if knowledge else ())

    def save(self, folder: StrPath) -> None:
        """Writes the model whole or not at all, and never over a folder that is no model."""
        write_model(self._contents, Path(folder))

    @collected_rarely()
    def realise(
        self,
        inputs: Inputs,
        *,
        n_best: int | None = 1,
        root: str | None = None,
        budget: int = DEFAULT_BUDGET,
        jobs: int = 1,
        progress: bool = False,
        phrases: StrPath | None = None,
        entities: Names = (),
        only: Names = (),
        include: Names = (),
        exclude: Names = (),
        rescore: Rescore | None = None,
        scheduler: str | None = None,
        frames: Frames | None = None,
        as_of: AsOf = None,
        max_facts: int | None = None,
        subject: str | None = None,
        diverse: int | None = None,
        sample: int | None = None,
        seed: int = 0,
        temperature: float = 1.0,
    ) -> list[Realisation]:
        """One result for each input, in order.

        `n_best=None` lists every complete sentence. `root` is a feature structure such as
        `"[cat:S]"`, and `budget` the most items that a chart may hold. `phrases` and `frames` are
        as for `load`, as is `as_of`. `max_facts` keeps only so many of an input's most telling
        facts. `entities` chooses subjects, and `only`, `include` and `exclude` predicates,
        as the command line's options do. `rescore(input, candidates)` returns new scores for the
        best 50, or `n_best` if that is more; it runs in this process. `scheduler` is a Dask
        cluster's address. `subject` is the heading of a table's column of subjects. In the place of
        `n_best`, `diverse` asks for up to so many good texts that differ, and `sample` for so many
        draws from the ranker's distribution, which `seed` decides. A higher `temperature` makes
        that distribution flatter.
        """
        given = read_inputs(
            inputs, Choice(entities, only, include, exclude, subject, self.language)
        )
        model = self._with(phrases, frames)
        request = self._request(n_best, root, budget, as_of, max_facts)
        request = _varied(request, diverse, sample, seed, temperature)
        return list(model._results(given, request, jobs, scheduler, progress, rescore))

    def stream(
        self,
        inputs: Inputs,
        *,
        n_best: int | None = 1,
        root: str | None = None,
        budget: int = DEFAULT_BUDGET,
        jobs: int = 1,
        progress: bool = False,
        phrases: StrPath | None = None,
        entities: Names = (),
        only: Names = (),
        include: Names = (),
        exclude: Names = (),
        rescore: Rescore | None = None,
        scheduler: str | None = None,
        frames: Frames | None = None,
        as_of: AsOf = None,
        max_facts: int | None = None,
        subject: str | None = None,
        diverse: int | None = None,
        sample: int | None = None,
        seed: int = 0,
        temperature: float = 1.0,
    ) -> Iterator[Realisation]:
        """The results of `realise`, each as soon as it is made, without holding them all."""
        given = stream_inputs(
            inputs, Choice(entities, only, include, exclude, subject, self.language)
        )
        model = self._with(phrases, frames)
        request = self._request(n_best, root, budget, as_of, max_facts)
        request = _varied(request, diverse, sample, seed, temperature)
        return each_collected_rarely(
            model._results(given, request, jobs, scheduler, progress, rescore)
        )

    def _with(self, phrases: StrPath | None, frames: Frames | None) -> "Model":
        if phrases is None and frames is None:
            return self
        return Model(with_wordings(self._contents, phrases, frames))

    def _request(
        self, n_best: int | None, root: str | None, budget: int, as_of: AsOf, max_facts: int | None
    ) -> Request:
        if n_best is not None and n_best < 1:
            raise KbtagError(f"cannot give the {n_best} best sentences; ask for 1 or more")
        if max_facts is not None and max_facts < 1:
            raise KbtagError(f"cannot say {max_facts} facts; ask for 1 or more")
        today = day_of_run(self._contents.as_of if as_of is None else as_of)
        request = Request(n_best, None, budget, today=today, max_facts=max_facts)
        if root is None:
            return request
        from grammars.geni.reader import parse_features  # other runs need not wait for Lark

        return replace(request, root=parse_features(root, "--root"))

    def _results(
        self,
        inputs: Iterable[Input],
        request: Request,
        jobs: int,
        scheduler: str | None,
        progress: bool,
        rescore: Rescore | None,
    ) -> Iterator[Realisation]:
        n_best, label = request.n_best, "realising" if progress else None
        if request.is_varied:
            n_best = None
        elif rescore and n_best:
            request = replace(request, n_best=max(n_best, RESCORED))
        work = partial(self._sent_to(scheduler)._realise, request=request)
        guesses = Guesses(self._contents.folder or ("MODEL" if self.grammar.entries else ENGLISH))
        inputs, told = self._row_watch.of_run(guesses.watched(inputs))
        sent, kept = tee(inputs) if rescore else (inputs, ())
        results = guesses.told(told(parallel.run(work, sent, jobs, label, scheduler)))
        if rescore is None:
            return results
        return (rescored(*each, rescore, n_best) for each in zip(results, kept, strict=True))

    def _sent_to(self, scheduler: str | None) -> "Model":
        return _Travelling(self._contents) if scheduler else self

    def say(self, triples: Inputs) -> str:
        """The best text for one input, such as `[("Tarn Mill", "river", "Wend")]`.

        A string cannot show what it lacks, so facts that are left out are logged as a warning.
        """
        given = one_input(triples)
        if isinstance(given, Unreadable):
            raise given.error
        [result] = self.realise(given)
        left_out = " ".join(result.uncovered)
        if not result.text:
            if isinstance(given, Scenario) and not given.triples:
                raise KbtagError("no triple here has a value, so there is nothing to say")
            raise KbtagError(result.error or f"nothing could be said of {left_out}; try `explain`")
        if left_out:
            _log.warning("%s: partial output; left out: %s", result.id, left_out)
        return result.text

    @collected_rarely()
    def explain(
        self,
        inputs: Inputs,
        *,
        unused: bool = True,
        n_best: int = 1,
        root: str | None = None,
        budget: int = DEFAULT_BUDGET,
        jobs: int = 1,
        progress: bool = False,
        scheduler: str | None = None,
        as_of: AsOf = None,
        max_facts: int | None = None,
        features: bool = False,
    ) -> list["Explanation"]:
        """How `realise` comes by each input's best text, or why it finds none that is complete.

        `unused=False` leaves out the trees that were selected and not used. Each explanation's
        `realisation` has `n_best` candidates. With `features`, drawings show feature structures.
        """
        self._check_has_trees()
        request = self._request(n_best, root, budget, as_of, max_facts)
        work = partial(
            self._sent_to(scheduler)._explain, request=request, unused=unused, features=features
        )
        label = "explaining" if progress else None
        return list(parallel.run(work, read_inputs(inputs), jobs, label, scheduler))

    def explain_training(
        self, corpus: Corpus, *, parser: str | None = None
    ) -> list["TrainingExplanation"]:
        """How this model's method aligns, projects and cuts each scenario's sentences."""
        from kbtag.workbench.explaining.lessons import explain_training

        if self._contents.knowledge is None:
            raise KbtagError(f"{self._contents.called} learns nothing; give an induced model")
        return explain_training(read_corpus(corpus), self._contents.knowledge, parser)

    def survey(self, lookup: str | None = None, *, features: bool = False) -> "GrammarSurvey":
        """The grammar's figures, or with `lookup` its entries for that relation or word.

        With `features`, drawings show feature structures.
        """
        from kbtag.workbench.surveying.survey import survey_of

        self._check_has_trees()
        if not self.catalogue.entries:
            raise KbtagError(
                "this model has no entries of its own: its trees are made from rows of phrases, "
                "which `kbtag phrases` lists and `kbtag explain` draws"
            )
        return survey_of(self.catalogue, self._places, self.name, self.files, lookup, features)

    def phrases(self, inputs: Inputs) -> "PhraseTable":
        """Today's wording of each relation in the inputs, commonest first, as a table to edit."""
        from kbtag.workbench.phrase_listing import phrase_table

        if self._induced is None:
            raise KbtagError(
                f"{self._contents.called} has no phrases; give an induced model, or `english`"
            )
        given = read_inputs(inputs)
        warn_of((each for each in given if isinstance(each, Unreadable)), "not listed")
        return phrase_table([each for each in given if isinstance(each, Scenario)], self._induced)

    def export(self, inputs: Inputs, folder: StrPath) -> None:
        """Writes the `trees`, `lexicon` and `suite` from which GenI realises these inputs."""
        self._check_has_trees()
        check_export_target(Path(folder))
        cases: list[Case] = []
        today = day_of_run(self._contents.as_of)
        for number, given in enumerate(unbroken(read_inputs(inputs)), 1):
            if isinstance(given, Unreadable):
                warn_of([given], "not exported")
            elif isinstance(given, Scenario) and self._induced:
                cases += self._induced.cases(with_own_variables(given, number), today)
            else:
                cases += self._plain.cases(given)
        with Spared(self.files, paths_in(inputs)).throughout():
            write_export(*gather(cases, self.grammar), Path(folder))

    def _check_has_trees(self) -> None:
        if self._contents.templates:
            raise KbtagError(
                "a templates model has no trees to show; `kbtag templates realise --format jsonl` "
                "gives each sentence's template"
            )

    def _realise(self, given: Input, request: Request) -> Realisation:
        if isinstance(given, Unreadable):
            return Realisation(given.id, error=str(given.error))
        if self._templates:
            if isinstance(given, Scenario):
                return self._templates.realise(_shortened(given, request))
            return Realisation(given.name, error="templates say triples, and this is a GenI input")
        try:
            if isinstance(given, Scenario) and self._induced:
                result = self._induced.realise(_shortened(given, request), request)
                return replace(result, subject=given.subject)
            return self._plain.realise(given, request)
        except TooManySentencesError as error:
            name = given.id if isinstance(given, Scenario) else given.name
            return Realisation(name, exhausted=True, error=str(error))

    def _explain(
        self, given: Input, request: Request, unused: bool, features: bool
    ) -> "Explanation":
        # Imported here so that realising starts without NLTK, which lays out the drawings.
        from kbtag.workbench.explaining.explanation import Explanation
        from kbtag.workbench.explaining.inputs import explanation_of

        if isinstance(given, Unreadable):
            return Explanation(self._realise(given, request))
        given = _shortened(given, request) if isinstance(given, Scenario) else given
        longer = replace(request, n_best=max(2, request.n_best or 0))
        if isinstance(given, Scenario) and self._induced:
            trace = self._induced.trace(given, longer)
        else:
            trace = self._plain.trace(given, longer)
        facts, listed = as_semantic_input(given).literals, trace.realisation.candidates
        second = listed[1] if listed[1:] else None
        subject = given.subject if isinstance(given, Scenario) and self._induced else ""
        result = replace(trace.realisation, candidates=listed[: request.n_best], subject=subject)
        trace = replace(trace, realisation=result)
        return explanation_of(trace, second, facts, self._origins, request.budget, unused, features)

    @cached_property
    def _row_watch(self) -> RowWatch:
        return RowWatch(self._contents, lambda: self._induced)

    @cached_property
    def _origins(self) -> "Origins":
        from kbtag.workbench.explaining.origins import Origins

        return Origins(self.catalogue, self._places)

    @cached_property
    def _places(self) -> "EntryPlaces":
        from kbtag.workbench.explaining.places import EntryPlaces

        folder = self._contents.folder
        return EntryPlaces(folder and folder / "lexicon", self._contents.lexicon_text)

    @cached_property
    def _learnt(self) -> "tuple[Grammar, Knowledge]":
        grammar, knowledge = self.grammar, self._contents.knowledge
        assert knowledge
        if not knowledge.attributes:
            return grammar, knowledge
        from kbtag.storage.attribute_tables import with_tables_as_trees

        return with_tables_as_trees(grammar, knowledge)

    @cached_property
    def _language_model(self) -> LanguageModel | None:
        path = self._contents.language_model
        return LanguageModel(path) if path else None

    @cached_property
    def _plain(self) -> PlainRealiser:
        return PlainRealiser(self.grammar, self._language_model)

    @cached_property
    def _templates(self) -> "ScenarioVerbaliser | None":
        if not (own := self._contents.templates):
            return None
        from realiser.templates.scenarios import ScenarioVerbaliser

        return ScenarioVerbaliser(own.templates, own.articles, own.language)

    @cached_property
    def _induced(self) -> "TextRealiser | None":
        if self._contents.knowledge is None:
            return None
        # Imported here so that a hand-written grammar starts without English morphology.
        from realiser.texts import TextRealiser

        return TextRealiser(*self._learnt, self._language_model)


class _Travelling(Model):
    """A model that is pickled with its language model, whose file another machine cannot open."""

    def __reduce__(self) -> tuple[Any, ...]:
        path = self._contents.language_model
        return _arrived, (self._contents, path.read_bytes() if path else None)


def _arrived(contents: Contents, arpa: bytes | None) -> Model:
    if arpa is None:
        return Model(contents)
    with TemporaryDirectory(prefix="kbtag-") as folder:
        path = Path(folder, "lm.arpa")
        path.write_bytes(arpa)
        model = Model(replace(contents, language_model=path))
        assert model._language_model  # it is read now, while the file is there
    return model


def _varied(
    request: Request, diverse: int | None, sample: int | None, seed: int, temperature: float
) -> Request:
    asked = [each for each in (diverse, sample) if each is not None]
    if not asked:
        return request
    if asked[1:] or request.n_best != 1:
        raise KbtagError("ask for only one of `n_best`, `diverse` and `sample`")
    if not 1 <= asked[0] <= (most := MOST_DIVERSE if sample is None else MOST_DRAWN):
        raise KbtagError(f"cannot give {asked[0]} such texts; ask for 1 to {most:,}")
    if not _COLDEST <= temperature <= _HOTTEST:
        raise KbtagError(f"give a temperature from {_COLDEST} to {_HOTTEST}")
    return replace(
        request, n_best=WORDINGS, diverse=diverse, sample=sample, seed=seed, temperature=temperature
    )


def _shortened(scenario: Scenario, request: Request) -> Scenario:
    if request.max_facts is None:
        return scenario
    from corpora.rewriting.telling import most_telling  # a hand-written grammar needs no English

    return most_telling(scenario, request.max_facts)


@collected_rarely()
def load(
    folder: StrPath,
    *,
    lm: StrPath | None = None,
    phrases: StrPath | None = None,
    without: Collection[str] = (),
    frames: Frames | None = None,
    as_of: AsOf = None,
) -> Model:
    """Opens an induced or a templates model, a GenI grammar's folder, or the built-in "english".

    `lm` replaces its language model, and `phrases` is a table of wordings that come before its
    own. `without` names stages to switch off, such as "phrasebook". `frames` is a frames model or
    its folder, from which an event's verb gets its prepositions and its voice. `as_of`, a date or
    its ISO spelling, is the day that sets the tenses; by default it is the day of each run.
    """
    is_built_in = str(folder) == ENGLISH and not Path(folder).is_dir()
    contents = (english() if is_built_in else read_model(Path(folder))).without(without)
    contents = with_wordings(contents, phrases, frames)
    contents = contents if as_of is None else replace(contents, as_of=day_of_run(as_of))
    if lm is None:
        return Model(contents)
    model = Model(replace(contents, language_model=Path(lm)))
    assert model._language_model
    model._language_model.warn_if_foreign(_sample_words(contents))
    return model


def _sample_words(contents: Contents) -> list[str]:
    """The grammar's words, or for `english`, which has none, the commonest of the language."""
    words = [word for entry in contents.grammar.entries for word in entry.lemmas]
    return words or [*COMMONEST_WORDS]
