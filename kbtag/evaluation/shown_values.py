"""The values that a text may show in other words than their own: "she", "Swedish", "died"."""

from corpora.scenario import Scenario
from grammars.english.lists import word_set, word_table
from grammars.english.relations.names import relation_name
from kbtag.evaluation.name_mentions import FoldedText

_SHOWN_BY = word_table("faithfulness", "shown_by")
_ADJECTIVES = word_table("faithfulness", "irregular_nations")
_NATIONS = word_set("faithfulness", "nation_relations")
_ENDINGS = tuple(word_set("faithfulness", "nation_endings"))
_SHORTEST_STEM, _LONGEST_ENDING = 3, 3


def shown_places(variable: str, scenario: Scenario, text: FoldedText) -> list[range]:
    """Where the text has a word that shows the variable's value."""
    name = scenario.instances[variable].value.short_text.lower()
    own = _SHOWN_BY.get(name, "").split()
    leading = (relation_name(each.relation) for each in scenario.triples if each.object == variable)
    is_nation = any(not _NATIONS.isdisjoint(each.lemmas) for each in leading)
    return [
        range(at, at + 1)
        for at, word in enumerate(text.words if own or is_nation else ())
        if word in own or (is_nation and _is_adjective_of(word, name))
    ]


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
