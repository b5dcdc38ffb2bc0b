"""Lists how a model says each relation, as rows of a phrases table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from corpora.genre import EVENTS
from corpora.scenario import Scenario, Triple
from corpora.tables.phrase_table import COLUMNS, format_rows
from grammars.english.articles import indefinite_article
from grammars.english.clauses import OBJECT, SUBJECT
from grammars.english.sorts import Sort
from grammars.english.tree_rules.attachment import CLASS
from grammars.english.words import CLOSING_COMMA, POSSESSOR
from grammars.worded_tree import category
from kbtag.workbench.role_listing import listed_roles
from realiser.entries import Origin, proposal_of
from realiser.search.widest import Request
from realiser.texts import TextRealiser
from tag.derivation import Derivation
from tag.trees import NodeKind

_SOURCES = {Origin.PHRASE: "phrases", Origin.BACKOFF: "name", Origin.BORROWED: "name"}
_SOURCES |= {Origin.ADAPTED: Origin.LEARNT.value}
_OBJECT_KINDS = {Sort.TRUTH: "truth", Sort.DATE: "time", Sort.YEAR: "time"}
_OBJECT_KINDS |= {Sort.NUMBER: "amount", Sort.QUANTITY: "amount"}


class PhraseRow(NamedTuple):
    """How a model says one relation, and how many facts of the inputs have it.

    `source` is "phrases", "hand-written", "learnt", "frames", "phrasebook" or "name".
    """

    relation: str
    phrase: str
    subject: str
    object: str
    source: str
    facts: int


@dataclass(frozen=True)
class PhraseTable:
    """A model's wording of each relation, which prints as a phrases table to edit."""

    rows: tuple[PhraseRow, ...]

    def __str__(self) -> str:
        return format_rows(
            ((*COLUMNS, "source", "facts"), *(tuple(map(str, row)) for row in self.rows))
        )


def phrase_table(scenarios: Sequence[Scenario], realiser: TextRealiser) -> PhraseTable:
    """The wording of each relation, commonest first, with a row for each sort of object."""
    uses: dict[str, dict[str, list[tuple[Scenario, Triple]]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for scenario in scenarios:
        for triple in scenario.named_facts:
            kind = _OBJECT_KINDS.get(scenario.instances[triple.object].value.sort, "name")
            uses[triple.relation][kind].append((scenario, triple))
    rows = []
    for relation in sorted(uses, key=lambda each: -sum(map(len, uses[each].values()))):
        for kind, examples in uses[relation].items():
            scenario, triple = min(
                examples, key=lambda each: each[0].instances[each[1].object].value.is_one
            )
            alone = _alone(scenario, triple)
            # A phrase takes the place of all that attribute-value data taught about its relation.
            best = TextRealiser.trace(realiser, alone, Request()).sentences[0].hypothesis
            if best and (origin := proposal_of(best.derivation.tree).origin):
                shown = kind if len(uses[relation]) > 1 or kind == "truth" else ""
                text = re.sub(
                    r" (?=[,;)]|'s\b)|(?<=\() ", "", " ".join(_words(best.derivation, triple))
                )
                text = re.sub(r"\ban?(?= (\w+))", lambda found: indefinite_article(found[1]), text)
                rows.append(
                    PhraseRow(
                        relation, text, "", shown, _SOURCES.get(origin, origin.value), len(examples)
                    )
                )
    for row, facts in listed_roles((e for e in scenarios if e.genre is EVENTS), realiser):
        rows.append(PhraseRow(*row[:4], _SOURCES.get(row.origin, row.origin.value), facts))
    return PhraseTable(tuple(rows))


def _alone(scenario: Scenario, triple: Triple) -> Scenario:
    """The one fact, affirmed: a phrase is negated when it is used."""
    instances = {end: scenario.instances[end] for end in (triple.subject, triple.object)}
    if (given := instances[triple.object]).value.truth is False:
        instances[triple.object] = replace(given, read_as=replace(given.value, truth=True))
    return replace(scenario, triples=(triple,), instances=instances)


def _words(derivation: Derivation, triple: Triple) -> Iterator[str]:
    for at, node in enumerate(derivation.tree.root.walk()):
        if node.kind is NodeKind.SUBSTITUTION:
            yield from ("a",) * (category(node) == CLASS)
            yield SUBJECT if triple.subject in node.constants("idx") else OBJECT
            yield from ("'s",) * (category(node) == POSSESSOR)
        elif node.words:
            yield derivation.word_at(at).replace(CLOSING_COMMA, ",")
