"""Refers to an entity by its type: "a pump", "two valves", "the pump"."""

from collections.abc import Iterator
from math import log10

from corpora.graph import Graph
from corpora.scenario import Instance, Kind
from grammars.english import articles, markers
from grammars.english.events import rolebook
from grammars.english.events.names import count_in_words, is_count
from grammars.english.kinds import names_person
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import NounPhrase
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.words import WordFinder
from realiser.planning.discourse import Discourse
from realiser.referring.noun_forms import DEFINITE, FORMS, INDEFINITE, PLURAL, Noun, NounForms
from realiser.referring.referrer import Scored
from tag.features import ANY, Value


class CommonNouns:
    """The `Referrer` for events and their participants, which have types and no names."""

    def __init__(self, index: PatternIndex, knowledge: Knowledge, wording: WordFinder) -> None:
        self._forms = NounForms(index, knowledge, wording)
        self.takes_entries_as_learnt = Stage.AGREEMENT not in knowledge.stages

    def phrases(self, variable: str, graph: Graph, discourse: Discourse) -> list[Scored]:
        first, instance = graph.echoes.get(variable, variable), graph.instances[variable]
        nouns = self._forms.nouns(instance)
        if earlier := discourse.earlier.get(first):
            return [(_given(earlier._replace(variable=variable), nouns[0], instance), {})]
        if first != variable:
            return [
                (
                    _given(
                        self._settled(first, graph, discourse)[0]._replace(variable=variable),
                        nouns[0],
                        instance,
                    ),
                    {},
                )
            ]
        if variable in graph.echoes.values():
            return self._settled(variable, graph, discourse)[1]
        return self._first_mentions(variable, graph, discourse)

    def _settled(
        self, variable: str, graph: Graph, discourse: Discourse
    ) -> tuple[NounPhrase, list[Scored]]:
        """For an entity that its sentence mentions again: the best phrase, and those in its number."""
        found = self._first_mentions(variable, graph, discourse)
        best, _ = max(found, key=lambda each: sum(each[1].values()))
        return best, [each for each in found if each[0][1:3] == best[1:3]]

    def _first_mentions(self, variable: str, graph: Graph, discourse: Discourse) -> list[Scored]:
        nouns = self._forms.nouns(graph.instances[variable])
        if _is_several(variable, discourse.whole):
            return [(NounPhrase(variable, n.plural, "pl", ""), _named(n)) for n in nouns]
        if variable in graph.counted:
            number = articles.numeral(len(graph.counted[variable]))
            return [(NounPhrase(variable, n.plural, "pl", number), _named(n)) for n in nouns]
        return [each for noun in nouns for each in self._forms_of(noun, variable, graph)]

    def later_pronoun(self, variable: str, discourse: Discourse) -> tuple[str, dict[str, float]]:
        if discourse.earlier[variable].number == "pl":
            return markers.PLURAL, {}
        return "" if names_person(discourse.whole.instances[variable].type) else markers.NEUTER, {}

    def as_class(self, variable: str, whole: Graph) -> NounPhrase:
        noun = self._forms.nouns(whole.instances[variable])[0]
        determiner = articles.INDEFINITE if INDEFINITE in noun.forms else articles.BARE
        return NounPhrase(
            variable, noun.singular, "sg", articles.article(determiner, noun.singular)
        )

    def tree(self, phrase: NounPhrase) -> tuple[str, tuple[Value, ...]]:
        definite: Value = ANY
        if articles.determiner_of(phrase.determiner) or (phrase.number, phrase.determiner) == (
            "pl",
            "",
        ):
            definite = "+" if phrase.determiner == articles.DEFINITE else "-"
        family = "english.determined-noun" if phrase.determiner else "english.noun"
        return family, (phrase.variable, phrase.number, definite)

    def may_premodify(self, phrase: NounPhrase) -> bool:
        return True

    def _forms_of(self, noun: Noun, variable: str, graph: Graph) -> Iterator[Scored]:
        kind = graph.kind(variable)
        fit = self._forms.role_fit(kind, noun.label, graph.roles(variable))
        plain = (DEFINITE,) if kind is Kind.EVENT else (INDEFINITE, DEFINITE, PLURAL)
        for form in plain if self.takes_entries_as_learnt else noun.forms:
            determiner, number = FORMS[form]
            word = noun.plural if number == "pl" else noun.singular
            scores = _named(noun)
            if not self.takes_entries_as_learnt:
                scores |= {"noun form": log10(noun.forms[form]), "role form": fit[form]}
            yield NounPhrase(variable, word, number, articles.article(determiner, word)), scores


def _named(noun: Noun) -> dict[str, float]:
    return {"name": log10(noun.probability)}


def _is_several(variable: str, whole: Graph) -> bool:
    """Whether a fact counts the entity, and finds more than one."""
    own = (
        e.object for e in whole.about(variable) if "number" in rolebook.kinds_of_value(e.relation)
    )
    counts = (whole.instances[each].type for each in own)
    return any(is_count(each) and count_in_words(each)[1] == "pl" for each in counts)


def _given(phrase: NounPhrase, noun: Noun, instance: Instance) -> NounPhrase:
    """The phrase for a second mention: definite, unless it is a name such as "glycolysis"."""
    is_bare = not phrase.determiner and phrase.number == "sg"
    if not phrase.word:
        return phrase._replace(word=noun.singular, determiner=articles.DEFINITE)
    is_name = instance.kind is Kind.EVENT or DEFINITE not in noun.forms
    return phrase if is_bare and is_name else phrase._replace(determiner=articles.DEFINITE)
