"""Whether a value that stands as an adjective still tells which property it is of."""

from corpora.graph import VALUE, Graph
from corpora.scenario import Kind
from grammars.english.paraphrases import DEGREES, EVIDENT_PROPERTIES, says
from grammars.english.relations.names import relation_name
from realiser.entries import Pattern
from realiser.ranking.evidence import Evidence, Place


def is_evident(value: str, relation: str) -> bool:
    """Whether a value tells its property: "red" does, and "high" does not."""
    name = relation_name(relation)
    is_plain = len(name.words) == 1 and not (name.negator or name.qualifier)
    return is_plain and name.head in EVIDENT_PROPERTIES and value.lower() not in DEGREES


class PropertyLicences:
    """The licences for trees about events."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence

    def allow(self, pattern: Pattern, place: Place, whole: Graph, borrower: str = "") -> bool:
        """Whether a learnt tree names each value's property, or the corpus did without the name."""
        graph, binding = place.graph, place.binding
        words = [each.word for each in pattern.tokens if each.word]
        for _, relation, variable in pattern.relations:
            instance = graph.instances[binding[variable]]
            if instance.value.truth is not None:
                return False
            if instance.kind is Kind.TEXT and relation != VALUE and not relation.startswith("any."):
                members = graph.groups.get(binding[variable], (binding[variable],))
                is_named = any(says(word, relation_name(relation).head) for word in words)
                values = (graph.instances[each].type for each in members)
                seen = set(self._evidence.record(pattern).fillers.get(variable, ())) - DEGREES
                if not is_named and not all(
                    each in seen or is_evident(each, relation) for each in values
                ):
                    return False
        return True
