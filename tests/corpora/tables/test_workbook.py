"""A workbook gives the facts that its sheets show."""

import datetime

import openpyxl
import pytest

from corpora.reader import read_inputs
from tag.errors import KbtagError


@pytest.fixture
def book():
    return openpyxl.Workbook()


def facts(book, tmp_path, name="b.xlsx"):
    book.save(tmp_path / name)
    entries = read_inputs([tmp_path / name])
    return [each.facts if hasattr(each, "facts") else each.error for each in entries]


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [
        (3, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (0.125, "0.0%", "12.5%"),
        (7.25, '"£"#,##0.00', "£7.25"),
        (7.25, "[$€-2] #,##0.00", "€7.25"),
        (7.25, "[$-409]0.00", "7.25"),
        (12, '0 "kg"', "12 kg"),
        (501, "00000", "00501"),
        (True, "General", "true"),
        (datetime.datetime(1901, 2, 3), "dd/mm/yyyy", "1901-02-03"),
        (datetime.datetime(1901, 2, 1), "mmm-yy", "1901-02"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(book, tmp_path, value, form, shown):
    book.active.append(["name", "mark"])
    book.active.append(["Tarn", value])
    book.active["B2"].number_format = form
    assert facts(book, tmp_path) == [(("Tarn", "mark", shown),)]


@pytest.mark.parametrize("name", ["b.xlsx", "b.XLSM", "b.download"])
def test_titles_merged_cells_and_errors(book, tmp_path, name):
    for row in (["Mills"], [], [None, "name", "river"], [None, "A", "Wend"], [None, "B"]):
        book.active.append(row)
    book.active.append([None, "C", "#DIV/0!"])
    book.active.merge_cells("C4:C5")
    expected = [("A", "river", "Wend"), ("B", "river", "Wend"), ("C", "name", "[]")]
    assert facts(book, tmp_path, name) == [(each,) for each in expected]


def test_each_sheet_is_read_or_named(book, tmp_path, caplog):
    book.active.append(["About these tables"])
    for title in ("Mills", "Rivers", "Old"):
        book.create_sheet(title).append(["name", "town"])
        book[title].append([title, "Solm"])
    book["Old"].sheet_state = "hidden"
    assert [each[0][0] for each in facts(book, tmp_path)] == ["Mills", "Rivers"]
    assert "'Sheet' holds no table" in caplog.text and "'Old' is hidden" in caplog.text


def test_a_formula_without_its_value_is_reported(book, tmp_path):
    for row in (["name", "floors"], ["Tarn", 3], ["High", "=B2+1"]):
        book.active.append(row)
    error = facts(book, tmp_path)[1]
    assert (error.location.line, "formula in B3" in error.message) == (3, True)


def test_a_sheet_past_the_limit_is_refused(book, tmp_path):
    book.active["XFD1000"] = "far"
    with pytest.raises(KbtagError, match="over the limit"):
        facts(book, tmp_path)


@pytest.mark.parametrize(
    ("name", "cause"), [("b.xlsx", "no readable workbook"), ("b.xls", ".xlsx")]
)
def test_another_file_is_refused_with_its_cause(tmp_path, name, cause):
    (tmp_path / name).write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(KbtagError, match=cause):
        read_inputs([tmp_path / name])
