"""Content words that neither the input nor a reference accounts for: "the dish Rugby"."""

from collections.abc import Iterator

from corpora.scenario import Kind
from grammars.english.paraphrases import roots
from grammars.english.words import FUNCTION_WORDS
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.numbers import MULTIPLIERS, SPELT
from kbtag.evaluation.faults.polarity import negated_form
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.faults.units import unit_positions
from kbtag.evaluation.faults.usage import WordCredits
from kbtag.evaluation.faults.vocabulary import InputWords, is_content, listed, plain_words

_LINKS = listed("links")
_SHORTEST_STEM = 4
_LONGEST_ENDING = 3


def word_faults(text: CheckedText, usage: WordCredits) -> Iterator[Finding]:
    scenario = text.scenario
    own, units = InputWords(scenario), unit_positions(text)
    referred = {root for each in text.references for word in each.words for root in roots(word)}
    labels = [each.type for each in scenario.instances.values()]
    names = [each.type for each in scenario.instances.values() if each.kind is Kind.NAME]
    relations = [triple.relation for triple in scenario.triples]
    for at in text.free:
        word, written = text.words[at], text.written(range(at, at + 1))
        is_contracted = text.word(at + 1) == "t" and word.endswith("n")
        is_link = any(f"{root} {text.word(at + 1)}" in _LINKS for root in roots(word))
        if not is_content(word) or is_contracted or is_link or word in SPELT or word in MULTIPLIERS:
            continue
        if not (
            at in units
            or word in own
            or not referred.isdisjoint(roots(word))
            or any(
                usage.says_relation(word, each) or negated_form(word, each) for each in relations
            )
            or any(usage.says_entity(word, label) for label in labels)
            or (not written.islower() and any(_is_made_from(word, name) for name in names))
        ):
            yield Finding("word", f'"{written}"')


def _is_made_from(word: str, name: str) -> bool:
    """Whether a word derives from a name, as "Italian" from Italy or "UK" from United Kingdom."""
    parts = [each for each in plain_words(name) if each not in FUNCTION_WORDS]
    if word in "".join(part[0] for part in parts):
        return True
    stems = (part[: max(_SHORTEST_STEM, len(part) - _LONGEST_ENDING)] for part in parts)
    return any(len(stem) >= _SHORTEST_STEM and word.startswith(stem) for stem in stems)
