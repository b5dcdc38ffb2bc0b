"""Makes a schema and its entry from a row of words and slots."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count

from tag.features import Features, Value, features
from tag.grammar import Entry, Schema
from tag.trees import Node, NodeKind


def word(text: str, name: str = "", **top: Value) -> Node:
    return Node(name, NodeKind.LEX, features(**top), words=(text,))


def anchor(text: str, **top: Value) -> Node:
    return Node("head", NodeKind.ANCHOR, features(**top), words=(text,), noadj=True)


def slot(name: str = "", **top: Value) -> Node:
    return Node(name, NodeKind.SUBSTITUTION, features(**top))


def foot(name: str = "", **top: Value) -> Node:
    return Node(name, NodeKind.FOOT, features(**top))


def flat_tree(
    family: str,
    top: Features,
    leaves: Sequence[Node],
    variables: tuple[Value, ...] = (),
    *,
    is_closed: bool = False,
    equations: Features = (),
    bottom: Features = (),
) -> tuple[Schema, Entry]:
    """The leaves under a root with the features `top` and `bottom`, and an entry without meaning.

    Some may stand under a node of their own. A leaf without a name is named by its place and, if it
    is a word, set by an equation, so that trees of one shape share a schema. `variables` are the
    schema's parameters. Nothing adjoins to a root that `is_closed`.
    """
    anchors = [node for each in leaves for node in each.walk() if node.kind is NodeKind.ANCHOR]
    leaves, lemmas = (leaves, anchors[0].words) if anchors else ((*leaves, anchor("")), ("",))
    words: list[tuple[str, Value]] = []
    root = Node("n0", NodeKind.PLAIN, top, bottom, _named(leaves, count(), words), noadj=is_closed)
    entry = Entry(lemmas, family, variables, equations=(*words, *equations))
    return _schema(family, root, variables), entry


def _named(
    leaves: Iterable[Node], places: Iterator[int], words: list[tuple[str, Value]]
) -> tuple[Node, ...]:
    """The leaves with their names. The equations for their words are added to `words`."""
    found = []
    for leaf in leaves:
        if leaf.children:
            found.append(replace(leaf, children=_named(leaf.children, places, words)))
            continue
        at = next(places)
        name = leaf.name or (f"w{at}" if leaf.words else f"n{at + 1}")
        words.extend((f"{name}.lex", each) for each in leaf.words if not leaf.name)
        is_fixed = leaf.name and leaf.kind is NodeKind.LEX
        found.append(leaf if is_fixed else replace(leaf, name=name, words=()))
    return tuple(found)


@lru_cache(maxsize=2048)
def _schema(family: str, root: Node, variables: tuple[Value, ...]) -> Schema:
    """Equal schemas are one object, since the selector compiles each object once."""
    is_auxiliary = any(each.kind is NodeKind.FOOT for each in root.children)
    return Schema(family, root, is_auxiliary, parameters=variables)
