"""Users' text, made to stay text in a spreadsheet or in Markdown."""

import re

# A spreadsheet that expects semicolons starts a cell after each, whatever the quotes.
_FORMULA = re.compile(r'(^|; ?)(?=["]*[=+@-])')
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$]")


def as_cell(text: str) -> str:
    return _FORMULA.sub(r"\1'", " ".join(text.split()))


def as_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
