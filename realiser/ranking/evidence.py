"""What the training data says for a tree: its frequency, its fit to the input, and its place."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from math import log10

from corpora.graph import Graph, role_name
from corpora.scenario import Kind
from grammars.english.clauses import is_collective
from grammars.english.modifiers import Modifier, order_score
from grammars.english.values import Value
from grammars.english.words import CLAUSE_CONJUNCTION, CONJUNCTION, is_word
from grammars.model.statistics import LIST, Statistics
from realiser.entries import Binding, Pattern
from realiser.ranking.senses import Senses, own_words
from tag.features import Variable
from tag.trees import NodeKind


@dataclass
class Place:
    """Where in an input a pattern would go. A borrowed one sees only each value's class."""

    binding: Binding
    graph: Graph
    is_borrowed: bool = False

    @cached_property
    def is_named(self) -> bool:
        return any(map(self.graph.is_individual, self.binding.values()))

    @cached_property
    def values(self) -> dict[str, Value]:
        return {name: self.graph.value(each) for name, each in self.binding.items()}

    @cached_property
    def types(self) -> dict[str, tuple[str, ...]]:
        """What statistics call the filler of each of the pattern's variables."""
        return {
            name: (LIST,)
            if each in self.graph.groups
            else (self.graph.value(each).sort.value_class,)
            if self.is_borrowed
            else self.graph.instances[each].labels
            for name, each in self.binding.items()
        }


@dataclass(frozen=True, slots=True)
class PatternRecord:
    """A pattern's statistics, summed over its entries. `times` is 0 if all are hand-written."""

    times: float
    fillers: dict[str, Counter[str]]
    settings: Counter[str]
    derived: bool
    bound: bool
    shares: dict[str, float]
    is_collective: bool  # "Greeks are an ethnic group", but not "Greeks and Turks"
    is_wordless: bool
    own_words: set[str]
    opening: str
    modifier: Modifier


class Evidence:
    """Gives a learnt tree its features for the ranker, from what training counted."""

    def __init__(self, statistics: Statistics, patterns: Sequence[Pattern]) -> None:
        self._senses = Senses(patterns, statistics.roles, self._fillers)
        self._statistics = statistics
        self._totals = {name: sum(row.values()) for name, row in statistics.settings.items()}
        self._known = {label for row in statistics.roles.values() for label in row}
        self.record, self.setting_fit = cache(self._record), cache(self._setting_fit)
        self.order = cache(partial(order_score, counts=statistics.order))

    def knows(self, relation: str) -> bool:
        return relation in self._totals

    def _fillers(self, pattern: Pattern) -> dict[str, Counter[str]]:
        return self.record(pattern).fillers

    def _record(self, pattern: Pattern) -> PatternRecord:
        known = [entry.seen for each in pattern.entries.values() for entry in each if entry.seen]
        fillers: dict[str, Counter[str]] = {}
        settings: Counter[str] = Counter()
        for each in known:
            settings.update(each.settings)
            for parameter, types in zip(pattern.example.parameters, each.fillers, strict=False):
                if isinstance(parameter, Variable):
                    fillers.setdefault(parameter.name, Counter()).update(types)
        times = sum(each.times for each in known)
        relations = [triple.relation for triple in pattern.relations]
        follows_foot = pattern.leaves[0].kind is NodeKind.FOOT
        words = " ".join(pattern.words).split() if follows_foot else []
        return PatternRecord(
            times,
            fillers,
            settings,
            derived=bool(known) and all(each.derived for each in known),
            bound=bool(known) and all(each.bound for each in known),
            shares={each: min(1.0, times / (self._totals.get(each, 0) + 1)) for each in relations},
            is_collective=is_collective(" ".join(pattern.words)),
            is_wordless=not any(map(is_word, pattern.words)),
            own_words=own_words(pattern),
            opening="".join(words[:1]),
            modifier=Modifier.of(relations, words),
        )

    def admits(self, pattern: Pattern, place: Place) -> bool:
        """Whether the tree may go here: a bound one needs its types, and "consists of" a list."""
        record = self.record(pattern)
        for parameter, variable in place.binding.items():
            seen = record.fillers.get(parameter)
            if not seen:
                continue
            if len(seen) == 1 and seen[LIST] > 1 and variable not in place.graph.groups:
                return False
            if variable in place.graph.groups and record.is_collective:
                return False
            is_decisive = record.bound and (
                parameter == pattern.topic or place.graph.is_individual(variable)
            )
            if is_decisive and not any(each in seen for each in place.types[parameter]):
                return False
        return True

    def features(self, pattern: Pattern, place: Place) -> dict[str, float]:
        """The tree's features in this place; none for a hand-written tree."""
        record = self.record(pattern)
        if not record.times:
            return {}
        shares, presumed = record.shares, len(record.own_words)
        scores = {
            "tree frequency": sum(map(log10, shares.values())) / len(shares),
            "setting fit": 0.0,  # each sentence has its own
            "trees": 1.0,
            "derived": record.derived,
            "relative clauses": record.modifier.is_relative,
            "conjuncts": record.opening in (CONJUNCTION, CLAUSE_CONJUNCTION),
            "presumption": presumed and presumed * self._is_stranger(pattern, place),
            "wrong sense": 0,
            "argument fit": 0.0,
            "event fit": 0.0,
        }
        for subject, relation, _ in pattern.relations if presumed else ():
            if place.graph.is_individual(place.binding[subject]):
                label = place.types[subject][0]
                scores["wrong sense"] += self._senses.clashes(record.own_words, relation, label)
        for parameter, variable in place.binding.items():
            name = "event fit" if place.graph.kind(variable) is Kind.EVENT else "argument fit"
            scores[name] += self._filler_fit(pattern, record, parameter, place.types[parameter])
        return {name: value for name, value in scores.items() if value or name == "setting fit"}

    def _setting_fit(self, pattern: Pattern, setting: str) -> float:
        """How much likelier the tree is in this sort of sentence."""
        record, settings = self.record(pattern), self._statistics.settings
        return sum(
            _fit(record.settings[setting], settings.get(relation, {}).get(setting, 0), share)
            for relation, share in record.shares.items()
        ) / len(record.shares)

    def _is_stranger(self, pattern: Pattern, place: Place) -> bool:
        """Whether the subject is a name that training never had, so its sort is unknown."""
        subject = pattern.relations[0].subject
        is_name = place.graph.is_individual(place.binding[subject])
        return is_name and self._known.isdisjoint(place.types[subject])

    def _filler_fit(
        self, pattern: Pattern, record: PatternRecord, name: str, types: tuple[str, ...]
    ) -> float:
        fillers: Mapping[str, int] = record.fillers.get(name, {})
        together = 0
        for each in types:
            together += fillers.get(each, 0)
        fits = []
        for subject, relation, object_ in pattern.relations:
            if name in (subject, object_):
                seen, chances = (
                    self._statistics.roles.get(role_name(relation, name == subject), {}),
                    0,
                )
                for each in types:
                    chances += seen.get(each, 0)
                fits.append(_fit(together, chances, record.shares[relation]))
        return sum(fits) / len(fits)


def _fit(together: float, chances: float, share: float) -> float:
    """The log ratio by which a circumstance makes a tree likelier than its `share` of all."""
    return log10((together + share) / ((max(together, chances) + 1) * share))
