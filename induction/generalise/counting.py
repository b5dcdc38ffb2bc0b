"""Counts what the ranker needs beyond the entries: roles, forms, and the order of things."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from corpora.graph import Graph, ends
from corpora.scenario import Kind, Scenario, Triple
from grammars.english import markers
from grammars.english.modifiers import Modifier
from grammars.english.syntax import COPULA_NUMBERS, PAST_COPULAS
from grammars.english.values import by_shape, value_class
from grammars.english.words import personal_pronoun
from grammars.model.statistics import LaterMention, NounForm, Table, pair_keys, size_key
from induction.extract.analysis import Analysis
from induction.extract.cutting import Piece, Placement
from induction.extract.extraction import noun_features
from induction.project.projection import Projection
from induction.structures.mark import Mark
from induction.structures.passage import Form, Passage

_NUMBERS = {"VBZ": "sg", "VBP": "pl"} | {word: COPULA_NUMBERS[word] for word in PAST_COPULAS}


def tables(marks: Iterable[Mark]) -> dict[str, Table]:
    found: dict[str, dict[str, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
    for (table, row, column), times in sorted(Counter(marks).items()):
        found[table][row][column] = times
    return {name: dict(table) for name, table in found.items()}


def sentence_marks(analysis: Analysis) -> Iterator[Mark]:
    graph = analysis.graph
    for variable in graph.instances:
        for role in graph.roles(variable) if variable not in graph.members else ():
            yield "roles", role, analysis.labels[variable]
    for triple in graph.triples:
        yield "settings", triple.relation, analysis.setting
    for piece in analysis.root.walk():
        for inner, outer in _stacked(piece, analysis):
            for first, second in zip(inner.keys, outer.keys, strict=True):
                yield "order", first, second
        for noun in piece.named:
            if noun.variable in analysis.forms:
                yield from _name_marks(noun, analysis)
            elif noun.category == "NP" and not noun.members and noun.variable not in graph.counted:
                yield from _noun_marks(noun, analysis)


def _noun_marks(noun: Projection, analysis: Analysis) -> Iterator[Mark]:
    instance, label = analysis.graph.instances[noun.variable], noun.mention.label
    form = NounForm(**noun_features(noun, analysis.sentence)).key
    yield "forms", instance.kind.value, form
    for role in analysis.graph.roles(noun.variable):
        yield "forms", role, form
        yield "forms", f"{role} {label}", form
    if instance.kind is Kind.ENTITY and instance.name != instance.type:
        yield "labels", "followed", "name" if label == instance.name else "type"


def _name_marks(noun: Projection, analysis: Analysis) -> Iterator[Mark]:
    sentence, label, form = analysis.sentence, noun.mention.label, analysis.forms[noun.variable]
    word = sentence.words[noun.mention.head]
    if form in (Form.PRONOUN, Form.POSSESSIVE):
        form, word = Form.PRONOUN, personal_pronoun(word)
    if noun.variable in analysis.given:
        yield "references", "", form.value
        spelt = {Form.NAME: "", Form.DESCRIPTION: word.lower()}.get(form, word)
        yield "references", label, LaterMention(form.value, spelt).key
    if form is not Form.NAME:
        return
    for style, text in by_shape(label).spellings().items():
        if text.lower() == word.lower():
            yield "styles", value_class(label), style
    if noun.category == "NP":
        determiner = noun_features(noun, sentence)["det"]
        for role in analysis.graph.roles(noun.variable):
            yield "forms", f"{role} {label}", determiner
    verb = noun.span.end
    number = _NUMBERS.get(sentence.word(verb)) or _NUMBERS.get(sentence.tag(verb))
    if noun.span.start == 0 and number:
        yield "numbers", label, number


def _stacked(piece: Piece, analysis: Analysis) -> Iterable[tuple[Modifier, Modifier]]:
    """The labels of each two modifiers of one phrase, the nearer one first."""
    stacks: dict[tuple[str, str, Placement], list[Modifier]] = defaultdict(list)
    for child in piece.children:
        if child.attachment is not Placement.SUBSTITUTED:
            is_left = child.attachment is Placement.LEFT
            opening = [] if is_left else list(map(analysis.sentence.word, child.span.positions))
            opening = [markers.COORDINATOR] if child.category == "S" else opening
            stack = stacks[child.variable, child.category, child.attachment]
            label = Modifier.of((triple.relation for triple in child.triples), opening)
            stack.insert(0 if is_left else len(stack), label)
    return (pair for stack in stacks.values() for pair in combinations(stack, 2))


def pronoun_marks(scenario: Scenario, passage: Passage) -> Iterator[Mark]:
    """Which roles are those of a "he" or a "she", so that an unseen name in them is a person."""
    graph = Graph.of(scenario)
    for sentence in passage:
        for mention in sentence.mentions:
            if mention.form in (Form.PRONOUN, Form.POSSESSIVE):
                pronoun = personal_pronoun(sentence.words[mention.position])
                yield from (("pronouns", role, pronoun) for role in graph.roles(mention.variable))


def plan_marks(scenario: Scenario, passage: Passage) -> Iterator[Mark]:
    """How a text groups and orders its triples, if it says them all."""
    sentences = [each for each in passage if each.triples]
    places: dict[Triple, tuple[int, int]] = {}
    for number, sentence in enumerate(sentences):
        first = {each.variable: each.position for each in reversed(sentence.mentions)}
        places |= {t: (number, max(first[end] for end in ends(t))) for t in sentence.triples}
    if len(places) >= len(Graph.of(scenario).triples):
        yield from place_marks(places, [len(each.triples) for each in sentences])


def place_marks(places: Mapping[Triple, tuple[int, int]], sizes: Sequence[int]) -> Iterator[Mark]:
    """The same, from each triple's sentence and position there, and each sentence's size."""
    remaining = len(places)
    for at, size in enumerate(sizes):
        yield "sizes", size_key(remaining, not at), str(size)
        remaining -= size
    in_order: Sequence[Triple] = sorted(places, key=places.__getitem__)
    for earlier, later in combinations(in_order, 2):
        together = "same" if places[earlier][0] == places[later][0] else "apart"
        for key in pair_keys(earlier, later):
            yield "pairs", key, together
            yield "pairs", key, "before"
        for key in pair_keys(later, earlier):
            yield "pairs", key, together
            yield "pairs", key, "after"


def category_marks(scenario: Scenario) -> Iterator[Mark]:
    """Each subject's category, since one category's subjects are no evidence about others."""
    subjects = dict.fromkeys(each.subject for each in scenario.triples)
    for subject in subjects if scenario.category else ():
        yield "categories", scenario.instances[subject].type, scenario.category
