"""Cuts a `<benchmark>` file into its `<entry>` elements, reading on after a malformed one."""

import re
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from grammars.files import open_bytes, read_text
from grammars.limits import DEEPEST_NESTING
from tag.errors import BrokenOffError, KbtagError, Location

ROOT = "benchmark"
_ENTRY_TAG = re.compile(rb"<entry[\s>/]")
_ENTRY_ID = re.compile(rb"""<entry\s[^<>]*?\beid\s*=\s*["']([^"'<>]*)""")
_OPENING = b"<benchmark><entries>"
_FIRST_PIECE = 1024
_CUT_SHORT = (
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN,
    expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
)


@dataclass(slots=True)
class Element:
    """An XML element within an entry, with its line."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    text: str = ""  # without that of the children
    all_text: str = ""

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]


@dataclass(frozen=True, slots=True)
class BadEntry:
    """A malformed entry, with its id if that can be read."""

    eid: str
    error: KbtagError


class _RootFoundError(Exception):
    """Expat has no other way to stop early."""


def root_tag(path: Path) -> str | None:
    """The kind of document, from the start of the file, or None if that is not XML."""

    def stop(name: str, *_: object) -> None:
        raise _RootFoundError(name)

    parser = expat.ParserCreate()
    parser.StartElementHandler = parser.StartDoctypeDeclHandler = stop
    failures = (OSError, EOFError, zlib.error, ValueError, LookupError, expat.ExpatError)
    try:
        with suppress(*failures), open_bytes(path) as file:
            parser.ParseFile(file)
    except _RootFoundError as found:
        return str(found)
    return None


def read_entries(path: Path) -> list[Element | BadEntry]:
    """The file's entries. It is an error if it is cut short, or malformed outside them."""
    data = read_text(path).encode()
    if not data.strip():
        raise KbtagError(f"the file is empty; write a <{ROOT}> in it", Location(str(path), 1))
    entries: list[Element | BadEntry] = []
    start = lines = 0
    while (following := _Pass(str(path), data, start, lines, entries).run()) is not None:
        start, lines = following, lines + data.count(b"\n", start, following)
    return entries


class _UnclosedEntryError(Exception):
    """An entry starts inside another."""


class _Pass:
    """One parser's way through the file, from `start` to the end or to a malformed entry."""

    def __init__(
        self, path: str, data: bytes, start: int, lines_before: int, out: list[Element | BadEntry]
    ) -> None:
        self._path, self._data, self._start, self._out = path, data, start, out
        self._opening = _OPENING if start else b""
        self._lines_before = lines_before
        self._open: list[Element] = []
        self._entry_start = self._depth = 0
        self._parser = parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler = self._begin
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._refuse_entity

    def run(self) -> int | None:
        """Where the next pass starts, if one is needed."""
        try:
            self._feed()
        except _UnclosedEntryError:
            message = "this entry has no end; close it with </entry>"
            return self._skip(KbtagError(message, Location(self._path, self._open[0].line)))
        except expat.ExpatError as failure:
            reason = expat.errors.messages[failure.code]
            if reason in _CUT_SHORT:
                message = f"the file ends before </{ROOT}>, so it is cut short; get all of it"
                raise BrokenOffError(message, self._location()) from None
            message = f"malformed XML ({reason}); close every tag, and write & and < as &amp; &lt;"
            error = KbtagError(message, self._location())
            if not self._open:
                self._entry_start = self._data.rfind(b"<", 0, self._offset() + 1)
                if not _ENTRY_TAG.match(self._data, self._entry_start):
                    raise error from None
            return self._skip(error)
        finally:
            del self._parser  # its handlers hold this pass, so neither would be freed soon
        return None

    def _feed(self) -> None:
        """Feeds the parser in growing pieces, so that a pass which soon fails copies little."""
        self._parser.Parse(self._opening)
        at, size = self._start, _FIRST_PIECE
        while at < len(self._data):
            self._parser.Parse(self._data[at : at + size])
            at, size = at + size, 2 * size
        self._parser.Parse(b"", True)

    def _skip(self, error: KbtagError) -> int:
        eid = _ENTRY_ID.match(self._data, self._entry_start)
        self._out.append(BadEntry(eid[1].decode() if eid else "", error))
        if following := _ENTRY_TAG.search(self._data, self._entry_start + 1):
            return following.start()
        end = self._data.find(b"</entries", self._entry_start)
        return end if end >= 0 else len(self._data)

    def _offset(self) -> int:
        return self._start + self._parser.CurrentByteIndex - len(self._opening)

    def _line(self) -> int:
        return self._lines_before + self._parser.CurrentLineNumber

    def _location(self) -> Location:
        return Location(self._path, self._line())

    def _begin(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            message = f"elements are nested over {DEEPEST_NESTING} levels deep; close each one"
            raise KbtagError(message, self._location())
        element = Element(tag, attributes, self._line())
        if tag == "entry":
            if self._open:
                raise _UnclosedEntryError
            self._entry_start = self._offset()
        elif self._open:
            self._open[-1].children.append(element)
        else:
            return
        self._open.append(element)

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if self._open:
            element = self._open.pop()
            if tag == "entry":
                self._out.append(element)

    def _text(self, text: str) -> None:
        if self._open:
            self._open[-1].text += text
        for element in self._open[1:]:
            element.all_text += text

    def _refuse_entity(self, name: str, *_: object) -> None:
        message = f"XML entities are not expanded; write out &{name}; and remove the DOCTYPE"
        raise KbtagError(message, self._location())
