import re

import pytest

NAMES = [f"Holt {first}{second}n" for first in "BDFGHJKLMN" for second in "aeiou"]


@pytest.mark.parametrize("relation", ["owner", "keeperOfKeys"])
def test_a_long_list_is_broken_and_keeps_the_inputs_order(english, relation):
    triples = [("Tarn Mill", relation, each) for each in [*NAMES, "Bahamas"]]
    text = english.say(triples)
    assert re.findall(r"Holt \w+", text) == NAMES
    assert text.endswith(" and the Bahamas.")
    assert [" also " in each for each in text.split(". ")] == [False, True, True, True, True]
    assert english.explain(triples, unused=False)[0].realisation.text == text


def test_no_part_of_a_list_claims_to_be_all_of_it(english):
    triples = [("Tarn Mill", "keeperOfKeys", each) for each in NAMES]
    assert " are " in english.say(triples[:8])
    assert " are " not in english.say(triples[:9])
