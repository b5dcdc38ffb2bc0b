"""Articles: the word that each choice of determiner is, and "a" or "an" by the next word."""

import re
from functools import lru_cache

from grammars.english.dates import ordinal
from grammars.english.lists import word_list
from grammars.english.words import ARTICLES, NUMBER_WORDS

# The determiners that a model counts.
INDEFINITE, DEFINITE, BARE = "a", "the", "none"

_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|one\b|once|uni(?![nm])|u[bcfklrstv][aeiouy])[aeiouàáâäåèéêëìíîïòóôöúü]"
    r"|hour|honest|honou?r|heir|8|1[18](?:,?\d{3})*(?!\d)|[fhlmnrsx]-"
)


_SPOKEN_AS_WORD = re.compile(r"[A-Z][AEIOU][A-Z][AEIOU]|[A-Z][AEIOU][A-Z]{1,2}$(?<!H)(?<!D)(?<!P)")


@lru_cache(maxsize=4096)
def indefinite_article(word: str) -> str:
    """The article by the next word's sound: "an mRNA", "a unit", "an hour"."""
    letters = re.split(r"[-\s]", word)[0]
    spelt_out = re.fullmatch(r"[a-z]?[A-Z][A-Z\d+]*s?", letters) and not _SPOKEN_AS_WORD.match(
        letters
    )
    if spelt_out:
        return "an" if letters[0].upper() in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(word.lower()) else "a"


def article(determiner: str, noun: str) -> str:
    """The word, if any, that stands before the noun for one of the three determiners."""
    if determiner == INDEFINITE:
        return indefinite_article(noun)
    return "" if determiner == BARE else determiner


def determiner_of(word: str) -> str | None:
    """The determiner that an article is."""
    return (DEFINITE if word == DEFINITE else INDEFINITE) if word in ARTICLES else None


def has_article(name: str) -> bool:
    """Whether a name such as "The Hague" brings its own."""
    return name.lower().startswith(("the ", "a "))


def numeral(count: int) -> str:
    return NUMBER_WORDS[count] if count < len(NUMBER_WORDS) else str(count)


def ordinal_word(position: int) -> str:
    words = word_list("closed_classes", "ordinals")
    return words[position - 1] if position <= len(words) else ordinal(position)


def further(plural: bool, is_mass: bool) -> str:
    """The determiner of a second thing of one type: "another valve", "more water"."""
    return "other" if plural else "more" if is_mass else "another"


def with_article_to_suit(before: str, words: str) -> str:
    """Before "airport", the text "It is a " becomes "It is an "."""
    article = re.search(r"\b([Aa])n? $", before)
    return f"{before[: article.end(1)]}{indefinite_article(words)[1:]} " if article else before
