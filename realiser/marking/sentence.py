"""The words of each triple and each variable of one sentence, as the chart had them."""

import re
from bisect import bisect
from collections.abc import Iterable, Sequence

from corpora.genre import ATTRIBUTES
from corpora.graph import Graph
from corpora.scenario import Kind, Triple
from grammars.english.markers import COORDINATOR
from grammars.english.words import PREPOSITIONS
from realiser.marking.mentions import by_stem, in_noun_phrase, in_own_words, labels_of
from realiser.marking.ranges import merged, spelling, without
from realiser.marking.trees import PlacedTree
from realiser.spans import Ranges

_LAST_WORD = re.compile(r"\S+$")
_OPENING = re.compile(f"{COORDINATOR} ")
_JOINT = re.compile(rf", (?:{COORDINATOR} )?| {COORDINATOR} ")


class MarkedSentence:
    """A sentence of the rewritten graph, with the words of its parts.

    `names` has each variable's own words, and `phrases` those with their article. `relations` has
    the rest of each triple's tree.
    """

    def __init__(self, graph: Graph, trees: Iterable[PlacedTree], text: str) -> None:
        self.graph, self._text, self._triples = graph, text, frozenset(graph.triples)
        self.names: dict[str, Ranges] = {}
        self.phrases: dict[str, Ranges] = {}
        self.relations: dict[Triple, Ranges] = {}
        self._shared: list[list[Triple]] = []
        for tree in trees:
            self._add(tree)
        for triples in self._shared:
            self.relations |= {each: self._own_part(each, triples) for each in triples}
        for triple, words in self.relations.items():
            self._add_unnamed(triple, words)

    def _add(self, tree: PlacedTree) -> None:
        graph, text, triples, labels = self.graph, self._text, [], {}
        for each in tree.literals:
            first, last = str(each.arguments[0]), each.arguments[-1]
            if (triple := Triple(first, str(each.predicate), str(last))) in self._triples:
                triples.append(triple)
            elif first not in graph.groups:
                labels[first] = last
        words = merged(tree.places.values(), text)
        is_frame = graph.genre is ATTRIBUTES and not all(graph.instances[e].key for e in labels)
        if labels and not (triples or is_frame):
            names = in_noun_phrase(tree, list(labels), graph, text)
            self.names |= names
            self.phrases |= dict.fromkeys(names, words) if len(names) == 1 else names
        else:
            names = in_own_words(tree, labels, graph, text)
            self.names |= names
            self.phrases |= names
            joint = _OPENING.match(text, words[0][0]) if words else None
            taken = [each for own in names.values() for each in own]
            rest = without(words, (*taken, joint.span()) if joint else taken, text)
            self.relations |= dict.fromkeys(triples, rest)
            self._shared += [triples] * (len(triples) > 1)
            for variable in (
                labels.keys() - names.keys() - graph.echoes.keys() if not (rest or is_frame) else ()
            ):
                self.names[variable] = self.phrases[variable] = words  # "she" says "female"

    def _own_part(self, triple: Triple, others: Sequence[Triple]) -> Ranges:
        """One fact's part of a tree for several: its clause, less other objects' prepositions."""
        text, words = self._text, self.relations[triple]
        own = self._start_of(triple.object)
        found = (self._start_of(each.object) for each in others)
        starts = {at for at in found if at is not None and at != own}
        if own is None or not starts or not words:
            return words
        joints = _JOINT.finditer(text, min(own, *starts), max(own, *starts))
        names = [each for ranges in self.phrases.values() for each in ranges]
        cuts = [e.span() for e in joints if not any(a <= e.start() < b for a, b in names)]
        # A clause ends at the first joint after an object.
        ends = [e for at in sorted((own, *starts))[:-1] for e in cuts[bisect(cuts, (at, 0)) :][:1]]
        start = max((end for _, end in ends if end <= own), default=0)
        end = min((at for at, _ in ends if at > own), default=len(text))
        clause = without(words, ((0, start), (end, len(text))), text)
        shared = without(words, ((min(own, *starts), len(text)),), text)
        if not clause:  # "is in Solm, Peru"
            return shared
        if start and text[slice(*clause[0])].partition(" ")[0] in PREPOSITIONS:
            clause = merged((*shared, *clause), text)  # "studied in Solm and at the Lyceum"
        last = (_LAST_WORD.search(text, a, b) for a, b in clause if b + 1 in starts)
        return without(clause, (e.span() for e in last if e and e[0].lower() in PREPOSITIONS), text)

    def _start_of(self, variable: str) -> int | None:
        phrases = (self.phrases.get(each) for each in self.members(variable))
        return min((each[0][0] for each in phrases if each), default=None)

    def _add_unnamed(self, triple: Triple, words: Ranges) -> None:
        """A value with no phrase of its own is said by its relation's words: *is open*."""
        for variable in (*self.members(triple.object), triple.subject):
            instance = self.graph.instances[variable]
            if variable not in self.names and (instance.key or instance.kind is Kind.PROPERTY):
                found = spelling(labels_of(instance), words, self._text)
                if self.graph.genre.tells_events:
                    found = found or by_stem(instance, words, self._text)
                self.names[variable] = self.phrases[variable] = found or words

    def members(self, variable: str) -> tuple[str, ...]:
        """Those of a list, or else the variable itself."""
        if variable not in self.graph.groups:
            return (variable,)
        return tuple(e for each in self.graph.groups[variable] for e in self.members(each))
