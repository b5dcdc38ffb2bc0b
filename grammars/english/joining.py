"""Joins the clauses of one subject that share a verb, an object or a place.

"was founded by A in B in 1901"; "was designed and built by A"; "is in Solm, Peru".
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from grammars.english import kinds, phrasebook
from grammars.english.affixes import extent
from grammars.english.circumstances import Circumstances
from grammars.english.clauses import NO_ARTICLE, OBJECT, OBJECTS, SUBJECT, Clause, Words, is_adverb
from grammars.english.coordination import coordinated, coordinated_words
from grammars.english.lists import word_set
from grammars.english.proper_nouns import takes_the
from grammars.english.qualified_clauses import point_words
from grammars.english.relations.names import relation_name
from grammars.english.relations.word_classes import STATIVE_PARTICIPLES, is_participle
from grammars.english.sorts import Sort
from grammars.english.syntax import COPULA_NUMBERS, PAST_COPULAS
from grammars.english.words import ARTICLES, AUXILIARIES, CLOSING_COMMA, PREPOSITIONS

_ONCE, _REPEATED = (word_set("descriptions", each) for each in ("single_acts", "repeated_acts"))
_FUTURE = ("is", "due", "to")
_MOST_LISTED, _LONGEST_WITH_BRACKET = 3, 12


class FactClause(NamedTuple):
    """One fact's clause, with all else that decides what it may join.

    A fact `is_plain` if it is affirmed and has no qualifier. If its `object` is a place, `place` is
    what joins that to a place inside it, and `level` tells how large it is. It `is_loose` if only
    its value is hedged, and `is_limited` if qualifiers follow its object. `when` is the point in
    time that ends its clause.
    """

    clause: Clause
    relation: str
    object: str
    sort: Sort
    is_plain: bool = True
    is_list: bool = False
    is_limited: bool = False
    is_loose: bool = False
    when: Words = ()
    place: Words = ()
    level: int = 0


class Joint(NamedTuple):
    """The clause for the facts at `members`. Its slots are for their `objects`, in order.

    `when` is the time that ends it, if that is the time of them all.
    """

    members: tuple[int, ...]
    clause: Clause
    objects: tuple[str, ...]
    when: Words = ()


class _Piece(NamedTuple):
    """A clause in the making. Each slot has the number of the first fact with its object."""

    members: tuple[int, ...]
    first: FactClause
    clause: Clause
    when: Words = ()

    @property
    def slot(self) -> str:
        return next(filter(_is_slot, self.clause.words))


_Key = Callable[[_Piece], Hashable]
_Merge = Callable[[list[_Piece]], Iterable[_Piece]]


def fact_clause(
    clause: Clause, relation: str, object_: str, given: Circumstances, is_place: bool
) -> FactClause:
    name, value = relation_name(relation), given.value
    is_marked = name.negator or name.qualifier or value.truth is False
    is_plain = not (is_marked or given.is_further or given.is_reflexive)
    is_country = kinds.is_territory(value.text)
    is_list = given.is_list or (" and " in value.text and not is_country)
    own = FactClause(clause, relation, object_, value.sort, is_plain, is_list)
    if limits := given.qualifiers:
        is_limited = limits.needs_own_clause and not limits.rivals
        own = own._replace(
            is_plain=False,
            is_limited=is_limited,
            is_loose=is_plain and not is_limited and clause.words[-1][-1] != ")",
            when=point_words(limits) if is_plain else (),
        )
    is_container = (
        kinds.is_containment(relation) and name.head != "part" and value.sort is Sort.NAME
    )
    if not (is_place or is_container or phrasebook.is_among(relation, "street_addresses")):
        return own
    level = kinds.nesting_level("country" if is_country else relation)
    return own._replace(place=link_to_place(value.short_text), level=level)


@lru_cache(maxsize=4096)
def link_to_place(name: str) -> Words:
    """What joins a place to one inside it: "Lund, Sweden", but "Leiden in the Netherlands"."""
    if not takes_the(name, kinds.EntityKind.PLACE):
        return (",",)
    return (",", NO_ARTICLE) if name.isupper() else ("in",)


@lru_cache(maxsize=4096)
def joined(facts: tuple[FactClause, ...]) -> list[Joint]:
    """The clauses that say two or more of the facts. No fact is in two."""
    objects = [each.object for each in facts]
    pieces = []
    for at, fact in enumerate(facts):
        words = (_slot(objects.index(fact.object)) if e == OBJECT else e for e in fact.clause.words)
        pieces.append(_Piece((at,), fact, _with_words(fact.clause, words)))
    rules: tuple[tuple[_Key, _Merge], ...] = (
        (_placing, _nested),
        (_single_event, _with_circumstances),
        (_ending, _on_one_object),
        *[(_moment, _at_one_time)] * any(each.when for each in facts),
        (_wording, _listed),
    )
    for key, merge in rules:
        alike: dict[Hashable, list[_Piece]] = defaultdict(list)
        for piece in pieces:
            alike[(piece.clause.owner == SUBJECT and key(piece)) or piece.members].append(piece)
        pieces = [each for own in alike.values() for each in (merge(own) if own[1:] else own)]
    return [_joint(each, objects) for each in pieces if each.members[1:]]


def single_event(clause: Clause) -> str:
    """The "founded" of "was founded in B", if it tells of what befalls its subject only once."""
    if clause.owner != SUBJECT or clause.noun or clause.verb:
        return ""
    *before, verb = clause.words[: _verb_length(clause.words)]
    if before and before[0] in PAST_COPULAS and is_participle(verb):
        is_once = verb not in STATIVE_PARTICIPLES and verb not in _REPEATED
        return " ".join((*before[1:], verb)) * is_once
    return verb if " ".join((*before, verb)) in _ONCE else ""


def _verb_length(words: Words) -> int:
    """The count of words in "died", "was built" or "was first climbed"."""
    if " ".join(words[:2]) in _ONCE:
        return 2
    is_passive = words[0] in PAST_COPULAS and bool(words[1:])
    return 1 + is_passive + (is_passive and is_adverb(words[1]))


def _slot(number: int) -> str:
    return f"{{{number}}}"


def _is_slot(word: str) -> bool:
    return word[0] == "{" and word[1:-1].isdigit()


def _with_words(clause: Clause, words: Iterable[str]) -> Clause:
    return replace(clause, words=tuple(words))


def _joint(piece: _Piece, objects: Sequence[str]) -> Joint:
    slots = [each for each in piece.clause.words if _is_slot(each)]
    names = dict(zip(slots, OBJECTS, strict=False))
    words = (names.get(each, each) for each in piece.clause.words)
    own = tuple(objects[int(each[1:-1])] for each in slots)
    return Joint(piece.members, _with_words(piece.clause, words), own, piece.when)


def _merged(pieces: Sequence[_Piece], words: Iterable[str]) -> _Piece:
    members = tuple(each for piece in pieces for each in piece.members)
    return _Piece(members, pieces[0].first, _with_words(pieces[0].clause, words))


def _first_of_each(
    pieces: Iterable[_Piece], key: _Key, most: int = len(OBJECTS)
) -> tuple[list[_Piece], list[_Piece]]:
    """The first piece with each key and each object, and the others."""
    chosen: list[_Piece] = []
    others: list[_Piece] = []
    for piece in pieces:
        is_new = all(key(e) != key(piece) and e.first.object != piece.first.object for e in chosen)
        is_new &= sum(len(each.members) for each in (*chosen, piece)) <= most
        (chosen if is_new else others).append(piece)
    return chosen, others


def _placing(piece: _Piece) -> Hashable:
    """The same for the facts that put their subject, or one event of it, in a place."""
    given, words = piece.first, piece.clause.words
    if not (given.place and given.is_plain and any(map(_is_slot, words[-2:]))):
        return None
    if kinds.is_containment(given.relation) or not given.level:
        return "from" if "from" in words else "in"
    return words[:-1] if words[-2] == "in" and single_event(piece.clause) else None


def _nested(pieces: list[_Piece]) -> list[_Piece]:
    """The innermost place's clause, and then the places round it."""

    def level(piece: _Piece) -> int:
        return piece.first.level

    nest, others = _first_of_each(sorted(pieces, key=level), level)
    if nest[0].clause.noun or any(each.first.is_list for each in nest[1:]):
        return pieces
    words = list(nest[0].clause.words)
    for each in nest[1:]:
        link = each.first.place
        if not _is_slot(words[-1]):
            link = ("of",)  # "the B region of C"
        elif each is nest[1] and (words[-2] == "of" or nest[0].first.is_list):
            link = ("in",)  # "the village of B in C"
        words += (*link, each.slot)
    return [_merged(nest, words + [CLOSING_COMMA] * ("," in words)), *others]


