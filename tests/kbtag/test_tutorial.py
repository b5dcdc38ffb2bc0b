"""The tutorial's grammar gives the sentences of its suite, and its page quotes it as it is."""

import json
import re
from pathlib import Path

import pytest

from grammars.geni.reader import load_grammar, load_suite

CHECKOUT = Path(__file__).resolve().parents[2]
TUTORIAL = CHECKOUT / "grammars" / "tutorial"
SUITE = TUTORIAL / "suite"
PAGE = (CHECKOUT / "docs" / "grammar.md").read_text(encoding="utf-8")
EXPECTED = {
    name: re.findall(r"\[(.*)\]", sentences)
    for name, sentences in re.findall(
        r"(?m)^([\w-]+)\nsemantics:.*\n((?:\[.*\n)+)", SUITE.read_text(encoding="utf-8")
    )
}


@pytest.mark.parametrize("case", EXPECTED)
def test_a_case_gives_exactly_its_sentences(run, case):
    done = run("realise", TUTORIAL, SUITE, "--case", case, "--root", "[cat:s]", "--all")
    assert (done.code, done.err) == (0, "")
    said = [each["text"] for each in json.loads(done.out)["candidates"]]
    assert sorted(said) == sorted(EXPECTED[case])


def test_every_case_has_expected_sentences():
    assert len(EXPECTED) == len(load_suite(SUITE)) > 0


def test_every_entry_fits_its_family_and_every_family_is_used():
    grammar = load_grammar(TUTORIAL, strict=True)
    assert {each.family for each in grammar.entries} == {each.family for each in grammar.schemas}


def test_the_page_quotes_the_grammar_as_it_is():
    files = "".join(path.read_text(encoding="utf-8") for path in TUTORIAL.iterdir())
    quotations = re.findall(r"(?s)```geni\n(.*?)```", PAGE)
    assert quotations
    assert [each for each in quotations if each not in files] == []
