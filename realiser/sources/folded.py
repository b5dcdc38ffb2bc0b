"""The source of the trees that fold facts into one clause, or into another fact's phrase."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from corpora.genre import NAMED_THINGS
from corpora.scenario import Triple
from grammars.english import phrasebook
from grammars.english.clause_forms import class_form, forms_of, fronted, where, with_time_first
from grammars.english.tree_rules.attachment import lead_of
from realiser.entries import Origin, Proposal
from realiser.planning.units import Unit, UnitMaker, definition, weakest_origin
from realiser.sources.clause_trees import ClauseTrees
from realiser.sources.source import Offer, Round, Scene, WordingSource

_MOST_IN_A_PLACE = 3


@dataclass(eq=False)
class FoldedFacts(WordingSource):
    """Shared verbs, a class's modifiers and an opening participle.

    The usual plan has counted on these trees, so there they settle their facts. In a corpus's plan
    they compete with the learnt ones.
    """

    units: UnitMaker
    trees: ClauseTrees

    genres, rounds = (NAMED_THINGS,), (Round.LIKELY,)

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        about = defaultdict(list)
        for fact in facts:
            about[fact.subject].append(fact)
        entries: list[Proposal] = []
        settled: list[Triple] = []
        objects = {each.object for each in facts}
        for subject, own in about.items():
            if len(own) == 1 and subject not in objects:
                continue
            for unit, found in self._folded(
                self.units(own, scene.whole), scene, subject in objects
            ):
                entries += found
                is_users = unit.is_row and unit.origin is Origin.PHRASE
                settled += unit.facts * bool(found and (scene.is_usual or is_users))
        return Offer(entries, settled)

    def _folded(
        self, units: Sequence[Unit], scene: Scene, is_inner: bool
    ) -> list[tuple[Unit, list[Proposal]]]:
        """The subject of these units `is_inner` if it is another fact's object."""
        found = []
        class_, *modifiers = definition(units) or (None,)
        if class_ and modifiers:
            found.append((class_, self._as_clause(class_, scene)))
            for level, unit in enumerate(modifiers, 1):
                assert unit.modifier
                form = class_form(unit.modifier.tokens, level)
                found.append((unit, self.trees.of_unit(unit, [form], scene, class_.objects[0])))
        elif is_inner and all(each.where for each in units) and len(units) <= _MOST_IN_A_PLACE:
            facts = tuple(fact for each in units for fact in each.facts)
            unit = Unit(facts, tuple(e.object for e in facts), None, weakest_origin(units))
            if len(set(unit.objects)) == len(facts):
                found.append(
                    (unit, self.trees.of_unit(unit, [where([e.where for e in units])], scene))
                )
        elif not (is_inner or class_) and (opening := _opening(units, scene)):
            assert opening.clause
            found.append((opening, self.trees.of_unit(opening, fronted(opening.clause), scene)))
        done = {unit.facts for unit, entries in found if entries and scene.is_usual}
        joint = (each for each in units if each.facts[1:] and each.facts not in done)
        return found + [(each, self._as_clause(each, scene)) for each in joint]

    def _as_clause(self, unit: Unit, scene: Scene) -> list[Proposal]:
        assert unit.clause
        # At the start of a sentence, a time is that of all its facts.
        if unit.when and len(unit.facts) == len(scene.graph.triples):
            return self.trees.of_unit(unit, with_time_first(unit.clause, unit.when), scene)
        return self.trees.of_unit(unit, forms_of(unit.clause), scene)


def _opening(units: Sequence[Unit], scene: Scene) -> Unit | None:
    """The first, unless the second can share its "was": "was written by A and published by B"."""
    first, second, *_ = *(each for each in units if not each.is_sex), None, None
    if not (first and second and first.clause and second.clause and second.has_verb):
        return None
    # It tells how the subject came to be, so that a text seldom has two.
    if not (phrasebook.tells_the_origin(first.facts[0].relation) or scene.is_first):
        return None
    return first if lead_of(second.clause.words) != lead_of(first.clause.words) else None
