"""Where a report's outputs go wrong: by their faults, the sources of their words, and relation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from corpora.graph import COORDINATION, INSTANCE_OF, VALUE
from corpora.scenario import Scenario, Unreadable
from corpora.tables.phrase_table import format_rows
from grammars.english.clauses import OBJECT, SUBJECT
from grammars.english.words import name_words
from kbtag.evaluation.faithfulness import Check
from kbtag.workbench.explaining.explanation import Explanation
from kbtag.workbench.phrase_listing import PhraseRow

BACKED_OFF, FLAGGED = "backed off", "flagged"
FAULTS = (BACKED_OFF, "left out", FLAGGED, "not mentioned", "foreign", "unreadable")
_NAMINGS = tuple(f"{each}(" for each in (INSTANCE_OF, VALUE, COORDINATION))


class Row(NamedTuple):
    """One input's row in the report. `bleu` is smoothed, and None if the input is not scored."""

    explanation: Explanation
    triples: Sequence[tuple[str, str, str]]
    references: Sequence[str]
    category: str
    bleu: float | None
    remarks: Sequence[str]
    faults: Sequence[str]
    sources: Sequence[str]


class RelationCost(NamedTuple):
    """How the outputs with one relation fare.

    `cost` is in points of the outputs' mean smoothed BLEU. `phrases` are rows of a table.
    """

    name: str
    inputs: int
    bleu: float
    cost: float
    backed_off: int
    flagged: int
    phrases: str


def row_of(
    given: Scenario | Unreadable, why: Explanation, check: Check | None, bleu: float | None
) -> Row:
    if isinstance(given, Unreadable):
        return Row(why, (), (), "", None, [f"unreadable: {given.error}"], ["unreadable"], ())
    result = why.realisation
    found = {
        "left out": result.uncovered,
        BACKED_OFF: result.backed_off,
        "not mentioned": check.missing if check else (),
        "foreign": check.foreign if check else (),
    }
    findings = check.findings if check else ()
    remarks = [f"{name}: {', '.join(each)}" for name, each in found.items() if each]
    remarks += [f"{FLAGGED}, {each}" for each in findings]
    faults = [name for name, each in {**found, FLAGGED: findings}.items() if each]
    references = [each.text for each in given.references]
    sources = sorted(set(_sources(why)))
    return Row(
        why, given.readable_triples(), references, given.category, bleu, remarks, faults, sources
    )


def _sources(why: Explanation) -> Iterator[str]:
    """The origins of the used trees that say a relation, and not only a name."""
    for tree in (tree for each in why.sentences for tree in each.trees if tree.used):
        if not all(each.startswith(_NAMINGS) for each in tree.facts):
            yield tree.origin.partition(" from ")[0]


def relation_costs(
    rows: Sequence[Row], phrases: Mapping[str, Sequence[PhraseRow]]
) -> list[RelationCost]:
    """The BLEU that each relation costs, dearest first.

    What an output lacks of 100 is shared evenly among its facts.
    """
    scored = [(row, row.bleu) for row in rows if row.bleu is not None]
    having: dict[str, list[tuple[Row, float, float]]] = defaultdict(list)
    for row, bleu in scored:
        relations = [relation for _, relation, _ in row.triples]
        for name in dict.fromkeys(relations):
            having[name].append((row, bleu, relations.count(name) / len(relations)))
    costs = (
        RelationCost(
            name,
            len(own),
            fmean(bleu for _, bleu, _ in own),
            sum((100 - bleu) * share for _, bleu, share in own) / len(scored),
            sum(_has(name, row.explanation.realisation.backed_off) for row, _, _ in own),
            sum(FLAGGED in row.faults for row, _, _ in own),
            _phrase_rows(name, phrases.get(name, ())),
        )
        for name, own in having.items()
    )
    return sorted(costs, key=lambda each: (-each.cost, each.name))


def _has(relation: str, facts: Iterable[str]) -> bool:
    return any(each.startswith((f"{relation}(", f'"{relation}"(')) for each in facts)


def _phrase_rows(relation: str, listed: Sequence[PhraseRow]) -> str:
    """A relation's rows for a phrases table: today's wording, or else one from its name."""
    rows = [each[:4] if each.object else each[:2] for each in listed]
    words = " ".join(name_words(relation)).lower().replace("{", "").replace("}", "")
    return format_rows(rows or [(relation, f"{SUBJECT} {words} {OBJECT}")]).rstrip("\n")
