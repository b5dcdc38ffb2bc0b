"""The forms of a written clause, each as a row of words and slots."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from grammars.english import dictionary
from grammars.english.affixes import is_affixed
from grammars.english.clauses import (
    CLASS_NOUN,
    MODALS,
    NO_ARTICLE,
    OBJECT,
    OBJECTS,
    SLOTS,
    SUBJECT,
    Clause,
    Words,
)
from grammars.english.coordination import coordinated_words
from grammars.english.family import Joining, Member, family, is_reducible
from grammars.english.joining import single_event
from grammars.english.kinds import is_containment
from grammars.english.lists import word_set
from grammars.english.markers import POSSESSIVE
from grammars.english.tree_rules.attachment import CLASS, CLASS_HEAD, LEAD, NOUN, lead_of
from grammars.english.words import (
    CLAUSE_CONJUNCTION,
    CLOSING_COMMA,
    CONJUNCTION,
    FUNCTION_WORDS,
    INDEFINITE_ARTICLES,
    POSSESSOR,
    PREPOSITIONS,
)

# The category of a name without its article, as in "the {object} season".
BARE = "NPB"
_LEVEL = "level"
_SORTING = word_set("closed_classes", "sorting_nouns")
_PLACING = word_set("kinds", "containers")

# The share of a clause's uses that each form is taken to have.
_POSSESSOR_FIRST, _SHORTENED, _NO_OWNER = 0.4, 1.5, 0.42
_SHARES = {Joining.CONJUNCT: 1.0, Joining.RELATIVE: 0.4, Joining.PARTICIPLE: 0.2}
_POSSESSOR_SHARES = {Joining.CONJUNCT: 0.5, Joining.RELATIVE: 0.2}


class ClauseForm(NamedTuple):
    """Words and slots. If it has a `host` category, the slot at `foot` is its foot.

    `number` is its subject's if the verb agrees. It `asks` the host for a feature's value, and
    `gives` another. It `folds` if it makes its facts a part of another's clause.
    """

    tokens: Words
    host: str = ""
    share: float = 1.0
    number: str = ""
    asks: tuple[str, str | frozenset[str]] | None = None
    gives: tuple[str, str] | None = None
    foot: int = 0
    folds: bool = False


@lru_cache(maxsize=4096)
def forms_of(clause: Clause) -> tuple[ClauseForm, ...]:
    """The main clause and its family, in each number."""
    return tuple(_with_noun(clause) if clause.noun else _with_verb(clause))


def _with_noun(clause: Clause) -> Iterator[ClauseForm]:
    owner, said = clause.owner, (*clause.noun, *clause.words)
    yield ClauseForm(("the", *clause.noun, clause.link, owner, *clause.words))
    if clause.link == "of" and PREPOSITIONS.isdisjoint(clause.noun[2:]):
        yield ClauseForm((owner, POSSESSIVE, *said), share=_POSSESSOR_FIRST)
    for each in family(said, True) if clause.link == "of" else ():
        yield _joined(owner, each, _POSSESSOR_SHARES[each.joining], each.number)
    # "the father of A is B *and the mother is C*"
    yield ClauseForm((owner, CLAUSE_CONJUNCTION, "the", *said), "S", _NO_OWNER, asks=(LEAD, NOUN))


def _with_verb(clause: Clause) -> Iterator[ClauseForm]:
    if not (owner := clause.owner):
        yield ClauseForm(clause.words)
        return
    for number in ("sg", "pl", ""):
        words = clause.agreeing(number == "pl").words if number else clause.words
        yield from [ClauseForm((owner, *words), number=number)] * bool(number)
        for each in family(words, False):
            if (each.joining is not Joining.PARTICIPLE) == bool(number):
                is_apposed = (
                    not number and words[2:] == OBJECTS[:1] and words[1] in INDEFINITE_ARTICLES
                )
                yield _joined(owner, each, 1.0 if is_apposed else _SHARES[each.joining], number)
    if (lead := lead_of(clause.words)) and clause.words[2:3] != ("and",):
        # "was written by A *and published by B*"
        tokens = owner, CONJUNCTION, *clause.words[1:]
        yield ClauseForm(tokens, "S", _SHORTENED, asks=(LEAD, lead), folds=True)


def fronted(clause: Clause) -> tuple[ClauseForm, ...]:
    """The participle that opens a sentence, if the clause has one: "Born in B, A ..."."""
    if not (single_event(clause) and is_reducible(clause.words)):
        return ()
    return (ClauseForm((*clause.words[1:], ",", SUBJECT), "S", foot=-1, folds=True),)


def with_time_first(clause: Clause, when: Words) -> tuple[ClauseForm, ...]:
    """ "In 1955, A had B and C", for a clause in the past that ends with that time."""
    tokens = *when, ",", SUBJECT, *clause.words[: -len(when)]
    return tuple(ClauseForm(tokens, number=number) for number in ("sg", "pl"))


def in_a_place(clauses: Iterable[tuple[Clause, float]], is_plural: bool) -> Words:
    """What follows "where" for a place's fact, if any can: "the capital is B", "B is spoken"."""
    for clause, _ in clauses:
        if clause.owner == OBJECT and not clause.noun and clause.words[-2:] == ("in", SUBJECT):
            return OBJECT, *clause.agreeing(is_plural).words[:-2]
        if clause.owner == SUBJECT and clause.is_equation and not _PLACING & {*clause.noun}:
            return "the", *clause.noun, *clause.words
    return ()


