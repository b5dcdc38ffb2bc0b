"""What a reader of the pages must be able to rely on, in a real browser. Names are invented."""

import json
import re
from pathlib import Path

import pytest

import kbtag
from benchmarks.browser import opened
from tests.kbtag.workbench.test_report import ROWS, TEST, TRAIN, column, needs_chromium

pytestmark = [pytest.mark.slow, needs_chromium]

CHECKOUT = Path(__file__).resolve().parents[3]
RELATIONS, SCHEMAS = "#relations tbody > tr", "#schemas tbody > tr[aria-expanded]"
TOP = "each => each.getBoundingClientRect().top"


def reported(folder, **options):
    kbtag.induce(TRAIN, lexicon=kbtag.SAMPLE / "lexicon.tsv", **options).save(folder / "model")
    return kbtag.evaluate(kbtag.load(folder / "model"), TEST, report=folder / "report.html")


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    return folder, reported(folder)


@pytest.fixture(scope="module")
def mills(tmp_path_factory, english):
    """Four inputs, of which the last has no reference."""
    path = tmp_path_factory.mktemp("mills") / "report.html"
    mill = "\U0001d510ill Rye"  # its first letter is two units long in JavaScript
    corpus = [
        kbtag.make_scenario([(mill, "owner", "Ida"), (mill, "location", "Solm")], "A.", id="rye"),
        kbtag.make_scenario([("Oat Mill", "owner", "Tom")], "Tom owns Oat Mill.", id="oat"),
        kbtag.make_scenario([("Pea Mill", "wheelType", "Pelton")], "It turns.", id="pea"),
        kbtag.make_scenario([("Nut Mill", "owner", None)], id="nut"),
    ]
    kbtag.evaluate(english, corpus, report=path)
    return path


def offered(path):
    with opened(path) as page:
        rows = page.locator(RELATIONS).filter(has=page.locator(".copy"))
        texts = rows.locator(".row").all_text_contents()
        return dict(zip(rows.locator("a").all_inner_texts(), texts, strict=True))


def with_row(folder, row):
    (folder / "phrases.tsv").write_text(row)
    return kbtag.evaluate(kbtag.load(folder / "model", phrases=folder / "phrases.tsv"), TEST)


def test_every_row_of_the_demo_can_be_copied(demo):
    folder, before = demo
    rows = offered(folder / "report.html")
    after = {name: with_row(folder, row) for name, row in rows.items()}
    assert len(rows) > 15
    assert not [row for name, row in rows.items() if f"}} {name} {{" in row and "-" in name]
    assert all(each.complete == 1 for each in after.values())
    assert min(after[each].scores.bleu for each in ("object", "agent")) > before.scores.bleu - 1


def test_a_relation_that_was_left_out_gets_a_row_that_says_it(tmp_path):
    def left_out(evaluation):
        return sum("site(" in fact for each in evaluation.realisations for fact in each.uncovered)

    before = reported(tmp_path, method="base")
    rows = offered(tmp_path / "report.html")
    after = {name: with_row(tmp_path, row) for name, row in rows.items()}
    assert left_out(after["site"]) < left_out(before)


def test_a_row_is_the_commonest_wording_and_says_what_it_replaces(webnlg, tmp_path):
    inputs = [[("Wend Mill", "location", each)] for each in ("1 Quay Street", "Solm", "Peru")]
    inputs += [[("Ida Marsh", "nationality", each)] for each in ("Irish", "Peru", "Chad", "Fiji")]
    kbtag.evaluate(webnlg, [(each, "A.") for each in inputs], report=tmp_path / "report.html")
    odd, usual = (webnlg.phrases(inputs[at]).rows[0].phrase for at in (3, 4))
    assert odd != usual
    assert offered(tmp_path / "report.html")["nationality"] == f"nationality\t{usual}"
    with opened(tmp_path / "report.html") as page:
        assert all("replaces every learnt wording" in each for each in column(page, 7, RELATIONS))


def test_twins_do_not_both_show_the_count(demo):
    with opened(demo[0] / "report.html") as page:
        counts = {}
        for number in ("VBZ-np.active.sg", "VBP-np.active.pl"):
            page.fill("#schemas input", f"clause_np-{number}")
            counts[number[-2:]] = sum(map(int, column(page, 2, SCHEMAS)))
    assert counts["sg"] > 3 * counts["pl"]


def test_the_page_of_drawings_has_a_legend_zoom_and_legible_labels(run, tmp_path):
    triples = [[f"The Great Wend Water Mill {e}", "owner", "Ida Marsh"] for e in "ABCDEFGH"]
    (tmp_path / "wide.jsonl").write_text(json.dumps({"triples": triples}))
    run("explain", "english", tmp_path / "wide.jsonl", "--drawings", tmp_path / "drawn")
    scales = "all => all.map((each) => each.clientWidth / each.viewBox.baseVal.width)"
    with opened(tmp_path / "drawn/explanation.html") as page:
        assert "substituted" in page.inner_text("section .legend")
        assert 14 * min(page.locator("svg").evaluate_all(scales)) >= 11
        page.locator(".zoomed").first.press("Enter")
        assert 14 * min(page.locator("svg").evaluate_all(scales)) < 11


