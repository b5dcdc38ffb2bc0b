"""English closed-class words, and the words inside a name."""

import re
from functools import lru_cache, partial

from grammars.english.lists import word_list, word_set
from grammars.spelling import composed

_words = partial(word_set, "closed_classes")

ARTICLES = _words("articles")
INDEFINITE_ARTICLES = _words("indefinite_articles")
POSSESSIVES = _words("possessives")
PRONOUNS = _words("pronouns")
RELATIVES = _words("relatives")
SUBJECT_RELATIVES = _words("subject_relatives")
SUBORDINATORS = _words("subordinators")
CONJUNCTIONS = _words("conjunctions")
PREPOSITIONS = _words("prepositions")
PARTICLES = _words("particles")
AUXILIARIES = _words("auxiliaries")
DETERMINERS = ARTICLES | POSSESSIVES | _words("other_determiners")
FUNCTION_WORDS = _words("other_function_words").union(
    DETERMINERS, PRONOUNS, RELATIVES, CONJUNCTIONS, PREPOSITIONS, PARTICLES, AUXILIARIES
)
NUMBER_WORDS = word_list("closed_classes", "numbers")
COMMONEST_WORDS = ("the", "a", "is", "of")

# Closes an aside. It is printed as a comma unless other punctuation follows.
CLOSING_COMMA = "(,)"
# Joins two predicates. It is printed as "and" if it is the sentence's last, and else as a comma.
CONJUNCTION = "(and)"
# The same, between two clauses.
CLAUSE_CONJUNCTION = "(and.)"
# Stands between two words that are written with no space: "£" and "5", "Solm" and "-based".
TOUCH = "(touch)"
# Stands between two sentences of one tree.
SENTENCE_BREAK = "(break)"
# What a language model sees in the place of each.
SPOKEN_MARKS = {CLOSING_COMMA: "", CONJUNCTION: "and", CLAUSE_CONJUNCTION: "and", TOUCH: ""}
SPOKEN_MARKS[SENTENCE_BREAK] = "."
# The category of "its" and "the pump's".
POSSESSOR = "NP$"
# Each personal pronoun, with its possessive and its form as an object.
PERSONAL = {
    "it": ("its", "it"),
    "he": ("his", "him"),
    "she": ("her", "her"),
    "they": ("their", "them"),
}

_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|['\u2019]s\b|\w+(?:[-/]\w+|['\u2019](?!s\b)\w+)*|\S")
_TREEBANK_TOKEN = re.compile(rf"(?:[A-Za-z]\.){{2,}}(?!\w)|{_TOKEN.pattern}")
_MAY_BE_CONTRACTED = re.compile("['\u2019]|cannot", re.IGNORECASE)
_CONTRACTION = re.compile(r"([a-z]+)(n't|'re|'ve|'ll|'d|'m)|(can)(not)", re.IGNORECASE)
_AFTER_PREFIX = "".join(rf"(?<!\b(?i:{prefix}))" for prefix in ("non", "anti", "semi", "co", "pre"))
_NAME_BREAK = re.compile(
    rf"[\s_]+|(?<=[^\W\d]){_AFTER_PREFIX}-(?=[^\W\d])|(?<=[a-z]{{2}})(?=[A-Z])|(?<=[A-Za-z]{{2}})(?=[A-Z][a-z]{{2}})"
)


def tokenise(text: str) -> list[str]:
    """As in the treebanks that parsers learn from: "does" "n't", "can" "not", but "U.S."."""
    tokens = _TREEBANK_TOKEN.findall(text := composed(text))
    if not _MAY_BE_CONTRACTED.search(text):
        return tokens
    pairs = (_CONTRACTION.fullmatch(each.replace("\u2019", "'")) for each in tokens)
    split = (
        filter(None, pair.groups()) if pair else [t] for t, pair in zip(tokens, pairs, strict=True)
    )
    return [part for parts in split for part in parts]


def written_tokens(text: str) -> list[str]:
    """Words and punctuation marks. Contractions, hyphenated terms and decimals stay whole."""
    return _TOKEN.findall(composed(text))


@lru_cache(maxsize=65536)
def name_words(name: str) -> tuple[str, ...]:
    """The words of a name such as `Water-Pump` or `floorCount`, in their own case."""
    return tuple(word for word in _NAME_BREAK.split(name) if word) or (name,)


@lru_cache(maxsize=4096)
def head_position(words: tuple[str, ...]) -> int:
    """Where a name's head stands: the last word before its first preposition or particle."""
    for position, word in enumerate(words[1:]):
        if word.lower() in PREPOSITIONS or word.lower() in PARTICLES or word.lower() == "using":
            return position
    return len(words) - 1 - (len(words) > 1 and _follows_head(*words[-2:]))


def _follows_head(head: str, last: str) -> bool:
    if last.lower() in _words("postposed"):
        return re.sub("ies$", "y", head.lower()).removesuffix("s") in _words("titled")
    return is_designator(last)


def is_designator(word: str) -> bool:
    """The last word of "vitamin C", "type II" or "runway 4"."""
    return bool(re.fullmatch(r"[A-Z]|[IVX]+|\d+", word))


def personal_pronoun(form: str) -> str:
    """The "she" of "her"."""
    form = form.lower()
    return next((pronoun for pronoun, forms in PERSONAL.items() if form in forms), form)


def is_word(token: str) -> bool:
    return any(char.isalnum() for char in token)
