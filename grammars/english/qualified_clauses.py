"""Says a fact's qualifiers in its clause: "was acting mayor of Solm from 1991 to 2001"."""

from collections.abc import Iterator
from dataclasses import replace

from grammars.english import dictionary
from grammars.english.affixes import extent
from grammars.english.articles import BARE
from grammars.english.clauses import NO_ARTICLE, OBJECT, SUBJECT, Clause, Words
from grammars.english.coordination import coordinated_words
from grammars.english.dates import Era
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import is_plural
from grammars.english.noun_labels import determiner_for
from grammars.english.prepositions import time_preposition
from grammars.english.qualifiers import Qualifiers, spelt
from grammars.english.sorts import Sort
from grammars.english.syntax import COPULA_NUMBERS, PERFECT_AUXILIARIES
from grammars.english.values import Value
from grammars.english.words import ARTICLES, INDEFINITE_ARTICLES

_AMOUNT_HEDGES = word_table("qualifiers", "amount_hedges")
_TIME_HEDGES = word_table("qualifiers", "time_hedges")
_ABOUT = _AMOUNT_HEDGES["about"]
_AT_A_TIME = ("in", "on")

# A clause, and the qualifiers that it has yet to say.
_Step = tuple[Clause, Qualifiers]


def qualified(clause: Clause, given: Qualifiers, value: Value) -> Clause:
    """The clause of one fact with all its qualifiers, and in their tense.

    Each is put into words where the clause has a place for it. The rest follow in a bracket.
    """
    rivals = _rivals(clause, given)
    if not value.sort.is_time:
        clause = _in_tense(clause, given)
    if OBJECT in clause.words:
        for step in (_with_share, _with_bounds, _with_hedge):
            clause, given = step(clause, given, value)
    clause, given = _with_attribute(clause, given, value)
    clause, given = _with_phrases(clause, given)
    if not value.sort.is_time:
        clause, given = _with_times(clause, given)
        given = given._replace(has_ended=given.has_ended and not clause.owner)
    return replace(clause, words=(*clause.words, *_bracketed(given, value.sort.is_time), *rivals))


def bracket(given: Qualifiers | None) -> str:
    """What follows a member of a list, which has no clause of its own: " (from 1990; disputed)"."""
    return "".join(f" {each}" for each in _bracketed(given)) if given else ""


def point_words(given: Qualifiers) -> Words:
    """The "in 1955" that ends the clause of a fact with one point in time, and nothing else."""
    return _time_words(given, "") if given == Qualifiers(point=given.point) else ()


def _rivals(clause: Clause, given: Qualifiers) -> Words:
    """The "or in 1951" that follows "was born on B"."""
    is_last, words = clause.words[-1] == OBJECT, list[str]()
    for time, own in given.rivals:
        opening = [time_preposition(time)] * (is_last and _before_object(clause) in _AT_A_TIME)
        words += "or", *opening, spelt(time), *_bracketed(own)
    return tuple(words) if is_last or not words else (f"({' '.join(words)})",)


def _in_tense(clause: Clause, given: Qualifiers) -> Clause:
    first = next(iter(given.times), None)
    if first and first.era is Era.FUTURE and first is not given.end:
        return clause.past().future()
    if given.is_over:
        return clause.past()
    return clause.perfect() if given.start and not given.end and clause.is_present else clause


def _round_object(clause: Clause, before: Words, after: Words = (), dropped: int = 0) -> Clause:
    """With words on each side of the object, in the place of so many `dropped` before it."""
    words = clause.words
    start, end = extent(words, words.index(OBJECT))
    middle = *before, *words[start : end + 1], *after
    return replace(clause, words=(*words[: start - dropped], *middle, *words[end + 1 :]))


def _before_object(clause: Clause) -> str:
    at = clause.words.index(OBJECT)
    return clause.words[at - 1] if at else ""


def _hedged_share(given: Qualifiers) -> str:
    return f"{_AMOUNT_HEDGES.get(given.hedge, '')} {given.share}".strip()


