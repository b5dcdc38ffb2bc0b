"""Settles a relation's name that can be read in two ways, by what else is known of its ends.

The result is a name that can be read in one way only: `coaches` becomes "does coach", and `state`
"its state", which is the plain noun and presumes no sense.
"""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from grammars.english import dictionary, kinds, phrasebook
from grammars.english.clauses import OBJECT
from grammars.english.entailments import is_quality
from grammars.english.gaps import as_possession
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_set
from grammars.english.markers import NEUTER_POSSESSIVE
from grammars.english.morphology import is_plural
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import INTRANSITIVE_VERBS, listed, may_be_noun, verb_of
from grammars.english.sorts import Sort
from grammars.english.values import Value
from grammars.english.words import FUNCTION_WORDS

_A_NAME = Value(Sort.NAME, "X")
_AGENTS = (EntityKind.PERSON, EntityKind.ORGANISATION)


class NameUse(Enum):
    """How a source uses a relation's name."""

    UNKNOWN = "unknown"
    HEADING = "heading"  # it names an attribute, as a table's column does
    LABEL = "label"  # a heading such as `type`, whose values are no classes
    STATEMENT = "statement"  # it is read from subject to object, as in an ontology
    LEARNT = "learnt"  # the model's corpus has it


class Party(NamedTuple):
    """What is known of a fact's end, apart from that fact."""

    kind: EntityKind | None = None
    may_be_person: bool = False
    nouns: frozenset[str] = frozenset()

    @property
    def is_personal(self) -> bool:
        return self.kind is EntityKind.PERSON or self.may_be_person


class Sense(NamedTuple):
    """A name for the relation that has one reading, and whether choosing it was a guess."""

    relation: str
    is_guess: bool = False


class Doubt(NamedTuple):
    """A fact whose relation is in doubt. `parties` gives its two ends, if a rule asks for them."""

    relation: str
    value: Value
    usage: NameUse = NameUse.UNKNOWN
    parties: Callable[[], tuple[Party, Party]] = lambda: (Party(), Party())

    @property
    def word(self) -> str:
        return relation_name(self.relation).words[-1]


Rule = Callable[[Doubt], Sense]


def as_plain_noun(relation: str) -> str:
    return f"{NEUTER_POSSESSIVE} {' '.join(relation_name(relation).words)}"


def rule_for(relation: str, value: Value, usage: NameUse) -> Rule | None:
    """What settles the name, if it is in doubt with such a value.

    A corpus shows a name's grammar, but not that every subject has it in the same sense.
    """
    if value.truth is False and value.text in word_set("placeholders", "absent"):
        return _lacking
    rule = _rule_for(relation, value.sort)
    if usage is NameUse.LEARNT and rule not in (_holder_or_post, _class_or_label):
        return None
    if rule is _holder_or_post and kinds.may_name_person(value.short_text):
        return None
    return None if rule is _class_or_label and usage is NameUse.STATEMENT else rule


def is_open(relation: str) -> bool:
    """Whether the way in which a source uses the name bears on its reading."""
    return any(_rule_for(relation, each) for each in (Sort.NAME, Sort.TEXT))


def declared_usage(relation: str, ends: tuple[EntityKind | None, EntityKind | None]) -> NameUse:
    """A schema's property is a statement, unless its domain and range show it to be a noun."""
    doubt = Doubt(relation, _A_NAME, NameUse.STATEMENT, lambda: (Party(ends[0]), Party(ends[1])))
    is_noun = _rule_for(relation, Sort.NAME) is _doer_or_deed and not _is_verb(_doer_or_deed(doubt))
    return NameUse.HEADING if is_noun else NameUse.STATEMENT


def as_declared(relation: str, usage: NameUse = NameUse.STATEMENT) -> str:
    """The name that a property's facts get, for its axioms."""
    rule = _rule_for(relation, Sort.NAME)
    is_either = rule is _doer_or_deed or rule is _noun_or_verb
    return rule(Doubt(relation, _A_NAME, usage)).relation if rule and is_either else relation


def _is_verb(sense: Sense) -> bool:
    return sense.relation.startswith("does ")


