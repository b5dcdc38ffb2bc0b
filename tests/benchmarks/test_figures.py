"""The figures command, with made-up sections, and the pages that it has written."""

import os
import re
import shutil
from pathlib import Path

import pytest

from benchmarks import figures, headlines, sections
from benchmarks.measuring import CHECKOUT
from benchmarks.pages import marked, rows_under
from benchmarks.tables import Table
from benchmarks.unseen import HELD_OUT, listed_share
from benchmarks.working import read

README, RESULTS = "README.md", "docs/results.md"
SCORES = Table(("complete", "BLEU"), [("98.0%", "12.3")])


def text(page, root=CHECKOUT):
    return (root / page).read_text("utf-8")


@pytest.fixture
def root(tmp_path, monkeypatch):
    """A copy of the two pages, with data beside it."""
    monkeypatch.setenv("KBTAG_CACHE", "")  # so that it is put back
    (tmp_path / "shared").mkdir()
    (tmp_path / "clone/docs").mkdir(parents=True)
    for page in (README, RESULTS):
        shutil.copy(CHECKOUT / page, tmp_path / "clone" / page)
    return tmp_path / "clone"


def test_one_section_is_written_alone_and_the_readme_follows(root, monkeypatch, capsys):
    monkeypatch.setitem(sections.SECTIONS, "e2e", lambda _: [("e2e", SCORES)])
    assert figures.main(["e2e"], root) == 0
    assert marked(text(RESULTS, root)) == marked(text(RESULTS)) | {"e2e": str(SCORES)}
    assert "| E2E dev | 12.3 | 98.0% |  | no |" in text(README, root)
    assert re.search(r"e2e took \d+ s", capsys.readouterr().out)


@pytest.mark.parametrize("error", [ZeroDivisionError, FileNotFoundError, SystemExit])
def test_a_failed_section_loses_no_other(root, monkeypatch, capsys, error):
    def failing(_):
        yield "dart", SCORES
        raise error("no luck")

    monkeypatch.setitem(sections.SECTIONS, "webnlg", lambda _: [("webnlg", SCORES)])
    monkeypatch.setitem(sections.SECTIONS, "dart", failing)
    monkeypatch.setitem(sections.SECTIONS, "e2e", lambda _: [("e2e", SCORES)])
    assert figures.main(["webnlg", "dart", "e2e"], root) == 1
    tables = marked(text(RESULTS, root))
    assert tables["webnlg"] == tables["dart"] == tables["e2e"] == str(SCORES)
    assert re.search(r'(?s)no luck.*SECTIONS="dart"', capsys.readouterr().err)


def test_a_run_induces_once_and_keeps_nothing(root, monkeypatch):
    places = []
    monkeypatch.setattr(sections, "induced", lambda _, model, __: places.append(model) or model)

    def section(run):
        assert run.induced.parent == Path(os.environ["KBTAG_CACHE"]).parent
        return []

    for name in ("webnlg", "speed"):
        monkeypatch.setitem(sections.SECTIONS, name, section)
    assert figures.main(["webnlg", "speed"], root) == 0
    [model] = places
    assert not model.parent.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["e2e", "mills"], "no section 'mills'"), (["--shared", "nowhere"], "nowhere is no folder")],
)
def test_a_mistake_is_told_before_any_work(root, capsys, arguments, message):
    with pytest.raises(SystemExit):
        figures.main(arguments, root)
    printed = capsys.readouterr()
    assert message in printed.err
    assert not printed.out


def test_a_headline_that_has_lost_its_row_is_an_error():
    with pytest.raises(ValueError, match="0 rows under 'Test sets'"):
        headlines.table(text(RESULTS).replace("| E2E | 6", "| Other | 6"))


def test_the_page_names_every_section():
    assert [name for name in sections.SECTIONS if f"\n`{name}`: " not in text(RESULTS)] == []


def test_every_table_has_been_written():
    assert [name for name, table in marked(text(RESULTS)).items() if not table] == []


def test_the_readme_agrees_with_the_results():
    assert marked(text(README)) == {"headlines": str(headlines.table(text(RESULTS)))}
    assert len(rows_under(text(README), "Results")) == len(headlines.HEADLINES)


def test_the_page_has_the_phrasebooks_share_of_the_held_out_categories(shared):
    dev = read(shared / "webnlg/en/dev")
    share = listed_share(each for each in dev if each.category in HELD_OUT)
    [row] = [r for r in rows_under(text(RESULTS), "Unseen relations") if "held" in r["scored on"]]
    assert row["listed"] == f"{share:.1%}"
