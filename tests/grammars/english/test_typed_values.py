"""Values, with their units and dates."""

import pytest

from grammars.english import units
from grammars.english.dates import date_of, date_spellings, duration_of, year_of
from grammars.english.sorts import Sort
from grammars.english.values import typed


def said(value):
    return next(iter(value.spellings().values()))


@pytest.mark.parametrize(
    ("label", "relation", "sort", "text"),
    [
        ("1902", "birthDate", Sort.YEAR, "1902"),
        ("1902", "numberOfPages", Sort.NUMBER, "1902"),
        ("1902-07", "birthDate", Sort.DATE, "July 1902"),
        ("1902-07", "partNumber", Sort.TEXT, "1902-07"),
        ("2.0", "version", Sort.TEXT, "2.0"),
        ("007", "agent", Sort.TEXT, "007"),
        ("ida_marsh@example.org", "contact", Sort.TEXT, "ida_marsh@example.org"),
        ("$5 (million)", "revenue", Sort.QUANTITY, "$5 million"),
        ("1 (metres)", "depth", Sort.QUANTITY, "1 metre"),
        ("12 (estimated)", "depth", Sort.NUMBER, "12 (estimated)"),
        ("Tarn (film)", "sequel", Sort.NAME, "Tarn"),
        ("TB (negative)", "screening", Sort.NAME, "TB (negative)"),
        ("101 Tarn Way", "location", Sort.NAME, "101 Tarn Way"),
    ],
)
def test_a_value_is_typed_by_its_shape_and_its_relation(label, relation, sort, text):
    value = typed(label, (relation,))
    assert (value.sort, said(value)) == (sort, text)


@pytest.mark.parametrize(
    ("label", "relation", "text"),
    [
        ("2005-00-00", "publication_date", "2005"),
        ("1952-04-00", "date_of_birth", "April 1952"),
        ("+1952-04-09", "birthDate", "9 April 1952"),
        ("+1952-04-09T00:00:00Z", "anything", "9 April 1952"),
        ("+1952-01-01T00:00:00Z", "birthDate", "1952"),
        ("+00000001952-00-00T00:00:00Z", "birthDate", "1952"),
        ("+0337-00-00T00:00:00Z", "deathDate", "337"),
        ("-0044-03-15T00:00:00Z", "deathDate", "15 March 44 BC"),
        ("00 April 2005", "start time", "April 2005"),
        ("1901-02-03 00:00:00", "lastInspection", "3 February 1901"),
        ("1901-02-03 00:00:01", "date", "3 February 1901 at 00:00:01"),
        ("1850.0", "founded", "1850"),
        ("c. 1210", "founded", "about 1210"),
        ("Circa 1210", "built", "about 1210"),
        ("ca.480 BC", "birthDate", "about 480 BC"),
    ],
)
def test_a_time_is_read_as_exports_spell_it(label, relation, text):
    value = typed(label, (relation,))
    assert value.sort.is_time
    assert value.day
    assert value.spellings().get("day-month", value.text) == text


@pytest.mark.parametrize(
    ("label", "relation"),
    [("0000-00-00", "deathDate"), ("2005-00-00", "partNumber"), ("about 1210", "population")],
)
def test_what_only_looks_like_a_time_is_none(label, relation):
    assert not typed(label, (relation,)).sort.is_time


@pytest.mark.parametrize(
    ("label", "datatype", "day"),
    [
        ("-0043-03-15", "date", (-44, 3, 15)),
        ("-0004-02-29", "date", (-5, 2, 29)),
        ("0000-06", "gYearMonth", (-1, 6, 0)),
        ("0000", "gYear", (-1, 0, 0)),
        ("-0499", "gYear", (-500, 0, 0)),
        ("0001", "gYear", (1, 0, 0)),
    ],
)
def test_xsd_counts_1_bc_as_the_year_0(label, datatype, day):
    assert typed(label, ("date",), datatype).day == day


