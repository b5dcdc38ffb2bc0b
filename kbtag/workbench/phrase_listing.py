"""Lists how a model says each relation, as rows of a phrases table."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from corpora.genre import EVENTS
from corpora.scenario import NO_VALUE, Instance, Kind, Scenario, Triple
from corpora.tables.phrase_table import COLUMNS, format_rows
from corpora.tables.phrase_updates import with_more_rows
from corpora.tables.relation_cells import cell_for
from grammars.english.acts import is_indifferent
from grammars.english.affixes import with_plain_ordinals
from grammars.english.articles import indefinite_article
from grammars.english.clauses import OBJECT, SUBJECT, text_of, with_braces_doubled
from grammars.english.relations.names import RelationName
from grammars.english.row_values import RowValues
from grammars.english.sorts import Sort
from grammars.english.tree_rules.attachment import CLASS
from grammars.english.values import Value
from grammars.english.words import CLOSING_COMMA, POSSESSOR
from grammars.model.attribute_entries import ANY_VALUE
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
_CODE, _MOST_CODES = re.compile(r"[A-Z]{1,3}|[A-Za-z]?\d|[a-z]"), 6
_ANY_NAME, _MOST_TRIED = "Subject", 30
_HEADINGS = (*COLUMNS, "source", "facts")
# A row's phrase, the kinds of its ends, and its source.
_Wording = tuple[str, str, str, str]


class _Use(NamedTuple):
    scenario: Scenario
    triple: Triple
    value: Value
    is_framed: bool  # the model has pieces for it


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

    @property
    def cells(self) -> tuple[str, ...]:
        return cell_for(self.relation), *map(str, self[1:])


@dataclass(frozen=True)
class PhraseTable:
    """A model's wording of each relation, which prints as a phrases table to edit.

    `codes` has the values of each relation that seems to have a few codes, and no row for them.
    """

    rows: tuple[PhraseRow, ...]
    codes: Mapping[str, tuple[str, ...]] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        # A spreadsheet would put a comment with a comma in quotes, and so make it a row.
        notes = (
            f"# {relation} is {' or '.join(own)}. To say what one stands for add a row for "
            f"{cell_for(relation)}={own[0]} whose phrase has no {OBJECT}.\n"
            for relation, own in self.codes.items()
        )
        return format_rows((_HEADINGS, *(each.cells for each in self.rows))) + "".join(notes)

    def added_to(self, path: Path) -> str:
        """The text of a table that the model reads, with the rows that are not yet the user's."""
        rows = [each.cells for each in self.rows if each.source != _SOURCES[Origin.PHRASE]]
        return with_more_rows(path, _HEADINGS, rows)


def phrase_table(scenarios: Sequence[Scenario], realiser: TextRealiser) -> PhraseTable:
    """The wording of each relation, commonest first.

    There is a row for each sort of object, and for each value with wordings of its own.
    """
    uses: dict[str, dict[str | RowValues, list[_Use]]] = defaultdict(lambda: defaultdict(list))
    for scenario in scenarios:
        keys = realiser.attributes.keys(scenario)
        for triple in scenario.named_facts:
            value = scenario.instances[triple.object].value
            if scenario.act and (value.text == NO_VALUE or is_indifferent(value.text)):
                continue  # the act has the words for these
            own = realiser.row_fits.rows.for_value(triple.relation, value)
            kind = (own and own[0].object.values) or _OBJECT_KINDS.get(value.sort, "name")
            key = "" if own else keys.get(triple, "")
            kind = RowValues((value.text,)) if key not in ("", ANY_VALUE) else kind
            uses[triple.relation][kind].append(_Use(scenario, triple, value, bool(key)))
    rows, codes = [], {}
    for relation in sorted(uses, key=lambda each: -sum(map(len, uses[each].values()))):
        general = {kind: own for kind, own in uses[relation].items() if isinstance(kind, str)}
        for kind, examples in uses[relation].items():
            if examples[0].is_framed:
                wording = _framed(examples[0], str(kind) * isinstance(kind, RowValues), realiser)
            elif isinstance(kind, RowValues):
                wording = _users(relation, examples[0].value, realiser)
            else:
                shown = kind if len(general) > 1 or kind == "truth" else ""
                # As an amount, a ticket's number would take commas.
                is_code = all(e.value.fixed and e.value.sort is Sort.NUMBER for e in examples)
                shown = "number" if shown and is_code else shown
                wording = _commonest(examples, shown, realiser)
            rows += [PhraseRow(relation, *wording, len(examples))] if wording else []
        if found := _codes([each.value for own in general.values() for each in own]):
            codes[relation] = found
    for row, facts in listed_roles((e for e in scenarios if e.genre is EVENTS), realiser):
        rows.append(PhraseRow(*row[:4], _SOURCES.get(row.origin, row.origin.value), facts))
    return PhraseTable(tuple(rows), codes)


