"""The sources whose wordings are rows for roles: the user's, a frames model's and the phrasebook's."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from corpora.genre import EVENTS
from corpora.graph import Graph
from corpora.scenario import Kind, Triple
from grammars.english import markers
from grammars.english.clauses import OBJECT, SUBJECT
from grammars.english.events import forms, rolebook
from grammars.english.events.forms import Form, Standing
from grammars.english.events.names import adverb_of, count_in_words
from grammars.english.events.relations import FIRST_STEP, PLAYS, STEP, is_among, role_key
from grammars.english.events.slots import CLAUSE, DO, DOER, VERB_PHRASES
from grammars.model.methods import Stage
from realiser.entries import Origin, Proposal
from realiser.licensing.fitting import Fitter
from realiser.licensing.roles import is_asserted
from realiser.lookup.patterns import ground
from realiser.lookup.role_rows import Core, RoleRows, Row, is_just_told
from realiser.sources.role_trees import pattern_of
from realiser.sources.source import Offer, Round, Scene, WordingSource

# Each of a relation's rows is taken to be used this much as often as the one above it.
_NEXT_ROW = 0.3
_MOST_ADJECTIVES = 5
_BY_INSTRUMENT = 0.06


class _Wording(NamedTuple):
    """A form with the input's variables, in the order A, B, C, and those that its words name."""

    form: Form
    facts: tuple[Triple, ...]
    variables: tuple[str, ...]
    origin: Origin
    named: tuple[str, ...] = ()


