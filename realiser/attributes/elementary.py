"""A chosen sentence as elementary trees, for the chart to derive and `explain` to show."""

from collections.abc import Iterator, Mapping

from corpora.attributes import Attribute
from corpora.graph import relation_literal
from grammars.english.coordination import in_a_list
from grammars.model.attribute_grammar import SUBJECT, VALUE, Tokens, is_slot
from realiser import flat_trees
from realiser.attributes.filling import Filled
from tag.features import features
from tag.grammar import Entry, Grammar, Schema
from tag.semantics import Literal
from tag.trees import Node

_FOOT = "{}"


def words_of(filled: Filled, attributes: Mapping[str, Attribute], subject: str) -> list[str]:
    """The sentence's words, of which a name is one."""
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
    schemas: list[Schema] = []
    entries = []
    for number, (root, words, tokens, semantics) in enumerate(trees, 1):
        family = (
            f"attribute.{number}.{'_'.join(map(_category, filter(is_slot, tokens))) or 'value'}"
        )
        nodes = [_leaf(at, root, *each) for at, each in enumerate(zip(words, tokens, strict=True))]
        made = flat_trees.flat_entry(family, features(cat=_category(root)), nodes)
        schemas += filter(None, [made.schema])
        entries.append(Entry(made.lemmas, family, semantics=semantics))
    return Grammar(tuple(schemas), tuple(entries))


def _said(
    token: str, filled: Filled, attributes: Mapping[str, Attribute], subject: str
) -> Iterator[str]:
    for word in filled.phrases.get(token, (token,)):
        if word == VALUE:
            yield in_a_list(attributes[token].names)
        else:
            yield subject if word == SUBJECT else word


def _leaf(at: int, root: str, word: str, token: str) -> Node:
    if token == _FOOT:
        return flat_trees.foot(cat=_category(root))
    if is_slot(token):
        return flat_trees.slot(cat=_category(token))
    return flat_trees.word(word, f"w{at}")


def _category(slot: str) -> str:
    return slot.strip("{}").replace("?", "_asked")
