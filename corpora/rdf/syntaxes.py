"""RDF's syntaxes, all read by pyoxigraph. Nothing that a file points to is ever fetched."""

import logging
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import NoReturn
from urllib.parse import quote
from xml.parsers import expat

from pyoxigraph import RdfFormat

from grammars.files import open_text, read_start, unpacked_name
from grammars.limits import DEEPEST_NESTING, LONGEST_XML_ENTITY, MOST_XML_EXPANSION
from tag.errors import BrokenOffError, KbtagError, Location

SYNTAXES = {
    ".ttl": RdfFormat.TURTLE,
    ".nt": RdfFormat.N_TRIPLES,
    ".n3": RdfFormat.N3,
    ".trig": RdfFormat.TRIG,
    ".nq": RdfFormat.N_QUADS,
    ".rdf": RdfFormat.RDF_XML,
    ".owl": RdfFormat.RDF_XML,
    ".xml": RdfFormat.RDF_XML,
    ".jsonld": RdfFormat.JSON_LD,
    ".json": RdfFormat.JSON_LD,
}
_XML_START = re.compile(r"\s*<(\?xml|!|[\w:.-]+\s+[\w:]+\s*=)")
_OTHER_OWL = re.compile(
    r"<(owl:)?Ontology\b[^>]*\bontologyIRI|<Ontology\b|^(Prefix|Ontology) ?[(:]", re.MULTILINE
)
_TRIPLE_TERM_EDGE = re.compile(r"<<\(|\)>>")
_PLACE = re.compile(r"^Parser error (?:at|between) [^:]*: ")
# How the parsers tell of a file that is cut short.
_ENDED = re.compile(r"[Uu]nexpected end|no element found|unclosed (token|CDATA)")
_REFERENCE = re.compile(r"&([^\s&;#]+);")
_ENCODING = re.compile(r"""\A(\s*<\?xml[^>]*?)\s+encoding\s*=\s*["'][^"']*["']""")
_JSON_STRING = r'"(?:[^"\\]|\\.)*+"'
_JSON_TOKEN = re.compile(rf"{_JSON_STRING}|[\[\]{{}}]")
_SCHEMA_ORG = re.compile(
    r'"https?:\\?/\\?/(www\.)?schema\.org(\\?/(docs/jsonldcontext\.json(ld)?)?)?"'
)
_SCHEMA_ORG_TERMS = '{"@vocab": "http://schema.org/", "id": "@id", "type": "@type"}'
_log = logging.getLogger("kbtag")


class _PrologEndError(Exception):
    """Expat has no other way to stop early."""


def syntax_of(path: Path, ending: str = "") -> RdfFormat:
    """The file's syntax, by its ending. That of an `.owl` or `.rdf` file is told by its start."""
    ending = ending or unpacked_name(path).suffix.lower()
    if ending not in (".owl", ".rdf"):
        return SYNTAXES.get(ending, RdfFormat.TURTLE)
    start = read_start(path)
    if ":RDF" not in start and "<RDF" not in start and _OTHER_OWL.search(start):
        message = "this is OWL in a syntax other than RDF's; save it as RDF/XML or Turtle"
        raise KbtagError(message, Location(str(path), 1))
    if _XML_START.match(start):
        return RdfFormat.RDF_XML
    return RdfFormat.JSON_LD if re.match(r"\s*(\[\s*)?\{", start) else RdfFormat.TURTLE


def base_of(path: Path) -> str:
    """The file's base IRI. It has no folder, so the terms are the same wherever the file lies."""
    return f"file:///{quote(path.name.removesuffix('.gz'), errors='replace')}"


def is_document(syntax: RdfFormat) -> bool:
    """Whether a file must be seen whole before it is parsed."""
    return syntax in (RdfFormat.RDF_XML, RdfFormat.JSON_LD)


def checked(text: str, syntax: RdfFormat, path: Path) -> str:
    """The text as the parser may have it, with its lines where they were."""
    if syntax == RdfFormat.RDF_XML:
        text = _ENCODING.sub(r"\1", text)  # it is decoded already
        _check_entities(text, path)
        _check_xml(expat.ParserCreate(), text, path)  # the RDF parser accepts a file cut short
    elif syntax == RdfFormat.JSON_LD:
        text = "".join(_with_local_contexts(text, path))
    else:
        check_nesting(text.split("\n"), path)
    return text


def check_nesting(lines: Iterable[str], path: Path, first: int = 1) -> None:
    """Refuses triple terms nested so deeply that the parser would overflow its stack."""
    depth = 0
    for number, line in enumerate(lines, first):
        if not depth and "<<(" not in line:
            continue
        for edge in _TRIPLE_TERM_EDGE.findall(line):
            depth = depth + 1 if edge == "<<(" else max(0, depth - 1)
            if depth > DEEPEST_NESTING:
                raise too_deep(path, number)
        if line.rstrip().endswith("."):  # so that such marks in literals do not add up
            depth = 0


