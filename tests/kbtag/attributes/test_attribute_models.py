import itertools
import re

import pytest

import kbtag
from kbtag.cli import main


def realised(model, meaning, **options):
    return model.realise([{"mr": meaning}], **options)[0]


@pytest.mark.parametrize(
    ("meaning", "text"),
    [
        ("name[Gill 2], shape[dome], weight[under 2 kg]", "Gill 2 is a lightweight dome tent."),
        ("name[Gill 2], colour[orange]", "Gill 2 is an orange tent."),
        (
            "name[Gill 2], shape[dome], waterproof[no]",
            "Gill 2 is a dome tent. It is not waterproof.",
        ),
        ("name[Gill 2], shape[dome], maker[New & Co]", "Gill 2 is a dome tent made by New & Co."),
        (
            "inform(name[Gill 2], shape[dome], seasons[winter, spring, autumn])",
            "Gill 2 is a dome tent. It suits winter, spring and autumn.",
        ),
        ("suggest(name[Gill 2], shape[tunnel])", "Do you like tunnel tents? Try Gill 2."),
        (
            "suggest(name[Gill 2], shape[tunnel], waterproof[yes])",
            "Do you like tunnel tents? Try Gill 2. It is waterproof.",
        ),
        ("ask(maker[])", "Which maker do you prefer?"),
    ],
)
def test_values_are_said_as_the_corpus_says_them(tents, meaning, text):
    result = realised(tents, meaning)
    assert (result.text, result.complete, result.warnings) == (text, True, ())


def test_no_candidate_adds_an_attribute_or_an_opinion_or_reverses_a_value(tents):
    for shape, proof in itertools.product(("dome", "tunnel"), ("", "yes", "no")):
        meaning = f"name[Gill 2], shape[{shape}], weight[over 2 kg]"
        meaning += f", waterproof[{proof}]" * bool(proof)
        for text in (each.text for each in realised(tents, meaning, n_best=50).candidates):
            assert shape in text and ("heavy" in text or "over 2 kg" in text)
            assert "wonderful" not in text and "lightweight" not in text
            assert ("waterproof" in text, "not " in text) == (bool(proof), proof == "no")


def test_modifiers_combine_in_a_sentence_that_no_text_has(tents):
    meaning = "name[Gill 2], shape[dome], weight[over 2 kg], colour[green], maker[Ilto]"
    texts = [each.text for each in realised(tents, meaning, n_best=50).candidates]
    assert "Gill 2 is a heavy green dome tent made by Ilto." in texts


def test_what_was_never_seen_is_said_in_general_english(tents):
    result = realised(tents, "name[Gill 2], shape[dome], weight[9 kg], poles[4]")
    assert result.text == "Gill 2 is a dome tent. It has 4 poles and a weight of 9 kg."
    assert result.complete and len(result.backed_off) == 2


def test_an_act_that_was_never_seen_is_said_in_general_english(tents):
    result = realised(tents, "deny(name[Gill 2], waterproof[yes])")
    assert (result.text, result.complete) == ("No, Gill 2 is not waterproof.", True)


@pytest.mark.parametrize(
    ("meaning", "text"),
    [
        ("weight[3 kg]", "It weighs 3 kg."),
        ("pitch[quick]", "Its pitch is quick."),
        ("name[Gill 2], maker[]", "Gill 2 has an unspecified maker."),
    ],
)
def test_english_says_a_subject_or_a_value_that_is_left_out(meaning, text):
    assert realised(kbtag.load("english"), meaning).text == text


def test_a_users_phrase_comes_first(tents, tmp_path):
    (tmp_path / "p.tsv").write_text("colour\t{subject} comes in {object}\n")
    result = realised(tents, "name[Gill 2], shape[dome], colour[grey]", phrases=tmp_path / "p.tsv")
    assert result.text == "Gill 2 is a dome tent. It comes in grey."


def test_each_sentence_is_derived_and_its_features_add_up(tents):
    meaning = "name[Gill 2], shape[dome], weight[over 2 kg], maker[Ilto], waterproof[no], poles[4]"
    (explanation,) = tents.explain([{"mr": meaning}])
    assert " ".join(each.text for each in explanation.sentences) == explanation.realisation.text
    assert all(each.derivation for each in explanation.sentences)
    score = explanation.realisation.candidates[0].score
    assert sum(each.score for each in explanation.features) == pytest.approx(score)


