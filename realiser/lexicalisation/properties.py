"""Whether a value that stands as an adjective still tells which property it is of."""

from corpora.graph import VALUE, Graph
from corpora.scenario import Kind
from grammars.english.paraphrases import DEGREES, EVIDENT_PROPERTIES, says
from grammars.english.relations.names import relation_name
from realiser.entries import Binding, Pattern
from realiser.ranking.evidence import Record


def is_evident(value: str, relation: str) -> bool:
    """A "red pump" has that colour, but a "high pump" is none with a high pressure."""
    name = relation_name(relation)
    is_plain = len(name.words) == 1 and not (name.negator or name.qualifier)
    return is_plain and name.head in EVIDENT_PROPERTIES and value.lower() not in DEGREES


def keeps_property(pattern: Pattern, binding: Binding, graph: Graph, record: Record) -> bool:
    """Whether a learnt tree names each value's property, or the corpus did without the name."""
    words = [each.word for each in pattern.tokens if each.word]
    for _, relation, variable in pattern.relations:
        instance = graph.instances[binding[variable]]
        if instance.value.truth is not None:
            return False
        if instance.kind is Kind.TEXT and relation != VALUE and not relation.startswith("any."):
            members = graph.groups.get(binding[variable], (binding[variable],))
            is_named = any(says(word, relation_name(relation).head) for word in words)
            values = (graph.instances[each].type for each in members)
            seen = set(record.fillers.get(variable, ())) - DEGREES
            if not is_named and not all(
                each in seen or is_evident(each, relation) for each in values
            ):
                return False
    return True
