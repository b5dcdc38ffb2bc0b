"""What aecf6e0 added to the Python API: `english`, phrases, Python objects, graphs and streams."""

from datetime import date
from itertools import count, islice
from pathlib import Path

import pytest

import kbtag
from tests.release.support import (
    ABOUT_NESS,
    CHOICES,
    EDITED,
    EVENTS,
    NAMED_TEST,
    PHRASED,
    PHRASES,
    TENTS,
    TEST,
    mills,
    read,
    values_in,
)

OWNER, OWNED = ("Tarn Mill", "owner", "Ada Holt"), "Tarn Mill is owned by Ada Holt."
TWO = [OWNER, ("Tarn Mill", "location", "Avon")]
RANGE = [("Black Ness", "range", 22)]
EITHER_CALL = pytest.mark.parametrize("call", ["realise", "stream"])


@pytest.fixture(scope="module")
def english():
    return kbtag.load("english")


def test_a_model_has_a_name(english):
    assert (english.name, kbtag.load(EVENTS).name) == ("english", str(EVENTS))
    assert english.settings["no_language_model"] is True


def test_say(english):
    assert english.say(triples=[OWNER]) == OWNED
    row = {"name": "Tarn Mill", "openingDate": date(1901, 2, 3), "owner": None}
    assert english.say(row) == "Tarn Mill opened on 3 February 1901."
    with pytest.raises(kbtag.KbtagError):
        english.say(3)


@pytest.mark.parametrize(
    ("given", "texts"),
    [
        ([OWNER], []),
        ([[OWNER]], []),
        ([([OWNER], OWNED)], [OWNED]),
        ([([OWNER], [OWNED, "Ada Holt owns it."])], [OWNED, "Ada Holt owns it."]),
        ({"triples": [OWNER], "text": OWNED}, [OWNED]),
        ([{"name": "Tarn Mill", "owner": "Ada Holt"}], []),
    ],
)
def test_a_corpus_may_be_python_objects(english, given, texts):
    [scenario] = kbtag.read_corpus(given)
    assert [each.text for each in scenario.references] == texts
    assert [each.text for each in english.realise(given)] == [OWNED]


def test_make_scenario():
    made = kbtag.make_scenario([("Tarn Mill", "height", 12.0)], "Tall.", id="m", category="Mill")
    assert (made.id, made.category, made.references[0].text) == ("m", "Mill", "Tall.")
    assert made.triples == (kbtag.Triple("Tarn Mill", "height", "12"),)
    assert made.instances["Tarn Mill"].kind is kbtag.Kind.NAME
    assert kbtag.make_scenario([OWNER]).references == ()


def test_a_scenario_is_built_from_exported_parts(english):
    place = kbtag.Location("mine", line=3, column=1)
    triple = kbtag.Triple(subject="m", relation="owner", object="a")
    instances = {
        key: kbtag.Instance(type=name, name=name, kind=kbtag.Kind.NAME)
        for key, name in {"m": "Tarn Mill", "a": "Ada Holt"}.items()
    }
    reference = kbtag.Reference(text=OWNED, location=place)
    own = kbtag.Scenario("own", (triple,), instances, place, (reference,))
    assert (english.say(own), own.facts) == (OWNED, (OWNER,))
    assert (str(place), reference.parses) == ("mine:3:1", ())
    assert (own.act, own.lists, own.axioms, own.left_out) == ("", (), (), ())
    assert kbtag.Instance("Pump", "Pump").kind is kbtag.Kind.ENTITY
    assert {each.name for each in kbtag.Kind} >= {"ENTITY", "EVENT", "PROPERTY", "TEXT", "NAME"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mr.csv", 'mr,ref\n"name[Tarn Mill], owner[Ada Holt]",Text.\n'),
        ("triples.tsv", "subject\tpredicate\tobject\ttext\nTarn Mill\towner\tAda Holt\tText.\n"),
        ("wide.csv", "name,owner,text\nTarn Mill,Ada Holt,Text.\n"),
        ("own.json", '[{"triples": [["Tarn Mill", "owner", "Ada Holt"]], "texts": ["Text."]}]'),
        ("own.ndjson", '{"triples": ["Tarn Mill | owner | Ada Holt"], "text": "Text."}'),
        (
            "dart.json",
            '[{"tripleset": [["Tarn Mill", "owner", "Ada Holt"]],'
            ' "annotations": [{"text": "Text.", "source": "ours"}]}]',
        ),
        (
            "rel2text.json",
            '{"data": [{"in": "<head> Tarn Mill <rel> owner <tail> Ada Holt", "out": "Text."}]}',
        ),
        ("gem.jsonl", '{"input": ["Tarn_Mill | owner | Ada_Holt"], "references": ["Text."]}'),
    ],
)
def test_a_new_format_is_read(name, text):
    Path(name).write_text(text)
    [scenario] = kbtag.read_corpus(name)
    assert (scenario.facts, scenario.references[0].text) == ((OWNER,), "Text.")


