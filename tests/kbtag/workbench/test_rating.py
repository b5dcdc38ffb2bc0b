import csv
import json

import pytest

import kbtag

TEST = kbtag.SAMPLE / "test"
GOOD = [f"Good text {at}." for at in range(20)]
POOR = ["", GOOD[1], *(f"Poor text {at}." for at in range(2, 20))]


@pytest.fixture
def study(tmp_path):
    kbtag.write_rating_sheets({"ours": GOOD, "theirs": POOR}, TEST, tmp_path / "study", raters=2)
    return tmp_path / "study"


def rows_of(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def save(sheet, rows, **dialect):
    with sheet.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, **dialect).writerows(rows)


def filled(sheet, good=("5", "4", "5"), poor=("2", "4", "")):
    header, *rows = rows_of(sheet)
    return [header, *([*row[:3], *(good if "Good" in row[2] else poor)] for row in rows)]


def test_sheets_are_blind_and_shuffled(study):
    first, second = (rows_of(study / f"sheet-{rater}.csv") for rater in (1, 2))
    assert first[0] == ["item", "facts", "text", "fluency", "grammaticality", "adequacy"]
    assert sorted(row[2] for row in first[1:]) == sorted({*GOOD, *POOR} - {""})
    assert first != second
    assert sorted(first) == sorted(second)
    assert not any(name in str(first) for name in ("ours", "theirs"))
    by_number = sorted(first[1:], key=lambda row: int(row[0].partition("-")[2]))
    assert {row[2][:4] for row in by_number[:10]} == {"Good", "Poor"}


def test_the_seed_decides_the_sample(tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        kbtag.write_rating_sheets({"ours": GOOD}, TEST, tmp_path / name, sample=5, seed=seed)
    a, b, c = (rows_of(tmp_path / name / "sheet-1.csv") for name in "abc")
    assert (len(a), a == b, a == c) == (6, True, False)


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("\t @SUM(A1)", "'@SUM(A1)"),
        ("-3 is cold", "'-3 is cold"),
        ("+1", "'+1"),
        ("So;=1+1", "So;'=1+1"),
        ('Two "words", 1+1=2', 'Two "words", 1+1=2'),
    ],
)
def test_no_cell_is_a_formula(tmp_path, text, cell):
    kbtag.write_rating_sheets({"ours": [text] * 20}, TEST, tmp_path, sample=1)
    assert rows_of(tmp_path / "sheet-1.csv")[1][2] == cell


def test_the_summary(study, run):
    save(study / "sheet-1.csv", filled(study / "sheet-1.csv"))
    save(study / "sheet-2.csv", filled(study / "sheet-2.csv", good=("4", "4", "5")))
    summary = kbtag.summarise_ratings(study)
    ours, theirs = summary.systems["ours"], summary.systems["theirs"]
    assert (ours["fluency"].mean, ours["fluency"].margin, ours["fluency"].texts) == (4.5, 0, 20)
    assert theirs["fluency"].mean == pytest.approx((4.5 + 18 * 2) / 19)
    assert 0 < theirs["fluency"].margin < 0.4
    assert (theirs["adequacy"].texts, theirs["adequacy"].margin) == (1, None)
    assert summary.unsaid == {"ours": 0, "theirs": 1}
    # 20 fives, 20 fours and 36 twos, of which 20 pairs differ by one.
    expected = 2 * (20 * 20 * 1 + 20 * 36 * 9 + 20 * 36 * 4) / (76 * 75)
    assert summary.agreement["fluency"] == pytest.approx(1 - (40 / 76) / expected)
    assert summary.agreement["grammaticality"] is None
    assert run("rate", "summarise", study).table["ours"] == "4.50 ± 0.00 (20)"
    data = json.loads(run("rate", "summarise", study, study / "sheet-1.csv", "--format=json").out)
    assert data["systems"]["ours"]["fluency"]["mean"] == 5


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_sheet_as_a_spreadsheet_saves_it(study, delimiter):
    sheet = study / "sheet-1.csv"
    header, *rows = filled(sheet, good=("4,5", " 4 ", "5.0"))
    header = [each.title() for each in header[:3]] + [
        f"{each.upper()} (1-5)" for each in header[3:]
    ]
    rows = [["", *row[::-1]] for row in (header, *sorted(rows))]
    save(sheet, [["Ratings, first round"], [], *rows, [""] * 7], delimiter=delimiter)
    ours = kbtag.summarise_ratings(study).systems["ours"]
    assert [each.mean for each in ours.values()] == [4.5, 4, 5]


@pytest.mark.parametrize(
    ("column", "cell", "message"),
    [(3, "6", "'6' is no rating"), (4, "good", "is no rating"), (0, "i0000-1", "no item of this")],
)
def test_a_bad_cell_is_named(study, run, column, cell, message):
    rows = filled(study / "sheet-1.csv")
    rows[2][column] = cell
    save(study / "sheet-1.csv", rows)
    result = run("rate", "summarise", study)
    assert (result.code, "sheet-1.csv:3: " in result.err, message in result.err) == (2, True, True)


def test_an_unfilled_study_and_a_repeated_row(study):
    with pytest.raises(kbtag.KbtagError, match="no sheet has a rating"):
        kbtag.summarise_ratings(study)
    rows = filled(study / "sheet-1.csv")
    save(study / "sheet-1.csv", [*rows, rows[1]])
    with pytest.raises(kbtag.KbtagError, match="is here twice"):
        kbtag.summarise_ratings(study)


def test_sheets_are_never_written_over(study, run, tmp_path):
    (tmp_path / "out").write_text("\n".join(GOOD))
    before = (study / "sheet-1.csv").read_bytes()
    assert run("rate", "sheets", tmp_path / "out", "--corpus", TEST, "-o", study).code == 2
    assert (study / "sheet-1.csv").read_bytes() == before
    assert (
        run("rate", "sheets", tmp_path / "out", "--corpus", TEST, "-o", tmp_path / "new").code == 0
    )
