import math
from xml.etree import ElementTree

import pytest

from corpora.tables.system_output import read_output
from kbtag.evaluation.scoring import ScoredTexts
from tag.errors import KbtagError

TEXT = "The pump lifts the water."


def score_texts(outputs, references, normalise=None):
    return ScoredTexts(outputs, references, normalise).scores()


def test_case_and_spacing_of_punctuation_do_not_count():
    scores = score_texts(["the pump lifts the water ."], [[TEXT]])
    assert (scores.bleu, scores.chrf) == pytest.approx((100, 100))
    assert scores.sentence_bleu_all == 1
    assert "case:lc|eff:no|tok:13a" in scores.bleu_signature
    assert "case:lc|eff:yes|nc:6|nw:2" in scores.chrf_signature


def test_empty_outputs_count_in_all_but_not_in_covered():
    scores = score_texts([TEXT, " "], [[TEXT], [TEXT]])
    assert (scores.count, scores.coverage) == (2, 0.5)
    assert (scores.sentence_bleu_all, scores.sentence_bleu_covered) == (0.5, 1)
    nothing = score_texts([""], [[TEXT]])
    assert (nothing.coverage, nothing.bleu, nothing.sentence_bleu_covered) == (0, 0, 0)


def test_missing_references_leave_the_brevity_penalty_on():
    long = "a b c d e f g h i j k l"
    scores = score_texts(["a b c d", long], [[long, ""], [long, "m n"]])
    assert scores.bleu == pytest.approx(100 * math.exp(1 - 24 / 16))


def test_sentence_bleu_is_unsmoothed_and_nothing_is_warned_of(recwarn, caplog):
    scores = score_texts(["The pump drops the water ."] * 101, [[TEXT]] * 101)
    assert scores.sentence_bleu_all == pytest.approx(0)
    assert not recwarn.list
    assert not caplog.records


@pytest.mark.parametrize(
    ("outputs", "references", "cause"),
    [
        (["a", "b"], [["a"]], r"\(2 and 1\)"),
        ([], [], "nothing to score"),
        (["a", "b"], [["a"], []], "input 2 has no reference"),
    ],
)
def test_unscorable_input_is_an_error(outputs, references, cause):
    with pytest.raises(KbtagError, match=cause):
        score_texts(outputs, references)


def test_the_webnlg_baseline_gets_its_known_scores(shared):
    references = [
        [lex.text for lex in entry.iter("lex")]
        for path in sorted((shared / "webnlg/en/dev").rglob("*.xml"))
        for entry in ElementTree.parse(path).iter("entry")
    ]
    scores = score_texts(read_output(shared / "webnlg/dev-baseline-output.txt"), references)
    assert (scores.bleu, scores.chrf) == pytest.approx((42.99, 68.38), abs=0.005)


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("", []),
        ("\n", [""]),
        ("a\n\nb", ["a", "", "b"]),
        ("\ufeffa\r\nb\r\r\n", ["a", "b", ""]),
        ("a\u2028b\x0cc\x85d\n", ["a\u2028b\x0cc\x85d"]),
        ("{a} b\n", ["{a} b"]),
        ('{"id": "1", "text": "a"}\n{"text": ""}\n{"text": null}\n\n', ["a", "", ""]),
    ],
)
def test_output_has_one_text_per_input(tmp_path, content, texts):
    (tmp_path / "out").write_bytes(content.encode())
    assert read_output(tmp_path / "out") == texts


@pytest.mark.parametrize(
    "line", ['{"text": "b', '{"id": 2}', '{"text": 2}', "b", "[" * 100_000], ids=range(5)
)
def test_a_bad_json_line_is_named(tmp_path, line):
    (tmp_path / "out").write_text(f'{{"text": "a"}}\n{line}\n')
    with pytest.raises(KbtagError, match="out:2:"):
        read_output(tmp_path / "out")
