from dataclasses import replace

import pytest

import kbtag
from corpora.scenario import Instance
from grammars.english.surface import write_sentence
from grammars.geni.reader import load_grammar, load_suite
from tests.scenarios import scenario

HELD_OUT = kbtag.SAMPLE / "test"


def sentences(model, inputs, **options):
    results = model.realise(inputs, n_best=None, **options)
    return [{candidate.text for candidate in result.candidates} for result in results]


def test_the_export_alone_gives_the_charts_sentences(model, model_folder, run, tmp_path):
    assert run("export", model_folder, HELD_OUT, "-o", tmp_path / "out").code == 0
    exported = sentences(kbtag.load(tmp_path / "out"), tmp_path / "out/suite", root="[cat:S]")
    written = [{write_sentence(text.split()) for text in texts} for texts in exported]
    assert written == sentences(model, HELD_OUT)
    for case, texts in zip(load_suite(tmp_path / "out/suite"), exported, strict=True):
        assert case.sentences[0] in texts


@pytest.mark.slow
def test_a_full_model_exports_each_sentence_of_a_text_apart(tmp_path):
    full = kbtag.induce(kbtag.SAMPLE / "train", without=["tuning"])
    full.export([HELD_OUT, scenario("Pump feeds Tank; Pump fills Tank")], tmp_path)
    *single, first, second = sentences(kbtag.load(tmp_path), tmp_path / "suite", root="[cat:S]")
    written = [{write_sentence(text.split()) for text in texts} for texts in single]
    assert written == sentences(full, HELD_OUT)
    assert first and not any(text.startswith("it ") for text in first)
    assert second and not any(" a tank" in text for text in second)


def test_inputs_with_the_same_variables_and_ids_stay_apart(model, tmp_path):
    first = scenario("Lift! agent Pump; Lift! object Water")
    second = replace(first, instances={**first.instances, "Water": Instance("Oil", "Oil")})
    model.export([first, second], tmp_path)
    assert [case.name for case in load_suite(tmp_path / "suite")] == ["case", "case.2"]
    water, oil = sentences(kbtag.load(tmp_path), tmp_path / "suite", root="[cat:S]")
    assert all("water" in text for text in water)
    assert oil and not any("water" in text for text in oil)


@pytest.mark.parametrize("word", ['a"b\\c%', "[x]", "semantics", "émail", "/*", "?x|y", "-1"])
def test_any_word_survives(model, tmp_path, word):
    given = scenario("Lift! agent Pump; Lift! object Load")
    model.export(
        replace(given, instances={**given.instances, "Load": Instance(word, word)}), tmp_path
    )
    assert (word,) in [entry.lemmas for entry in load_grammar(tmp_path, strict=True).entries]
    (texts,) = sentences(kbtag.load(tmp_path), tmp_path / "suite", root="[cat:S]")
    assert any(word in text for text in texts)


def test_only_an_earlier_export_is_replaced(model, model_folder, run, tmp_path):
    for _ in range(2):
        assert run("export", model_folder, HELD_OUT, "-o", tmp_path).code == 0
    (tmp_path / "suite").write_text("mine semantics:[p()]")
    for target in (tmp_path, model_folder):
        assert run("export", model_folder, HELD_OUT, "-o", target).code == 2
    assert (tmp_path / "suite").read_text() == "mine semantics:[p()]"
