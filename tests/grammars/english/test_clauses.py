import pytest

from grammars.english.clauses import OBJECT, SUBJECT, parse_clause


def clause(text):
    return parse_clause(text.replace("A", SUBJECT).replace("B", OBJECT))


def shown(clause):
    return str(clause).format(subject="A", object="B")


@pytest.mark.parametrize(
    ("text", "owner", "noun", "finite"),
    [
        ("A was born in B", SUBJECT, (), "was"),
        ("B looks after A", OBJECT, (), "looks"),
        ("A mainly methylates B", SUBJECT, (), "methylates"),
        ("the call sign of A is B", SUBJECT, ("call", "sign"), "is"),
        ("A's motto is B", SUBJECT, ("motto",), "is"),
        ("in B there is A", "", (), ""),
    ],
)
def test_a_clause_has_a_form(text, owner, noun, finite):
    found = clause(text)
    assert (found.owner, found.noun, found.finite) == (owner, noun, finite)


@pytest.mark.parametrize(
    ("text", "negator", "negated"),
    [
        ("A is near B", "not", "A is not near B"),
        ("A supplies B", "not", "A does not supply B"),
        ("A wrote B", "not", "A did not write B"),
        ("A can reach B", "not", "A cannot reach B"),
        ("A has a garden", "not", "A has no garden"),
        ("A has visited B", "never", "A has never visited B"),
        ("A owns B", "no longer", "A no longer owns B"),
        ("the motto of A is B", "not", "the motto of A is not B"),
        ("in B there is A", "not", "it is not true that in B there is A"),
    ],
)
def test_negation(text, negator, negated):
    assert shown(clause(text).negated(negator)) == negated


@pytest.mark.parametrize(
    ("text", "past"),
    [
        ("A teaches at B", "A taught at B"),
        ("A has written B", "A wrote B"),
        ("A has B floors", "A had B floors"),
        ("A lives and works in B", "A lived and worked in B"),
        ("the hobbies of A are B", "the hobbies of A were B"),
        ("A was born in B", "A was born in B"),
    ],
)
def test_the_past(text, past):
    assert shown(clause(text).past()) == past


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("A carries B", "A carry B"),
        ("A was built by B", "A were built by B"),
        ("A owns and runs B", "A own and run B"),
        ("A may treat B", "A may treat B"),
        ("A wrote B", "A wrote B"),
    ],
)
def test_agreement(singular, plural):
    assert shown(clause(singular).agreeing(True)) == plural
    assert shown(clause(plural).agreeing(False)) == singular


def test_a_noun_takes_the_number_of_its_list():
    assert shown(clause("the hobby of A is B").with_noun_in(True)) == "the hobbies of A are B"
    assert shown(clause("A is a son of B").said_of_several().agreeing(True)) == "A are sons of B"
