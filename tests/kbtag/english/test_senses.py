"""A name with several senses is said truly in each. The rows of `senses.tsv` are model-written."""

import csv
from pathlib import Path

import pytest

from tests.named import written

with Path(__file__).with_name("senses.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


@pytest.mark.parametrize(("triples", "text", "guessed"), [pytest.param(*e, id=e[0]) for e in ROWS])
def test_a_sense_is_shown_or_left_open_or_admitted_as_a_guess(english, triples, text, guessed):
    (result,) = english.realise(written(triples))
    assert result.complete
    assert (result.text, bool(result.guessed)) == (text, guessed == "yes")
