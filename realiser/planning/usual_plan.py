"""Plans a description where no corpus has shown how: what a thing is comes first."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from corpora.graph import Graph
from corpora.rewriting.times import first_day
from corpora.scenario import Portion, Triple
from grammars.english.class_modifiers import Position
from grammars.english.clause_forms import joins_as_place
from realiser.planning.choice import PlanChoice
from realiser.planning.learnt_plans import Plan
from realiser.planning.ordering import Ranking, topics_of
from realiser.planning.packing import PlannedSentence, sentences_of
from realiser.planning.units import Unit, UnitMaker, definition

_MOST_CLAUSES = 3
_MOST_COMPARED = 8
# The orders that are tried for variety, and the clauses of a sentence, with or without folding.
_TURNS, _OTHER_ORDER = 3, 0.5
_VARIED_SIZES = ((3, True), (3, False), (2, True), (2, False), (1, True))
# A description with more facts has paragraphs, of at least so many sentences after the first.
_LONG, _SHORTEST_PARAGRAPH = 12, 3
# Each subject's units, topic by topic.
_Topics = dict[str, list[list[Unit]]]


def usual_plans(
    graph: Graph, rank: Ranking, units: UnitMaker, has_trees: bool, choice: PlanChoice
) -> list[Plan]:
    """The usual plan and, for a short description, its rivals.

    A model that `has_trees` may have verbs where general English has none, and gets plans for
    that. A sentence for each clause is never the best, and is only for a wider `choice`.
    """
    about: dict[str, list[Triple]] = defaultdict(list)
    for triple in graph.triples:
        about[triple.subject].append(triple)
    is_long = len(graph.triples) > _LONG
    topics = {each: topics_of(facts, graph, rank, units, is_long) for each, facts in about.items()}
    ways: list[tuple[_Topics, int, dict[str, float]]] = [(topics, _MOST_CLAUSES, {})]
    is_short = 1 < len(graph.triples) <= _MOST_COMPARED
    if is_short and has_trees:
        ways += [(_changed(topics, _as_verb), _MOST_CLAUSES, {}), (topics, 1, {})]
    if choice is PlanChoice.VARIED and graph.triples[1:]:
        ways += _variants(topics, graph, is_long)
    elif is_short and choice:
        ways.append((_changed(topics, _unfolded), 1, {"past the list": 1.0}))
    plans: dict[object, Plan] = {}
    for own, most, features in ways:
        sentences = _Writer(graph, own, most).sentences()
        breaks = _paragraph_breaks(sentences) if is_long else []
        facts = tuple(_with_sexes(sentences, breaks))
        opening = frozenset(facts[at][0] for at in breaks)
        plans.setdefault(facts, Plan(tuple(map(graph.keeping, facts)), features, opening))
    return list(plans.values())


def _variants(
    topics: _Topics, graph: Graph, is_long: bool
) -> Iterator[tuple[_Topics, int, dict[str, float]]]:
    """Plans with other orders, shorter sentences and fewer folded facts, each at a cost."""
    for turn in range(1 if is_long else _TURNS):
        turned = {s: [_turned(each, turn, graph) for each in own] for s, own in topics.items()}
        for most, is_folded in _VARIED_SIZES:
            if turn or most < _MOST_CLAUSES or not is_folded:
                own = turned if is_folded else _changed(turned, _unfolded)
                yield own, most, {"fact order": -_OTHER_ORDER * bool(turn)}


def _turned(units: list[Unit], turn: int, graph: Graph) -> list[Unit]:
    """The units that may stand anywhere change places. A class, a time and a list's part stay."""

    def is_free(unit: Unit) -> bool:
        own = [graph.instances[each] for each in unit.objects]
        is_tied = any(first_day(e) or e.description or e.portion is not Portion.WHOLE for e in own)
        return not (is_tied or unit.is_class or unit.is_sex)

    free = [at for at, each in enumerate(units) if is_free(each)]
    order = free[::-1] if turn == 1 else [*free[turn:], *free[:turn]]
    moved = dict(zip(free, order, strict=True))
    return [units[moved.get(at, at)] for at in range(len(units))]


def _changed(topics: _Topics, change: Callable[[Unit], Unit]) -> _Topics:
    return {subject: [list(map(change, each)) for each in own] for subject, own in topics.items()}


def _as_verb(unit: Unit) -> Unit:
    return unit if unit.has_verb else unit._replace(clause=None)


def _unfolded(unit: Unit) -> Unit:
    return unit._replace(modifier=None)