@lru_cache(maxsize=16384)
def _rule_for(relation: str, sort: Sort) -> Rule | None:
    name, rows = relation_name(relation), phrasebook.phrases_for(relation)
    is_listed = any(sort in each.object.sorts for each in rows)
    if name != RelationName(name.words) or sort is Sort.TRUTH:
        return None
    *before, word = name.words
    if before and not rows and not dictionary.is_noun(word) and _completion(relation):
        return _cut_short
    if sort is Sort.NAME and _names_a_post(name):
        return _holder_or_post
    if before or sort.is_time or word in FUNCTION_WORDS:
        return None
    if word in listed("vague_classing"):
        return _class_or_label
    reading = reading_of(relation, sort)
    if sort is Sort.NAME and (verb := _verb_and_plural(word)):
        if _is_doer(verb):
            return _doer_or_deed
        if is_listed or (reading.shape is Shape.NOUN and verb in listed("many_valued")):
            return None
        if reading.shape is Shape.NOUN:
            return _noun_or_verb
        return _verb_or_noun if dictionary.is_count(verb) else None
    if is_listed or reading.clause.noun or reading.clause.words[1:] != (OBJECT,):
        return None
    if verb_of(word, "VBN") and verb_of(word, "VBD") and not verb_of(word, "VB"):
        return _voice
    return _stem_or_noun if reading.shape is Shape.VERB and not verb_of(word, "VBZ") else None


def _verb_and_plural(word: str) -> str | None:
    return dictionary.lemma_as(word, "VBZ") if dictionary.lemma_as(word, "NNS") else None


def _is_doer(noun: str) -> bool:
    return noun in listed("doers") or kinds.kind_of_noun(noun) is EntityKind.PERSON


def _names_a_post(name: RelationName) -> bool:
    """Not a relative's noun, whose holder may have any surname."""
    is_kin = name.head in word_set("kinds", "of_persons")
    return (
        name.head == name.words[-1]
        and name.words[0] not in FUNCTION_WORDS
        and kinds.kind_of_noun(name.head) is EntityKind.PERSON
        and not is_kin
    )


def _doer_or_deed(doubt: Doubt) -> Sense:
    """`coaches`: as a noun it says that the object coaches, and as a verb that the subject does."""
    verb = _verb_and_plural(doubt.word) or ""
    one, other = (_ability(each, verb) for each in doubt.parties())
    is_shown = min(one, other) < 0 < max(one, other)
    if doubt.usage is NameUse.STATEMENT and not is_shown:
        is_verb, is_shown = one >= 0, True
    elif doubt.usage is NameUse.HEADING and not one > 0 > other:
        is_verb = False
    else:
        is_verb = one > other or one == other > 0
    if not is_verb:
        is_noun = reading_of(doubt.relation).shape is Shape.NOUN
        is_sure = is_shown or (doubt.usage is NameUse.HEADING and one < other)
        keeps = is_noun or phrasebook.phrases_for(doubt.relation)
        return Sense(doubt.relation if keeps else as_plain_noun(doubt.relation), not is_sure)
    is_listed = (
        phrasebook.phrases_for(post := f"{verb} of") and doubt.usage is not NameUse.STATEMENT
    )
    return Sense(post if is_listed else f"does {verb}", not is_shown)


def _ability(party: Party, verb: str) -> int:
    """2 if its kind can do it, 1 if it may be a person, 0 if nothing is known, -1 if it cannot."""
    able = _AGENTS if verb in word_set("kinds", "also_organisations") else _AGENTS[:1]
    return (2 if party.kind in able else -1) if party.kind else int(party.may_be_person)


def _noun_or_verb(doubt: Doubt) -> Sense:
    """`floods`: what the subject has, or what it does."""
    verb = _verb_and_plural(doubt.word) or ""
    if doubt.usage is NameUse.STATEMENT:
        return Sense(f"does {verb}")
    is_thing = phrasebook.phrases_for(verb) or kinds.kind_of_noun(verb)
    if is_thing or doubt.usage is NameUse.HEADING or verb in doubt.parties()[1].nouns:
        return Sense(doubt.relation)
    return Sense(f"does {verb}", True)


def _verb_or_noun(doubt: Doubt) -> Sense:
    """`finds` and `permits` are chiefly verbs, but may head a list of things."""
    text = doubt.value.short_text
    if doubt.usage is NameUse.STATEMENT:
        return Sense(doubt.relation)
    is_no_thing = text.islower() and not may_be_noun(kinds.head_noun(text))
    if is_no_thing or text.lower().startswith("not "):
        return Sense(as_plain_noun(doubt.relation))
    is_many = text.islower() and is_plural(text)
    return Sense(doubt.relation, is_many or doubt.usage is NameUse.HEADING)


