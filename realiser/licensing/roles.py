"""Whether a learnt tree may say an event's role: English and the user know better than one example."""

from collections.abc import Mapping

from corpora.graph import Graph
from corpora.scenario import Kind, Triple
from grammars.english import markers
from grammars.english.events import rolebook
from grammars.english.events.forms import event_phrase
from grammars.english.events.relations import is_among
from grammars.english.lists import word_set
from realiser.entries import Origin, Pattern, Proposal
from realiser.lookup.role_rows import RoleRows
from realiser.lookup.words import VERB_TAGS
from realiser.ranking.evidence import Evidence

# A preposition that English keeps for certain verbs is general once a corpus has it with so many.
_MANY_TYPES = 3


def is_asserted(event: str, graph: Graph, whole: Graph) -> bool:
    """Whether a clause may say that the event happens: not if another sentence prevents it."""
    hindering = (
        e for e in whole.triples if e.object == event and is_among(e.relation, "hindrances")
    )
    return all(each in graph.triples for each in hindering)


class RoleLicences:
    """Bars a learnt tree from a type that it was not seen with, where a row contradicts it."""

    def __init__(self, rows: RoleRows, evidence: Evidence) -> None:
        self._rows, self._evidence = rows, evidence

    def allow(
        self, entry: Proposal, binding: Mapping[str, str], graph: Graph, whole: Graph
    ) -> bool:
        pattern = entry.pattern
        if pattern is None or entry.origin is Origin.HAND_WRITTEN:
            return True
        facts = [Triple(binding[a], name, binding[b]) for a, name, b in pattern.relations]
        event = binding.get(pattern.head or "", "")
        if event and pattern.anchor_tag in VERB_TAGS and graph.kind(event) is Kind.EVENT:
            is_seen = entry.origin is Origin.LEARNT
            return is_asserted(event, graph, whole) and (
                is_seen or self._suits_verb(event, facts, graph)
            )
        topic = (
            pattern.topic
            if graph.kind(binding.get(pattern.topic, facts[0].subject)) is Kind.EVENT
            else ""
        )
        names = [topic] if topic else [each.subject for each in pattern.relations]
        fillers = self._evidence.record(pattern).fillers
        if any(
            not fillers.get(e, {}).keys().isdisjoint(graph.instances[binding[e]].labels)
            for e in names
        ):
            return True
        words = [each.word for each in pattern.tokens if each.word not in ("", ",")]
        if not word_set("events", "exhaustive").isdisjoint(words):
            return False
        roles = [each for each in facts if graph.kind(each.subject) is Kind.EVENT]
        return not roles or self._suits_roles(pattern, words, roles, binding, graph)

    def _suits_verb(self, event: str, facts: list[Triple], graph: Graph) -> bool:
        """Whether the event's verb is like the usual one, which takes an object."""
        if not any(self._rows.suiting(each, graph) for each in facts if each.subject == event):
            return True
        said = {each for each in facts if self._rows.is_core(each, graph)}
        cores, theme, _ = self._rows.linking(event, graph)
        if not cores or cores[0].verb.adverb or cores[0].verb.is_caused:
            return False
        if said == {theme} and not cores[0].verb.is_passive:
            # "Water is lifted" needs "by a pump", and "wax is melted" an instrument.
            return bool(cores[0].object) or any(each.subject in facts for each in cores[1:])
        return said == set(cores[0].facts)

    def _suits_roles(
        self,
        pattern: Pattern,
        words: list[str],
        roles: list[Triple],
        binding: Mapping[str, str],
        graph: Graph,
    ) -> bool:
        # In "at the site of the base", the whole's role chooses the preposition.
        fact = min(roles, key=lambda each: rolebook.rank_of(each.relation) or 1000)
        cores, theme, doer = self._rows.linking(fact.subject, graph)
        opening, record = "".join(words[:1]), self._evidence.record(pattern)
        if fact in (theme, doer):
            own = markers.GENITIVE if fact == theme else markers.AGENT
            if pattern.schema.auxiliary or cores:
                return opening == own and pattern.schema.auxiliary
        slots = {binding[name]: label for name, label in pattern.slots.items()}
        is_argument = any(each.object == fact.subject for each in graph.triples)
        if not pattern.schema.auxiliary:
            if any(each.is_governed for each in self._rows.phrases(fact, graph)):
                return False
            is_role = rolebook.is_role(fact.relation) or is_among(fact.relation, "links")
            return not (cores and is_role and slots.get(fact.subject) == "NP" and not is_argument)
        rows = self._rows.phrases(fact, graph)
        modifiers = [event_phrase(each.phrase.clause).modifier for each in rows]
        if opening in {word for each in modifiers for word in each} or not rows:
            return True
        if rows[0].is_governed:
            return False
        is_general = (
            not record.derived and len(record.fillers.get(pattern.topic, ())) >= _MANY_TYPES
        )
        return is_general or opening not in rolebook.governed_words(fact.relation)
