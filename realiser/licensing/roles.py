"""Whether a learnt tree may say an event's role: for a new type, a row knows better than it."""

from collections.abc import Mapping, Sequence

from corpora.graph import Graph
from corpora.scenario import Instance, Kind, Triple
from grammars.english import markers
from grammars.english.events import rolebook
from grammars.english.events.relations import PARTS, hinders, is_among, role_key
from grammars.english.events.rows import event_phrase
from grammars.english.lists import word_set
from realiser.entries import Origin, Pattern, Proposal
from realiser.lookup.linking import Linker
from realiser.lookup.words import VERB_TAGS
from realiser.ranking.evidence import Evidence

# A preposition that English keeps for certain verbs is general once a corpus has it with so many
# others.
_MANY_TYPES = 3


def is_asserted(event: str, graph: Graph, whole: Graph) -> bool:
    """Whether a clause may say that the event happens: not if another sentence prevents it."""
    own = (each for each in whole.triples if each.object == event)
    hindering = (e for e in own if hinders(whole.instances[e.subject].type, e.relation))
    return all(each in graph.triples for each in hindering)


def _is_counted_part(variable: str, facts: Sequence[Triple], graph: Graph) -> bool:
    is_part = any(e.object == variable and role_key(e.relation) in PARTS for e in facts)
    return is_part and any(rolebook.gives_count(each.relation) for each in graph.about(variable))


class RoleLicences:
    """Bars a learnt tree from a type that it was not seen with, where a row contradicts it."""

    def __init__(self, linker: Linker, evidence: Evidence) -> None:
        self._linker, self._evidence = linker, evidence

    def allow(
        self, entry: Proposal, binding: Mapping[str, str], graph: Graph, whole: Graph
    ) -> bool:
        pattern = entry.pattern
        if pattern is None or entry.origin is Origin.HAND_WRITTEN:
            return True
        facts = [Triple(binding[a], name, binding[b]) for a, name, b in pattern.relations]
        events = {name for name, each in binding.items() if graph.kind(each) is Kind.EVENT}
        if pattern.head in events and pattern.anchor_tag in VERB_TAGS:
            event, is_seen = binding[pattern.head], entry.origin is Origin.LEARNT
            is_suited = is_seen or self._suits_verb(event, facts, graph)
            return is_suited and is_asserted(event, graph, whole)
        if self._evidence.record(pattern).opening == markers.AGENT and pattern.topic in events:
            doer = self._linker.of(binding[pattern.topic], graph).doer
            if doer and doer not in facts:
                return False  # "by a cook by a knife"
        if pattern.modifies_noun and _is_counted_part(binding[pattern.topic], facts, graph):
            return False  # "eight arms in an octopus" are some of its arms
        seen = self._evidence.record(pattern).fillers
        hosts = {pattern.topic} & events or {each.subject for each in pattern.relations}
        if any(
            e in seen.get(name, ()) for name in hosts for e in graph.instances[binding[name]].labels
        ):
            return True
        words = [each.word for each in pattern.tokens if each.word not in ("", ",")]
        if not word_set("events", "exhaustive").isdisjoint(words):
            return False
        roles = [each for each in facts if graph.kind(each.subject) is Kind.EVENT]
        if not roles:  # "a lid is in a pan" was only derived, from "a lid in a pan"
            is_guess = self._evidence.record(pattern).derived and not pattern.schema.auxiliary
            return not (is_guess and all(self._linker.rows.suiting(e, graph) for e in facts))
        # In "to the site of the base", the role of the whole chooses the preposition.
        fact = min(roles, key=lambda each: rolebook.first_line(each.relation))
        if pattern.schema.auxiliary:
            return self._suits_modifier(pattern, "".join(words[:1]), fact, graph)
        is_noun = any(
            binding[e] == fact.subject for e, slot in pattern.slots.items() if slot == "NP"
        )
        return self._suits_clause(fact, is_noun, graph)

    def _suits_verb(self, event: str, facts: Sequence[Triple], graph: Graph) -> bool:
        """Whether the event's verb has its subject and object as the tree does."""
        rows = {each: self._linker.rows.suiting(each, graph) for each in facts}
        if not any(rows[each] for each in facts if each.subject == event):
            return True
        cores, theme, _ = self._linker.of(event, graph)
        if not cores or not cores[0].verb.is_plain:
            return False
        said = {e for e in facts if any(rolebook.is_usual_core(row.phrase) for row in rows[e])}
        if said == {theme} and not cores[0].verb.is_passive:
            # "Water is lifted" may go on "by a pump", but wax only melts.
            return bool(cores[0].object) or any(each.subject in facts for each in cores[1:])
        return said == set(cores[0].facts)

    def _suits_clause(self, fact: Triple, is_noun: bool, graph: Graph) -> bool:
        """An event that has a verb is said by it, and not as in "the lifting results in B"."""
        cores, theme, doer = self._linker.of(fact.subject, graph)
        is_governed = any(each.is_governed for each in self._linker.phrases(fact, graph))
        if is_governed or (cores and fact in (theme, doer)):
            return False
        is_known = rolebook.is_role(fact.relation) or is_among(fact.relation, "links")
        is_argument = any(each.object == fact.subject for each in graph.triples)
        return is_argument or not (cores and is_known and is_noun)

    def _suits_modifier(self, pattern: Pattern, opening: str, fact: Triple, graph: Graph) -> bool:
        _, theme, doer = self._linker.of(fact.subject, graph)
        if fact in (theme, doer):
            return opening == (markers.GENITIVE if fact == theme else markers.AGENT)
        rows = self._linker.phrases(fact, graph)
        if not rows or any(opening in event_phrase(each.phrase.clause).modifier for each in rows):
            return True
        if rows[0].is_governed:
            return False
        record = self._evidence.record(pattern)
        types = () if record.derived else record.fillers.get(pattern.topic, ())
        others = sum(not self._governs(each, fact.relation) for each in types)
        return others >= _MANY_TYPES or opening not in rolebook.governed_words(fact.relation)

    def _governs(self, event_type: str, relation: str) -> bool:
        event = Instance(event_type, event_type, Kind.EVENT)
        return any(each.is_governed for each in self._linker.rows.of_event(event, relation))
