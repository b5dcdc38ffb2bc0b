"""Tells the user, when a run ends, which of their phrases said nothing, and why."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches

from corpora.scenario import Scenario
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.relations.names import RelationName, relation_name
from grammars.owl import Construct, Expression
from realiser.row_fits import RowFit, RowFits
from tag.errors import Location

_MOST_TOLD, _MOST_VALUES, _MOST_RELATIONS = 10, 5, 5_000


class UnusedRows:
    """Follows one run's inputs. One costs little unless it has the relation of an unused row.

    The rows of the files that are `lent` are meant for these inputs. The others are the model's
    own, and are told only if their relation occurs and none of its rows fits.
    """

    def __init__(
        self, rows: Sequence[RelationPhrase], lent: Collection[str], fits: Callable[[], RowFits]
    ) -> None:
        self._rows, self._lent, self._fits = rows, lent, fits
        self._best = dict.fromkeys(rows, RowFit.NO_RELATION)
        self._waiting: dict[str, list[RelationPhrase]] = defaultdict(list)
        for row in self._best:
            for key in _keys(row):
                self._waiting[key].append(row)
        self._relations: dict[str, None] = {}
        self._values: dict[str, dict[str, None]] = defaultdict(dict)

    def see(self, scenario: Scenario) -> None:
        if not self._waiting:
            return
        met: set[str] = set()
        for _, relation, object_ in scenario.triples:
            for key in self._met(relation):
                met.add(key)
                if len(self._values[key]) <= _MOST_VALUES:
                    self._values[key][scenario.instances[object_].type] = None
        self._note((row, RowFit.NO_OBJECT) for key in met for row in self._waiting[key])
        self._note(self._fits().of(scenario) if met else ())
        for key in {key for name in _properties(scenario.axioms) for key in self._met(name)}:
            self._note((row, RowFit.FITS) for row in self._waiting[key])
            met.add(key)
        for key in met:
            if all(self._best[row] is RowFit.FITS for row in self._waiting[key]):
                del self._waiting[key]

    def _met(self, relation: str) -> list[str]:
        """The keys of the waiting rows that may serve the relation."""
        if len(self._relations) < _MOST_RELATIONS:
            self._relations[relation] = None
        name = relation_name(relation)
        return [key for key in (name.key, RelationName(name.words).key) if key in self._waiting]

    def _note(self, found: Iterable[tuple[RelationPhrase, RowFit]]) -> None:
        for row, fit in found:
            if row in self._best:
                self._best[row] = max(self._best[row], fit)

    def warnings(self) -> list[tuple[Location, str]]:
        """One for each line of a table, up to a few; the last then gives the other lines."""
        lines: dict[Location, list[RelationPhrase]] = defaultdict(list)
        for row in self._rows if self._relations else ():
            if row.location:
                lines[row.location].append(row)
        served = {
            key for row, fit in self._best.items() if fit is RowFit.FITS for key in _keys(row)
        }
        unused = []
        for place, rows in lines.items():
            fit = self._best[row := max(rows, key=self._best.__getitem__)]
            is_due = fit is not RowFit.NO_RELATION and served.isdisjoint(_keys(row))
            if fit is not RowFit.FITS and (is_due or place.path in self._lent):
                unused.append((place, row))
        # A row whose relation occurs is the likelier mistake.
        unused.sort(key=lambda each: self._best[each[1]] is RowFit.NO_RELATION)
        told = [
            (at, f"this row is never used: {self._why(row)}") for at, row in unused[:_MOST_TOLD]
        ]
        others = defaultdict(list)
        for place, _ in unused[_MOST_TOLD:]:
            others[place.path].append(str(place.line))
        return told + [
            (Location(path), f"nor are the rows of these lines: {', '.join(own)}")
            for path, own in others.items()
        ]

    def _why(self, row: RelationPhrase) -> str:
        fit, relation = self._best[row], repr(row.relation)
        if fit is RowFit.NO_RELATION:
            known = {each.lower(): each for each in self._relations}
            near = get_close_matches(row.relation.lower(), known, 1, 0.7)
            return f"no input has the relation {relation}" + "".join(
                f"; the nearest is {known[each]!r}" for each in near
            )
        if row.joined:
            return f"no subject has all of {relation} together, each with one value of its kind"
        if row.is_for_events:
            return f"no fact of {relation} is of an event, or has the ends, that the row is for"
        if fit is RowFit.NO_CLASS:
            return f"no subject of {relation} has a class for the phrase to modify"
        if fit is RowFit.NO_SUBJECT:
            if row.subject.text:
                return f"no subject of {relation} suits the kind {row.subject.text!r}"
            return f"another row for {relation} comes before it"
        values = list(map(repr, self._values[relation_name(row.relation).key]))
        shown = ", ".join(values[:_MOST_VALUES] + ["..."] * (len(values) > _MOST_VALUES))
        if row.object.values:
            wanted = " or ".join(map(repr, row.object.values.texts))
            return f"{relation} is never {wanted}; it has {shown}"
        if row.object.text:
            return f"no value of {relation} is of the kind {row.object.text!r}; it has {shown}"
        return f"no value of {relation} fills its slot; it has {shown}"


def _keys(row: RelationPhrase) -> list[str]:
    names = [name for own, _ in row.joined for name in own] or [row.relation]
    return [relation_name(each).key for each in names]


def _properties(parts: Iterable[Expression]) -> Iterator[str]:
    for each in parts:
        yield from [each.name] * (each.construct is Construct.PROPERTY)
        yield from _properties(each.parts)
