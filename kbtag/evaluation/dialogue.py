"""What the faithfulness check must not hold against the text of a dialogue act."""

import re
from dataclasses import replace

from corpora.scenario import Reference, Scenario
from grammars.english.acts import Force, is_indifferent, kind_of
from grammars.english.relations.names import relation_name

_NOT_MINDING = re.compile(
    r"\b(?:do|does)(?: it)?(?: not| ?n't) (?:care|matter|mind)\b", re.IGNORECASE
)
_FIRST_NEGATIVE = re.compile(r"\b(?:no|not|nothing)\b|n't\b", re.IGNORECASE)


def without_unnamed(text: str, scenario: Scenario) -> tuple[str, Scenario]:
    """Both without the values that do not matter, and the text without its act's own denial.

    The act's usual words, and the names of those attributes, become a reference.
    """
    if not scenario.act:
        return text, scenario
    kind, instances = kind_of(scenario.act), scenario.instances
    open_ = [each for each in scenario.triples if is_indifferent(instances[each.object].type)]
    text = _NOT_MINDING.sub("", text) if open_ else text
    if kind.force is Force.DENIES:
        text = _FIRST_NEGATIVE.sub("", text, count=0 if kind.negates else 1)
    words = [kind.words, *kind.frames, *(_regardless(each.relation) for each in open_)]
    allowed = _FIRST_NEGATIVE.sub("", " ".join(words))
    triples = tuple(each for each in scenario.triples if each not in open_)
    return text, replace(
        scenario,
        triples=triples,
        instances={name: each for name, each in instances.items() if not is_indifferent(each.type)},
        references=(*scenario.references, Reference(allowed, scenario.location)),
    )


def _regardless(relation: str) -> str:
    return " ".join(("regardless of the number of", *relation_name(relation).words))
