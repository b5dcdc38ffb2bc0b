"""The Python API of release 0.1.0: learning without parallel data."""

from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    ABOUT_DUNLIN,
    CONLLU,
    DOCUMENTS,
    DUNLIN,
    FRAMES,
    GRAPH,
    LEXICON,
    ONTOLOGY,
    ROLES,
    SYNONYMS,
    TEST,
    TEXT,
    THRESHOLDS,
    WEBNLG,
    files_in,
    read,
    read_json,
)


def test_learn_save_and_load_frames():
    model = kbtag.learn_frames(
        CONLLU, events=TEST, lexicon=LEXICON, jobs=1, checkpoints="shards", progress=True
    )
    assert isinstance(model, kbtag.FrameModel)
    assert (model.settings["sentences"], model.settings["parsed"]) == (4, 2)
    assert "4 sentences read" in model.summary and files_in("shards")
    model.save("model")
    assert "knives" in read("model/forms.tsv")
    assert kbtag.load_frames("model").realise(TEST) == model.realise(TEST)


@pytest.mark.parametrize(
    "words", [{"synonyms": SYNONYMS}, {"ontology": ONTOLOGY}], ids=["synonyms", "ontology"]
)
def test_more_words_find_another_sentence(words):
    assert kbtag.learn_frames([CONLLU], events=TEST, **words).settings["parsed"] == 3


def test_learn_frames_with_a_parser(spacy_model):
    assert kbtag.learn_frames(TEXT, events=TEST, parser="spacy").settings["parser"] == "spacy"


def test_realise_with_frames():
    model = kbtag.load_frames(FRAMES)
    said = model.realise(TEST, n_best=2)[2]
    assert (said.scenario, said.event, said.error) == ("events-test#5", "Carry407", None)
    best, second = said.candidates
    assert (best.text, best.mapping) == (said.text, said.mapping)
    assert best.frame.startswith("nsubj,VB,dobj") and best.score >= second.score
    assert "Crush" in model.realise(TEST, scoring="m1")[1].error


def test_evaluate_frames():
    result = kbtag.evaluate_frames(kbtag.load_frames(FRAMES), TEST, roles=ROLES, scorings=["m1"])
    assert (result.events, result.roles) == (4, 2)
    assert result.scores.keys() >= {"m1", "bl-ling", "bl-gold"} and "m2" not in result.scores
    own = result.scores["m1"]
    assert (own.coverage, own.one_best, own.five_best) == (0.5, 1, 1)


def test_convert_webnlg():
    kbtag.convert_webnlg(WEBNLG, "english")
    kbtag.convert_webnlg([WEBNLG], "german", language="de")
    assert "stands" in read("english/documents.jsonl") and "steht" in read("german/documents.jsonl")
    assert "Old Mill" in read("english/graph.nt")


def test_learn_save_load_and_realise_templates():
    model = kbtag.learn_templates(
        GRAPH, DOCUMENTS, language="en", store="store", jobs=1, progress=True, **THRESHOLDS
    )
    assert isinstance(model, kbtag.TemplateModel)
    assert len(model.templates) == 2 and "2 templates" in model.summary
    model.save("model")
    assert read_json("model/templates.json")["thresholds"].items() >= THRESHOLDS.items()
    loaded = kbtag.load_templates("model")
    said = loaded.realise([GRAPH], entities=[DUNLIN], store="other", progress=True)
    first = next(said)
    assert [first.text, *(each.text for each in said)] == ABOUT_DUNLIN
    assert first.template == "t1" and first.triples[0][0] == f"<{DUNLIN}>"
    assert Path("store").is_dir() and Path("other").is_dir()
