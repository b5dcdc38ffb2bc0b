"""Small grammars and language models for the realiser's tests."""

import random

from grammars.geni.reader import parse_features, parse_lexicon, parse_schemas, parse_suite
from induction.lm.ngram import NgramCounts, write_arpa
from realiser.chart.deduction import build_forest
from realiser.ranking.language_model import LanguageModel
from realiser.ranking.ranker import Ranker
from realiser.search.hypotheses import every
from realiser.selection.selector import Selector
from tag.grammar import Grammar

TREES = """
verb(?E ?X) initial
s aconstr:noadj [cat:s]![] {
  subject type:subst [cat:np idx:?X]![]
  vp [cat:vp idx:?E]![cat:vp idx:?E] { v anchor aconstr:noadj [cat:v]![] }
}
noun(?X) initial np anchor [cat:np idx:?X]![cat:np idx:?X]
adjective(?X) auxiliary
np [cat:np idx:?X]![cat:np idx:?X] {
  a anchor aconstr:noadj [cat:a]![]
  f type:foot [cat:np idx:?X]![]
}
adverb(?E) auxiliary
vp [cat:vp idx:?E]![cat:vp idx:?E] {
  f type:foot [cat:vp idx:?E]![]
  a anchor aconstr:noadj [cat:adv]![]
}
"""
LEXICON = """
runs verb(?E ?X) semantics:[run(?E ?X)]
dog noun(?X) semantics:[dog(?X)]
big adjective(?X) semantics:[big(?X)]
red adjective(?X) semantics:[red(?X)]
fast adverb(?E) semantics:[fast(?E)]
any adjective(?X) semantics:[property(?X _)]
"""
SENTENCE = parse_features("[cat:s]")


def grammar_of(trees=TREES, lexicon=LEXICON):
    return Grammar(tuple(parse_schemas(trees)), tuple(parse_lexicon(lexicon)))


def input_of(literals):
    return parse_suite(f"semantics:[{literals}]")[0]


def select(literals, trees=TREES, lexicon=LEXICON):
    return Selector(grammar_of(trees, lexicon)).select(input_of(literals))


def sentences(selection, root=()):
    return [" ".join(each.words) for each in every(build_forest(selection, root), Ranker())]


def model_of(corpus, path, order=3):
    write_arpa(NgramCounts.of(corpus, order), path)
    return LanguageModel(path)


def random_model(words, path, order=3, size=60):
    """Trained on random strings, so that some n-grams are known and most back off."""
    generator = random.Random(size)
    corpus = [generator.choices(words, k=generator.randint(1, 7)) for _ in range(size)]
    return model_of(corpus, path, order)
