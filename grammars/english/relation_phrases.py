"""A phrase: one way to say a relation, as "{subject} can be seen from {object} miles away"."""

import re
from dataclasses import dataclass

from grammars.english import dictionary
from grammars.english.clauses import EVENT, OBJECT, SLOTS, SUBJECT, Clause, parse_clause
from grammars.english.kinds import EntityKind
from grammars.english.role_slots import BEFORE_NOUN, ROLE_SLOTS, check_role_phrase
from grammars.english.sorts import Sort
from grammars.english.words import FUNCTION_WORDS, name_words
from tag.errors import KbtagError

LONGEST_PHRASE = 500
_ANY = frozenset(Sort) - {Sort.TRUTH}
_SORTS = {
    "name": {Sort.NAME, Sort.TEXT},
    "class": {Sort.NAME},
    "adjective": {Sort.NAME},
    "time": {Sort.DATE, Sort.YEAR},
    "number": {Sort.NUMBER},
    "amount": {Sort.NUMBER, Sort.QUANTITY},
    "quantity": {Sort.QUANTITY},
    "truth": {Sort.TRUTH},
    "event": set(),
    "adverb": set(),
}
_KINDS = {kind.value: kind for kind in EntityKind} | {"organization": EntityKind.ORGANISATION}
_SLOT = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True, slots=True)
class End:
    """What a phrase asks of its subject or object. `kinds` are evidence, unless `is_condition`.

    `words` are the kinds as they were written. A phrase for a role may ask for `types` instead.
    """

    text: str = ""
    sorts: frozenset[Sort] = _ANY
    kinds: frozenset[EntityKind] = frozenset()
    is_condition: bool = False
    is_class: bool = False
    is_adjective: bool = False
    words: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class RelationPhrase:
    """A row of a phrases table: a relation's wording, and what it asks of the two ends."""

    relation: str
    text: str
    clause: Clause
    subject: End
    object: End

    @property
    def is_for_events(self) -> bool:
        """Whether it has a slot, a kind or a form that named things do not take."""
        words = self.clause.words
        return (
            "event" in self.subject.words
            or words == BEFORE_NOUN
            or not ROLE_SLOTS.isdisjoint(words)
        )


def make_phrase(relation: str, text: str, subject: str = "", object_: str = "") -> RelationPhrase:
    """Raises an error that says how to mend the row."""
    if len(text) > LONGEST_PHRASE:
        raise KbtagError(f"a phrase may have {LONGEST_PHRASE} characters; shorten it")
    text = _SLOT.sub(lambda found: f"{{{found[1].strip().lower()}}}", text).replace(
        "}\u2019s", "}'s"
    )
    slots = [found[0] for found in _SLOT.finditer(text)]
    if unknown := [each for each in slots if each not in SLOTS and each not in ROLE_SLOTS]:
        raise KbtagError(
            f"there is no slot {unknown[0]}; write {SUBJECT} and {OBJECT}, or for a role {EVENT}"
        )
    words = _SLOT.sub("", text)
    if "{" in words or "}" in words:
        raise KbtagError(f"a brace has no partner; write {SUBJECT} and {OBJECT}")
    if not ROLE_SLOTS.isdisjoint(slots):
        clause = parse_clause(_as_clause(text))
        check_role_phrase((clause.owner, *clause.words) if clause.owner else clause.words)
        return RelationPhrase(relation, text, clause, _role_end(subject), _role_end(object_))
    ends = _end(subject), _end(object_)
    is_truth = ends[1].sorts == {Sort.TRUTH}
    if slots == [OBJECT]:
        raise KbtagError(
            f"the phrase needs {SUBJECT} once; for an event's role, write {EVENT} {text}"
        )
    if slots.count(SUBJECT) != 1:
        raise KbtagError(f'the phrase needs {SUBJECT} once; for a second mention write "its"')
    if slots.count(OBJECT) != (not is_truth):
        cure = f"leave {OBJECT} out" if is_truth else f'give {OBJECT} once, or "truth" as its kind'
        raise KbtagError(f"only a phrase for true or false has no {OBJECT}; {cure}")
    is_before_noun = tuple(text.split()) == BEFORE_NOUN and ends[1].words & {"adjective", "number"}
    if not any(map(str.isalnum, words)) and not is_before_noun:
        raise KbtagError(f"the phrase has no words; write a clause, as {SUBJECT} is near {OBJECT}")
    return RelationPhrase(relation, text, parse_clause(_as_clause(text)), *ends)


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


def _end(text: str) -> End:
    words = re.split(r"[\s|/,]+", text.strip().lower()) if text.strip() else []
    is_condition = words[:1] == ["if"]
    words = [each for each in words[is_condition:] if each != "or"]
    if unknown := [each for each in words if each not in _KINDS and each not in _SORTS]:
        known = ", ".join((*(kind.value for kind in EntityKind), *_SORTS))
        raise KbtagError(
            f"there is no kind {unknown[0]!r}; leave the cell empty, or choose from {known}; "
            f"only a phrase with {EVENT} may name events here"
        )
    sorts = frozenset(sort for each in words for sort in _SORTS.get(each, _SORTS["name"]))
    kinds = frozenset(_KINDS[each] for each in words if each in _KINDS)
    marks = is_condition, "class" in words, "adjective" in words
    return End(text.strip(), sorts or _ANY, kinds, *marks, frozenset(words))
