"""The syntax of a KBGen triples file: from text to each scenario's rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from lark import Lark, Token, Tree, UnexpectedToken

from corpora.files.source import Source
from corpora.scenario import Triple
from grammars.limits import DEEPEST_NESTING
from tag.errors import KbtagError, Location

_SECTIONS = (":TRIPLES", ":INSTANCE-TYPES", ":ROOT-TYPES")
_ROW_SHAPE = "a row is (|subject| |relation| |object|)"


@dataclass(frozen=True, slots=True)
class Sections:
    """One scenario's rows. A string or a number stands in double quotes."""

    triples: tuple[Triple, ...]
    instance_types: tuple[Triple, ...]
    root_types: tuple[Triple, ...]
    location: Location


def parse_triples(source: Source) -> list[Sections | KbtagError]:
    """One item for each scenario in the file, and at least one."""
    try:
        tokens = list(_lex(source))
    except KbtagError as error:
        return [error]
    if not tokens:
        return [source.error("the file is empty; write a :TRIPLES section in it, or remove it")]
    parsed: list[Sections | KbtagError] = []
    for scenario in _split_scenarios(tokens):
        try:
            parsed.append(_sections(_parse(scenario, source), scenario[0], source))
        except KbtagError as error:
            parsed.append(error)
    return parsed


@cache
def _grammar() -> str:
    return files("corpora.kbgen").joinpath("kbgen.lark").read_text(encoding="utf-8")


@cache
def _lexer() -> Lark:
    return Lark(_grammar(), parser=None, lexer="basic", start=["scenario", "stray"])


@cache
def _parser() -> Lark:
    return Lark(_grammar(), parser="lalr", lexer="basic", start="scenario")


def _lex(source: Source) -> Iterator[Token]:
    depth = 0  # within a section, so that the unclosed scenarios of a file do not add up
    for token in _lexer().lex(source.text):
        if token.type == "UNCLOSED":
            raise _error_at(token, "this comment is never closed; end it with |#", source)
        depth += (token.type == "OPEN") - (token.type == "CLOSE")
        if token.type == "KEYWORD":
            depth = 0
        if depth > DEEPEST_NESTING:
            message = f"brackets are nested over {DEEPEST_NESTING} levels deep; {_ROW_SHAPE}"
            raise _error_at(token, message, source)
        yield token


