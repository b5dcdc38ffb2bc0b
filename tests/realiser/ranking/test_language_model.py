import pickle
import random

import kenlm
import pytest

from realiser.ranking import language_model
from realiser.ranking.language_model import LanguageModel
from tag.errors import KbtagError
from tests.realiser.support import random_model

CASED = """\\data\\
ngram 1=6
ngram 2=1

\\1-grams:
-5\t<unk>
-99\t<s>\t0
-1\t</s>
-1\tDNA\t0
-2\tThe\t0
-3\tthe\t0

\\2-grams:
-0.5\tthe DNA

\\end\\
"""


@pytest.fixture
def cased(tmp_path):
    (tmp_path / "lm.arpa").write_text(CASED)
    return LanguageModel(tmp_path / "lm.arpa")


def test_a_word_keeps_its_case_only_if_the_model_knows_no_other(cased):
    assert cased.tokens(["The DNA", "", "Dna"]) == ["the", "DNA", "<unk>"]
    assert cased.score(["The DNA", ""]) == -4.5


def test_a_model_crosses_processes(cased):
    assert pickle.loads(pickle.dumps(cased)).score(["DNA"]) == -2


def test_loading_is_silent(tmp_path, capfd):
    random_model(list("abc"), tmp_path / "lm.arpa")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("order", [2, 3, 5])
def test_scores_are_kenlms_though_the_answers_are_dropped(tmp_path, monkeypatch, order):
    monkeypatch.setattr(language_model, "_CACHE_SIZE", 30)
    model = random_model(list("abcde"), tmp_path / "lm.arpa", order)
    reference = kenlm.Model(model.path)
    generator = random.Random(0)
    for _ in range(200):
        texts = [" ".join(generator.choices("abcdez", k=generator.randrange(4))) for _ in range(5)]
        whole, part = (reference.score(" ".join(texts), each, each) for each in (True, False))
        assert model.score(texts) == pytest.approx(whole, abs=1e-4)
        assert model.fragment(texts) == pytest.approx(part, abs=1e-4)
        assert len(model.scorer) <= 30


@pytest.mark.parametrize("content", [None, b"", b"hello\n", b"\xff\xfe\x00\n", CASED[:60].encode()])
def test_a_bad_file_is_named(tmp_path, content):
    path = tmp_path / "bad.arpa"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(KbtagError, match=r"bad\.arpa: .*ARPA"):
        LanguageModel(path)
