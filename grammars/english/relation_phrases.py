"""A phrase: one way to say a relation, as "{subject} can be seen from {object} miles away"."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grammars.english import dictionary
from grammars.english.affixes import is_affixed
from grammars.english.clauses import (
    CLASS_NOUN,
    EVENT,
    NO_ARTICLE,
    OBJECT,
    OBJECTS,
    SLOTS,
    SUBJECT,
    Clause,
    Words,
    parse_clause,
    tokens_of,
)
from grammars.english.kinds import EntityKind, kinds_of_ends
from grammars.english.role_slots import BEFORE_NOUN, ROLE_SLOTS, check_role_phrase
from grammars.english.row_values import RowValues, values_in
from grammars.english.sorts import Sort
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.words import ARTICLES, FUNCTION_WORDS, name_words
from tag.errors import KbtagError, Location

# The kinds of a triple's subject and object, where they are known.
Kinds = tuple[EntityKind | None, EntityKind | None]

LONGEST_PHRASE = 500
_ANY = frozenset(Sort) - {Sort.TRUTH}
_SORTS = {
    "name": {Sort.NAME, Sort.TEXT},
    "class": {Sort.NAME},
    "adjective": {Sort.NAME},
    "verb": {Sort.NAME},
    "ordinal": {Sort.TEXT},
    "proper": {Sort.NAME},
    "common": {Sort.NAME},
    "time": {Sort.DATE, Sort.YEAR},
    "number": {Sort.NUMBER},
    "amount": {Sort.NUMBER, Sort.QUANTITY},
    "quantity": {Sort.QUANTITY},
    "truth": {Sort.TRUTH},
    "event": set(),
    "adverb": set(),
}
_KINDS = {kind.value: kind for kind in EntityKind} | {"organization": EntityKind.ORGANISATION}
# A slot, or a doubled brace, which stands for itself.
_SLOT = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_NUMBERED = re.compile(r"\{\d+\}")
_CLASSES = re.compile(r"if an? (.+)")
_BARE_COPULAS = frozenset((each,) for each in COPULA_NUMBERS)
_FIRST_OBJECT = "{object1}"
_ALL_SLOTS = frozenset((*SLOTS, *ROLE_SLOTS, CLASS_NOUN, _FIRST_OBJECT))


@dataclass(frozen=True, slots=True)
class End:
    """What a phrase asks of its subject or object. `kinds` are evidence, unless `is_condition`.

    `words` are the kinds as they were written. A phrase may ask for `types` instead: those of an
    event, or the nouns of a named thing's class. A row that `is_presumed` is a guess, unless
    something else shows one of its kinds. An object may have to be one of some `values`, or none
    of those that are `excepted`.
    """

    text: str = ""
    sorts: frozenset[Sort] = _ANY
    kinds: frozenset[EntityKind] = frozenset()
    is_condition: bool = False
    is_class: bool = False
    is_adjective: bool = False
    words: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    is_presumed: bool = False
    values: RowValues | None = None
    excepted: tuple[RowValues, ...] = ()

    def has_kind(self, kind: EntityKind | None) -> bool:
        """Whether it names this kind, or the more general one."""
        return kind is not None and not self.kinds.isdisjoint((kind, kind.general))


@dataclass(frozen=True, slots=True)
class RelationPhrase:
    """A row of a phrases table: a relation's wording, and what it asks of the two ends.

    A row for several relations together has the names and the object of each in `joined`. The
    row of a file has its `location`.
    """

    relation: str
    text: str
    clause: Clause
    subject: End
    object: End
    joined: tuple[tuple[tuple[str, ...], End], ...] = ()
    location: Location | None = field(default=None, compare=False, repr=False)

    @property
    def says_object(self) -> bool:
        """Otherwise its own words stand for the value."""
        return OBJECT in (self.clause.owner, *self.clause.noun, *self.clause.words)

    @property
    def modifies_class(self) -> bool:
        return CLASS_NOUN in self.clause.words

    @property
    def is_for_events(self) -> bool:
        """Whether it has a slot, a kind or a form that named things do not take."""
        words = self.clause.words
        return (
            "event" in self.subject.words
            or words == BEFORE_NOUN
            or not ROLE_SLOTS.isdisjoint(words)
        )


def kinds_shown(relation: str, rows: Sequence[RelationPhrase]) -> Kinds:
    """The kinds of its subject and object: by its phrases if they tell, else by its name."""
    by_name = kinds_of_ends(relation)
    subject = _agreed(each.subject for each in rows) or by_name[0]
    subject = by_name[0] if by_name[0] and by_name[0].general is subject else subject
    object_ = _agreed(each.object for each in rows if Sort.NAME in each.object.sorts)
    return subject, object_ or by_name[1]


def _agreed(ends: Iterable[End]) -> EntityKind | None:
    """The one kind that all the unconditional rows give."""
    given = {end.kinds for end in ends if not end.is_condition}
    return next(iter(given.pop())) if len(given) == 1 and len(next(iter(given))) == 1 else None


def make_phrase(relation: str, text: str, subject: str = "", object_: str = "") -> RelationPhrase:
    """Raises an error that says how to mend the row."""
    if len(text) > LONGEST_PHRASE:
        raise KbtagError(f"a phrase may have {LONGEST_PHRASE} characters; shorten it")
    text = _SLOT.sub(_as_slot, text).replace("}\u2019s", "}'s")
    slots = slots_in(text)
    if unknown := [each for each in slots if each not in _ALL_SLOTS]:
        raise KbtagError(
            f"there is no slot {unknown[0]}; write {SUBJECT} and {OBJECT}, or for a role {EVENT}; "
            "double any brace that is to be printed"
        )
    words = _SLOT.sub("", text)
    if "{" in words or "}" in words:
        raise KbtagError(f"a brace has no partner; write {SUBJECT} and {OBJECT}")
    if sum(each in _ALL_SLOTS or each == NO_ARTICLE for each in tokens_of(text)) != len(slots):
        raise KbtagError(f"a slot has single braces; write {SUBJECT} and {OBJECT}")
    if values_in(object_) and (is_joint(text) or not ROLE_SLOTS.isdisjoint(slots)):
        raise KbtagError("a row for a value has one relation, and is not for an event's role")
    if CLASS_NOUN in slots:
        return _modifier(relation, text, slots, _end(subject), _object_end(object_, slots))
    if is_joint(text):
        return _joint(relation, text, slots, _end(subject), object_)
    if not ROLE_SLOTS.isdisjoint(slots):
        clause = parse_clause(_as_clause(text))
        check_role_phrase((clause.owner, *clause.words) if clause.owner else clause.words)
        return RelationPhrase(relation, text, clause, _role_end(subject), _role_end(object_))
    ends = _end(subject), _object_end(object_, slots)
    if slots == [OBJECT]:
        raise KbtagError(
            f"the phrase needs {SUBJECT} once; for an event's role, write {EVENT} {text}"
        )
    if ends[1].values and not slots:
        raise KbtagError(f"the phrase needs {SUBJECT} once; write a whole clause with {text!r}")
    if slots.count(SUBJECT) != 1:
        raise KbtagError(f'the phrase needs {SUBJECT} once; for a second mention write "its"')
    if slots.count(OBJECT) != _objects_due(ends[1], slots):
        cure = (
            f'give {OBJECT} once, or "truth" as its kind, or write {relation}=VALUE as its relation'
            if _objects_due(ends[1], slots)
            else f"leave {OBJECT} out"
        )
        raise KbtagError(
            f"only a phrase for true or false, or for one value, has no {OBJECT}; {cure}"
        )
    is_before_noun = tuple(text.split()) == BEFORE_NOUN and ends[1].words & {"adjective", "number"}
    if not any(map(str.isalnum, words)) and not is_before_noun:
        raise KbtagError(f"the phrase has no words; write a clause, as {SUBJECT} is near {OBJECT}")
    is_bare = OBJECT in slots and _is_bare(ends[1], tokens_of(text))
    bare = text.replace(OBJECT, f"{NO_ARTICLE} {OBJECT}") if is_bare else text
    if (clause := parse_clause(_as_clause(bare))).owner and clause.words in _BARE_COPULAS:
        raise KbtagError(f'the phrase ends at "{clause.finite}"; finish the clause')
    if any(_NUMBERED.fullmatch(each) for each in clause.words):
        raise KbtagError("a number between braces would be taken for a slot; use round brackets")
    return RelationPhrase(relation, text, clause, *ends)


def slots_in(text: str) -> list[str]:
    """All that a text has between single braces, as slots are spelt."""
    return [_as_slot(found) for found in _SLOT.finditer(text) if found[1] is not None]


def has_slot(text: str) -> bool:
    return not _ALL_SLOTS.isdisjoint(slots_in(text))


def _as_slot(found: re.Match[str]) -> str:
    return found[0] if found[1] is None else f"{{{found[1].strip().lower()}}}"


def _objects_due(end: End, slots: Sequence[str]) -> int:
    """A row for a value may have the slot or not."""
    return OBJECT in slots if end.values else end.sorts != {Sort.TRUTH}


def _is_bare(end: End, tokens: Words) -> bool:
    """Whether the object is a verb, or a class before a noun, as in "in {object} form"."""
    if is_affixed(tokens, at := tokens.index(OBJECT)):
        return False  # it has no article as it is
    after = tokens[at + 1 : at + 2]
    is_noun = any(each not in FUNCTION_WORDS and dictionary.is_noun(each) for each in after)
    is_modifier = end.is_class and at > 0 and is_noun and tokens[at - 1] not in ARTICLES
    return is_modifier or "verb" in end.words


def is_joint(text: str) -> bool:
    """Whether a phrase is for several relations together."""
    return bool(re.search(r"\{\s*object\d\s*\}", text, re.IGNORECASE))


def _modifier(
    relation: str, text: str, slots: list[str], subject: End, object_: End
) -> RelationPhrase:
    tokens = tokens_of(text)
    objects = [OBJECT] * _objects_due(object_, slots)
    if sorted(slots) != [CLASS_NOUN, *objects] or CLASS_NOUN not in (tokens[0], tokens[-1]):
        raise KbtagError(
            f"begin or end with {CLASS_NOUN}, give {OBJECT} once and leave {SUBJECT} out, "
            f"as in {CLASS_NOUN} by {OBJECT}"
        )
    if (tokens[1:2] == (OBJECT,) and tokens[0] == CLASS_NOUN) or len(tokens) < 2:
        raise KbtagError(f"the phrase has no words; write one such as {CLASS_NOUN} by {OBJECT}")
    return RelationPhrase(relation, text, Clause("", tokens), subject, object_)


def _joint(relation: str, text: str, slots: list[str], subject: End, kinds: str) -> RelationPhrase:
    names = [tuple(filter(None, map(str.strip, each.split("|")))) for each in relation.split("+")]
    wanted = [_FIRST_OBJECT, *OBJECTS[1 : len(names)]]
    if not (1 < len(names) <= len(OBJECTS) and all(names)):
        raise KbtagError(f"join 2 to {len(OBJECTS)} relations with +, as in rating + best rating")
    if sorted(slots) != [*wanted, SUBJECT]:
        raise KbtagError(f"give {SUBJECT} and each of {', '.join(wanted)} once")
    cells = kinds.split("+") if "+" in kinds else [kinds] * len(names)
    if len(cells) != len(names):
        raise KbtagError("give one kind for all the objects, or one for each with + between them")
    clause = parse_clause(_as_clause(text.replace(_FIRST_OBJECT, OBJECT)))
    if clause.owner != SUBJECT:
        raise KbtagError(f"begin with {SUBJECT} and a verb, as in {SUBJECT} runs from ...")
    joined = tuple(zip(names, map(_end, cells), strict=True))
    return RelationPhrase(relation, text, clause, subject, End(kinds.strip()), joined)


def _as_clause(text: str) -> str:
    """Without a sentence's capital and full stop."""
    first = text.split()[0]
    is_ordinary = first.istitle() and (
        first.lower() in FUNCTION_WORDS or dictionary.is_known(first.lower())
    )
    text = text[0].lower() + text[1:] if is_ordinary else text
    return re.sub(r"(?<!\.\w)\s*\.$", "", text)


