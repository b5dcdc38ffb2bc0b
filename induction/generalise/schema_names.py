"""Names schemas for what they are, and for how they differ from their like.

A name is a kind, the leaves, and tags: `clause_np-VBZ-np.active.sg`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from grammars.model.attribute_entries import FAMILY
from grammars.model.catalogue import kind_of_schema
from tag.features import Variable
from tag.grammar import Schema
from tag.trees import Node, NodeKind

_MOST_LEAVES, _ALWAYS_NAMED = 8, ("voice", "num")
_OPEN = (NodeKind.SUBSTITUTION, NodeKind.FOOT)
_LABELS = {",": "comma", "X": "words", "": "word", "-LRB-": "bracket", "-RRB-": "bracket"}
# Each of these values says enough without its feature's name.
_VALUES = {
    ("def", "+"): "definite",
    ("def", "-"): "indefinite",
    ("aside", "+"): "aside",
    ("aside", "-"): "no-aside",
    ("subject", "+"): "subject-first",
    ("subject", "-"): "subject-later",
    **{("num", each): each for each in ("sg", "pl")},
    **{("voice", each): each for each in ("active", "passive")},
}
_Tag = Callable[[Schema], str]


def names_for(schemas: Sequence[Schema]) -> dict[str, str]:
    """A new name for each family, of which each has one schema."""
    alike = defaultdict(list)
    for each in sorted(schemas, key=lambda each: each.family):
        alike[_plain_name(each)].append(each)
    attributes = sorted(
        {name for e in schemas for node in e.root.walk() for name, _ in _features(node)}
    )
    tags = [*(_by_feature(each) for each in attributes if each not in ("cat", "idx")), *_TAGS]
    names: dict[str, str] = {}
    taken: set[str] = set()
    for start, own in alike.items():
        for name, schema in _told_apart(start, own, tags):
            rivals = (f"{name}.{number}" for number in range(2, len(schemas) + 2))
            names[schema.family] = name = (
                next(e for e in (name, *rivals) if e not in taken) if name in taken else name
            )
            taken.add(name)
    return names


def _told_apart(
    start: str, schemas: Sequence[Schema], tags: Sequence[_Tag]
) -> Iterator[tuple[str, Schema]]:
    """Each with the tags that it does not share with all that are left of its like."""
    if len(schemas) == 1 or not tags:
        yield from ((start, each) for each in schemas)
        return
    groups = defaultdict(list)
    for each in schemas:
        groups[tags[0](each)].append(each)
    for tag, own in groups.items():
        yield from _told_apart(
            f"{start}.{tag}" if tag and len(groups) > 1 else start, own, tags[1:]
        )


def _plain_name(schema: Schema) -> str:
    """Voice and number are always named, since a copy with the wrong one fails in silence."""
    is_attribute = schema.family.startswith(FAMILY)
    kind = schema.family.partition("_")[0] if is_attribute else kind_of_schema(schema)
    leaves = [_label(each) for each in schema.root.leaves() if each.kind is not NodeKind.FOOT]
    shape = "-".join(leaves[:_MOST_LEAVES] + ["etc"] * (len(leaves) > _MOST_LEAVES))
    voice, number = (_first_value(schema, name) for name in _ALWAYS_NAMED)
    voice = f"on-{voice}" if voice and schema.auxiliary and _value(schema.root, "voice") else voice
    return ".".join(filter(None, (f"{kind.replace(' ', '-')}_{shape}", voice, number)))


def _label(leaf: Node) -> str:
    """A slot's category is in lower case, and a word's in capitals."""
    category = min(leaf.constants("cat") - {"ADJP"} or leaf.constants("cat"), default="")
    if leaf.kind in _OPEN:
        return _spelt(category.lower().replace("$", "s")) or "slot"
    if leaf.kind is NodeKind.ANCHOR and not category:
        return "HEAD"
    return _LABELS.get(category) or _spelt(category.replace("$", "S")) or "mark"


def _spelt(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "-", text).strip("-")


def _features(node: Node) -> Iterator[tuple[str, object]]:
    yield from (*node.top, *node.bottom)


def _value(node: Node, name: str) -> str:
    return "|".join(sorted(node.constants(name)))


def _first_value(schema: Schema, name: str) -> str:
    return next(filter(None, (_value(node, name) for node in schema.root.walk())), "")


def _index(node: Node) -> str:
    index = dict(_features(node)).get("idx")
    return index.name if isinstance(index, Variable) else ""


def _by_feature(name: str) -> _Tag:
    """As `B-definite`, for the nodes about ?B."""

    def tag(schema: Schema) -> str:
        named = _first_value(schema, name) if name in _ALWAYS_NAMED else ""
        own = ((_index(node), _value(node, name)) for node in schema.root.walk())
        signed = (
            (index, _VALUES.get((name, value)) or f"{name}-{_sign(value)}")
            for index, value in own
            if value and value != named
        )
        return ".".join(dict.fromkeys("-".join(filter(None, each)) for each in signed))

    return tag


def _sign(value: str) -> str:
    return {"+": "plus", "-": "minus"}.get(value) or _spelt(value)


def _pronouns(schema: Schema) -> str:
    return "or-pronoun" * any(
        "PRP" in e.constants("cat") and e.kind in _OPEN for e in schema.root.walk()
    )


def _topic(schema: Schema) -> str:
    """Whether a clause is about its verb's event, or only relates the things in its slots."""
    own, slots = _index(schema.root), map(_index, schema.root.leaves())
    return "event" * (not schema.auxiliary and bool(own) and own not in slots)


def _variables(schema: Schema) -> str:
    """The root's, those of the slots in their order, and any that no node has."""
    own = [_index(each) for each in (schema.root, *schema.root.leaves())]
    used = {_index(each) for each in schema.root.walk()}
    rest = "".join(
        e.name for e in schema.parameters if isinstance(e, Variable) and e.name not in used
    )
    return "".join(own) + f"+{rest}" * bool(rest)


def _foot(schema: Schema) -> str:
    first, *others = (each.kind is NodeKind.FOOT for each in schema.root.leaves())
    return "" if first or not any(others) else "foot-last" if others[-1] else "foot-inside"


def _sites(schema: Schema) -> str:
    sites = [_spelt(each.shown("cat")) for each in schema.root.walk() if each.adjoinable]
    return "-".join(("sites", *sites)) if sites else "closed"


def _phrases(schema: Schema) -> str:
    """The inner phrases, each with its number of leaves."""
    inner = [each for each in schema.root.walk() if each.children][1:]
    return "-".join(f"{_spelt(e.shown('cat'))}{len(e.leaves())}" for e in inner) or "flat"


def _anchor(schema: Schema) -> str:
    words = [each.kind for each in schema.root.leaves() if each.kind not in _OPEN]
    return f"anchor{words.index(NodeKind.ANCHOR) + 1}"


def _tail(schema: Schema) -> str:
    leaves = [each for each in schema.root.leaves() if each.kind is not NodeKind.FOOT]
    return "-".join(map(_label, leaves[_MOST_LEAVES:]))


_TAGS = (_foot, _tail, _pronouns, _topic, _variables, _sites, _phrases, _anchor)
