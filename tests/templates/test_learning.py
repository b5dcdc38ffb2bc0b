import gzip
import re

import pytest

import kbtag
from benchmarks.planted import BASE, SENTENCES, word, write_corpus
from benchmarks.templates import Trial
from corpora.jsonl.documents import read_documents
from grammars.templates.template_file import format_sentence
from kbtag.templates import learning
from tests.templates.support import learn, said

NAMES = [word(number) for number in range(1, 61)]
MILLS, TOWNS, LANDS = NAMES[:20], NAMES[20:40], NAMES[40:]
PLACED = [(mill, "town", town) for mill, town in zip(MILLS, TOWNS, strict=True)]
TEXTS = [(mill, f"{mill} stands in {town}.") for mill, _, town in PLACED]


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return write_corpus(tmp_path_factory.mktemp("planted"), 150, "en")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.slow
def test_planted_templates_are_recovered_and_no_others(language, tmp_path):
    graph, documents = write_corpus(tmp_path, 150, language)
    model = kbtag.learn_templates(graph, documents, language=language)
    assert sorted(
        tuple(sorted(fact.predicate[len(BASE) + 1 : -1] for fact in each.facts))
        for each in model.templates
    ) == sorted(SENTENCES[language].values())
    assert {each.coverage for each in model.templates} == {150}
    sentences = {each.text for each in model.realise(graph)}
    assert len(sentences) == 150 * 4
    for _, text in read_documents(documents):
        assert sum(each in text for each in sentences) == 2


def test_the_work_is_shared_out_without_changing_the_model(
    planted, scheduler, tmp_path, monkeypatch
):
    graph, documents = planted
    expected = kbtag.learn_templates(graph, documents, language="en").templates
    monkeypatch.setattr(learning, "SHARD_CHARACTERS", 2_000)
    monkeypatch.setattr(learning, "SHARD_SENTENCES", 10)
    zipped = tmp_path / "graph.ttl.gz"
    zipped.write_bytes(gzip.compress(graph.read_bytes()))
    for options in ({"jobs": 2, "store": tmp_path / "store"}, {"scheduler": scheduler}):
        model = kbtag.learn_templates(zipped, documents, language="en", **options)
        assert model.templates == expected


def test_a_saved_model_says_the_same(planted, tmp_path):
    model = kbtag.learn_templates(*planted, language="en")
    model.save(tmp_path / "model")
    loaded = kbtag.load_templates(tmp_path / "model")
    assert list(loaded.realise(planted[0])) == list(model.realise(planted[0]))
    assert loaded.summary == model.summary


@pytest.mark.parametrize(
    "name",
    ['x" } DELETE { ?s ?p ?o', "{v1|lcfirst}", "a\\b $1 \\1 (.*", "<script>", "?v2 # . template"],
)
def test_a_label_stays_text(name, tmp_path):
    facts = [(mill, "motto", [f"{name} {town}"]) for mill, _, town in PLACED]
    facts += [(mill, "kind", [name]) for mill in MILLS]
    texts = [(mill, f"{mill} {{always}} says: {motto}!") for mill, _, (motto,) in facts[:20]]
    learn(tmp_path, facts, texts).save(tmp_path / "model")
    model = kbtag.load_templates(tmp_path / "model")
    new = [(f"A {name}", "motto", [name + "s"]), (f"A {name}", "kind", [name])]
    assert said(model, tmp_path, new) == [f"A {name} {{always}} says: {name}s!"]


def test_a_longer_template_is_preferred_and_no_fact_is_repeated(tmp_path):
    facts = PLACED + [(town, "land", land) for town, land in zip(TOWNS, LANDS, strict=True)]
    longer = [
        (mill, f"{mill} stands in {town}, a town of {land}.")
        for mill, town, land in zip(MILLS, TOWNS, LANDS, strict=True)
    ]
    model = learn(tmp_path, facts, TEXTS + longer)
    new = [("Amill", "town", "Ulm"), ("Bmill", "town", "Ulm"), ("Ulm", "land", "Swabia")]
    assert said(model, tmp_path, new) == [
        "Amill stands in Ulm, a town of Swabia.",
        "Bmill stands in Ulm.",
    ]


