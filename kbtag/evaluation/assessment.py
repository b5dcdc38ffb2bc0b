"""From a system's texts to its `Evaluation`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from corpora.checks.digest import digest_of
from corpora.choice import bare_language
from corpora.scenario import Scenario, Unreadable
from grammars.english.relations.names import relation_name
from kbtag.evaluation.conventions import convention_of
from kbtag.evaluation.faithfulness import Check, Faithfulness, check
from kbtag.evaluation.faults.usage import WordCredits
from kbtag.evaluation.known_names import KnownNames, ModelNames
from kbtag.evaluation.metrics import Measurer, Names, metric_names
from kbtag.evaluation.outputs import Entries, scored_inputs
from kbtag.evaluation.per_input import InputScores
from kbtag.evaluation.results import Evaluation, Key, Subset
from kbtag.evaluation.scoring import ScoredTexts, normaliser
from kbtag.sources import Corpus, read_inputs, unbroken, warn_of
from realiser.realisation import Realisation
from tag.errors import KbtagError


@dataclass(frozen=True)
class Scoring:
    """The options with which texts are scored.

    `metrics` is None for the default ones. `seen` has the keys of a corpus's relations.
    """

    normalise: str | None = None
    metrics: tuple[str, ...] | None = None
    cased: bool = False
    seen: frozenset[str] | None = None
    benchmark: str | None = None
    per_input: bool = False
    language: str | None = None

    @classmethod
    def of(
        cls,
        normalise: str | None,
        metrics: Names,
        cased: bool,
        seen: Corpus | None = None,
        benchmark: str | None = None,
        per_input: bool = False,
        language: str | None = None,
    ) -> "Scoring":
        """The scoring for a user's options. A mistake in them fails before the long work."""
        normaliser(normalise)
        names = None if metrics is None else metric_names(metrics)
        if benchmark is not None:
            own = convention_of(benchmark := benchmark.lower(), normalise, cased)
            names = tuple(dict.fromkeys((*own.metrics, *(names or ()))))
            normalise, cased = own.normalise, own.cased
        language = bare_language(language)
        if "slots" in (names or ()) and language not in (None, "en"):
            raise KbtagError("the metric slots reads English only; leave it out")
        known = None
        if seen is not None:
            scenarios = (each for each in unbroken(read_inputs(seen)) if isinstance(each, Scenario))
            known = frozenset(key for each in scenarios for key in _relations(each))
        return cls(normalise, names, cased, known, benchmark, per_input, language)

    def measurer(
        self, entries: Entries, texts: Sequence[str], names: Sequence[KnownNames] = ()
    ) -> Measurer:
        """A measurer of one system's texts.

        `names` has those known for each input, if more is known than the corpus's own.
        """
        scored = scored_inputs(entries)

        @cache
        def checks() -> tuple[Check, ...]:
            if self.language not in (None, "en"):
                return ()
            known = names or [known_names(entries)] * len(texts)
            usage = WordCredits(scored.values())
            # References alone come without facts to check a text against.
            pairs = ((at, each) for at, each in scored.items() if each.triples)
            return tuple(check(texts[at], each, known[at], usage) for at, each in pairs)

        references = [[reference.text for reference in each.references] for each in scored.values()]
        measured = ScoredTexts([texts[at] for at in scored], references, self.normalise, self.cased)
        return Measurer(measured, list(scored.values()), checks, self.language or "en")

    def evaluation(
        self,
        entries: Entries,
        texts: Sequence[str],
        names: Sequence[KnownNames] = (),
        realisations: Sequence[Realisation] = (),
    ) -> Evaluation:
        scored = scored_inputs(entries)
        skipped = [
            each if isinstance(each, Unreadable) else Unreadable(each.id, _no_reference(each))
            for each in entries
            if isinstance(each, Unreadable) or not each.references
        ]
        if skipped and not scored:
            raise skipped[0].error
        warn_of(skipped, "not scored")
        measurer = self.measurer(entries, texts, names)
        measured, chosen = measurer.texts, metric_names(self.metrics)
        complete = None
        if realisations:
            complete = sum(realisations[position].complete for position in scored) / len(scored)
        categories = [each.category for each in scored.values()]
        sizes = [len(each.triples) for each in scored.values()]
        return Evaluation(
            measured.scores(),
            Faithfulness(tuple(measurer.checks())),
            complete,
            tuple(realisations),
            tuple(skipped),
            {k: measured.scores(at) for k, at in _positions(categories).items() if any(categories)},
            {k: measured.scores(at) for k, at in _positions(sizes).items() if any(sizes)},
            digest_of(list(scored.values())),
            dict(zip(scored, measured.sentence_bleus, strict=True)),
            metrics=measurer.all(chosen),
            by_seen={
                key: Subset(len(at), measurer.all(chosen, at))
                for key, at in self._seen_or_not(scored).items()
            },
            has_chosen_metrics=self.metrics is not None,
            benchmark=self.benchmark,
            by_input=tuple(_by_input(scored, texts, measurer, chosen)) if self.per_input else (),
        )

    def _seen_or_not(self, scored: Mapping[int, Scenario]) -> dict[str, list[int]]:
        if (seen := self.seen) is None:
            return {}
        if not all(each.triples for each in scored.values()):
            raise KbtagError("references alone have no relations to have seen; give the corpus too")
        return _positions("seen" if _relations(e) <= seen else "unseen" for e in scored.values())


def known_names(entries: Entries, model: ModelNames | None = None) -> KnownNames:
    return KnownNames((each for each in entries if isinstance(each, Scenario)), model)


def _by_input(
    scored: Mapping[int, Scenario], texts: Sequence[str], measurer: Measurer, names: Sequence[str]
) -> Iterator[InputScores]:
    scores = zip(*map(measurer.of_each, names), strict=True)
    for (at, each), own in zip(scored.items(), scores, strict=True):
        metrics = dict(zip(names, own, strict=True))
        yield InputScores(each.id, at + 1, each.category, len(each.triples), texts[at], metrics)


def _relations(scenario: Scenario) -> set[str]:
    return {relation_name(each.relation).key for each in scenario.triples}


def _positions(keys: Iterable[Key]) -> dict[Key, list[int]]:
    positions: dict[Key, list[int]] = {}
    for position, key in enumerate(keys):
        positions.setdefault(key, []).append(position)
    return dict(sorted(positions.items()))


def _no_reference(scenario: Scenario) -> KbtagError:
    return KbtagError("there is no sentence to score against; add one", scenario.location)
