"""Rows for values, and words that touch a slot, beside other facts and qualifiers."""

from dataclasses import replace

import pytest

from grammars.english.qualifiers import qualifiers_of
from tests.named import texts, written


def limited(triples, **qualifiers):
    given = written(triples)
    instances = {
        name: replace(each, qualifiers=qualifiers_of(qualifiers.get(f"of_{name}", ())))
        for name, each in given.instances.items()
    }
    return replace(given, instances=instances)


@pytest.mark.parametrize(
    ("row", "value"),
    [
        ("port=S > {subject} was born at sea", "S"),
        ("port > {subject} was born at sea >  > truth", "yes"),
    ],
)
def test_a_clause_with_no_object_shares_no_verb(phrased, row, value):
    [text] = texts(phrased(row), f"Ida | port | {value} ;; Ida | birthDate | 1850")
    assert "at sea" in text
    assert "in 1850" in text


def test_each_dated_value_keeps_its_sign(phrased):
    years = {"of_5": [("point in time", "1990")], "of_7": [("point in time", "1991")]}
    given = limited("Tarn | fee | 5 ;; Tarn | fee | 7", **years)
    text = phrased("fee > {subject} costs £{object}").say(given)
    assert text == "Tarn cost £5 in 1990 and £7 in 1991."


def test_a_hedge_stands_before_the_sign(phrased):
    given = limited("Tarn | fee | 5", of_5=[("sourcing circumstances", "circa")])
    assert phrased("fee > {subject} costs £{object}").say(given) == "Tarn costs about £5."


def test_a_worded_value_keeps_its_qualifiers(phrased):
    given = limited("Ida | port | S", of_S=[("point in time", "1912"), ("weather", "fog")])
    text = phrased("port=S > {subject} sails from Solm").say(given)
    assert text == "Ida sailed from Solm in 1912 (weather: fog)."