def too_deep(path: Path, line: int) -> KbtagError:
    message = f"triples are nested over {DEEPEST_NESTING} levels deep; state them apart"
    return KbtagError(message, Location(str(path), line))


def _check_entities(text: str, path: Path) -> None:
    parser = expat.ParserCreate()
    lengths: dict[str, int] = {}

    def refuse(message: str) -> NoReturn:
        raise KbtagError(message, Location(str(path), parser.CurrentLineNumber))

    def declare(name: str, _: int, value: str | None, *__: str | None) -> None:
        if value is None:
            refuse(f"the entity {name} is external, and is never fetched; write its text here")
        lengths[name] = len(value) + sum(lengths.get(each, 0) for each in _REFERENCE.findall(value))
        if lengths[name] > LONGEST_XML_ENTITY:
            refuse(f"the entity {name} expands past the limit of {LONGEST_XML_ENTITY:,} characters")

    def stop(*_: object) -> None:
        raise _PrologEndError

    parser.EntityDeclHandler, parser.StartElementHandler = declare, stop
    with suppress(_PrologEndError):
        _check_xml(parser, text, path)
    # The RDF parser also takes declarations that XML does not, such as repeated ones.
    if text.count("<!ENTITY", 0, parser.CurrentByteIndex) > len(lengths):
        refuse("an entity is declared twice, or inside a comment; keep one plain declaration")
    if text.count("<!DOCTYPE") > 1 and text.count("<!ENTITY") > len(lengths):
        refuse("entities are declared in two places; put them all in the first <!DOCTYPE>")
    uses = Counter(_REFERENCE.findall(text)) if lengths else Counter()
    if sum(length * uses[name] for name, length in lengths.items()) > MOST_XML_EXPANSION:
        refuse(
            f"entities expand past the limit of {MOST_XML_EXPANSION:,} characters; split the file"
        )


def _check_xml(parser: expat.XMLParserType, text: str, path: Path) -> None:
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        message = f"not valid RDF/XML ({expat.ErrorString(error.code)}); mend the XML"
        line = error.lineno + text.count("\n", 0, len(text) - len(text.lstrip()))
        kind = BrokenOffError if _ENDED.search(message) else KbtagError
        raise kind(message, Location(str(path), line)) from None


def _with_local_contexts(text: str, path: Path) -> Iterator[str]:
    """The text in pieces. Of remote contexts, only schema.org's has a stand-in."""
    keys: list[str] = []  # that under which each open bracket stands
    key, done = "", 0
    for token in _JSON_TOKEN.finditer(text):
        place = token.start()
        if token[0] in "[{":
            keys.append(key if token[0] == "[" else "")
            key = keys[-1]
            if len(keys) > DEEPEST_NESTING:
                message = f"the JSON is nested over {DEEPEST_NESTING} levels deep; flatten it"
                raise KbtagError(message, Location(str(path), text.count("\n", 0, place) + 1))
        elif token[0] in "]}":
            del keys[-1:]
            key = "".join(keys[-1:])
        elif text[token.end() : token.end() + 80].lstrip().startswith(":"):
            key = token[0]
        elif key in ('"@context"', '"@import"'):
            if key == '"@import"' or not _SCHEMA_ORG.fullmatch(token[0]):
                raise KbtagError(
                    f"the remote context {token[0]} is never fetched; download it, and put its "
                    '"@context" object in the place of this address',
                    Location(str(path), text.count("\n", 0, place) + 1),
                )
            if not done:
                _log.warning(
                    "%s: the remote context %s is never fetched, so its terms are read as plain "
                    'schema.org ones; to read them otherwise, write the "@context" into the file',
                    path,
                    token[0],
                )
            yield text[done:place] + _SCHEMA_ORG_TERMS
            done = token.end()
    yield text[done:]


@contextmanager
def syntax_errors(
    path: Path, syntax: RdfFormat, line_reached: Callable[[], int | None] = lambda: None
) -> Iterator[None]:
    """Points the parser's errors at the file. That of XML tells no line."""
    try:
        yield
    except SyntaxError as error:
        message = f"not valid {syntax.name} ({_PLACE.sub('', error.msg)}); mend the statement"
        last = error.lineno or line_reached()
        kind = BrokenOffError if _ENDED.search(error.msg) else KbtagError
        if not path.is_file() or last is None:
            raise kind(message, Location(str(path), last)) from None
        with open_text(path) as file:
            (line, text), *_ = deque(enumerate(islice(file, last), 1), maxlen=1) or [(1, "")]
        column = error.offset if line == error.lineno else None
        raise kind(message, Location(str(path), line, column), text.rstrip("\n")) from None
    except MemoryError:  # the parser's way to say that a token outgrew its buffer
        message = "a term is too long to read; close its quotes, or shorten it"
        raise KbtagError(message, Location(str(path))) from None
