"""The first cell of a row of phrases: `birthPlace|bornIn`, `Embarked=S|C` or `{in|out}`."""

import re

from grammars.english.relation_phrases import has_slot
from grammars.english.row_values import RowValues

# Between braces, a name may hold any mark.
_BRACED = re.compile(r"\{(.+)\}")
_BRACED_WITH_VALUES = re.compile(r"\{(.+)\} ?==? ?(.+)")
# The signs of `age>=18`, `size (n=3)` and `http://a.org/?p=1` belong to the name.
_WITH_VALUES = re.compile(r"((?:[^=()\[\]?]|\([^()]*\)|\[[^\[\]]*\]|\?(?= ?=))+)(?<![<>!~])==?(.*)")


def is_name(cell: str) -> bool:
    """Otherwise it is empty, or a phrase that is out of its place."""
    return bool(cell) and (not has_slot(cell) or bool(_BRACED.fullmatch(cell)))


def names_in(cell: str) -> list[str]:
    """The relations of a cell that gives no values."""
    if found := _BRACED.fullmatch(cell):
        return [found[1]]
    return list(filter(None, map(str.strip, cell.split("|"))))


def values_by_name(cell: str) -> dict[str, RowValues]:
    """Each relation with its values, if the cell gives any. `a=1|a=2` is `a=1|2`."""
    if _BRACED.fullmatch(cell):
        return {}
    if found := _BRACED_WITH_VALUES.fullmatch(cell):
        return {found[1]: RowValues.of(found[2])}
    texts: dict[str, tuple[str, ...]] = {}
    for part in re.split(r'\|(?=[^|="]+=)', cell) if cell.count("=") > 1 else [cell]:
        if not (found := _WITH_VALUES.fullmatch(part)) or not any(map(str.isalnum, found[1])):
            return {}
        for name in names_in(found[1]):
            texts[name] = texts.get(name, ()) + RowValues.of(found[2]).texts
    return {name: RowValues(own) for name, own in texts.items()}


def cell_for(relation: str) -> str:
    """The cell that is read as this one name."""
    return f"{{{relation}}}" if re.search("[|={}]", relation) else relation
