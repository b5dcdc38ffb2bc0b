"""The trees that ship with kbtag, and the back-off entries for them."""

from functools import cache
from pathlib import Path

from grammars.geni.kept import kept_grammar
from tag.grammar import Grammar


@cache
def builtin_grammar() -> Grammar:
    return kept_grammar(Path(__file__).parent, strict=True)
