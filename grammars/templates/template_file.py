"""The templates file. A query is read as triple patterns, so that no file can make it do more."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pyoxigraph import Store

from grammars.files import read_text
from grammars.templates.literals import LiteralSort, LiteralValue
from grammars.templates.modifiers import DATE, NAMES, SlotModifier, modified
from grammars.templates.template import Edge, SentencePattern, Slot, Template, is_connected
from tag.errors import KbtagError, Location

_COUNTS = ("support", "entities", "coverage")
_HEADING = re.compile(r"template\s+(\S+)", re.IGNORECASE)
_FIELD = re.compile(r"(\w+)\s*:\s*(.*)")
_SELECT = re.compile(r"SELECT\s+(DISTINCT\s+)?(\*\s*|(\?\w+\s+)+)WHERE\s*\{", re.IGNORECASE)
_FILTER = re.compile(
    r"FILTER\((!sameTerm\(\?\w+, \?\w+\)"
    r'|LANG\(\?\w+\) = "" \|\| LANGMATCHES\(LANG\(\?\w+\), "\w+"\))\)'
)
_IRI = r'<[^<>"{}|^`\\\x00-\x20]*>'
_TERM = rf'\?\w+|\[\]|{_IRI}|"(?:[^"\\]|\\.)*"(?:@[A-Za-z0-9-]+|\^\^{_IRI})?'
_EDGE = re.compile(rf"({_TERM})\s+({_IRI})\s+({_TERM})\s*\.?")
_MODIFIER = re.compile(r"\|\s*([\w+-]+)(?:\(([^()]*)\))?\s*")
_PIECE = re.compile(rf"\{{\{{|\}}\}}|\{{\??(\w+)\s*((?:{_MODIFIER.pattern})*)\}}|[^{{}}]+|.")


def format_sentence(pattern: SentencePattern) -> str:
    return "".join(
        part.replace("{", "{{").replace("}", "}}")
        if isinstance(part, str)
        else f"{{{'|'.join((part.variable[1:], *map(str, part.modifiers)))}}}"
        for part in pattern
    )


def format_templates(templates: Iterable[Template], language: str) -> str:
    return "\n".join(
        f"template {each.name}\nsentence: {format_sentence(each.sentence)}\n"
        + "".join(f"{name}: {getattr(each, name)}\n" for name in _COUNTS)
        + f"{each.query(language)}\n"
        for each in templates
    )


def load_templates(path: Path, language: str) -> list[Template]:
    templates: dict[str, Template] = {}
    for block in _blocks(path):
        if block.name in templates:
            raise KbtagError(f"two templates are named {block.name}; rename one", block.place)
        templates[block.name] = block.template(language)
    if not templates:
        message = "there is no template here; restore the file, or learn the model again"
        raise KbtagError(message, Location(str(path), 1))
    return list(templates.values())


def _blocks(path: Path) -> Iterator["_Block"]:
    block = None
    for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
        place = Location(str(path), number)
        if not line or line.startswith("#"):
            continue
        if heading := _HEADING.fullmatch(line):
            if block:
                yield block
            block = _Block(heading[1], place)
        elif block:
            block.add(line, place)
        else:
            raise KbtagError("a template starts with a line `template NAME`", place)
    if block:
        yield block


class _Block:
    def __init__(self, name: str, place: Location) -> None:
        self.name, self.place = name, place
        self._sentence: SentencePattern = ()
        self._counts: dict[str, int] = {}
        self._graph: list[Edge] = []
        self._in_query = False

    def add(self, line: str, place: Location) -> None:
        field = _FIELD.fullmatch(line)
        key = field[1].lower() if field else ""
        if self._in_query:
            self._add_to_query(line, place)
        elif _SELECT.fullmatch(line):
            self._in_query = True
        elif field and key == "sentence" and not self._sentence:
            self._sentence = tuple(_pieces(line, field.start(2), place))
        elif field and key in _COUNTS and re.fullmatch("[0-9]{1,18}", field[2]):
            self._counts[key] = int(field[2])
        else:
            expected = "one `sentence: ...`, a count such as `support: 5`, or `SELECT * WHERE {`"
            raise KbtagError(f"expected {expected}", place)

    def _add_to_query(self, line: str, place: Location) -> None:
        if line == "}":
            self._in_query = False
        elif edge := _EDGE.fullmatch(line):
            self._graph.append(Edge(*edge.groups()))
        elif not _FILTER.fullmatch(line):
            message = "expected `}`, or one triple pattern with whole IRIs, as `?e1 <IRI> ?e2 .`"
            raise KbtagError(message, place)

    def template(self, language: str) -> Template:
        template = Template(self.name, self._sentence, tuple(self._graph), **self._counts)
        for is_sound, fault in (
            (not self._in_query, "is cut short; close its query with `}`"),
            (template.slots, "needs a `sentence:` with a slot, such as {v1}"),
            (template.facts, "says no fact; link two variables in its query"),
            (template.is_safe, "has a slot whose variable is not in its query; add it there"),
            (is_connected(template.graph), "has a query in several parts; link their variables"),
        ):
            if not is_sound:
                raise KbtagError(f"the template {self.name} {fault}", self.place)
        try:
            Store().query(template.query(language))
        except SyntaxError:
            message = f"the query of {self.name} is not SPARQL; check its IRIs and literals"
            raise KbtagError(message, self.place) from None
        return template


def _pieces(line: str, start: int, place: Location) -> Iterator[str | Slot]:
    for piece in _PIECE.finditer(line, start):
        here = Location(place.path, place.line, piece.start() + 1)
        if piece[1]:
            modifiers = tuple(SlotModifier(*each.groups()) for each in _MODIFIER.finditer(piece[2]))
            if unknown := [each for each in modifiers if not _is_known(each)]:
                message = f"{unknown[0]} is no modifier; there are {', '.join(NAMES)}"
                raise KbtagError(message, here, line)
            yield Slot(f"?{piece[1]}", modifiers)
        elif piece[0] in ("{", "}"):
            message = "write a slot as {v1} or {v1|lcfirst}, and double a brace that is text"
            raise KbtagError(message, here, line)
        else:
            yield piece[0][0] if piece[0] in ("{{", "}}") else piece[0]


def _is_known(modifier: SlotModifier) -> bool:
    if modifier.name != DATE:
        return modifier.name in NAMES
    try:
        return bool(modified(LiteralValue("2000-01-01", LiteralSort.DATE), [modifier], "en"))
    except (AttributeError, KeyError, TypeError, ValueError):  # Babel's, for a bad date pattern
        return False
