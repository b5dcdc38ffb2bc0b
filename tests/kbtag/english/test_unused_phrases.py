"""A row that never applies is reported once for a run."""

import pytest

import kbtag
from tests.named import written

ON = "{subject} is on {object}"
MILLS = [written(f"Tarn | river | {each} ;; Tarn | deck | S") for each in ("Wend", "Aire")]


def warned(caplog):
    return [each.getMessage().rpartition("/")[2] for each in caplog.records]


@pytest.mark.parametrize(
    ("row", "why"),
    [
        (f"rivr > {ON}", "no input has the relation 'rivr'; the nearest is 'river'"),
        (f"owner|keeper > {ON}", "no input has the relation 'owner'"),
        (f"river > {ON} >  > time", "is of the kind 'time'; it has 'Wend', 'Aire'"),
        (f"river > {ON} > if person", "no subject of 'river' suits the kind 'if person'"),
        ("deck=s > {subject} is low", "'deck' is never 's'; it has 'S'"),
        ("deck=S > {subject} is low > if person", "suits the kind 'if person'"),
        ("river > {class} on {object}", "has a class for the phrase to modify"),
        ("river + weir > {subject} is on {object1} at {object2}", "all of 'river + weir' together"),
    ],
)
def test_a_row_is_told_with_its_line_and_the_cause(english, rows, caplog, row, why):
    english.realise(MILLS, phrases=rows("# Mine.", row))
    [warning] = warned(caplog)
    assert warning.startswith("mine.tsv:2: this row is never used: ")
    assert why in warning


def test_a_row_that_fits_any_input_is_not_told(english, rows, caplog):
    table = rows(
        f"stream|river > {ON}",
        "river > {subject} stands by {object}",
        "river=Aire > {subject} is in Yorkshire",
        "ward > {class} off {object}",
        "won + lost > {subject} finished {object1}-{object2}",
        "feeds > {subject} supplies {object}",
    )
    others = "A | type | mill ;; A | ward | B", "A | won | 2 ;; A | lost | 3", "A | notFeeds | B"
    english.realise([*MILLS, *map(written, others)], phrases=table)
    assert warned(caplog) == []


def test_a_stream_is_told_at_its_end(english, rows, caplog):
    results = english.stream(iter(MILLS), phrases=rows(f"weir > {ON}"))
    assert next(results).complete
    assert warned(caplog) == []
    assert len(list(results)) == len(warned(caplog)) == 1


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_command_tells_it_once(run, rows, jobs):
    inputs = rows("name,river,deck", "Tarn,Wend,S", "Holt,Aire,C", "Lin,Aire,Q", name="mills.csv")
    table = rows("deck=Q > {subject} is low", "deck=X > {subject} is high")
    done = run("realise", "english", inputs, "--phrases", table, "--jobs", jobs)
    assert (done.code, len(done.lines)) == (0, 3)
    assert done.err.count("never used") == done.err.count("mine.tsv:2") == 1


def test_many_rows_are_told_by_their_lines(english, rows, caplog):
    english.realise(MILLS, phrases=rows(*(f"weir{at} > {ON}" for at in range(13))))
    assert warned(caplog)[10:] == ["mine.tsv: nor are the rows of these lines: 11, 12, 13"]


def test_saying_one_input_at_a_time_tells_it_once(phrased, caplog):
    model = phrased(f"weir > {ON}")
    for each in MILLS:
        model.say(each)
    assert len(warned(caplog)) == 1


def test_a_model_s_own_rows_are_told_only_if_none_fits_a_relation(phrased, tmp_path, caplog):
    own = f"weir > {ON}", "deck=S > {subject} is low", "deck=C > {subject} is high"
    phrased(*own, f"river > {ON} >  > time").save(tmp_path / "model")
    kbtag.load(tmp_path / "model").realise(MILLS)
    assert [each.partition(": ")[0] for each in warned(caplog)] == ["phrases.tsv:5"]