def _with_share(clause: Clause, given: Qualifiers, value: Value) -> _Step:
    """ "is 2% owned by B", "owns 2% of B", "contains about 70% iron"."""
    words = clause.words
    if not given.share or clause.owner != SUBJECT or clause.noun or words[-1] != OBJECT:
        return clause, given
    share = _hedged_share(given)
    rest = given._replace(share="", hedge="" if given.hedge in _AMOUNT_HEDGES else given.hedge)
    if words[3:] and words[-3] in word_set("qualifiers", "shared_participles"):
        return replace(clause, words=(*words[:-3], share, *words[-3:])), rest
    word = words[-3] if words[-2] == "of" else words[-2]
    verb = dictionary.lemma_as(word, "VBZ", "VBD", "VBN", "VB")
    if verb in word_set("qualifiers", "owning_verbs") and word == words[-2]:
        return _round_object(clause, (share, "of")), rest
    is_stuff = value.text.islower() and determiner_for(value.text, False) == BARE
    if verb in word_set("qualifiers", "containing_verbs") and is_stuff:
        return _round_object(clause, (share, NO_ARTICLE)), rest
    return clause, given


def _with_bounds(clause: Clause, given: Qualifiers, value: Value) -> _Step:
    """A value that is one of its own bounds is no more than that: "died by 1500"."""
    low, high = (each and spelt(each).replace(",", "") for each in (given.low, given.high))
    own, rest = spelt(value).replace(",", ""), given._replace(low=None, high=None)
    if own not in (low, high):
        return clause, given
    if low == high:
        return clause, rest
    has_preposition = value.sort.is_time and _before_object(clause) in _AT_A_TIME
    if given.low and given.high:
        before = ("between",) if own == low else ("between", spelt(given.low), "and")
        after = ("and", spelt(given.high)) if own == low else ()
        return _round_object(clause, before, after, has_preposition), rest
    if not value.sort.is_time:
        return _round_object(clause, ("at", "least" if low else "most")), rest
    if high and has_preposition:
        return _round_object(clause, ("by",), dropped=1), rest
    return _round_object(clause, (), ("or", "later" if low else "earlier")), rest


def _with_hedge(clause: Clause, given: Qualifiers, value: Value) -> _Step:
    """ "has a population of about 500", "was born before 1500"."""
    words, rest = _AMOUNT_HEDGES.get(given.hedge), given._replace(hedge="")
    if words and not given.share and (value.sort.is_amount or value.sort.is_time):
        if value.text.startswith(words):
            return clause, rest
        if value.sort.is_amount or (words == _ABOUT and not value.text.startswith("the ")):
            return _round_object(clause, tuple(words.split())), rest
    if value.sort.is_time and (word := _TIME_HEDGES.get(given.hedge)):
        if _before_object(clause) in _AT_A_TIME:
            return _round_object(clause, (word,), dropped=1), rest
        is_latest = word == "by"
        return _round_object(clause, (word,) * (not is_latest), ("or", "earlier") * is_latest), rest
    return clause, given


def _with_attribute(clause: Clause, given: Qualifiers, value: Value) -> _Step:
    """ "the acting mayor of A", "has a female population of B", "served as acting B"."""
    word, words, rest = given.attribute, clause.words, given._replace(attribute="")
    # A sex picks out those whom a figure counts, and a role is that of a person.
    if not word or (word in word_set("qualifiers", "groups")) != value.sort.is_amount:
        return clause, given
    if clause.noun:
        return replace(clause, noun=(word, *clause.noun)), rest
    at = words.index(OBJECT) if OBJECT in words else 0
    if at > 1 and words[at - 1] in INDEFINITE_ARTICLES and at == len(words) - 1:
        is_post = words[at - 2] == "as"
        return _round_object(clause, (word, NO_ARTICLE), dropped=is_post), rest
    is_had = value.sort.is_amount and clause.finite in PERFECT_AUXILIARIES
    article = next((n for n, each in enumerate(words[:3]) if each in ARTICLES), 0)
    is_role = clause.finite in COPULA_NUMBERS or words[1:2] == ("been",)
    if article and (is_had or is_role) and "of" in words[article + 2 :]:
        return replace(clause, words=(*words[: article + 1], word, *words[article + 1 :])), rest
    if is_had and value.sort is Sort.NUMBER and at == len(words) - 2 and is_plural(words[-1]):
        return _round_object(clause, (), (word,)), rest
    return clause, given


