"""The entries that name an input's variables: nouns with their determiners, values and lists."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from math import log10

from corpora.graph import Graph
from corpora.scenario import Kind
from grammars.english.morphology import indefinite_article
from grammars.english.words import NUMBER_WORDS, PERSONAL, POSSESSOR
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from realiser.lexicalisation.noun_forms import FORMS, Noun, NounForms
from realiser.lexicalisation.proper_names import ProperNames, Scored
from realiser.lexicalisation.wording import Wording, labels
from realiser.patterns import PatternIndex, category, ground
from realiser.planning.discourse import Discourse
from realiser.proposal import NounPhrase, Origin, Proposal
from tag.features import ANY, Value, Variable, features
from tag.grammar import Entry, Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind


class NounPhrases:
    def __init__(
        self, index: PatternIndex, knowledge: Knowledge, wording: Wording, names: ProperNames
    ) -> None:
        self._wording = wording
        self._names = names
        self._forms = NounForms(index, knowledge, wording)
        self._learns_forms = Stage.AGREEMENT in knowledge.stages

    def propose(
        self, variable: str, graph: Graph, discourse: Discourse, slots: Collection[str]
    ) -> Iterator[Proposal]:
        """`slots` are the categories that the sentence's other trees ask for."""
        earlier = discourse.earlier
        naming, instance = graph.naming(variable), graph.instances[variable]
        if naming is None:
            return
        if variable in graph.groups:
            yield _list(variable, graph, naming)
            return
        is_free = variable not in graph.counted and variable not in earlier
        found = set()
        for label in labels(instance) if is_free else ():
            for pattern, entry in self._wording.names(label):
                is_written = self._wording.times_seen(entry) is None
                as_it_stands = not self._learns_forms and instance.kind is not Kind.NAME
                if is_written or as_it_stands or instance.kind is Kind.TEXT:
                    found.add(category(pattern.schema.root))
                    grounded = ground(entry, {pattern.head or "": variable}, graph)
                    yield Proposal(grounded, Origin.LEARNT, {"hand-written": is_written})
        if instance.kind is Kind.TEXT:
            if "ADJP" not in found:
                entry = Entry((instance.type,), "english.value", (variable,), semantics=(naming,))
                yield Proposal(entry, Origin.ADAPTED)
            return
        is_name = instance.kind is Kind.NAME
        phrases = (
            self._names.phrases(variable, graph, discourse)
            if is_name
            else self._nouns(variable, graph, discourse)
        )
        if "NP" not in found or self._learns_forms or is_name:
            yield from (_phrase(each, naming, scores, is_name) for each, scores in phrases)
        if "NOM" in slots and "NOM" not in found and variable not in graph.counted:
            # A name before a noun is singular: there is no "Greeks national".
            yield from _nominals([p for p in phrases if not is_name or p[0].number == "sg"], naming)
        if POSSESSOR in slots:
            yield from (_possessor(each, naming, scores) for each, scores in phrases)
        if variable == discourse.subject:
            yield from self._pronouns(variable, graph, discourse, naming)

    def _pronouns(
        self, variable: str, graph: Graph, discourse: Discourse, naming: Literal
    ) -> Iterator[Proposal]:
        """Only the last sentence's subject is a pronoun, so that none is ambiguous."""
        instance, number = graph.instances[variable], discourse.earlier[variable].number
        pronoun, scores = "they" if number == "pl" else "it", {"pronouns": 1.0}
        if instance.kind is Kind.NAME:
            pronoun = self._names.pronoun(variable, discourse.whole)
            scores["reference"] = self._names.reference_score(instance.type, "pronoun")
        for word, label in (
            ((pronoun, "PRP"), (PERSONAL[pronoun][0], POSSESSOR)) if pronoun in PERSONAL else ()
        ):
            entry = Entry(
                (word,), "english.pronoun", (variable, number, label), semantics=(naming,)
            )
            yield Proposal(
                entry, Origin.ADAPTED, scores, noun_phrase=NounPhrase(variable, word, number, "")
            )

    def _nouns(self, variable: str, graph: Graph, discourse: Discourse) -> list[Scored]:
        nouns = self._forms.nouns(graph.instances[variable])
        if variable in discourse.earlier:
            return [(_given(discourse.earlier[variable]), {})]
        if variable in graph.counted:
            count = len(graph.counted[variable])
            number = NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else str(count)
            return [(NounPhrase(variable, n.plural, "pl", number), _named(n)) for n in nouns]
        return [each for noun in nouns for each in self._forms_of(noun, variable, graph)]

    def _forms_of(
        self, noun: Noun, variable: str, graph: Graph
    ) -> Iterator[tuple[NounPhrase, dict[str, float]]]:
        fit = self._forms.role_fit(graph.kind(variable), noun.label, graph.roles(variable))
        for form in noun.forms if self._learns_forms else _plain_forms(graph.kind(variable)):
            determiner, number = form.split()
            word = noun.plural if number == "pl" else noun.singular
            article = {"a": indefinite_article(word), "none": ""}.get(determiner, determiner)
            scores = _named(noun)
            if self._learns_forms:
                scores |= {"noun form": log10(noun.forms[form]), "role form": fit[form]}
            yield NounPhrase(variable, word, number, article), scores


