"""Finding errors in the report, in a real browser. The mills are model-written."""

import re

import pytest

import kbtag
from benchmarks.browser import CHROMIUM, opened
from tests.kbtag.workbench.test_report import ROWS, TEST, TRAIN, column

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")]

# The lowest contrast of any text with what lies behind it, as WCAG defines it.
CONTRAST = """() => {
  const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const behind = (e) => {
    if (!e) return isDark ? [18, 18, 18] : [255, 255, 255];
    const [r, g, b, a = 1] = parts(getComputedStyle(e).backgroundColor);
    return behind(e.parentElement).map((each, at) => each * (1 - a) + [r, g, b][at] * a);
  };
  const light = (rgb) => [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => {
    const c = rgb[at] / 255;
    return sum + share * (c <= 0.03928 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  }, 0.05);
  return Math.min(...[...document.body.querySelectorAll(":not(script, :disabled)")]
    .filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
    .map((e) => {
      const style = getComputedStyle(e);
      const own = light(parts(e instanceof SVGElement ? style.fill : style.color));
      return Math.max(own / light(behind(e)), light(behind(e)) / own);
    }));
}"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("analysis")
    kbtag.induce(TRAIN, without=["tuning"]).save(folder / "model")
    kbtag.evaluate(kbtag.load(folder / "model"), TEST, report=folder / "report.html")
    return folder


@pytest.fixture(scope="module")
def mills(tmp_path_factory):
    """Sixty inputs: the phrasebook says a third of them, and the others get a relation's name."""
    path = tmp_path_factory.mktemp("mills") / "report.html"
    corpus = [
        ([(f"Mill {at}", "wheelType", "Overshot")], f"Mill {at} turns an Overshot wheel.")
        if at % 3
        else ([(f"Mill {at}", "owner", "Ida")], f"Mill {at} is owned by Ida.")
        for at in range(60)
    ]
    kbtag.evaluate(kbtag.load("english"), corpus, report=path)
    return path


def test_a_noun_leads_to_its_own_entry_with_file_and_line(saved):
    lines, checked = (saved / "model/lexicon").read_text().splitlines(), 0
    with opened(saved / "report.html") as page:
        for at in range(20):
            page.locator(ROWS).nth(at).press("Enter")
        for row in page.locator(".opened tr").all_inner_texts():
            found = re.fullmatch(r"\S+\t([a-z ]+)\t.*entry:(\w+).*; (.*lexicon):(\d+)", row.strip())
            if found:
                words, name, path, line = *found.groups()[:3], int(found[4]) - 1
                determiner = re.findall(r"w1\.lex:(\w+)", lines[line + 1])
                written = " ".join(
                    (*determiner, re.match(r'"[^"]+"|\S+', lines[line])[0].strip('"'))
                )
                assert (path, f"entry:{name}" in lines[line]) == (
                    str(saved / "model/lexicon"),
                    True,
                )
                assert re.sub("^an ", "a ", written) == re.sub("^an ", "a ", words)
                checked += 1
    assert checked > 15


def test_faults_and_sources_have_totals_and_filters(mills):
    with opened(mills) as page:
        totals = page.locator("#outputs .filters button").all_inner_texts()
        assert {"backed off 60", "left out 0", "flagged 0", "phrasebook 20", "back-off 40"} <= {
            *totals
        }
        page.click("[data-tag=phrasebook]")
        assert page.inner_text("#outputs output").endswith("of 20")
        assert all("owned" in each for each in column(page, 4))


def test_relations_are_listed_by_cost_with_a_row_that_works(mills, tmp_path):
    with opened(mills) as page:
        rows = "#relations tbody > tr"
        assert column(page, 1, rows) == ["wheelType", "owner"]
        assert float(column(page, 4, rows)[0]) > float(column(page, 4, rows)[1]) == 0
        page.click("#relations .copy")
        copied = page.evaluate("getSelection().toString()")
    (tmp_path / "phrases.tsv").write_text(copied.replace(" is ", " remains "))
    model = kbtag.load("english", phrases=tmp_path / "phrases.tsv")
    assert model.say([("Tarn", "wheelType", "Low")]) == "The wheel type of Tarn remains low."


