"""The words by which a text about attributes is divided, and judged."""

import re
from functools import lru_cache, partial
from itertools import pairwise

from grammars.english import dictionary, markers
from grammars.english.clauses import Words
from grammars.english.lists import word_set
from grammars.english.morphology import is_plural
from grammars.english.words import AUXILIARIES, PREPOSITIONS

_listed = partial(word_set, "attributes")

DEGREES, OPINIONS, CONTRASTS = map(_listed, ("degrees", "opinions", "contrasts"))
PROVISOS, PERSONAL, SPEAKERS = map(_listed, ("provisos", "personal", "speakers"))
INDEFINITE_PRONOUNS = _listed("indefinite_pronouns")
INDIFFERENCE, COUNTS = word_set("acts", "indifference"), word_set("acts", "counts")
FINITE_AUXILIARIES = AUXILIARIES - {"be", "been", "being"}
LIST_JOINTS = frozenset((",", "and", "or", "/"))
# No attribute's words go past one of these.
BOUNDARIES = frozenset((*",.?!;:", "and", "but", "or", "that", "which", "while", "whereas"))
SUBJECT_PRONOUNS = ("it", "they")
CLAUSE_OPENERS = ("the", "its", "their")
ADDITIVE = "also"
# After these, a noun says which things are meant.
NOUN_OPENERS = frozenset(("a", "no", "any", "only", "all", "some", "other"))
# Each joint as it may be written, the longest first, with the joint of its form.
JOINTS: dict[Words, Words] = {
    tuple(written.split()): tuple(joint.split())
    for written, joint in (
        *(
            (f", {word} {pronoun}", "and it")
            for word in ("and", "but")
            for pronoun in ("it", "they")
        ),
        *((f"{word} {pronoun}", "and it") for word in ("and", "but") for pronoun in ("it", "they")),
        *((each, each) for each in (", and", ", which")),
        *((", but", ", and"), (", that", "that"), ("but", "and")),
        *((each, each) for each in ("and", "that", "which", ",", "")),
    )
}
_NEGATIVES = word_set("faithfulness", "negatives")
_CONTRACTED = re.compile(
    r"\b(?:(is|are|does|has|(?<!you )(?<!i )(?<!we )do)n't|(it|there|that)'s|(they)'re)\b", re.I
)
HAVING = "has"


def uncontracted(text: str) -> str:
    """With "does not" for "doesn't", so that its verb can be made to agree."""

    def spelt(found: re.Match[str]) -> str:
        return (
            f"{found[1]} not" if found[1] else f"{found[2]} is" if found[2] else f"{found[3]} are"
        )

    text = re.sub(r"\b(do|does)nt\b", r"\1n't", text) if "nt" in text else text
    return _CONTRACTED.sub(spelt, text) if "'" in text else text


@lru_cache(maxsize=16384)
def is_negative(word: str) -> bool:
    return word.endswith("n't") or not _NEGATIVES.isdisjoint(word.split("-"))


@lru_cache(maxsize=16384)
def opens_phrase(word: str) -> bool:
    """Whether a phrase after a noun may begin with it: "near", "made", "serving", "where"."""
    is_participle = word.endswith(("ed", "ing")) or not dictionary.is_noun(word)
    is_participle = is_participle and dictionary.lemma_as(word, "VBN", "VBG") is not None
    return word in PREPOSITIONS or word in _listed("phrase_openers") or is_participle


def lead_of(words: Words, is_predicate: bool) -> str:
    """The verb that a further object may share; "with" is "has". What is denied shares none."""
    if any(map(is_negative, words)) or not words[1:]:
        return ""
    return words[0] if is_predicate else HAVING * (words[0] == "with")


def leaves_open(words: Words) -> bool:
    """Whether these are good words for a value that does not matter: "in any colour"."""
    if words[0] in PROVISOS:
        return PROVISOS.isdisjoint(words[1:]) and not {"is", "are"}.intersection(words[-3:-1])
    is_for_all = "all" in words and is_plural(words[-1])
    is_plain = PROVISOS.isdisjoint(words) and not any(map(is_negative, words))
    return is_plain and (is_for_all or markers.FREE_CHOICE in words)


def disagrees(words: Words, number: str) -> bool:
    """Whether "there is" or "there are" does not suit the number of the noun that follows."""
    verbs = (verb for word, verb in pairwise(words) if word == markers.EXISTENTIAL)
    return any(each in ("is", "are") and (each == "are") != (number == "pl") for each in verbs)


def in_standard_case(word: str) -> str:
    return word.capitalize() if word.partition("'")[0] == "i" else word
