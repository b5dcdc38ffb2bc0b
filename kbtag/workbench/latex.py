"""Users' text in LaTeX that pdflatex compiles with no package."""

import unicodedata

from unidecode import unidecode

from kbtag.workbench.escaping import printable

_MATHEMATICAL = {
    **{char: char for char in "<>|*"},
    "↓": r"\downarrow",
    "↑": r"\uparrow",
    "→": r"\rightarrow",
    "←": r"\leftarrow",
    "≤": r"\leq",
    "≥": r"\geq",
    "≠": r"\neq",
    "≈": r"\approx",
    "±": r"\pm",
    "\N{MULTIPLICATION SIGN}": r"\times",
    "\N{MINUS SIGN}": "-",
    "°": r"^\circ",
    "\N{MICRO SIGN}": r"\mu",
    "†": r"\dagger",
    "∞": r"\infty",
}
_ESCAPES = {
    **{char: f"\\{char}" for char in "#$%&_{}"},
    **{char: f"${each}$" for char, each in _MATHEMATICAL.items()},
    # These would begin an optional argument, or a ligature.
    **{char: f"{{{char}}}" for char in "[]`"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    '"': r"\texttt{\symbol{34}}",
}
# pdflatex reads these as they are.
_KNOWN = "ßæÆœŒøØłŁ£€¥§©®²³½…\u0131\u2013\u2014\u2018\u2019\u201c\u201d"
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327",
        "`'^~=u.\"rHvdc",
        strict=True,
    )
)
# LaTeX has no name for those that look like Latin letters.
_GREEK = "ΓΔΘΛΞΠΣΦΨΩαβγδεζηθικλμνξπρστυφχψω"


def as_latex(text: str) -> str:
    """A letter that pdflatex has no font for is transliterated."""
    spelt = "".join(map(_character, printable(unicodedata.normalize("NFC", text))))
    return spelt.replace("--", "-{}-")


def _character(char: str) -> str:
    if char.isascii() or char in _ESCAPES or char in _KNOWN:
        return _ESCAPES.get(char, char)
    base, *marks = list(unicodedata.normalize("NFD", char))
    if base.isascii() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"{{\\{_ACCENTS[marks[0]]}{{{base}}}}}"
    if char in _GREEK:
        name = unicodedata.name(char).split()[-1].lower().replace("lamda", "lambda")
        return f"$\\{name.title() if char.isupper() else name}$"
    return as_latex(unidecode(char) or f"[U+{ord(char):04X}]")
