"""The forms of a written clause, each as a row of words and slots."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from grammars.english import dictionary
from grammars.english.clauses import OBJECT, SLOTS, SUBJECT, Clause, Words
from grammars.english.family import Joining, Member, family
from grammars.english.markers import POSSESSIVE
from grammars.english.tree_rules.attachment import EVENT, LEAD, event_of, lead_of
from grammars.english.words import (
    CLOSING_COMMA,
    CONJUNCTION,
    FUNCTION_WORDS,
    INDEFINITE_ARTICLES,
    POSSESSOR,
    PREPOSITIONS,
)

# The categories of a name without its article, as in "the {object} season", and of a name as a
# class, as in "is a {object}".
BARE, CLASS = "NPB", "NPC"

# The share of a clause's uses that each form is taken to have.
_POSSESSOR_FIRST, _SHORTENED = 0.4, 1.5
_SHARES = {Joining.CONJUNCT: 1.0, Joining.RELATIVE: 0.4, Joining.PARTICIPLE: 0.2}
_POSSESSOR_SHARES = {Joining.CONJUNCT: 0.5, Joining.RELATIVE: 0.2}


class ClauseForm(NamedTuple):
    """Words and slots, of which the first is a foot if the form has a `host` category.

    `number` is its subject's if the verb agrees. `asks` is a feature that the host must have.
    """

    tokens: Words
    host: str = ""
    share: float = 1.0
    number: str = ""
    asks: tuple[str, str] | None = None


def forms_of(clause: Clause, is_time: bool) -> Iterator[ClauseForm]:
    """The main clause and its family, in each number. `is_time` if the object is a time."""
    owner = clause.owner
    if not owner:
        yield ClauseForm(clause.words)
    elif clause.noun:
        said = (*clause.noun, *clause.words)
        yield ClauseForm(("the", *clause.noun, clause.link, owner, *clause.words))
        if clause.link == "of" and PREPOSITIONS.isdisjoint(clause.noun[2:]):
            yield ClauseForm((owner, POSSESSIVE, *said), share=_POSSESSOR_FIRST)
        for each in family(said, True) if clause.link == "of" else ():
            yield _joined(owner, each, _POSSESSOR_SHARES[each.joining], each.number)
    else:
        for number in ("sg", "pl", ""):
            words = clause.agreeing(number == "pl").words if number else clause.words
            yield from [ClauseForm((owner, *words), number=number)] * bool(number)
            for each in family(words, False):
                if (each.joining is not Joining.PARTICIPLE) == bool(number):
                    yield _joined(owner, each, _SHARES[each.joining], number)
        yield from _shortened(owner, clause.words, is_time)


def aside(owner: str, *words: str) -> ClauseForm:
    """A modifier between commas: "two children, aged 4 and 7"."""
    return ClauseForm((owner, ",", *words, CLOSING_COMMA), "NP")


def inner_place(has_article: bool) -> ClauseForm:
    """A place inside a place: "Lund, Sweden", but "Leiden in the Netherlands"."""
    return ClauseForm((SUBJECT, "in", OBJECT), "NP") if has_article else aside(SUBJECT, OBJECT)


def _joined(owner: str, member: Member, share: float, number: str) -> ClauseForm:
    words = (*(text for _, text in member.opening), *member.predicate)
    is_conjunct = member.joining is Joining.CONJUNCT
    form = ClauseForm((owner, *words), "S") if is_conjunct else aside(owner, *words)
    return form._replace(share=share, number=number)


def _shortened(owner: str, words: Words, is_time: bool) -> Iterator[ClauseForm]:
    """Forms that share their verb with the clause before.

    "was written by A *and published by B*"; "was born in Tarn *on 4 May*".
    """
    if lead := lead_of(words):
        yield ClauseForm((owner, CONJUNCTION, *words[1:]), "S", _SHORTENED, asks=(LEAD, lead))
    if is_time and words[-1] == OBJECT and (event := event_of(words)):
        yield ClauseForm((owner, *words[-2:]), "S", _SHORTENED, asks=(EVENT, event))


def leaves_of(tokens: Words) -> Iterator[tuple[str, str]]:
    """Each slot with its category, and each run of plain words with none."""
    marked: list[tuple[str, str]] = []
    for at, token in enumerate(tokens):
        if token == POSSESSIVE and tokens[at - 1] in SLOTS:
            marked[-1] = (tokens[at - 1], POSSESSOR)
        elif token not in SLOTS:
            marked.append((token, ""))
        elif (
            at and tokens[at - 1] in INDEFINITE_ARTICLES and not _is_plain(tokens[at + 1 : at + 2])
        ):
            marked[-1] = (token, CLASS)
        else:
            marked.append((token, BARE if _is_determined(tokens[:at]) else "NP"))
    for joins, run in groupby(
        marked,
        lambda leaf: not leaf[1] and leaf[0].isalpha() and leaf[0] not in INDEFINITE_ARTICLES,
    ):
        members = list(run)
        yield from [(" ".join(text for text, _ in members), "")] if joins else members


def _is_plain(words: Words) -> bool:
    return any(word.isalpha() and word not in FUNCTION_WORDS for word in words)


def _is_determined(before: Words) -> bool:
    """Whether the slot stands inside a noun phrase that has its article: "the award {object}"."""
    for word in reversed(before):
        if word in ("the", *INDEFINITE_ARTICLES):
            return True
        if not _is_plain((word,)) or (
            word is before[-1] and dictionary.is_known(word) and not dictionary.is_noun(word)
        ):
            return False
    return False
