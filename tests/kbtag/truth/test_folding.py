"""However facts are folded together, each value is said, and of its own subject."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.named import texts

VALUES = {
    "type": "mill",
    "country": "Halia",
    "city": "Solm",
    "state": "Orley",
    "founder": "Una Holt",
    "foundingYear": "1901",
    "foundationPlace": "Brack",
    "designer": "Joss Lowe",
    "builder": "Oren Vask",
    "owner": "Eva Quill",
    "material": "brick",
    "height": "31 m",
    "numberOfEmployees": "47",
    "startDate": "1850",
    "endDate": "1960",
    "latitude": "54.6",
    "longitude": "9.5",
    "wheelType": "Zed",
}
RELATIONS = st.lists(st.sampled_from(sorted(VALUES)), min_size=2, max_size=7, unique=True)
quick = settings(max_examples=80)


def facts(subject, relations):
    return " ;; ".join(f"{subject} | {each} | {VALUES[each]}" for each in relations)


@quick
@given(RELATIONS)
def test_every_value_is_said_once_and_no_other(english, relations):
    for text in texts(english, facts("Velmar", relations), 3):
        counts = {each: len(re.findall(rf"\b{value}\b", text)) for each, value in VALUES.items()}
        del counts["type"]  # "the mill" may refer back
        assert counts == {each: int(each in relations) for each in counts}, text


@quick
@given(RELATIONS, st.integers(1, 6))
def test_no_fact_moves_to_another_subject(english, relations, cut):
    cut = min(cut, len(relations) - 1)
    first, second = relations[:cut], relations[cut:]
    (text,) = texts(english, f"{facts('Velmar', first)} ;; {facts('Quorrin', second)}")
    sentences = re.split(r"(?<=\.) ", text)
    turn = next(at for at, each in enumerate(sentences) if "Quorrin" in each)
    assert all(VALUES[each] in " ".join(sentences[:turn]) for each in first), text
    assert all(VALUES[each] in " ".join(sentences[turn:]) for each in second), text


@quick
@given(RELATIONS)
def test_swapping_two_values_changes_the_text(english, relations):
    plain = facts("Velmar", [each for each in relations if each not in ("founder", "owner")])
    one, other = (
        texts(english, f"Velmar | founder | {a} ;; Velmar | owner | {b}{plain and ' ;; '}{plain}")
        for a, b in (("Al Penn", "Bo Tarr"), ("Bo Tarr", "Al Penn"))
    )
    assert one != other
    assert one[0].index("Al Penn") == other[0].index("Bo Tarr")
