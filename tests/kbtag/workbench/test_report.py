"""The report in a real browser, and names that try to be more than text."""

import json
import re
from xml.etree import ElementTree

import pytest

import kbtag
from benchmarks.browser import CHROMIUM, opened
from kbtag.evaluation.faults.findings import Finding

pytestmark = pytest.mark.slow

TRAIN, TEST = kbtag.SAMPLE / "train", kbtag.SAMPLE / "test"
ROWS = "#outputs tbody > tr[aria-expanded]"
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


def column(page, number, rows=ROWS):
    return [
        each.strip() for each in page.locator(f"{rows} > :nth-child({number})").all_inner_texts()
    ]


@needs_chromium
def test_the_demos_report(run, tmp_path):
    figures = run("demo", "-o", tmp_path).table
    with opened(tmp_path / "report.html") as page:
        assert page.inner_text("#scores dd") == figures["BLEU"]
        outputs = [each.partition("\n")[0] for each in column(page, 4)]
        assert outputs == (tmp_path / "sentences.txt").read_text().splitlines()
        assert page.locator("#plot rect.bleu").count() == len(set(column(page, 2)))

        page.click("#outputs th:has-text('BLEU')")
        rising = list(map(float, column(page, 6)))
        assert rising == sorted(rising)
        assert rising[0] < rising[-1]
        page.click("#outputs th:has-text('BLEU')")
        assert list(map(float, column(page, 6))) == rising[::-1]

        page.fill("#outputs input", "OLIVE crushes")
        assert column(page, 1) == ["press-crushes-olives"]
        page.click(ROWS)
        details = page.locator(".opened")
        assert details.locator("table").first.locator("tr").count() == 5
        assert "oil" in details.locator("svg").first.text_content()
        assert "A boiler heats water, producing steam." in details.inner_text()
        page.press(ROWS, "Enter")
        assert details.count() == 0
        page.fill("#outputs input", "zebra")
        assert page.inner_text("#outputs output") == "nothing found"

        schemas = "#schemas tbody > tr[aria-expanded]"
        counts = list(map(float, column(page, 2, schemas)))
        assert counts == sorted(counts, reverse=True)
        assert int(column(page, 4, schemas)[0]) > 0
        page.click(schemas)
        assert column(page, 1, schemas)[0] in page.inner_text(".opened pre")


@needs_chromium
def test_a_cross_validations_report_has_pages_and_failures(run, tmp_path):
    options = ("--method=base", "--folds=2", "--sentences", tmp_path / "out")
    result = run("crossval", TRAIN, *options, "--report", tmp_path / "report.html")
    assert result.out == run("crossval", TRAIN, *options).out
    with opened(tmp_path / "report.html") as page:
        shown = column(page, 4)
        page.click("#outputs button:text('Next')")
        assert page.locator("#outputs button:text('Next')").is_disabled()
        cells = shown + column(page, 4)
        texts = [re.split("left out|flagged, ", each)[0].strip() for each in cells]
        assert texts == (tmp_path / "out").read_text().splitlines()
        page.fill("#outputs input", "left out:")
        page.click(ROWS)
        assert "Why not every fact is said" in page.inner_text(".opened")


def test_the_report_shows_findings(model, tmp_path, monkeypatch):
    found = (Finding("unit", "3 is not given in <kg>"),)
    monkeypatch.setattr("kbtag.evaluation.faithfulness.find_faults", lambda *_: found)
    kbtag.evaluate(model, kbtag.read_corpus(TEST)[:2], report=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert page.count("flagged, unit: 3 is not given in &lt;kg&gt;") == 2
    assert "<dt>flagged</dt><dd>100.0%" in page
    assert "<td>unit lost or changed</td><td>2</td>" in page


def test_the_report_is_the_same_for_any_jobs_and_keeps_bad_inputs(model, corpus, tmp_path):
    (corpus / "b.trip").write_text("(KBGEN-INPUT :TRIPLES ((")
    for jobs in (1, 2):
        kbtag.evaluate(model, corpus, report=tmp_path / f"{jobs}.html", jobs=jobs)
    assert (tmp_path / "1.html").read_text() == (tmp_path / "2.html").read_text()
    assert "unreadable: " in (tmp_path / "1.html").read_text()


@needs_chromium
@pytest.mark.parametrize("name", ["<script>alert(1)</script>", 'a"b\\c%', "--></template><b>"])
@pytest.mark.parametrize("kind", ["type", "name"])
def test_a_name_stays_text(run, corpus, tmp_path, name, kind, spacy_model):
    model, inputs = tmp_path / "model", corpus
    if kind == "type":
        escaped, triples = name.replace("\\", "\\\\"), corpus / "a.trip"
        triples.write_text(
            re.sub(r"Pump\d+", "X1", triples.read_text()).replace("|Pump|", f"|{escaped}|")
        )
        for path in corpus.glob("a.*"):
            if path.suffix == ".sent":
                path.write_text(path.read_text().replace("pump", name))
            elif path != triples:
                path.unlink()
    else:
        inputs = tmp_path / "mills.jsonl"
        rows = (
            {"triples": [[e, "owner", "Ida"]], "texts": [f"Ida owns {e}."]} for e in (name, "Rye")
        )
        inputs.write_text("\n".join(map(json.dumps, rows)))
    assert run("induce", inputs, "-o", model).table["scenarios left out"] == "0"
    said = run("realise", model, inputs).lines[0]
    assert name.lower() in said.lower()

    assert run("export", model, inputs, "-o", tmp_path / "geni").code == 0
    assert (
        name.lower() in run("realise", tmp_path / "geni", tmp_path / "geni/suite").lines[0].lower()
    )

    assert said in run("explain", model, inputs, "--drawings", tmp_path / "drawn").out
    labels = " ".join(ElementTree.parse(tmp_path / "drawn/1-1-derived.svg").getroot().itertext())
    assert name.lower() in labels.lower()
    with opened(tmp_path / "drawn/explanation.html") as page:
        assert said in page.inner_text("body")

    assert run("evaluate", model, inputs, "--report", tmp_path / "report.html").code == 0
    with opened(tmp_path / "report.html") as page:
        assert name in column(page, 3)[0]
        assert column(page, 4)[0].startswith(said)
        page.click(ROWS)
        assert name.lower() in page.locator(".opened svg").last.text_content().lower()
        assert (page.locator("script").count(), page.locator("b").count()) == (1, 0)
