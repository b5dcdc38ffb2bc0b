"""Building schemas, entries and inputs as the parser finishes each rule of geni.lark."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from lark import Token, Transformer, v_args

from grammars.geni import runs
from grammars.geni.tokens import RESERVED, MisreadError
from tag.features import ANY, Features
from tag.grammar import Entry, Schema
from tag.semantics import Literal, SemanticInput
from tag.trees import Node, NodeKind

# Code that walks trees by recursion can count on this.
MAX_TREE_DEPTH = 100

_Read = TypeVar("_Read")
_TopAndBottom = tuple[Token | None, Token | None]


class WrittenSchema(NamedTuple):
    """A schema, and the mistakes that were mended to make it. GenI's own grammars have such."""

    schema: Schema
    slips: list[MisreadError]


class WrittenEntry(NamedTuple):
    """An entry, with the tokens at which a later check may have to point."""

    entry: Entry
    family: Token
    parameters: Token | None
    equations: Token | None
    slips: list[MisreadError]


class _Subtree(NamedTuple):
    root: Node
    names: list[Token]  # in the order of `root.walk()`
    slips: list[MisreadError]
    depth: int = 1


def offset_of(token: Token) -> int:
    return token.start_pos or 0


def _read(reader: Callable[[str], _Read], token: Token | None) -> _Read:
    if token is None:
        return reader("")
    try:
        return reader(token.value)
    except MisreadError as error:
        raise error.shifted(offset_of(token)) from None


def _unified_features(run: Token | None, slips: list[MisreadError]) -> Features:
    """Pairs outside a node. Harmless repeats are slips, and stay so that their values unify."""
    pairs = _read(runs.read_repeatable_features, run)
    if run and len(dict(pairs)) < len(pairs):
        _, repeats = _read(runs.read_node_features, run)
        slips += [runs.repeated_attribute(run, at).shifted(offset_of(run)) for at in repeats]
    return pairs


def _leaf(
    name: Token,
    kind: NodeKind,
    features: _TopAndBottom,
    words: tuple[str, ...] = (),
    *,
    noadj: bool = False,
) -> _Subtree:
    sides, slips = [], []
    for run in features:
        pairs, repeats = _read(runs.read_node_features, run)
        sides.append(pairs)
        if run and repeats:
            slips += [runs.repeated_attribute(run, at).shifted(offset_of(run)) for at in repeats]
    return _Subtree(Node(name.value, kind, sides[0], sides[1], (), words, noadj), [name], slips)


def _with_unique_names(tree: _Subtree) -> _Subtree:
    """Primes the second of two names if it or the first is an inner node's; else refuses it."""
    taken = {name.value for name in tree.names}
    if len(taken) == len(tree.names):
        return tree
    tokens, slips = iter(tree.names), list(tree.slips)
    first_named: dict[str, Node] = {}

    def rename(node: Node) -> Node:
        name, token = node.name, next(tokens)
        first = first_named.setdefault(name, node)
        if first is not node:
            slip = MisreadError(
                f"two nodes of this tree are called '{name}'; rename one", offset_of(token)
            )
            if not first.children and not node.children:
                raise slip
            slips.append(slip)
            while name in taken:
                name += "'"
            taken.add(name)
        return replace(node, name=name, children=tuple(map(rename, node.children)))

    return tree._replace(root=rename(tree.root), slips=slips)


def _check_anchor_and_foot(family: Token, tree: _Subtree, *, auxiliary: bool) -> None:
    names_by_kind: dict[NodeKind, list[Token]] = {kind: [] for kind in NodeKind}
    for node, name in zip(tree.root.walk(), tree.names, strict=True):
        names_by_kind[node.kind].append(name)
    anchors, feet = names_by_kind[NodeKind.ANCHOR], names_by_kind[NodeKind.FOOT]
    if not anchors:
        problem, place = "this tree has no anchor; write 'anchor' after one leaf's name", family
    elif len(anchors) > 1:
        problem, place = "this is a second anchor; make further words type:lex nodes", anchors[1]
    elif feet and not auxiliary:
        problem, place = "an initial tree has no foot; remove it or write 'auxiliary'", feet[0]
    elif len(feet) > 1:
        problem, place = "this is a second foot; an auxiliary tree has exactly one", feet[1]
    elif auxiliary and not feet:
        problem, place = "this auxiliary tree has no foot; mark one leaf type:foot", family
    else:
        return
    raise MisreadError(problem, offset_of(place))


