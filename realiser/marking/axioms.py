"""The spans of an ontology's axioms, from the constituents of their sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from grammars.english.axioms.parts import Constituent
from grammars.english.surface import places_of
from realiser.marking.ranges import Range, merged
from realiser.spans import EntitySpans, FactSpans, Spans


def spans_of_axioms(
    axioms: Sequence[str], sentences: Iterable[tuple[Constituent, Range]], text: str
) -> Spans:
    """An axiom has the whole of each sentence that says any of it."""
    said: dict[int, list[Range]] = defaultdict(list)
    mentions: dict[str, list[Range]] = defaultdict(list)
    for sentence, (start, end) in sentences:
        for at in sentence.axioms:
            said[at].append((start, end))
        words = list(_words(sentence))
        places = places_of((word for word, _ in words), text[start:end])
        for (_, term), place in zip(words, places, strict=True):
            if term and place:
                mentions[term].append((start + place[0], start + place[1]))
    return Spans(
        tuple(FactSpans(axioms[at], None, merged(said[at], text)) for at in sorted(said)),
        tuple(EntitySpans(term, term, tuple(own)) for term, own in mentions.items()),
    )


def _words(part: Constituent) -> Iterator[tuple[str, str]]:
    for each in part.tokens:
        yield from [(each, part.term)] if isinstance(each, str) else _words(each)
