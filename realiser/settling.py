"""Settles each relation of an input that is in doubt, and tells which ones remain guesses."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from corpora.genre import NAMED_THINGS
from corpora.graph import Graph
from corpora.scenario import NO_VALUE, Scenario, Triple
from grammars.english import senses
from grammars.english.kinds import EntityKind, is_territory
from grammars.english.noun_labels import is_plain_english
from grammars.english.relation_phrases import End, RelationPhrase
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.senses import Doubt, NameUse, Party, Sense
from grammars.english.sorts import Sort
from grammars.english.values import Value
from realiser.lookup.phrase_rows import PhraseRows, admits, suitable
from realiser.referring.profiles import Profiles

# A relation whose name shows nothing of its ends.
_SILENT = "is linked to"


class Settler:
    """Weighs a fact's readings against the other facts, and against what its source showed.

    `is_free` tells the relations that the user has given no wording, and `in_corpus` those
    that training saw.
    """

    def __init__(
        self,
        rows: PhraseRows,
        profiles: Profiles,
        is_free: Callable[[str, Value | None], bool],
        in_corpus: Callable[[str], bool],
    ) -> None:
        self._rows, self._profiles = rows, profiles
        self._is_free = lru_cache(maxsize=4096)(is_free)
        self._in_corpus = lru_cache(maxsize=4096)(in_corpus)
        self._presuming = lru_cache(maxsize=4096)(self._presuming_rows)

    def settled(self, scenario: Scenario) -> tuple[dict[Triple, str], tuple[str, ...]]:
        """A new name for each fact that needs one, and the relations that are guessed."""
        names: dict[Triple, str] = {}
        graphs: dict[str, Graph] = {}
        guessed = dict.fromkeys(each for each in scenario.guessed if self._is_free(each, None))
        for fact in scenario.triples if scenario.genre is NAMED_THINGS else ():
            relation, value = fact.relation, scenario.instances[fact.object].value
            usage = scenario.usages.get(relation, NameUse.UNKNOWN)
            usage = NameUse.LEARNT if self._in_corpus(relation) else usage
            rule, rows = senses.rule_for(relation, value, usage), self._presuming(relation)
            if not (rule or rows) or value.text == NO_VALUE or not self._is_free(relation, value):
                continue
            if self._is_learnt(relation, scenario.instances[fact.subject].type):
                continue
            doubt = Doubt(relation, value, usage, partial(self._parties, fact, scenario, graphs))
            sense = rule(doubt) if rule else Sense(relation)
            if rows and sense == Sense(relation):
                sense = _by_rows(doubt, rows)
            if sense.relation != relation:
                names[fact] = sense.relation
            if sense.is_guess:
                guessed[relation] = None
        return names, tuple(guessed)

    def _presuming_rows(self, relation: str) -> Sequence[RelationPhrase]:
        """The relation's rows, if any of them presumes something of an end."""
        rows = self._rows.listed(relation)
        ends = (end for each in rows for end in (each.subject, each.object))
        return rows if any(e.is_presumed or "proper" in e.words for e in ends) else ()

    def _is_learnt(self, relation: str, subject: str) -> bool:
        """Whether the corpus has shown what the relation means for this very subject."""
        return (relation, True) in self._profiles.known_roles.get(subject, ())

    def _parties(
        self, fact: Triple, scenario: Scenario, graphs: dict[str, Graph]
    ) -> tuple[Party, Party]:
        if (graph := graphs.get(fact.relation)) is None:
            graph = graphs[fact.relation] = _without(fact.relation, scenario)
        return self._party(fact.subject, graph), self._party(fact.object, graph)

    def _party(self, variable: str, graph: Graph) -> Party:
        found = self._profiles.of(variable, graph)
        _, comma, last = graph.instances[variable].value.short_text.rpartition(", ")
        if comma and found.kind is EntityKind.PLACE and not is_territory(last):
            return Party(nouns=found.nouns)  # "Holt, Una" only looks like an address
        return Party(found.kind, found.may_be_person, found.nouns)


def _without(relation: str, scenario: Scenario) -> Graph:
    """The graph in which a relation is no evidence, since it is what is in doubt."""
    triples = (e._replace(relation=_SILENT) if e[1] == relation else e for e in scenario.triples)
    return Graph(tuple(triples), scenario.instances, scenario.genre)


def _by_rows(doubt: Doubt, rows: Sequence[RelationPhrase]) -> Sense:
    """The plain noun if the rows presume wrongly; a guess if nothing shows what they presume."""
    (subject, object_), value = doubt.parties(), doubt.value
    verdicts = [
        _is_shown(end, party)
        for row in suitable(rows, value, (subject.kind, object_.kind), subject.nouns)[:1]
        for end, party in ((row.subject, subject), (row.object, object_))
    ]
    # A kind that rules every row out shows another sense.
    verdicts += [False] * (not verdicts and any(admits(e.relation, e.object, value) for e in rows))
    if value.sort is Sort.NAME and any("proper" in each.object.words for each in rows):
        verdicts.append(not is_plain_english(value.short_text))
    if False in verdicts and reading_of(doubt.relation).shape is Shape.NOUN:
        return Sense(senses.as_plain_noun(doubt.relation))
    return Sense(doubt.relation, not all(verdicts))


def _is_shown(end: End, party: Party) -> bool | None:
    """Whether the party is as the end presumes; None if nothing tells."""
    if not end.is_presumed:
        return True
    if party.may_be_person and EntityKind.PERSON in end.kinds:
        return True
    return party.kind and end.has_kind(party.kind)
