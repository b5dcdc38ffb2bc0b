"""How a label that is a common noun, or ends in one, is written: "a steam turbine"."""

from collections.abc import Collection
from functools import lru_cache, partial

from grammars.english import dictionary
from grammars.english.articles import BARE, DEFINITE, INDEFINITE, has_article
from grammars.english.commas import members_of
from grammars.english.coordination import in_a_list
from grammars.english.countability import (
    Countability,
    countability,
    known_part,
    listed_plural,
    takes_no_article,
)
from grammars.english.kinds import (
    EntityKind,
    is_class_noun,
    is_event,
    is_territory,
    kind_by_name,
    kinds_of_ends,
)
from grammars.english.lists import word_set
from grammars.english.morphology import head_word, is_plural, plurals
from grammars.english.name_forms import LIST_MARK
from grammars.english.proper_nouns import is_numbering
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import is_adjective, is_participle, listed
from grammars.english.words import (
    FUNCTION_WORDS,
    PREPOSITIONS,
    head_position,
    is_designator,
    name_words,
)

_listed = partial(word_set, "proper_nouns")
_SHORTEST_PART = 3
_UNIQUE = (Countability.DEFINITE, Countability.DEFINITE_PLURAL)


def as_common_noun(name: str, proper: Collection[str] | None = None) -> str:
    """A label such as "Sponge cake" or "Sponge Cake" without the capitals that a database gave it.

    Where the label may be a name, `proper` has the words that are known to be names.
    """
    parts = name_words(name) if proper is None and name.isalpha() else ()
    if parts[1:] and all(map(_is_ordinary, set(parts) - {"Of"})):  # a class such as MusicEvent
        return " ".join(parts).lower()
    words = name.split(" ")
    capitalised = [each.strip(",") for each in words if not each.islower()]
    if proper is None:
        is_common = all(_is_ordinary(each) or _is_compound(each) for each in capitalised)
    else:
        is_common = all(_is_ordinary(each) and each not in proper for each in capitalised)
    if has_article(name) or not is_common:
        return name
    is_name = not PREPOSITIONS.isdisjoint(words) or kind_by_name(name) is EntityKind.PLACE
    return name if is_name and capitalised[1:] else name.lower()


def is_common_word(name: str, relation: str) -> bool:
    """Whether one word is no name: a quality's value, or an attribute's adjective or plural."""
    if " " in name or not _is_ordinary(name) or gives_name(relation):
        return False
    is_attribute = reading_of(relation).shape is Shape.NOUN and not kinds_of_ends(relation)[1]
    is_quality = is_adjective(name.lower()) and not is_class_noun(name.lower())
    is_quality |= is_plural(name.lower())
    return gives_quality(relation) or (is_attribute and is_quality)


@lru_cache(maxsize=16384)
def is_plain_english(name: str) -> bool:
    """Whether it has only ordinary words: "Derelict", "In Progress", but not "Premier League"."""
    first, *rest = name.split()
    if not (all(map(str.islower, rest)) or first.lower() in PREPOSITIONS or first == "Not"):
        return False
    words = (each.capitalize() if each.islower() or each[3:] else each for each in (first, *rest))
    return all(_is_ordinary(each) or each.lower() in FUNCTION_WORDS for each in words)


@lru_cache(maxsize=4096)
def with_conjunction(label: str, relation: str) -> str:
    """ "flour, eggs and milk" for `flour, eggs, milk`, under a plural such as `ingredients`."""
    first, *rest = members = members_of(label)
    is_list = is_plural(" ".join(relation_name(relation).words)) and not LIST_MARK.search(first)
    is_list &= all(e.islower() and e.count(" ") < 3 and not LIST_MARK.search(e) for e in rest)
    return in_a_list(members) if is_list and rest else label


def _is_compound(word: str) -> bool:
    """ "Gemstone", which the dictionary lacks."""
    lower = word.lower()
    cuts = range(_SHORTEST_PART, len(lower) - _SHORTEST_PART)
    is_joined = any(
        dictionary.is_known(lower[:at]) and dictionary.is_noun(lower[at:]) for at in cuts
    )
    return is_joined and word.istitle() and not (dictionary.is_known(word) or is_territory(word))