def _as_past(clause: Clause) -> Clause:
    """A future event's clause as those of its other circumstances are."""
    if clause.words[: len(_FUTURE) + 1] != (*_FUTURE, "be"):
        return clause
    return _with_words(clause, ("was", *clause.words[len(_FUTURE) + 1 :]))


def _single_event(piece: _Piece) -> Hashable:
    given, clause = piece.first, _as_past(piece.clause)
    verb = single_event(clause) if given.is_plain or given.is_loose else ""
    if not verb or (given.is_list and (given.sort.is_time or "by" not in clause.words)):
        return None
    if not any(map(_is_slot, rest := _circumstance(piece))):
        return None  # a joint clause has a slot for each of its facts
    return verb if rest[0] in PREPOSITIONS or (verb == "born" and not rest[1:]) else None


def _circumstance(piece: _Piece) -> Words:
    words = _as_past(piece.clause).words
    return words[_verb_length(words) :]


def _with_circumstances(pieces: list[_Piece]) -> list[_Piece]:
    """The verb once, and then its complement, its agent, any others, its place and its time."""

    def order(piece: _Piece) -> tuple[int, str]:
        opening = _circumstance(piece)[0]
        if piece.first.sort.is_time:
            return 4, ""
        if opening in ("in", "at"):
            return 3, opening.replace("at", "")
        return (0, "") if _is_slot(opening) else (1 + (opening != "by"), opening)

    chosen, others = _first_of_each(sorted(pieces, key=order), order)
    first = _as_past(chosen[0].clause)
    words = [*first.words, *(word for each in chosen[1:] for word in _circumstance(each))]
    piece = _merged(chosen, words)
    is_future = any(each.clause != _as_past(each.clause) for each in chosen)
    return [piece._replace(clause=piece.clause.future()) if is_future else piece, *others]


