"""Makes the entries for a fact from clauses: a tree for each of their forms, fitted to its ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import log10
from typing import ClassVar

from corpora.graph import Graph, read_role
from corpora.scenario import Portion, Triple
from grammars import flat_trees
from grammars.english.circumstances import Circumstances
from grammars.english.clause_forms import (
    ClauseForm,
    forms_of,
    inner_place,
    joins_as_place,
    leaves_of,
)
from grammars.english.clauses import CLASS_NOUN, SLOTS, Clause
from grammars.english.joining import link_to_place
from grammars.english.kinds import EntityKind
from grammars.english.modifiers import Modifier
from grammars.english.qualifiers import ALTERNATIVE
from grammars.english.tree_rules.attachment import CLASS_HEAD
from grammars.english.variety import in_variety
from grammars.english.words import CONJUNCTION, FUNCTION_WORDS, POSSESSOR
from realiser.bounded import Bounded
from realiser.entries import Origin, Pattern, Proposal, flat_entry
from realiser.licensing.fitting import Fitter
from realiser.lookup.patterns import ground
from realiser.planning.units import Unit
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames
from realiser.sources.source import Scene, WordingSource
from tag.features import Value, Variable, features
from tag.semantics import Literal
from tag.trees import Node

_NAMES, _CLASS = "ABCDEFG", Variable("K")
_VARIABLES = {**dict(zip(SLOTS, map(Variable, _NAMES), strict=True)), CLASS_NOUN: _CLASS}
_NOUN_PHRASE = frozenset(("NP", "ADJP"))
_MOST_KEPT = 1_000
_BACK_OFF = {Origin.PHRASEBOOK: {"back-off": 0.5}, Origin.BACKOFF: {"back-off": 1.0}}


class ClauseTrees:
    """Serves every source whose wordings are clauses."""

    def __init__(self, profiles: Profiles, names: ProperNames, fitter: Fitter) -> None:
        self._profiles, self._names, self._fitter = profiles, names, fitter
        self.is_american = names.is_american
        self._made: Bounded[object, list[Proposal]] = Bounded(_MOST_KEPT)

    def circumstances(self, fact: Triple, scene: Scene) -> Circumstances:
        if (known := scene.whole.memo.get(key := (self, fact))) is None:
            known = scene.whole.memo[key] = self._circumstances(fact, scene)
        found: Circumstances = known
        return found

    def _circumstances(self, fact: Triple, scene: Scene) -> Circumstances:
        graph, whole, object_ = scene.graph, scene.whole, fact.object
        given = graph.instances[object_]
        listed = [graph.instances[each].qualifiers for each in graph.groups.get(object_, ())]
        subject = self._profiles.of(fact.subject, whole)
        value, own = graph.value(object_), None if listed else given.qualifiers
        if is_choice := bool(listed) and graph.is_alternative(object_):
            # One of them holds, and a noun agrees with the last: "1 or 2 children".
            value, own = graph.value(graph.groups[object_][-1]), ALTERNATIVE
        return Circumstances(
            value,
            bool(listed) and not is_choice,
            graph.is_individual(object_) and self._names.number(object_, whole) == "pl",
            subject.has_ended,
            fact.subject in graph.groups,
            subject.kind,
            own,
            bool(listed) and all(each and each.is_over for each in listed),
            given.portion is not Portion.WHOLE,
            given.portion is Portion.FURTHER,
            given.is_reflexive,
        )

    def entries(
        self, clauses: Iterable[tuple[Clause, float]], origin: Origin, fact: Triple, scene: Scene
    ) -> list[Proposal]:
        """The fact's entries. Each clause comes with how much it is preferred to the others."""
        forms = [(share, forms_of(clause)) for clause, share in clauses]
        unit = Unit((fact,), (fact.object,), None, origin)
        return self._entries(unit, forms, scene, "") if forms else []

    def of_unit(
        self, unit: Unit, forms: Sequence[ClauseForm], scene: Scene, class_: str = ""
    ) -> list[Proposal]:
        """The entries for these forms of a unit's clause, which may modify the noun of `class_`."""
        return self._entries(unit, [(1.0, tuple(forms))], scene, class_) if forms else []

    def _entries(
        self,
        unit: Unit,
        forms: list[tuple[float, tuple[ClauseForm, ...]]],
        scene: Scene,
        class_: str,
    ) -> list[Proposal]:
        """Units that are alike in all that the entries depend on get the very same ones."""
        whole, origin = scene.whole, unit.origin
        if not forms[0][1][0].folds and (places := self._inner_place(unit, whole)):
            forms.append((1.0, (places,)))
        binding = dict(zip(_NAMES, (unit.facts[0].subject, *unit.objects), strict=False))
        fillers = {name: self._fitter.filler(each, whole) for name, each in binding.items()}
        key = unit.facts, unit.objects, class_, origin, *forms, *fillers.values()
        if (known := self._made.get(key)) is not None:
            return known
        names = {each: name for name, each in binding.items()}
        facts = tuple(Triple("A", each.relation, names[each.object]) for each in unit.facts)
        patterns = (pattern_of(facts, origin, share, e) for share, own in forms for e in own)
        fitted = filter(None, (self._fitter.fitted(each.example, fillers) for each in patterns))
        binding[_CLASS.name] = class_
        return self._made.keep(key, [ground(each, binding, scene.graph) for each in fitted])

    def _inner_place(self, unit: Unit, whole: Graph) -> ClauseForm | None:
        relations = [each.relation for each in unit.facts]
        if unit.origin is Origin.PHRASE or not joins_as_place(relations, unit.clause):
            return None
        if all(read_role(each)[1] for each in whole.roles(unit.facts[0].subject)):
            return None  # where the subject of a text is deserves a verb
        for each in (unit.facts[0].subject, *unit.objects):
            given, kind = whole.instances[each], self._profiles.of(each, whole).kind
            if kind is not EntityKind.PLACE or each in whole.groups or given.qualifiers:
                return None
        return inner_place([link_to_place(whole.value(each).short_text) for each in unit.objects])