def _role_end(text: str) -> End:
    """Kinds, or else the verbs or nouns that the row is for, in any case and spelling."""
    names = [
        " ".join(name_words(e.strip())).lower() for e in re.split(r"[|,;/]", text) if e.strip()
    ]
    if all(each in _KINDS or each in _SORTS for each in names):
        return _end(text)
    return End(text.strip(), types=frozenset(names))


def _object_end(text: str, slots: Sequence[str]) -> End:
    """Kinds or values. With no slot for the object, what is no kind is a value even unmarked."""
    values = values_in(text)
    if not values and OBJECT not in slots and not is_kind(text):
        values = RowValues.of(text)
    if not values:
        return _end(text)
    return End(str(values), _ANY if OBJECT in slots else frozenset(Sort), values=values)


def is_kind(text: str) -> bool:
    """Whether a cell is empty or names kinds."""
    try:
        _end(text)
    except KbtagError:
        return False
    return True


def _end(text: str) -> End:
    if found := _CLASSES.fullmatch(text.strip().lower()):
        nouns = frozenset(each.strip() for each in re.split(r"[|,/]", found[1]))
        return End(text.strip(), is_condition=True, types=nouns)
    words = re.split(r"[\s|/,]+", text.strip().lower()) if text.strip() else []
    is_condition, is_presumed = words[:1] == ["if"], words[:1] == ["probably"]
    words = [each for each in words[is_condition or is_presumed :] if each != "or"]
    if unknown := [each for each in words if each not in _KINDS and each not in _SORTS]:
        known = ", ".join((*(kind.value for kind in EntityKind), *_SORTS))
        raise KbtagError(
            f"there is no kind {unknown[0]!r}; leave the cell empty, or choose from {known}; "
            f"only a phrase with {EVENT} may name events here; for an object's value, write =VALUE"
        )
    sorts = frozenset(sort for each in words for sort in _SORTS.get(each, _SORTS["name"]))
    kinds = frozenset(_KINDS[each] for each in words if each in _KINDS)
    marks = is_condition, "class" in words, "adjective" in words
    return End(
        text.strip(), sorts or _ANY, kinds, *marks, frozenset(words), is_presumed=is_presumed
    )
