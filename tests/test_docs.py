"""The examples in the README and the docs run, and the pages keep up with the command line."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kbtag
from grammars.model.methods import STAGE_NAMES
from kbtag.cli import main

CHECKOUT = Path(__file__).resolve().parents[1]
README = CHECKOUT / "README.md"
DOCS = sorted((CHECKOUT / "docs").glob("*.md"))


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [page for page in (README, *DOCS) if ">>>" in read(page)], ids=lambda page: page.name
)
@pytest.mark.slow
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A closing fence would count as expected output.
    text = re.sub(r"(?m)^ *```.*$", "", read(page))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted
    assert not results.failed


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
@pytest.mark.parametrize(
    "page", [page for page in (README, *DOCS) if "```sh" in read(page)], ids=lambda page: page.name
)
@pytest.mark.slow
def test_commands_print_what_the_page_shows(page, tmp_path, request):
    """Each `sh` block runs in turn. In a `text` block after it, `...` stands for anything."""
    if "lighthouses" in read(page) or "--parser spacy" in read(page):
        request.getfixturevalue("spacy_model")
    for folder in ("grammars/tutorial", "corpora/sample", "docs/lighthouses"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    if "make demo" in read(page):
        main(["demo", "-o", str(tmp_path / "demo")])
    steps = re.findall(r"(?s)```sh\n(.*?)```(?:\n```text\n(.*?)```)?", read(page))
    # -P keeps the copied folders from hiding the packages of the same names.
    prelude = f'kbtag() {{ {shlex.quote(sys.executable)} -P -m kbtag "$@"; }}\n'
    for commands, shown in steps:
        done = subprocess.run(
            ["sh", "-ec", prelude + commands],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(CHECKOUT), "PYTHONUNBUFFERED": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )
        report = f"{commands}\nprinted\n{done.stdout}"
        checker = doctest.OutputChecker()
        assert checker.check_output(shown or "...", done.stdout, doctest.ELLIPSIS), report
        assert done.returncode == (2 if "^" in shown else 0), report


def test_links_lead_to_files():
    links = [
        page.parent / target
        for page in (README, *DOCS)
        for target in re.findall(r"\]\(([\w./-]+\.\w+)(?:#[\w-]*)?\)", read(page))
    ]
    assert [link for link in links if not link.exists()] == []


def test_links_lead_to_headings():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", read(page))
        return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]

    broken = [
        f"{page.name}: {target}#{anchor}"
        for page in (README, *DOCS)
        for target, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", read(page))
        if anchor not in anchors(page.parent / (target or page.name))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in read(README)] == []


def test_every_export_is_documented():
    page = read(CHECKOUT / "docs" / "api.md")
    assert [name for name in kbtag.__all__ if not re.search(rf"`{name}\b", page)] == []


def test_every_command_and_option_is_documented(capsys):
    def help_of(*command):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
        return capsys.readouterr().out

    def commands_under(*command):
        below = re.findall(r"(?m)^    (\w+)", help_of(*command))
        return [leaf for each in below for leaf in commands_under(*command, each)] or [command]

    page = read(CHECKOUT / "docs" / "command-line.md")
    commands = commands_under()
    assert {("realise",), ("frames", "learn")} <= set(commands)
    for command in commands:
        assert f"kbtag {' '.join(command)}" in page
        # The thresholds of templates have a table on their own page.
        more = read(CHECKOUT / "docs" / "templates.md") if command[0] == "templates" else ""
        options = set(re.findall(r"--\w[\w-]+\w", help_of(*command)))
        assert options - set(re.findall(r"--[\w-]+", page + more)) == set(), command


def test_every_stage_is_documented():
    page = read(CHECKOUT / "docs" / "method.md")
    assert [name for name in STAGE_NAMES if f"| `{name}` |" not in page] == []