def _is_ordinary(word: str) -> bool:
    is_known = all(
        dictionary.is_known(known_part(e)) or is_class_noun(e) for e in word.lower().split("-")
    )
    is_known = is_known or word.endswith(("ology", "itis", "osis"))
    is_proper = dictionary.is_known(word) or is_territory(word)
    return len(word) > 1 and word[1:].islower() and is_known and not is_proper


@lru_cache(maxsize=4096)
def ends_in_common_noun(name: str) -> bool:
    """Whether only the label's start has capitals, as in "Steam turbine" and "Marsh lamp"."""
    head = head_word(name)
    return head.islower() and head != name and dictionary.is_noun(head) and "," not in name


@lru_cache(maxsize=16384)
def determiner_for(name: str, is_particular: bool) -> str:
    """That of a label with a common noun for its head. A particular thing takes "the"."""
    first, _, other = name.partition(" or ")
    if other and head_word(first) in _listed("usually_counted"):
        return determiner_for(first, is_particular)
    words = tuple(name.split(" "))
    head = words[head_position(words)]
    if is_numbering(words[0]) and words[1:] and dictionary.lemma_as(head, "NN") == head:
        return BARE if head in _listed("placings") else DEFINITE  # "the 1976 season"
    if words[0].lower() in FUNCTION_WORDS or not words[0][0].isalpha() or "'s" in name:
        return BARE
    is_tool = head.endswith(("er", "or")) and not dictionary.is_known(head)
    is_noun = head.islower() and (is_tool or dictionary.is_noun(known_part(head)))
    if not is_noun or {",", "and"} & {*name, *words}:
        return BARE
    if (
        is_designator(words[-1])
        or takes_no_article(name)
        or listed_plural(name) == name
        or _may_be_no_noun(words)
        or (head in _listed("ailments") and not words[0].islower())
    ):
        return BARE
    is_named = not words[0].islower() and not is_adjective(words[0])
    if is_plural(name) and head != "series":
        return DEFINITE if is_named and head in _listed("plural_heads") else BARE
    counted, rest = countability(name), words[head_position(words) + 1 :]
    if rest[:1] == ("of",) and not rest[-1].islower() and head not in _listed("one_of_several"):
        return DEFINITE  # "the funeral of Ida Marsh"
    if counted in _UNIQUE or (words[1:] and head in _listed("sole_heads")):
        return DEFINITE
    is_counted = counted in (Countability.COUNT, Countability.MANY)
    is_counted |= not counted and (is_class_noun(head) or is_tool)
    is_counted |= not counted and is_named and not is_adjective(head)
    is_counted |= head in _listed("usually_counted")
    if not (is_counted or (is_named and is_event(head))):
        return BARE
    return DEFINITE if is_named or is_particular else INDEFINITE


def _may_be_no_noun(words: tuple[str, ...]) -> bool:
    """ "private" and "red" are nouns too, and "write letter" ends in one."""
    first = words[0]
    if words[1:] and is_designator(first):
        return is_adjective(words[-1])  # "F major"
    if words[1:]:
        is_verb = dictionary.lemma_as(first, "VB", "VBZ") and not dictionary.is_noun(first)
        return bool(is_verb) and not (is_adjective(first) or is_participle(first))
    return is_adjective(first) and not (is_class_noun(first) or first in _listed("usually_counted"))


@lru_cache(maxsize=4096)
def takes_bare_noun(relation: str) -> bool:
    """Whether its object is a stuff or a label: "contains lemon", "has the rank of captain"."""
    name = relation_name(relation)
    is_naming = name.words[-2:] == ("known", "as") or name.words[-1] in ("called", "code")
    is_owner = name.words[-1] in PREPOSITIONS and dictionary.is_noun(name.head)  # "result of"
    return is_naming or not (is_owner or _listed("bare_objects").isdisjoint(name.lemmas))


