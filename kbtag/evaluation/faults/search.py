"""Runs every test of a text."""

from corpora.scenario import Scenario
from kbtag.evaluation.faults.content_words import word_faults
from kbtag.evaluation.faults.direction import direction_faults
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.numbers import number_faults
from kbtag.evaluation.faults.polarity import polarity_faults
from kbtag.evaluation.faults.qualifiers import limit_faults, qualifier_faults
from kbtag.evaluation.faults.relations import relation_faults
from kbtag.evaluation.faults.tense import tense_faults
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.faults.units import unit_faults
from kbtag.evaluation.faults.usage import WordCredits
from kbtag.evaluation.faults.verbatim import verbatim_faults


def find_faults(output: str, scenario: Scenario, usage: WordCredits) -> tuple[Finding, ...]:
    """The faults in an output. An empty one has none, and counts against coverage instead."""
    if not output.strip():
        return ()
    text = CheckedText(output, scenario)
    findings = (
        *number_faults(text),
        *unit_faults(text),
        *qualifier_faults(text),
        *limit_faults(text),
        *polarity_faults(text),
        *verbatim_faults(text),
        *relation_faults(text, usage),
        *word_faults(text, usage),
        *direction_faults(text),
        *tense_faults(text),
    )
    return tuple(dict.fromkeys(findings))
