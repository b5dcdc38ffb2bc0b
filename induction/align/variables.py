"""Aligns each variable to the mention that fits best overall."""

from collections.abc import Mapping
from dataclasses import replace

from corpora.graph import Graph, ends
from corpora.scenario import Kind
from grammars.english.nominalisation import verbs_behind
from grammars.english.words import FUNCTION_WORDS, NUMBER_WORDS, name_words
from grammars.model.vocabulary import Vocabulary
from grammars.name_matching import pieces
from induction.align.candidates import candidates, event_mention
from induction.align.similarity import same_root
from induction.structures.mention import Alignment, Mention
from induction.structures.sentence import Sentence, Span

_BEAM = 40
_DISTANCE_COST = 0.002
_SHARING_COST = 0.3


def align(graph: Graph, sentence: Sentence, vocabulary: Vocabulary) -> Alignment:
    """The mention of each variable that the sentence mentions."""
    options = {
        variable: candidates(instance, sentence, vocabulary)
        for variable, instance in graph.instances.items()
        if instance.kind is not Kind.PROPERTY
    }
    aligned = _best_assignment(graph, _without_splinters(options))
    missing = [variable for variable in options if variable not in aligned]
    for variable in missing:
        if graph.kind(variable) is not Kind.ENTITY:
            _guess(variable, graph, sentence, aligned)
    for variable in aligned:
        aligned[variable] = _whole_phrase(variable, graph, sentence, aligned)
    for variable in missing:
        if graph.kind(variable) is Kind.ENTITY and _guess(variable, graph, sentence, aligned):
            aligned[variable] = _whole_phrase(variable, graph, sentence, aligned)
    return {variable: aligned[variable] for variable in options if variable in aligned}


def _neighbours(graph: Graph, variable: str) -> list[str]:
    pairs = (ends(triple) for triple in graph.triples)
    return [end for pair in pairs if variable in pair for end in pair if end != variable]


def _without_splinters(options: Mapping[str, list[Mention]]) -> dict[str, list[Mention]]:
    """Drops loose matches that would break up an exact one."""
    exact = {mention.span for each in options.values() for mention in each if mention.fit >= 1}

    def is_splinter(mention: Mention) -> bool:
        return mention.fit < 1 and any(s.holds(mention.span) and s != mention.span for s in exact)

    return {v: [each for each in options[v] if not is_splinter(each)] for v in options}


def _best_assignment(graph: Graph, options: Mapping[str, list[Mention]]) -> dict[str, Mention]:
    """A beam search for mentions that fit well, do not overlap and lie near their neighbours."""
    beam: list[tuple[float, dict[str, Mention]]] = [(0.0, {})]
    for variable in sorted(options, key=lambda variable: len(options[variable])):
        neighbours = _neighbours(graph, variable)
        extended = []
        for score, chosen in beam:
            for mention in options[variable]:
                clashes = [other for other in chosen if chosen[other].span.overlaps(mention.span)]
                if not all(
                    chosen[other].span == mention.span
                    and graph.instances[other].type == graph.instances[variable].type
                    for other in clashes
                ):
                    continue
                near = (chosen[other].head for other in neighbours if other in chosen)
                distance = sum(abs(head - mention.head) for head in near)
                gain = mention.fit - _DISTANCE_COST * distance - _SHARING_COST * bool(clashes)
                extended.append((score + gain, {**chosen, variable: mention}))
        beam = sorted(extended + beam, key=lambda state: -state[0])[:_BEAM]
    return beam[0][1]


def _free(position: int, sentence: Sentence, aligned: Alignment) -> bool:
    word = sentence.word(position)
    return (
        sentence.is_word(position)
        and word not in FUNCTION_WORDS
        and word not in NUMBER_WORDS
        and not any(position in mention.span.positions for mention in aligned.values())
    )


def _guess(variable: str, graph: Graph, sentence: Sentence, aligned: dict[str, Mention]) -> bool:
    """Gives a variable that no word resembles the free word of its class nearest its neighbours."""
    kind, label = graph.kind(variable), graph.instances[variable].type
    relation_words = pieces(" ".join(w for t in graph.triples for w in name_words(t.relation)))

    def suits(position: int) -> bool:
        word, tag = sentence.word(position), sentence.tag(position)
        if any(same_root(word, other) for other in relation_words):
            return False
        if kind is Kind.EVENT:
            return tag.startswith("V") or (tag.startswith("N") and bool(verbs_behind(word)))
        if kind is Kind.TEXT:
            return tag.startswith(("J", "CD"))
        return tag.startswith("N") and not sentence.tag(position + 1).startswith("N")

    near = [aligned[other].head for other in _neighbours(graph, variable) if other in aligned]
    free = [p for p in range(len(sentence)) if _free(p, sentence, aligned) and suits(p)]
    if not free or not near:
        return False
    head = min(free, key=lambda position: sum(abs(position - other) ** 0.5 for other in near))
    if kind is Kind.EVENT:
        aligned[variable] = event_mention(sentence, head, label, 0.0, set())
    else:
        aligned[variable] = Mention(Span(head, head + 1), head, label, 0.0)
    return True


def _whole_phrase(variable: str, graph: Graph, sentence: Sentence, aligned: Alignment) -> Mention:
    """Widens a mention over the free words of its compound: "oxygen" to "oxygen molecules"."""
    mention, kind = aligned[variable], graph.kind(variable)
    others = {other: each for other, each in aligned.items() if each.head != mention.head}
    start, end = mention.span
    phrase = sentence.phrase_around(mention.head)

    def joins(position: int, tags: tuple[str, ...]) -> bool:
        return (
            position in phrase.positions
            and sentence.tag(position).startswith(tags)
            and _free(position, sentence, others)
        )

    if kind is Kind.TEXT:
        # "helical shaped" is one adjective.
        is_suffix = sentence.word(end).endswith("ed") and joins(end, ("JJ", "VBN"))
        return replace(mention, span=Span(start, end + is_suffix))
    if kind is Kind.EVENT and not sentence.tag(mention.head).startswith("N"):
        return mention
    while joins(start - 1, ("JJ", "NN")):
        start -= 1
    while kind is Kind.ENTITY and joins(end, ("NN",)):
        end += 1
    head = end - 1 if end > mention.span.end else mention.head
    return replace(mention, span=Span(start, end), head=head)
