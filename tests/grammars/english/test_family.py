import pytest

from grammars.english.clause_forms import forms_of
from grammars.english.clauses import parse_clause
from grammars.english.coordination import in_a_list


@pytest.mark.parametrize(
    ("members", "text"), [("A", "A"), ("AB", "A or B"), ("ABCD", "A, B, C or D")]
)
def test_a_list(members, text):
    assert in_a_list(members, "or") == text


@pytest.mark.parametrize(
    ("clause", "forms"),
    [
        (
            "{subject} is owned by {object}",
            {
                *("A is owned by B", "A (and) is owned by B", "A , which is owned by B (,)"),
                *("A are owned by B", "A (and) are owned by B", "A , which are owned by B (,)"),
                *("A , owned by B (,)", "A (and) owned by B"),
            },
        ),
        (
            "the motto of {subject} is {object}",
            {
                *("the motto of A is B", "A 's motto is B", "A , whose motto is B (,)"),
                *("A (and.) its motto is B", "A (and.) their motto is B"),
                "A (and.) the motto is B",
            },
        ),
    ],
)
def test_a_clause_has_its_family(clause, forms):
    made = (" ".join(each.tokens) for each in forms_of(parse_clause(clause)))
    assert {each.format(subject="A", object="B") for each in made} == forms
