"""Turns trees into shared schemas, and a lexicon that holds their words and meanings."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from corpora.graph import ends
from grammars.english.words import CLOSING_COMMA, FUNCTION_WORDS, is_word
from grammars.statistics import EntryStatistics
from induction.fragment import Fragment, Part, Role
from tag.features import Variable, features
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind

_KINDS = {Role.SLOT: NodeKind.SUBSTITUTION, Role.FOOT: NodeKind.FOOT}
_LONGEST_FAMILY_NAME = 8
_USUALLY = 0.75


def generalise(
    fragments: Iterable[Fragment], with_definiteness: bool
) -> tuple[Grammar, dict[str, EntryStatistics]]:
    """Trees that differ only in their inner brackets are one entry, with the commonest of them."""
    alike: dict[Hashable, list[tuple[Fragment, list[str]]]] = defaultdict(list)
    bracketings: dict[Hashable, Counter[Part]] = defaultdict(Counter)
    for fragment in fragments:
        variables = _variables(fragment)
        abstract = _renamed(fragment, {old: _letter(i) for i, old in enumerate(variables)})
        key: Hashable = (_outline(abstract.root), abstract.triples, abstract.namings)
        alike[key].append((abstract, [fragment.labels.get(each, "") for each in variables]))
        nameless = _with_name(abstract, "").root
        bracketings[_outline(nameless)][nameless] += 1
    schemas: dict[str, Schema] = {}
    entries: list[Entry] = []
    statistics: dict[str, EntryStatistics] = {}
    for key, group in alike.items():
        seen = [each for each in group if not each[0].derived] or group
        first, labels = seen[0]
        root = bracketings[_outline(_with_name(first, "").root)].most_common(1)[0][0]
        tree = _with_name(replace(first, root=root), first.name.word if first.name else "")
        if with_definiteness:
            tree = _with_definiteness(tree, [fragment for fragment, _ in seen])
        name = f"e{_digest(key, 10)}"
        schema, entry = _schema_and_entry(tree, len(labels), name)
        schemas[schema.family] = schema
        entries.append(entry)
        fillers = zip(*(labels for _, labels in seen), strict=True)
        statistics[name] = EntryStatistics(
            tuple(sorted(fragment.source for fragment, _ in seen)),
            tuple(dict(sorted(Counter(labels).items())) for labels in fillers),
            derived=first.derived,
            bound=all(fragment.bound for fragment, _ in seen),
        )
    entries.sort(key=_lexicon_order)
    return Grammar(tuple(schemas[family] for family in sorted(schemas)), tuple(entries)), statistics


def _with_definiteness(tree: Fragment, sightings: Sequence[Fragment]) -> Fragment:
    """Keeps the "the" of "the lid of a pan", and the "a" of "has a lid", where the tree decides."""
    if tree.name or not tree.triples:
        return tree
    leaves = tree.root.leaves()
    values = {}
    for leaf, following in zip(leaves, [*leaves[1:], None], strict=True):
        if not leaf.is_open or leaf.label != "NP" or leaf.variable in tree.events:
            continue
        share = sum(leaf.variable in each.definite for each in sightings) / len(sightings)
        if following and following.word == "of":
            if share >= _USUALLY:
                values[leaf.variable] = {"def": "+"}
        elif not share and not tree.topic_is_event_host and _is_had(leaf, leaves):
            values[leaf.variable] = {"def": "-"}

    def change(part: Part) -> Part:
        holds_it = part.role is Role.SLOT or (part is tree.root and tree.auxiliary)
        return part.having(**values.get(part.variable, {})) if holds_it else part

    return tree.mapped(change)


def _is_had(slot: Part, leaves: Sequence[Part]) -> bool:
    """Whether the slot is the object of a verb that relates two entities."""
    position = next(at for at, leaf in enumerate(leaves) if leaf is slot)
    before = [leaf for leaf in leaves[:position] if leaf.word != "of"]
    return bool(before) and before[-1].label in ("VBZ", "VBP", "VBG")


def _with_name(fragment: Fragment, word: str) -> Fragment:
    name = fragment.name
    return fragment.mapped(lambda part: replace(part, word=word) if part is name else part)


def _lexicon_order(entry: Entry) -> tuple[object, ...]:
    """Entries for one meaning stand together, so that a reader can compare them."""
    meaning = [
        (literal.predicate, *(each for each in literal.arguments if isinstance(each, str)))
        for literal in entry.semantics
    ]
    return meaning, entry.lemmas, entry.name


def _digest(value: object, length: int) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:length]


def _letter(index: int) -> str:
    return chr(ord("A") + index) if index < 26 else f"X{index}"


def _variables(fragment: Fragment) -> list[str]:
    """Those in the tree, in order, and then those that only the triples have."""
    in_tree = [part.variable for part in fragment.root.walk() if part.variable]
    triples = sorted(fragment.triples, key=lambda triple: triple.relation)
    return list(dict.fromkeys([*in_tree, *(end for triple in triples for end in ends(triple))]))


def _renamed(fragment: Fragment, names: Mapping[str, str]) -> Fragment:
    triples = (
        t._replace(subject=names[t.subject], object=names[t.object]) for t in fragment.triples
    )
    namings = (
        replace(naming, arguments=(names[str(naming.arguments[0])], naming.arguments[1]))
        for naming in fragment.namings
    )
    renamed = fragment.mapped(lambda part: replace(part, variable=names.get(part.variable, "")))
    in_order = sorted(triples, key=lambda triple: (triple.relation, triple))
    return replace(
        renamed,
        triples=tuple(in_order),
        namings=tuple(namings),
        events=frozenset(names[each] for each in fragment.events if each in names),
        definite=frozenset(names[each] for each in fragment.definite if each in names),
    )


def _outline(part: Part) -> tuple[object, ...]:
    """All that decides how a tree combines and what it says."""
    if part.role is Role.WORD:
        return (part.word,)
    inner = tuple(each for child in part.children for each in _outline(child))
    if part.role is Role.PHRASE:
        return inner
    return ((part.label, part.role.value, part.word, part.variable, part.features, inner),)


def is_usable(fragment: Fragment) -> bool:
    """A tree without a word cannot be anchored, and one without meaning is never selected."""
    has_word = any(leaf.word for leaf in fragment.root.leaves())
    return has_word and bool(fragment.triples or fragment.namings)


def _anchor(fragment: Fragment) -> Part:
    words = [leaf for leaf in fragment.root.leaves() if leaf.word]
    return fragment.name or max(
        words,
        key=lambda leaf: (
            is_word(leaf.word),
            leaf.word not in FUNCTION_WORDS,
            leaf.word != CLOSING_COMMA,
        ),
    )


def _schema_and_entry(fragment: Fragment, arity: int, name: str) -> tuple[Schema, Entry]:
    anchor = _anchor(fragment)
    node_numbers, word_numbers = count(), count(1)
    equations: list[tuple[str, str]] = []

    def node(part: Part) -> Node:
        top = features(cat=part.label, **dict(part.features))
        if part is anchor:
            return Node("head", NodeKind.ANCHOR, top, noadj=True)
        if part.word:
            node_name = f"w{next(word_numbers)}"
            equations.append((f"{node_name}.lex", part.word))
            return Node(node_name, NodeKind.LEX, top)
        if part.variable:
            top = features(**dict(top), idx=Variable(part.variable))
        node_name = f"n{next(node_numbers)}"
        children = tuple(map(node, part.children))
        kind = _KINDS.get(part.role, NodeKind.PLAIN)
        return Node(node_name, kind, top, children=children, noadj=part.role is Role.PHRASE)

    root = node(fragment.root)
    parameters = tuple(Variable(_letter(index)) for index in range(arity))
    family = f"{_shape(fragment)}.{_digest((root, arity), 6)}"
    semantics = (
        *(
            replace(n, arguments=(Variable(str(n.arguments[0])), n.arguments[1]))
            for n in fragment.namings
        ),
        *(Literal(t.relation, (Variable(t.subject), Variable(t.object))) for t in fragment.triples),
    )
    entry = Entry(
        (anchor.word,), family, parameters, features(entry=name), tuple(equations), (), semantics
    )
    return Schema(family, root, fragment.auxiliary, parameters=parameters), entry


def _shape(fragment: Fragment) -> str:
    """A family's name spells its leaves, as in `S_np-VBZ-np`; slots and feet are in lower case."""
    leaves = fragment.root.leaves()[:_LONGEST_FAMILY_NAME]
    labels = (leaf.label if leaf.word else leaf.label.lower() for leaf in leaves)
    spelt = filter(None, (re.sub(r"[^A-Za-z]", "", label) for label in labels))
    return f"{fragment.root.label}_{'-'.join(spelt)}"
