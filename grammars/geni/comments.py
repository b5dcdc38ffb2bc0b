"""Blanking out comments. They nest, so no token of the Lark syntax can match them."""

import re

from grammars.geni.tokens import STRING, MisreadError

_STRING_OR_COMMENT = STRING + r"|%.*|/\*"
_BLOCK_EDGE = re.compile(r"/\*|\*/")
# In an expected sentence a quote is an ordinary character, and a comment starts only where a
# word would. A `%` with the closing bracket after it on its line is the word, as in `[5 % of it]`.
_IN_SENTENCE = r"(?<![^\s\[/])(?:%[^\]\n]*$|/\*)|\]"
_LIST_LABELS = ("semantics", "idxconstraints")


def blank_comments(text: str, *, suite: bool = False) -> str:
    """The text with spaces for its comments, so that every offset stays as it was."""
    if "%" not in text and "/*" not in text:
        return text
    in_code = re.compile(_STRING_OR_COMMENT + (r"|[\[\]]" if suite else ""))
    landmarks = in_code
    pieces = []
    position = open_lists = 0
    recent_code = ""
    while found := landmarks.search(text, position):
        before, landmark, position = text[position : found.start()], found[0], found.end()
        if landmark == "/*":
            position = _end_of_block(text, found.start())
        is_comment = landmark[0] in "%/"
        pieces += [before, " " * (position - found.start()) if is_comment else landmark]
        if not suite:
            continue
        recent_code += before
        if landmark == "[":
            if not open_lists and not recent_code.rstrip().rstrip(":").rstrip().endswith(
                _LIST_LABELS
            ):
                landmarks = re.compile(_IN_SENTENCE, re.MULTILINE)
            open_lists += 1
        elif landmark == "]":
            open_lists -= 1
            landmarks = in_code
        if not is_comment:
            recent_code = ""
    return "".join(pieces) + text[position:]


def _end_of_block(text: str, start: int) -> int:
    depth = 0
    for edge in _BLOCK_EDGE.finditer(text, start):
        depth += 1 if edge[0] == "/*" else -1
        if depth == 0:
            return edge.end()
    raise MisreadError("this comment is never closed; comments nest, so give each /* a */", start)
