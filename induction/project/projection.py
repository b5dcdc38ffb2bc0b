"""Projects each aligned variable from its words to the phrase that it heads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from corpora.graph import Graph, ends
from corpora.scenario import Kind
from grammars.english import markers
from grammars.english.morphology import conjugate
from grammars.english.nominalisation import verbs_behind
from grammars.english.syntax import CONJUNCT_JOINTS, LIST_SEPARATORS
from grammars.english.words import ARTICLES, AUXILIARIES, DETERMINERS, NUMBER_WORDS, PREPOSITIONS
from grammars.model.vocabulary import Vocabulary
from induction.structures.mention import Alignment, Mention
from induction.structures.sentence import Sentence, Span


@dataclass(frozen=True, slots=True)
class Projection:
    """A variable's phrase, before any modifier on its right.

    `category` is NP; NOM where the determiner belongs to another tree ("their *leaves*");
    ADJP for a value; or VP for a verb. `attributes` are the values that stand before the noun.
    """

    variable: str
    category: str
    span: Span
    mention: Mention
    attributes: tuple["Projection", ...] = ()
    members: tuple["Projection", ...] = ()


def retag(graph: Graph, sentence: Sentence, alignment: Alignment, words: Vocabulary) -> Sentence:
    """Mends the tags that the alignment knows better: parsers read rare verbs as nouns."""
    tags = list(sentence.tags)
    for position in range(1, len(sentence)):
        if sentence.word(position - 1) == markers.RELATIVE and tags[position] in ("NN", "NNS"):
            tags[position] = "VBZ" if tags[position] == "NNS" else "VBP"
    for variable, mention in alignment.items():
        if graph.kind(variable) is Kind.EVENT:
            tags[mention.head] = _event_tag(sentence, mention, words)
            continue
        for position in mention.span.positions:
            if tags[position].startswith(("V", "MD")):
                tags[position] = "NN" if position == mention.head else "JJ"
    return replace(sentence, tags=tuple(tags))


def _event_tag(sentence: Sentence, mention: Mention, vocabulary: Vocabulary) -> str:
    position = mention.head
    word, tag = sentence.word(position), sentence.tag(position)
    before = position - 1
    while sentence.tag(before) == "RB" or sentence.word(before) in markers.NEGATORS:
        before -= 1
    previous = sentence.word(before)
    is_derived = bool(verbs_behind(word)) and not word.endswith("ing")
    follows_preposition = previous in PREPOSITIONS and previous != markers.INFINITIVE
    has_genitive = sentence.word(position + 1) == markers.GENITIVE
    if previous in DETERMINERS or mention.span.start < position:
        return "NN"
    if tag.startswith("N") and (is_derived or follows_preposition or has_genitive):
        return "NN"
    if previous in markers.BEFORE_INFINITIVE or sentence.tag(before) == "MD":
        return "VB"
    if word.endswith("ing") and vocabulary.lemma(word) != word:
        return "VBG" if position else "NN"
    lemma = vocabulary.lemma(word)
    if previous in AUXILIARIES and word == conjugate(lemma, "VBN"):
        return "VBN"
    if word == conjugate(lemma, "VBZ"):
        return "VBZ"
    if word == lemma:
        return "VBP" if position else "NN"
    return tag if tag in ("VBD", "VBN") else "VBN"


def project(graph: Graph, sentence: Sentence, alignment: Alignment) -> list[Projection]:
    """The outermost phrases, left to right. Of variables that share a mention, one projects."""
    degree = {v: sum(v in ends(triple) for triple in graph.triples) for v in alignment}
    by_end: dict[int, Projection] = {}
    for variable in sorted(alignment, key=lambda v: (alignment[v].head, -degree[v])):
        mention = alignment[variable]
        if mention.span.end in by_end:
            continue
        projection = Projection(variable, "NP", mention.span, mention)
        if graph.kind(variable) is Kind.TEXT:
            projection = replace(projection, category="ADJP")
        elif sentence.tag(mention.head).startswith("V"):
            projection = replace(projection, category="VP")
        else:
            projection = _noun_phrase(projection, graph, sentence, by_end)
        by_end[mention.span.end] = projection
    return sorted(by_end.values(), key=lambda each: each.span)


def _noun_phrase(
    noun: Projection, graph: Graph, sentence: Sentence, by_end: dict[int, Projection]
) -> Projection:
    """Takes in the values and the determiner on the noun's left."""
    start = noun.span.start
    attributes: list[Projection] = []
    while True:
        joined = bool(attributes) and sentence.word(start - 1) in CONJUNCT_JOINTS
        value = by_end.get(start - joined)
        if value is None or not _is_attribute(value, noun.variable, graph):
            break
        del by_end[start - joined]
        attributes.insert(0, replace(value, span=Span(value.span.start, start)))
        start = value.span.start
    previous = sentence.word(start - 1)
    if start in by_end:
        category = "NP" if by_end[start].category == "VP" else "NOM"
    elif previous in ARTICLES or previous in NUMBER_WORDS:
        category, start = "NP", start - 1
    elif previous in DETERMINERS or sentence.tag(start - 1) in ("JJ", "POS", "WP$"):
        category = "NOM"
    else:
        category = "NP"
    span = Span(start, noun.span.end)
    return replace(noun, category=category, span=span, attributes=tuple(attributes))


def _is_attribute(value: Projection, owner: str, graph: Graph) -> bool:
    links = [triple for triple in graph.triples if value.variable in ends(triple)]
    return value.category == "ADJP" and all(owner in ends(triple) for triple in links)


def listed(
    variables: Sequence[str], projections: Sequence[Projection], sentence: Sentence
) -> list[str]:
    """The longest run of these variables that the sentence has as a list."""
    runs: list[list[Projection]] = []
    for each in projections:
        if each.variable not in variables or each.category == "VP":
            continue
        if runs and sentence.text(Span(runs[-1][-1].span.end, each.span.start)) in LIST_SEPARATORS:
            runs[-1].append(each)
        else:
            runs.append([each])
    return [each.variable for each in max(runs, key=len, default=[])]


def grouped(graph: Graph, projections: list[Projection]) -> list[Projection]:
    """The projections with each of the graph's groups as one phrase."""
    by_variable = {each.variable: each for each in projections}
    for group, names in graph.groups.items():
        members = tuple(by_variable[name] for name in names)
        span = Span(members[0].span.start, members[-1].span.end)
        whole = Projection(group, members[0].category, span, members[0].mention, (), members)
        projections = [each for each in projections if each not in members] + [whole]
    return sorted(projections, key=lambda each: each.span)
