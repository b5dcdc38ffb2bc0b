"""Divides a text into sentences of tokens, in which each mention is one token."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammars.english import markers
from grammars.english.running_text import STOPS, ends_with_name, is_abbreviation, may_open_sentence
from grammars.english.words import is_word, tokenise
from grammars.spelling import without_quotes
from induction.align.naming.spans import NameSpan
from induction.structures.passage import Form

_DOUBLE_QUOTES = '"\u201c\u201d'
_SINGLE_QUOTES = frozenset("'\u2018\u2019`")
_WITHOUT_QUOTES = str.maketrans("", "", _DOUBLE_QUOTES)


@dataclass(slots=True)
class TextToken:
    """A word of a text, or a whole mention with its variable and form."""

    word: str
    variable: str | None = None
    form: Form = Form.NAME


def sentences_of(text: str, mentions: Sequence[NameSpan]) -> list[list[TextToken]]:
    tokens = _tokens(text, mentions)
    sentences: list[list[TextToken]] = [[]]
    for at, token in enumerate(tokens):
        current = sentences[-1]
        if token.variable is not None or token.word not in STOPS:
            if current or is_word(token.word) or token.variable is not None or token.word == "(":
                current.append(token)
            if token.word.endswith(".") and ends_with_name(current, tokens[at + 1 :]):
                sentences.append([])
        elif current and at + 1 < len(tokens) and is_abbreviation(current[-1], tokens[at + 1]):
            current[-1].word += "."
        elif current and (at + 1 == len(tokens) or may_open_sentence(tokens[at + 1])):
            sentences.append([])
    for sentence in sentences:
        while sentence and sentence[-1].word in ",;:" and sentence[-1].variable is None:
            sentence.pop()
    return [[*sentence, TextToken(".")] for sentence in sentences if sentence]


def _tokens(text: str, mentions: Sequence[NameSpan]) -> list[TextToken]:
    tokens: list[TextToken] = []
    at = 0
    is_quoted = False
    for span in (*mentions, None):
        words = tokenise(text[at : span.start if span else None].translate(_WITHOUT_QUOTES))
        if is_quoted:
            closing = [index for index, word in enumerate(words[:2]) if word in _SINGLE_QUOTES]
            words = [word for index, word in enumerate(words) if index not in closing]
        elif tokens and words and words[0] in _SINGLE_QUOTES and tokens[-1].word.endswith("s"):
            words[0] = markers.POSSESSIVE if text[at] in _SINGLE_QUOTES else words[0]
        is_quoted = False
        while span and words and words[-1] in _SINGLE_QUOTES:
            words.pop()
            is_quoted = True
        tokens += [TextToken(markers.POSSESSIVE if word == "\u2019s" else word) for word in words]
        if span:
            written = " ".join(without_quotes(text[span.start : span.end], _DOUBLE_QUOTES).split())
            tokens.append(TextToken(written, span.variable, span.form))
            at = span.end
    return tokens