class RoleEntries:
    """Makes all the entries that rows give for one sentence about events."""

    def __init__(self, rows: RoleRows, fitter: Fitter) -> None:
        self.rows, self._fitter = rows, fitter

    def of(self, scene: Scene) -> list[tuple[Proposal, tuple[Triple, ...]]]:
        """Each entry with its facts."""
        graph = scene.graph
        if (known := graph.memo.get(self)) is None:
            wordings = dict.fromkeys(self._wordings(graph, scene.whole))
            made = ((self._entry(each, scene), each.facts) for each in wordings)
            known = graph.memo[self] = [(entry, facts) for entry, facts in made if entry]
        assert isinstance(known, list)
        return known

    def _entry(self, wording: _Wording, scene: Scene) -> Proposal | None:
        ends = (end for each in wording.facts for end in each[::2])
        used = dict.fromkeys((*wording.variables, *ends, *wording.named))
        letters = dict(zip(used, "ABCDEF", strict=False))
        facts = tuple(Triple(letters[a], name, letters[b]) for a, name, b in wording.facts)
        named = "".join(letters[each] for each in wording.named)
        pattern = pattern_of(wording.form, facts, named, wording.origin)
        binding = {letter: variable for variable, letter in letters.items()}
        fillers = {
            name: self._fitter.filler_in(each, scene.graph) for name, each in binding.items()
        }
        fitted = self._fitter.fitted(pattern.example, fillers)
        return fitted and ground(fitted, binding, scene.graph)

    def _wordings(self, graph: Graph, whole: Graph) -> Iterator[_Wording]:
        subjects = dict.fromkeys(each.subject for each in graph.triples)
        for subject in subjects:
            facts = [each for each in graph.triples if each.subject == subject]
            if graph.kind(subject) is Kind.EVENT:
                yield from self._of_event(subject, facts, graph, whole)
                continue
            for fact in facts:
                is_told = is_just_told(graph.instances[subject], fact.relation)
                yield from self._of_fact(fact, graph, Standing.JUST_TOLD if is_told else None)
            yield from self._of_adjectives(facts, graph)

    def _of_adjectives(self, facts: Sequence[Triple], graph: Graph) -> Iterator[_Wording]:
        """A thing of which nothing else is said "is black and glassy"."""
        own = [row for each in facts for row in self.rows.phrases(each, graph)[:1]]
        is_plain = all(
            each.tokens == (OBJECT, SUBJECT) and each.phrase.object.is_adjective for each in own
        )
        if is_plain and 1 < len(own) == len(graph.triples) <= _MOST_ADJECTIVES:
            variables = (facts[0].subject, *(each.object for each in facts))
            for form in forms.adjectives_after_copula(len(facts)):
                yield _Wording(form, tuple(facts), variables, own[0].origin)

    def _of_event(
        self, event: str, facts: Sequence[Triple], graph: Graph, whole: Graph
    ) -> Iterator[_Wording]:
        cores, theme, doer = self.rows.linking(event, graph)
        cores = cores if is_asserted(event, graph, whole) else ()
        is_argument = any(
            each.object in (event, graph.members.get(event)) for each in graph.triples
        )
        standing = Standing.VERB if cores else Standing.NOUN
        for core in (each for each in cores if each.subject):
            share = 1.0 if core is cores[0] else _BY_INSTRUMENT
            for form in forms.clauses_of_verb(core.verb):
                yield _of_core(form._replace(share=share), core, event)
        for fact, word in (theme, markers.GENITIVE), (doer, markers.AGENT):
            if fact:
                origin = self.rows.suiting(fact, graph)[0].origin
                yield _Wording(forms.after_noun(word), (fact,), fact[::2], origin)
        others = [e for e in facts if not (cores and e in cores[0].facts)]
        for fact in others:
            yield from self._of_fact(fact, graph, standing, is_argument)
        for pair in combinations(sorted(others, key=lambda e: rolebook.rank_of(e.relation)), 2):
            yield from self._of_pair(pair, graph, is_argument)

    def _of_pair(
        self, pair: tuple[Triple, Triple], graph: Graph, is_argument: bool
    ) -> Iterator[_Wording]:
        """Two participles need "and": "using A and producing B"."""
        rows = [row for each in pair for row in self.rows.phrases(each, graph)[:1]]
        if len(rows) == 2 and pair[0].object != pair[1].object:
            origin = Origin.PHRASE if Origin.PHRASE in (e.origin for e in rows) else rows[0].origin
            variables = (*pair[0][::2], pair[1].object)
            for form in forms.two_participles(*(each.phrase.clause for each in rows), is_argument):
                yield _Wording(form, pair, variables, origin)

    def _of_fact(
        self, fact: Triple, graph: Graph, standing: Standing | None, is_argument: bool = False
    ) -> Iterator[_Wording]:
        """`standing` is None if the subject is a thing."""
        place = 0
        rows = self.rows.phrases(fact, graph)
        if standing is Standing.JUST_TOLD:
            rows.sort(key=lambda each: SUBJECT in each.tokens)
        for row in rows:
            found = list(self._of_row(row, fact, graph, standing, is_argument))
            for each in found:
                yield each._replace(
                    form=each.form._replace(share=each.form.share * _NEXT_ROW**place)
                )
            place = min(place + bool(found), 2)

    def _of_row(
        self, row: Row, fact: Triple, graph: Graph, standing: Standing | None, is_argument: bool
    ) -> Iterator[_Wording]:
        tokens, filler, variables = row.tokens, graph.instances[fact.object], fact[::2]
        named: tuple[str, ...] = ()
        if tokens == (OBJECT, SUBJECT):
            if form := self._before_noun(row, fact, graph):
                yield _Wording(
                    form,
                    (fact,),
                    variables,
                    row.origin,
                    (fact.object,) * (fact.object not in graph.groups),
                )
            return
        if (
            markers.POSSESSIVE in tokens[1:2]
            and len(tokens) == 3
            and fact.subject not in graph.echoes
        ):
            return
        slot = next((each for each in tokens if each in VERB_PHRASES), "")
        core = self._core_for(tokens, slot, fact, graph) if slot else None
        if (slot and not core) or (CLAUSE in tokens and not _has_clause(fact.object, graph)):
            return
        if core and core.subject:
            variables += (core.subject.object,)
            named = variables[2:] if DOER not in tokens else ()
        gaps = forms.gaps_for("ADJP" if filler.kind is Kind.TEXT else "NP", core and core.verb)
        if "adverb" in row.phrase.object.words:
            gaps[OBJECT], named = adverb_of(filler.type), (fact.object,)
            if fact.object in graph.groups:
                return
        if standing is None:
            is_new = is_among(fact.relation, "new_objects")
            found: Iterable[Form] = forms.forms_for_thing(row.phrase.clause, gaps, is_new)
        else:
            is_step = role_key(fact.relation) in (STEP, FIRST_STEP)
            manner = forms.Manner(is_argument, is_step, rolebook.is_shared(fact.relation))
            found = forms.forms_for_event(row.phrase.clause, standing, gaps, manner)
        own = [_Wording(each, (fact,), variables, row.origin, named) for each in found]
        yield from own
        for form in forms.verb_phrases(core.verb, slot) if core and own else ():
            yield _of_core(form, core, fact.object)

    def _before_noun(self, row: Row, fact: Triple, graph: Graph) -> Form | None:
        text, is_alone = graph.instances[fact.object].type, len(graph.triples) == 1
        if "number" not in row.phrase.object.words:
            return (
                None
                if is_alone
                else forms.before_noun(None if fact.object in graph.groups else text)
            )
        return (
            None if fact.object in graph.groups else forms.numbered(*count_in_words(text), is_alone)
        )

    def _core_for(
        self, tokens: Sequence[str], slot: str, fact: Triple, graph: Graph
    ) -> Core | None:
        """The object's verb with a subject that the row names, or that its reader will supply."""
        if graph.kind(fact.object) is not Kind.EVENT:
            return None
        cores = self.rows.linking(fact.object, graph).cores
        if DOER in tokens:
            return next(iter(cores), None)
        controller = self._controller(fact.subject, graph)
        for core in cores:
            echo = core.subject and core.subject.object
            is_bare = echo and sum(echo in each[::2] for each in graph.triples) == 1
            if is_bare and controller and graph.echoes.get(echo or "") == controller:
                return core
        return next((each for each in cores if not each.subject), None) if slot == DO else None

    def _controller(self, variable: str, graph: Graph) -> str | None:
        """Who is heard as doing what follows: the event's subject, or the thing itself."""
        if graph.kind(variable) is Kind.EVENT:
            cores = self.rows.linking(variable, graph).cores
            subject = cores[0].subject if cores and not cores[0].verb.is_passive else None
            subject = subject or self.rows.linking(variable, graph).doer
            return subject and graph.echoes.get(subject.object, subject.object)
        players = (a for a, name, b in graph.triples if b == variable and role_key(name) == PLAYS)
        return next(players, variable)


