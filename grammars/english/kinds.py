"""Whether a name is a person's, a place's, an organisation's or a thing's, by English alone."""

import re
from enum import Enum
from functools import cache, lru_cache, partial

from grammars.english import dictionary
from grammars.english.lists import word_set
from grammars.english.morphology import singular
from grammars.english.name_forms import is_address
from grammars.english.relations.names import relation_name
from grammars.english.words import PREPOSITIONS, head_position, name_words

_listed = partial(word_set, "kinds")


class EntityKind(Enum):
    """What a named thing is, as far as its wording depends on that."""

    PERSON = "person"
    PLACE = "place"
    ORGANISATION = "organisation"
    THING = "thing"
    FOOD = "food"
    WORK = "work"  # a book, a film, a song

    __hash__ = object.__hash__  # an Enum's own is slow

    @property
    def general(self) -> "EntityKind":
        return EntityKind.THING if self in (EntityKind.FOOD, EntityKind.WORK) else self


@cache
def _nouns() -> dict[str, EntityKind]:
    return {noun: kind for kind in reversed(EntityKind) for noun in _listed(kind.value)}


def kind_of_noun(noun: str) -> EntityKind | None:
    lower = noun.lower()
    found = _nouns().get(lower) or _nouns().get(singular(lower))
    return found or (EntityKind.PERSON if dictionary.is_of_person(lower) else None)


@lru_cache(maxsize=16384)
def names_person(type_name: str) -> bool:
    """Whether a type such as Ship-Captain is one of people."""
    noun = head_noun(" ".join(name_words(type_name)))
    is_listed = noun.endswith(("ologist", "man")) or kind_of_noun(noun) is EntityKind.PERSON
    return is_listed and noun not in _listed("also_things")


def may_be_a_person(type_name: str) -> bool:
    """Whether "it" may be wrong for this type: a swimmer is a person, though a boiler is not."""
    noun = head_noun(" ".join(name_words(type_name)))
    is_doer = noun.endswith(("er", "or")) and bool(dictionary.lemma_as(f"{noun[:-2]}ing", "VBG"))
    return is_doer or noun.endswith(("ist", "smith", "fighter")) or names_person(type_name)


def is_class_noun(word: str) -> bool:
    """Whether a word that is an adjective too is a noun after "is": "a judge", but "private"."""
    return word in _nouns() or word in word_set("relation_names", "chiefly_nouns")


def head_noun(text: str) -> str:
    """The "bank" of "Bank of Tarn", and the "fc" of "Tarn F.C."."""
    words = tuple(re.sub(r"\.|,.*| \(.*", "", text).split()) or ("",)
    return words[head_position(words)].lower()


@lru_cache(maxsize=16384)
def kind_by_name(name: str) -> EntityKind | None:
    """A person's name shows only by a title, since "Taylor" may be a town."""
    words = name.lower().replace(".", "").split()
    if len(words) < 2:
        return EntityKind.PLACE if is_territory(name) else None
    if is_address(name) and not _listed("organisation") & {words[-1]}:
        return EntityKind.PLACE
    if is_territory(name):
        return EntityKind.PLACE
    kind = kind_of_noun(head_noun(name))
    if kind is not None and kind is not EntityKind.PERSON:
        return kind
    if words[0] in _listed("titles"):
        return EntityKind.PERSON
    if words[0] in _listed("leading_place_nouns"):
        return EntityKind.PLACE
    return EntityKind.ORGANISATION if words[0] in _listed("club_initials") else None


def may_name_person(name: str) -> bool:
    """ "Ana Vey" and "Rose Y. Hill" may, where "Comet Vey" and "Rook Stout" have a common noun."""
    words = name.split()
    if not 2 <= len(words) <= 3 or not all(each.istitle() for each in words):
        return False
    has_initial = len(words) == 3 and len(words[1].rstrip(".")) == 1
    return has_initial or not any(dictionary.is_noun(each.lower()) for each in words)


