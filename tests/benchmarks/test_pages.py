"""Tables are printed, written between their markers, and read back."""

import os

import pytest

from benchmarks.pages import marked, rows_under, write_table
from benchmarks.tables import Table, percent
from tag.errors import KbtagError

PAGE = """\
## Mills

Before.

<!--table:mills-->
old
<!--/table-->

Between.

<!--table:mills-costs-->
<!--/table-->

## Tents
"""
MILLS = Table(("mill", "sacks"), [("Tarn", 1200), (r"\1", "")], "a note")


@pytest.fixture
def page(tmp_path):
    (path := tmp_path / "page.md").write_text(PAGE, "utf-8")
    return path


def test_a_table_prints_as_markdown():
    assert str(MILLS) == "| mill | sacks |\n|---|---|\n| Tarn | 1,200 |\n| \\1 |  |\n\n*a note*"


def test_columns_are_added_and_dropped():
    changed = (MILLS + MILLS).with_column("sails", [4, 5, 6, 7]).without("mill")
    assert changed == Table(["sacks", "sails"], [[1200, 4], ["", 5], [1200, 6], ["", 7]], "a note")


def test_rows_must_fit_the_columns():
    with pytest.raises(ValueError, match="does not fit"):
        Table(("mill",), [("Tarn", 4)])
    with pytest.raises(ValueError, match="differ"):
        MILLS + Table(("tent", "pegs"), [])


def test_no_share_is_rounded_to_all_or_none():
    shown = [percent(each) for each in (0, 1 / 5000, 0.5, 4999 / 5000, 1)]
    assert shown == ["0%", "0.1%", "50.0%", "99.9%", "100%"]


def test_only_the_named_table_changes(page):
    for _ in range(2):
        write_table(page, "mills", MILLS)
        assert page.read_text("utf-8") == PAGE.replace("old\n", f"\n{MILLS}\n\n")
    assert marked(page.read_text("utf-8")) == {"mills": str(MILLS), "mills-costs": ""}


@pytest.mark.parametrize(
    "text",
    [PAGE.replace(":mills-->", ":sails-->"), PAGE * 2, PAGE.replace("old\n<!--/table-->", "")],
    ids=["missing", "twice", "unclosed"],
)
def test_bad_markers_are_refused(page, text):
    page.write_text(text, "utf-8")
    with pytest.raises(ValueError, match="needs one <!--table:mills-->"):
        write_table(page, "mills", MILLS)
    assert page.read_text("utf-8") == text


def test_a_failed_write_leaves_the_page(page, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(KbtagError, match="No space"):
        write_table(page, "mills", MILLS)
    assert page.read_text("utf-8") == PAGE
    assert list(page.parent.iterdir()) == [page]


def test_the_first_table_under_a_heading_is_read_back(page):
    write_table(page, "mills", MILLS)
    write_table(page, "mills-costs", Table(("seconds",), [(3,)]))
    text = page.read_text("utf-8")
    rows = [{"mill": "Tarn", "sacks": "1,200"}, {"mill": r"\1", "sacks": ""}]
    assert rows_under(text, "Mills") == rows
    assert rows_under(text, "Tents") == []
    with pytest.raises(ValueError, match="no heading"):
        rows_under(text, "Mill")
