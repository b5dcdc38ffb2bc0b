"""The examples in the README and the docs run, and the pages keep up with the command line."""

import doctest
import re
from pathlib import Path

import pytest

import kbtag
from kbtag.cli import main

CHECKOUT = Path(__file__).resolve().parents[1]
README = CHECKOUT / "README.md"
DOCS = sorted((CHECKOUT / "docs").glob("*.md"))


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [page for page in (README, *DOCS) if ">>>" in read(page)], ids=lambda page: page.name
)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A closing fence would count as expected output.
    text = re.sub(r"(?m)^ *```.*$", "", read(page))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted
    assert not results.failed


def test_links_lead_to_files():
    links = [
        page.parent / target
        for page in (README, *DOCS)
        for target in re.findall(r"\]\(([\w./-]+\.\w+)(?:#[\w-]*)?\)", read(page))
    ]
    assert [link for link in links if not link.exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in read(README)] == []


def test_every_export_is_documented():
    page = read(CHECKOUT / "docs" / "api.md")
    assert [name for name in kbtag.__all__ if f"`{name}" not in page] == []


def test_every_command_and_option_is_documented(capsys):
    def help_of(*command):
        with pytest.raises(SystemExit):
            main([*command, "--help"])
        return capsys.readouterr().out

    page = read(CHECKOUT / "docs" / "command-line.md")
    commands = re.findall(r"(?m)^    (\w+)", help_of())
    options = {name for each in commands for name in re.findall(r"--\w[\w-]+\w", help_of(each))}
    assert "realise" in commands
    assert [each for each in commands if f"kbtag {each}" not in page] == []
    assert options - set(re.findall(r"--[\w-]+", page)) == set()
