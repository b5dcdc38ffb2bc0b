"""N-Triples of any length, in any order: a few subjects at a time, with what names their objects.

A label may stand anywhere in a dump, so the file is first indexed on disk.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple, cast

from pyoxigraph import Literal, RdfFormat, parse

from corpora.files.spool import Groups, Seen
from corpora.rdf.literals import globe_of
from corpora.rdf.names import identifies
from corpora.rdf.nesting import is_nested
from corpora.rdf.repeats import WELL_DESCRIBED
from corpora.rdf.schema import FirstLiterals, note_literal
from corpora.rdf.statements import OWL, RDFS, REST, Statement, Term
from corpora.rdf.syntaxes import check_nesting, syntax_errors
from grammars.files import sound_lines

_SUBJECTS = 100
# What ontologies and Wikibase say of one subject depends on the whole graph.
_NEEDS_WHOLE = re.compile(
    rf"<{OWL}(?!sameAs>|Thing>)|<{RDFS}(sub\w+Of|domain|range|Class|Datatype)>"
    r"|syntax-ns#Property>|wikiba\.se/|/prop/direct/"
)


class NeedsWholeError(Exception):
    """The graph cannot be said in parts, as an ontology or Wikidata's export cannot."""


class Batch(NamedTuple):
    """Some subjects, with the statements about them and about their objects."""

    subjects: Sequence[Term]
    statements: Sequence[Statement]


class _Feeder:
    """Gives the parser a line at a time, since it does not tell where a triple stands."""

    def __init__(self, path: Path) -> None:
        self._path, self._lines, self._rest = path, sound_lines(path), b""
        self.line = 0

    def read(self, size: int) -> bytes:
        if not self._rest and (text := next(self._lines, None)) is not None:
            if _NEEDS_WHOLE.search(text):
                raise NeedsWholeError
            self.line += 1
            check_nesting([text], self._path, self.line)
            self._rest = text.encode() + b"\n"
        chunk, self._rest = self._rest[:size], self._rest[size:]
        return chunk


class Batches:
    """The batches of an N-Triples file. Making them may raise `NeedsWholeError`."""

    def __init__(self, path: Path, syntax: RdfFormat) -> None:
        self.first: FirstLiterals = {}
        self._rows = Groups(self._indexed(path, syntax))

    def __iter__(self) -> Iterator[Batch]:
        reached = Seen()
        subjects = (rows[0][0] for rows in self._rows if rows[0][0])
        free = (each for each in subjects if not self._rows.of(("used", each)))
        while some := list(islice(free, _SUBJECTS)):
            yield self._batch(some, reached)
        # Nested nodes that only use each other are reached from no other subject.
        for subject in (rows[0][0] for rows in self._rows) if self._has_nested else ():
            if subject and self._rows.of(("used", subject)) and reached.is_new(subject):
                yield self._batch([subject], reached)

    def _indexed(self, path: Path, syntax: RdfFormat) -> Iterator[tuple[object, object]]:
        feeder, self._has_nested = _Feeder(path), False
        with syntax_errors(path, syntax, lambda: feeder.line):
            for quad in parse(cast(IO[bytes], feeder), syntax):
                subject = str(quad.subject)
                note_literal(self.first, quad.predicate, quad.object)
                row = f"{quad.triple} .\n", feeder.line
                yield subject, (subject, *row)
                if identifies(quad.predicate):
                    yield ("identity", subject), ("", *row)
                if is_nested(quad.object, quad.predicate) and quad.object != quad.subject:
                    self._has_nested = True
                    yield ("used", str(quad.object)), ("",)

    def _batch(self, subjects: list[str], reached: Seen) -> Batch:
        own = {each: self._about(each) for each in subjects}
        pending, opened = list(subjects), set(subjects)
        for node in pending:
            for each in own[node]:
                for term in (each.predicate, globe_of(each.object) or each.object):
                    if not isinstance(term, Literal) and str(term) not in own:
                        own[str(term)] = self._about(str(term), is_object=True)
                name = str(each.object)
                is_inner = is_nested(each.object, each.predicate)
                if is_inner and each.object != each.subject:
                    reached.is_new(name)
                is_cell = any(fact.predicate == REST for fact in own.get(name, ()))
                if name not in opened and (is_inner or is_cell):
                    own[name] = self._about(name)
                    pending.append(name)
                    opened.add(name)
        terms = [own[each][0].subject for each in subjects]
        return Batch(terms, [each for statements in own.values() for each in statements])

    def _about(self, subject: str, is_object: bool = False) -> list[Statement]:
        """A node's statements. A hub is in every batch, so as an object it has only the needed."""
        rows = self._rows.of(subject, WELL_DESCRIBED if is_object else -1)
        if is_object and len(rows) == WELL_DESCRIBED:
            rows += self._rows.of(("identity", subject))
        lines: dict[str, int] = {}
        for _, text, line in rows:
            lines.setdefault(text, line)
        quads = parse("".join(lines), RdfFormat.N_TRIPLES) if lines else ()
        pairs = zip(quads, lines.values(), strict=True)
        return [Statement(each.subject, each.predicate, each.object, line) for each, line in pairs]
