"""Induction and realisation for graphs of named things, on a small model-written corpus."""

import json
import re

import pytest

import kbtag
from corpora.scenario import Instance, Kind, Scenario, Triple
from tests.scenarios import HERE

MILLS = [
    ("Orley Mill", "Tavin", "1871-03-04", "4 March 1871", "Ida Crane", "she"),
    ("Brack Mill", "Solm", "1902-11-20", "20 November 1902", "Tom Ferry", "he"),
    ("Ennis Mill", "Darrow", "1850-06-15", "15 June 1850", "Ann Voss", "she"),
    ("Kettle Mill", "Penmoor", "1888-01-09", "9 January 1888", "Abe Quill", "he"),
]
NOUNS = ("motto", "slogan")


def entries():
    for mill, town, date, written, owner, pronoun in MILLS:
        place, opened = [mill, "location", town], [mill, "openingDate", date]
        owned, born = [mill, "owner", owner], [owner, "birthPlace", town]
        yield [place], f"{mill} is located in {town}."
        yield [owned], f"The owner of {mill} is {owner}."
        yield [[mill, "motto", "Onward"]], f"The motto of {mill} is Onward."
        yield [[mill, "motto", "Onward"]], f"The motto of {mill} is Onward, as Lord Pim decreed."
        yield [place, opened], f"{mill} is located in {town} and was opened on {written}."
        yield [owned, born], f"The owner of {mill} is {owner}, who was born in {town}."
        yield (
            [born, [owner, "employer", "Wexcombe"]],
            f"{owner} was born in {town}. {pronoun.title()} works for Wexcombe.",
        )
        yield (
            [place, opened, owned],
            f"{mill} is located in {town} and was opened on {written}. Its owner is {owner}.",
        )


@pytest.fixture(scope="module")
def corpus_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("mills") / "mills.jsonl"
    rows = (json.dumps({"triples": triples, "texts": [text]}) for triples, text in entries())
    path.write_text("\n".join(rows))
    return path


@pytest.fixture(scope="module")
def mills(spacy_model, corpus_file):
    return kbtag.induce(corpus_file, parser="spacy", without=["tuning"])


def graph(*facts):
    triples = tuple(Triple(*fact.split("|")) for fact in facts)
    names = {end: Instance(end, end, Kind.NAME) for each in triples for end in each[::2]}
    return Scenario("case", triples, names, HERE)


def said(model, *facts):
    (result,) = model.realise(graph(*facts))
    assert result.complete
    return result.text


def test_grouping_order_pronouns_and_dates_follow_the_corpus(mills):
    facts = ("Rye Mill|owner|Eli Stone", "Rye Mill|openingDate|1790-12-02", "Rye Mill|location|Ulm")
    assert said(mills, *facts) == (
        "Rye Mill is located in Ulm and was opened on 2 December 1790. Its owner is Eli Stone."
    )


def test_a_known_person_gets_the_pronoun_that_the_corpus_gave(mills):
    (result,) = mills.realise(
        graph("Ann Voss|birthPlace|Ulm", "Ann Voss|employer|Nutley"), n_best=None
    )
    texts = [each.text for each in result.candidates]
    assert "Ann Voss was born in Ulm. She works for Nutley." in texts
    assert not any(re.search(r"\b(he|it|which)\b", each.lower()) for each in texts)


def test_an_unknown_person_is_who_and_neither_he_nor_she(mills):
    assert "Eli Stone, who was born in Ulm" in said(
        mills, "Rye Mill|owner|Eli Stone", "Eli Stone|birthPlace|Ulm"
    )
    (result,) = mills.realise(
        graph("Eli Stone|birthPlace|Ulm", "Eli Stone|employer|Nutley"), n_best=None
    )
    assert result.candidates
    assert not any(re.search(r"\b(he|she|it)\b", each.text.lower()) for each in result.candidates)


def test_a_sentence_that_says_more_than_its_triples_teaches_no_tree(mills):
    words = {str(word) for each in mills.grammar.entries for _, word in each.equations}
    words |= {each.lemmas[0] for each in mills.grammar.entries}
    assert "motto" in words
    assert not words & {"Pim", "Lord", "decreed"}