def where(parts: Sequence[Words]) -> ClauseForm:
    """ "A, where the capital is B and C is spoken,"."""
    own = [
        [slot if e == OBJECT else e for e in each]
        for each, slot in zip(parts, OBJECTS, strict=False)
    ]
    return aside(SUBJECT, "where", *coordinated_words(own))._replace(folds=True)


def class_form(tokens: Words, level: int) -> ClauseForm:
    """A modifier of a class's noun, outside those of lower levels. "and" needs the one below."""
    inner = range(level - 1 if tokens[1] == "and" else 0, level)
    asks, gives = (_LEVEL, frozenset(map(str, inner))), (_LEVEL, str(level))
    foot = 0 if tokens[0] == CLASS_NOUN else -1
    return ClauseForm(tokens, CLASS_HEAD, 1.0, "", asks, gives, foot, True)


def aside(owner: str, *words: str) -> ClauseForm:
    """A modifier between commas: "two children, aged 4 and 7"."""
    return ClauseForm((owner, ",", *words, CLOSING_COMMA), "NP")


def joins_as_place(relations: Sequence[str], clause: Clause | None) -> bool:
    """Whether the facts say only where their subject is, from the inside out."""
    is_nested = len(relations) == 1 or bool(clause and "and" not in clause.words)
    return is_nested and all(map(is_containment, relations))


def inner_place(links: Sequence[Words]) -> ClauseForm:
    """The places round a place, each with its link."""
    words = [e for link, slot in zip(links, OBJECTS, strict=False) for e in (*link, slot)]
    return ClauseForm((SUBJECT, *words, *[CLOSING_COMMA] * ("," in words)), "NP", _SHORTENED)


def _joined(owner: str, member: Member, share: float, number: str) -> ClauseForm:
    words = (*(text for _, text in member.opening), *member.predicate)
    is_conjunct = member.joining is Joining.CONJUNCT
    form = ClauseForm((owner, *words), "S") if is_conjunct else aside(owner, *words)
    return form._replace(share=share, number=number)


def leaves_of(tokens: Words) -> Iterator[tuple[str, str]]:
    """Each slot with its category, and each run of plain words with none."""
    marked: list[tuple[str, str]] = []
    for at, token in enumerate(tokens):
        if token == POSSESSIVE and at and tokens[at - 1] in SLOTS:
            marked[-1] = (tokens[at - 1], POSSESSOR)
        elif token == CLASS_NOUN:
            marked.append((token, CLASS_HEAD))
        elif at and tokens[at - 1] == NO_ARTICLE:
            marked[-1] = (token, BARE)
        elif token not in SLOTS:
            marked.append((token, ""))
        elif is_affixed(tokens, at):
            marked.append((token, BARE))
        elif (
            at and tokens[at - 1] in INDEFINITE_ARTICLES and not _is_plain(tokens[at + 1 : at + 2])
        ):
            marked[-1] = (token, CLASS)
        else:
            is_bare = tokens[at + 1 : at + 2] == (CLASS_NOUN,) or (at and tokens[at - 1] in MODALS)
            marked.append((token, BARE if is_bare or _is_determined(tokens[:at]) else "NP"))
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
    if before[-1:] == ("of",) and not _SORTING.isdisjoint(before[-2:-1]):
        return True  # "a kind of {object}"
    for word in reversed(before):
        if word in ("the", *INDEFINITE_ARTICLES):
            return True
        if not _is_plain((word,)) or (
            word is before[-1] and dictionary.is_known(word) and not dictionary.is_noun(word)
        ):
            return False
    return False
