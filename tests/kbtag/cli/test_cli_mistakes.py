"""A mistake ends the run with one message; one bad scenario among good ones is a warning."""

import re

import pytest


def message(result):
    assert (result.code, result.out) == (2, "")
    headline, *excerpt = result.err.splitlines()
    assert headline.startswith("kbtag: error: ")
    assert all(line.startswith("    ") for line in excerpt)
    return headline.removeprefix("kbtag: error: ")


def truncate(corpus):
    lines = (corpus / "b.trip").read_text().splitlines()
    (corpus / "b.trip").write_text("\n".join(lines[:3]))
    return "b.trip:3"


def empty(corpus):
    (corpus / "b.trip").write_text("")
    return "b.trip:1"


def garble(corpus):
    (corpus / "b.trip").write_bytes(b"(:TRIPLES\n((Heat1 object Cr\xe8me2)))")
    return "b.trip:2"


def lose_triples(corpus):
    (corpus / "b.trip").unlink()
    return "b.sent:1"


def change_tree(corpus):
    (corpus / "b.sent").write_text("Ice melts.\n")
    (corpus / "b.tree").write_text("(S (NP (NN Ice))\n(VP (VBZ burns)) (. .))")
    return "b.tree:2"


BAD_TRIPLES = [truncate, empty, garble]
BAD = [*BAD_TRIPLES, lose_triples, change_tree]


def keep_only_b(corpus):
    for path in corpus.glob("[acd].*"):
        path.unlink()


@pytest.mark.parametrize("spoil", BAD)
def test_induce_from_a_bad_scenario_alone(run, corpus, tmp_path, spoil):
    keep_only_b(corpus)
    place = spoil(corpus)
    assert message(run("induce", corpus, "-o", tmp_path / "model")).startswith(f"{corpus}/{place}:")
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize("spoil", BAD_TRIPLES)
@pytest.mark.parametrize("command", ["realise", "evaluate"])
def test_no_readable_input(run, model_folder, corpus, command, spoil):
    keep_only_b(corpus)
    place = spoil(corpus)
    assert message(run(command, model_folder, corpus)).startswith(f"{corpus}/{place}:")


@pytest.mark.parametrize("spoil", BAD)
def test_induce_names_and_counts_a_bad_scenario(run, corpus, tmp_path, spoil):
    place = spoil(corpus)
    result = run("induce", corpus, "-o", tmp_path / "model")
    assert (result.code, result.table["scenarios used"]) == (0, "3")
    assert int(result.table["scenarios left out"]) == 1
    assert place in result.out
    assert place in result.err


@pytest.mark.parametrize("spoil", BAD_TRIPLES)
def test_lines_stay_aligned_around_a_bad_input(run, model_folder, corpus, tmp_path, spoil):
    a, _, c, d = run("realise", model_folder, corpus).lines
    place = spoil(corpus)
    result = run("realise", model_folder, corpus)
    assert (result.code, result.lines) == (0, [a, "", c, d])
    assert place in result.err
    assert "1 of 4 inputs could not be read" in result.err
    (tmp_path / "output.txt").write_text(result.out)
    table = run("score", tmp_path / "output.txt", corpus).table
    assert (table["inputs scored"], table["inputs skipped"]) == ("3", "1")
    assert table["coverage, any output"] == "100.0%"


@pytest.mark.parametrize(
    ("spoil", "lines", "scored"), [(truncate, 4, 3), (lose_triples, 3, 3), (change_tree, 4, 4)]
)
def test_crossval_goes_on_past_a_bad_scenario(run, corpus, tmp_path, spoil, lines, scored):
    place = spoil(corpus)
    result = run("crossval", corpus, "--folds", 3, "--sentences", tmp_path / "output.txt")
    assert (result.code, int(result.table["inputs scored"])) == (0, scored)
    assert result.err.count(place) == 1
    assert len((tmp_path / "output.txt").read_text().splitlines()) == lines


@pytest.mark.parametrize("name", ["empty", "missing"])
@pytest.mark.parametrize("command", ["induce", "realise", "evaluate", "crossval", "score"])
def test_a_folder_without_scenarios(run, model_folder, corpus, tmp_path, command, name):
    (tmp_path / "empty").mkdir()
    before = {"induce": ["-o", tmp_path / "model"], "crossval": [], "score": [corpus / "a.sent"]}
    result = run(command, *before.get(command, [model_folder]), tmp_path / name)
    assert message(result).startswith(f"{tmp_path / name}: ")


@pytest.mark.parametrize("lines", [0, 3, 5])
def test_output_and_references_of_different_lengths(run, corpus, tmp_path, lines):
    (tmp_path / "output.txt").write_text("A pump.\n" * lines)
    said = message(run("score", tmp_path / "output.txt", corpus))
    assert f"output.txt: the output has {lines} lines and the corpus 4 inputs" in said


def test_evaluate_without_sentences(run, model_folder, corpus):
    for path in [*corpus.glob("*.sent"), *corpus.glob("*.tree")]:
        path.unlink()
    assert re.search(r"a\.trip:1.*no sentence", message(run("evaluate", model_folder, corpus)))


@pytest.mark.parametrize("option", ["--lm", "--lm-text", "--lexicon"])
def test_a_missing_file_for_an_option(run, corpus, tmp_path, option):
    result = run("induce", corpus, "-o", tmp_path / "model", option, tmp_path / "missing")
    assert message(result).startswith(f"{tmp_path / 'missing'}: ")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_language_model_that_is_none(run, model_folder, corpus, jobs):
    result = run("realise", model_folder, corpus, "--lm", corpus / "a.sent", "--jobs", jobs)
    assert "a.sent: cannot read this language model" in message(result)


def test_a_corpus_in_the_place_of_the_model(run, corpus):
    assert "this is no model folder" in message(run("realise", corpus, corpus))


def test_an_unknown_case(run, model_folder, corpus):
    assert "there are a, b, c, d" in message(run("realise", model_folder, corpus, "--case", "e"))


def test_a_malformed_root(run, model_folder, corpus):
    assert message(run("realise", model_folder, corpus, "--root", "[cat:")).startswith("--root")


@pytest.mark.parametrize("folds", [1, 5])
def test_an_impossible_number_of_folds(run, corpus, folds):
    assert f"{folds} folds of 4" in message(run("crossval", corpus, "--folds", folds))


@pytest.mark.parametrize(
    "line",
    [
        "",
        "induce corpus",
        "induce corpus -o model --lm a --lm-text b",
        "induce corpus -o model --method best",
        "realise model corpus --n-best 0",
        "realise model corpus --n-best 2 --all",
    ],
)
def test_bad_usage(run, line):
    result = run(*line.split())
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith("usage: kbtag")
