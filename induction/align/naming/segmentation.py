"""Divides a text into sentences of tokens, in which each mention is one token."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammars.english.words import (
    ARTICLES,
    AUXILIARIES,
    FUNCTION_WORDS,
    PRONOUNS,
    is_word,
    tokenise,
)
from grammars.spelling import without_quotes
from induction.align.naming.spans import Span
from induction.structures.passage import Form

_STOPS = frozenset(".!?")
_DOUBLE_QUOTES = '"\u201c\u201d'
_SINGLE_QUOTES = frozenset("'\u2018\u2019`")
_WITHOUT_QUOTES = str.maketrans("", "", _DOUBLE_QUOTES)
_ABBREVIATIONS = frozenset(
    {"st", "dr", "mr", "mrs", "ms", "prof", "no", "mt", "sq", "approx", "vs"}
)


@dataclass(slots=True)
class Token:
    word: str
    variable: str | None = None
    form: Form = Form.NAME


def sentences_of(text: str, mentions: Sequence[Span]) -> list[list[Token]]:
    tokens = _tokens(text, mentions)
    sentences: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        current = sentences[-1]
        if token.variable is not None or token.word not in _STOPS:
            if current or is_word(token.word) or token.variable is not None or token.word == "(":
                current.append(token)
            if token.word.endswith(".") and _ends_with_name(current, tokens[at + 1 :]):
                sentences.append([])
        elif current and at + 1 < len(tokens) and _is_abbreviation(current[-1], tokens[at + 1]):
            current[-1].word += "."
        elif current and (at + 1 == len(tokens) or _may_open_sentence(tokens[at + 1])):
            sentences.append([])
    for sentence in sentences:
        while sentence and sentence[-1].word in ",;:" and sentence[-1].variable is None:
            sentence.pop()
    return [[*sentence, Token(".")] for sentence in sentences if sentence]


def _tokens(text: str, mentions: Sequence[Span]) -> list[Token]:
    tokens: list[Token] = []
    at = 0
    is_quoted = False
    for span in (*mentions, None):
        words = tokenise(text[at : span.start if span else None].translate(_WITHOUT_QUOTES))
        if is_quoted:
            closing = [index for index, word in enumerate(words[:2]) if word in _SINGLE_QUOTES]
            words = [word for index, word in enumerate(words) if index not in closing]
        elif tokens and words and words[0] in _SINGLE_QUOTES and tokens[-1].word.endswith("s"):
            words[0] = "'s" if text[at] in _SINGLE_QUOTES else words[0]
        is_quoted = False
        while span and words and words[-1] in _SINGLE_QUOTES:
            words.pop()
            is_quoted = True
        tokens += [Token("'s" if word == "\u2019s" else word) for word in words]
        if span:
            written = " ".join(without_quotes(text[span.start : span.end], _DOUBLE_QUOTES).split())
            tokens.append(Token(written, span.variable, span.form))
            at = span.end
    return tokens


def _is_abbreviation(token: Token, following: Token) -> bool:
    if token.variable is not None:
        return False
    if following.word.istitle() and following.word.lower() in FUNCTION_WORDS - {"a"}:
        return False
    is_initial = len(token.word) == 1 and (token.word.isupper() or token.word in "aeik")
    is_degree = len(token.word) == 2 and token.word.istitle() and len(following.word) == 1
    return is_initial or is_degree or token.word.lower() in _ABBREVIATIONS


def _may_open_sentence(token: Token) -> bool:
    """Before other small words, a full stop is a slip or ends an abbreviation."""
    if token.variable is not None or token.word in PRONOUNS | ARTICLES | {"its", "his"}:
        return True
    return not token.word[0].islower() and token.word not in ",;)"


def _ends_with_name(current: Sequence[Token], rest: Sequence[Token]) -> bool:
    """Whether the period of "D.C." is also the sentence's."""
    if not rest or not (rest[0].word[0].isupper() or rest[0].variable is not None):
        return False
    if rest[0].variable is None and rest[0].word.lower() in FUNCTION_WORDS:
        return True
    stop = next((at for at, token in enumerate(rest) if token.word in _STOPS), len(rest))
    return _has_verb(current) and _has_verb(rest[:stop])


def _has_verb(tokens: Sequence[Token]) -> bool:
    words = (token.word for token in tokens if token.variable is None and token.word.islower())
    return any(word in AUXILIARIES or word.endswith(("ed", "s")) for word in words)