def test_an_output_without_a_shared_four_gram_is_not_at_zero(mills):
    with opened(mills) as page:
        assert min(map(float, column(page, 6))) > 0


def test_the_address_keeps_the_search_the_sort_the_filter_and_the_open_row(mills):
    with opened(mills) as page:
        page.fill("#outputs input", "mill 1")
        page.click("[data-tag=back-off]")
        page.click("#outputs th:has-text('id')")
        page.click("#outputs th:has-text('id')")
        page.click(f"{ROWS} >> nth=2")
        page.click("nav a:text('Schemas')")
        before = column(page, 1), page.inner_text(".opened")
        page.reload()
        assert (column(page, 1), page.inner_text(".opened")) == before
        assert page.input_value("#outputs input") == "mill 1"


def test_a_rows_link_opens_it_on_any_page(mills):
    with opened(mills) as page:
        page.click("#outputs button:text('Next')")
        link = page.locator(f"{ROWS} a").last.evaluate("a => a.href")
    with opened(mills) as page:
        page.goto(link)
        assert page.inner_text("[aria-expanded=true] a") == "input#60"


def test_all_works_by_keyboard(mills):
    with opened(mills) as page:
        row = page.locator(ROWS).first
        is_let_through = """(row, key) => row.dispatchEvent(
            new KeyboardEvent("keydown", {key, ctrlKey: true, cancelable: true}))"""
        assert row.evaluate(is_let_through, "c")
        row.press(" ")
        for _ in ("id", "fact", "drawing"):
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        assert page.locator(".opened .zoomed").count() == 1
        page.press("#outputs th button:text('BLEU')", "Enter")
        page.press("[data-tag=phrasebook]", "Enter")
        assert page.get_attribute("#outputs th:has-text('BLEU')", "aria-sort") == "ascending"
        assert page.inner_text("#outputs output").endswith("of 20")


@pytest.mark.parametrize("width", [400, 700, 940, 1280])
def test_nothing_is_cut_off_and_trees_fit(saved, width):
    with opened(saved / "report.html") as page:
        page.set_viewport_size({"width": width, "height": 800})
        for at in range(8):
            page.locator(ROWS).nth(at).press("Enter")
        right = "all => Math.max(...all.map((each) => each.getBoundingClientRect().right))"
        assert page.locator(".list td, .list th, .opened svg").evaluate_all(right) <= width
        assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_names_its_subject_has_a_legend_and_is_legible(saved, scheme):
    with opened(saved / "report.html") as page:
        page.emulate_media(color_scheme=scheme)
        page.click(ROWS)
        assert page.inner_text("#subject") == f"The model {saved / 'model'}, on {TEST}"
        legend = page.inner_text(".opened .legend")
        assert all(mark in legend for mark in "↓*\N{GREEK SMALL LETTER BETA}")
        assert page.evaluate(CONTRAST) >= 4.5


def test_systems_stand_side_by_side_and_sort_by_their_difference(run, tmp_path):
    texts = [each.references[0].text for each in kbtag.read_corpus(TEST)]
    (ours := tmp_path / "ours.txt").write_text("\n".join(texts))
    changed = [*texts[:5], texts[5].replace(" ", " <b>very</b> ", 1), *texts[6:]]
    (other := tmp_path / "<i>.txt").write_text("\n".join(changed))
    assert run("score", ours, TEST, "--against", other, "--report", tmp_path / "a.html").code == 0
    with opened(tmp_path / "a.html") as page:
        rows = "#outputs tbody > tr"
        page.click("#outputs th:has-text('difference')")
        assert (column(page, 4, rows)[0], column(page, 6, rows)[0]) == (texts[5], changed[5])
        assert page.locator("#outputs mark").all_inner_texts() == ["<b>very</b>"]
        page.click("[data-tag=differ]")
        assert page.locator(rows).count() == 1


def test_a_report_realises_each_input_once(model, tmp_path, monkeypatch):
    from realiser.texts import TextRealiser

    calls, realised = [], TextRealiser._realised
    monkeypatch.setattr(TextRealiser, "_realised", lambda *a: calls.append(a) or realised(*a))
    kbtag.evaluate(model, TEST, report=tmp_path / "report.html")
    # The listing of phrases asks for one text of each role.
    assert sum(request.n_best > 1 for *_, request in calls) == 20
