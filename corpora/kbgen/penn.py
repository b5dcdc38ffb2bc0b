"""Penn Treebank trees: from a file's brackets to plain phrases that match their sentence."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from nltk.tree import Tree

from corpora.files.source import Source
from corpora.phrase import Phrase
from corpora.scenario import Reference
from tag.errors import KbtagError

# Far beyond any sentence, and shallow enough for every recursive walk of a phrase.
MAX_DEPTH = 150

_SYMBOL = r"[^\s()]+"
_TOKEN = re.compile(rf"[()]|{_SYMBOL}")
_WRAPPERS = ("", "ROOT", "TOP", "S1")
_CATEGORY = re.compile(r"-[A-Z]+-|.[^-=]*|")
_ESCAPES = {
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"},
    **{"\\/": "/", "\\*": "*"},
}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
_QUOTE_TOKENS = {"``": '"', "''": '"', "`": "'"}
# Treebank tokenisers respell quotes, dashes and ellipses, and repeat an abbreviation's full stop.
_RESPELT = (
    (re.compile("[\"'`\u00ab\u00bb\u2018-\u201f\u2039\u203a]+"), "'"),
    (re.compile("[-\u2010-\u2015]+"), "-"),
    (re.compile(r"\.+"), "."),
)


class _Token(NamedTuple):
    text: str
    line: int
    column: int


@dataclass(frozen=True, slots=True)
class Bracketing:
    """One tree's stretch of a file, not yet known to be well formed."""

    source: Source
    tokens: Sequence[_Token]

    def error(self, message: str, token: _Token | None = None) -> KbtagError:
        token = token or self.tokens[0]
        return self.source.error(message, token.line, token.column)


def split_trees(source: Source, expected: int) -> list[Bracketing]:
    """Cut a file into trees: by its brackets or, when those are amiss, by its left margin."""
    tokens = [
        _Token(match[0], number, match.start() + 1)
        for number, line in enumerate(source.lines, 1)
        for match in _TOKEN.finditer(line)
    ]
    if not tokens:
        raise source.error("the file is empty; write a Penn tree in it, or remove it")
    by_brackets, by_margin, depth = [], [], 0
    for position, token in enumerate(tokens):
        if token.text == "(" and depth <= 0:
            by_brackets.append(position)
        if token.text == "(" and token.column == 1:
            by_margin.append(position)
        depth += (token.text == "(") - (token.text == ")")
    amiss = depth != 0 or len(by_brackets) < expected
    starts = by_margin if amiss and len(by_margin) == expected else by_brackets
    cuts = [0, *starts[1:], len(tokens)]
    return [Bracketing(source, tokens[start:end]) for start, end in pairwise(cuts)]


def parse_trees(trees: Sequence[Bracketing], reference: Reference) -> tuple[Phrase, ...]:
    """The parses of a reference, whose text their words must spell."""
    parses = tuple(map(_parse, trees))
    _check_words([leaf.word for parse in parses for leaf in parse.leaves()], trees, reference)
    return parses


def _parse(bracketing: Bracketing) -> Phrase:
    _check_shape(bracketing)
    text = " ".join(token.text for token in bracketing.tokens)
    phrase = _phrase(Tree.fromstring(text, node_pattern=_SYMBOL, leaf_pattern=_SYMBOL))
    if phrase is None:
        raise bracketing.error("the tree has no words; parse its sentence again")
    while phrase.label.upper() in _WRAPPERS and phrase.children:
        only = len(phrase.children) == 1
        phrase = phrase.children[0] if only else Phrase("S", phrase.children)
    return phrase


def _check_shape(bracketing: Bracketing) -> None:
    """Refuses a malformed tree. NLTK takes untagged words and any depth, and names no line."""
    tokens = bracketing.tokens
    texts = [token.text for token in tokens]
    depth = 0
    for position, token in enumerate(tokens):
        if depth == 0 and (position or token.text != "("):
            raise bracketing.error(
                f"{token.text[:40]!r} stands outside any tree; a Penn tree looks like "
                "(S (NP (NNS Cells)) (VP (VBP divide))), with matching brackets",
                token,
            )
        depth += (token.text == "(") - (token.text == ")")
        if depth > MAX_DEPTH:
            message = f"the tree is over {MAX_DEPTH} levels deep; check it, or split its sentence"
            raise bracketing.error(message, token)
        if token.text not in ("(", ")") and texts[position - 1] != "(":
            tagged = texts[position - 1] != ")" and texts[position - 2] == "("
            if not tagged or texts[position + 1 : position + 2] not in ([")"], []):
                message = f"{token.text[:40]!r} needs brackets and a tag of its own, like (NN cell)"
                raise bracketing.error(message, token)
    if depth:
        message = "the tree breaks off here; add the missing ')', or restore the rest of it"
        raise bracketing.error(message, tokens[-1])


def _phrase(tree: Tree) -> Phrase | None:
    """The tree as a phrase; None for a trace, or a constituent that holds nothing else."""
    label = _CATEGORY.findall(tree.label())[0]
    if label == "-NONE-":
        return None
    if len(tree) == 1 and isinstance(tree[0], str):
        return Phrase(label, word=_QUOTE_TOKENS.get(tree[0]) or _unescape(tree[0]))
    children = tuple(child for child in map(_phrase, tree) if child)
    return Phrase(label, children) if children else None


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda match: _ESCAPES[match[0]], text)


def _spelling(text: str) -> str:
    text = "".join(unicodedata.normalize("NFKC", _unescape(text)).split())
    for pattern, plain in _RESPELT:
        text = pattern.sub(plain, text)
    return text


def _check_words(words: list[str], trees: Sequence[Bracketing], reference: Reference) -> None:
    sentence = _spelling(reference.text)
    if _spelling(" ".join(words)) == sentence:
        return
    agreeing = bisect_left(
        range(len(words)),
        True,
        key=lambda last: not sentence.startswith(_spelling(" ".join(words[: last + 1]))),
    )
    places = [place for tree in trees for place in _word_tokens(tree.tokens)]
    difference = (
        f"they part at {words[agreeing]!r}" if agreeing < len(words) else "the sentence goes on"
    )
    raise trees[0].error(
        f"the tree's words are not the sentence at {reference.location} ({difference}); "
        "mend one of them, or parse the sentence again",
        places[min(agreeing, len(places) - 1)],
    )


def _word_tokens(tokens: Sequence[_Token]) -> list[_Token]:
    return [
        word
        for tag, word in pairwise(tokens)
        if not {tag.text, word.text} & {"(", ")"} and not tag.text.startswith("-NONE-")
    ]