def test_phrases_are_given_to_load_realise_stream_and_induce(english):
    assert kbtag.load("english", phrases=PHRASES).say(RANGE) == ABOUT_NESS
    assert english.realise(RANGE, phrases=PHRASES)[0].text == ABOUT_NESS
    assert next(english.stream(RANGE, phrases=PHRASES)).text == ABOUT_NESS
    assert english.say(RANGE) != ABOUT_NESS
    kbtag.induce(TEST, phrases=PHRASES, without=["tuning"]).save("model")
    assert kbtag.load("model").say(RANGE) == ABOUT_NESS


def test_a_table_of_todays_wordings(english):
    table = english.phrases([TWO, [OWNER]])
    row = table.rows[0]
    assert (row.relation, row.phrase) == ("owner", "{subject} is owned by {object}")
    assert (row.subject, row.object, row.source, row.facts) == ("", "", "phrasebook", 2)
    assert str(table).startswith("relation\tphrase\tsubject\tobject\tsource\tfacts\nowner\t")


@pytest.mark.parametrize(
    ("folder", "triple", "source", "origin"),
    [
        (PHRASED, RANGE[0], "phrases", "phrase"),
        (PHRASED, ("Gull Point", "location", "Tavin"), "learnt", "learnt"),
        (EDITED, RANGE[0], "hand-written", "hand-written"),
        (PHRASED, ("Ida", "spouse", "Joss"), "phrasebook", "phrasebook"),
        ("english", ("Old Fang", "lampMaker", "Hale Ltd"), "name", "back-off"),
    ],
)
def test_each_source_of_a_wording_keeps_its_names(folder, triple, source, origin):
    model = kbtag.load(folder)
    assert model.phrases([triple]).rows[0].source == source
    [why] = model.explain([triple], unused=False)
    assert origin in [each.origin for each in why.sentences[0].trees]


def test_a_finished_model_does_without_stages():
    stages = ["planning", "phrasebook", "back-off", "reranking"]
    assert set(stages) <= set(kbtag.load(PHRASED).settings["stages"])
    assert set(stages).isdisjoint(kbtag.load(PHRASED, without=stages).settings["stages"])
    assert kbtag.load("english", without=["phrasebook"]).phrases([OWNER]).rows[0].source == "name"


def test_attribute_data_is_learnt_without_a_parser():
    model = kbtag.induce(TENTS, without=["tuning"])
    assert (model.settings["attribute_value"], model.settings["parser"]) == (True, None)
    assert model.say([("Gill 2", "weight", "under 2 kg")]) == "Gill 2 is a lightweight tent."
    assert {each.act for each in kbtag.read_corpus(TENTS)} >= {"suggest", "ask"}


def test_a_stream_gives_the_same_results_one_by_one(english):
    options = {"n_best": 2, "root": "[cat:S]", "budget": 5000, "jobs": 1, "progress": True}
    assert list(english.stream(NAMED_TEST, **options)) == english.realise(NAMED_TEST, **options)
    endless = ([(f"Mill {at}", "owner", "Ada Holt")] for at in count())
    assert [each.id for each in islice(english.stream(endless), 2)] == ["input#1", "input#2"]


@EITHER_CALL
@pytest.mark.parametrize(("option", "value", "said"), [(a, c, d) for a, _, c, d in CHOICES])
def test_subjects_and_predicates_are_chosen(english, call, option, value, said):
    results = getattr(english, call)(mills(), **{option: [value]})
    assert values_in(" ".join(each.text for each in results)) == said


def test_what_was_left_out_is_listed(english):
    [omission] = english.realise(mills())[0].left_out
    assert (omission.reason, omission.what, omission.count) == ("annotations", "comment", 1)


def test_a_candidate_has_its_features(english):
    [said] = english.realise([OWNER])
    [best], weights = said.candidates, english.settings["weights"]
    assert best.features["words"] == 7 and best.backed_off == said.backed_off != ()
    assert sum(weights[name] * each for name, each in best.features.items()) == pytest.approx(
        best.score
    )


@EITHER_CALL
def test_rescore(english, call):
    def longest(given, candidates):
        assert given.facts == tuple(TWO)
        return [len(each.text) for each in candidates]

    [said] = getattr(english, call)(TWO, rescore=longest)
    assert said.candidates[0].score == len(said.text) > len(english.say(TWO))


def test_an_explanation_has_the_second_best_text(english):
    [why] = english.explain(TWO, n_best=3)
    best, second, _ = why.realisation.candidates
    assert why.second == second
    assert sum(each.score for each in why.deciding) == pytest.approx(best.score - second.score)
    assert {each.name for each in why.deciding} <= english.settings["weights"].keys()


def test_a_tree_has_its_place_in_the_lexicon():
    [why] = kbtag.load(PHRASED).explain([("Gull Point", "location", "Tavin")], unused=False)
    [tree] = [each for each in why.sentences[0].trees if "stands" in each.words]
    path, line = tree.place.rsplit(":", 1)
    assert Path(path) == PHRASED / "lexicon"
    assert tree.entry in read(path).splitlines()[int(line) - 1]
