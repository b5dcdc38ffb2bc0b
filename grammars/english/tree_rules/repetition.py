"""Finds what makes a text read like a table: a verb said twice, and a field's name."""

from collections.abc import Iterable
from functools import lru_cache

from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import verb_of
from grammars.english.words import AUXILIARIES, CONJUNCTION, PREPOSITIONS
from grammars.worded_tree import WordedTree, category


def verb_key(words: Iterable[str]) -> str:
    """The first verb of a predicate that is no auxiliary; for "is in", that preposition."""
    word = next((each for each in words if each not in AUXILIARIES), "")
    if word in PREPOSITIONS:
        return word
    return (word.isalpha() and verb_of(word, "VBZ", "VBD", "VBN", "VBP")) or ""


def names_field(words: Iterable[str], relation: str) -> bool:
    """Whether they have the noun that names the relation: "its director is B"."""
    return reading_of(relation).shape is Shape.NOUN and relation_name(relation).head in words


@lru_cache(maxsize=16384)
def verb_of_clause(tree: WordedTree) -> str:
    """That of a main clause or a conjunct that begins with its subject; else ""."""
    first, *rest = tree.tokens
    if category(tree.schema.root) != "S" or not first.variable:
        return ""
    words = [each.word for each in rest if each.word != CONJUNCTION]
    has_noun = words[0] in ("has", "have", "had") and words[1:2] != ["been"]
    return "" if has_noun else verb_key(words)
