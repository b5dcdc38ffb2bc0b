"""Turns trees into shared schemas, and a lexicon that holds their words and meanings."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, groupby

from corpora.genre import Genre
from corpora.scenario import Triple
from grammars.english.articles import INDEFINITE
from grammars.english.words import CLOSING_COMMA, FUNCTION_WORDS, is_word
from grammars.model.lineage import Lineage
from grammars.model.statistics import EntryStatistics
from grammars.parts import CLOSED, Part, Role
from induction.generalise.presentation import LearntEntry, presented
from induction.screen.merging import identity, outline, variables
from induction.structures.fragment import KEPT_TREES, Fragment, Sighting
from tag.features import Value, Variable, features
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind

NODE_KINDS = {Role.SLOT: NodeKind.SUBSTITUTION, Role.FOOT: NodeKind.FOOT}
_MOST_SOURCES = 5
# Past this many schemas, the rarer ones lose their inner brackets, and so fall together.
_MOST_BRACKETED = 300


def generalise(
    trees: Sequence[Fragment], inputs: int
) -> tuple[Grammar, dict[str, EntryStatistics], Lineage]:
    """The grammar of the merged trees of so many inputs, with what was seen of each entry.

    Trees that differ only in the name that anchors them share brackets.
    """
    bracketings: dict[Hashable, Counter[Part]] = defaultdict(Counter)
    nameless = [tree.with_name("").root if tree.namings else tree.root for tree in trees]
    outlines = list(map(outline, nameless))
    for tree, root, key in zip(trees, nameless, outlines, strict=True):
        bracketings[key][root] += len(tree.sightings)
    made = []
    for tree, key in zip(trees, outlines, strict=True):
        if name := tree.name:
            tree = tree.with_root(bracketings[key].most_common(1)[0][0]).with_name(name.word)
        made.append((tree, *_made(tree.root, tree.triples, tree.namings, tree.genre)))
    uses = Counter(schema.family for _, schema, _ in made)
    bracketed = {family for family, _ in uses.most_common(_MOST_BRACKETED)}
    drafts = []
    for tree, schema, entry in made:
        if schema.family not in bracketed:
            schema, entry = _schema_and_entry(tree.with_root(_flat(tree.root)), entry.name or "")
        nearest = _nearest(tree.sightings)
        count = 0 if nearest[0].rules else len(nearest)
        sources = {each.source for each in tree.sightings}
        seen = _statistics(tree, nearest)
        drafts.append(LearntEntry(schema, entry, seen, count, nearest[0].rules, sources))
    return presented(sorted(drafts, key=lambda each: _meaning(each.entry)), inputs)


def _nearest(sightings: Sequence[Sighting]) -> list[Sighting]:
    """Those of the tree itself or, without any, of the tree that the fewest rules lead from."""
    rules = min({each.rules for each in sightings}, key=lambda each: (len(each), each))
    return [each for each in sightings if each.rules == rules]


def _statistics(tree: Fragment, nearest: Sequence[Sighting]) -> EntryStatistics:
    def tally(values: Iterable[str]) -> dict[str, float]:
        sums: dict[str, float] = defaultdict(float)
        for value, sighting in zip(values, tree.sightings, strict=True):
            sums[value] += sighting.weight
        return {value: round(sums[value], 2) for value in sorted(sums)}

    places = variables(tree) if tree.triples else ()
    return EntryStatistics(
        round(tree.weight, 2) or 0.01,
        tuple(sorted({each.source for each in nearest})[:_MOST_SOURCES]),
        tuple(tally(each.labels.get(place, "") for each in tree.sightings) for place in places),
        tally(each.setting for each in tree.sightings) if tree.triples else {},
        tree.derived,
        tree.bound,
        min((each.source, each.sentence) for each in nearest)[1],
    )


def _flat(part: Part) -> Part:
    """The tree without plain phrases, each run of words being one leaf."""

    def members(parent: Part) -> Iterable[Part]:
        for child in parent.children:
            yield from members(child) if child.role is Role.PHRASE else (_flat(child),)

    def is_plain(leaf: Part) -> bool:
        return (
            leaf.role is Role.WORD
            and not leaf.features
            and leaf.word.replace("-", "").isalnum()
            and leaf.word != INDEFINITE
        )

    children: list[Part] = []
    for joins, run in groupby(members(part), is_plain):
        parts = list(run)
        words = Part("X", Role.WORD, word=" ".join(each.word for each in parts))
        children += [words] if joins else parts
    return replace(part, children=tuple(children))


def _meaning(entry: Entry) -> tuple[object, ...]:
    """A sort key that puts one meaning's entries together, for a reader to compare."""
    meaning = [
        (literal.predicate, *(each for each in literal.arguments if isinstance(each, str)))
        for literal in entry.semantics
    ]
    return meaning, entry.lemmas, entry.name


def _digest(value: object, length: int) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:length]


def _value(text: str) -> Value:
    """A feature's value, from its spelling in a grammar file: `sg`, `?Num` or `NP|PRP`."""
    if text.startswith("?"):
        return Variable(text[1:])
    return frozenset(text.split("|")) if "|" in text else text


def is_usable(fragment: Fragment) -> bool:
    """Whether the tree has a word to anchor it, and a meaning to select it by."""
    has_word = any(leaf.word for leaf in fragment.root.leaves())
    has_word &= len(fragment.root.leaves()) > 1 or not fragment.triples
    return has_word and bool(fragment.triples or fragment.namings)


def _anchor(fragment: Fragment) -> Part:
    words = [leaf for leaf in fragment.root.leaves() if leaf.word]
    return fragment.name or max(
        words,
        key=lambda leaf: (
            bool(leaf.features),
            is_word(leaf.word) and not leaf.word.startswith("("),
            leaf.word not in FUNCTION_WORDS,
            leaf.word != CLOSING_COMMA,
        ),
    )


@lru_cache(maxsize=KEPT_TREES)
def _made(
    root: Part, triples: tuple[Triple, ...], namings: tuple[Literal, ...], genre: Genre
) -> tuple[Schema, Entry]:
    tree = Fragment(root, triples, namings, (), genre)
    return _schema_and_entry(tree, f"e{_digest(identity(tree), 10)}")


def _schema_and_entry(fragment: Fragment, name: str) -> tuple[Schema, Entry]:
    anchor = _anchor(fragment)
    node_numbers, word_numbers = count(), count(1)
    equations: list[tuple[str, str]] = []

    def node(part: Part) -> Node:
        own = [pair for pair in part.features if pair != CLOSED and part.role is not Role.WORD]
        top = features(**{"cat": part.label, **{key: _value(each) for key, each in own}})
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
        kind = NODE_KINDS.get(part.role, NodeKind.PLAIN)
        is_closed = part.role is Role.PHRASE or CLOSED in part.features
        return Node(node_name, kind, top, children=children, noadj=is_closed)

    root = node(fragment.root)
    parameters = tuple(map(Variable, variables(fragment)))
    family = _digest((_spelt(root), len(parameters)), 16)  # until `presented` names it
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


def _spelt(node: Node) -> object:
    """A node's content, in a form that does not depend on the hash seed."""
    top = [(key, sorted(each) if isinstance(each, frozenset) else each) for key, each in node.top]
    return node.name, node.kind.value, node.noadj, top, [*map(_spelt, node.children)]
