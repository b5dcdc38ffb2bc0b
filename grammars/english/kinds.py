"""Whether a name is a person's, a place's, an organisation's or a thing's, by English alone."""

import re
from collections.abc import Collection
from enum import Enum
from functools import cache, lru_cache, partial

from grammars.english import dictionary
from grammars.english.lists import word_list, word_set, word_table
from grammars.english.name_forms import is_address
from grammars.english.relations.names import RelationName, relation_name
from grammars.english.words import PREPOSITIONS, head_position, name_words

_listed = partial(word_set, "kinds")
# An adjective of no more letters may be a surname, as Young is.
_SHORT = 6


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
    found = _nouns().get(lower) or _nouns().get(
        dictionary.lemma_as(lower, "NNS") or lower.removesuffix("s")
    )
    return found or (EntityKind.PERSON if dictionary.is_of_person(lower) else None)


@lru_cache(maxsize=16384)
def kind_of_class(class_: str) -> EntityKind | None:
    """A text editor is no person, though an editor may be."""
    head = head_noun(class_)
    if head in _listed("also_things") and " " in class_:
        return None
    return EntityKind.PERSON if head.endswith("ologist") else kind_of_noun(head)


def is_event(noun: str) -> bool:
    return noun in _listed("events") or is_past_event(noun)


def is_past_event(noun: str) -> bool:
    return noun in _listed("past_events")


def may_name_company(name: str) -> bool:
    """Whether what sounds like an event may be a firm, as "Tarn Games" may."""
    return head_noun(name) in _listed("also_companies")


@lru_cache(maxsize=4096)
def likely_objects(relation: str) -> tuple[EntityKind, ...]:
    is_agent = relation_name(relation).head in _listed("also_organisations")
    return (EntityKind.PERSON, EntityKind.ORGANISATION) * is_agent


@lru_cache(maxsize=16384)
def describing_class(class_: str) -> str:
    """The noun by which a thing of this class may be called: the "ferry" of "car ferry"."""
    head = head_noun(class_)
    is_noun = dictionary.lemma_as(head, "NN") == head and not PREPOSITIONS & set(class_.split())
    is_quality = dictionary.has(head, dictionary.ADJECTIVE) and not is_class_noun(head)
    return head if is_noun and not is_quality and head not in _listed("vague_classes") else ""


@lru_cache(maxsize=4096)
def class_of_subject(relation: str) -> str:
    return word_table("kinds", "class_of_subject").get(relation_name(relation).head, "")


@lru_cache(maxsize=16384)
def names_person(type_name: str) -> bool:
    """Whether a type such as Ship-Captain is one of people."""
    noun = head_noun(" ".join(name_words(type_name)))
    is_listed = noun.endswith(("ologist", "man")) or kind_of_noun(noun) is EntityKind.PERSON
    return is_listed and noun not in _listed("also_things")


def may_be_a_person(type_name: str) -> bool:
    """Whether "it" may be wrong for this type: a swimmer is a person, though a boiler is not."""
    noun = head_noun(" ".join(name_words(type_name)))
    return _is_doer(noun) or noun.endswith(("ist", "smith", "fighter")) or names_person(type_name)


def is_class_noun(word: str) -> bool:
    """Whether a word that is an adjective too is a noun after "is": "a judge", but "private"."""
    return word in _nouns() or word in word_set("relation_names", "chiefly_nouns")


@lru_cache(maxsize=4096)
def head_noun(text: str) -> str:
    """The "bank" of "Bank of Tarn", and the "fc" of "Tarn F.C."."""
    words = tuple(re.sub(r"\.|,.*| \(.*", "", text).split()) or ("",)
    return words[head_position(words)].lower()


@lru_cache(maxsize=4096)
def kind_by_name(name: str) -> EntityKind | None:
    """A person's name shows only by a title, since "Taylor" may be a town."""
    words = name.lower().replace(".", "").split()
    if len(words) < 2:
        return EntityKind.PLACE if is_territory(name) else None
    if words[0] in ("a", "an") and name[0].isupper() and "." not in name.split()[0]:
        return EntityKind.WORK
    if re.search(r"\w: [A-Z]", name):  # a title and its subtitle
        return EntityKind.WORK
    if is_address(name) and not _listed("organisation") & {words[-1]}:
        return EntityKind.PLACE
    if is_territory(name):
        return EntityKind.PLACE
    if words[-1] in _listed("company_endings") and name.istitle():
        return EntityKind.ORGANISATION
    if is_event(head_noun(name)) and not any(map(str.islower, name.split()[-1:])):
        return EntityKind.THING
    kind = kind_of_noun(head_noun(name))
    if kind is not None and kind is not EntityKind.PERSON:
        return kind
    if words[0] in _listed("titles"):
        return EntityKind.PERSON
    if words[0] in _listed("leading_place_nouns"):
        return EntityKind.PLACE
    return EntityKind.ORGANISATION if words[0] in _listed("club_initials") else None


