"""From scenarios to a grammar: extract each one's trees, then screen, widen and generalise."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from corpora.genre import EVENTS, NAMED_THINGS
from corpora.scenario import Scenario, Unreadable
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from grammars.model.statistics import Statistics
from grammars.model.vocabulary import Vocabulary
from induction.align.name_alignment import align_text
from induction.expand.agreement import with_agreement
from induction.expand.implication import implications
from induction.expand.paraphrase import with_paraphrases
from induction.expand.relation_shapes import shape_marks, shape_trees
from induction.extract.analysis import Analysis, analyse
from induction.extract.cutting import unexpanded
from induction.extract.extraction import Extractor
from induction.extract.normalisation import normalised
from induction.generalise import counting
from induction.generalise.generalisation import generalise, is_usable
from induction.screen.claims import claims_in
from induction.screen.event_screening import screened_events
from induction.screen.merging import merged
from induction.screen.name_screening import screened_names
from induction.screen.pruning import pruned, without_reversals
from induction.structures.fragment import Fragment
from induction.structures.mark import Mark
from induction.structures.material import Material
from tag.grammar import Grammar


@dataclass(frozen=True)
class Lesson:
    """All that one scenario teaches."""

    trees: Sequence[Fragment]
    marks: Sequence[Mark]


def prepare(scenario: Scenario) -> Material:
    """The scenario with its texts aligned, if its genre does that before parsing."""
    texts = scenario.references if scenario.genre.aligns_before_parsing else ()
    return Material(scenario, [align_text(scenario, each.text) for each in texts])


def study(
    material: Material, vocabulary: Vocabulary, stages: frozenset[Stage]
) -> Lesson | Unreadable:
    scenario, passages = material
    analyses = analyse(scenario, vocabulary, stages, passages)
    if isinstance(analyses, Unreadable):
        return analyses
    trees = [tree for each in analyses for tree in trees_of(each, stages, vocabulary)]
    marks = [mark for each in analyses for mark in counting.sentence_marks(each)]
    marks += counting.category_marks(scenario)
    for passage in passages:
        marks += counting.plan_marks(scenario, passage)
        marks += counting.pronoun_marks(scenario, passage)
    return Lesson(trees, marks)


def trees_of(
    analysis: Analysis, stages: frozenset[Stage], vocabulary: Vocabulary
) -> list[Fragment]:
    extractor, is_expanded = Extractor(analysis, vocabulary), Stage.EXPANSION in stages
    trees = extractor.fragments(analysis.root) if is_expanded else []
    # With recombination, learnt modifier order rebuilds whatever the whole trees would say.
    if not (is_expanded and Stage.RECOMBINATION in stages):
        whole = extractor.fragments(unexpanded(analysis.root))
        trees += [each for each in whole if each not in trees]
    trees = list(filter(is_usable, trees))
    return list(map(normalised, trees)) if Stage.NORMALISATION in stages else trees


def build(
    lessons: Sequence[Lesson], stages: frozenset[Stage], vocabulary: Vocabulary
) -> tuple[Grammar, Knowledge]:
    trees = [tree for lesson in lessons for tree in lesson.trees]
    marks = [mark for lesson in lessons for mark in lesson.marks]
    if Stage.SCREENING in stages:
        events = screened_events([each for each in trees if each.genre == EVENTS], vocabulary)
        trees = events + screened_names([each for each in trees if each.genre == NAMED_THINGS])
    trees = merged(trees)
    if Stage.IMPLICATION in stages:
        marks += implications(trees)
    if Stage.BORROWING in stages:
        shapes = merged(shape_trees(trees, vocabulary))
        marks += shape_marks(shapes)
        trees += shapes
    if Stage.PRUNING in stages:
        trees = pruned(without_reversals(trees))
    if Stage.PARAPHRASE in stages:
        trees = merged(with_paraphrases(trees, vocabulary))
    if Stage.PRUNING in stages:
        trees = pruned(trees)
    if Stage.AGREEMENT in stages:
        trees = merged(variant for each in trees for variant in with_agreement(each))
    grammar, entries, lineage = generalise(trees, len(lessons))
    counted: dict[str, Any] = counting.tables(marks)
    is_checked = Stage.SCREENING in stages and any(each.genre == NAMED_THINGS for each in trees)
    claims = claims_in(grammar) if is_checked else {}
    statistics = Statistics(entries, **counted)
    return grammar, Knowledge(stages, vocabulary, statistics, claims=claims, lineage=lineage)