def test_things_that_only_share_a_country_are_not_related(tmp_path):
    facts = [(name, "land", LANDS[at % 2]) for at, name in enumerate(MILLS + TOWNS)]
    texts = [
        (mill, f"{mill} stands in {town} in {LANDS[at % 2]}.")
        for at, (mill, _, town) in enumerate(PLACED)
    ]
    texts += [(mill, f"{mill} belongs to {land}.") for mill, _, land in facts[:20]]
    model = learn(tmp_path, facts, texts)
    assert [format_sentence(each.sentence) for each in model.templates] == ["{v1} belongs to {v2}."]


def test_a_template_keeps_to_the_kind_of_its_examples(tmp_path):
    facts = PLACED + [(mill, "sails", [str(at)]) for at, mill in enumerate(MILLS)]
    facts += [(land, "town", TOWNS[0]) for land in LANDS]
    model = learn(tmp_path, facts, [(mill, f"The mill {text}") for mill, text in TEXTS])
    new = [("Amill", "town", "Ulm"), ("Amill", "sails", ["4"]), ("Minster", "town", "Ulm")]
    assert said(model, tmp_path, new) == ["The mill Amill stands in Ulm."]


def test_the_point_of_a_last_name_is_also_the_templates(tmp_path):
    facts = [(mill, "owner", f"{town} Ltd.") for mill, _, town in PLACED]
    model = learn(
        tmp_path, facts, [(mill, f"{mill} is run by {owner}") for mill, _, owner in facts]
    )
    new = [("Amill", "owner", "Ulm"), ("Bmill", "owner", "Corn Inc.")]
    assert said(model, tmp_path, new) == ["Amill is run by Ulm.", "Bmill is run by Corn Inc."]


def test_a_name_gets_the_article_that_the_documents_give_it(tmp_path):
    facts, texts = list(PLACED), list(TEXTS)
    for verb in ("lies", "works", "turns"):
        for mill, _, town in PLACED[:2]:
            facts.append((mill, verb, "Fens"))
            texts += [(mill, f"{mill} {verb} in the Fens."), (mill, f"{mill} {verb} in {town}.")]
    model = learn(tmp_path, facts, texts)
    assert said(model, tmp_path, [("Amill", "town", "Fens")]) == ["Amill stands in the Fens."]


def test_documents_of_strangers_are_counted_and_named(tmp_path, caplog):
    model = learn(tmp_path, PLACED, [*TEXTS, ("No", "No one knows this mill at all.")])
    assert (
        f"1 documents are left out, as their entity is not in the graph: {BASE}4e6f" in caplog.text
    )
    assert model.summary.startswith("21 documents, 1 of them")


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"min_sentences": 21}, "has 20; lower --min-sentences"),
        ({"min_length": 50}, "lower --min-length"),
        ({"min_entities": 30}, "lower --min-entities"),
        ({"max_neighbours": 0}, "raise --max-neighbours"),
    ],
)
def test_a_run_without_templates_names_the_threshold(options, advice, tmp_path):
    with pytest.raises(kbtag.KbtagError, match=advice):
        learn(tmp_path, PLACED, TEXTS, **options)


def test_a_pattern_must_cover_its_share_of_the_group(tmp_path):
    facts = [(mill, f"town{at % 2}", town) for at, (mill, _, town) in enumerate(PLACED)]
    with pytest.raises(kbtag.KbtagError, match=re.escape("lower --min-coverage from 0.6")):
        learn(tmp_path, facts, TEXTS)
    assert len(learn(tmp_path, facts, TEXTS, min_coverage=0.5).templates) == 2


def test_withheld_webnlg_entities_are_verbalised(shared, tmp_path):
    kbtag.convert_webnlg(shared / "webnlg/en/train", tmp_path / "data", language="en")
    documents = list(read_documents(tmp_path / "data/documents.jsonl"))
    trial = Trial(documents, "en", tmp_path / "data")
    assert trial.share >= 0.35
    facts = [fact for each in trial.sentences for fact in each.triples]
    assert len(facts) == len(set(facts))