@dataclass(eq=False)
class ClauseSource(WordingSource):
    """A source whose wordings are clauses."""

    trees: ClauseTrees

    origin: ClassVar[Origin]

    def entries(self, fact: Triple, scene: Scene) -> Iterable[Proposal]:
        return self.trees.entries(self.clauses(fact, scene), self.origin, fact, scene)

    def clauses(self, fact: Triple, scene: Scene) -> list[tuple[Clause, float]]:
        """Each with how much it is preferred to the others. They are found once for an input."""
        if (known := scene.whole.memo.get(key := (self, fact))) is None:
            known = list(self._clauses(fact, scene))
            if self.origin is not Origin.PHRASE:
                known = [(in_variety(e, self.trees.is_american), share) for e, share in known]
            scene.whole.memo[key] = known
        found: list[tuple[Clause, float]] = known
        return found

    def _clauses(self, fact: Triple, scene: Scene) -> Iterable[tuple[Clause, float]]:
        raise NotImplementedError


@lru_cache(maxsize=8192)
def pattern_of(
    facts: tuple[Triple, ...], origin: Origin, share: float, form: ClauseForm
) -> Pattern:
    """The tree of one form. Its nodes have the features of induced ones, so that they combine."""
    leaves, host, number = list(leaves_of(form.tokens)), form.host, form.number
    texts = [text for text, label in leaves if not label]
    head = max(texts, key=lambda text: (text[0].isalpha(), text not in FUNCTION_WORDS), default="")
    anchor = leaves.index((head, "")) if head else -1
    foot = form.foot % len(leaves) if host else -1
    first = leaves[foot][0] if host else next(text for text, label in leaves if label)
    numbered: dict[str, Value] = {"num": number} if number else {}
    lead = next(at for at, (_, label) in enumerate(leaves) if label)
    leads = not host and leaves[lead][1] == "NP" and bool(number)

    def node(at: int, text: str, label: str) -> tuple[Node, str]:
        """The leaf, and what spells it in the family's name."""
        if not label:
            make = flat_trees.anchor if at == anchor else flat_trees.word
            return make(text, cat="X"), "X" if at == anchor else "x"
        index = _VARIABLES[text]
        spelt = f"{index.name}{label.lower().strip('$')}{'s' * (label == POSSESSOR)}"
        if at == foot:
            return flat_trees.foot(cat=host, idx=index), spelt
        top: dict[str, Value] = {"cat": _NOUN_PHRASE if label == "NP" else label, "idx": index}
        if leads and at == lead:
            top |= {"cat": _NOUN_PHRASE | {"PRP"}, **numbered}
        elif text == first:
            top["aside"] = "-"
        return flat_trees.slot("", **top), spelt

    nodes, spellings = zip(*(node(at, *each) for at, each in enumerate(leaves)), strict=True)
    own: dict[str, Value] = {"mode": "other", "subject": "+" if leads else "-"}
    is_fronted = host == "S" and foot > 0
    if host:
        needs_subject = CONJUNCTION in texts or is_fronted
        own = {"aside": "+"} if host == "NP" else {"subject": "+"} if needs_subject else {}
    ends = ("A", *sorted({each.object for each in facts}), *[_CLASS.name] * (host == CLASS_HEAD))
    sort = "VP" if CONJUNCTION in texts else host or "clause"
    opening = " ".join(texts).split() if host and not foot else ()
    modifier = Modifier.of([each.relation for each in facts], opening)
    asks = [(f"n{foot + 1}.top.{form.asks[0]}", form.asks[1])] if form.asks else []
    gives = [(f"n0.bot.{form.gives[0]}", form.gives[1])] if form.gives else []
    entry = flat_entry(
        f"english.{sort}_{'-'.join(spellings)}{number and '.'}{number}",
        features(**own, **numbered, cat=host or "S", idx=_VARIABLES[first]),
        nodes,
        tuple(map(Variable, ends)),
        is_closed=host == "NP" or is_fronted,
        equations=(*asks, *gives),
        semantics=tuple(Literal(r, (Variable(a), Variable(b))) for a, r, b in facts),
        origin=origin,
        modifier=modifier,
        features={
            "trees": 1.0,
            "tree frequency": log10(share * form.share),
            "relative clauses": float(modifier.is_relative and host == "NP"),
            "conjuncts": float(host == "S" and not is_fronted),
            **({"folded facts": folded} if (folded := len(facts) - 1.0 + form.folds) else {}),
            **_BACK_OFF.get(origin, {}),
        },
    )
    assert entry.schema
    pattern = Pattern(entry.schema, entry, facts, None, ())
    pattern.entries[""] = [replace(entry, pattern=pattern)]
    return pattern
