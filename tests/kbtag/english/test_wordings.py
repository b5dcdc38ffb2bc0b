"""Good English for relations and names never seen. The rows of `wordings.tsv` are model-written."""

import csv
import re
from pathlib import Path

import pytest

from tests.named import texts

with Path(__file__).with_name("wordings.tsv").open(encoding="utf-8") as file:
    ROWS = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


@pytest.mark.parametrize(
    ("triples", "must", "must_not"), [pytest.param(*row[1:], id=": ".join(row[:2])) for row in ROWS]
)
def test_the_best_text_is_good_english(either, triples, must, must_not):
    (text,) = texts(either, triples)
    assert re.search(must, text), text
    assert not re.search(must_not, text), text


@pytest.mark.parametrize(
    "spelling",
    [
        "ALMA_MATER",
        "alma mater",
        "alma-mater",
        "dbo:almaMater",
        "http://dbpedia.org/ontology/almaMater",
    ],
)
def test_any_spelling_of_a_relation_is_said_alike(either, spelling):
    usual = texts(either, "Ida_Marsh | almaMater | Tarn_College", 5)
    assert texts(either, f"Ida_Marsh | {spelling} | Tarn_College", 5) == usual
