"""The entries that name an input's variables: nouns with their determiners, values and lists."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from math import log10

from corpora.graph import Graph
from corpora.scenario import Kind
from grammars.english.morphology import indefinite_article
from grammars.english.words import NUMBER_WORDS
from grammars.knowledge import Knowledge
from grammars.methods import Stage
from realiser.noun_forms import FORMS, Noun, NounForms
from realiser.patterns import PatternIndex, category, ground
from realiser.proposal import NounPhrase, Origin, Proposal
from realiser.wording import Wording, labels
from tag.features import ANY, Value, Variable, features
from tag.grammar import Entry, Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind


class NounPhrases:
    def __init__(self, index: PatternIndex, knowledge: Knowledge, wording: Wording) -> None:
        self._wording = wording
        self._forms = NounForms(index, knowledge, wording)
        self._learns_forms = Stage.AGREEMENT in knowledge.stages
        self._vocabulary = knowledge.vocabulary

    def propose(
        self, variable: str, graph: Graph, earlier: Mapping[str, NounPhrase]
    ) -> Iterator[Proposal]:
        """`earlier` holds how earlier sentences named their entities."""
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
                if is_written or not self._learns_forms or instance.kind is Kind.TEXT:
                    found.add(category(pattern.schema.root))
                    grounded = ground(entry, {pattern.head or "": variable}, graph)
                    yield Proposal(grounded, Origin.LEARNT, {"hand-written": is_written})
        if instance.kind is Kind.TEXT:
            if "ADJP" not in found:
                entry = Entry((instance.type,), "english.value", (variable,), semantics=(naming,))
                yield Proposal(entry, Origin.ADAPTED)
            return
        nouns = self._forms.nouns(instance)
        if variable in earlier:
            phrases = [(_given(earlier[variable]), dict[str, float]())]
        elif variable in graph.counted:
            count = len(graph.counted[variable])
            number = NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else str(count)
            phrases = [(NounPhrase(variable, n.plural, "pl", number), _named(n)) for n in nouns]
        else:
            phrases = [each for noun in nouns for each in self._forms_of(noun, variable, graph)]
        if "NP" not in found or self._learns_forms:
            yield from (_phrase(each, naming, scores) for each, scores in phrases)
        if "NOM" not in found and variable not in graph.counted:
            yield from _nominals(phrases, naming)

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


def _phrase(phrase: NounPhrase, naming: Literal, scores: Mapping[str, float]) -> Proposal:
    definite: Value = ANY
    if phrase.determiner in ("a", "an", "the") or (phrase.number, phrase.determiner) == ("pl", ""):
        definite = "+" if phrase.determiner == "the" else "-"
    entry = Entry(
        (phrase.word,),
        "english.determined-noun" if phrase.determiner else "english.noun",
        (phrase.variable, phrase.number, definite),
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
