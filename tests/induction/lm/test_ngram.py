import itertools
import math
import pickle
import random

import kenlm
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from induction.lm.ngram import ORDERS, NgramCounts, write_arpa
from tag.errors import KbtagError

TINY_CORPORA = {
    "nothing": [],
    "an empty sentence": [[]],
    "one word": [["a"]],
    "one sentence": [["a", "b", "a", "c"]],
    "no singletons": [["a", "b"]] * 7,
    "markers": [["<s>", "a", "</s>", "<unk>", "b", "<UNK>"], ["</s>"]],
    "odd tokens": [["a b", "", "\t", "é\n", "\\end\\", "a\0b"]],
}


def load(counts, path):
    write_arpa(counts, path)
    config = kenlm.Config()
    config.show_progress = False
    config.arpa_complain = kenlm.ARPALoadComplain.NONE
    return kenlm.Model(str(path), config)


def written(counts, folder):
    write_arpa(counts, folder / "lm.arpa")
    return (folder / "lm.arpa").read_text(encoding="utf-8")


def assert_normalised(counts, path):
    model = load(counts, path)
    words = [word for word in counts.vocabulary if word != "<s>"]
    model.BeginSentenceWrite(start := kenlm.State())
    model.NullContextWrite(empty := kenlm.State())
    states, pending = {start, empty}, [start, empty]
    while pending:
        state, total = pending.pop(), 0.0
        for word in words:
            total += 10 ** model.BaseScore(state, word, following := kenlm.State())
            if following not in states:
                states.add(following)
                pending.append(following)
        assert total == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(("name", "order"), list(itertools.product(TINY_CORPORA, ORDERS)))
def test_every_context_of_a_tiny_corpus_sums_to_one(name, order, tmp_path):
    assert_normalised(NgramCounts.of(TINY_CORPORA[name], order), tmp_path / "lm.arpa")


@settings(max_examples=50)
@given(st.lists(st.lists(st.sampled_from("abcde"), max_size=8), max_size=30), st.integers(2, 6))
def test_every_context_of_any_corpus_sums_to_one(tmp_path_factory, sentences, order):
    assert_normalised(NgramCounts.of(sentences, order), tmp_path_factory.mktemp("lm") / "lm.arpa")


def test_every_context_sums_to_one_under_estimated_discounts(tmp_path):
    words, weights = [f"w{rank}" for rank in range(150)], [1 / rank for rank in range(1, 151)]
    generator = random.Random(0)
    sentences = [generator.choices(words, weights, k=6) for _ in range(150)]
    assert_normalised(NgramCounts.of(sentences), tmp_path / "lm.arpa")


def test_one_word_gets_the_fixed_discounts(tmp_path):
    model = load(NgramCounts.of([["a"]], 2), tmp_path / "lm.arpa")
    unigram = 0.5 / 2 + 0.5 / 3
    assert model.score("a") == pytest.approx(2 * math.log10(0.5 + 0.5 * unigram), abs=1e-5)


def test_agrees_with_lmplz(shared, tmp_path):
    lines = (shared / "text" / "biology.txt").read_text(encoding="utf-8").lower().split("\n")
    path = tmp_path / "lm.arpa"
    model = load(NgramCounts.of(line.split() for line in lines[:5000]), path)
    header = path.read_text(encoding="utf-8").split("\n")[1:4]
    assert header == ["ngram 1=11298", "ngram 2=50918", "ngram 3=79554"]
    scores = [score for line in lines[5000:5500] for score, _, _ in model.full_scores(line)]
    assert 10 ** (-sum(scores) / len(scores)) == pytest.approx(334.74, rel=0.005)


def test_adding_counts_is_counting_both_texts_in_any_order(tmp_path):
    first, second = [["m", "z", "m"], ["z"]], [["a", "m", "z", "q"]]
    together = written(NgramCounts.of(first + second), tmp_path)
    counts = NgramCounts.of(first)
    alone = written(counts, tmp_path)
    assert written(counts + NgramCounts.of(second), tmp_path) == together
    assert written(NgramCounts.of(second) + counts, tmp_path) == together
    assert written(counts + NgramCounts.of([]), tmp_path) == alone
    assert written(pickle.loads(pickle.dumps(counts)), tmp_path) == alone


def test_ngrams_are_sorted_after_the_markers(tmp_path):
    lines = written(NgramCounts.of([["b", "a"]], 2), tmp_path).splitlines()
    ngrams = [line.split("\t")[1] for line in lines if "\t" in line]
    assert ngrams == ["<unk>", "<s>", "</s>", "a", "b", "<s> b", "a </s>", "b a"]


def test_markers_are_skipped_and_spaced_tokens_split(tmp_path):
    plain = written(NgramCounts.of([["a", "b", "c"]]), tmp_path)
    assert written(NgramCounts.of([["<s>", "a b", "<unk>", "", "c </s>"]]), tmp_path) == plain


@pytest.mark.parametrize("order", [1, 7])
def test_orders_that_kenlm_cannot_load_are_refused(order):
    with pytest.raises(KbtagError, match="from 2 to 6"):
        NgramCounts.of([["a"]], order)


def test_counts_of_different_orders_do_not_add():
    with pytest.raises(ValueError, match="orders 2 and 3"):
        NgramCounts.of([], 2) + NgramCounts.of([], 3)


def test_an_unwritable_path_is_named(tmp_path):
    with pytest.raises(KbtagError, match=r"missing.lm\.arpa: cannot write"):
        write_arpa(NgramCounts.of([["a"]]), tmp_path / "missing" / "lm.arpa")
