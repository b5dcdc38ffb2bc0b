"""Lets the API take paths and Python objects wherever it takes scenarios."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import partial
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from corpora.checks.size_check import too_many_facts
from corpora.choice import Choice
from corpora.formats import Detail, Unpaired
from corpora.scenario import Scenario, Unreadable
from grammars.files import read_text
from tag.errors import BrokenOffError, KbtagError, Location
from tag.semantics import SemanticInput

StrPath: TypeAlias = str | PathLike[str]
Input: TypeAlias = Scenario | SemanticInput | Unreadable
# Paths, scenarios, triples, lists of triples or dicts. A dict and a data frame are iterable too.
Corpus: TypeAlias = StrPath | Scenario | Iterable[object]
Inputs: TypeAlias = StrPath | Input | Iterable[object]

_Input = TypeVar("_Input", bound=Input)

_SUITE_CASE = re.compile(r"^[^;\n]*\bsemantics\s*:\s*\[", re.MULTILINE)
_MOST_NAMED = 3
_log = logging.getLogger("kbtag")


def read_corpus(
    corpus: Corpus, *, trees: bool = True, subject: str | None = None, language: str | None = None
) -> list[Scenario | Unreadable]:
    """The scenarios in files, folders and objects. A bad one keeps its place as an `Unreadable`.

    `subject` is the heading of a table's column of subjects. Where a corpus has texts in several
    languages, `language` chooses them; by default it is English.
    """
    found: list[Scenario | Unreadable] = []
    detail = Detail.TREES if trees else Detail.SENTENCES
    choice = Choice(subject=subject, language=language) or None
    for each in _checked(_read(corpus, detail, choice), choice):
        if isinstance(each, SemanticInput):
            raise KbtagError(f"{each.name} is a GenI input, which has no text; give a corpus")
        found.append(each)
    return found


def whole_corpus(
    corpus: Corpus, *, trees: bool = True, language: str | None = None
) -> list[Scenario | Unreadable]:
    """`read_corpus`, for work that a file which breaks off would falsify: learning and scoring."""
    return unbroken(read_corpus(corpus, trees=trees, language=language))


def unbroken(inputs: list[_Input]) -> list[_Input]:
    if error := break_in(inputs):
        raise error
    return inputs


def break_in(inputs: Iterable[Input]) -> BrokenOffError | None:
    """The error of the first file of inputs that breaks off."""
    errors = (e.error for e in inputs if isinstance(e, Unreadable) and not isinstance(e, Unpaired))
    return next((each for each in errors if isinstance(each, BrokenOffError)), None)


def paths_in(given: object) -> list[Path]:
    """The paths among what was given as a corpus. An iterator is left unread."""
    return _paths(given if isinstance(given, list | tuple | Set) else [given])


def read_inputs(inputs: Inputs, choice: Choice | None = None) -> list[Input]:
    """Like `read_corpus`, but for the facts alone; a file may be a GenI test suite too."""
    return list(_checked(_read(inputs, Detail.FACTS, choice or None), choice))


def stream_inputs(inputs: Inputs, choice: Choice | None = None) -> Iterable[Input]:
    """The inputs that `read_inputs` gives. Long files and iterators are read only as needed."""
    choice = choice or None
    if isinstance(inputs, Iterator):
        return _checked(_from_iterator(inputs, choice), choice)
    items = items_of(inputs)
    if items and all(_sort(each, suites=True) == "corpus" for each in items):
        from corpora import reader

        found = reader.stream_inputs(_paths(items), choice)
        return (
            _checked(found, choice) if isinstance(found, Iterator) else [*_checked(found, choice)]
        )
    return read_inputs(items, choice)


def _checked(inputs: Iterable[Input], choice: Choice | None) -> Iterator[Input]:
    """The inputs. After the last, the choice tells of any name that none of them had."""
    yield from inputs
    if choice:
        choice.check()


def _from_iterator(items: Iterator[object], choice: Choice | None) -> Iterator[Input]:
    for number, item in enumerate(items, 1):
        if isinstance(item, Scenario | SemanticInput | Unreadable):
            yield from _chosen([item], choice)
        elif _is_whole_input(item):
            from corpora.objects.reader import read_objects

            yield from _chosen(read_objects([item], Detail.FACTS, number), choice)
        else:
            yield from _read([item, *items], Detail.FACTS, choice, number)


def _is_whole_input(item: object) -> bool:
    """Whether an item is an input by itself. A triple or a row may belong with a later one."""
    if isinstance(item, Mapping):
        return "triples" in item
    return isinstance(item, list | tuple) and bool(item) and isinstance(item[0], list | tuple)


def make_scenario(
    triples: Iterable[object],
    texts: str | Iterable[str] = (),
    *,
    id: str = "",
    category: str = "",
) -> Scenario:
    """One input from its triples, with any texts that say them."""
    listed = items_of(triples)
    # One triple may come without a list around it.
    rows = [listed] if _is_one_triple(listed) else listed
    written = [texts] if isinstance(texts, str) else items_of(texts)
    record = {"triples": rows, "texts": written, "id": id, "category": category}
    [scenario] = read_corpus(record)
    if isinstance(scenario, Unreadable):
        raise scenario.error
    return scenario


def one_input(given: object) -> Input:
    """The one input that is given, as triples or in any other form."""
    items = items_of(given)
    if not items:
        raise KbtagError(
            'there is nothing to say; give triples like [("Tarn Mill", "river", "Wend")]'
        )
    is_triple = isinstance(given, tuple | list) and _is_one_triple(items)
    if is_triple or (_is_list(given) and all(map(_is_written_triple, items))):
        return make_scenario(items)
    inputs = read_inputs(items)
    if len(inputs) != 1:
        raise KbtagError(f"there are {len(inputs)} inputs here; give one, or call `realise`")
    return inputs[0]


def corpus_name(corpus: Corpus | None) -> str:
    """A corpus's name for a reader: its paths as they were given."""
    paths = _paths(corpus if isinstance(corpus, list | tuple) else [corpus])
    named = ", ".join(map(str, paths[:_MOST_NAMED])) + ", ..." * (len(paths) > _MOST_NAMED)
    return named or "inputs given in Python"


