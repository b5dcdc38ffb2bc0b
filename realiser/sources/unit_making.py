"""Finds which facts of a subject one clause can say, and how each may join the subject's class."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.english import class_modifiers, joining, phrasebook
from grammars.english.circumstances import Circumstances, suited_joint
from grammars.english.class_modifiers import ClassModifier
from grammars.english.clause_forms import in_a_place, link_to_place
from grammars.english.clauses import SUBJECT
from grammars.english.entities import stated_pronoun
from grammars.english.joining import FactClause
from grammars.english.kinds import EntityKind, gives_class, is_containment, is_territory
from grammars.english.markers import COORDINATOR
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.words import PERSONAL
from realiser.entries import Origin
from realiser.lookup.phrase_rows import PhraseRows, admits, suitable
from realiser.planning.units import Unit, weakest_origin
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames
from realiser.sources.clause_trees import ClauseSource, ClauseTrees
from realiser.sources.source import Scene


@dataclass(eq=False)
class Units:
    """Makes units from the best clause of the first of `sources` that has one.

    Nothing is derived for the `hand_written` relations, since the user's own trees say those.
    """

    sources: Sequence[ClauseSource]
    rows: PhraseRows
    profiles: Profiles
    names: ProperNames
    trees: ClauseTrees
    hand_written: Collection[str]

    def __call__(self, facts: Sequence[Triple], whole: Graph) -> list[Unit]:
        if (units := whole.memo.get(key := (self, *facts))) is None:
            units = whole.memo[key] = self._units([self._alone(e, whole) for e in facts], whole)
        found: list[Unit] = units
        return found

    def _units(self, alone: list[tuple[Unit, FactClause | None]], whole: Graph) -> list[Unit]:
        if len(alone) == 1:
            return [alone[0][0]]
        places = {unit.facts[0]: at for at, (unit, _) in enumerate(alone)}
        plain = [unit.facts[0] for unit, own in alone if own and own.is_plain and not own.is_list]
        units = list(self._by_rows(plain, whole))
        taken = {fact for each in units for fact in each.facts}
        units += [unit for unit, own in alone if not own]
        free = [(unit, own) for unit, own in alone if own and unit.facts[0] not in taken]
        objects = list(dict.fromkeys(unit.objects[0] for unit, _ in free))
        numbered = (own._replace(object=objects.index(unit.objects[0])) for unit, own in free)
        for members, clause, slots in joining.joined(tuple(numbered)):
            parts = [free[at][0] for at in members]
            if parts[1:]:
                facts = tuple(each.facts[0] for each in parts)
                unit = Unit(
                    facts, tuple(objects[at] for at in slots), clause, weakest_origin(parts)
                )
                parts = [self._modifying(unit, whole, free[members[0]][1].is_plain)]
            units += parts
        return sorted(units, key=lambda unit: min(map(places.__getitem__, unit.facts)))

    def _alone(self, fact: Triple, whole: Graph) -> tuple[Unit, FactClause | None]:
        if (known := whole.memo.get(key := (Units, self, fact))) is None:
            known = whole.memo[key] = self._stated(fact, whole)
        found: tuple[Unit, FactClause | None] = known
        return found

    def _stated(self, fact: Triple, whole: Graph) -> tuple[Unit, FactClause | None]:
        subject, object_ = whole.instances[fact.subject], whole.instances[fact.object]
        unit, scene = Unit((fact,), (fact.object,)), Scene(whole, whole, "")
        if subject.description or object_.description or fact.relation in self.hand_written:
            return unit, None
        source = next(each for each in self.sources if each.clauses(fact, scene))
        clauses = source.clauses(fact, scene)
        clause = max(clauses, key=lambda each: each[1] * (1 + (each[0].owner == SUBJECT)))[0]
        given, name = self.trees.circumstances(fact, scene), relation_name(fact.relation)
        is_dated = bool(object_.qualifiers and object_.qualifiers.times)
        is_marked = is_dated or name.negator or name.qualifier or given.value.truth is False
        is_plain = not (is_marked or given.is_further or given.is_reflexive)
        is_place = self.profiles.of(fact.object, whole).kind is EntityKind.PLACE
        is_place |= phrasebook.is_among(fact.relation, "street_addresses")
        is_place |= (
            is_containment(fact.relation) and name.head != "part" and given.value.sort is Sort.NAME
        )
        place = link_to_place(given.value.short_text) if is_place else ()
        is_country = is_territory(given.value.text)
        is_several = given.is_list or (f" {COORDINATOR} " in given.value.text and not is_country)
        marks = is_plain, is_several, is_dated, place, is_country
        statement = FactClause(clause, fact.relation, 0, given.value.sort, *marks)
        has_pronoun = not clause.noun or self.names.pronoun(fact.subject, whole) in PERSONAL
        unit = Unit((fact,), (fact.object,), clause, source.origin, has_pronoun=has_pronoun)
        if (
            is_plain
            and given.subject_kind is EntityKind.PLACE
            and source.origin is not Origin.PHRASE
        ):
            unit = unit._replace(where=in_a_place(clauses, given.is_plural))
        if is_plain and class_modifiers.is_classing(clause):
            return unit._replace(is_class=self.names.is_class_noun(fact.object, whole)), statement
        is_sex = is_plain and not (given.is_list or given.is_of_several or object_.qualifiers)
        if is_sex and source.origin is not Origin.PHRASE:
            unit = unit._replace(is_sex=bool(stated_pronoun([(fact.relation, given.value)])))
        if is_plain and (modifier := self._of_row(unit, given, whole)):
            return unit._replace(modifier=modifier), statement if modifier.position else None
        return self._modifying(unit, whole, is_plain), None if unit.is_sex else statement

    def _modifying(self, unit: Unit, whole: Graph, is_plain: bool) -> Unit:
        """With the modifier that follows from its clause, if its subject has a class."""
        subject = unit.facts[0].subject
        profile = self.profiles.of(subject, whole)
        if not (profile.has_class and unit.clause) or self.names.number(subject, whole) == "pl":
            return unit
        is_person = profile.kind is EntityKind.PERSON
        return unit._replace(modifier=class_modifiers.modifier_of(unit.clause, is_person, is_plain))

    def _of_row(self, unit: Unit, given: Circumstances, whole: Graph) -> ClassModifier | None:
        (fact,), clause = unit.facts, unit.clause
        ranked, is_users = self.rows.modifiers(fact.relation)
        profile = self.profiles.of(fact.subject, whole)
        if not (ranked and profile.has_class and clause):
            return None
        kinds = self.profiles.kinds_of(fact, whole)
        for row in suitable([row for row, _ in ranked], given.value, kinds, profile.nouns):
            modifier = class_modifiers.modifier_of_row(
                row.clause.words, dict(ranked)[row], clause.is_present
            )
            is_single = not (given.is_list or whole.about(fact.object))
            classes = [e.object for e in whole.about(fact.subject) if gives_class(e.relation)]
            texts = [whole.value(e).short_text for v in classes for e in whole.groups.get(v, (v,))]
            fits = is_users or class_modifiers.may_precede(given.value, texts)
            if modifier.position or (is_single and fits):
                return modifier
        return None

    def _by_rows(self, facts: list[Triple], whole: Graph) -> Iterator[Unit]:
        """The units of the rows that say several relations together."""
        left = dict.fromkeys(facts)
        for first in facts:
            for row, is_users in self.rows.joints(first.relation):
                own = self._matched(row, is_users, first, left, whole) if first in left else ()
                given = self.trees.circumstances(first, Scene(whole, whole, ""))
                values = [whole.value(each.object) for each in own]
                if own and (clause := suited_joint(row.clause, values, given)):
                    origin = Origin.PHRASE if is_users else Origin.PHRASEBOOK
                    unit = Unit(own, tuple(each.object for each in own), clause, origin)
                    left = {each: None for each in left if each not in own}
                    yield self._modifying(unit, whole, True)._replace(is_row=True)

    def _matched(
        self,
        row: RelationPhrase,
        is_users: bool,
        first: Triple,
        facts: Collection[Triple],
        whole: Graph,
    ) -> tuple[Triple, ...]:
        """A fact for each of the row's relations, or none at all."""
        found: dict[str, Triple] = {}
        for at, (names, end) in enumerate(row.joined):
            for fact in facts if at else (first,):
                is_named = self.rows.is_named(fact.relation, names, is_users)
                if is_named and admits(fact.relation, end, whole.value(fact.object)):
                    found[fact.object] = fact
                    break
        profile = self.profiles.of(first.subject, whole)
        anything = replace(row, relation=first.relation)
        is_suited = suitable(
            [anything], whole.value(first.object), (profile.kind, None), profile.nouns
        )
        return tuple(found.values()) if is_suited and len(found) == len(row.joined) else ()
