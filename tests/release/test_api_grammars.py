"""The Python API of release 0.1.0: corpora, induction, realisation and explanations."""

from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    EDITED,
    EVENTS,
    HAND_WRITTEN,
    LEXICON,
    NAMED,
    NAMED_TEST,
    NAMED_TRAIN,
    SUITE,
    TEST,
    TEXT,
    TRAIN,
    WEBNLG,
    read,
)


@pytest.fixture(scope="module")
def model():
    return kbtag.load(EVENTS)


@pytest.fixture(scope="module")
def pump():
    return kbtag.read_corpus(TRAIN)[-1]


def test_the_sample_is_bundled():
    assert all(kbtag.read_corpus(kbtag.SAMPLE / part) for part in ("train", "test"))
    assert (kbtag.SAMPLE / "lexicon.tsv").is_file()


def test_a_scenario(pump):
    assert isinstance(pump, kbtag.Scenario)
    assert (pump.id, pump.category, pump.location.path) == ("events-train#16", "", str(TRAIN))
    first = pump.triples[0]
    assert (first.subject, first.relation, first.object) == tuple(first)
    event = pump.instances[first.subject]
    assert (event.type, event.name, event.kind.value) == ("Lift", "Lift", "event")
    assert ("Lift", "agent", "Pump") in pump.readable_triples()
    [reference] = pump.references
    assert (reference.text, reference.parses[0].label) == ("A pump lifts water from a well.", "S")
    assert reference.location.line == 16
    assert kbtag.read_corpus(TRAIN, trees=False)[-1].references[0].parses == ()
    assert [each.category for each in kbtag.read_corpus(WEBNLG)] == ["Mill", "Tower"]


def test_a_corpus_is_paths_or_scenarios(model, pump):
    own = kbtag.Scenario("own", pump.triples, pump.instances, pump.location)
    assert [each.id for each in kbtag.read_corpus(iter([own, str(TEST)]))][:2] == [
        "own",
        "events-test#1",
    ]
    assert model.realise(own)[0].text == pump.references[0].text


def test_a_bad_scenario_keeps_its_place(model):
    Path("some.jsonl").write_text('{"triples": 3}\n' + read(NAMED_TEST))
    bad, good, *_ = kbtag.read_corpus("some.jsonl")
    assert isinstance(bad, kbtag.Unreadable) and isinstance(bad.error, kbtag.KbtagError)
    assert (bad.id, bad.error.location.line, good.id) == ("some#1", 1, "rye")
    [said] = model.realise([bad])
    assert (said.id, said.text, said.error) == (bad.id, "", str(bad.error))


def test_an_error_has_a_message_and_a_location():
    with pytest.raises(kbtag.KbtagError) as raised:
        kbtag.load("nowhere")
    error = raised.value
    assert str(error) == f"nowhere: {error.message}"
    assert (error.location.path, error.location.line, error.location.column) == (
        "nowhere",
        None,
        None,
    )
    assert error.source_line is None
    assert str(kbtag.KbtagError("wrong")) == "wrong"


def test_induce_save_and_load(pump):
    model = kbtag.induce(
        TRAIN, without=["pruning"], lexicon=LEXICON, lm_text=TEXT, dev=pump, jobs=1, progress=True
    )
    assert isinstance(model, kbtag.Model)
    summary, settings = model.summary, model.settings
    assert (summary.used, summary.left_out) == (16, ())
    assert (summary.schemas, summary.entries) == (
        len(model.grammar.schemas),
        len(model.grammar.entries),
    )
    assert (settings["method"], settings["lexicon"], settings["lm_text"]) == (
        "full",
        "lexicon.tsv",
        "text.txt",
    )
    assert "pruning" not in settings["stages"] and "tuning" in settings["stages"]
    model.save("model")
    loaded = kbtag.load("model")
    assert (loaded.summary, loaded.settings) == (None, settings)
    assert loaded.realise(pump)[0].text == model.realise(pump)[0].text == pump.references[0].text


def test_induce_with_a_method_and_a_language_model():
    model = kbtag.induce(TRAIN, method="base", lm=NAMED / "lm.arpa")
    model.save("model")
    assert (model.settings["method"], model.settings["stages"]) == ("base", [])
    assert read("model/lm.arpa") == read(NAMED / "lm.arpa")


def test_induce_and_explain_with_a_parser(spacy_model):
    model = kbtag.induce(NAMED_TRAIN, parser="spacy", without=["tuning"])
    assert model.settings["parser"] == "spacy"
    assert [each.id for each in model.summary.left_out] == ["vague"]
    first, *_, vague = model.explain_training(NAMED_TRAIN, parser="spacy")
    assert first.sentences[0].alignment["Tavin"] == "Tavin" and vague.error


def test_a_model_knows_its_names(model):
    assert "Pump" in model.names.entities
    assert "LED" in model.names.nouns["light-emitting-diode"]