@pytest.mark.parametrize(
    ("fact", "text"),
    [
        ("wheelType|Undershot", "The wheel type of Rye Mill is Undershot."),
        ("numberOfSails|4", "Rye Mill has 4 sails."),
        ("poweredBy|Lune Water", "Rye Mill is powered by Lune Water."),
        ("depthBelowGround_(in_metres)|3", "Rye Mill is 3 metres below ground."),
        ("supplies to|Ulm", "Rye Mill supplies to Ulm."),
        ("listed|1950-05-01", "Rye Mill was listed on 1 May 1950."),
    ],
)
def test_an_unseen_predicate_is_read_by_its_shape(mills, fact, text):
    (result,) = mills.realise(graph(f"Rye Mill|{fact}"))
    assert (result.text, len(result.backed_off)) == (text, 1)


def test_an_unseen_predicate_borrows_the_trees_of_seen_ones(mills):
    (explanation,) = mills.explain(graph("Rye Mill|warden|Ann Voss"))
    (sentence,) = explanation.sentences
    assert "borrowed" in [each.origin for each in sentence.trees]


def test_two_full_names_in_one_value_are_plural(mills):
    assert said(mills, "Rye Mill|warden|Ann Voss and Eli Stone") == (
        "The wardens of Rye Mill are Ann Voss and Eli Stone."
    )


@pytest.fixture(scope="module")
def places(spacy_model, tmp_path_factory):
    rows = []
    for mill, town, *_ in MILLS:
        part, land = [town, "isPartOf", "Wessia"], [town, "country", "Wessia"]
        rows += [([part], f"{town} is part of Wessia.")] * 2
        rows += [([land], f"{town} is in Wessia.")]
        rows += [([[mill, "location", town], land], f"{mill} is located in {town}, Wessia.")]
        rows += [([[mill, each, "Onward"]], f"The {each} of {mill} is Onward.") for each in NOUNS]
    rows.append(([["Solm", "isPartOf", "Wessia"]], "Wessia is part of Solm."))
    path = tmp_path_factory.mktemp("places") / "places.jsonl"
    path.write_text("\n".join(json.dumps({"triples": t, "texts": [text]}) for t, text in rows))
    return kbtag.induce(path, parser="spacy", without=["tuning"])


def every_text(model, *facts):
    return [each.text for each in model.realise(graph(*facts), n_best=None)[0].candidates]


def test_a_fact_that_one_writer_turned_round_is_never_said_so(places):
    texts = every_text(places, "Ulm|isPartOf|Swabia")
    assert texts[0] == "Ulm is part of Swabia."
    assert all(each.index("Ulm") < each.index("Swabia") for each in texts)


def test_a_bare_comma_places_a_known_town_but_no_stranger(places):
    assert said(places, "Orley Mill|location|Solm", "Solm|country|Wessia") == (
        "Orley Mill is located in Solm, Wessia."
    )
    assert "Pie, Wessia" not in said(places, "Pie|location|Solm", "Pie|country|Wessia")


def test_a_repeated_predicate_is_a_list(mills):
    text = said(mills, "Rye Mill|location|Ulm", "Rye Mill|location|Swabia")
    assert text == "Rye Mill is located in Ulm and Swabia."


def test_a_cycle_and_a_large_graph_are_said_completely(mills):
    assert said(mills, "Ulm|twin|Nutley", "Nutley|twin|Solm", "Solm|twin|Ulm").count("twin") == 3
    facts = [
        f"Mill {at // 3}|{('location', 'owner', 'motto')[at % 3]}|Name{at}" for at in range(70)
    ]
    assert sorted(re.findall(r"Name\d+", said(mills, *facts))) == sorted(
        f"Name{at}" for at in range(70)
    )


def test_the_model_is_the_same_for_any_number_of_jobs(spacy_model, corpus_file, tmp_path):
    for jobs in (1, 2):
        kbtag.induce(corpus_file, parser="spacy", jobs=jobs).save(tmp_path / str(jobs))
    for path in (tmp_path / "1").iterdir():
        assert path.read_bytes() == (tmp_path / "2" / path.name).read_bytes()