def as_paths(given: StrPath | Iterable[StrPath]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else list(map(Path, given))


def _read(
    given: object, detail: Detail, choice: Choice | None = None, number: int = 1
) -> list[Input]:
    found: list[Input] = []
    built: list[Scenario | Unreadable] = []
    # The readers are imported late, so that a run on a GenI suite starts without them.
    for sort, group in groupby(items_of(given), partial(_sort, suites=detail is Detail.FACTS)):
        items = list(group)
        if sort == "suite":
            found += [case for path in _paths(items) for case in _cases(path)]
        elif sort == "corpus":
            from corpora import reader

            if detail is Detail.FACTS:
                found += reader.read_inputs(_paths(items), choice)
            else:
                found += reader.read_corpus(
                    _paths(items), trees=detail is Detail.TREES, choice=choice
                )
        elif sort == "object":
            from corpora.objects.reader import read_objects

            built += (entries := read_objects(items, detail, number, choice))
            found += _chosen(entries, choice)
        else:
            found += _chosen(items, choice)
        number += len(items)
    is_hopeless = all(isinstance(each, Unreadable) for each in found)
    if is_hopeless and built and isinstance(built[0], Unreadable):
        raise built[0].error
    return found


def _chosen(inputs: Iterable[Input], choice: Choice | None) -> Iterable[Input]:
    kept = (choice.applied(e) if choice and isinstance(e, Scenario) else e for e in inputs)
    return filter(None, kept)


def items_of(given: Any) -> list[Any]:
    """The items of a collection, or else the one thing, as a list that can be read again."""
    if isinstance(given, Set):  # its order changes from run to run
        return sorted(given, key=repr)
    return list(given) if _is_list(given) else [given]


def _is_list(given: object) -> bool:
    """Whether it is a collection of items. A dict, a data frame or a named tuple is one item."""
    is_row = hasattr(given, "_asdict")
    is_whole = isinstance(given, str | bytes | Mapping) or is_row or hasattr(given, "columns")
    return isinstance(given, Iterable) and not is_whole


def _is_one_triple(items: Sequence[object]) -> bool:
    """Its qualifiers may follow it."""
    is_qualified = len(items) == 4 and isinstance(items[3], Mapping)
    return (len(items) == 3 or is_qualified) and _is_term(items[0])


def _is_term(value: object) -> bool:
    return isinstance(value, int | float) or (isinstance(value, str) and value.count("|") < 2)


def _is_written_triple(value: object) -> bool:
    from corpora.jsonl.triples import is_barred, parts_of

    if isinstance(value, Mapping):
        return parts_of({str(key).lower(): each for key, each in value.items()}) is not None
    return is_barred(value)


def _cases(suite: Path) -> list[Input]:
    from grammars.geni.reader import load_suite

    place = Location(str(suite))
    return [too_many_facts(it.name, len(it.literals), place) or it for it in load_suite(suite)]


def _paths(items: Iterable[object]) -> list[Path]:
    return [Path(each) for each in items if isinstance(each, str | PathLike)]


def _sort(item: object, suites: bool) -> str:
    if isinstance(item, Scenario | SemanticInput | Unreadable):
        return "value"
    if not isinstance(item, str | PathLike):
        return "object"
    if not suites:
        return "corpus"
    path = Path(item)
    if path.name == "suite" and path.is_file():
        return "suite"
    from corpora import reader

    if not path.is_file() or reader.has_corpus_ending(path):
        return "corpus"
    return "suite" if _SUITE_CASE.search(read_text(path)) else "corpus"


def warn_of(skipped: Iterable[Unreadable], consequence: str) -> None:
    for each in skipped:
        _log.warning("%s is %s: %s", each.id, consequence, each.error)