def test_the_legend_is_beside_the_tree_and_its_addresses_are_drawn(demo):
    with opened(demo[0] / "report.html") as page:
        page.click(f"{ROWS} >> nth=1")
        tree, legend = (page.locator(f".opened {each}").first for each in ("svg", ".legend"))
        assert 0 < legend.evaluate(TOP) - tree.evaluate(TOP) < 450
        labels = page.locator(".opened svg text").all_text_contents()
    addresses = {each[2:] for each in labels if re.fullmatch(r"[↓*] [\d.]+", each)}
    assert len(addresses) > 1
    assert addresses == {
        each[3:] for each in labels if each.startswith("at ") and each[3].isdigit()
    }


def test_an_outputs_address_leads_to_it_though_a_schema_is_open(demo):
    with opened(demo[0] / "report.html") as page:
        page.click(SCHEMAS)
        page.click(f"{ROWS} >> nth=9")
        address = page.url
    with opened(demo[0] / "report.html") as page:
        for each in (address, address.replace("#", "#relations.open=agent&")):
            page.goto(each)
            page.reload()
            assert abs(page.locator(f"{ROWS}[aria-expanded=true]").evaluate(TOP)) < 5
            assert page.locator("#schemas .opened").count() == 1


def test_a_click_on_a_relation_lists_its_outputs_and_keeps_the_view(mills):
    with opened(mills) as page:
        page.click("#outputs th:has-text('id')")
        page.click("[data-tag=phrasebook]")
        page.click("#relations a:text-is('owner')")
        assert column(page, 1) == ["oat", "rye"]
        page.click("#relations a:text-is('location')")
        assert column(page, 1) == ["rye"]
        page.click("#outputs .group")
        page.click("#relations .copy")
        page.click(f"{ROWS} a")
        assert page.inner_text("[aria-expanded=true] a") == "oat"
        assert page.get_attribute("#outputs th:has-text('id')", "aria-sort") == "ascending"
        assert page.get_attribute("[data-tag=phrasebook]", "aria-pressed") == "true"


def test_tiles_are_shares_of_the_scored_rows_and_totals_follow_the_search(mills):
    with opened(mills) as page:
        assert len(column(page, 1)) == 4
        assert page.inner_text("#scores div:has-text('backed off') dd") == "100.0%"
        assert page.inner_text("[data-tag='backed off']") == "backed off 3"
        page.fill("#outputs input", "pelton")
        assert page.inner_text("[data-tag='backed off']") == "backed off 1"
        assert page.is_disabled("[data-tag=phrasebook]")


def test_the_origins_are_not_cut_off_in_a_narrow_window(demo):
    with opened(demo[0] / "report.html") as page:
        page.set_viewport_size({"width": 400, "height": 800})
        page.locator(ROWS).first.press("Enter")
        cells = page.locator(".opened table:has-text('origin') td")
        assert "lexicon:" in "".join(cells.all_inner_texts())
        assert (
            max(cells.evaluate_all("all => all.map((e) => e.getBoundingClientRect().right)")) <= 400
        )


def test_a_phrasebook_word_names_its_file_and_row(mills, demo):
    checked = 0
    for path in (mills, demo[0] / "report.html"):
        with opened(path) as page:
            for at in range(page.locator(ROWS).count()):
                page.locator(ROWS).nth(at).press("Enter")
            rows = page.locator(".opened tr:has-text('row of the phrasebook')").all_inner_texts()
        for row in rows:
            name, line = re.search(r"(grammars/\S+\.tsv):(\d+)", row).groups()
            phrase = (CHECKOUT / name).read_text().splitlines()[int(line) - 1].split("\t")[1]
            assert all(each in row for each in re.findall(r"(?<!{)\b([a-z]{4})[a-z]+", phrase)), row
            checked += 1
    assert checked > 3


def test_a_fact_lights_its_words_when_pointed_at_or_tabbed_to(mills):
    with opened(mills) as page:
        marks = page.locator("#outputs mark")
        page.hover(f"{ROWS} .facts div:has-text('location')")
        assert marks.all_inner_texts() == ["\U0001d510ill Rye is in Solm"]
        page.mouse.move(0, 0)
        assert marks.count() == 0
        page.focus(f"{ROWS} a")
        page.keyboard.press("Tab")
        assert " ".join(marks.all_inner_texts()).endswith("owned by Ida")
        assert "Solm" not in " ".join(marks.all_inner_texts())


def compared(folder, *systems):
    outputs = {f"system {at}": [each] for at, each in enumerate(systems)}
    corpus = [([("Wend Mill", "location", "Solm")], "Wend Mill is in Solm.")]
    kbtag.compare(outputs, corpus, resamples=2, report=folder / "comparison.html")
    return opened(folder / "comparison.html")


@pytest.mark.parametrize(
    ("other", "marked"),
    [
        ("ida 's mill is in solm , peru .", []),
        ("Ida's Mill is in Solm Peru.", [","]),
        ("Ida's Mill is in Tarn, Peru.", ["Solm", "Tarn"]),
    ],
)
def test_a_comparison_marks_no_word_for_its_comma(tmp_path, other, marked):
    with compared(tmp_path, "Ida's Mill is in Solm, Peru.", other) as page:
        assert page.locator("#outputs mark").all_inner_texts() == marked
        assert page.locator(".output").all_inner_texts() == ["Ida's Mill is in Solm, Peru.", other]


@pytest.mark.parametrize("count", [2, 3, 4, 6])
def test_a_comparisons_texts_have_room(tmp_path, count):
    with compared(tmp_path, *(f"Wend Mill is in Solm {at}." for at in range(count))) as page:
        widths = page.locator(".output").evaluate_all("all => all.map((each) => each.clientWidth)")
        assert (len(widths), min(widths) > 180) == (count, True)
        assert page.evaluate("document.documentElement.scrollWidth") <= 1280
