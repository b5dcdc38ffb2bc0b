"""A chosen sentence as elementary trees, for the chart to derive and `explain` to show."""

from collections.abc import Iterator, Mapping

from corpora.attributes import Attribute
from corpora.graph import relation_literal
from grammars.model.attribute_grammar import SUBJECT, VALUE, Tokens, is_slot
from realiser.attributes.filling import Filled
from tag.features import features
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal
from tag.trees import Node, NodeKind

_FOOT = "{}"


def words_of(filled: Filled, attributes: Mapping[str, Attribute], subject: str) -> list[str]:
    """A name is one word."""
    return [
        word for token in filled.tree.tokens for word in _said(token, filled, attributes, subject)
    ]


def grammar_of(filled: Filled, attributes: Mapping[str, Attribute], subject: str) -> Grammar:
    """An initial tree for the sentence and for each phrase, and an auxiliary one for each modifier.

    A tree says the facts of its slots. Its phrases say their values.
    """

    def facts(tokens: Tokens) -> tuple[Literal, ...]:
        slots = filter(is_slot, tokens)
        return tuple(relation_literal(t) for slot in slots for t in attributes[slot].triples)

    def named(tokens: Tokens) -> Tokens:
        return tuple(subject if each == SUBJECT else each for each in tokens)

    trees = [("S", named(filled.tree.initial), filled.tree.initial, facts(filled.tree.initial))]
    for host, is_after, tokens in filled.tree.modifiers:
        leaves = (_FOOT, *tokens) if is_after else (*tokens, _FOOT)
        trees.append((host, leaves, leaves, facts(tokens)))
    for slot in filled.phrases:
        words = tuple(_said(slot, filled, attributes, subject))
        values = tuple(Literal("value", (each.object,)) for each in attributes[slot].triples)
        trees.append((slot, words, (VALUE,) * len(words), values))
    schemas, entries = [], []
    for number, (root, words, tokens, semantics) in enumerate(trees, 1):
        family = (
            f"attribute.{number}.{'_'.join(map(_category, filter(is_slot, tokens))) or 'value'}"
        )
        children = (
            _leaf(at, root, *each) for at, each in enumerate(zip(words, tokens, strict=True))
        )
        anchor = Node("head", NodeKind.ANCHOR, noadj=True)
        top = Node("n0", top=features(cat=_category(root)), children=(*children, anchor))
        schemas.append(Schema(family, top, _FOOT in tokens))
        entries.append(Entry(("",), family, semantics=semantics))
    return Grammar(tuple(schemas), tuple(entries))


def _said(
    token: str, filled: Filled, attributes: Mapping[str, Attribute], subject: str
) -> Iterator[str]:
    for word in filled.phrases.get(token, (token,)):
        if word == VALUE:
            *others, last = attributes[token].names
            yield f"{', '.join(others)} and {last}" if others else last
        else:
            yield subject if word == SUBJECT else word


def _leaf(at: int, root: str, word: str, token: str) -> Node:
    if token == _FOOT:
        return Node(f"n{at + 1}", NodeKind.FOOT, features(cat=_category(root)))
    if is_slot(token):
        return Node(f"n{at + 1}", NodeKind.SUBSTITUTION, features(cat=_category(token)))
    return Node(f"w{at}", NodeKind.LEX, words=(word,))


def _category(slot: str) -> str:
    return slot.strip("{}").replace("?", "_asked")
