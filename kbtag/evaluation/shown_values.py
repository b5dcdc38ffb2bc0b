"""The values that a text may show in other words than their own: "she", "highly", "UK"."""

import re

from corpora.scenario import Scenario
from grammars.english import dictionary
from grammars.english.currencies import codes_of
from grammars.english.lists import word_set, word_table
from grammars.english.relations.names import relation_name
from grammars.english.variety import in_british
from grammars.english.words import FUNCTION_WORDS
from kbtag.evaluation.name_mentions import FoldedText

_SHOWN_BY = word_table("faithfulness", "shown_by")
_ADJECTIVES = word_table("faithfulness", "irregular_nations")
_NATIONS = word_set("faithfulness", "nation_relations")
_ENDINGS = tuple(word_set("faithfulness", "nation_endings"))
_RANGE = re.compile(r"([$£€¥])(\d[\d,.]*) ?[-\u2013] ?\1?(\d[\d,.]*)")
_SHORTEST_STEM, _LONGEST_ENDING = 3, 3


def shown_places(variable: str, scenario: Scenario, text: FoldedText) -> list[range]:
    """Where the text has a word that shows the variable's value."""
    label = scenario.instances[variable].value.short_text
    name = label.lower()
    own = _SHOWN_BY.get(name, "").split()
    leading = (relation_name(each.relation) for each in scenario.triples if each.object == variable)
    is_nation = any(not _NATIONS.isdisjoint(each.lemmas) for each in leading)
    if dictionary.has(name, dictionary.ADJECTIVE) and (adverb := _adverb(name)) in text.words:
        own.append(adverb)
    initials = "".join(word[0] for word in name.split() if word not in FUNCTION_WORDS)
    if initials[1:] and initials in text.words and label[0].isupper():
        own += [initials] * any(text.written(e).isupper() for e in text.places((initials,)))
    found = [
        range(at, at + 1)
        for at, word in enumerate(text.words if own or is_nation else ())
        if word in own or (is_nation and _is_adjective_of(word, name))
    ]
    return found or _in_other_spelling(name, text) or range_places(name, text)


def range_places(label: str, text: FoldedText) -> list[range]:
    """Where a text has a range of sums such as "£20-25" in words: "from £20 to £25"."""
    if not (found := _RANGE.fullmatch(label)):
        return []
    low, high = (FoldedText(each).words for each in found.group(2, 3))
    places = []
    for each in text.places((*low, "to", *high)) + text.places((*low, *high)):
        following = "".join(text.words[each.stop : each.stop + 1])
        if not codes_of(found[1]).isdisjoint(codes_of(following)):
            places.append(range(each.start, each.stop + 1))
        elif text.text[: text.span(each.start)[0]].rstrip().endswith(found[1]):
            places.append(each)
    return places


def _adverb(adjective: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "i", adjective) + "ly"


def _in_other_spelling(name: str, text: FoldedText) -> list[range]:
    """Where the text has "center" for "centre", or the reverse."""
    own = FoldedText(name).words
    wanted, words = (tuple(map(in_british, each)) for each in (own, text.words))
    starts = (at for at in range(len(words)) if wanted and words[at : at + len(own)] == wanted)
    return [range(at, at + len(own)) for at in starts if text.words[at : at + len(own)] != own]


def goes_without_saying(variable: str, scenario: Scenario) -> bool:
    """Whether it is the class *human* of someone who has other facts too."""
    if scenario.instances[variable].type.lower() not in word_set("faithfulness", "evident_classes"):
        return False
    subjects = [each.subject for each in scenario.triples if each.object == variable]
    others = {end for each in scenario.triples if each.object != variable for end in each[::2]}
    return bool(subjects) and others.issuperset(subjects)


def _is_adjective_of(word: str, nation: str) -> bool:
    last = nation.split()[-1]
    stem = last[: max(_SHORTEST_STEM, len(last) - _LONGEST_ENDING)]
    return _ADJECTIVES.get(nation) == word or (word.startswith(stem) and word.endswith(_ENDINGS))
