"""Wider generalisation: from a tree that was seen, the trees that English implies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grammars.english import markers
from grammars.english.family import Joining, family, passive
from grammars.english.syntax import ATTRIBUTIVE_PREPOSITIONS
from grammars.english.words import (
    CLOSING_COMMA,
    CONJUNCTION,
    POSSESSOR,
    PREPOSITIONS,
    SUBJECT_RELATIVES,
)
from grammars.model.lineage import Rule
from grammars.model.vocabulary import Vocabulary
from grammars.parts import FINITE_TAGS, Part, Role, is_noun_slot
from induction.expand.implication import parts_of_triangles, through_parts, through_roles
from induction.structures.fragment import Fragment
from induction.structures.tree_building import aside, clause, derived, modifier, slot, without, word


def with_paraphrases(seen: Sequence[Fragment], vocabulary: Vocabulary) -> list[Fragment]:
    """The trees, and all that the rules derive from them.

    Each rule works on what the rules before it gave, so a passive gets a relative clause.
    """
    trees = list(seen)
    trees += [new for each in trees for new in _other_voice(each, vocabulary)]
    trees += [*through_parts(trees), *parts_of_triangles(trees)]
    trees += list(through_roles(trees))
    trees += [new for each in trees for new in _main_clause(each)]
    trees += [
        new
        for each in trees
        for rule in (_joined, _other_host, _oblique_relative, _predicate)
        for new in rule(each)
    ]
    return trees


def _other_voice(fragment: Fragment, vocabulary: Vocabulary) -> Iterator[Fragment]:
    """The passive of "A lifts B": "B is lifted", "by A", and "of B" for the nominalisation."""
    leaves = fragment.root.leaves()
    if len(leaves) != 3 or len(fragment.triples) != 2 or leaves[1] is not fragment.name:
        return
    subject, verb, object_ = leaves
    if not (is_noun_slot(subject) and is_noun_slot(object_) and verb.label in FINITE_TAGS):
        return
    event = verb.variable
    roles = {each.object: [each] for each in fragment.triples if each.subject == event}
    if len(roles) != 2:
        return
    auxiliary, participle, by = passive(vocabulary.lemma(verb.word))
    site = Part("VP", Role.SITE, (replace(verb, label="VBN", word=participle),), variable=event)
    root = clause(event, object_, Part("VP", children=(word("VBZ", auxiliary), site)))
    yield derived(fragment, Rule.PASSIVE, root, roles[object_.variable])
    for category, preposition, noun in (("VP", by, subject), ("NP", markers.GENITIVE, object_)):
        phrase = Part("PP", children=(word("IN", preposition), noun))
        yield derived(
            fragment, Rule.ROLE_PHRASE, modifier(category, event, phrase), roles[noun.variable]
        )


def _begins_with_subject(fragment: Fragment) -> bool:
    leaves = fragment.root.leaves()
    return fragment.root.label == "S" and is_noun_slot(leaves[0]) and leaves[1].label in FINITE_TAGS


def _joined(fragment: Fragment) -> Iterator[Fragment]:
    """The relative and the conjunct of "A has B": "A, which has B," and "... and has B"."""
    first, *rest = fragment.root.leaves()
    is_possessor = fragment.root.label == "S" and first.label == POSSESSOR
    if not is_possessor and not _begins_with_subject(fragment):
        return
    predicate = without(fragment.root, [first]).children
    conjoins = fragment.genre.conjoins_clauses
    for each in reversed(family([leaf.word for leaf in rest], is_possessor)):
        parts = (*(word(*tagged) for tagged in each.opening), *predicate)
        if each.joining is Joining.RELATIVE and not is_possessor:
            yield derived(fragment, Rule.RELATIVE, aside(first.variable, *parts))
        # The plural comes later, with agreement.
        elif each.joining is Joining.CONJUNCT and each.number != "pl" and conjoins:
            yield derived(fragment, Rule.CONJUNCT, modifier("S", first.variable, *parts))


def _main_clause(fragment: Fragment) -> Iterator[Fragment]:
    """The main clause of a relative or a conjunct: "A has B" from "A, which has B,"."""
    leaves = fragment.root.leaves()
    if leaves[0].role is not Role.FOOT or leaves[0].label == "NOM" or fragment.topic_is_event_host:
        return
    verb = 3 if leaves[1].word == "," else 2
    if len(leaves) <= verb or leaves[verb - 1].word not in (*SUBJECT_RELATIVES, CONJUNCTION):
        return
    if leaves[verb].label in FINITE_TAGS:
        closing = [leaf for leaf in leaves if leaf.word == CLOSING_COMMA]
        predicate = without(fragment.root, [*leaves[:verb], *closing]).children
        phrase = Part("VP", children=predicate)
        yield derived(
            fragment, Rule.MAIN_CLAUSE, clause(fragment.topic, slot(leaves[0].variable), phrase)
        )


def _predicate(fragment: Fragment) -> Iterator[Fragment]:
    """The clause of a modifier of place: "A is inside B" from "A inside B"."""
    leaves = fragment.root.leaves()
    if leaves[0].role is not Role.FOOT or leaves[0].label != "NP" or fragment.topic_is_event_host:
        return
    if (
        fragment.genre.reasons_about_places
        and leaves[1].word in PREPOSITIONS - ATTRIBUTIVE_PREPOSITIONS
        and leaves[2:3]
        and leaves[2].is_open
    ):
        phrase = Part("VP", children=(word("VBZ", markers.COPULA), *fragment.root.children[1:]))
        yield derived(
            fragment, Rule.MAIN_CLAUSE, clause(fragment.topic, slot(leaves[0].variable), phrase)
        )


def _other_host(fragment: Fragment) -> Iterator[Fragment]:
    """The modifier of an event's verb as one of its noun, or the other way round."""
    leaves = fragment.root.leaves()
    if not fragment.topic_is_event_host or leaves[0].role is not Role.FOOT:
        return
    opening = next(leaf.word for leaf in leaves[1:] if leaf.word != ",")
    if opening not in (markers.GENITIVE, markers.COORDINATOR) and leaves[0].label in ("NP", "VP"):
        category = "NP" if leaves[0].label == "VP" else "VP"
        root = modifier(category, fragment.root.variable, *fragment.root.children[1:])
        yield derived(fragment, Rule.OTHER_HOST, root, share=1)


def _oblique_relative(fragment: Fragment) -> Iterator[Fragment]:
    """The relative clause of a verb's modifier: "A, in which water flows," from "in A"."""
    leaves = fragment.root.leaves()
    if len(leaves) != 3 or leaves[0].label != "VP":
        return
    host, preposition, noun = leaves
    is_oblique = preposition.word in PREPOSITIONS - {markers.AGENT}
    if is_oblique and is_noun_slot(noun) and noun.variable not in fragment.events:
        inner = slot(host.variable, "S")
        root = aside(noun.variable, preposition, word("WDT", markers.RELATIVE), inner)
        yield derived(fragment, Rule.OBLIQUE_RELATIVE, root)
