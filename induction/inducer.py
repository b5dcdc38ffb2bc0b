"""From analysed sentences to a grammar: extract, expand, widen, generalise and count."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.knowledge import Knowledge
from grammars.methods import Stage
from grammars.vocabulary import Vocabulary
from induction.agreement import with_agreement
from induction.analysis import Analysis
from induction.counting import count
from induction.cutting import unexpanded
from induction.extraction import Extractor
from induction.fragment import Fragment
from induction.generalisation import generalise, is_usable
from induction.implication import implications
from induction.paraphrase import with_closing_comma, with_paraphrases
from induction.screening import screened
from tag.grammar import Grammar


def build(
    analyses: Sequence[Analysis], stages: frozenset[Stage], vocabulary: Vocabulary
) -> tuple[Grammar, Knowledge]:
    trees = [each for analysis in analyses for each in _extract(analysis, stages, vocabulary)]
    trees = list(filter(is_usable, trees))
    implied = implications(trees) if Stage.GENERALISATION in stages else {}
    if Stage.GENERALISATION in stages:
        trees = with_paraphrases(
            [with_closing_comma(each) for each in screened(trees, vocabulary)], vocabulary
        )
    if Stage.AGREEMENT in stages:
        trees = [variant for each in trees for variant in with_agreement(each)]
    grammar, entries = generalise(trees, with_definiteness=Stage.AGREEMENT in stages)
    return grammar, Knowledge(
        stages, vocabulary, replace(count(analyses, entries), implied=implied)
    )


def _extract(
    analysis: Analysis, stages: frozenset[Stage], vocabulary: Vocabulary
) -> list[Fragment]:
    extractor = Extractor(analysis, vocabulary)
    if Stage.EXPANSION not in stages:
        return extractor.fragments(unexpanded(analysis.root))
    small = extractor.fragments(analysis.root)
    if Stage.GENERALISATION in stages:
        # Learnt modifier order rebuilds whatever the whole trees would say.
        return small
    return small + [f for f in extractor.fragments(unexpanded(analysis.root)) if f not in small]
