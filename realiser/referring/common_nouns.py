"""Refers to an entity by its type: "a pump", "two valves", "the pump"."""

from collections.abc import Iterator
from dataclasses import replace
from math import log10

from corpora.graph import Graph
from corpora.scenario import Kind
from grammars.english import articles, markers
from grammars.english.countability import may_be_mass
from grammars.english.events import rolebook
from grammars.english.events.names import count_in_words, is_count
from grammars.english.events.relations import is_among
from grammars.english.kinds import may_be_a_person
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.entries import NounPhrase
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.words import WordFinder
from realiser.planning.discourse import Discourse
from realiser.referring.noun_forms import Noun, NounForms
from realiser.referring.noun_priors import DEFINITE, FORMS, INDEFINITE, MASS, PLURAL
from realiser.referring.referrer import Scored
from tag.features import ANY, Value


class CommonNouns:
    """The `Referrer` for events and their participants, which have types and no names."""

    def __init__(self, index: PatternIndex, knowledge: Knowledge, wording: WordFinder) -> None:
        self._forms, self._wording = NounForms(index, knowledge, wording), wording
        self.takes_entries_as_learnt = Stage.AGREEMENT not in knowledge.stages

    def phrases(self, variable: str, graph: Graph, discourse: Discourse) -> list[Scored]:
        """An entity that is mentioned twice keeps its noun and its number."""
        first = graph.echoes.get(variable, variable)
        if earlier := discourse.earlier.get(first):
            return [(self._given(earlier, variable, graph, discourse.whole), {})]
        found = self._first_mentions(first, graph, discourse.whole)
        if first not in graph.echoes.values():
            return found
        best, _ = max(found, key=lambda each: sum(each[1].values()))
        if first != variable:
            return [(self._given(best, variable, graph, discourse.whole), {})]
        return [
            each for each in found if (each[0].word, each[0].number) == (best.word, best.number)
        ]

    def _nouns(self, variable: str, graph: Graph, whole: Graph) -> list[Noun]:
        """Those of its type, as its roles in the input change them."""
        instance = graph.instances[variable]
        nouns = self._forms.nouns(instance)
        if self.takes_entries_as_learnt:
            return nouns
        if instance.kind is Kind.EVENT:
            has_theme = any(is_among(each.relation, "themes") for each in whole.about(variable))
            full = "" if has_theme else self._wording.whole_noun(instance)
            return [replace(nouns[0], singular=full, forms={DEFINITE: 1.0})] if full else nouns
        roles = [
            each.relation
            for each in whole.triples
            if whole.members.get(variable, variable) == each.object
        ]
        is_stuff = roles and all(is_among(each, "stuffs") for each in roles)
        return [
            replace(e, forms={MASS: 1.0}) if is_stuff and may_be_mass(e.singular) else e
            for e in nouns
        ]

    def _first_mentions(self, variable: str, graph: Graph, whole: Graph) -> list[Scored]:
        nouns = self._nouns(variable, graph, whole)
        if _is_several(variable, whole) and not self.takes_entries_as_learnt:
            return [(NounPhrase(variable, n.plural, "pl", ""), _named(n)) for n in nouns]
        if variable in graph.counted:
            number = articles.numeral(len(graph.counted[variable]))
            return [(NounPhrase(variable, n.plural, "pl", number), _named(n)) for n in nouns]
        alike = [] if self.takes_entries_as_learnt else _namesakes(variable, whole)
        if alike and INDEFINITE in nouns[0].forms:
            word, first = nouns[0].singular, articles.indefinite_article(nouns[0].singular)
            determiner = first if variable == alike[0] else articles.further(False, False)
            return [(NounPhrase(variable, word, "sg", determiner), {})]
        return [each for noun in nouns for each in self._forms_of(noun, variable, graph)]

    def _given(self, phrase: NounPhrase, variable: str, graph: Graph, whole: Graph) -> NounPhrase:
        """The phrase for a second mention: definite, unless it is a name such as "glycolysis"."""
        noun = self._nouns(variable, graph, whole)[0]
        is_bare = bool(phrase.word) and (phrase.number, phrase.determiner) == ("sg", "")
        is_name = graph.kind(variable) is Kind.EVENT or DEFINITE not in noun.forms
        determiner = "" if is_bare and is_name else articles.DEFINITE
        word = phrase.word or noun.singular
        if alike := _namesakes(variable, whole):
            word = f"{articles.ordinal_word(alike.index(variable) + 1)} {noun.singular}"
            return (
                NounPhrase(variable, word, "sg", articles.DEFINITE)
                if INDEFINITE in noun.forms
                else phrase
            )
        return NounPhrase(variable, word, phrase.number, determiner)

    def later_pronoun(self, variable: str, discourse: Discourse) -> tuple[str, dict[str, float]]:
        """None for a person, whose sex is not known."""
        if discourse.earlier[variable].number == "pl":
            return markers.PLURAL, {}
        is_thing = not may_be_a_person(discourse.whole.instances[variable].type)
        return markers.NEUTER if is_thing else "", {}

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
    if whole.kind(variable) is Kind.EVENT and whole.about(variable)[1:]:
        return False  # it happens so many times
    facts = (e for e in whole.about(variable) if rolebook.gives_count(e.relation))
    counts = (whole.instances[each.object].type for each in facts)
    return any(is_count(each) and count_in_words(each)[1] == "pl" for each in counts)


def _namesakes(variable: str, whole: Graph) -> list[str]:
    """The things of its type that only their roles in one event tell apart, as they are said."""
    instance = whole.instances[variable]
    alike = {name for name, each in whole.instances.items() if each == instance}
    if len(alike) < 2 or instance.kind is not Kind.ENTITY or any(map(whole.about, alike)):
        return []
    facts = [each for each in whole.triples if each.object in alike]
    first = next((each.subject for each in facts if each.object == variable), None)
    roles = sorted(
        (e for e in facts if e.subject == first), key=lambda e: rolebook.first_line(e.relation)
    )
    found = list(dict.fromkeys(each.object for each in roles))
    return found if len(found) > 1 and whole.counted.keys().isdisjoint(found) else []