def _ending(piece: _Piece) -> Hashable:
    """The same for clauses that end in one object, after one preposition or none."""
    given, words = piece.first, piece.clause.words
    if piece.members[1:] or not given.is_plain or not _is_slot(words[-1]) or piece.clause.verb:
        return None
    if piece.clause.noun:
        return piece.clause.is_present, words
    is_transitive = len(words) == 2 and words[0] not in AUXILIARIES
    return words[-1:] if is_transitive else words[-2:] if words[-2] in PREPOSITIONS else words


def _on_one_object(pieces: list[_Piece]) -> list[_Piece]:
    first = pieces[0].clause
    if first.noun:
        nouns = dict.fromkeys(" ".join(each.clause.noun) for each in pieces)
        noun = tuple(" ".join(coordinated(nouns)).split())
        return [_merged(pieces, first.words)._replace(clause=replace(first, noun=noun, link="of"))]
    end = 2 if first.words[-2] in PREPOSITIONS else 1
    heads = list(dict.fromkeys(each.clause.words[:-end] for each in pieces))
    for shared in (COPULA_NUMBERS, ARTICLES):  # "is the founder and owner of"
        opening = next((each for each in heads[0][:2] if each in shared), "")
        if all(each[0] == opening and each[1:] for each in heads[1:]):
            heads[1:] = [each[1:] for each in heads[1:]]
    if any(each[-1] in AUXILIARIES for each in heads if heads[1:]):
        return pieces
    verbs = " ".join(coordinated(" ".join(each) for each in heads)).split()
    return [_merged(pieces, (*verbs, *first.words[-end:]))]


def _moment(piece: _Piece) -> Hashable:
    """The same for the amounts that a subject had at one time."""
    given, clause = piece.first, piece.clause
    is_had = clause.finite == "had" and not (clause.noun or clause.verb or piece.members[1:])
    return is_had and given.sort.is_amount and given.when


def _at_one_time(pieces: list[_Piece]) -> list[_Piece]:
    """ "had a population of A and an area of B in 1955". Counts go first, lest "of" take them."""
    when, found = pieces[0].first.when, []
    while pieces:
        most = 2 if len(pieces) == _MOST_LISTED + 1 else _MOST_LISTED
        chosen, pieces = _first_of_each(pieces, lambda each: each.first.relation, most)
        chosen.sort(key=lambda each: not _is_slot(each.clause.words[1]))
        words = coordinated_words(each.clause.words[1 : -len(when)] for each in chosen)
        found.append(_merged(chosen, ("had", *words, *when))._replace(when=when))
    return found


def _wording(piece: _Piece) -> Hashable:
    """The same for clauses that differ only in their objects and their times."""
    given, words = piece.first, piece.clause.words
    at = next((at for at, word in enumerate(words) if _is_slot(word)), None)
    if at is None or piece.members[1:] or piece.clause.noun or given.is_list:
        return None
    if given.is_limited:
        is_long = words[-1][-1] == ")" and " ".join(words[at:]).count(" ") > _LONGEST_WITH_BRACKET
        return not is_long and "and" not in words and "not" not in words and words[:at]
    return given.is_plain and at == len(words) - 1 and (words[:at], given.sort)


def _listed(pieces: list[_Piece]) -> list[_Piece]:
    """ "was educated at A from 1934 to 1937 and at B until 1944"."""
    words, is_limited = pieces[0].clause.words, pieces[0].first.is_limited
    start, _ = extent(words, next(at for at, word in enumerate(words) if _is_slot(word)))
    start -= words[start - 1] in ARTICLES
    start -= is_limited and words[start - 1] in PREPOSITIONS
    is_long = any(
        " ".join(e.clause.words[start:]).count(" ") > 2 * _MOST_LISTED - 2 for e in pieces
    )
    found = []
    while pieces:
        chosen, pieces = _first_of_each(pieces, lambda each: each.members, _MOST_LISTED - is_long)
        rest = coordinated_words(each.clause.words[start:] for each in chosen)
        found.append(_merged(chosen, (*words[:start], *rest)))
    return found