class _Writer:
    """Takes a subject's sentences, and then those about each of its objects."""

    def __init__(self, graph: Graph, topics: _Topics, most: int) -> None:
        self._graph, self._about, self._most = graph, dict(topics), most

    def sentences(self) -> list[PlannedSentence]:
        graph, about = self._graph, self._about
        objects = {each for triple in graph.triples for each in self._objects(triple)}
        subjects = sorted(about, key=objects.__contains__)
        # A subject whose turn is to come, or the sentences that are left of one.
        pending: list[str | list[PlannedSentence]] = [*reversed(subjects)]
        sentences: list[PlannedSentence] = []
        while pending:
            turn = pending.pop()
            if isinstance(left := turn, str):
                left = sentences_of(about.pop(left), graph, self._most) if left in about else []
            named: list[str] = []
            nameless: list[str] = []
            while left and not nameless:
                sentences.append(sentence := self._with_asides(left.pop(0), bool(left)))
                for each in (e for t in sentence.facts for e in self._objects(t) if e in about):
                    (nameless if graph.instances[each].description else named).append(each)
            # A nameless thing is described at once, while the reader knows which one is meant.
            pending += [*reversed(named), *[left] * bool(left), *reversed(nameless)]
        return sentences

    def _objects(self, triple: Triple) -> tuple[str, ...]:
        """The triple's object, and those that it stands for as a list or a count."""
        counted = (each.object for each in self._graph.origins.get(triple, ()))
        return (triple.object, *self._graph.groups.get(triple.object, ()), *counted)

    def _units_about(self, variable: str) -> list[Unit]:
        return [unit for topic in self._about.get(variable, ()) for unit in topic]

    def _with_asides(self, sentence: PlannedSentence, goes_on: bool) -> PlannedSentence:
        """With its objects' only facts: a place for any, and one other at the end.

        If the text `goes_on` about its subject, a clause about another would steal its pronoun.
        """
        units, asides = list(sentence.units), list[Unit]()
        mentioned = {end for fact in sentence.facts for end in fact[::2]}
        for unit in sentence.units:
            for variable in unit.objects:
                description = self._graph.instances[variable].description
                if description and description.aside:
                    asides += self._taken(variable, self._units_about(variable), set())
                elif self._most > 1:
                    asides += self._places_round(variable, mentioned)
        for unit in self._hosts(sentence) if self._most > 1 else ():
            for variable in unit.objects if len(units) == 1 else unit.objects[-1:]:
                is_time = self._graph.value(variable).sort.is_time  # not "1991, whose result is"
                own = [] if is_time else self._units_about(variable)
                is_last = variable == unit.objects[-1] and unit.ends_in_object and not goes_on
                if _is_an_aside(own, is_last) and (last := self._taken(variable, own, mentioned)):
                    units = [*(each for each in units if each is not unit), unit, *last]
                    asides += self._places_round(last[-1].objects[-1], mentioned)
                    return sentence._replace(units=(*units, *asides))
        return sentence._replace(units=(*units, *asides))

    @staticmethod
    def _hosts(sentence: PlannedSentence) -> Sequence[Unit]:
        """The units that may end the sentence, and so take a clause about their object."""
        last = sentence.units[-1]
        if sentence.units[0].is_class:
            is_open = not last.is_class and not (last.modifier and not last.modifier.position)
            is_relative = last.modifier and last.modifier.position is Position.RELATIVE
            return [last] * bool(is_open and not is_relative)
        return [last] if sentence.is_ordered else sentence.units[::-1]

    def _places_round(self, variable: str, mentioned: set[str]) -> list[Unit]:
        """ "Solm, Tarnshire, Peru", if that is all that is said of Solm and of Tarnshire."""
        found: list[Unit] = []
        while (
            len(own := self._units_about(variable)) == 1 and _is_placing(own[0]) and not found[2:]
        ):
            if not self._taken(variable, own, mentioned):
                break
            found, variable = found + own, own[0].objects[-1]
        return found

    def _taken(self, variable: str, units: list[Unit], mentioned: set[str]) -> list[Unit]:
        """The variable's units, unless the sentence would then mention something twice."""
        objects = {each for unit in units for each in unit.objects}
        if not units or not mentioned.isdisjoint(objects):
            return []
        mentioned |= objects
        del self._about[variable]
        return units


def _is_placing(unit: Unit) -> bool:
    return joins_as_place([each.relation for each in unit.facts], unit.clause)


def _is_an_aside(units: list[Unit], is_last: bool) -> bool:
    """A class with its adjectives; at a sentence's end, also a clause, or a few after "where"."""
    if units and len(definition(units)) == len(units):
        return is_last or not any(each.modifier and each.modifier.position for each in units)
    if is_last and 0 < len(units) <= _MOST_CLAUSES and all(each.where for each in units):
        return True
    is_short = len(units) == 1 and len(units[0].facts) < 3
    return is_last and is_short and (units[0].has_verb or units[0].has_noun)


def _paragraph_breaks(sentences: Sequence[PlannedSentence]) -> list[int]:
    """Where a paragraph begins: after the defining one, and then at a change of topic."""
    breaks: list[int] = []
    for at, sentence in enumerate(sentences[:-1]):
        if at and sentence.opens_topic:
            has_lead = not breaks and sentences[0].units[0].is_class
            if has_lead or at - (breaks or [0])[-1] >= _SHORTEST_PARAGRAPH:
                breaks.append(at)
    return breaks


def _with_sexes(
    sentences: Sequence[PlannedSentence], breaks: Sequence[int]
) -> list[tuple[Triple, ...]]:
    """Each sentence's facts. A sex that was kept back goes where a pronoun can first say it."""
    facts = [each.facts for each in sentences]
    for at, sentence in enumerate(sentences):
        if sex := sentence.kept_back:
            own = [n for n in range(at + 1, len(facts)) if facts[n][0].subject == sex.subject]
            can = (n for n in own if n not in breaks and _goes_on(*sentences[n - 1 : n + 1]))
            facts[next(can, own[0])] += (sex,)
    return facts


def _goes_on(before: PlannedSentence, sentence: PlannedSentence) -> bool:
    first = sentence.units[0]
    is_about = before.facts[0].subject == first.facts[0].subject and before.units[0].has_verb
    return is_about and (first.has_verb or first.has_noun)
