"""Aligns a text with a graph of named things. It needs no parser."""

from collections.abc import Sequence

from corpora.scenario import Instance, Scenario
from grammars.english.lists import word_list, word_table
from grammars.english.values import by_shape
from grammars.name_matching import Letters
from induction.align.naming.anaphora import Resolver
from induction.align.naming.attribution import attribute
from induction.align.naming.choice import choose
from induction.align.naming.name_finding import find_names
from induction.align.naming.segmentation import TextToken, sentences_of
from induction.align.naming.spans import NameSpan
from induction.align.naming.value_finding import find_date, find_number
from induction.structures.passage import AlignedSentence, Form, NameMention

_NAME_STAND_INS = word_list("parsing", "name_stand_ins")
_VALUE_STAND_INS = word_table("parsing", "value_stand_ins")


def align_text(scenario: Scenario, text: str) -> list[AlignedSentence]:
    """Every sentence of the text in order, whether or not it says a triple."""
    letters = Letters(text)
    candidates = [
        span
        for variable, instance in scenario.instances.items()
        for span in _candidates(letters, variable, instance)
    ]
    sentences = sentences_of(text, choose(text, candidates))
    Resolver(scenario, sentences).resolve()
    return [
        AlignedSentence(
            tuple(token.word for token in tokens),
            _parser_words(scenario, tokens),
            tuple(
                NameMention(token.variable, at, token.form)
                for at, token in enumerate(tokens)
                if token.variable is not None
            ),
            tuple(triples),
        )
        for tokens, triples in zip(sentences, attribute(scenario.triples, sentences), strict=True)
    ]


def _candidates(letters: Letters, variable: str, instance: Instance) -> list[NameSpan]:
    # Writers reword by shape, whatever the relation.
    value = by_shape(instance.name)
    if date := instance.value.date or value.date:
        return find_date(letters.text, variable, date)
    if quantity := value.quantity:
        return find_number(letters.text, variable, quantity)
    return find_names(letters, variable, instance.name)


def _parser_words(scenario: Scenario, tokens: Sequence[TextToken]) -> tuple[str, ...]:
    """The words that the parser gets: "Boston was founded in 1990" for any name and date.

    Stand-ins go by position, so that sentences of one pattern share a parse.
    """
    words = []
    names = 0
    for token in tokens:
        if token.variable is None or token.form not in (Form.NAME, Form.SHORT):
            words.append(token.word.rpartition(" ")[2])  # the head, if it is a description
            continue
        sort = scenario.instances[token.variable].value.sort
        if stand_in := _VALUE_STAND_INS.get(sort.value_class):
            words.append(stand_in)
        else:
            words.append(_NAME_STAND_INS[names % len(_NAME_STAND_INS)])
            names += 1
    return tuple(words)
