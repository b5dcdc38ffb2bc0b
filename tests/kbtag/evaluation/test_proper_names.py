import pytest

from kbtag.evaluation.faithfulness import check
from kbtag.evaluation.known_names import KnownNames, ModelNames
from tests.named import named

OTHERS = named("Oslo | country | Norway; New Leeds | leader | Mayor")
ZOO = "Leeds Zoo | city | Leeds, England"


def checked(facts, text, model=None):
    given = named(facts)
    result = check(text, given, KnownNames([given, OTHERS], model))
    return list(result.missing), list(result.foreign)


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        (ZOO, "Leeds Zoo is in Leeds."),
        (f"{ZOO}; Leeds Zoo | country | England", "Leeds Zoo is in Leeds, England."),
        ("Besançon (city) | club | B.R.C.", "Besancon's club is BRC."),
        ("Bo | born | 1901-02-03", "Bo was born on the 3rd of February, 1901."),
        ("Bo | born | 1901-02-03", "Bo was born on Feb. 3, 1901."),
        ("Bo | area | 12500.0 (square metres)", "Bo covers 12,500 m2."),
        ("Bo | floors | 3", "Bo has three floors."),
        ("Bo | mayor | Al", "Mayor Al leads Bo."),
    ],
)
def test_a_faithful_text_passes(facts, text):
    assert checked(facts, text) == ([], [])


@pytest.mark.parametrize(
    ("facts", "text", "missing"),
    [
        (ZOO, "Leeds Zoo is there.", ["Leeds, England"]),
        ("Bo | born | 1901-02-03", "Bo was born on March 2, 1901.", ["1901-02-03"]),
        ("Bo | born | 1901-02-03; Bo | year | 1901", "Bo dates from 3 February 1901.", ["1901"]),
        ("Bo | height | 12.0", "Bo is 12.5 high.", ["12.0"]),
        ("Bo | height | -4", "Bo is 4 high.", ["-4"]),
        ("Ely, Iowa | twin | Ely, Nevada", "Ely has a twin.", ["Ely, Nevada"]),
    ],
)
def test_a_dropped_or_altered_value_is_missing(facts, text, missing):
    assert checked(facts, text) == (missing, [])


def test_the_name_of_another_entity_is_foreign():
    assert checked(ZOO, "Leeds Zoo is in Oslo.") == (["Leeds, England"], ["Oslo"])
    assert checked(ZOO, "Leeds Zoo is in New Leeds.")[1] == ["New Leeds"]


def test_the_names_of_a_model_count_both_ways():
    model = ModelNames({"new zealand": ("Aotearoa",)}, frozenset({"New Zealand"}))
    assert checked("Bo | country | New Zealand", "Bo is in Aotearoa.", model) == ([], [])
    assert checked("Bo | country | Peru", "Bo is in Aotearoa.", model) == (["Peru"], ["Aotearoa"])


@pytest.mark.parametrize(
    ("facts", "shown", "hidden", "value"),
    [
        (
            "Bo | sex | female; Bo | job | cook",
            "Bo cooks. She is a cook.",
            "Bo is a cook.",
            "female",
        ),
        ("Bo | nationality | Sweden", "Bo is Swedish.", "Bo is Swiss.", "Sweden"),
        ("Bo | latitude | -33.2", "Bo lies at 33.2° S.", "Bo lies at 33.2° N.", "-33.2"),
        (
            "Bo | language | Welsh language",
            "Bo is in Welsh.",
            "Bo has a language.",
            "Welsh language",
        ),
    ],
)
def test_a_value_that_other_words_show_is_mentioned(facts, shown, hidden, value):
    assert checked(facts, shown)[0] == []
    assert checked(facts, hidden)[0] == [value]


def test_only_a_nationality_is_shown_by_its_adjective():
    assert checked("Bo | birthPlace | Sweden", "Bo is Swedish.")[0] == ["Sweden"]


def test_human_goes_without_saying_beside_other_facts():
    assert checked("Bo | type | human; Bo | job | cook", "Bo is a cook.")[0] == []
    assert checked("Bo | type | human", "Bo is.")[0] == ["human"]
