"""Prepares a sentence about named things for cutting, from its aligned words and its parse."""

from dataclasses import replace

from corpora.graph import Graph
from corpora.phrase import Phrase
from grammars.english.syntax import POSSESSIVE_MARKS
from grammars.english.words import ARTICLES, DETERMINERS, POSSESSOR
from induction.project.projection import Projection
from induction.structures.mention import Mention
from induction.structures.passage import AlignedSentence, Form, NameMention
from induction.structures.sentence import Sentence, Span


def named_sentence(aligned: AlignedSentence, parse: Phrase) -> Sentence:
    """The sentence with its real names, under the parse that was made with stand-ins for them."""
    sentence = Sentence.of(parse)
    tags = list(sentence.tags)
    for mention in aligned.mentions:
        if mention.form in (Form.NAME, Form.SHORT) and mention.position < len(tags):
            tags[mention.position] = "NNP"
    return replace(sentence, words=aligned.words[: len(tags)], tags=tuple(tags))


def first_mentions(aligned: AlignedSentence, graph: Graph) -> list[NameMention]:
    """Each variable's first mention, which becomes its slot. Later ones stay as plain words."""
    first: dict[str, NameMention] = {}
    for mention in sorted(aligned.mentions, key=lambda each: each.position):
        if mention.variable in graph.instances:
            first.setdefault(mention.variable, mention)
    return list(first.values())


def project_names(
    mentions: list[NameMention], graph: Graph, sentence: Sentence
) -> list[Projection]:
    taken = {mention.position for mention in mentions}
    projections = []
    for each in mentions:
        at = each.position
        start, end, category = at, at + 1, "NP"
        previous, has_article = sentence.word(at - 1), sentence.word(at - 1) in ARTICLES
        is_premodifier = sentence.tag(end).startswith(("NN", "JJ")) and end not in taken
        if each.form is Form.POSSESSIVE:
            category = POSSESSOR
        elif sentence.word(end) in POSSESSIVE_MARKS:
            start, end, category = at - has_article, end + 1, POSSESSOR
        elif each.form is Form.DESCRIPTION:
            start -= previous in DETERMINERS
        elif has_article and not is_premodifier:
            start -= 1
        elif previous in DETERMINERS or (sentence.tag(at - 1) == "JJ" and at - 1 not in taken):
            category = "NOM"
        mention = Mention(Span(at, at + 1), at, graph.instances[each.variable].type, 1.0)
        projections.append(Projection(each.variable, category, Span(start, end), mention))
    return projections
