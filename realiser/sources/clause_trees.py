"""Makes the entries for a fact from clauses: a tree for each of their forms, fitted to its ends."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import log10

from corpora.graph import Graph
from corpora.scenario import Triple
from grammars.english.circumstances import Circumstances
from grammars.english.clause_forms import ClauseForm, forms_of, inner_place, leaves_of
from grammars.english.clauses import OBJECT, SUBJECT, Clause
from grammars.english.kinds import EntityKind, is_containment
from grammars.english.modifiers import Modifier
from grammars.english.proper_nouns import takes_the
from grammars.english.words import CONJUNCTION, FUNCTION_WORDS, POSSESSOR
from realiser import flat_trees
from realiser.bounded import Bounded
from realiser.entries import Origin, Pattern, Proposal
from realiser.licensing.fitting import Fitter
from realiser.lookup.patterns import ground
from realiser.referring.profiles import Profiles
from realiser.referring.proper_names import ProperNames
from realiser.sources.source import Scene
from tag.features import Value, Variable, features
from tag.semantics import Literal
from tag.trees import Node

_VARIABLES = {SUBJECT: Variable("A"), OBJECT: Variable("B")}
_PARAMETERS = tuple(_VARIABLES.values())
_NOUN_PHRASE = frozenset(("NP", "ADJP"))
_MOST_KEPT = 1_000
_BACK_OFF = {Origin.PHRASEBOOK: {"back-off": 0.5}, Origin.BACKOFF: {"back-off": 1.0}}


class ClauseTrees:
    """Serves every source whose wordings are clauses."""

    def __init__(self, profiles: Profiles, names: ProperNames, fitter: Fitter) -> None:
        self._profiles, self._names, self._fitter = profiles, names, fitter
        self._made: Bounded[object, list[Proposal]] = Bounded(_MOST_KEPT)

    def circumstances(self, fact: Triple, scene: Scene) -> Circumstances:
        graph, whole, object_ = scene.graph, scene.whole, fact.object
        listed = [graph.instances[each].qualifiers for each in graph.groups.get(object_, ())]
        subject = self._profiles.of(fact.subject, whole)
        return Circumstances(
            graph.value(object_),
            object_ in graph.groups,
            graph.is_individual(object_) and self._names.number(object_, whole) == "pl",
            subject.has_ended,
            fact.subject in graph.groups,
            subject.kind,
            None if listed else graph.instances[object_].qualifiers,
            bool(listed) and all(each and each.is_over for each in listed),
        )

    def entries(
        self, clauses: Iterable[tuple[Clause, float]], origin: Origin, fact: Triple, scene: Scene
    ) -> list[Proposal]:
        """The fact's entries. Each clause comes with how much it is preferred to the others.

        Facts that are alike in all that the entries depend on get the very same ones.
        """
        graph, whole, value = scene.graph, scene.whole, scene.graph.value(fact.object)
        if not (clauses := tuple(clauses)):
            return []
        form = None
        if origin is not Origin.PHRASE and self._is_inner_place(fact, graph, whole):
            form = inner_place(takes_the(value.short_text, EntityKind.PLACE))
        ends = self._fitter.filler(fact.subject, whole), self._fitter.filler(fact.object, whole)
        key = fact, clauses, origin, value.sort.is_time, form, ends
        if (known := self._made.get(key)) is not None:
            return known
        patterns = [
            each
            for clause, share in clauses
            for each in _patterns(fact.relation, clause, origin, share, value.sort.is_time)
        ]
        if patterns and form:
            patterns.append(pattern_of(fact.relation, origin, 1.0, form))
        binding, fillers = {"A": fact.subject, "B": fact.object}, {"A": ends[0], "B": ends[1]}
        fitted = filter(None, (self._fitter.fitted(each.example, fillers) for each in patterns))
        return self._made.keep(key, [ground(each, binding, graph) for each in fitted])

    def _is_inner_place(self, fact: Triple, graph: Graph, whole: Graph) -> bool:
        return (
            self._profiles.kinds_of(fact, whole) == (EntityKind.PLACE, EntityKind.PLACE)
            and graph.groups.keys().isdisjoint(fact[::2])
            and not graph.instances[fact.object].qualifiers
            and is_containment(fact.relation)
        )


@lru_cache(maxsize=4096)
def _patterns(
    relation: str, clause: Clause, origin: Origin, share: float, is_time: bool
) -> list[Pattern]:
    return [pattern_of(relation, origin, share, each) for each in forms_of(clause, is_time)]


@lru_cache(maxsize=4096)
def pattern_of(relation: str, origin: Origin, share: float, form: ClauseForm) -> Pattern:
    """The tree of one form. Its nodes have the features of induced ones, so that they combine."""
    leaves, host, number = list(leaves_of(form.tokens)), form.host, form.number
    texts = [text for text, label in leaves if not label]
    head = max(texts, key=lambda text: (text[0].isalpha(), text not in FUNCTION_WORDS))
    anchor, first = leaves.index((head, "")), next(text for text, label in leaves if label)
    numbered: dict[str, Value] = {"num": number} if number else {}
    leads = not host and leaves[0][1] == "NP" and bool(number)

    def node(at: int, text: str, label: str) -> tuple[Node, str]:
        """The leaf, and what spells it in the family's name."""
        if not label:
            make = flat_trees.anchor if at == anchor else flat_trees.word
            return make(text, cat="X"), "X" if at == anchor else "x"
        index = _VARIABLES[text]
        spelt = f"{index.name}{label.lower().strip('$')}{'s' * (label == POSSESSOR)}"
        if host and not at:
            return flat_trees.foot(cat=host, idx=index), spelt
        top: dict[str, Value] = {"cat": _NOUN_PHRASE if label == "NP" else label, "idx": index}
        if leads and not at:
            top |= {"cat": _NOUN_PHRASE | {"PRP"}, **numbered}
        elif text == first:
            top["aside"] = "-"
        return flat_trees.slot("", **top), spelt

    nodes, spellings = zip(*(node(at, *each) for at, each in enumerate(leaves)), strict=True)
    own: dict[str, Value] = {"mode": "other", "subject": "+" if leads else "-"}
    if host:
        own = {"aside": "+"} if host == "NP" else {"subject": "+"} if CONJUNCTION in texts else {}
    sort = "VP" if CONJUNCTION in texts else host or "clause"
    modifier = Modifier.of([relation], " ".join(texts).split() if host else ())
    entry = flat_trees.flat_entry(
        f"english.{sort}_{'-'.join(spellings)}{number and '.'}{number}",
        features(**own, **numbered, cat=host or "S", idx=_VARIABLES[first]),
        nodes,
        _PARAMETERS,
        is_closed=host == "NP",
        equations=((f"n1.top.{form.asks[0]}", form.asks[1]),) if form.asks else (),
        semantics=(Literal(relation, _PARAMETERS),),
        origin=origin,
        modifier=modifier,
        features={
            "trees": 1.0,
            "tree frequency": log10(share * form.share),
            "relative clauses": float(modifier.is_relative),
            "conjuncts": float(host == "S"),
            **_BACK_OFF.get(origin, {}),
        },
    )
    assert entry.schema
    pattern = Pattern(entry.schema, entry, (Triple("A", relation, "B"),), None, ())
    pattern.entries[""] = [replace(entry, pattern=pattern)]
    return pattern