def _of_core(form: Form, core: Core, event: str) -> _Wording:
    subject = core.subject.object if core.subject else f"{event} doer"
    variables = (event, subject, *(each.object for each in [core.object] if each))
    return _Wording(form, core.facts, variables, core.origin, (event,))


def _has_clause(variable: str, graph: Graph) -> bool:
    is_event = graph.kind(variable) is Kind.EVENT and variable not in graph.groups
    return is_event and any(each.subject == variable for each in graph.triples)


@dataclass(eq=False)
class UserRoles(WordingSource):
    """The entries from the user's rows, which take the place of all other wordings."""

    made: RoleEntries

    genres, rounds, stages = (EVENTS,), tuple(Round), frozenset[Stage]()

    @property
    def has_wordings(self) -> bool:
        return self.made.rows.has_own

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        own = [each for each in self.made.of(scene) if each[0].origin is Origin.PHRASE]
        rows, graph = self.made.rows, scene.graph
        said = [
            f for _, each in own for f in each if rows.suiting(f, graph)[0].origin is Origin.PHRASE
        ]
        return Offer([entry for entry, _ in own], said)


@dataclass(eq=False)
class Rolebook(WordingSource):
    """The entries from a frames model's rows and from the phrasebook of roles."""

    made: RoleEntries

    genres, stages = (EVENTS,), frozenset[Stage]()

    @property
    def has_wordings(self) -> bool:
        return self.made.rows.has_others

    def offer(self, facts: Sequence[Triple], scene: Scene) -> Offer:
        found = [
            (entry, own)
            for entry, own in self.made.of(scene)
            if entry.origin is not Origin.PHRASE and set(own) <= set(facts)
        ]
        return Offer([entry for entry, _ in found], {fact for _, own in found for fact in own})
