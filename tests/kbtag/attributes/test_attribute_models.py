import itertools

import pytest

import kbtag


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
            assert shape in text and "heavy" in text and "wonderful" not in text
            assert ("waterproof" in text, "not " in text) == (bool(proof), proof == "no")


def test_modifiers_combine_in_a_sentence_that_no_text_has(tents):
    meaning = "name[Gill 2], shape[dome], weight[over 2 kg], colour[green], maker[Ilto]"
    texts = [each.text for each in realised(tents, meaning, n_best=50).candidates]
    assert "Gill 2 is a heavy green dome tent made by Ilto." in texts


def test_what_was_never_seen_is_said_in_general_english(tents):
    result = realised(tents, "name[Gill 2], shape[dome], weight[9 kg], poles[4]")
    assert result.text == "Gill 2 is a dome tent. Gill 2 has 4 poles and a weight of 9 kg."
    assert result.complete and len(result.backed_off) == 2


def test_an_act_that_was_never_seen_is_a_statement_with_a_warning(tents):
    result = realised(tents, "deny(name[Gill 2], shape[dome])")
    assert result.text == "Gill 2 is a dome tent."
    assert "'deny'" in result.warnings[0]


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
    assert result.text == "Gill 2 is a dome tent. Gill 2 comes in grey."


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
    assert " ".join(result.text.split()) == "Gill 2 is a heavy dome tent ."


def test_the_tables_are_the_model_and_an_edit_takes_effect(tents, tent_corpus, tmp_path):
    tents.save(tmp_path / "m")
    inputs = kbtag.read_corpus(tent_corpus)[::20]
    assert kbtag.load(tmp_path / "m").realise(inputs, jobs=2) == tents.realise(inputs)
    table = tmp_path / "m" / "attribute-phrases.tsv"
    table.write_text(table.read_text().replace("lightweight", "featherweight"))
    text = realised(kbtag.load(tmp_path / "m"), "name[Gill 2], weight[under 2 kg]").text
    assert text == "Gill 2 is a featherweight tent."


@pytest.mark.parametrize(
    ("name", "row", "cause"),
    [
        ("trees", "last\tit is {shape} .\t3\t", "place"),
        ("trees", "next\tit is {shape} {shape} .\t3\t", "once"),
        ("trees", "next\tit is {shape} .\t-3\t", "count"),
        ("phrases", "{waterproof}\tyes\t{value}\tis\t.\t2", "only slot"),
        ("phrases", "{shape}\t*\tround\tis\t.\t2", "any value"),
    ],
)
def test_a_bad_row_is_named(tents, tmp_path, name, row, cause):
    tents.save(tmp_path / "m")
    table = tmp_path / "m" / f"attribute-{name}.tsv"
    header, rest = table.read_text().split("\n", 1)
    table.write_text(f"{header}\n{row}\n{rest}")
    with pytest.raises(kbtag.KbtagError, match=rf"{table.name}:2.*{cause}"):
        kbtag.load(tmp_path / "m")
