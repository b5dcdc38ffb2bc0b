"""The wordings that rows give a sentence about events: forms, with their facts and variables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from corpora.graph import Graph, ends
from corpora.scenario import Kind, Triple
from grammars.english import markers
from grammars.english.clauses import OBJECT, SUBJECT
from grammars.english.events import role_forms, rolebook, thing_forms, verbs
from grammars.english.events.forms import RoleForm, gaps_for
from grammars.english.events.names import adverb_of, count_in_words
from grammars.english.events.relations import AGENT, PLAYS, is_among, role_key
from grammars.english.events.role_forms import Manner, Standing
from grammars.english.role_slots import BEFORE_NOUN, CLAUSE, DO, DOER, DOING, OWNED, VERB_PHRASES
from realiser.entries import Origin
from realiser.licensing.roles import is_asserted
from realiser.lookup.linking import Core, Linker
from realiser.lookup.role_rows import ORIGINS, RoleRow, is_just_told

# Each of a relation's rows is taken to be used this much as often as the one above it.
_NEXT_ROW = 0.3
# "A fork mashes a potato" is one tree shorter than the passive, and is still the worse.
_BY_INSTRUMENT = 0.02
# "A shortage of wheat causes B" is better than "wheat undergoes a shortage, causing B".
_LIGHT_VERB = 0.05
_MOST_ADJECTIVES = 5


class RoleWording(NamedTuple):
    """A form for some facts. `variables` are its A, B and C, and its words name those `named`."""

    form: RoleForm
    facts: tuple[Triple, ...]
    variables: tuple[str, ...]
    origin: Origin
    named: tuple[str, ...] = ()

    def rarer(self, share: float) -> "RoleWording":
        return self._replace(form=self.form._replace(share=self.form.share * share))


@dataclass(frozen=True)
class RoleWordings:
    """Lists the wordings for one sentence's `graph`, which is a part of the `whole` input."""

    linker: Linker
    graph: Graph
    whole: Graph

    def __iter__(self) -> Iterator[RoleWording]:
        graph = self.graph
        for subject in dict.fromkeys(each.subject for each in graph.triples):
            facts = [each for each in graph.triples if each.subject == subject]
            if graph.kind(subject) is Kind.EVENT:
                yield from self._of_event(subject, facts)
                continue
            for fact in facts:
                is_told = is_just_told(graph.instances[subject], fact.relation)
                yield from self._of_fact(fact, Standing.JUST_TOLD if is_told else None)
            yield from self._of_adjectives(facts)

    def _of_event(self, event: str, facts: Sequence[Triple]) -> Iterator[RoleWording]:
        cores, theme, doer = linking = self.linker.of(event, self.graph)
        cores = cores if linking.has_clause and is_asserted(event, self.graph, self.whole) else ()
        for core in (each for each in cores if each.subject):
            for form in verbs.clauses(core.verb):
                yield _of_core(form, core, event).rarer(1.0 if core is cores[0] else _BY_INSTRUMENT)
        for fact, word in (theme, markers.GENITIVE), (doer, markers.AGENT):
            if fact:
                origin = self.linker.rows.suiting(fact, self.graph)[0].origin
                yield RoleWording(verbs.after_noun(word), (fact,), ends(fact), origin)
        others = [each for each in facts if not (cores and each in (theme, doer))]
        is_linked = any(is_among(each.relation, "links") for each in facts)
        for fact in others:
            share = _LIGHT_VERB if is_linked and fact in (theme, doer) else 1.0
            found = self._of_fact(fact, Standing.VERB if cores else Standing.NOUN)
            yield from (each.rarer(share) for each in found)
        others.sort(key=lambda each: rolebook.rank_of(each.relation))
        for pair in combinations(others, 2):
            yield from self._of_pair(pair)

    def _is_argument(self, event: str) -> bool:
        own = event, self.graph.members.get(event)
        return any(each.object in own for each in self.graph.triples)

    def _best_rows(self, facts: Iterable[Triple]) -> list[RoleRow]:
        return [row for each in facts for row in self.linker.phrases(each, self.graph)[:1]]

    def _of_pair(self, pair: tuple[Triple, Triple]) -> Iterator[RoleWording]:
        """Two participles need "and": "using A and producing B"."""
        (event, _, one), (_, _, other) = pair
        if len(rows := self._best_rows(pair)) == 2 and one != other:
            origin = min((each.origin for each in rows), key=ORIGINS.index)
            first, second = (each.phrase.clause for each in rows)
            for form in role_forms.two_participles(first, second, self._is_argument(event)):
                yield RoleWording(form, pair, (event, one, other), origin)

    def _of_adjectives(self, facts: Sequence[Triple]) -> Iterator[RoleWording]:
        """A thing of which nothing else is said "is black and glassy"."""
        rows = self._best_rows(facts)
        is_plain = all(e.tokens == BEFORE_NOUN and e.phrase.object.is_adjective for e in rows)
        if is_plain and 1 < len(rows) == len(self.graph.triples) <= _MOST_ADJECTIVES:
            variables = (facts[0].subject, *(each.object for each in facts))
            for form in thing_forms.adjectives_after_copula(len(facts)):
                yield RoleWording(form, tuple(facts), variables, rows[0].origin)

    def _of_fact(self, fact: Triple, standing: Standing | None) -> Iterator[RoleWording]:
        """`standing` is None if the subject is a thing."""
        rows, place, is_settled = self.linker.phrases(fact, self.graph), 0, False
        if standing is Standing.JUST_TOLD:
            rows.sort(key=lambda each: (each.origin is not Origin.PHRASE, SUBJECT in each.tokens))
        for row in rows:
            if is_settled and row.origin is not Origin.PHRASE:
                break
            share = 1.0 if row.tokens == BEFORE_NOUN else _NEXT_ROW**place
            found = [each.rarer(share) for each in self._of_row(row, fact, standing)]
            yield from found
            place = min(place + bool(found), 2)
            is_settled |= bool(found) and row.origin is Origin.PHRASE

    def _of_row(self, row: RoleRow, fact: Triple, standing: Standing | None) -> list[RoleWording]:
        graph, tokens, filler = self.graph, row.tokens, self.graph.instances[fact.object]
        is_list, is_adverb = fact.object in graph.groups, "adverb" in row.phrase.object.words
        if tokens == BEFORE_NOUN:
            named = (fact.object,) * (not is_list)
            return [
                RoleWording(e, (fact,), ends(fact), row.origin, named)
                for e in self._before_noun(row, fact)
            ]
        slot = next((each for each in tokens if each in VERB_PHRASES), "")
        core = self._core_for(row, slot, fact) if slot else None
        is_unowned = tokens == OWNED and fact.subject not in graph.echoes
        if (slot and not core) or is_unowned or (is_adverb and is_list):
            return []
        if CLAUSE in tokens and not self._has_clause(fact):
            return []
        doer = (core.subject.object,) if core and core.subject else ()
        gaps = gaps_for(filler.kind is Kind.TEXT, bool(core and core.verb.is_passive))
        named = () if DOER in tokens else doer
        if is_adverb:
            gaps[OBJECT], named = adverb_of(filler.type), (fact.object,)
        elif "number" in row.phrase.object.words and not is_list:
            gaps[OBJECT], named = count_in_words(filler.type)[0], (fact.object,)
        if standing is None:
            is_new = is_among(fact.relation, "new_objects")
            forms = thing_forms.forms_of(row.phrase.clause, gaps, is_new)
        else:
            is_whole, is_shared = (
                is_among(fact.relation, "steps"),
                rolebook.is_shared(fact.relation),
            )
            manner = Manner(standing, self._is_argument(fact.subject), is_whole, is_shared)
            forms = role_forms.forms_of(row.phrase.clause, gaps, manner)
        own = [
            RoleWording(each, (fact,), (*ends(fact), *doer), row.origin, named) for each in forms
        ]
        if core and own:
            own += (_of_core(each, core, fact.object) for each in verbs.phrases(core.verb, slot))
        return own

    def _before_noun(self, row: RoleRow, fact: Triple) -> Iterable[RoleForm]:
        text, is_alone = self.graph.instances[fact.object].type, len(self.graph.triples) == 1
        is_list = fact.object in self.graph.groups
        if "number" in row.phrase.object.words:
            is_told = (
                self.graph.kind(fact.subject) is Kind.EVENT and self.whole.about(fact.subject)[1:]
            )
            return (
                () if is_list or is_told else thing_forms.numbered(*count_in_words(text), is_alone)
            )
        return () if is_alone else [thing_forms.before_noun("" if is_list else text)]

    def _has_clause(self, fact: Triple) -> bool:
        """Whether the object has a verb or, as a step, at least something to be said of it."""
        is_step = is_among(fact.relation, "steps") or is_among(fact.relation, "sequels")
        has_roles = any(each.subject == fact.object for each in self.graph.triples)
        is_event = self.graph.kind(fact.object) is Kind.EVENT
        return self.linker.of(fact.object, self.graph).has_clause or (
            is_step and has_roles and is_event
        )

    def _core_for(self, row: RoleRow, slot: str, fact: Triple) -> Core | None:
        """The object's verb with a subject that the row names, or that its reader will supply."""
        graph = self.graph
        cores = self.linker.of(fact.object, graph).cores
        if DOER in row.tokens:
            return next((each for each in cores[:1] if each.subject), None)
        controller = self._controller(fact.subject)
        for core in cores:
            echo = core.subject.object if core.subject else ""
            is_bare = sum(echo in ends(each) for each in graph.triples) == 1
            if is_bare and controller and graph.echoes.get(echo) == controller:
                return core
        # An agent is taken to work its own means: "tunes a guitar by turning a peg".
        roles = (role_key(each.relation) for each in graph.about(fact.subject))
        is_understood = slot == DO or (slot == DOING and AGENT in roles)
        return next((each for each in cores if is_understood and not each.subject), None)

    def _controller(self, variable: str) -> str | None:
        """Who is heard as doing what follows: the event's subject, or the thing itself."""
        graph = self.graph
        if graph.kind(variable) is not Kind.EVENT:
            facts = (each for each in graph.triples if role_key(each.relation) == PLAYS)
            return next((each.subject for each in facts if each.object == variable), variable)
        cores, _, doer = self.linker.of(variable, graph)
        subject = cores[0].subject if cores and not cores[0].verb.is_passive else doer
        return subject and graph.echoes.get(subject.object, subject.object)


def _of_core(form: RoleForm, core: Core, event: str) -> RoleWording:
    subject = core.subject.object if core.subject else f"{event} doer"
    variables = (event, subject, *(each.object for each in [core.object] if each))
    return RoleWording(form, core.facts, variables, core.origin, (event,))
