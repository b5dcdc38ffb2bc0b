"""What the words of a named thing's facts show of it: its pronoun, and whether it is gone."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from grammars.english import kinds, phrasebook
from grammars.english.dates import Era
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_set, word_table
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import reading_of
from grammars.english.relations.word_classes import TIME_NOUNS
from grammars.english.sorts import Sort
from grammars.english.syntax import COPULA_NUMBERS, NON_PERSONAL_PRONOUNS
from grammars.english.values import Value, names_time
from grammars.english.words import PERSONAL

PERSON = "person"  # someone whose pronoun is not known
UNSURE = "unsure"  # a stranger that may be a person, and so is neither "it" nor "who"
_EVENT = "event"  # the class of every battle and match
_ENDED = word_set("kinds", "ended_values")
_SEX_RELATIONS = word_set("kinds", "sex_relations")
_REFLEXIVES = word_table("kinds", "reflexives")
_SEXES = word_table("kinds", "sexes")
# A relation, and whether the thing is its subject.
Role = tuple[str, bool]


def pronoun_for(kind: EntityKind | None, may_be_person: bool) -> str:
    """The pronoun of one thing whose sex is not known. A person is never "it"."""
    return PERSON if kind is EntityKind.PERSON else UNSURE if may_be_person and not kind else "it"


def could_be(one: str, other: str) -> bool:
    """Whether one pronoun suits both. A person of unknown sex may be "he" or "she"."""
    both = (one, other)
    is_personal = PERSON in both and NON_PERSONAL_PRONOUNS.isdisjoint(both)
    return one == other or is_personal or (UNSURE in both and "they" not in both)


@lru_cache(maxsize=4096)
def gives_sex(relation: str) -> bool:
    name = relation_name(relation)
    return not (name.lemmas.isdisjoint(_SEX_RELATIONS) or name.negator)


def reflexive_for(pronoun: str) -> tuple[str, str]:
    """The reflexive and the possessive. Someone whose sex is not known is "themself"."""
    own = pronoun if pronoun in PERSONAL else "they"
    return _REFLEXIVES.get(pronoun, _REFLEXIVES[PERSON]), PERSONAL[own][0]


def stated_pronoun(facts: Iterable[tuple[str, Value]]) -> str | None:
    """The pronoun for the sex that a fact gives: "" for any other answer, None for no such fact."""
    for relation, value in facts:
        if gives_sex(relation):
            return _SEXES.get(value.text.lower(), "")
    return None


@lru_cache(maxsize=4096)
def flagged_class(relation: str) -> str:
    """What a true value shows its subject to be: a `smoker`, but no `garden`."""
    reading = reading_of(relation, Sort.TRUTH)
    is_class = reading.clause.finite in COPULA_NUMBERS and not reading.name.negator
    return reading.name.head if is_class else ""


def implied_pronoun(name: str, roles: Iterable[Role], classes: Sequence[str]) -> str:
    """The pronoun that a class, a role or a title shows: "actress", "father", "Sir"."""
    nouns = [kinds.head_noun(each) for each in classes]
    for relation, is_subject in roles:
        named = relation_name(relation)
        if not named.negator and (named.words[-1] == "of") == is_subject:
            nouns.append(named.head)
    is_other = any(kinds.kind_of_class(e) not in (None, EntityKind.PERSON) for e in classes)
    if kinds.kind_by_name(name) is EntityKind.PERSON and not is_other:
        nouns.append(name.split()[0])
    return next(filter(None, map(kinds.sex_of, nouns)), "")


def nouns_of(
    name: str, kind: EntityKind | None, roles: Iterable[Role], classes: Sequence[str]
) -> frozenset[str]:
    """The heads of its classes, and those that its relations imply; failing all, its name's."""
    nouns = {kinds.head_noun(each) for each in classes}
    if kind is EntityKind.PERSON or (kind is EntityKind.ORGANISATION and not nouns):
        nouns.update(kinds.class_of_subject(each) for each, is_subject in roles if is_subject)
    nouns = nouns - {""} or {kinds.head_noun(name)} - {""}
    return frozenset([*nouns, *[_EVENT] * any(map(kinds.is_event, nouns))])


def has_ended(facts: Sequence[tuple[str, Value]], nouns: Collection[str] = ()) -> bool:
    """Whether the subject of these relations and values, and of these classes, is dead or over."""
    passed = [relation for relation, each in facts if _has_passed(each)]
    if _EVENT in nouns and (
        any(map(kinds.is_past_event, nouns))
        or any(phrasebook.is_among(each, "event_times") for each in passed)
    ):
        return True
    words = {word for each in passed for word in relation_name(each).lemmas}
    if words & word_set("kinds", "timed_endings") and not words & word_set("kinds", "renewals"):
        return True
    return any(
        each.text.lower() in _ENDED
        or (kinds.ends_its_subject(relation) and _is_ending(relation, each))
        or (each.era is Era.DISTANT and kinds.gives_birth(relation))
        or (each.truth is False and relation_name(relation).head in word_set("kinds", "living"))
        for relation, each in facts
    )


def _has_passed(value: Value) -> bool:
    return value.sort.is_time and value.era is not Era.FUTURE


def _is_ending(relation: str, value: Value) -> bool:
    """`demolished 1960` ends its subject, where `demolished Tarn_Mill` ends its object."""
    if value.truth is not None or value.era is Era.FUTURE:
        return bool(value.truth)
    if names_time(relation_name(relation)) and relation_name(relation).head in TIME_NOUNS:
        return any(map(str.isdigit, value.text))  # a death date in words may be "still with us"
    clause = reading_of(relation, value.sort).clause
    return not value.sort.is_amount and (bool(clause.noun) or len(clause.words) > 2)
