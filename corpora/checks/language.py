"""Warns of a training corpus that is plainly not English."""

import logging
import re
from collections.abc import Sequence

from corpora.scenario import Scenario
from grammars.english.words import FUNCTION_WORDS

_WORD = re.compile(r"[^\W\d_]+")
_SAMPLE = 500  # scenarios
_FEWEST_WORDS = 40
# Other languages share the shortest function words: "in", "a", "is", "on".
_SHORTEST = 3
_LEAST_SHARE = 0.04
_LEAST_SHARE_OF_ANY_LENGTH = 0.4
_WARNING = """\
%s: the texts do not look like English, having hardly a word such as "the" or "and". \
`induce` parses and inflects English only. \
Templates serve any language; from WebNLG's XML in German:
    kbtag templates convert CORPUS --language de -o data
    kbtag templates learn --graph data/graph.nt --documents data/documents.jsonl \
--language de -o MODEL
    kbtag evaluate MODEL TEST"""
_log = logging.getLogger("kbtag")


def warn_unless_english(scenarios: Sequence[Scenario]) -> None:
    """Warns if the texts have few English function words, leaving aside the input's own words."""
    words: list[str] = []
    texts = [each for each in scenarios if each.references]
    for each in texts[:: len(texts) // _SAMPLE + 1]:
        names = set(_WORD.findall(" ".join(it.type for it in each.instances.values()).lower()))
        for reference in each.references:
            words += (it for it in _WORD.findall(reference.text.lower()) if it not in names)
    english = [word for word in words if word in FUNCTION_WORDS]
    if (
        len(words) >= _FEWEST_WORDS
        and len(english) < _LEAST_SHARE_OF_ANY_LENGTH * len(words)
        and sum(len(word) >= _SHORTEST for word in english) < _LEAST_SHARE * len(words)
    ):
        _log.warning(_WARNING, texts[0].references[0].location.path)
