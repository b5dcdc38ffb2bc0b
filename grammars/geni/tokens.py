"""The words of GenI's syntax: identifiers, reserved words, and strings with Haskell's escapes."""

import re
import sys

# These two patterns are the terminals of the same names in geni.lark.
IDENTIFIER = r"[\w'+.-]++"
STRING = r'"(?>[^"\\\n]+|\\(?:\s+\\|\^\\|\S))*"'

RESERVED = frozenset(
    {"semantics", "sentence", "output", "idxconstraints", "trace", "anchor", "subst", "foot"}
    | {"lex", "type", "aconstr", "initial", "auxiliary", "begin", "end"}
)

_CONTROL_NAMES = (
    "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI "
    "DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP"
)
_NAMED_ESCAPES = {
    **{name: chr(code) for code, name in enumerate(_CONTROL_NAMES.split())},
    **dict(zip("abfnrtv\\\"'", "\a\b\f\n\r\t\v\\\"'", strict=True)),
    "DEL": "\x7f",
    "&": "",
}
# SOH comes before SO in the table, so the longer name wins, as in Haskell.
_ESCAPE = (
    r"\\(?:(?P<decimal>[0-9]+)|x(?P<hexadecimal>[0-9a-fA-F]+)|o(?P<octal>[0-7]+)"
    r"|\^(?P<control>[@-_])|(?P<gap>\s+\\)"
    rf"|(?P<named>{'|'.join(map(re.escape, _NAMED_ESCAPES))})|)"
)
_BASES = {"decimal": 10, "hexadecimal": 16, "octal": 8}
_MAX_CODE_DIGITS = 7


class MisreadError(Exception):
    """A mistake at an offset in some text. The reader turns it into a `KbtagError`."""

    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message, offset)
        self.message = message
        self.offset = offset

    def shifted(self, distance: int) -> "MisreadError":
        return MisreadError(self.message, self.offset + distance)


def unquote(atom: str, offset: int) -> str:
    """The constant that an identifier or a string, found at `offset`, stands for."""
    if atom[0] != '"':
        return atom
    if "\\" not in atom:
        return atom[1:-1]
    return re.sub(_ESCAPE, lambda escape: _unescape(escape, offset + 1), atom[1:-1])


def _unescape(escape: re.Match[str], offset: int) -> str:
    kind = escape.lastgroup
    if kind is None:
        raise MisreadError(
            r"unknown escape in a string; write \\ for a backslash", offset + escape.start()
        )
    if kind == "named":
        return _NAMED_ESCAPES[escape[kind]]
    if kind == "control":
        return chr(ord(escape[kind]) - ord("@"))
    if kind == "gap":
        return ""
    digits = escape[kind].lstrip("0") or "0"
    code = int(digits, _BASES[kind]) if len(digits) <= _MAX_CODE_DIGITS else sys.maxunicode + 1
    if code > sys.maxunicode or 0xD800 <= code <= 0xDFFF:
        raise MisreadError(
            r"no character has this number; if a digit follows the escape, put \& between them",
            offset + escape.start(),
        )
    return chr(code)


def quote(constant: str, also_escape: str = "") -> str:
    """A string that reads back as `constant`, with the characters `also_escape` as numbers."""
    if constant.isprintable() and not any(each in constant for each in f'"\\{also_escape}'):
        return f'"{constant}"'
    pieces = []
    for position, char in enumerate(constant):
        if char in '"\\':
            pieces.append("\\" + char)
        elif char.isprintable() and char not in also_escape:
            pieces.append(char)
        else:
            runs_on = constant[position + 1 : position + 2].isdigit()
            pieces.append(f"\\{ord(char)}" + ("\\&" if runs_on else ""))
    return f'"{"".join(pieces)}"'
