"""Guesses about English text that no parser has seen: where a sentence ends, what is a verb."""

from collections.abc import Sequence
from typing import Protocol

from grammars.english.lists import word_list, word_set
from grammars.english.words import ARTICLES, AUXILIARIES, FUNCTION_WORDS, PRONOUNS

STOPS = frozenset(".!?")
_ABBREVIATIONS = word_set("running_text", "abbreviations")
_OPENERS = PRONOUNS | ARTICLES | word_set("running_text", "sentence_openers")
_VERB_ENDINGS = word_list("running_text", "verb_endings")
_NOUN_ENDINGS = word_list("running_text", "noun_endings")
_VERBS_WITHOUT_ENDING = word_set("fitted_alignment", "verbs_without_ending")


class Token(Protocol):
    """A word, a mark, or the whole of a mention. Only a mention has a `variable`."""

    @property
    def word(self) -> str: ...
    @property
    def variable(self) -> str | None: ...


def is_abbreviation(token: Token, following: Token) -> bool:
    if token.variable is not None:
        return False
    if following.word.istitle() and following.word.lower() in FUNCTION_WORDS - {"a"}:
        return False
    is_initial = len(token.word) == 1 and (token.word.isupper() or token.word in "aeik")
    is_degree = len(token.word) == 2 and token.word.istitle() and len(following.word) == 1
    return is_initial or is_degree or token.word.lower() in _ABBREVIATIONS


def may_open_sentence(token: Token) -> bool:
    """Before most words in lower case, a full stop is a slip or ends an abbreviation."""
    if token.variable is not None or token.word in _OPENERS:
        return True
    return not token.word[0].islower() and token.word not in ",;)"


def ends_with_name(current: Sequence[Token], rest: Sequence[Token]) -> bool:
    """Whether the period of "D.C." is also the sentence's."""
    if not rest or not (rest[0].word[0].isupper() or rest[0].variable is not None):
        return False
    if rest[0].variable is None and rest[0].word.lower() in FUNCTION_WORDS:
        return True
    stop = next((at for at, token in enumerate(rest) if token.word in STOPS), len(rest))
    return _has_verb(current) and _has_verb(rest[:stop])


def _has_verb(tokens: Sequence[Token]) -> bool:
    words = (token.word for token in tokens if token.variable is None and token.word.islower())
    return any(word in AUXILIARIES or word.endswith(_VERB_ENDINGS) for word in words)


def is_plain_word(token: Token) -> bool:
    return token.variable is None and token.word.isalpha() and token.word not in FUNCTION_WORDS


def is_verb(token: Token) -> bool:
    if token.word in AUXILIARIES:
        return True
    inflected = token.word.endswith(_VERB_ENDINGS) and not token.word.endswith(_NOUN_ENDINGS)
    return is_plain_word(token) and (inflected or token.word in _VERBS_WITHOUT_ENDING)


def verb_tag(form: str, is_participle: bool) -> str:
    """The Penn tag that a lower-case verb's ending suggests."""
    if form.endswith("ing"):
        return "VBG"
    if is_participle or form.endswith("ed"):
        return "VBN"
    return "VBZ" if form.endswith("s") and not form.endswith("ss") else "VB"