@v_args(inline=True)
class Builder(Transformer[Token, Any]):
    """Lark's transformer from the rules of geni.lark to schemas, entries and inputs.

    One method for each rule. It holds no state, so one parser serves every file.
    """

    def NAME(self, name: Token) -> Token:
        if name.value in RESERVED:
            raise MisreadError(
                f"expected a name, but '{name}' is a reserved word; "
                "choose another name, or add what is missing before it",
                offset_of(name),
            )
        return name

    def CASE_NAME(self, name: Token) -> str:
        if name.value == "output":
            raise MisreadError(
                "'output' is a reserved word; write expected sentences as sentence:[...], "
                "and put a case of this name in double quotes",
                offset_of(name),
            )
        return _read(runs.read_node_words, name)[0]

    def _sequence(self, *items: object) -> tuple[object, ...]:
        return items

    schemas = lexicon = meaning = input = top_and_bottom = _sequence

    def schema(
        self,
        family: Token,
        name: Token | None,
        parameters: Token | None,
        interface: Token | None,
        kind: Token,
        tree: _Subtree,
        semantics: tuple[Literal, ...],
        trace: tuple[str, ...],
    ) -> WrittenSchema:
        auxiliary = kind.type == "AUXILIARY"
        _check_anchor_and_foot(family, tree, auxiliary=auxiliary)
        tree = _with_unique_names(tree)
        slips = list(tree.slips)
        schema = Schema(
            family.value,
            tree.root,
            auxiliary,
            name.value if name else "",
            _read(runs.read_values, parameters),
            _unified_features(interface, slips),
            semantics,
            trace,
        )
        return WrittenSchema(schema, slips)

    def literal(self, head: Token, arguments: Token | None, *labels: Token) -> Literal:
        *handle, predicate = _read(runs.read_values, head)
        return Literal(
            predicate,
            _read(runs.read_values, arguments),
            handle[0] if handle else ANY,
            constraints=tuple(label.value for label in labels),
        )

    input_literal = literal

    def trace(self, *labels: Token) -> tuple[str, ...]:
        return tuple(label.value for label in labels)

    def tree(self, parent: _Subtree, *children: _Subtree) -> _Subtree:
        if not children:
            return parent
        node, offset = parent.root, offset_of(parent.names[0])
        if node.kind not in (NodeKind.PLAIN, NodeKind.LEX):
            raise MisreadError(
                f"the {node.kind.value} node '{node.name}' must be a leaf; remove its children",
                offset,
            )
        depth = 1 + max(child.depth for child in children)
        if depth > MAX_TREE_DEPTH:
            raise MisreadError(
                f"this tree is more than {MAX_TREE_DEPTH} nodes deep; split it into several", offset
            )
        return _Subtree(
            replace(node, children=tuple(child.root for child in children)),
            parent.names + [name for child in children for name in child.names],
            parent.slips + [slip for child in children for slip in child.slips],
            depth,
        )

    def open_node(
        self, name: Token, anchor: Token | None, noadj: Token | None, features: _TopAndBottom
    ) -> _Subtree:
        kind = NodeKind.ANCHOR if anchor else NodeKind.PLAIN
        return _leaf(name, kind, features, noadj=bool(noadj))

    def closed_node(self, name: Token, mark: Token, features: _TopAndBottom) -> _Subtree:
        kind = NodeKind.FOOT if mark.type == "FOOT" else NodeKind.SUBSTITUTION
        return _leaf(name, kind, features)

    def lex_node(
        self, name: Token, words: Token | None, features: _TopAndBottom | None
    ) -> _Subtree:
        choices = _read(runs.read_node_words, words)
        return _leaf(name, NodeKind.LEX, features or (None, None), choices)

    def node_features(self, pairs: Token | None = None) -> Token | None:
        return pairs

    def entry(
        self,
        lemmas: Token,
        family: Token,
        parameters_and_interface: tuple[Token | None, Token | None],
        equations: Token | None,
        filters: Token | None,
        *semantics: Literal,
    ) -> WrittenEntry:
        parameters, interface = parameters_and_interface
        slips: list[MisreadError] = []
        entry = Entry(
            _read(runs.read_words, lemmas),
            family.value,
            _read(runs.read_values, parameters),
            _unified_features(interface, slips),
            _unified_features(equations, slips),
            _unified_features(filters, slips),
            semantics,
        )
        return WrittenEntry(entry, family, parameters, equations, slips)

    def parameters(
        self, parameters: Token | None = None, interface: Token | None = None
    ) -> tuple[Token | None, Token | None]:
        return parameters, interface

    equations = filters = node_features

    def features(self, pairs: Token | None = None) -> Features:
        return _read(runs.read_features, pairs)

    def charged_literal(self, head: Token, arguments: Token | None) -> Literal:
        head_values, head_charges = _read(runs.read_charged_values, head)
        argument_values, argument_charges = _read(runs.read_charged_values, arguments)
        has_handle = len(head_values) > 1
        charges = (head_charges[0] if has_handle else 0, *argument_charges)
        return Literal(
            head_values[-1],
            argument_values,
            head_values[0] if has_handle else ANY,
            charges if any(charges) else (),
        )

    def suite(self, *cases: Callable[[int], SemanticInput]) -> tuple[SemanticInput, ...]:
        return tuple(case(position) for position, case in enumerate(cases, 1))

    def case(
        self,
        name: str | None,
        literals: tuple[Literal, ...],
        index_constraints: Features,
        *bracketed: Token,
    ) -> Callable[[int], SemanticInput]:
        """The case, once it is told its position, which names it if nothing else does."""
        sentences = tuple(" ".join(sentence[1:-1].split()) for sentence in bracketed)
        return lambda position: SemanticInput(
            str(position) if name is None else name, literals, index_constraints, sentences
        )

    def index_constraints(self, pairs: Token | None = None) -> Features:
        return _read(runs.read_repeatable_features, pairs)
