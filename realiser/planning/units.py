"""The unit of a plan: the facts that one clause says."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.english.class_modifiers import ClassModifier, stacked
from grammars.english.clauses import OBJECTS, SUBJECT, Clause, Words
from grammars.english.words import CLOSING_COMMA
from realiser.entries import Origin


class Unit(NamedTuple):
    """Facts of one subject, with their clause in general English and the `objects` of its slots.

    It has no clause if nothing may be derived from its wording. It `is_class` if other units may
    join its noun, each as its `modifier`. It `is_sex` if a pronoun would say it, and `is_row` if
    a row of a phrases table says its facts together. `where` says it of a place just named.
    Its subject `has_pronoun` unless it is, or may be, a person of unknown sex. `when` is the time
    of all its facts, which ends its clause and may open its sentence instead.
    """

    facts: tuple[Triple, ...]
    objects: tuple[str, ...]
    clause: Clause | None = None
    origin: Origin = Origin.BACKOFF
    modifier: ClassModifier | None = None
    is_class: bool = False
    is_sex: bool = False
    is_row: bool = False
    where: Words = ()
    has_pronoun: bool = True
    when: Words = ()

    @property
    def has_verb(self) -> bool:
        """Whether it begins with its subject and a verb, so that it can share that subject."""
        return not self.clause or (self.clause.owner == SUBJECT and not self.clause.noun)

    @property
    def ends_in_object(self) -> bool:
        """Whether no word follows its last object, so that a clause about that can."""
        words = (
            (each for each in self.clause.words[::-1] if each != CLOSING_COMMA)
            if self.clause
            else ()
        )
        return next(iter(words), OBJECTS[0]) in OBJECTS

    @property
    def has_noun(self) -> bool:
        """Whether it is like "the N of A is B"."""
        return bool(self.clause and self.clause.owner == SUBJECT and self.clause.noun)


# From some facts of one subject, and the whole input, to their units in that order.
UnitMaker = Callable[[Sequence[Triple], Graph], list[Unit]]


def weakest_origin(units: Sequence[Unit]) -> Origin:
    """That of a tree which says them all."""
    order = Origin.PHRASE, Origin.PHRASEBOOK, Origin.BACKOFF
    return max((each.origin for each in units), key=order.index)


def definition(units: Sequence[Unit]) -> list[Unit]:
    """The first class, and then the units that its noun takes, the innermost first."""
    class_ = next((each for each in units if each.is_class), None)
    if not (class_ and class_.clause):
        return []
    offered = [each.modifier for each in units]
    chosen = [class_]
    for at, modifier in stacked(offered, class_.clause.is_present):
        if all(set(each.objects).isdisjoint(units[at].objects) for each in chosen):
            chosen.append(units[at]._replace(modifier=modifier))
        elif modifier.position:
            break
    return chosen
