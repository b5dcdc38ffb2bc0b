"""Each command from end to end, on good input."""

import json
import os
import shutil

import pytest

from kbtag import SAMPLE, __version__

TRAIN, TEST = SAMPLE / "train", SAMPLE / "test"
IDS = [path.stem for path in sorted(TEST.glob("*.trip"))]


def lifting(folder, thing, more=""):
    path = folder / "lifting.trip"
    facts = f"(Lift1 agent Pump2) (Lift1 object {thing}3) (Lift1 origin Well4) {more}"
    path.write_text(f"(:TRIPLES ({facts}))")
    return path


def unigrams_favouring(folder, word):
    path = folder / f"{word}.arpa"
    path.write_text(
        "\\data\\\nngram 1=5\nngram 2=1\n\n\\1-grams:\n"
        f"-9\t<unk>\t0\n-99\t<s>\t0\n-1\t</s>\t0\n-0.1\ta\t0\n-0.1\t{word}\t0\n\n"
        "\\2-grams:\n-9\t<s> </s>\n\n\\end\\\n"
    )
    return path


def test_version(run):
    assert run("--version") == (0, f"kbtag {__version__}\n", "")


@pytest.mark.parametrize("command", ["demo", "induce", "realise", "evaluate", "crossval", "score"])
def test_help(run, command):
    assert command in run("--help").out
    result = run(command, "--help")
    assert result.code == 0
    assert result.out.startswith(f"usage: kbtag {command}")


@pytest.mark.slow
def test_demo_keeps_a_model_that_says_its_sentences(run, tmp_path):
    result = run("demo", "-o", tmp_path)
    assert result.code == 0
    assert result.table["coverage, any output"] == "100.0%"
    assert float(result.table["BLEU"]) > 40
    said = run("realise", tmp_path / "model", TEST).out
    assert said == (tmp_path / "sentences.txt").read_text()


@pytest.mark.slow
def test_demo_leaves_nothing_behind_unless_asked(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("demo").code == 0
    assert not list(tmp_path.iterdir())


def test_induce_ends_with_a_summary(run, corpus, tmp_path):
    result = run("induce", corpus, "-o", tmp_path / "model")
    assert (result.code, result.err) == (0, "")
    assert (result.table["scenarios used"], result.table["scenarios left out"]) == ("4", "0")
    entries = (tmp_path / "model" / "lexicon").read_text().count("semantics:")
    assert 0 < int(result.table["schemas"]) <= int(result.table["entries"]) == entries


def test_a_clone_of_the_public_files_is_a_corpus(run, corpus, tmp_path):
    clone = tmp_path / "clone"
    layout = {
        ".trip": "input/triples/{}.trip",
        ".sent": "input/sentences/{}.sent",
        ".tree": "output/parsed/{}.pst-heads",
    }
    for path in corpus.iterdir():
        target = clone / layout[path.suffix].format(path.stem)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)
    (clone / "README.md").write_text("# Not a scenario")
    (clone / "output" / "a.ali").write_text("nor is this")
    result = run("induce", clone, "-o", tmp_path / "model")
    assert (result.code, result.err, result.table["scenarios used"]) == (0, "", "4")


def test_realise_prints_a_sentence_for_each_input_in_order(run, model_folder):
    result = run("realise", model_folder, TEST)
    assert result.code == 0
    assert len(result.lines) == len(IDS)
    assert all(line[0].isupper() and line.endswith(".") for line in result.lines)
    backwards = run("realise", model_folder, *(TEST / f"{name}.trip" for name in reversed(IDS)))
    assert backwards.lines == result.lines[::-1]
    assert run("realise", model_folder, TEST, "--case", IDS[3]).lines == [result.lines[3]]


def test_json_lines(run, model_folder):
    result = run("realise", model_folder, TEST, "--format", "jsonl")
    rows = [json.loads(line) for line in result.lines]
    assert [row["id"] for row in rows] == IDS
    assert [row["text"] for row in rows] == run("realise", model_folder, TEST).lines
    for row in rows:
        assert row.keys() >= {"id", "text", "complete", "uncovered", "backed_off", "candidates"}
        assert row["complete"] == (not row["uncovered"])
        assert [each["text"] for each in row["candidates"]] == [row["text"]]


def test_n_best_is_the_head_of_all(run, model_folder, tmp_path):
    def candidates(*options):
        result = run("realise", model_folder, lifting(tmp_path, "Gravel"), *options)
        return json.loads(result.out)["candidates"]

    every = candidates("--all")
    scores = [each["score"] for each in every]
    assert len({each["text"] for each in every}) == len(every) >= 2
    assert scores == sorted(scores, reverse=True)
    assert candidates("--n-best", 2) == every[:2]


