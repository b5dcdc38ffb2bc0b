"""Makes a model of named things from model-written trees, with no corpus and no parser."""

from dataclasses import replace

from corpora.genre import NAMED_THINGS
from corpora.graph import role_name
from corpora.scenario import Triple
from grammars.model.methods import stages_of
from grammars.model.statistics import setting_name
from grammars.model.vocabulary import Vocabulary
from induction.inducer import Lesson, build
from induction.structures.fragment import Fragment, Sighting
from induction.structures.tree_building import clause, slot, word
from kbtag.model import Model
from kbtag.storage.folder import Contents
from realiser.ranking.weights import WITHOUT_LANGUAGE_MODEL
from tests.named import written

SETTING = setting_name(True, 1)


def lesson(row):
    """`row` is such as `Solm Pie | country | Wales | Food | A comes/VBZ from/IN B`."""
    subject, relation, object_, category, text = row.split(" | ")
    leaves = [word(*each.split("/")[::-1]) if "/" in each else slot(each) for each in text.split()]
    seen = Sighting("taught", text, {"A": subject, "B": object_}, frozenset(), SETTING)
    tree = Fragment(clause("A", *leaves), (Triple("A", relation, "B"),), (), (seen,), NAMED_THINGS)
    marks = [
        ("roles", role_name(relation, True), subject),
        ("roles", role_name(relation, False), object_),
        ("settings", relation, SETTING),
        ("categories", subject, category),
    ]
    return Lesson([tree], marks)


def taught(*rows, without=()):
    stages = stages_of("full", ["tuning", *without])
    grammar, knowledge = build(list(map(lesson, rows)), stages, Vocabulary())
    return Model(Contents(grammar, replace(knowledge, weights=WITHOUT_LANGUAGE_MODEL)))


def all_texts(model, triples):
    (result,) = model.realise(written(triples), n_best=None)
    return {each.text for each in result.candidates}