@pytest.mark.parametrize(
    ("label", "relation", "text"),
    [
        ("+5210", "population", "5,210"),
        ("+172 centimetre", "height", "172 centimetres"),
        ("+12.5 square kilometre", "area", "12.5 square kilometres"),
        ("+7 megawatt", "output", "7 megawatts"),
        ("+1 megawatt", "output", "1 megawatt"),
        ("+3 kilogram per cubic metre", "density", "3 kilograms per cubic metre"),
        ("+5 United States dollar", "price", "5 United States dollars"),
        ("1.0 (metres)", "depth", "1 metre"),
        ("+5", "goal difference", "+5"),
        ("+120", "population change", "+120"),
        ("+2 hour", "time zone", "+2 hours"),
        ("+442079460000", "phone", "+442079460000"),
        ("+442079460000", "contact", "+442079460000"),
    ],
)
def test_an_amount_keeps_its_plus_only_where_that_tells_something(label, relation, text):
    assert typed(label, (relation,)).spellings().get("commas", label) == text


@pytest.mark.parametrize(
    ("label", "relation", "datatype", "truth"),
    [
        ("true", "active", "", True),
        ("no", "active", "", False),
        ("0", "retired", "boolean", False),
        ("0", "goals", "", None),
        ("Yes", "band", "", None),
    ],
)
def test_truth_values(label, relation, datatype, truth):
    assert typed(label, (relation,), datatype).truth is truth


def test_a_unit_is_known_in_any_spelling():
    assert {units.unit_of(each) for each in ("m", "metres", "Meter")} == {"length-meter"}
    assert units.same_unit("km", "kilometres")
    assert not units.same_unit("feet", "metres")


@pytest.mark.parametrize("text", ["kWh", "USD", "million euros", "mg/dl", "cubicCentimetres"])
def test_units(text):
    assert units.is_unit(text)


@pytest.mark.parametrize("text", ["", "negative", "former", "film"])
def test_other_brackets_are_no_units(text):
    assert not units.is_unit(text)


@pytest.mark.parametrize(
    ("unit", "one", "many"),
    [
        ("feet", "foot", "feet"),
        ("kilometrePerSeconds", "kilometre per second", "kilometres per second"),
        ("degrees Celsius", "degree Celsius", "degrees Celsius"),
        ("kg", "kg", "kg"),
    ],
)
def test_a_unit_agrees_with_its_number(unit, one, many):
    assert (units.agreeing(unit, True), units.agreeing(unit, False)) == (one, many)


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("July 4th, 1902", "4 July 1902"),
        ("-0044-03-15", "15 March 44 BC"),
        ("2004-03-02T07:17:00+01:00", "2 March 2004 at 07:17 (UTC+1)"),
        ("2004-03-02T07:17:30-03:30", "2 March 2004 at 07:17:30 (UTC-3:30)"),
        ("2004-03-02T07:00:00Z", "2 March 2004 at 07:00 (UTC)"),
    ],
)
def test_a_date_keeps_its_era_time_and_zone(label, text):
    assert date_spellings(date_of(label))["day-month"] == text


@pytest.mark.parametrize("label", ["1901-02-29", "1901-00", "03/04/1901", "1901"])
def test_an_impossible_or_ambiguous_date_is_none(label):
    assert date_of(label) is None


def test_an_unlikely_year_needs_a_datatype():
    assert [year_of(each, certain=False) for each in ("1902", "44", "9000")] == ["1902", None, None]
    assert year_of("-0044", certain=True) == "44 BC"


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("PT2H15M", "2 hours and 15 minutes"),
        ("P1Y2M3D", "1 year, 2 months and 3 days"),
        ("PT0H5M", "5 minutes"),
        ("PT0S", "0 seconds"),
        ("PT", None),
    ],
)
def test_durations(label, text):
    assert duration_of(label) == text
