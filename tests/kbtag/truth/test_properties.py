"""What must hold of any triple."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.named import texts

RELATIONS = st.sampled_from(
    [
        "location",
        "country",
        "leaderName",
        "owner",
        "author",
        "club",
        "region",
        "related",
        "part",
        "ingredient",
        "year",
        "height",
        "foundedBy",
        "acquired",
        "inhibits",
        "memberOf",
        "hasUncle",
        "serialNumber",
        "wheelType",
        "dependsOn",
    ]
)
MEASURES = st.sampled_from(
    [
        "height",
        "runwayLength",
        "protein",
        "cost",
        "elevationAboveTheSeaLevel",
        "numberOfMembers",
        "depth",
    ]
)
VERBS = st.sampled_from(["inhibit", "visit", "own", "contain", "supply", "follow", "employ"])
UNITS = st.lists(
    st.sampled_from(["metres", "feet", "kg", "MW", "USD"]), min_size=2, max_size=2, unique=True
)
VALUES = st.one_of(
    st.from_regex(r"[A-Z]{1,3}-?[0-9]{1,6}", fullmatch=True),
    st.from_regex(r"[0-9]{1,2}\.[0-9]\.[0-9]", fullmatch=True),
    st.from_regex(r"[a-z]{2,6}_[a-z]{2,6}(@[a-z]{3,5}\.org|\.txt)", fullmatch=True),
    st.from_regex(r"[A-Z]{3} \((negative|II|unconfirmed|2019)\)", fullmatch=True),
    st.from_regex(r"0[0-9]{3,6}", fullmatch=True),
    st.from_regex(r"[B-Z]", fullmatch=True),
)
quick = settings(max_examples=60)


@quick
@given(RELATIONS, VALUES)
def test_a_value_is_recoverable(webnlg, relation, value):
    assert all(value in each for each in texts(webnlg, f'Velmar | {relation} | "{value}"', 3))


@quick
@given(MEASURES, st.integers(2, 10**9), UNITS)
def test_a_number_keeps_its_digits_and_its_own_unit(webnlg, relation, number, units):
    for unit, other in (units, units[::-1]):
        (text,) = texts(webnlg, f"Velmar | {relation} | {number} ({unit})")
        assert f"{number} {unit}" in text.replace(",", "")
        assert other not in text


@quick
@given(RELATIONS)
def test_swapping_the_ends_changes_every_text(webnlg, relation):
    one = texts(webnlg, f"Velmar | {relation} | Quorrin", 5)
    assert set(one).isdisjoint(texts(webnlg, f"Quorrin | {relation} | Velmar", 5))


@quick
@given(VERBS)
def test_negation_changes_the_text(webnlg, verb):
    for denied, affirmed in (
        (f"doesNot{verb.title()} | Quorrin", f"does{verb.title()} | Quorrin"),
        (f"can{verb.title()}Others | false", f"can{verb.title()}Others | true"),
    ):
        assert "not " in texts(webnlg, f"Velmar | {denied}")[0]
        assert "not " not in texts(webnlg, f"Velmar | {affirmed}")[0]
