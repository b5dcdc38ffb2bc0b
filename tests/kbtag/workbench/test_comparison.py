import json
import os

import pytest
from sacrebleu.metrics import BLEU
from sacrebleu.significance import PairedTest

import kbtag

TEST = kbtag.SAMPLE / "test"
RIGHT = [each.references[0].text for each in kbtag.read_corpus(TEST)]
CLIPPED = [" ".join(text.split()[1:]) for text in RIGHT]
JUMBLED = [" ".join(text.split()[::-1]) for text in RIGHT]


@pytest.fixture
def outputs(tmp_path):
    for name, texts in (("clipped", CLIPPED), ("jumbled", JUMBLED)):
        (tmp_path / name).write_text("\n".join(texts))
    return tmp_path / "clipped", tmp_path / "jumbled"


def test_the_figures_are_sacrebleus():
    nearly = [*RIGHT[:2], *CLIPPED[2:]]
    first, second = kbtag.compare({"a": CLIPPED, "b": nearly}, TEST).systems
    systems = [("a", CLIPPED), ("b", nearly)]
    _, results = PairedTest(systems, {"": BLEU(lowercase=True)}, [RIGHT], "bs")()
    assert (second.bleu.p, second.bleu.margin) == (
        results["BLEU"][1].p_value,
        results["BLEU"][1].ci,
    )
    assert (first.bleu.p, second.changed) == (None, 2)
    assert first.bleu.score == kbtag.score(CLIPPED, TEST).scores.bleu


def test_a_clear_difference_is_significant_and_none_is_not():
    _, worse, same = kbtag.compare({"a": CLIPPED, "b": JUMBLED, "c": CLIPPED}, TEST).systems
    assert max(worse.bleu.p, worse.chrf.p) < 0.01
    assert (same.bleu.p, same.chrf.p, same.changed) == (1, 1, 0)


def test_the_command_adds_the_test_to_its_table(run, outputs):
    result = run("score", outputs[0], TEST, "--against", outputs[1], "--normalise", "webnlg")
    row = next(line for line in result.lines if line.startswith(str(outputs[1])))
    assert row.split()[-2:] == ["0.001", "20"]
    assert "bs:1000|seed:12345" in result.lines[-1]
    assert result.lines[-1].endswith("norm:webnlg")


def test_the_output_may_be_a_pipe(run, outputs):
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb") as pipe:
        pipe.write(outputs[0].read_bytes())
    with os.fdopen(reading):
        result = run("score", f"/dev/fd/{reading}", TEST, "--against", outputs[1])
    assert (result.code, result.lines[-2].split()[-2:]) == (0, ["0.001", "20"])


def test_a_rival_of_another_length_is_named(run, outputs):
    outputs[1].write_text("One line.\n")
    result = run("score", outputs[0], TEST, "--against", outputs[1])
    assert (result.code, result.out) == (2, "")
    assert f"{outputs[1]}: the output has 1 lines" in result.err


def test_json_of_score_has_the_figures_and_the_settings(run, outputs):
    options = ("--against", outputs[1], "--resamples", 50, "--format", "json")
    data = json.loads(run("score", outputs[0], TEST, *options).out)
    assert data["settings"] == {
        "command": "score",
        "outputs": str(outputs[0]),
        "corpus": [str(TEST)],
        "references": None,
        "normalise": None,
        "against": [str(outputs[1])],
        "resamples": 50,
    }
    assert data["scores"]["bleu"] == data["comparison"]["systems"][0]["bleu"]["score"]
    assert sum(each["count"] for each in data["by_size"].values()) == 20


def test_json_of_evaluate_and_crossval(run, model, model_folder):
    printed = run("evaluate", model_folder, TEST, "--format", "json").out
    assert run("evaluate", model_folder, TEST, "--format", "json", "--jobs", 2).out == printed
    data = json.loads(printed)
    assert data["scores"]["bleu"] == kbtag.evaluate(model, TEST).scores.bleu
    assert data["model"]["method"] == "expanded"
    other = json.loads(run("crossval", TEST, "--method=base", "--folds=2", "--format=json").out)
    assert (other["settings"]["folds"], other["settings"]["method"]) == (2, "base")
    assert other["corpus_digest"] == data["corpus_digest"]
