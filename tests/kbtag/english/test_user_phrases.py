"""A row of phrases changes a wording with no training. All sentences here are model-written."""

import json
from dataclasses import replace

import pytest

import kbtag
from corpora.scenario import Reference
from tests.named import named, texts, written
from tests.scenarios import HERE, phrase

RANGE = "range\t{subject} can be seen from {object} miles away\n"
GUARDS = "ward\t{subject} watches over {object}\n"
NESS, SEEN = "Black_Ness | range | 22", "Black Ness can be seen from 22 miles away."
OVERLOOKS = replace(
    named("Brack | nearRiver | Aire"),
    references=(
        Reference(
            "Brack overlooks Aire.",
            HERE,
            (phrase("(S (NP (NNP Brack)) (VP (VBZ overlooks) (NP (NNP Aire))) (. .))"),),
        ),
    ),
)


@pytest.fixture
def table(tmp_path):
    def write(rows, name="mine.tsv"):
        (tmp_path / name).write_text(rows, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def inputs(table):
    return lambda *cases: table(
        "".join(json.dumps({"triples": each.split(" ;; ")}) + "\n" for each in cases), "in.jsonl"
    )


@pytest.fixture(scope="module")
def learnt():
    return kbtag.induce([OVERLOOKS])


def test_a_model_s_own_table_takes_effect(learnt, table, tmp_path):
    learnt.save(tmp_path / "model")
    table(RANGE, "model/phrases.tsv")
    assert texts(kbtag.load(tmp_path / "model"), NESS) == [SEEN]


def test_the_option_takes_effect(run, table, inputs):
    given = "english", inputs(NESS), "--phrases", table(RANGE)
    assert run("realise", *given).lines == [SEEN]
    assert SEEN in run("explain", *given).out


def test_phrases_given_to_realise_serve_that_call_only(english, table):
    assert english.realise(written(NESS), phrases=table(RANGE))[0].text == SEEN
    assert texts(english, NESS) != [SEEN]


def test_phrases_given_to_induce_are_saved(table, tmp_path):
    model = kbtag.induce([OVERLOOKS], phrases=table(RANGE))
    assert texts(model, NESS) == [SEEN]
    model.save(tmp_path / "model")
    assert texts(kbtag.load(tmp_path / "model"), NESS) == [SEEN]


def test_inducing_again_keeps_the_model_s_table(learnt, table, tmp_path):
    learnt.save(tmp_path / "model")
    path = table(f"# Mine.\n{RANGE}", "model/phrases.tsv")
    learnt.save(tmp_path / "model")
    kbtag.load(tmp_path / "model").save(tmp_path / "model")
    assert path.read_text() == f"# Mine.\n{RANGE}"


def test_a_given_file_replaces_only_its_own_relations(table, tmp_path):
    kbtag.load("english", phrases=table(RANGE + GUARDS)).save(tmp_path / "model")
    model = kbtag.load(tmp_path / "model", phrases=table("WARD\t{subject} shields {object}\n"))
    assert texts(model, "Orley | ward | Solm", 5) == ["Orley shields Solm."]
    assert texts(model, NESS) == [SEEN]


@pytest.mark.parametrize(
    ("triples", "words"),
    [
        ("Orley | ward | Solm ;; Orley | range | 22", "watches over Solm and can be seen from"),
        ("Orley | ward | Solm ;; Solm | range | 22", "Solm, which can be seen from 22 miles away"),
        ("Orley | ward | Solm ;; Orley | ward | Brack", "Orley watches over Solm and Brack."),
        ("Tarn_Hills | ward | Solm", "Tarn Hills watch over Solm."),
        ("Ida_Marsh | ward | Solm ;; Ida_Marsh | deathDate | 1960", "watched over Solm"),
        ("Tarn_Ltd | founder | Ida_Marsh ;; Ida_Marsh | ward | Solm", "Marsh, who watches over"),
        ("Orley | range | 1", "from 1 mile away"),
        ("Orley | range | 35 (km)", "from 35 km away"),
        ("Orley | notWard | Solm", "Orley does not watch over Solm."),
        ("Orley | dbo:RANGE | 22", "from 22 miles away"),
    ],
)
def test_a_phrase_is_a_real_entry(table, triples, words):
    found = texts(kbtag.load("english", phrases=table(RANGE + GUARDS)), triples, 10)
    assert any(words in each for each in found), found


def test_a_phrase_takes_a_pronoun(table):
    triples = (
        "Tarn_Tower | type | lighthouse ;; Tarn_Tower | location | Mercia ;; "
        "Tarn_Tower | range | 22 ;; Tarn_Tower | ward | Solm"
    )
    found = texts(kbtag.load("english", phrases=table(RANGE + GUARDS)), triples, 10)
    assert any("It can be seen" in each or "It watches over" in each for each in found), found


@pytest.mark.parametrize(
    ("row", "triples", "text"),
    [
        (
            "keeper\t{object} looks after {subject}",
            "Orley | keeper | Ida",
            "Ida looks after Orley.",
        ),
        (
            "tel\tthe call sign of {subject} is {object}",
            "Orley | tel | Solm",
            "The call sign of Orley is Solm.",
        ),
        ("lit\t{subject} shines\t\ttruth", "Orley | lit | false", "Orley does not shine."),
        (
            "lit\t{subject} was lit on {object}\t\ttime",
            "Orley | lit | 1850",
            "Orley was lit in 1850.",
        ),
        ("job\t{subject} is a {object}\t\tclass", "Ida | job | Engineer", "Ida is an engineer."),
        (
            "ward\tAbove {object} towers {subject}.",
            "Orley | ward | Solm",
            "Above Solm towers Orley.",
        ),
    ],
)
def test_each_form_of_row(table, row, triples, text):
    assert texts(kbtag.load("english", phrases=table(row)), triples) == [text]


def test_a_phrase_comes_before_a_learnt_tree_and_the_phrasebook(learnt, table):
    path = table("nearRiver\t{subject} hugs {object}\nspouse\t{subject} wed {object}\n")
    for triples, text in (
        ("Brack | nearRiver | Aire", "Brack hugs Aire."),
        ("Ida | spouse | Joss", "Ida wed Joss."),
    ):
        assert texts(learnt, triples) != [text]
        (result,) = learnt.realise(written(triples), phrases=path, n_best=5)
        assert [each.text for each in result.candidates] == [text]


@pytest.mark.parametrize("spelling", ["NEAR_RIVER", "near river", "near-river", "ex:nearRiver"])
def test_another_spelling_finds_what_was_learnt(learnt, spelling):
    assert texts(learnt, f"Brack | {spelling} | Aire") == ["Brack overlooks Aire."]


def test_rows_for_one_relation_are_alternatives_in_their_order(table):
    model = kbtag.load("english", phrases=table(GUARDS + "ward\t{subject} shields {object}\n"))
    found = texts(model, "Orley | ward | Solm", 5)
    assert found == ["Orley watches over Solm.", "Orley shields Solm."]


def test_a_row_with_a_condition_needs_its_evidence(table):
    model = kbtag.load(
        "english", phrases=table("ward\t{subject} cares for {object}\tif person\n" + GUARDS)
    )
    assert texts(model, "Dr_Marsh | ward | Solm") == ["Dr Marsh cares for Solm."]
    assert texts(model, "Orley | ward | Solm", 5) == ["Orley watches over Solm."]


def test_a_bad_row_stops_the_command_with_its_line(run, table, inputs):
    done = run(
        "realise", "english", inputs(NESS), "--phrases", table(f"{RANGE}ward\t{{subject}}\n")
    )
    assert (done.code, done.out) == (2, "")
    assert "mine.tsv:2" in done.err


def test_the_listing_is_commonest_first_with_each_source(learnt, table, inputs, tmp_path):
    learnt.save(tmp_path / "model")
    model = kbtag.load(tmp_path / "model", phrases=table(RANGE))
    cases = NESS, "Brack | nearRiver | Aire", "Ida | spouse | Joss", *["Orley | sniffs | Solm"] * 2
    assert [
        (row.relation, row.source, row.facts) for row in model.phrases(inputs(*cases)).rows
    ] == [
        ("sniffs", "name", 2),
        ("range", "phrases", 1),
        ("nearRiver", "learnt", 1),
        ("spouse", "phrasebook", 1),
    ]


@pytest.mark.parametrize(
    "triples",
    [
        "Ida_Marsh | birthDate | 1902-07-04",
        "Ida_Marsh | occupation | Engineer",
        "Ida_Marsh | hasUncle | Joss_Hale",
        "Tarn_Ferry | cabins | 1",
        "Tarn_Ferry | # of decks | 3",
        "Tarn_Ferry | isActive | false",
        "Tarn_Ltd | doesNotSupply | Hale_Ltd",
        "Tarn_Canal | length_km | 14",
        "Tarn | leader (former) | Joss_Hale",
        "Tarn_Hills | location | Mercia",
    ],
)
def test_the_listing_given_back_changes_nothing(run, inputs, tmp_path, triples):
    facts, listing = inputs(triples), tmp_path / "listing.tsv"
    assert run("phrases", "english", facts, "-o", listing).code == 0
    assert run("realise", "english", facts, "--phrases", listing) == run(
        "realise", "english", facts
    )
    (row,) = kbtag.load("english", phrases=listing).phrases(facts).rows
    assert row.source == "phrases"


def test_the_listing_suits_other_subjects_too(english, table):
    """A row is for every fact of its relation, though it was made from one."""
    listing = table(str(english.phrases(written("Tarn_Hills | overlooks | Mercia"))))
    (result,) = english.realise(written("Orley | overlooks | Solm"), phrases=listing)
    assert result.text == "Orley overlooks Solm."


def test_a_listed_phrase_has_a_or_an_as_it_is_said(english):
    [row] = english.phrases([("Tarn Mill", "hasOrchard", True)]).rows
    assert row.phrase == "{subject} has an orchard"
