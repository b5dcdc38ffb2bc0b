"""What `induce` says of how its texts fit their facts. The mills are model-written."""

import json

import pytest

import kbtag

NAMES = ("Alder", "Birch", "Cedar", "Damson", "Elder", "Fennel", "Gorse", "Hazel")
MORE = " Sailors once sheltered behind its granite walls whenever winter storms swept the bay."


def mills(path, text):
    rows = (
        {"triples": [[f"{name} Mill", "owner", owner]], "text": text.format(name, owner, other)}
        for name in NAMES
        for owner, other in (("Ida Marsh", "Tom Okoro"), ("Tom Okoro", "Ida Marsh"))
    )
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


@pytest.mark.parametrize(
    ("text", "wordy"), [("{} Mill belongs to {}.", "0%"), ("{} Mill belongs to {}." + MORE, "100%")]
)
def test_texts_that_say_much_more_are_warned_of(run, tmp_path, spacy_model, text, wordy):
    done = run("induce", mills(tmp_path / "mills.jsonl", text), "-o", tmp_path / "model")
    assert (done.code, done.table["facts found"], done.table["wordy texts"]) == (0, "100%", wordy)
    assert ("100% of the texts say much more than their facts" in done.err) == (wordy == "100%")


def test_left_out_examples_are_counted_and_a_few_are_shown_once(run, tmp_path, spacy_model):
    good = mills(tmp_path / "good.jsonl", "{} Mill belongs to {}.")
    wrong = mills(tmp_path / "wrong.jsonl", "{0} Mill belongs to {2}.")
    done = run("induce", good, wrong, "-o", tmp_path / "model", "--without", "tuning")
    assert (done.table["scenarios left out"], done.table["facts found"]) == ("16", "50%")
    assert (done.out + done.err).count("no sentence names both ends") == 3
    assert "and 13 more" in done.out
    assert "50% of the facts are not found in their texts" in done.err
    assert "held-out BLEU" not in done.out


@pytest.mark.slow
def test_the_held_out_score_stands_beside_that_of_english(english):
    dev = kbtag.SAMPLE / "test"
    model = kbtag.induce(kbtag.SAMPLE / "train", dev=dev)
    score = model.summary.held_out
    assert score.inputs == 20
    assert score.english == pytest.approx(kbtag.evaluate(english, dev).scores.bleu)
    assert score.bleu == pytest.approx(kbtag.evaluate(model, dev).scores.bleu, abs=3)
    assert f"held-out BLEU       {score.bleu:.1f}" in str(model.summary)
