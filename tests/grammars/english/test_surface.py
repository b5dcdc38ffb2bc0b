import pytest

from grammars.english.surface import write_sentence


@pytest.mark.parametrize(
    ("leaves", "text"),
    [
        (["a", "engine", "turns", "an", "wheel"], "An engine turns a wheel."),
        (["mRNA", "moves"], "mRNA moves."),
        (["pumps", ",", "which", "leak", ",", ",", "fail", ","], "Pumps, which leak, fail."),
        (["a", "pump", "'s", "lid", "(", "red", ")"], "A pump's lid (red)."),
        (["it", "has", "vitamin a", "inside"], "It has vitamin a inside."),
        (["it", "is", "in", "Washington, D.C."], "It is in Washington, D.C."),
        (["", " "], ""),
    ],
)
def test_written_form(leaves, text):
    assert write_sentence(leaves) == text
