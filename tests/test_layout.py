"""The rules of the source's layout that no linter checks."""

import ast
from collections import Counter
from functools import cache
from pathlib import Path

from grammars.english.words import FUNCTION_WORDS

CHECKOUT = Path(__file__).resolve().parents[1]
PACKAGES = ("kbtag", "induction", "realiser", "corpora", "grammars", "tag")
# Columns of the stored statistics, and the name of a clue.
NO_ENGLISH = {"before", "after", "apart", "any", "inside"}


@cache
def nodes(package):
    files = sorted((CHECKOUT / package).rglob("*.py"))
    return [(path, node) for path in files for node in ast.walk(ast.parse(path.read_bytes()))]


def public_classes():
    found = (node for each in PACKAGES for _, node in nodes(each) if isinstance(node, ast.ClassDef))
    return [each for each in found if not each.name.startswith("_")]


def test_a_public_class_name_has_one_meaning():
    names = Counter(each.name for each in public_classes())
    assert [name for name, times in names.items() if times > 1] == []


def test_every_public_class_has_a_docstring():
    assert [each.name for each in public_classes() if not ast.get_docstring(each)] == []


def test_the_rules_take_their_english_words_from_grammars():
    words = FUNCTION_WORDS - NO_ENGLISH
    found = [
        f"{path.name}:{node.lineno} {node.value}"
        for package in ("realiser", "induction")
        for path, node in nodes(package)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value in words
    ]
    assert found == []