def test_an_export_gives_the_same_words(tents, tmp_path):
    tents.export([{"mr": "name[Gill 2], shape[dome], weight[over 2 kg]"}], tmp_path / "out")
    (result,) = kbtag.load(tmp_path / "out").realise(tmp_path / "out" / "suite")
    assert " ".join(result.text.split()) == "Gill 2 is a heavy dome tent"


def test_a_saved_model_says_the_same_with_any_workers(tents, tent_corpus, tmp_path):
    tents.save(tmp_path / "m")
    inputs = kbtag.read_corpus(tent_corpus)[::20]
    assert kbtag.load(tmp_path / "m").realise(inputs, jobs=2) == tents.realise(inputs)


def test_the_lexicon_is_the_model_and_an_edit_takes_effect(tents, tmp_path):
    tents.save(tmp_path / "m")
    lexicon = tmp_path / "m" / "lexicon"
    lexicon.write_text(lexicon.read_text().replace("lightweight", "featherweight"))
    text = realised(kbtag.load(tmp_path / "m"), "name[Gill 2], weight[under 2 kg]").text
    assert text == "Gill 2 is a featherweight tent."


def test_acts_are_initial_trees_and_attributes_auxiliary_ones(tents):
    is_auxiliary = {each.family: each.auxiliary for each in tents.grammar.schemas}
    kinds = {(e.semantics[0].predicate, is_auxiliary[e.family]) for e in tents.grammar.entries}
    assert {("act.suggest", False), ("colour", True), ("weight", True)} <= kinds
    assert ("act.suggest", True) not in kinds


def test_the_search_heeds_the_root_and_the_budget(tents):
    meaning = "name[Gill 2], shape[dome], weight[over 2 kg], colour[green], maker[Ilto]"
    assert realised(tents, meaning, budget=3).exhausted
    assert not realised(tents, meaning).exhausted
    assert not realised(tents, meaning, root="cat:nothing").complete


def test_the_learnt_wordings_are_listed(tents):
    rows = tents.phrases([{"mr": "name[Gill 2], weight[under 2 kg], maker[Ilto]"}]).rows
    assert [(each.phrase, each.source) for each in rows] == [
        ("{subject} is a lightweight tent", "learnt"),
        ("{subject} is a tent made by {object}", "learnt"),
    ]


def test_the_way_to_learn_is_told_and_may_be_forced(tent_corpus, tmp_path, capsys):
    few = tmp_path / "few.csv"
    few.write_text("".join(tent_corpus.read_text().splitlines(keepends=True)[:120]))
    arguments = ["induce", str(few), "--without", "tuning", "-o", str(tmp_path / "m")]
    assert main([*arguments, "--learn", "attributes"]) == 0
    assert re.search(r"learnt from\W+attributes", "".join(capsys.readouterr()))
    assert kbtag.load(tmp_path / "m").settings["attribute_value"]


def test_learning_from_parses_may_be_forced(tent_corpus, spacy_model):
    corpus = kbtag.read_corpus(tent_corpus)[:250]
    options = {"parser": "spacy", "without": ["tuning"]}
    assert kbtag.induce(corpus, **options).settings["attribute_value"]
    assert not kbtag.induce(corpus, learn="parses", **options).settings.get("attribute_value")


def test_an_object_shares_only_a_verb_that_can_take_it():
    rows = [
        {"mr": f"name[{name} Hut], region[{region}], doors[{doors}]", "ref": text}
        for name in ("Fell", "Crag", "Moor", "Dale", "Tarn", "Wend")
        for region in ("north", "south", "east")
        for doors in (2, 3, 4)
        for text in (
            f"{name} Hut is in the {region} and {doors} doors.",
            f"{name} Hut is in the {region} and has {doors} doors.",
        )
    ]
    model = kbtag.induce(rows, learn="attributes", without=["tuning"])
    found = realised(model, "name[Gill], region[north], doors[3]", n_best=30).candidates
    assert found[0].text == "Gill is in the north and has 3 doors."
    assert not any("and 3 doors" in each.text for each in found)