def describing_noun(name: str, kind: EntityKind | None) -> str:
    """The "airport" of "Tarn Airport", unless the facts show it to be a book or a person."""
    head = head_noun(name)
    is_site = kind in (EntityKind.PLACE, EntityKind.ORGANISATION)
    return head if is_site and " " in name and head in _listed("describing") else ""


def may_name_person(name: str) -> bool:
    """ "Ana Vey" and "Rose Y. Hill" may, where "Comet Vey" and "Rook Stout" have a common noun."""
    words = name.split()
    if not 2 <= len(words) <= 3 or not all(e.istitle() and not e[-1].isdigit() for e in words):
        return False
    has_initial = len(words) == 3 and len(words[1].rstrip(".")) == 1
    is_quality = dictionary.has(words[-1].lower(), dictionary.ADJECTIVE) and len(words[-1]) > _SHORT
    return has_initial or not (is_quality or any(map(_is_common_noun, (words[0], words[-1]))))


def ends_in_surname(name: str) -> bool:
    """Whether its last word can hardly be anything else."""
    return not dictionary.is_known(name.split()[-1].lower())


def _is_common_noun(word: str) -> bool:
    return dictionary.is_noun(word.lower()) or _is_doer(word.lower())


def _is_doer(noun: str) -> bool:
    return noun.endswith(("er", "or")) and bool(dictionary.lemma_as(f"{noun[:-2]}ing", "VBG"))


def is_land(name: str) -> bool:
    """Whether it is a country, or one word and its region: one is *in* it, and not *at* it."""
    return is_territory(name) or (is_address(name) and " " not in name.partition(",")[0])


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
    if name.is_plain_noun:
        return None, None
    if words[-1] in PREPOSITIONS:
        is_placing = words[-1] in ("in", "at") and not _listed("placing_verbs").isdisjoint(words)
        is_telling = words[-1] == "of" and name.head not in _listed("also_organisations")
        subject = kind_of_noun(name.head) if is_telling else None
        object_ = EntityKind.PLACE if is_placing else None
    else:
        heads = [
            name.head,
            *words[-2:-1] * (name.head == "name"),
            *words[:1] * words[-1].endswith("ed"),
        ]
        heads = [each for each in heads if each not in _listed("also_organisations")]
        subject, object_ = None, next(filter(None, map(kind_of_noun, heads)), None)
    if _is_about(name, _listed("of_persons")) and name.head not in _listed("organisation"):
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
        or (
            bool(words)
            and words != ["address"]
            and set(words) - {"administrative", "address"} <= _listed("containers")
        )
    )


@lru_cache(maxsize=4096)
def nesting_level(relation: str) -> int:
    """How large the place is that the relation gives: a city is less than a country."""
    lemmas = relation_name(relation).lemmas
    levels = enumerate(word_list("kinds", "nesting"))
    return max((at for at, words in levels if not lemmas.isdisjoint(words.split())), default=1)


@lru_cache(maxsize=4096)
def likely_subjects(relation: str) -> frozenset[EntityKind]:
    """The kinds of which the relation is usually said. It takes more than one to settle a kind."""
    name = relation_name(relation)
    words = {name.head, name.words[-1].lower()}
    usual = word_table("kinds", "usually_of").items()
    return frozenset(EntityKind(kind) for kind, own in usual if not words.isdisjoint(own.split()))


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
    is_anothers = name.words[1:] and kind_of_noun(name.words[0]) is EntityKind.PERSON
    return _is_about(name, _listed("endings")) and not (name.negator or is_statistic or is_anothers)


def _is_about(name: RelationName, words: Collection[str]) -> bool:
    """Whether the name has one of the words for itself, as `child price` has not."""
    is_compound = dictionary.is_noun(name.head) and name.head not in _listed("particulars")
    is_compound &= name.head not in words and PREPOSITIONS.isdisjoint(name.lemmas)
    return not is_compound and any(each in words for each in name.lemmas)


@lru_cache(maxsize=4096)
def gives_birth(relation: str) -> bool:
    """Whether a time is that of the subject's own birth, as that of `fatherBirthDate` is not."""
    words = {each.lower() for each in relation_name(relation).words} - PREPOSITIONS
    return bool(words & _listed("births")) and words <= _listed("births") | {"date", "year", "was"}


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
    is_classing = words.removeprefix("has ") in _listed("classing")
    return is_classing or words in word_set("relation_names", "class_relations")


@lru_cache(maxsize=4096)
def gives_occupation(relation: str) -> bool:
    """Whether the object is what a person does or holds, and so a noun: "a sovereign"."""
    return not _listed("occupations").isdisjoint(relation_name(relation).lemmas)


@lru_cache(maxsize=4096)
def sex_of(noun: str) -> str:
    """The pronoun, "he" or "she", if the noun tells it."""
    lower = noun.lower().rstrip(".")
    return "he" if lower in _listed("male") else "she" if lower in _listed("female") else ""
