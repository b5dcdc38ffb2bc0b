"""The profile of a source: its columns, how it uses their names, and the kinds of its things."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import cached_property

from corpora.profile.column import Column, SourceForm, column_of, keeps_underscores
from corpora.scenario import Triple
from corpora.term import Term
from grammars.english import kinds, senses
from grammars.english.kinds import EntityKind
from grammars.english.morphology import is_plural
from grammars.english.relation_phrases import Kinds
from grammars.english.relations.names import relation_name
from grammars.english.relations.reading import Shape, reading_of
from grammars.english.relations.word_classes import listed
from grammars.english.senses import NameUse

_FEWEST = 3  # names that show a column's kind, or verbs that show a graph's style
_log = logging.getLogger("kbtag")


class SourceProfile:
    """What some facts of a source show of all of it. Each part is worked out when first needed.

    `read` gives a cell's term, and `subjects` is the kind that a heading gives to all subjects. A
    schema has typed the `textual` columns as no numbers.
    """

    def __init__(
        self,
        facts: Iterable[Triple],
        read: Callable[[str], Term],
        form: SourceForm = SourceForm.RECORD,
        subjects: EntityKind | None = None,
        textual: Collection[str] = (),
    ) -> None:
        self._textual = textual
        self.form, self._read, self._subjects = form, read, subjects
        self._facts: dict[str, list[Triple]] = defaultdict(list)
        for fact in facts:
            self._facts[fact.relation].append(fact)
        self._columns: dict[str, Column] = {}
        self._ends: dict[str, Kinds] = {}
        self._usages: dict[str, NameUse] = {}

    def knows(self, relation: str) -> bool:
        return relation in self._facts

    def column(self, relation: str) -> Column:
        if relation not in self._columns:
            cells = dict.fromkeys(each.object for each in self._facts.get(relation, ()))
            self._columns[relation] = column_of(
                relation,
                tuple([(each, self._read(each)) for each in cells]),
                self.form,
                self._has_spaces,
                relation in self._textual,
            )
            if figure := self._columns[relation].open_figure:
                _log.warning(
                    "%r has figures such as %s, which are taken as decimals; "
                    "if the point marks thousands, save them without it",
                    relation,
                    figure,
                )
        return self._columns[relation]

    def subject(self, cell: str, read: Term) -> Term:
        is_kept = "_" in cell and not read.is_literal and self._keeps_subjects
        return Term(cell, True) if is_kept else read

    def usage(self, relation: str) -> NameUse:
        if relation not in self._usages:
            is_open = self.form.is_table and senses.is_open(relation)
            self._usages[relation] = self._usage(relation) if is_open else NameUse.UNKNOWN
        return self._usages[relation]

    def kind(self, label: str, relation: str, is_subject: bool) -> EntityKind | None:
        """That of a fact's end: by what the source says of it elsewhere, or else of its like."""
        if not self.form.is_table:
            return None
        if relation not in self._ends:
            facts = self._facts.get(relation, ())
            self._ends[relation] = (
                self._subjects or self._usual_kind({each.subject for each in facts}),
                self._usual_kind({each.object for each in facts}),
            )
        return self._classed.get(label) or self._ends[relation][not is_subject]

    @cached_property
    def _all_subjects(self) -> set[str]:
        return {each.subject for facts in self._facts.values() for each in facts}

    @cached_property
    def _has_spaces(self) -> bool:
        """Whether it writes names with spaces, so that an underscore may be meant."""
        return self.form is SourceForm.WIDE or any(
            " " in e and e[0] != '"' for e in self._all_subjects
        )

    @cached_property
    def _keeps_subjects(self) -> bool:
        return self.form is SourceForm.WIDE and keeps_underscores(self._all_subjects, True)

    @cached_property
    def _classed(self) -> dict[str, EntityKind]:
        """The things whose class, or a relation such as `birthPlace`, shows their kind."""
        found: dict[str, EntityKind] = {}
        for relation, facts in self._facts.items() if self.form is not SourceForm.WIDE else ():
            is_class, kind = kinds.gives_class(relation), kinds.kinds_of_ends(relation)[0]
            for subject, _, object_ in facts if is_class or kind else ():
                label = self._read(object_).label
                if own := kinds.kind_of_class(label) if is_class and label else kind:
                    found.setdefault(self._read(subject).label, own)
        return found

    def _usual_kind(self, cells: Collection[str]) -> EntityKind | None:
        """The kind that most of the names show, if none shows another."""
        labels = (self._read(each).label for each in cells if len(cells) >= _FEWEST)
        shown = Counter(self._classed.get(e) or kinds.kind_by_name(e) for e in labels if e)
        found = [each for each in shown if each]
        return found[0] if len(found) == 1 and 2 * shown[found[0]] > len(cells) else None

    def _usage(self, relation: str) -> NameUse:
        name = relation_name(relation)
        if self.form is not SourceForm.WIDE:
            is_verbal = name.words[-1].endswith("s") and self._names_by_verbs
            return NameUse.STATEMENT if is_verbal else NameUse.UNKNOWN
        if name.words[-1] not in listed("vague_classing"):
            return NameUse.HEADING
        classes = {self._read(each.object).label for each in self._facts.get(relation, ())} - {""}
        known = sum(bool(kinds.kind_of_class(each)) for each in classes)
        return NameUse.HEADING if 2 * known >= len(classes) else NameUse.LABEL

    @cached_property
    def _names_by_verbs(self) -> bool:
        """Whether it has several relations such as `affects`, and none such as `languages`."""
        sure = [reading_of(each) for each in self._facts if not senses.is_open(each)]
        plural = (e for e in sure if e.shape is Shape.NOUN and is_plural(e.name.words[-1]))
        return sum(each.shape is Shape.VERB for each in sure) >= _FEWEST and not any(plural)
