"""The patterns behind RNNLG's figures find the faults that they are to count."""

import pytest

from benchmarks.rnnlg import loses_act, slips

ACT = "inform(name=elm;food=thai;kidsallowed=no)"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Elm serves thai food and does not allow kids.", []),
        ("Elm does not allow kids.", ["missed food"]),
        ("Elm serves thai food and allows kids.", ["reversed kidsallowed"]),
        ("Elm serves cheap thai food and does not allow kids.", ["added pricerange"]),
    ],
)
def test_slips(text, found):
    assert slips(ACT, text) == found


@pytest.mark.parametrize(
    ("act", "kept"),
    [
        ("inform_no_match(food=thai)", "There is no place with thai food."),
        ("?confirm(food=thai)", "Just to confirm, do you want thai food?"),
    ],
)
def test_a_statement_loses_the_act(act, kept):
    assert loses_act(act, "It serves thai food.")
    assert not loses_act(act, kept)
