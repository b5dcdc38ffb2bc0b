"""Tells a value that is somebody's words, and so needs quotation marks, from a name."""

import re
from collections.abc import Iterable

from grammars.english import dictionary
from grammars.english.lists import word_set
from grammars.english.relations.names import RelationName
from grammars.english.words import AUXILIARIES, FUNCTION_WORDS, RELATIVES

_END_OF_SENTENCE = re.compile(r" ([a-z]{2,})[.!?](?: |$)")
_FINITE = AUXILIARIES - {"be", "been", "being"}


def is_free_text(label: str, relations: Iterable[RelationName]) -> bool:
    """Whether the object of these relations is a sentence, or words such as a motto."""
    words = label.split()
    if len(words) < 2 or '"' in label:
        return False
    if any(each.head in word_set("values", "quoted_heads") for each in relations):
        return any(each.islower() for each in words) and not label.endswith(")")
    if any(map(dictionary.is_known, _END_OF_SENTENCE.findall(label))):
        return True
    # A small word beside it tells a verb from the "do" of "Quinta do Lago".
    return RELATIVES.isdisjoint(words) and any(
        verb in _FINITE and before not in FUNCTION_WORDS and (before.islower() or after.islower())
        for before, verb, after in zip(words, words[1:], words[2:], strict=False)
    )