def _stem_or_noun(doubt: Doubt) -> Sense:
    """`cooling` and `parch`, which the dictionary has only as verbs."""
    is_adjective = doubt.value.sort is Sort.NAME and is_quality(doubt.value.text)
    is_word = dictionary.is_everyday(doubt.word) and not is_adjective
    if is_adjective or (doubt.usage is NameUse.HEADING and not is_word):
        return Sense(as_plain_noun(doubt.relation))
    return Sense(doubt.relation)


def _holder_or_post(doubt: Doubt) -> Sense:
    """A person's `president` is no club: they are its president."""
    subject, object_ = doubt.parties()
    kind, name = object_.kind, doubt.value.short_text
    is_body = kind in (EntityKind.ORGANISATION, EntityKind.WORK) or kinds.is_territory(name)
    owner = phrasebook.kinds_of_ends(doubt.relation)[0]
    is_misplaced = owner not in (None, EntityKind.PERSON) and not object_.is_personal
    is_person = subject.kind is EntityKind.PERSON
    if (is_body and subject.is_personal and owner is not EntityKind.THING) or (
        is_person and (is_body or is_misplaced)
    ):
        return Sense(f"{' '.join(relation_name(doubt.relation).words)} of", True)
    return Sense(doubt.relation)


def _voice(doubt: Doubt) -> Sense:
    """`delivered`: the subject did it, or had it done by the object, or in it."""
    word, is_heading = doubt.word, doubt.usage is NameUse.HEADING
    quoted = f'{NEUTER_POSSESSIVE} "{word}" value'
    is_letter = is_heading and doubt.value.sort is Sort.NAME and len(doubt.value.text) < 3
    if doubt.value.sort is Sort.TEXT or is_letter:
        return Sense(quoted)
    subject, object_ = doubt.parties()
    acts = subject.is_personal or subject.kind in _AGENTS
    if doubt.usage is NameUse.STATEMENT or (doubt.value.sort.is_amount and acts):
        return Sense(doubt.relation)
    if doubt.value.sort.is_amount:  # a town's `killed` are its dead
        return Sense(quoted) if subject.kind is EntityKind.PLACE else Sense(doubt.relation, True)
    if object_.kind is EntityKind.PLACE and (
        verb_of(word, "VBD") in INTRANSITIVE_VERBS or (is_heading and not acts)
    ):
        return Sense(f"{word} in", True)
    is_acted_on = not acts and (subject.kind or is_heading)
    is_made = subject.kind in (EntityKind.WORK, EntityKind.FOOD) and not object_.kind
    if is_made or (is_acted_on and (object_.is_personal or object_.kind in _AGENTS)):
        return Sense(f"{word} by", True)
    is_inert = object_.kind and object_.kind.general is EntityKind.THING
    return Sense(doubt.relation, not (acts and is_inert))


def _class_or_label(doubt: Doubt) -> Sense:
    """A `type` may be that of the subject's record, as "Homicide" is."""
    text = doubt.value.short_text
    head, first = kinds.head_noun(text), text.split()[0].lower()
    is_noun_phrase = doubt.value.sort is Sort.NAME and first not in listed("negators")
    is_noun_phrase &= may_be_noun(head) or " " not in text
    if doubt.usage is NameUse.LABEL or not is_noun_phrase:
        return Sense(as_plain_noun(doubt.relation))
    kind = kinds.kind_of_class(text)
    if not (kind or kinds.may_be_a_person(text)) and doubt.parties()[0].kind is EntityKind.PERSON:
        return Sense(as_plain_noun(doubt.relation))
    is_many = is_plural(head) and " of " in text
    return Sense("is among" if is_many else doubt.relation)


def _lacking(doubt: Doubt) -> Sense:
    """Whoever's `coach` is "none" has no coach, and may well be one."""
    return Sense(as_possession(doubt.relation))


def _cut_short(doubt: Doubt) -> Sense:
    return Sense(_completion(doubt.relation), True)


@lru_cache(maxsize=4096)
def _completion(relation: str) -> str:
    """The one relation of the phrasebook that begins so: "life expectancy" for `lifeExp`."""
    words = relation_name(relation).words
    is_stub = len(words[-1]) > 2 and words[-1].isalpha() and words[-1] not in FUNCTION_WORDS
    is_stub = is_stub and (not dictionary.is_known(words[-1]) or bool(verb_of(words[-1], "VB")))
    found = phrasebook.names_beginning(" ".join(words)) if is_stub else []
    return found[0] if len(set(map(phrasebook.sense_of, found))) == 1 else ""
