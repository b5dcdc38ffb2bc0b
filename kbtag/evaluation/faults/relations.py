"""Amounts, degrees and truth values whose relation a text does not tell: "contains 8 g"."""

from collections.abc import Iterator

from corpora.scenario import Triple
from grammars.english.currencies import codes_of
from grammars.english.lists import word_table
from grammars.english.paraphrases import DEGREES, EMPTY_VERBS, lemmas, roots
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.units import unit_of
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.polarity import negated_form
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.faults.units import unit_positions
from kbtag.evaluation.faults.usage import WordCredits
from kbtag.evaluation.faults.vocabulary import InputWords, is_content, listed, relation_words, tells

_MEASURES = word_table("faithfulness", "measures")


def relation_faults(text: CheckedText, usage: WordCredits) -> Iterator[Finding]:
    for triple, value in text.facts():
        is_measure = value.sort.is_amount or value.text.lower() in DEGREES
        is_due = value.sort is Sort.TRUTH or (is_measure and text.mentions[triple.object])
        if is_due and relation_words(triple.relation) and not _is_told(triple, text, usage):
            label = text.label(triple.object)
            yield Finding("relation", f"nothing says {triple.relation}, whose value is {label}")


def _is_told(triple: Triple, text: CheckedText, usage: WordCredits) -> bool:
    relation = triple.relation
    if any(tells(word, relation) or negated_form(word, relation) for word in _words(triple, text)):
        return True
    if _is_shown_by_unit(triple, text) or _is_count(triple, text):
        return True
    own = InputWords(text.scenario)
    referred = {
        root for each in text.references for word in _words(triple, each) for root in roots(word)
    }
    units = {text.words[at] for at in unit_positions(text)}
    return any(
        usage.says_relation(word, relation) or not referred.isdisjoint(roots(word))
        for word in _words(triple, text)
        if is_content(word) and word not in own and word not in units
        if EMPTY_VERBS.isdisjoint(lemmas(word))
    )


def _is_shown_by_unit(triple: Triple, text: CheckedText) -> bool:
    """Whether it is the only fact in a unit that measures just that: "a 24 inch screen"."""
    measures = {each: _measured_by(value.unit) for each, value in text.facts() if value.unit}
    own = measures.get(triple, "")
    is_named = not relation_name(triple.relation).lemmas.isdisjoint(_MEASURES.get(own, "").split())
    return is_named and [*measures.values()].count(own) == 1


def _measured_by(unit: str) -> str:
    category, dash, _ = (unit_of(unit) or "").partition("-")
    return category if dash else "currency" * bool(codes_of(unit))


def _is_count(triple: Triple, text: CheckedText) -> bool:
    """Whether a bare `count` stands before what it counts: "4 cafes"."""
    if not set(relation_words(triple.relation)) <= listed("bare_counts"):
        return False
    return any(text.word(each.stop).isalpha() for each in text.mentions[triple.object])


def _words(triple: Triple, text: CheckedText) -> list[str]:
    """The words of the sentences that have the value, less the names of other things."""
    places = text.mentions[triple.object]
    sentences = {text.sentences[place.start] for place in places} or set(text.sentences)
    positions = [*text.free, *(at for place in places for at in place)]
    return [text.words[at] for at in positions if text.sentences[at] in sentences]
