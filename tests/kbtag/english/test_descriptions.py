"""A long description reads like an article. The facts are model-written."""

import json

import pytest

import kbtag

LIFE = [
    ("Ida Marsh", relation, value)
    for relation, value in (
        ("instance of", "human"),
        ("eye color", "brown"),
        ("given name", "Ida"),
        ("family name", "Marsh"),
        ("sex or gender", "female"),
        ("place of death", "Lund"),
        ("date of death", "1971-02-03"),
        ("employer", "Hale Ltd"),
        ("member of", "Tarn Society"),
        ("award received", "Solm Medal"),
        ("field of work", "marine biology"),
        ("educated at", "Tarn College"),
        ("father", "Joss Lowe"),
        ("mother", "Una Holt"),
        ("spouse", "Oren Vask"),
        ("place of birth", "Solm"),
        ("date of birth", "1901-05-04"),
        ("country of citizenship", "Ireland"),
        ("occupation", "botanist"),
    )
]


@pytest.fixture
def inputs(tmp_path):
    def write(*cases):
        path = tmp_path / "in.jsonl"
        path.write_text("".join(json.dumps({"triples": each}) + "\n" for each in cases))
        return path

    return write


def test_it_opens_with_a_definition_and_goes_on_in_order_of_time(english):
    (result,) = english.realise(LIFE)
    assert result.complete
    assert result.paragraphs[0] == "Ida Marsh was an Irish botanist."
    places = [result.text.index(each) for each in ("born", "educated", "worked for", "died")]
    assert places == sorted(places)
    assert " ".join(result.paragraphs) == result.text


def test_a_fact_that_the_text_shows_is_not_said_again(english):
    text = english.say(LIFE)
    assert " She " in text
    assert not any(each in text for each in ("human", "female", "given name", "family name"))


def test_a_fact_that_the_text_does_not_show_is_said(english):
    assert "human" in english.say(LIFE[:1])
    assert "female" in english.say([LIFE[4], LIFE[-1]])
    assert "Idabel" in english.say([("Ida Marsh", "given name", "Idabel"), LIFE[-1]])


@pytest.mark.parametrize("most", [1, 4, 9])
def test_the_most_telling_facts_are_kept_and_the_rest_counted(english, most):
    (result,) = english.realise(LIFE, max_facts=most)
    assert result.complete
    assert "botanist" in result.text
    assert "brown" not in result.text
    assert {each.reason for each in result.left_out} == {"less telling facts"}
    assert sum(each.count for each in result.left_out) == len(LIFE) - most


def test_a_limit_above_the_count_changes_nothing(english):
    assert english.realise(LIFE, max_facts=len(LIFE)) == english.realise(LIFE)


@pytest.mark.parametrize("most", [0, -1])
def test_a_limit_below_one_is_refused(english, run, inputs, most):
    with pytest.raises(kbtag.KbtagError, match="ask for 1 or more"):
        english.realise(LIFE, max_facts=most)
    assert run("realise", "english", inputs(LIFE), f"--max-facts={most}").code == 2


def test_json_has_the_paragraphs(english, run, inputs):
    long, short = map(
        json.loads, run("realise", "english", inputs(LIFE, LIFE[-1:]), "--format", "jsonl").lines
    )
    assert long["paragraphs"] == list(english.realise(LIFE)[0].paragraphs)
    assert len(long["paragraphs"]) > 2
    assert short["paragraphs"] == [short["text"]]


def test_markdown_has_a_heading_and_paragraphs_for_each_input(english, run, inputs):
    path = inputs(LIFE, [("Solm", "type", "town")])
    blocks = run("realise", "english", path, "--format", "markdown").out.strip().split("\n\n")
    paragraphs = english.realise(LIFE)[0].paragraphs
    assert blocks == ["## Ida Marsh", *paragraphs, "## Solm", "Solm is a town."]


def test_a_users_text_stays_text_in_markdown(run, inputs):
    path = inputs([("1. *Tarn*", "motto", '"[a](b) <i> `c`"')])
    heading, _, text, *_ = run("realise", "english", path, "--format", "markdown").lines
    assert heading == r"## 1\. \*Tarn\*"
    assert text.startswith(r"1\. \*Tarn\* ")
    assert r"\[a\](b) \<i\> \`c\`" in text


@pytest.mark.parametrize(
    ("item", "opening"),
    [
        ("Q42", "Douglas Adams was a British science fiction writer"),
        ("Q53713", "Olof Palme was a Swedish politician who served as Prime Minister of Sweden"),
    ],
)
def test_a_real_item_opens_like_an_article(english, shared, item, opening):
    (result,) = english.realise(shared / f"rdf/{item}.ttl", max_facts=25)
    assert result.text.startswith(opening)
    assert len(result.paragraphs) == 3
