"""Checking that a lexicon's entries fit the schemas they name."""

from collections import defaultdict
from collections.abc import Iterable

from grammars.geni.builder import WrittenEntry, offset_of
from grammars.geni.runs import located_pairs
from grammars.geni.tokens import MisreadError
from tag.grammar import Schema

_NOT_NODES = ("top", "bot", "anc", "interface")


def check_entries(entries: Iterable[WrittenEntry], schemas: Iterable[Schema]) -> None:
    """Refuse the first entry that selection would drop, or anchor without one of its equations."""
    parameter_counts: dict[str, set[int]] = defaultdict(set)
    node_names: dict[str, set[str]] = defaultdict(lambda: {"anchor"})
    for schema in schemas:
        parameter_counts[schema.family].add(len(schema.parameters))
        node_names[schema.family].update(node.name for node in schema.root.walk())
    for written in entries:
        family = written.entry.family
        if family not in parameter_counts:
            raise MisreadError(
                f"no schema in 'trees' has the family '{family}'; "
                f"{_cure(family, parameter_counts)}",
                offset_of(written.family),
            )
        _check_parameters(written, parameter_counts[family])
        _check_equations(written, node_names[family])


def _check_parameters(written: WrittenEntry, counts: set[int]) -> None:
    given = len(written.entry.parameters)
    if given not in counts:
        raise MisreadError(
            f"this entry has {given} parameter{'' if given == 1 else 's'}, but the family "
            f"'{written.family}' takes {' or '.join(map(str, sorted(counts)))}; "
            "give as many as its schema in 'trees' has",
            offset_of(written.parameters or written.family),
        )


def _check_equations(written: WrittenEntry, names: set[str]) -> None:
    if written.equations is None:
        return
    for position, (path, _) in enumerate(written.entry.equations):
        node = _node_of(path)
        if node is not None and node not in names:
            offsets = [offset for _, _, offset in located_pairs(written.equations.value)]
            raise MisreadError(
                f"no schema of the family '{written.family}' has a node '{node}'; "
                f"name one of {', '.join(sorted(names))}",
                offset_of(written.equations) + offsets[position],
            )


def _node_of(path: str) -> str | None:
    """The node that an equation's path names, if it names one."""
    first, dot, rest = path.partition(".")
    if rest == "lex" or rest.startswith(("top.", "bot.")):
        return first
    return first if dot and first not in _NOT_NODES else None


def _cure(family: str, families: Iterable[str]) -> str:
    from difflib import get_close_matches  # only a failing run should pay for the import

    nearest = get_close_matches(family, sorted(families), n=1)
    return f"did you mean '{nearest[0]}'?" if nearest else "add one, or name another family"
