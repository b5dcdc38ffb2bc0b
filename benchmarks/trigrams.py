"""A trigram model over a grammar's own words, for grammars that come with no text."""

import random
from pathlib import Path

from induction.lm.ngram import NgramCounts, write_arpa
from tag.grammar import Grammar

_SENTENCES = 2000
_LONGEST = 12


def write_trigrams(grammar: Grammar, path: Path, size: int = _SENTENCES) -> Path:
    """From random strings, so that it knows many orders of the words and few states recombine."""
    words = {word for entry in grammar.entries for word in entry.lemmas}
    words |= {word for each in grammar.schemas for node in each.root.walk() for word in node.words}
    tokens = sorted({token for word in words for token in word.lower().split()})
    generator = random.Random(size)
    corpus = [generator.choices(tokens, k=generator.randint(1, _LONGEST)) for _ in range(size)]
    write_arpa(NgramCounts.of(corpus, 3), path)
    return path
