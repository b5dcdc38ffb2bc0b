"""Gives each triple to the sentence that says it."""

from collections.abc import Sequence
from functools import lru_cache

from corpora.scenario import Triple
from grammars.english.words import FUNCTION_WORDS, name_words
from induction.align.naming.segmentation import TextToken

_STEM_LENGTH = 4


def stem(word: str) -> str:
    return word[:_STEM_LENGTH].lower()


@lru_cache(maxsize=65536)
def relation_stems(relation: str) -> frozenset[str]:
    words = (word.strip("()").lower() for word in name_words(relation))
    return frozenset(stem(word) for word in words if word not in FUNCTION_WORDS)


def attribute(
    triples: Sequence[Triple], sentences: Sequence[list[TextToken]]
) -> list[list[Triple]]:
    """The triples that each sentence says.

    Of the sentences with both ends, a triple goes to the first with most of its relation's words.
    """
    mentioned = [{token.variable for token in sentence} for sentence in sentences]
    stems = [{stem(token.word) for token in each if token.variable is None} for each in sentences]
    said: list[list[Triple]] = [[] for _ in sentences]
    for triple in dict.fromkeys(triples):
        own = relation_stems(triple.relation)
        places = [
            (-len(own & stems[at]), at)
            for at, variables in enumerate(mentioned)
            if triple.subject in variables and triple.object in variables
        ]
        if places:
            said[min(places)[1]].append(triple)
    return said
