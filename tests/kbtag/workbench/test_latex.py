"""The tables and the drawings compile with pdflatex, and a table fits an article's text."""

import json
import shutil
import subprocess

import pytest

import kbtag

pytestmark = pytest.mark.slow
ODD = 'λ=0.5 Δ≥µ Ærø Łódź Đà Nẵng Москва 東京 😀 a_b&50% #{$}~^\\ <|> "q" [x]* --!` £€±°²'
CORPUS = [
    ([("Tarn Mill", "owner", "Ida Marsh")], "Tarn Mill is owned by Ida Marsh."),
    ([("Gill Mill", "sails", "4")], "Gill Mill has 4 sails."),
]


@pytest.fixture
def compiled(tmp_path):
    """The log of a document with this body."""
    if not shutil.which("pdflatex"):
        pytest.skip("needs pdflatex, with the package forest")

    def compiled(body, preamble=""):
        start = f"\\documentclass{{article}}{preamble}\\begin{{document}}"
        (tmp_path / "a.tex").write_text(f"{start}\n{body}\n\\end{{document}}\n", "utf-8")
        command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "a.tex"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace")
        assert done.returncode == 0, done.stdout[-1500:]
        return (tmp_path / "a.log").read_text(errors="replace")

    return compiled


@pytest.mark.parametrize(
    ("names", "metrics", "is_split"),
    [
        (["λ=0.5", "ours"], "bleu", False),
        (["base", "ours"], "bleu,chrf", True),
        ([ODD, "runs/t5-small_finetuned_on_webnlg2020_beam5_seed1234"], "bleu,ter,slots", True),
        (["WWWWWWWWWWW", "b"], "bleu,chrf,ter,nist,rouge,cider,parent-0.5,sentence-bleu", False),
    ],
)
def test_a_table_compiles_with_no_package_and_fits(compiled, names, metrics, is_split):
    outputs = dict(zip(names, (["Tarn Mill.", "Gill."], [t for _, t in CORPUS]), strict=True))
    seen = CORPUS[:1] if is_split else None
    rows = {k: kbtag.score(v, CORPUS, metrics=metrics, seen=seen) for k, v in outputs.items()}
    comparison = kbtag.compare(outputs, CORPUS, metrics=metrics, resamples=100)
    log = compiled(kbtag.results_table(rows, "latex", comparison=comparison))
    assert "Overfull \\hbox" not in log
    assert "Missing character" not in log


def test_so_does_each_benchmarks_table(compiled):
    tables = (
        kbtag.results_table({"ours": kbtag.score(["a", "b"], CORPUS, benchmark=each)}, "latex")
        for each in ("webnlg2017", "webnlg2020", "e2e", "kbgen")
    )
    assert "Overfull \\hbox" not in compiled("\n".join(tables))


def test_the_drawings_compile_with_forest(compiled, run, model_folder, tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps({"triples": [[f"Tarn, {ODD}", "owner", "Ida"]]}))
    scenario = sorted((kbtag.SAMPLE / "train").glob("*.trip"))[0]
    for name, arguments in {
        "odd": ("english", tmp_path / "a.jsonl"),
        "said": (model_folder, scenario),
        "learnt": (model_folder, scenario, "--training"),
    }.items():
        assert run("explain", *arguments, "--drawings", tmp_path / name).code == 0
    drawings = [each.read_text("utf-8") for each in sorted(tmp_path.glob("*/*.tex"))]
    assert len(drawings) > 6
    assert "Missing character" not in compiled("\n".join(drawings), "\\usepackage{forest}")