def _with_phrases(clause: Clause, given: Qualifiers) -> _Step:
    """One with "of" needs the object before it, and one with "as" a verb of the subject's."""
    is_open = clause.words[-1] == OBJECT and clause.owner == SUBJECT and not clause.noun
    unsuited = ("of ", "as ") if not is_open else ("as ",) * ("as" in clause.words)
    left = tuple(each for each in given.phrases if each.startswith(unsuited))
    words = *clause.words, *(each for each in given.phrases if each not in left)
    return replace(clause, words=words), given._replace(phrases=left)


def _with_times(clause: Clause, given: Qualifiers) -> _Step:
    """A hedge that no figure has taken is that of the fact's one time."""
    if not given.times:
        return clause, given
    is_open = clause.is_present and clause.finite in PERFECT_AUXILIARIES
    is_open = is_open and not (given.end or given.is_over)
    spans = [_time_words(each, "since" if is_open else "from") for each in (given, *given.again)]
    is_single = len(spans) == len(given.times) == 1 and spans[0][1].isdigit()
    if is_single and _AMOUNT_HEDGES.get(given.hedge) == _ABOUT and not given.share:
        spans, given = [(spans[0][0], _ABOUT, *spans[0][1:])], given._replace(hedge="")
    rest = given._replace(start=None, end=None, point=None, again=())
    return replace(clause, words=(*clause.words, *coordinated_words(spans))), rest


def _time_words(given: Qualifiers, opening: str) -> Words:
    start, end, point = given[:3]
    words: Words = (time_preposition(point), spelt(point)) if point else ()
    if start and start == end:
        words += time_preposition(start), spelt(start)
    elif start:
        first = spelt(start)
        if end and start.date and end.date and start.date.year == end.date.year:
            first = first.removesuffix(f" {start.date.year}")  # "from 1 May to 9 June 1979"
        words += ("from", first, "to", spelt(end)) if end else (opening, first)
    elif end:
        words += "until", spelt(end)
    return tuple(" ".join(words).split())


def _bracketed(given: Qualifiers, is_of_time: bool = False) -> Words:
    """One token, if there is anything to say. The point in time of a time is when it was known."""
    text = "; ".join(filter(None, _notes(given, is_of_time)))
    return (f"({text})",) if text else ()


def _notes(given: Qualifiers, is_of_time: bool) -> Iterator[str]:
    yield given.attribute
    if given.share:
        yield _hedged_share(given)
    yield "" if given.share and given.hedge in _AMOUNT_HEDGES else _hedge_alone(given.hedge)
    yield from given.phrases
    for term in (given, *given.again):
        is_known_then = is_of_time and term.point and len(term.times) == 1
        words = _time_words(term, "from")
        yield " ".join(("as of", *words[1:]) if is_known_then else words)
    yield _range(given.low, given.high)
    yield from given.remarks
    yield from map(str, given.details)
    if given.end_cause:
        yield f"ended by {given.end_cause}"
    elif given.has_ended and not given.end:
        yield "formerly"


def _hedge_alone(hedge: str) -> str:
    return "approximately" if _AMOUNT_HEDGES.get(hedge) == _ABOUT else hedge


def _range(low: Value | None, high: Value | None) -> str:
    if low and high:
        first = spelt(low).removesuffix(f" {low.unit}") if low.unit == high.unit else spelt(low)
        return f"between {first} and {spelt(high)}"
    if low:
        return f"{spelt(low)} or later" if low.sort.is_time else f"at least {spelt(low)}"
    if high:
        return f"by {spelt(high)}" if high.sort.is_time else f"at most {spelt(high)}"
    return ""