def _commonest(uses: Sequence[_Use], kind: str, realiser: TextRealiser) -> _Wording | None:
    """The wording that most of an even sample of the facts get."""
    least = min(map(_changes_words, uses))
    plain = [each for each in uses if _changes_words(each) == least]
    said = (_said(each, kind, realiser) for each in plain[:: -(-len(plain) // _MOST_TRIED)])
    return next((each for each, _ in Counter(filter(None, said)).most_common(1)), None)


def _changes_words(use: _Use) -> tuple[bool, bool]:
    """A wording loses its plural for 1, and its own unit for the value's."""
    return use.value.is_one, bool(use.value.unit)


def _users(relation: str, value: Value, realiser: TextRealiser) -> _Wording | None:
    """The user's row for the value, in the relation's own polarity."""
    rows = realiser.row_fits.rows
    row, name = rows.for_value(relation, value)[0], rows.for_values(relation)[1]
    if name != RelationName(name.words):
        return None  # the row is another relation's, and goes on serving this one
    return row.text, row.subject.text, row.object.text, _SOURCES[Origin.PHRASE]


def _said(use: _Use, kind: str, realiser: TextRealiser) -> _Wording | None:
    best = realiser.trace(_alone(use), Request()).sentences[0].hypothesis
    if not (best and (origin := proposal_of(best.derivation.tree).origin)):
        return None
    text = _with_articles(with_plain_ordinals(text_of(_words(best.derivation, use.triple))))
    return text, "", kind, _SOURCES.get(origin, origin.value)


def _framed(use: _Use, values: str, realiser: TextRealiser) -> _Wording | None:
    """The statement that a model of attributes makes of this fact alone."""
    scenario, triple, *_ = use
    name = Instance(_ANY_NAME, _ANY_NAME, Kind.NAME)
    instances = {triple.subject: name, triple.object: scenario.instances[triple.object]}
    alone = replace(scenario, triples=(triple,), instances=instances, act="")
    best = realiser.trace(alone, Request()).sentences[0].hypothesis
    if not best or not proposal_of(best.derivation.tree).noun_phrase:
        return _said(use, "truth" if use.value.truth is not None else values, realiser)
    marks = {_ANY_NAME: SUBJECT} | ({} if values else {instances[triple.object].type: OBJECT})
    words = (marks.get(each) or with_braces_doubled(each) for each in filter(None, best.words))
    is_edited = any(proposal_of(each).origin is Origin.HAND_WRITTEN for each in best.trees)
    origin = Origin.HAND_WRITTEN if is_edited else Origin.LEARNT
    return _with_articles(text_of(words)), "", values, origin.value


def _with_articles(text: str) -> str:
    return re.sub(r"\ban?(?= (\w+))", lambda found: indefinite_article(found[1]), text)


def _codes(values: Sequence[Value]) -> tuple[str, ...]:
    """The distinct values, if they are few, short and often repeated."""
    texts = sorted({each.text for each in values})
    is_short = all(map(_CODE.fullmatch, texts)) and all(each.truth is None for each in values)
    return tuple(texts) if is_short and 1 < len(texts) <= min(_MOST_CODES, len(values) / 2) else ()


def _alone(use: _Use) -> Scenario:
    """The one fact, affirmed: a phrase is negated when it is used."""
    scenario, triple, value, _ = use
    instances = {end: scenario.instances[end] for end in (triple.subject, triple.object)}
    if value.truth is False:
        affirmed = replace(value, text="true", truth=True)
        instances[triple.object] = replace(instances[triple.object], read_as=affirmed)
    return replace(scenario, triples=(triple,), instances=instances, lists=(), act="")


def _words(derivation: Derivation, triple: Triple) -> Iterator[str]:
    for at, node in enumerate(derivation.tree.root.walk()):
        if node.kind is NodeKind.SUBSTITUTION:
            yield from ("a",) * (category(node) == CLASS)
            yield SUBJECT if triple.subject in node.constants("idx") else OBJECT
            yield from ("'s",) * (category(node) == POSSESSOR)
        elif node.words:
            yield with_braces_doubled(derivation.word_at(at).replace(CLOSING_COMMA, ","))
