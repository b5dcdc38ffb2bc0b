"""Where a report's outputs go wrong: by their faults, the sources of their words, and relation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from statistics import fmean
from typing import NamedTuple

from corpora.graph import COORDINATION, INSTANCE_OF, VALUE
from corpora.scenario import Scenario, Unreadable
from corpora.tables.phrase_table import format_rows
from kbtag.evaluation.faithfulness import Check
from kbtag.workbench.explaining.explanation import Explanation
from kbtag.workbench.phrase_listing import PhraseRow
from realiser.spans import Ranges

BACKED_OFF, FLAGGED = "backed off", "flagged"
FAULTS = (BACKED_OFF, "left out", FLAGGED, "not mentioned", "foreign", "unreadable")
_NO_ROW = "No one row says this as the model does."
_REPLACES = "A row replaces every learnt wording of its relation."
_NAMINGS = tuple(f"{each}(" for each in (INSTANCE_OF, VALUE, COORDINATION))


class Row(NamedTuple):
    """One input's row in the report. `bleu` is smoothed, and None if the input is not scored.

    `marks` has, for each of the triples, the ranges of the output that say it.
    """

    explanation: Explanation
    triples: Sequence[tuple[str, str, str]]
    references: Sequence[str]
    category: str
    bleu: float | None
    remarks: Sequence[str]
    faults: Sequence[str]
    sources: Sequence[str]
    marks: Sequence[Ranges] = ()


class RelationCost(NamedTuple):
    """How the outputs with one relation fare.

    `cost` is in points of the outputs' mean smoothed BLEU. `phrases` are rows of a table, and
    `caution` is what to know before using them.
    """

    name: str
    inputs: int
    bleu: float
    cost: float
    backed_off: int
    flagged: int
    phrases: str
    caution: str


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
    spans = next((each.spans for each in result.candidates), None)
    ranges = {each.triple: each.ranges for each in spans.facts} if spans else {}
    marks = [ranges.get(each[:], ()) for each in given.triples]
    triples = given.readable_triples()
    return Row(why, triples, references, given.category, bleu, remarks, faults, sources, marks)


def _sources(why: Explanation) -> Iterator[str]:
    """The origins of the used trees that say a relation, and not only a name."""
    for tree in (tree for each in why.sentences for tree in each.trees if tree.used):
        if not all(each.startswith(_NAMINGS) for each in tree.facts):
            yield tree.origin.partition(" from ")[0]


def relation_costs(
    rows: Sequence[Row], phrases: Mapping[str, Sequence[PhraseRow]], learnt: Set[str]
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
            sum(has_relation(name, row.explanation.realisation.backed_off) for row, _, _ in own),
            sum(FLAGGED in row.faults for row, _, _ in own),
            *_offer(phrases.get(name, ()), name in learnt),
        )
        for name, own in having.items()
    )
    return sorted(costs, key=lambda each: (-each.cost, each.name))


def has_relation(relation: str, facts: Iterable[str]) -> bool:
    return any(each.startswith((f"{relation}(", f'"{relation}"(')) for each in facts)


def _offer(listed: Sequence[PhraseRow], is_learnt: bool) -> tuple[str, str]:
    """A relation's rows for a phrases table, and what to know of them."""
    if not listed:
        return "", _NO_ROW
    text = format_rows(each.cells[: 4 if each.subject or each.object else 2] for each in listed)
    return text.rstrip("\n"), _REPLACES * is_learnt
