"""The values that a row of phrases is for: the "S" of `Embarked=S`."""

import re
from dataclasses import dataclass
from functools import lru_cache

from grammars.english import dictionary
from grammars.english.lists import word_set
from grammars.english.sorts import Sort
from grammars.english.values import Value, typed
from tag.errors import KbtagError

_TRUE, _FALSE = word_set("syntax", "true_codes"), word_set("syntax", "false_codes")
_QUOTED = "\"[^\"]+\"|'[^']+'|\u201c[^\u201d]+\u201d|\u2018[^\u2019]+\u2019"
# One of several values. Between quotes, it may hold a bar.
_ITEM = re.compile(rf"\s*(?:({_QUOTED})\s*(?=\||$)|([^|]+))")
_LONGEST_CODE = 2


@dataclass(frozen=True, slots=True)
class RowValues:
    """The values as the user typed them. `value in` them tells whether a fact has one."""

    texts: tuple[str, ...]

    @classmethod
    def of(cls, text: str) -> "RowValues":
        """The values of `S`, `S | C` or `"S"`."""
        items = (quoted[1:-1] or bare for quoted, bare in _ITEM.findall(text))
        if not (texts := tuple(filter(None, map(str.strip, items)))):
            raise KbtagError("a value must follow the =, as in port=S")
        return cls(texts)

    def __str__(self) -> str:
        """As an object's cell gives them."""
        return "=" + "|".join(map(_quoted, self.texts))

    def __contains__(self, value: Value) -> bool:
        return any(_is_value(each, value) for each in self.texts)


def values_in(cell: str) -> RowValues | None:
    """The values of a cell that marks them as such, with `=` or with quotes."""
    cell = cell.strip()
    if cell.startswith("="):
        return RowValues.of(cell.removeprefix("=").removeprefix("="))
    return RowValues.of(cell) if re.match(_QUOTED, cell) else None


def _quoted(text: str) -> str:
    if "|" not in text and text[0] != "=" and not re.fullmatch(_QUOTED, text):
        return text
    return f"\u201c{text}\u201d" if '"' in text else f'"{text}"'


def _is_value(text: str, value: Value) -> bool:
    """By its truth, its amount, its date or its spelling."""
    if value.truth is not None and text.lower() in (_TRUE if value.truth else _FALSE):
        return True
    own = typed(text, ("date",) if value.sort.is_time else ("value",))
    if own.quantity and value.quantity and value.sort is not Sort.TEXT:
        return (own.quantity.value, own.unit) == (value.quantity.value, value.unit)
    if own.date and value.date:
        return own.date == value.date
    return _spelling(text) == _spelling(value.text)


@lru_cache(maxsize=4096)
def _spelling(text: str) -> str:
    """Case tells codes apart, as `aa` and `AA`, but not words."""
    words = text.replace("_", " ").split()
    return " ".join(
        each.lower() if each[_LONGEST_CODE:] and _is_word(each) else each for each in words
    )


def _is_word(text: str) -> bool:
    return dictionary.is_known(text.lower()) or dictionary.is_known(text.title())
