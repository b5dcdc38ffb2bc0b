"""Maps spaCy's labels and Universal Dependencies onto the thesis's collapsed dependencies."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from grammars.english import markers
from grammars.english.lists import word_set
from grammars.english.morphology import singular, verb_lemmas
from grammars.english.words import SUBJECT_RELATIVES
from induction.parsers.dependencies import NO_HEAD, Word

_RENAMED = {
    "obj": "dobj",
    "dative": "iobj",
    "nsubj:pass": "nsubjpass",
    "aux:pass": "auxpass",
    "compound": "nn",
    "compound:prt": "prt",
    "nmod:poss": "poss",
    "relcl": "rcmod",
    "acl:relcl": "rcmod",
}
_OBLIQUES = ("obl", "nmod")
_CLAUSES = ("advcl", "acl", "xcomp", "vmod")
_SUBJECTS = ("nsubj", "nsubjpass")
_RESULTING = "vmod_resulting"
_FIRST_HALVES = word_set("parsing", "preposition_first_halves")
_IRREGULAR_PRESENT = word_set("parsing", "irregular_present")


class CollapsedWord(NamedTuple):
    """A word with its head and its collapsed dependency, such as `prep_in`.

    `extra` holds further heads with their relations: those that a conjunct shares with the first,
    an antecedent with its relative pronoun, or a subject with a verb that it controls.
    """

    text: str
    lemma: str
    tag: str
    head: int
    relation: str
    extra: tuple[tuple[int, str], ...] = ()


DependencySentence: TypeAlias = tuple[CollapsedWord, ...]


def collapse(parsed: Sequence[Word], lemmas: Sequence[str] = ()) -> DependencySentence:
    """The sentence with collapsed dependencies. A word with no lemma gets one from its tag."""
    words = [
        CollapsedWord(
            each.text, lemma or _lemma(each), each.tag, each.head, _renamed(each.relation)
        )
        for each, lemma in zip(parsed, lemmas or [""] * len(parsed), strict=True)
    ]
    for position in range(len(words)):
        _collapse_at(position, words)
    for position in range(len(words)):
        _share_at(position, words)
    return tuple(words)


def _lemma(word: Word) -> str:
    text = word.text.lower()
    if not text.isalpha() or len(text) < 2:
        return text
    if word.tag in ("VBZ", "VBD", "VBN", "VBG") or text in _IRREGULAR_PRESENT:
        return verb_lemmas(text)[0]
    return singular(text) if word.tag in ("NNS", "NNPS") else text


def _renamed(relation: str) -> str:
    return _RENAMED.get(relation) or relation.partition(":")[0]


def _dependents(head: int, words: Sequence[CollapsedWord], *relations: str) -> list[int]:
    return [at for at, each in enumerate(words) if each.head == head and each.relation in relations]


def _collapse_at(position: int, words: list[CollapsedWord]) -> None:
    word = words[position]
    head, marks = word.head, []
    if head == NO_HEAD:
        return
    if word.relation == "pobj":
        # spaCy hangs the noun under its preposition, and UD the preposition under its noun.
        marks, head = [head], words[head].head
        if head != NO_HEAD and words[head].text.lower() in _FIRST_HALVES:
            marks, head = [head, *marks], words[head].head
    elif word.relation in _OBLIQUES:
        marks = _dependents(position, words, "case")
        fixed = [at for mark in marks for at in _dependents(mark, words, "fixed", "mwe")]
        marks = sorted(marks + fixed)
    elif word.relation in _CLAUSES and word.tag == "VBG":
        if not _dependents(position, words, "mark", "aux", *_SUBJECTS):
            name = word.text.lower()
            objects = _dependents(position, words, "dobj")
            # The object counts for the main verb too: "lifts water, *using a pump*".
            for at in objects:
                words[at] = words[at]._replace(extra=((head, f"vmod_{name}"),))
            words[position] = word._replace(relation="vmod")
    elif word.relation == "conj":
        words[position] = word._replace(relation="conj_and")
    if marks and head != NO_HEAD:
        preposition = "_".join(words[at].text.lower() for at in marks)
        is_agent = preposition == markers.AGENT and words[head].tag == "VBN"
        relation = "agent" if is_agent else f"prep_{preposition}"
        words[position] = word._replace(head=head, relation=relation)
        for at in marks:
            words[at] = words[at]._replace(head=NO_HEAD, relation="case")


def _share_at(position: int, words: list[CollapsedWord]) -> None:
    word = words[position]

    def add(at: int, *arcs: tuple[int, str]) -> None:
        words[at] = words[at]._replace(extra=(*words[at].extra, *arcs))

    if word.head == NO_HEAD:
        return
    parent, is_verb = words[word.head], word.tag.startswith("VB")
    if is_verb and word.relation in ("conj_and", "xcomp"):
        if not _dependents(position, words, *_SUBJECTS):
            has_object = word.relation == "xcomp" and _dependents(word.head, words, "dobj")
            is_passive = word.tag == "VBN" and (
                parent.tag == "VBN" or _dependents(position, words, "auxpass")
            )
            for at in has_object or _dependents(word.head, words, *_SUBJECTS):
                add(at, (position, "nsubjpass" if is_passive else "nsubj"))
    elif word.relation == "prep_in" and f"{parent.relation}_{parent.text}" == _RESULTING:
        add(position, (parent.head, _RESULTING))
    elif word.relation == "conj_and":
        own = [] if parent.relation == "conj_and" else [(parent.head, parent.relation)]
        add(position, *(arc for arc in (*own, *parent.extra) if arc[0] != NO_HEAD))
    elif word.text.lower() in SUBJECT_RELATIVES and parent.relation == "rcmod" and parent.head >= 0:
        add(parent.head, (word.head, word.relation))
