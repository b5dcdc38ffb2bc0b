"""Derives each sentence about a subject's axioms in the chart, from its parts' trees."""

from corpora.graph import Graph
from corpora.scenario import Scenario
from realiser.axioms.classes import ClassWording
from realiser.axioms.parts import entries_of
from realiser.axioms.sentences import Sentences
from realiser.chart.deduction import build_forest
from realiser.composer import Composer
from realiser.search.hypotheses import best
from realiser.sentence_maker import SENTENCE, Said
from tag.semantics import SemanticInput


def paragraph(scenario: Scenario, graph: Graph, composer: Composer) -> list[Said]:
    wording = ClassWording(lambda name: composer.phrases.own(name)[0])
    said = []
    for sentence in Sentences(wording).of(scenario.axioms):
        entries = entries_of(sentence)
        literals = tuple(each.semantics[0] for each in entries)
        setting = composer.setting_of(graph, SemanticInput(scenario.id, literals), entries)
        said.append(Said(setting, best(build_forest(setting.selection, SENTENCE), composer.ranker)))
    return said
