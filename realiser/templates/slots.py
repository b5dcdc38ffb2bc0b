"""The spans of a text that templates made, from the places of their slots."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from corpora.graph import relation_literal
from corpora.scenario import Scenario, Triple
from grammars.geni.writer import format_literal
from grammars.templates.template import Edge
from realiser.marking.ranges import Range, apart, merged, without
from realiser.spans import EntitySpans, FactSpans, Spans
from realiser.templates.verbaliser import Places, TemplateSentence


def spans_of_sentences(
    scenario: Scenario,
    sentences: Sequence[tuple[TemplateSentence, Places]],
    triples: Mapping[Edge, Sequence[Triple]],
) -> Spans:
    """A template's own words are those of all its facts."""
    text, start = " ".join(each.text for each, _ in sentences), 0
    facts: dict[Triple, FactSpans] = {}
    mentions: dict[str, list[Range]] = defaultdict(list)
    for sentence, places in sentences:
        slots = [(term, (start + first, start + last)) for term, first, last in places]
        whole = start, start + len(sentence.text.removesuffix("."))
        words = without([whole], (place for _, place in slots), text)
        for edge in sentence.triples:
            subject, object_ = (tuple(e for term, e in slots if term == end) for end in edge[::2])
            ranges = merged((*subject, *words, *object_), text)
            for each in triples[edge]:
                spelt = format_literal(relation_literal(each))
                facts[each] = FactSpans(spelt, each[:], ranges, subject, words, object_)
                mentions[each.subject] += subject
                mentions[each.object] += object_
        start += len(sentence.text) + 1
    named = ((variable, each.type) for variable, each in scenario.instances.items())
    return Spans(
        tuple(facts[each] for each in scenario.triples if each in facts),
        tuple(EntitySpans(e, name, apart(mentions[e])) for e, name in named if mentions[e]),
    )