@lru_cache(maxsize=4096)
def gives_name(relation: str) -> bool:
    """Whether its object is a name or a title, whatever words that has."""
    return relation_name(relation).head in listed("code_nouns") | listed("naming_nouns")


@lru_cache(maxsize=4096)
def gives_style(relation: str) -> bool:
    return "style" in relation_name(relation).lemmas


@lru_cache(maxsize=4096)
def gives_quality(relation: str) -> bool:
    """Whether it is named by an abstract noun, so that a word as its value is no name."""
    name = relation_name(relation)
    is_noun = reading_of(relation).shape is Shape.NOUN and dictionary.is_noun(name.head)
    is_abstract = countability(name.head) is Countability.MASS or name.head.endswith(
        ("ncy", "nce", "ism", "ion")
    )
    return is_noun and is_abstract and not (gives_name(relation) or kinds_of_ends(relation)[1])


def in_general(name: str, relation: str) -> str:
    """A counted noun in the plural, where the relation is to all such things: "makes pumps"."""
    own = relation_name(relation)
    is_general = own.words[-3:] == ("of", "the", "class")
    if not (name.islower() and (is_general or own.lemmas & _listed("plural_objects"))):
        return name
    parts = name.split(" or ")
    is_counted = all(determiner_for(each, False) == INDEFINITE for each in parts)
    return " or ".join(plurals(each)[0] for each in parts) if is_counted else name


def needs_article(name: str, relation: str) -> bool:
    """Whether a verb's object is counted even as a sort: "treats a congenital abnormality"."""
    heads = map(head_word, name.split(" or "))
    is_counted = not _listed("usually_counted").isdisjoint(heads)
    return is_counted and reading_of(relation).shape is Shape.VERB


def gives_whole(relation: str) -> bool:
    """Whether its object is the one whole of its subject: "is part of the skeleton"."""
    return relation_name(relation).words[-2:] == ("part", "of")


def takes_modifiers(class_: str) -> bool:
    """Whether a class without an article is a noun: "free software", but not "private"."""
    head = head_word(class_)
    return head.islower() and dictionary.is_mass(head) and not is_adjective(head)


def as_class(name: str, is_noun: bool = False, is_post: bool = False) -> tuple[str, str]:
    """The noun and the determiner that follow "is": "an engineer", "lentils" or "mayor of Solm".

    A word that may be an adjective is one, unless the relation shows that it `is_noun`.
    """
    if name.istitle() and " " not in name and name.endswith(("er", "ist")):
        name = name if dictionary.is_known(name) else name.lower()
    head = head_word(name).lower()
    if head in _listed("collectives") and is_noun:
        return f"member of the {name.removesuffix(' personnel')}", INDEFINITE
    is_quality = dictionary.is_known(head) and not dictionary.is_noun(head)
    is_either = " " not in name and dictionary.has(head, dictionary.ADJECTIVE)
    is_quality |= is_either and not is_noun and not is_class_noun(head)
    is_sole = head in listed("unique_nouns") or head in _listed("sole_posts")
    is_sole &= is_post or (is_noun and " of " in name)
    is_bare = has_article(name) or is_quality or is_sole
    is_mass = dictionary.is_mass(head) and not (is_noun or head in _listed("counted_classes"))
    is_many = is_plural(head) and head not in _listed("counted_classes")
    return name, BARE if is_bare or is_many or is_mass else INDEFINITE


def is_title(name: str) -> bool:
    """Whether a name reads like a sentence's start: "Causes of rust in barley"."""
    return name[0].isupper() and name.count(" ") > 3 and needs_quotes(name)


@lru_cache(maxsize=16384)
def needs_quotes(title: str) -> bool:
    """Whether a work's title has small letters, so that a reader cannot see where it ends."""
    words = title.split()
    named = words[: -1 if is_class_noun(words[-1]) else None]  # "the Tarn Tales series"
    small = [each for each in named if each.islower() and each not in FUNCTION_WORDS]
    return len(words) > 2 and '"' not in title and any(map(dictionary.is_known, small))
