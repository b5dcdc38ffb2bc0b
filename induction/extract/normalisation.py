"""Evens out the commas, conjunctions and pronouns that a tree had from its place in a sentence."""

from dataclasses import replace
from itertools import pairwise, takewhile

from grammars.english import dictionary, markers
from grammars.english.morphology import conjugate
from grammars.english.syntax import CONJUNCT_JOINTS, NEUTRAL_FORMS
from grammars.english.words import CLAUSE_CONJUNCTION, CLOSING_COMMA, CONJUNCTION, PERSONAL
from grammars.parts import FINITE_TAGS, Part, Role
from induction.structures.fragment import Fragment
from induction.structures.tree_building import without, word


def normalised(fragment: Fragment) -> Fragment:
    if not fragment.triples:
        return fragment
    fragment = _with_participles(_punctuated(fragment))
    words = (leaf.word for leaf in fragment.root.leaves())
    if not fragment.genre.has_persons or NEUTRAL_FORMS.keys().isdisjoint(words):
        return fragment
    return fragment.mapped(lambda part: replace(part, word=NEUTRAL_FORMS.get(part.word, part.word)))


def _is_bare_irregular(word: str) -> bool:
    participle = dictionary.inflected(word, "VBN") or word
    return participle != word and not participle.startswith(word.rstrip("ey"))


def _with_participles(fragment: Fragment) -> Fragment:
    """Mends "is lead by"."""
    slips = [
        verb
        for verb, following in pairwise(fragment.root.leaves())
        if following.word == markers.AGENT and _is_bare_irregular(verb.word)
    ]

    def change(part: Part) -> Part:
        return (
            replace(part, label="VBN", word=conjugate(part.word, "VBN")) if part in slips else part
        )

    return fragment.mapped(change) if slips else fragment


def _punctuated(fragment: Fragment) -> Fragment:
    root, leaves = fragment.root, fragment.root.leaves()
    if leaves[-1].role is Role.FOOT and leaves[-1].label == "NOM":
        return fragment.mapped(lambda part: None if part.word in CONJUNCT_JOINTS else part)
    if len(leaves) < 3:
        return fragment
    if leaves[0].role is not Role.FOOT:
        # A comma before the main verb closed an aside inside the subject.
        threes = zip(leaves, leaves[1:], leaves[2:], strict=False)
        before_verb = takewhile(lambda three: three[0].label not in FINITE_TAGS, threes)
        strays = [
            b for a, b, c in before_verb if a.is_open and b.word == "," and c.label in FINITE_TAGS
        ]
        return replace(fragment, root=without(root, strays)) if strays else fragment
    if root.label == "S":
        joints = [leaf for leaf in leaves[1:3] if leaf.word in CONJUNCT_JOINTS]
        subject, verb = [*leaves[len(joints) + 1 :], leaves[0]][:2]
        if subject.word in PERSONAL and verb.label in FINITE_TAGS:
            joints.append(subject)  # "and it has" is "and has"
        foot, *rest = without(root, joints).children
        is_predicate = rest[0].leaves()[0].label in FINITE_TAGS
        joint = word("CC", CONJUNCTION if is_predicate else CLAUSE_CONJUNCTION)
        return replace(fragment, root=replace(root, children=(foot, joint, *rest)))
    if leaves[1].word != ",":
        return fragment
    root = without(root, [leaves[-1]] if leaves[-1].word == "," else [])
    closing: Part = word(",", CLOSING_COMMA)
    return replace(fragment, root=replace(root, children=(*root.children, closing)))
