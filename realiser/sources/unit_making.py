"""Finds which facts of a subject one clause can say, and how each may join the subject's class."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.english import class_modifiers, joining
from grammars.english.class_modifiers import ClassModifier
from grammars.english.clause_forms import in_a_place
from grammars.english.clauses import SUBJECT
from grammars.english.entities import gives_sex, stated_pronoun
from grammars.english.joining import FactClause
from grammars.english.kinds import EntityKind
from grammars.english.words import PERSONAL
from realiser.entries import Origin
from realiser.lookup.phrase_rows import PhraseRows, suitable
from realiser.planning.units import Unit, weakest_origin
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames
from realiser.sources.clause_trees import ClauseSource
from realiser.sources.joint_rows import JointRows
from realiser.sources.source import Scene


class _Alone(NamedTuple):
    """One fact's unit and, unless it must stay apart, what decides the facts that it can join."""

    unit: Unit
    joinable: FactClause | None = None


class Units:
    """Makes units from the best clause of the first of `sources` that has one.

    Nothing is derived for the `hand_written` relations, since the user's own trees say those.
    """

    def __init__(
        self,
        sources: Sequence[ClauseSource],
        rows: PhraseRows,
        profiles: Profiles,
        names: ProperNames,
        hand_written: Collection[str],
    ) -> None:
        self._sources = [each for each in sources if each.has_wordings]
        self._rows, self._profiles, self._names = rows, profiles, names
        self._hand_written, self._joint_rows = hand_written, JointRows(rows, profiles)

    def __call__(self, facts: Sequence[Triple], whole: Graph) -> list[Unit]:
        known: dict[Triple, _Alone] = whole.memo.setdefault(self, {})
        scene = Scene(whole, whole, "")
        alone = [known.get(e) or known.setdefault(e, self._alone(e, scene)) for e in facts]
        free = {unit.facts[0]: own for unit, own in alone if own}
        units = {unit.facts[0]: unit for unit, _ in alone}
        if len(free) < 2:
            return list(units.values())
        plain = [fact for fact, own in free.items() if own.is_plain and not own.is_list]
        together = [self._modifying(e, whole, True) for e in self._joint_rows.units(plain, whole)]
        for fact in (fact for unit in together for fact in unit.facts):
            del free[fact]
        for unit in (*together, *self._by_rule(free, units, whole)):
            units |= dict.fromkeys(unit.facts, unit)
        return list({id(each): each for each in units.values()}.values())

    def _by_rule(
        self, free: dict[Triple, FactClause], units: dict[Triple, Unit], whole: Graph
    ) -> list[Unit]:
        facts, found = list(free), []
        for members, clause, objects, when in joining.joined(tuple(free.values())):
            own = tuple(facts[at] for at in members)
            unit = Unit(own, objects, clause, weakest_origin([units[each] for each in own]))
            is_plain = free[own[0]].is_plain
            found.append(
                unit._replace(when=when) if when else self._modifying(unit, whole, is_plain)
            )
        return found

    def _alone(self, fact: Triple, scene: Scene) -> _Alone:
        whole, origin = scene.whole, Origin.BACKOFF
        subject, object_ = whole.instances[fact.subject], whole.instances[fact.object]
        if subject.description or object_.description or fact.relation in self._hand_written:
            return _Alone(Unit((fact,), (fact.object,)))
        for source in self._sources:
            if clauses := source.clauses(fact, scene):
                origin = source.origin
                break
        # One that begins with the subject can go on about it, which is worth a lesser wording.
        clause = max(clauses, key=lambda each: each[1] * (1 + (each[0].owner == SUBJECT)))[0]
        given = source.trees.circumstances(fact, scene)
        is_place = self._profiles.of(fact.object, whole).kind is EntityKind.PLACE
        own = joining.fact_clause(clause, fact.relation, fact.object, given, is_place)
        is_free = own.is_plain and origin is not Origin.PHRASE
        is_sex = is_free and gives_sex(fact.relation) and not (given.is_list or given.is_of_several)
        is_in_place = is_free and given.subject_kind is EntityKind.PLACE
        unit = Unit(
            (fact,),
            (fact.object,),
            clause,
            origin,
            is_sex=is_sex and bool(stated_pronoun([(fact[1], given.value)])),
            where=in_a_place(clauses, given.is_plural) if is_in_place else (),
            has_pronoun=not clause.noun or self._names.pronoun(fact.subject, whole) in PERSONAL,
        )
        if own.is_plain and class_modifiers.is_classing(clause):
            return _Alone(unit._replace(is_class=self._names.is_class_noun(fact[2], whole)), own)
        if own.is_plain and (modifier := self._of_row(fact, clause.is_present, whole)):
            return _Alone(unit._replace(modifier=modifier), own if modifier.position else None)
        return _Alone(self._modifying(unit, whole, own.is_plain), None if unit.is_sex else own)

    def _modifying(self, unit: Unit, whole: Graph, is_plain: bool) -> Unit:
        """With the modifier that follows from its clause, if its subject has a class."""
        subject = unit.facts[0].subject
        profile = self._profiles.of(subject, whole)
        if not (profile.stated and unit.clause) or self._names.number(subject, whole) == "pl":
            return unit
        is_person = profile.kind is EntityKind.PERSON
        return unit._replace(modifier=class_modifiers.modifier_of(unit.clause, is_person, is_plain))

    def _of_row(self, fact: Triple, is_present: bool, whole: Graph) -> ClassModifier | None:
        """The modifier that a row gives. One before the noun takes a single, plain value."""
        profile, value = self._profiles.of(fact.subject, whole), whole.value(fact.object)
        ranks, origin = self._rows.modifiers(fact.relation)
        if not (profile.stated and ranks):
            return None
        may_precede = fact.object not in whole.groups and not whole.about(fact.object)
        may_precede &= origin is Origin.PHRASE or class_modifiers.may_precede(value, profile.stated)
        for row in suitable([*ranks], value, self._profiles.kinds_of(fact, whole), profile.nouns):
            modifier = class_modifiers.modifier_of_row(row.clause.words, ranks[row], is_present)
            if modifier.position or may_precede:
                return modifier
        return None