def is_territory(name: str) -> bool:
    return name in _territories()


@cache
def _territories() -> frozenset[str]:
    from babel import Locale

    names = Locale.parse("en").territories.values()
    return frozenset(name.replace("&", "and") for name in names) - _listed("also_first_names")


@lru_cache(maxsize=16384)
def kinds_of_ends(relation: str) -> tuple[EntityKind | None, EntityKind | None]:
    """What a relation's name shows of its subject and its object: `birthPlace` shows both."""
    name = relation_name(relation)
    words = [word.lower() for word in name.words]
    if words[-1] in PREPOSITIONS:
        is_placing = words[-1] in ("in", "at") and not _listed("placing_verbs").isdisjoint(words)
        subject = kind_of_noun(name.head) if words[-1] == "of" else None
        object_ = EntityKind.PLACE if is_placing else None
    else:
        heads = [
            name.head,
            *words[-2:-1] * (name.head == "name"),
            *words[:1] * words[-1].endswith("ed"),
        ]
        subject, object_ = None, next(filter(None, map(kind_of_noun, heads)), None)
    if not _listed("of_persons").isdisjoint(name.lemmas) and name.head not in _listed(
        "organisation"
    ):
        subject = EntityKind.PERSON
    elif not _listed("of_places").isdisjoint(name.lemmas):
        subject = EntityKind.PLACE
    elif (
        not _listed("of_foods").isdisjoint(name.lemmas)
        and "active" not in words
        and words[-1] not in PREPOSITIONS
    ):
        subject = EntityKind.FOOD
    elif not _listed("of_works").isdisjoint(name.lemmas) and words[-1] not in PREPOSITIONS:
        subject = EntityKind.WORK
    return subject, object_


@lru_cache(maxsize=16384)
def is_containment(relation: str) -> bool:
    """Whether the relation says where its subject is, given that both its ends are places."""
    name = relation_name(relation)
    words = [word.lower() for word in name.words if word.lower() not in ("is", "in", "the")]
    if name.negator or name.qualifier:
        return False
    return (
        words == ["part", "of"]
        or words[:1] == ["located"]
        or (bool(words) and set(words) - {"administrative"} <= _listed("containers"))
    )


def is_placed(relation: str, kind: EntityKind | None, object_kind: EntityKind | None) -> bool:
    """Whether the subject is *in* the object. A person is not in their country, nor a book."""
    name = relation_name(relation)
    if not is_containment(relation):
        return False
    if name.head == "part":
        return kind is object_kind is EntityKind.PLACE
    if kind is None:
        return name.head not in word_set("paraphrases", "vague")
    return kind in (EntityKind.PLACE, EntityKind.ORGANISATION) or name.head == "location"


@lru_cache(maxsize=4096)
def ends_its_subject(relation: str) -> bool:
    """`deathDate` does, and `numberOfDeaths` and `deathRate` do not."""
    name = relation_name(relation)
    words = {word.lower() for word in name.words}
    is_statistic = not _listed("statistics").isdisjoint(words)
    is_ending = not _listed("endings").isdisjoint(words)
    return is_ending and not name.negator and not is_statistic


def takes_common_noun(relation: str) -> bool:
    """Whether the object is a class or a substance, as that of `ingredient` is."""
    name = relation_name(relation)
    is_class = " ".join(name.words) in word_set("relation_names", "class_relations")
    return is_class or (
        name.head in _listed("common_objects") and name.words[-1] not in PREPOSITIONS
    )


@lru_cache(maxsize=4096)
def gives_class(relation: str) -> bool:
    words = " ".join(relation_name(relation).words)
    return words in word_set("relation_names", "class_relations") or words in _listed("classing")


@lru_cache(maxsize=4096)
def sex_of(noun: str) -> str:
    """The pronoun, "he" or "she", if the noun tells it."""
    lower = noun.lower().rstrip(".")
    return "he" if lower in _listed("male") else "she" if lower in _listed("female") else ""