def test_partial_output_is_marked(run, model_folder, tmp_path):
    path = lifting(tmp_path, "Water", "(Water3 smells-like Rose5)")
    result = run("realise", model_folder, path, "--format", "jsonl")
    row = json.loads(result.out)
    assert (result.code, row["complete"]) == (0, False)
    assert "pump" in row["text"].lower()
    assert "smells-like(Water3 Rose5)" in row["uncovered"]
    assert (
        "lifting: partial output; left out: smells-like" in run("realise", model_folder, path).err
    )


def test_no_output_is_an_empty_line(run, model_folder, tmp_path):
    result = run("realise", model_folder, lifting(tmp_path, "Water"), "--root", "[cat:nothing]")
    assert (result.code, result.out) == (0, "\n")
    assert "lifting: no output" in result.err


def test_a_spent_budget_is_reported(run, model_folder, tmp_path):
    result = run("realise", model_folder, lifting(tmp_path, "Water"), "--budget", 3)
    assert (result.code, len(result.lines)) == (0, 1)
    assert "hit its budget" in result.err


@pytest.mark.parametrize("word", ["pebble", "pebbles"])
def test_realise_ranks_with_the_users_language_model(run, model_folder, tmp_path, word):
    arpa = unigrams_favouring(tmp_path, word)
    result = run("realise", model_folder, lifting(tmp_path, "Pebble"), "--lm", arpa)
    assert word in result.out.lower().replace(".", " ").split()
    assert result.err == ""


def test_induce_keeps_the_users_language_model(run, corpus, tmp_path):
    arpa = unigrams_favouring(tmp_path, "pump")
    assert run("induce", corpus, "-o", tmp_path / "model", "--lm", arpa).code == 0
    assert (tmp_path / "model" / "lm.arpa").read_bytes() == arpa.read_bytes()


def test_lm_text_adds_to_the_training_sentences(run, corpus, tmp_path):
    (tmp_path / "more.txt").write_text("Herons wade in ponds.\n")
    result = run("induce", corpus, "-o", tmp_path / "model", "--lm-text", tmp_path / "more.txt")
    assert result.code == 0
    arpa = (tmp_path / "model" / "lm.arpa").read_text()
    assert "herons wade in" in arpa
    assert "pump lifts water" in arpa


@pytest.mark.slow
def test_the_lexicon_names_an_unseen_type(run, tmp_path):
    (tmp_path / "words.csv").write_text("Quercus,oak tree,oak trees\n")
    run("induce", TRAIN, "-o", tmp_path / "model", "--lexicon", tmp_path / "words.csv")
    assert (
        "oak tree" in run("realise", tmp_path / "model", lifting(tmp_path, "Quercus")).out.lower()
    )


def test_evaluate_agrees_with_realise_and_score(run, model_folder, tmp_path):
    sentences = tmp_path / "sentences.txt"
    evaluated = run("evaluate", model_folder, TEST, "--sentences", sentences)
    assert (evaluated.code, evaluated.table["inputs scored"]) == (0, str(len(IDS)))
    assert "tok:13a" in evaluated.out
    assert "nw:2" in evaluated.out
    assert sentences.read_text() == run("realise", model_folder, TEST).out
    listed = tmp_path / "sentences.jsonl"
    listed.write_text(run("realise", model_folder, TEST, "--format", "jsonl").out)
    # Without the model, `score` knows neither what was covered nor the names that were learnt.
    by_model = ("coverage, complete", "entities mentioned", "outputs with foreign entity")
    expected = run("score", sentences, TEST).lines
    assert [line for line in expected if not line.startswith(by_model)] == [
        line for line in evaluated.lines if not line.startswith(by_model)
    ]
    assert run("score", listed, TEST).table["BLEU"] == evaluated.table["BLEU"]


def test_sentences_go_into_a_pipe_without_replacing_it(run, model_folder, corpus, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        assert run("evaluate", model_folder, corpus, "--sentences", pipe).code == 0
        assert len(reader.readlines()) == 4
    assert pipe.is_fifo()


def test_score_counts_an_empty_line_as_no_output(run, corpus, tmp_path):
    references = [path.read_text().strip() for path in sorted(corpus.glob("*.sent"))]
    output = tmp_path / "output.txt"
    output.write_text("\n".join(references) + "\n")
    assert run("score", output, corpus).table["BLEU"] == "100.00"
    output.write_text("\n".join([*references[:3], ""]) + "\n")
    table = run("score", output, corpus).table
    assert table["coverage, any output"] == "75.0%"
    assert table["mean sentence BLEU, all"] == "0.750"
    assert table["mean sentence BLEU, covered"] == "1.000"


@pytest.mark.slow
def test_expansion_completes_more_inputs_than_base(run):
    def complete(method):
        result = run("crossval", TRAIN, "--folds", 2, "--method", method)
        assert (result.code, result.table["inputs scored"]) == (0, "60")
        return float(result.table["coverage, complete"].rstrip("%"))

    assert complete("expanded") > complete("base")
