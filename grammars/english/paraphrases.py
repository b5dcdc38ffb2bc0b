"""Whether a word says what a word of a relation's name says: "born" does for "birth"."""

import re
from functools import lru_cache, partial

from grammars.english import dictionary
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import singular, verb_lemmas
from grammars.english.nominalisation import verbs_behind

_listed = partial(word_set, "paraphrases")

LIGHT_WORDS = _listed("light")
DISPENSABLE_WORDS = _listed("dispensable")
RESTRICTIVE_WORDS = _listed("restrictive")
VAGUE_RELATIONS = _listed("vague")
EMPTY_VERBS = _listed("empty_verbs")
PLACING_VERBS = _listed("placing")
NEGATIVES = _listed("negatives")
DEGREES = _listed("degrees")
EVIDENT_PROPERTIES = _listed("evident_properties")
STATE_NOUNS = frozenset({"status"})  # "its status is retired" stays in the present
CLASSIFYING_NOUNS = _listed("classifying")

_SAYS = {word: frozenset(each.split()) for word, each in word_table("paraphrases", "says").items()}
_AGENT = re.compile(r"(\w{3,}?)(\w?)[eo]r")
_DERIVED = re.compile(r"(\w{5,}?)(?:ally|ical|ly|al|ure|ural|ive|ed|ic|e)")


@lru_cache(maxsize=65536)
def lemmas(word: str) -> frozenset[str]:
    lower = word.lower()
    if known := {lemma for lemma, tag in dictionary.analyses(lower) if tag not in ("JJR", "JJS")}:
        # As a participle, "found" is of "find".
        return frozenset({lower, *known} - ({"found"} if lower == "found" else set()))
    return frozenset({lower, singular(lower), verb_lemmas(lower)[0]})


@lru_cache(maxsize=65536)
def roots(word: str) -> frozenset[str]:
    """The word's lemmas, and the verbs that they come from: "operate" for "operators"."""
    found = set(lemmas(word))
    for lemma in lemmas(word):
        guesses = list(verbs_behind(lemma))
        if agent := _AGENT.fullmatch(lemma):
            guesses += [agent[1] + agent[2], f"{agent[1]}{agent[2]}e", agent[1]]
        found.update([each for each in guesses if dictionary.has(each, dictionary.VERB)][:1])
        if stem := _DERIVED.fullmatch(lemma):
            found.add(stem[1])
    return frozenset(each.replace("ize", "ise").replace("our", "or") for each in found)


@lru_cache(maxsize=1 << 18)
def says(word: str, name_word: str) -> bool:
    if not roots(word).isdisjoint(roots(name_word)):
        # "foundered" is no form of "founder" the noun.
        return not (
            word.endswith(("ered", "ored"))
            and _AGENT.fullmatch(name_word)
            and len(roots(name_word)) > 1
            and word.startswith(name_word)
            and name_word in word_set("kinds", "person")
        )
    lower, whole = word.lower(), name_word.lower()
    is_part = len(lower) > 3 and (whole.startswith(lower) or whole.endswith(lower))
    if is_part and dictionary.is_noun(whole.replace(lower, "", 1)) and len(whole) > len(lower) + 3:
        return True  # "home" or "town" for `hometown`
    return any(not lemmas(word).isdisjoint(_SAYS.get(each, ())) for each in lemmas(name_word))
