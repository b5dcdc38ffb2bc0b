"""Finds which of a tree's words name each variable that it names."""

import re
from collections.abc import Iterator, Mapping, Sequence

from corpora.genre import ATTRIBUTES
from corpora.graph import Graph
from corpora.scenario import Instance
from grammars.english.coordination import conjunction_for
from grammars.english.morphology import plurals
from grammars.english.words import ARTICLES, FUNCTION_WORDS, PERSONAL, name_words
from realiser.entries import Proposal
from realiser.marking.ranges import Range, merged, spelling, without
from realiser.marking.trees import PlacedTree
from realiser.spans import Ranges

_CONJUNCTIONS = f"(?:{conjunction_for(False)}|{conjunction_for(True)})"
_SEPARATOR = re.compile(rf"[,;] (?:{_CONJUNCTIONS} )?| {_CONJUNCTIONS} ")
_ARTICLE = re.compile(rf"(?:{'|'.join(sorted(ARTICLES))}) ")
_WORD, _STEM = re.compile(r"\w[\w-]*"), 4
_PRONOUNS = [word for each, forms in PERSONAL.items() for word in (each, forms[0])]


def labels_of(instance: Instance) -> Iterator[str]:
    """The ways in which a text may spell it."""
    yield from (instance.type, *instance.value.spellings().values())
    yield from (" ".join(name_words(each)) for each in instance.labels)
    yield from plurals(instance.type)[:1] if instance.type[-1:].isalpha() else ()


def in_noun_phrase(
    tree: PlacedTree, variables: Sequence[str], graph: Graph, text: str
) -> dict[str, Ranges]:
    """For a tree that only names: one variable, or the members of a list in one leaf."""
    entry, anchor = tree.step.tree.entry, _anchor(tree)
    phrase = entry.noun_phrase if isinstance(entry, Proposal) else None
    if variables[1:] and anchor:
        return dict(_members(variables, anchor, graph, text))
    if phrase and anchor:
        # One leaf may have the determiner too.
        (start, end), written = anchor, tree.step.word_at(_anchor_leaf(tree))
        is_joined = len(written.split()) > len(phrase.word.split())
        if is_joined and text[start:end].lower().startswith(f"{phrase.determiner} "):
            start += len(phrase.determiner) + 1
        return {variables[0]: ((start, end),)}
    first, *rest = places = sorted(tree.places.values()) or [(0, 0)]
    is_article = rest and first != anchor and text[slice(*first)].lower() in ARTICLES
    return dict.fromkeys(variables, without(rest if is_article else places, (), text))


def _members(
    variables: Sequence[str], whole: Range, graph: Graph, text: str
) -> Iterator[tuple[str, Ranges]]:
    separators = [each.span() for each in _SEPARATOR.finditer(text, *whole)]
    if len(separators) == len(variables) - 1:
        edges = [whole[0], *(edge for each in separators for edge in each), whole[1]]
        for variable, start, end in zip(variables, edges[::2], edges[1::2], strict=True):
            article = _ARTICLE.match(text, start, end)
            yield variable, ((article.end() if article else start, end),)
        return
    start, end = whole  # a name has a separator in it
    for variable in variables:
        found = spelling(labels_of(graph.instances[variable]), ((start, end),), text)
        start = found[0][1] if found else start
        yield variable, found or (whole,)


def in_own_words(
    tree: PlacedTree, names: Mapping[str, object], graph: Graph, text: str
) -> dict[str, Ranges]:
    """For a tree that says relations too. `names` has the label in each variable's literal.

    A variable that is left out has no words of its own: *cheap* in *does not cost much*, or the
    doer of *to cool it*.
    """
    entry, left, found = tree.step.tree.entry, dict(tree.places), dict[str, Ranges]()
    for variable, label in names.items():
        leaves = [each for each in left if tree.step.word_at(each) == label]
        if not leaves and isinstance(entry, Proposal) and _is_anchored_by(entry, variable, tree):
            leaves = [_anchor_leaf(tree)]
        if leaves and leaves[0] in left:
            found[variable] = (left.pop(leaves[0]),)
    words = merged(left.values(), text)
    for variable in (each for each in names if each not in found):
        is_subject = graph.genre is ATTRIBUTES and not graph.instances[variable].key
        labels = _PRONOUNS if is_subject else labels_of(graph.instances[variable])
        if variable not in graph.echoes and (own := spelling(labels, words, text)):
            found[variable], words = own, without(words, own, text)
    for variable in (each for each in names if each not in found and each not in graph.echoes):
        if graph.genre.tells_events and (own := _content_words(words, text)):
            is_verb = isinstance(entry, Proposal) and entry.schema  # a row's tree has no more
            own = own if is_verb else by_stem(graph.instances[variable], own, text) or own
            found[variable], words = own, without(words, own, text)
    return found


def _content_words(ranges: Ranges, text: str) -> Ranges:
    """The *lifted* of *is lifted by*."""
    words = (each for own in ranges for each in _WORD.finditer(text, *own))
    return merged((e.span() for e in words if e[0].lower() not in FUNCTION_WORDS), text)


def by_stem(instance: Instance, ranges: Ranges, text: str) -> Ranges:
    """The first word that begins as its name does: *rate* for `Rate-Value`."""
    stems = tuple(word[:_STEM].lower() for each in instance.labels for word in name_words(each)[:1])
    words = (each for own in ranges for each in _WORD.finditer(text, *own))
    return tuple(each.span() for each in words if each[0].lower().startswith(stems))[:1]


def _is_anchored_by(entry: Proposal, variable: str, tree: PlacedTree) -> bool:
    if entry.pattern:
        return bool(entry.pattern.head) and entry.topic == variable
    is_pronoun = entry.noun_phrase and len(tree.step.tree.skeleton.compiled.nodes) == 1
    return bool(is_pronoun and entry.noun_phrase and entry.noun_phrase.variable == variable)


def _anchor_leaf(tree: PlacedTree) -> int:
    anchor = tree.step.tree.skeleton.compiled.anchor
    return -1 if anchor is None else anchor


def _anchor(tree: PlacedTree) -> Range | None:
    return tree.places.get(_anchor_leaf(tree))