def _plain_forms(kind: Kind) -> tuple[str, ...]:
    indefinite, definite, _, plural, _ = FORMS
    return (definite,) if kind is Kind.EVENT else (indefinite, definite, plural)


def _named(noun: Noun) -> dict[str, float]:
    return {"name": log10(noun.probability)}


def _given(phrase: NounPhrase) -> NounPhrase:
    """A second mention is definite, though a mass noun stays bare."""
    is_mass = not phrase.determiner and phrase.number == "sg"
    return phrase if is_mass else replace(phrase, determiner="the")


def _possessor(phrase: NounPhrase, naming: Literal, scores: Mapping[str, float]) -> Proposal:
    words = f"{phrase.determiner} {phrase.word}".strip()
    entry = Entry((words,), "english.possessor", (phrase.variable,), semantics=(naming,))
    return Proposal(entry, Origin.ADAPTED, scores, noun_phrase=phrase)


def _phrase(
    phrase: NounPhrase, naming: Literal, scores: Mapping[str, float], is_name: bool
) -> Proposal:
    definite: Value = ANY
    if phrase.determiner in ("a", "an", "the") or (phrase.number, phrase.determiner) == ("pl", ""):
        definite = "+" if phrase.determiner == "the" else "-"
    entry = Entry(
        (phrase.word,),
        f"english.{'determined-' * bool(phrase.determiner)}{'name' if is_name else 'noun'}",
        (phrase.variable, phrase.number, *[definite] * (not is_name)),
        equations=(("det.lex", phrase.determiner),) if phrase.determiner else (),
        semantics=(naming,),
    )
    return Proposal(entry, Origin.ADAPTED, scores, noun_phrase=phrase)


def _nominals(
    phrases: list[tuple[NounPhrase, dict[str, float]]], naming: Literal
) -> Iterator[Proposal]:
    """The likeliest phrase of each number, without its determiner."""
    for number in ("sg", "pl"):
        alike = [each for each in phrases if each[0].number == number]
        if alike:
            phrase, scores = max(alike, key=lambda each: sum(each[1].values()))
            parameters = (phrase.variable, number)
            entry = Entry((phrase.word,), "english.nominal", parameters, semantics=(naming,))
            yield Proposal(entry, Origin.ADAPTED, scores, noun_phrase=phrase)


def _list(variable: str, graph: Graph, naming: Literal) -> Proposal:
    members = graph.groups[variable]
    schema = _list_schema(len(members), "ADJP" if graph.kind(variable) is Kind.TEXT else "NP")
    entry = Entry(("and",), schema.family, (variable, *members), semantics=(naming,))
    return Proposal(entry, Origin.ADAPTED, schema=schema)


@lru_cache(maxsize=64)
def _list_schema(length: int, label: str) -> Schema:
    """ "A, B and C". The members are all definite or all not."""
    group, *members = (Variable(f"X{position}") for position in range(length + 1))
    children = []
    for position, member in enumerate(members):
        if position == length - 1:
            children.append(Node("head", NodeKind.ANCHOR, features(cat="CC"), noadj=True))
        elif position:
            children.append(Node(f"w{position}", NodeKind.LEX, words=(",",)))
        top = (("cat", label), ("def", Variable("Def")), ("idx", member))
        children.append(Node(f"n{position + 1}", NodeKind.SUBSTITUTION, top))
    whole = (("cat", label), ("def", Variable("Def")), ("idx", group), ("num", "pl"))
    root = Node("n0", top=whole, children=tuple(children))
    return Schema(f"english.list-of-{length}-{label}", root, parameters=(group, *members))
