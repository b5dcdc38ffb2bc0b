"""Writing schemas, lexicons and test suites so that GenI and our reader both load them."""

import re
from collections.abc import Iterable, Iterator

from grammars.geni.tokens import IDENTIFIER, RESERVED, quote
from tag.errors import KbtagError
from tag.features import ANY, Features, NodeFeatures, SchemaDisjunction, Value, Variable
from tag.grammar import Entry, Schema
from tag.semantics import Literal, SemanticInput
from tag.trees import Node, NodeKind

_INDENT = "  "
_IDENTIFIER = re.compile(IDENTIFIER)
# ASCII only: which other characters are letters depends on the reader's version of Unicode.
_BARE_CONSTANT = re.compile(r"[A-Za-z0-9'.][A-Za-z0-9_'+.-]*")
_NOT_IN_A_SENTENCE = re.compile(r"[\[\]\x00]|(?<![^\s/])(?:%|/\*)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_SIGNS = {-1: "-", 0: "", 1: "+"}
_MARKS = {
    NodeKind.PLAIN: "",
    NodeKind.ANCHOR: "anchor",
    NodeKind.SUBSTITUTION: "type:subst",
    NodeKind.FOOT: "type:foot",
    NodeKind.LEX: "type:lex",
}

# The whole lexicon of a model that needs none. A file that is blank was more likely damaged.
NO_ENTRIES = "% This model has no entries of its own.\n"


def format_schemas(schemas: Iterable[Schema]) -> str:
    return _paragraphs(_schema_lines(schema) for schema in schemas)


def format_lexicon(entries: Iterable[Entry]) -> str:
    return _paragraphs(_entry_lines(entry) for entry in entries)


def format_suite(cases: Iterable[SemanticInput]) -> str:
    """The cases as a suite.

    An expected sentence has no escapes, so one that is empty, holds a square bracket or has a
    word that opens a comment is kept as a comment. Literal constraints are written, though GenI
    takes them only on its standard input.
    """
    return _paragraphs(_case_lines(case) for case in cases)


def format_comment(text: str) -> str:
    """One line, whatever the text holds."""
    return f"% {' '.join(_CONTROL.sub(' ', text).split())}\n"


def format_features(features: NodeFeatures) -> str:
    return f"[{_pairs(features)}]"


def _paragraphs(paragraphs: Iterable[Iterable[str]]) -> str:
    return "\n".join("\n".join(lines) + "\n" for lines in paragraphs)


def _schema_lines(schema: Schema) -> Iterator[str]:
    title = _name(schema.family, "family")
    if schema.name:
        title += ":" + _name(schema.name, "tree")
    kind = "auxiliary" if schema.auxiliary else "initial"
    yield f"{title}{_parameters(schema.parameters, schema.interface)} {kind}"
    yield from _tree_lines(schema.root, "")
    if schema.semantics:
        yield _semantics(schema.semantics)
    if schema.trace:
        yield f"trace:{_labels(schema.trace)}"


def _tree_lines(node: Node, indent: str) -> Iterator[str]:
    if not node.children:
        yield indent + _node(node)
        return
    yield f"{indent}{_node(node)} {{"
    for child in node.children:
        yield from _tree_lines(child, indent + _INDENT)
    yield indent + "}"


def _node(node: Node) -> str:
    if node.words and node.kind is not NodeKind.LEX:
        raise KbtagError(f"cannot write the words of node '{node.name}'; make it a lex node")
    parts = [_name(node.name, "node"), _MARKS[node.kind], "|".join(map(quote, node.words))]
    if node.noadj and node.kind in (NodeKind.PLAIN, NodeKind.ANCHOR):
        parts.append("aconstr:noadj")
    if node.top or node.bottom or not node.words:
        parts.append(f"{format_features(node.top)}!{format_features(node.bottom)}")
    return " ".join(filter(None, parts))


def _entry_lines(entry: Entry) -> Iterator[str]:
    family = _name(entry.family, "family")
    yield f"{_choice(entry.lemmas)} {family}{_parameters(entry.parameters, entry.interface)}"
    constraints = [
        f"{label}:{format_features(features)}"
        for label, features in (("equations", entry.equations), ("filters", entry.filters))
        if features
    ]
    if constraints:
        yield _INDENT + " ".join(constraints)
    yield _INDENT + _semantics(entry.semantics)


def _case_lines(case: SemanticInput) -> Iterator[str]:
    yield _constant(case.name)
    # GenI ends a suite's semantics at the first square bracket, even one inside a string.
    literals = [format_literal(literal, also_escape="[]") for literal in case.literals]
    opening = "semantics:["
    yield opening + ("\n" + " " * len(opening)).join(literals) + "]"
    if case.index_constraints:
        yield f"idxconstraints:[{_pairs(case.index_constraints, also_escape='[]')}]"
    for sentence in case.sentences:
        words = " ".join(sentence.split())
        if words and not _NOT_IN_A_SENTENCE.search(words):
            yield f"sentence:[{words}]"
        else:
            yield f"% a sentence that this syntax cannot hold: {quote(words, also_escape='[]')}"


def _parameters(parameters: tuple[Value, ...], interface: Features) -> str:
    parts = [_value(parameter) for parameter in parameters]
    if interface:
        parts += ["!", _pairs(interface)]
    return f"({' '.join(parts)})"


def _semantics(literals: tuple[Literal, ...]) -> str:
    return f"semantics:[{' '.join(map(format_literal, literals))}]"


def format_literal(literal: Literal, also_escape: str = "") -> str:
    if literal.handle is ANY and not (literal.charges or literal.constraints):  # as facts are
        written = [_value(each, also_escape) for each in literal.arguments]
        return f"{_value(literal.predicate, also_escape)}({' '.join(written)})"
    values = (literal.handle, *literal.arguments)
    charges = literal.charges or (0,) * len(values)
    handle, *arguments = (
        _SIGNS[charge] + _value(value, also_escape)
        for charge, value in zip(charges, values, strict=True)
    )
    prefix = "" if handle == "_" else handle + ":"
    suffix = _labels(literal.constraints) if literal.constraints else ""
    return f"{prefix}{_value(literal.predicate, also_escape)}({' '.join(arguments)}){suffix}"


def _labels(labels: tuple[str, ...]) -> str:
    return f"[{' '.join(_name(label, 'trace') for label in labels)}]"


def _pairs(features: NodeFeatures, also_escape: str = "") -> str:
    return " ".join(
        f"{_identifier(attribute, 'attribute')}:{_value(value, also_escape)}"
        for attribute, value in features
    )


def _value(value: Value | SchemaDisjunction, also_escape: str = "") -> str:
    if isinstance(value, str):
        return _constant(value, also_escape)
    if isinstance(value, SchemaDisjunction):
        return ";".join(map(_value, value.parts))
    if not isinstance(value, Variable):
        return _choice(sorted(value), also_escape)
    if value == ANY:
        return "_"
    if value.name.startswith("_"):
        raise KbtagError(f"cannot write the variable name {value.name!r}; drop its leading _")
    variable = "?" + _name(value.name, "variable")
    if value.allowed is None:
        return variable
    return f"{variable}/{_choice(sorted(value.allowed), also_escape)}"


def _choice(constants: Iterable[str], also_escape: str = "") -> str:
    choice = "|".join(_constant(constant, also_escape) for constant in constants)
    if not choice:
        raise KbtagError("cannot write a choice among no words or constants; give at least one")
    return choice


def _constant(constant: str, also_escape: str = "") -> str:
    if _BARE_CONSTANT.fullmatch(constant) and constant not in RESERVED:
        return constant
    return quote(constant, also_escape)


def _name(name: str, role: str) -> str:
    if name in RESERVED:
        raise KbtagError(f"cannot write the {role} name {name!r}, a reserved word; choose another")
    return _identifier(name, role)


def _identifier(name: str, role: str) -> str:
    if not _IDENTIFIER.fullmatch(name):
        raise KbtagError(
            f"cannot write the {role} name {name!r}; use only letters, digits and _ ' + - ."
        )
    return name