def _split_scenarios(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Cut where a scenario opens, since a bad one cannot be trusted to close."""
    start = depth = 0
    seen: set[str] = set()
    wrapped = False
    for position, token in enumerate(tokens):
        if token.type == "OPEN":
            opens = _opens_scenario(tokens, position, depth)
        elif token.startswith(":") and not (wrapped and depth > 0):
            opens = _repeats_section(token, seen)
        else:
            opens = False
        if opens:
            # Text before the first scenario belongs to it, and must not take an output line.
            if seen or wrapped:
                yield tokens[start:position]
                start = position
            depth, seen, wrapped = 0, set(), token.type == "OPEN"
        if token.type == "KEYWORD":
            seen.add(token.upper())
        depth += (token.type == "OPEN") - (token.type == "CLOSE")
    yield tokens[start:]


def _repeats_section(keyword: Token, seen: set[str]) -> bool:
    """Whether the keyword opens a section again, judged by its start: it may be misspelt."""
    meant = {section for section in _SECTIONS if section.startswith(keyword.upper()[:4])}
    return bool(meant) and meant <= seen


def _opens_scenario(tokens: Sequence[Token], position: int, depth: int) -> bool:
    """Whether this bracket is a wrapper, be it a misspelt or a truncated one."""
    following = [token.type for token in tokens[position + 1 : position + 3]]
    if following[:1] == ["WRAPPER"]:
        return True
    if position and tokens[position - 1].type == "KEYWORD":
        return False
    if following[:1] == ["KEYWORD"]:
        return depth <= 0 or tokens[position + 1].upper() == ":TRIPLES"
    return depth <= 0 and following in ([], ["BARE"], ["BARE", "KEYWORD"])


def _parse(tokens: Sequence[Token], source: Source) -> Tree[Token]:
    parser = _parser().parse_interactive()
    for position, token in enumerate(tokens):
        try:
            parser.feed_token(token)
        except UnexpectedToken as error:
            message = _explain(token, error.expected, tokens[:position])
            raise _error_at(token, message, source) from None
    last = tokens[-1]
    try:
        tree: Tree[Token] = parser.feed_token(Token.new_borrow_pos("$END", "", last))
    except UnexpectedToken:
        message = "the scenario breaks off here; add the missing ')', or restore the rest of it"
        raise source.error(message, last.line or 1, last.end_column) from None
    return tree


def _explain(token: Token, expected: set[str], before: Sequence[Token]) -> str:
    if token.type == "STRAY" and token in ("|", '"'):
        return f"this {token} opens a name or text that is empty or unclosed; close it on this line"
    found = f"unexpected {token.value[:40]!r}"
    if not any(earlier.type == "KEYWORD" for earlier in before):
        return (
            f"{found}; KBGen triples start with (KBGEN-INPUT or :TRIPLES, "
            "and a comment starts with ';'"
        )
    if before[-1].type == "KEYWORD":
        return f"{found}; put the rows of {before[-1]} in brackets"
    if token.type in ("STRING", "NUMBER") and "BARE" in expected:
        return f"{found}; only a row's object may be a text or a number, so put this in |bars|"
    if token.type == "KEYWORD":
        return f"{found}; check that the brackets before it match"
    if before[-1].type == "CLOSE":
        return f"{found}; check that the brackets match ({_ROW_SHAPE})"
    return f"{found}; {_ROW_SHAPE}, with bars or quotes around anything that holds a space"


def _sections(tree: Tree[Token], first: Token, source: Source) -> Sections:
    rows: dict[str, tuple[Triple, ...]] = {}
    for section in _subtrees(tree):
        keyword = _tokens(section)[0]
        name = keyword.upper()
        if name not in _SECTIONS:
            message = f"unknown section {keyword}; use one of {', '.join(_SECTIONS)}"
            raise _error_at(keyword, message, source)
        if name in rows:
            message = f"a second {name} section; merge the two, or start a new (KBGEN-INPUT"
            raise _error_at(keyword, message, source)
        rows[name] = tuple(_row(row, name, source) for row in _subtrees(section))
    triples, instance_types, root_types = (rows.get(name, ()) for name in _SECTIONS)
    if not triples:
        message = f"the scenario has no facts; list them under :TRIPLES ({_ROW_SHAPE})"
        raise _error_at(first, message, source)
    return Sections(triples, instance_types, root_types, Location(source.path, first.line))


def _row(tree: Tree[Token], section: str, source: Source) -> Triple:
    _, subject, relation, object_, _ = _tokens(tree)
    row = Triple(_atom(subject), _atom(relation), _atom(object_))
    if section == ":TRIPLES":
        return row
    if row.relation.casefold() not in ("instance-of", "subclasses"):
        message = (
            f"{section} takes instance-of and subclasses rows, not {row.relation}; "
            "mend the relation, or move the row under :TRIPLES"
        )
        raise _error_at(relation, message, source)
    return row._replace(object=row.object.strip('"'))


def _atom(token: Token) -> str:
    if token.type in ("BARRED", "STRING"):
        content = re.sub(r"\\(.)", r"\1", token[1:-1])
        return content if token.type == "BARRED" else f'"{content}"'
    return f'"{token}"' if token.type == "NUMBER" else str(token)


def _subtrees(tree: Tree[Token]) -> list[Tree[Token]]:
    return [child for child in tree.children if isinstance(child, Tree)]


def _tokens(tree: Tree[Token]) -> list[Token]:
    return [child for child in tree.children if isinstance(child, Token)]


def _error_at(token: Token, message: str, source: Source) -> KbtagError:
    return source.error(message, token.line or 1, token.column)
