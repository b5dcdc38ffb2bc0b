"""Saying what the parser refused in a grammar writer's words."""

import re
import unicodedata

from lark import UnexpectedCharacters, UnexpectedToken

from grammars.geni.tokens import IDENTIFIER, STRING, MisreadError

# In the order in which a message lists them.
_TERMINALS = {
    "NAME": "a name",
    "CASE_NAME": "the name of a case",
    "WORDS": "a word",
    "VALUES": "a value such as ?X",
    "PAIRS": "a pair such as cat:np",
    "PREDICATE": "a literal such as p(x y)",
    "INITIAL": "'initial'",
    "AUXILIARY": "'auxiliary'",
    "ANCHOR": "'anchor'",
    "SUBST": "'type:subst'",
    "FOOT": "'type:foot'",
    "_LEX": "'type:lex'",
    "NOADJ": "'aconstr:noadj'",
    "_EQUATIONS": "'equations:'",
    "_FILTERS": "'filters:'",
    "_SEMANTICS": "'semantics:'",
    "_TRACE": "'trace:'",
    "_IDXCONSTRAINTS": "'idxconstraints:'",
    "_SENTENCE_LABEL": "'sentence:'",
    "SENTENCE": "a sentence in square brackets",
    "_COLON": "':'",
    "_OPEN": "'('",
    "_OPEN_LIST": "'['",
    "_BANG": "'!'",
    "_CLOSE": "')'",
    "_CLOSE_LIST": "']'",
    "_OPEN_CHILDREN": "'{'",
    "_CLOSE_CHILDREN": "'}'",
}
_LONGEST_QUOTATION = 30


def explain(error: UnexpectedCharacters | UnexpectedToken, text: str) -> MisreadError:
    """What is wrong with `text`, whose comments are blank, and where."""
    accepted = error.interactive_parser.accepts()  # type: ignore[no-untyped-call]
    expected = _either([words for name, words in _TERMINALS.items() if name in accepted])
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        if not text.strip():
            return MisreadError(f"the file is empty; expected {expected}", 0)
        return MisreadError(f"the text ends too soon; expected {expected}", len(text.rstrip()))
    offset = error.pos_in_stream or 0
    # A run of pairs or words stops before its first bad member, which may hold the real mistake.
    for string in re.finditer(f'{STRING}|"|\n', text[offset:]):
        if string[0] == "\n":
            break
        if string[0] == '"' and text[offset] != "[":
            return MisreadError(
                "this string is not closed on its line; add the closing quote",
                offset + string.start(),
            )
    found = re.match(rf"{IDENTIFIER}:?|{STRING}|.", text[offset:], re.DOTALL)
    quotation = found[0][:_LONGEST_QUOTATION] if found else ""
    hint = _hint(text, offset, accepted)
    return MisreadError(f"expected {expected}, but found {quotation!r}{hint}", offset)


def _either(choices: list[str]) -> str:
    if len(choices) < 2:
        return choices[0] if choices else "nothing more"
    return f"{', '.join(choices[:-1])} or {choices[-1]}"


def _hint(text: str, offset: int, accepted: set[str]) -> str:
    if text[offset] == ",":
        return "; separate items with white space, not commas"
    if unicodedata.combining(text[offset]):
        return "; this accent is stored apart from its letter, so type the letter again"
    if text[:offset].endswith("_") and re.match(IDENTIFIER, text[offset]):
        return "; put a constant that starts with _ in double quotes"
    if text.startswith("aconstr", offset) and "NOADJ" not in accepted:
        return "; only plain nodes and anchors take aconstr:noadj, before their features"
    if "_BANG" in accepted and "_CLOSE" not in accepted and "NAME" not in accepted:
        return "; a node's features are written [top]![bottom]"
    if text[offset] == "[" and "SENTENCE" in accepted:
        return "; a sentence needs a word and a closing bracket, and can hold no other bracket"
    return ""
