import pytest

NAMES = [f"Holt {first}{second}n" for first in "BDFGHJKLMN" for second in "aeiou"]


@pytest.mark.parametrize("relation", ["owner", "keeperOfKeys"])
def test_a_long_list_is_one_list_in_the_inputs_order(english, relation):
    triples = [("Tarn Mill", relation, each) for each in [*NAMES, "Bahamas"]]
    short = english.say(triples[-3:])
    expected = short.replace(NAMES[-2], ", ".join(NAMES[:-1]))
    assert english.say(triples) == expected
    assert english.explain(triples, unused=False)[0].realisation.text == expected