def test_realise(model, pump):
    [said] = model.realise(pump, n_best=3, root="[cat:S]", jobs=1, progress=True)
    assert isinstance(said, kbtag.Realisation)
    assert (said.id, said.text, said.complete) == (pump.id, pump.references[0].text, True)
    assert (said.uncovered, said.backed_off, said.warnings) == ((), (), ())
    assert (said.exhausted, said.error) == (False, None)
    best, second, _ = said.candidates
    assert best.text == said.text and best.score >= second.score
    assert model.realise(pump, budget=1)[0].exhausted
    assert (
        kbtag.load(EVENTS, lm=NAMED / "lm.arpa").realise(pump)[0].candidates[0].score != best.score
    )


def test_a_hand_written_grammar_lists_every_sentence():
    model = kbtag.load(HAND_WRITTEN)
    said = {each.id: each for each in model.realise(SUITE, n_best=None, root="[cat:s]")}
    assert {each.text for each in said["synonyms"].candidates} == {
        "the big dog barks",
        "the large dog barks",
    }
    assert not any(each.complete for each in model.realise(SUITE, root="[cat:none]"))


def test_export(model, pump):
    model.export(pump, "geni")
    [said] = kbtag.load("geni").realise("geni/suite", n_best=None, root="[cat:S]")
    assert "a pump lifts water from a well" in [each.text.lower() for each in said.candidates]


def test_explain(model, pump):
    [why] = model.explain(pump, root="[cat:S]", jobs=1, progress=True)
    assert isinstance(why, kbtag.Explanation)
    assert why.realisation == model.realise(pump)[0]
    assert any(fact.startswith("agent(") for fact in why.facts)
    assert "language model" in [each.name for each in why.features]
    assert all(each.score == each.value * each.weight for each in why.features)
    total = sum(each.score for each in why.features)
    assert total == pytest.approx(why.realisation.candidates[0].score, abs=1e-3)
    [sentence] = why.sentences
    assert (sentence.text, sentence.failure) == (why.realisation.text, None)
    assert "lifts" in sentence.derivation.text() and "lifts" in sentence.derived.text()
    [tree] = [each for each in sentence.trees if each.used and "lifts" in each.words]
    assert tree.origin == "learnt" and set(tree.facts) <= set(why.facts)
    assert (tree.entry, tree.family) in [(each.name, each.family) for each in model.grammar.entries]
    assert tree.name in str(why) and tree.source in str(why) and "lifts" in tree.drawing.text()
    assert "<svg" in why._repr_html_()
    assert len(list(why.blocks())) > len(list(why.details())) > len(list(why.details(brief=True)))


def test_explain_may_leave_out_unused_trees_and_stop_early(model, pump):
    for unused in (True, False):
        [why] = model.explain(pump, unused=unused)
        assert any(not tree.used for tree in why.sentences[0].trees) == unused
    assert model.explain(pump, budget=1)[0].realisation.exhausted


def test_a_hand_written_tree_is_explained_as_one():
    [why] = kbtag.load(EDITED).explain(kbtag.read_corpus(NAMED_TEST)[2], unused=False)
    assert ("seen-from", "hand-written") in [(t.family, t.origin) for t in why.sentences[0].trees]


def test_a_failure_is_explained():
    Path("suite").write_text("odd\nsemantics:[sleep(e d) dog(d) indefinite(d) purple(d)]\n")
    [why] = kbtag.load(HAND_WRITTEN).explain("suite", root="[cat:s]")
    failure = why.sentences[0].failure
    assert (failure.without_tree, failure.rejections) == (("purple(d)",), ())
    partial = failure.partials[0]
    assert (partial.text, partial.missing, partial.obstacles) == (
        "a dog sleeps",
        ("purple(d)",),
        (),
    )


def test_explain_training(model, pump):
    [lesson] = model.explain_training(pump)
    assert isinstance(lesson, kbtag.TrainingExplanation)
    assert (lesson.id, lesson.error) == (pump.id, None)
    [sentence] = lesson.sentences
    assert "pump lifts water" in sentence.text and "lifts" in sentence.alignment.values()
    assert "lifts" in sentence.parse.text()
    assert any(tree.facts and "lifts" in tree.drawing.text() for tree in sentence.trees)
    assert pump.id in str(lesson) and "<svg" in lesson._repr_html_() and list(lesson.blocks())


def test_a_schema_is_drawn():
    [schema] = [each for each in kbtag.load(EDITED).grammar.schemas if each.family == "seen-from"]
    drawing = kbtag.draw(schema)
    assert isinstance(drawing, kbtag.Drawing)
    assert (drawing.label, drawing.note, len(drawing.children), drawing.adjoined) == (
        "S",
        "?A",
        4,
        False,
    )
    assert [each.label for each in drawing.walk() if each.is_word] == ["miles away"]
    assert "NP↓" in drawing.text() and str(drawing) == drawing.text()
    assert "<svg" in drawing.svg() and drawing._repr_svg_() == drawing.svg()
    assert drawing.latex().startswith("\\begin{forest}")
