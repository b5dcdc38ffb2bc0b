"""The day of a run sets the tenses."""

import datetime

import pytest

import kbtag

OPENING = [("Tarn Bridge", "openingDate", "2030-06-01")]
DUE, DONE = "Tarn Bridge is due to open on 1 June 2030.", "Tarn Bridge opened on 1 June 2030."


@pytest.mark.parametrize(
    ("day", "text"),
    [("2030-05-31", DUE), ("2030-06-01", DONE), (datetime.date(2031, 1, 1), DONE)],
)
def test_a_later_date_has_not_happened(english, day, text):
    assert english.realise(OPENING, as_of=day)[0].text == text
    assert next(english.stream(OPENING, as_of=day)).text == text
    assert kbtag.load("english", as_of=day).say(OPENING) == text


@pytest.mark.parametrize(("day", "verb"), [("2019-06-01", "works"), ("2021-06-01", "worked")])
def test_someone_born_over_120_years_before_has_died(english, day, verb):
    facts = [("Ida Marsh", "birthYear", 1900), ("Ida Marsh", "employer", "Tarn Mint")]
    assert f"{verb} for Tarn Mint" in english.realise(facts, as_of=day)[0].text


def test_the_option_comes_before_the_variable_and_that_before_the_calendar(
    run, tmp_path, monkeypatch
):
    path = tmp_path / "in.csv"
    path.write_text("name,openingDate\nTarn Bridge,2030-06-01\nOld Bridge,2020-06-01\n")
    monkeypatch.setenv("KBTAG_AS_OF", "2010-01-01")
    assert run("realise", "english", path).out.count("is due to") == 2
    assert run("realise", "english", path, "--as-of", "2040-01-01").out.count("is due to") == 0
    monkeypatch.delenv("KBTAG_AS_OF")
    assert "Old Bridge opened" in run("realise", "english", path).out


@pytest.mark.parametrize("day", ["yesterday", "2030-02-30", ""])
def test_a_wrong_day_is_refused(english, day):
    with pytest.raises(kbtag.KbtagError, match="is no day; write it as in"):
        english.realise(OPENING, as_of=day)
