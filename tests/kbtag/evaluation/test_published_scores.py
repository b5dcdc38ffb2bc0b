"""A score is the measure of the published tables that it will stand beside."""

import csv
import json
import shutil
from math import exp, log, log2
from pathlib import Path

import pytest
from nltk.translate.nist_score import corpus_nist
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.rouge.rouge import Rouge
from pycocoevalcap.tokenizer.ptbtokenizer import PTBTokenizer

import kbtag

TEXTS = ["Tarn Mill, on the Wend, has 4 sails.", "Gill Mill is owned by Ida Marsh."]
OUTPUTS = ["Tarn mill has 4 sails, and stands on the Wend.", "Ida Marsh owns Gill Mill."]
FACTS = [["Tarn_Mill | river | Wend", "Tarn_Mill | sails | 4"], ["Gill_Mill | owner | Ida_Marsh"]]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    records = ({"triples": a, "text": b} for a, b in zip(FACTS, TEXTS, strict=True))
    Path("c.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in records))
    Path("out.txt").write_text("\n".join(OUTPUTS) + "\n")


def score(metric, outputs, corpus, **options):
    return kbtag.score(outputs, corpus, metrics=metric, **options).metrics[metric].score


def figures(run, *options):
    return json.loads(run("score", "out.txt", "c.jsonl", "--format=json", *options).out)


def f_score(precision, recall):
    return pytest.approx(200 * precision * recall / (precision + recall))


def test_parent_weighs_the_table_by_what_the_reference_leaves_out():
    # The output is the reference, which has one entry of three. So lambda is 2/3.
    corpus = [([("ka", "p", "lo"), ("mi", "p", "nu"), ("ro", "p", "su")], "ka was by lo")]
    assert score("parent", ["ka was by lo"], corpus) == f_score(1, (1 / 3) ** (2 / 3))
    assert score("parent-0.5", ["ka was by lo"], corpus) == f_score(1, (1 / 3) ** 0.5)


def test_parent_takes_a_name_and_each_value_as_one_entry():
    corpus = [{"mr": "name[Gill Mill], river[Wend], owner[Ida]", "ref": "Gill Mill is a place"}]
    assert score("parent", ["Gill Mill is a place"], corpus) == f_score(1, (1 / 3) ** (2 / 3))


@pytest.fixture(scope="module")
def restaurants(shared):
    """Inputs of E2E, with one reference of each as its output."""
    corpus = [
        each for each in kbtag.read_corpus(next(shared.glob("e2e/dev*"))) if each.references[1:]
    ]
    texts = [[each.text for each in scenario.references] for scenario in corpus[::4]]
    return [each[0] for each in texts], [each[1:] for each in texts]


def test_rouge_and_cider_are_those_of_cocos_scorer(restaurants):
    if not shutil.which("java"):
        pytest.skip("needs Java, for COCO's tokeniser")
    outputs, references = restaurants
    theirs = [
        PTBTokenizer().tokenize({at: [{"caption": e} for e in own] for at, own in enumerate(texts)})
        for texts in (references, [[each] for each in outputs])
    ]
    rouge, cider = (each().compute_score(*theirs)[0] for each in (Rouge, Cider))
    assert score("rouge", outputs, references) == pytest.approx(100 * rouge, abs=0.005)
    assert score("cider", outputs, references) == pytest.approx(cider, abs=0.0005)


def test_nist_is_nltks_where_there_is_one_reference(restaurants):
    from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

    def tokens(text):
        return Tokenizer13a()(text.lower()).split()

    outputs, references = restaurants
    for own in (outputs, [" ".join(each.split()[:-5] or ["a"]) for each in outputs]):
        theirs = corpus_nist([[tokens(each[0])] for each in references], list(map(tokens, own)))
        assert score("nist", own, [each[:1] for each in references]) == pytest.approx(theirs)


def test_nist_matches_in_any_reference_and_wants_their_mean_length():
    # Each word occurs once in six, and the bigram in neither reference.
    penalty = exp(log(0.5) * log(2 / 3) ** 2 / log(1.5) ** 2)
    assert score("nist", ["a c"], [["a b", "c d e f"]]) == pytest.approx(log2(6) * penalty)


@pytest.mark.parametrize("metric", ["nist", "rouge", "cider", "sentence-bleu-covered", "parent"])
def test_no_output_scores_nothing(metric):
    assert score(metric, ["", ""], "c.jsonl") == 0


@pytest.mark.parametrize(
    ("benchmark", "options", "lacking"),
    [
        ("webnlg2017", ["--metrics=bleu,ter", "--normalise=webnlg"], "METEOR"),
        ("webnlg2020", ["--metrics=bleu,chrf", "--cased"], "BLEURT"),
        ("e2e", ["--metrics=bleu,nist,ROUGE-L,cider"], "METEOR"),
        ("kbgen", ["--metrics=coverage,sentence-bleu,sentence-bleu-covered"], "trees"),
    ],
)
def test_a_benchmark_sets_the_options_and_names_what_it_lacks(run, benchmark, options, lacking):
    own = figures(run, "--benchmark", benchmark)
    assert own["metrics"] == figures(run, *options)["metrics"]
    assert lacking in " ".join(own["benchmark"]["unreproduced"])
    for form in ("text", "latex", "markdown", "csv"):
        told = run("score", "out.txt", "c.jsonl", "--benchmark", benchmark, "--format", form).out
        assert lacking in told.partition("Not reproduced")[2]


def test_the_thesis_columns_are_those_of_every_evaluation():
    result = kbtag.score([TEXTS[0], ""], "c.jsonl", benchmark="kbgen")
    assert [each.score for each in result.metrics.values()] == pytest.approx([50, 0.5, 1])


def test_a_benchmark_takes_more_metrics_but_no_other_case(run):
    assert list(figures(run, "--benchmark=webnlg2020", "--metrics=slots")["metrics"])[-1] == "slots"
    result = run("score", "out.txt", "c.jsonl", "--benchmark=e2e", "--cased")
    assert (result.code, "e2e is not scored with --cased" in result.err) == (2, True)


def test_the_new_metrics_are_tested_for_significance(run):
    Path("best.txt").write_text("\n".join(TEXTS) + "\n")
    own = figures(run, "--benchmark=e2e", "--against=best.txt", "--resamples=50")
    first, second = (each["metrics"] for each in own["comparison"]["systems"])
    assert all(first[name]["mean"] < second[name]["mean"] for name in ("nist", "rouge", "cider"))


def test_meteor_signs_the_case_that_it_uses(monkeypatch):
    from importlib import import_module
    from types import SimpleNamespace

    wordnet = SimpleNamespace(ensure_loaded=lambda: None, synsets=lambda _: [])
    monkeypatch.setitem(vars(import_module("nltk.corpus")), "wordnet", wordnet)
    plain, cased = (
        kbtag.score(OUTPUTS, "c.jsonl", metrics="meteor", cased=each).metrics
        for each in (False, True)
    )
    assert cased == plain


@pytest.mark.parametrize("ending", ["csv", "json", "jsonl"])
def test_each_inputs_scores_are_written(run, ending):
    Path("best.txt").write_text("\n".join(TEXTS) + "\n")
    path = Path(f"each.{ending}")
    whole = figures(run, "--metrics=bleu,rouge", "--against=best.txt", "--per-input", path)
    lines = path.read_text().splitlines()
    read = {"csv": csv.DictReader, "jsonl": lambda own: map(json.loads, own)}.get(ending)
    rows = list(read(lines)) if read else json.loads(path.read_text())
    assert [(e["system"], e["id"]) for e in rows[1:3]] == [("out", "c#2"), ("best", "c#1")]
    assert (rows[0]["text"], float(rows[2]["bleu"])) == (OUTPUTS[0], pytest.approx(100))
    mean = sum(float(each["rouge"]) for each in rows[:2]) / 2
    assert mean == pytest.approx(whole["metrics"]["rouge"]["score"])


def test_so_are_a_models_and_the_ending_must_tell_how(run):
    assert run("evaluate", "english", "c.jsonl", "--per-input=each.json").code == 0
    assert [each["facts"] for each in json.loads(Path("each.json").read_text())] == [2, 1]
    assert "end the name with .csv" in run("evaluate", "english", "c.jsonl", "--per-input=a").err


@pytest.mark.parametrize(
    ("meaning", "text", "is_right"),
    [
        ("shape[dome], maker[Gill]", "It is a dome tent by Gill.", True),
        ("name[Gill 2], price[cheap]", "Gill 2 is cheaply priced.", True),
        ("name[Gill 2], price[cheap]", "Gill 2 is highly priced.", False),
        ("name[Gill 2], area[town centre]", "Gill 2 is in the town center.", True),
        ("name[Gill 2], price[£40-60]", "Gill 2 costs from 40 to 60 pounds.", True),
        ("name[Gill 2], price[£40-60]", "Gill 2 costs from 40 to 60 dollars.", False),
        ("name[Gill 2], country[United Kingdom]", "Gill 2 comes from the UK.", True),
        ("name[Gill 2], country[United Kingdom]", "Gill 2 comes from the US.", False),
        ("inform_count(count=7;type=tent)", "There are 7 tents.", True),
        ("inform(name=gill 2;type=lamp;power=5 watt)", "Gill 2 is a 5 watt lamp.", True),
        ("inform(name=gill 2;type=lamp;depth=5 inch)", "Gill 2 is a 5 inch lamp.", False),
        ("inform(name=gill 2;type=lamp;energyrating=b)", "Gill 2 is a lamp with a B rating.", True),
    ],
)
def test_slots_raises_no_false_alarm(meaning, text, is_right):
    corpus = [{"mr": meaning, "ref": text if "dome" in text else "None of this."}]
    assert (score("slots", [text], corpus) == 0) == is_right


@pytest.mark.parametrize(
    ("relation", "value", "said"),
    [
        ("price_(USD)", "$5", "$5"),
        ("price (GBP)", "£5", "£5"),
        ("price (£)", "5 GBP", "5 GBP"),
        ("price (£)", "5", "£5"),
        ("price (CAD)", "$5", "CA$5"),
        ("price (SGD)", "$5", "5 SGD"),
        ("price (INR)", "₹5", "₹5"),
        ("price (USD)", "$1.2 million", "$1.2 million"),
        ("price ($ million)", "1.2", "$1.2 million"),
    ],
)
def test_a_currency_is_the_same_by_its_sign_and_its_code(english, relation, value, said):
    [result] = english.realise([[("Tarn Mill", relation, value)]])
    assert (result.text, result.complete) == (f"Tarn Mill costs {said}.", True)


@pytest.mark.parametrize(
    ("relation", "value"),
    [("price (USD)", "€5"), ("weight (lbs)", "£5"), ("price ($ million)", "$5")],
)
def test_another_currency_or_a_mass_is_a_conflict(english, relation, value):
    assert not english.realise([[("Tarn Mill", relation, value)]])[0].complete


@pytest.mark.parametrize(
    "layout", ["name[Tarn], river[Wend]\t{}", '"inform(name=Tarn;river=Wend)"\t"{}"']
)
@pytest.mark.parametrize("header", ["", "MR\toutput\n"])
def test_an_output_beside_its_meaning_is_scored_alone(run, layout, header):
    plain = figures(run)["metrics"]
    Path("out.txt").write_text(header + "".join(f"{layout.format(each)}\n" for each in OUTPUTS))
    assert figures(run)["metrics"] == plain


@pytest.mark.parametrize(
    ("header", "layout"),
    [("", '"name[Tarn], river[Wend]","{}"'), ("Run 3\n\nid;Text;MR\n", "7;{};name[Tarn]\n")],
)
def test_so_is_one_in_any_table(run, header, layout):
    plain = figures(run)["metrics"]
    Path("out.txt").write_text(header + "".join(f"{layout.format(each)}\n" for each in OUTPUTS))
    assert figures(run)["metrics"] == plain


def test_any_other_columns_are_refused(run):
    Path("out.txt").write_text("".join(f"{at}\t{each}\n" for at, each in enumerate(OUTPUTS)))
    assert "out.txt:1: tabs divide these lines" in run("score", "out.txt", "c.jsonl").err
