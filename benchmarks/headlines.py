"""The README's table, which is read off the results page."""

from typing import NamedTuple

from benchmarks.pages import rows_under
from benchmarks.tables import Table

_COLUMNS = ("BLEU", "complete", "listed")
_TEST_SETS = "Test sets"


class Headline(NamedTuple):
    """It is the row under `heading` that begins with the cells `start`."""

    label: str
    heading: str
    start: tuple[str, ...] = ()


HEADLINES = (
    Headline("KBGen, five folds", "KBGen", ("`full`",)),
    Headline("WebNLG 2017 dev", "WebNLG"),
    Headline("WebNLG 2017 dev, held-out categories", "Unseen relations", ("other categories",)),
    Headline("Rel2Text dev, with `english`", "Unseen relations", ("`english`", "Rel2Text")),
    Headline("E2E dev", "E2E"),
    Headline("RNNLG valid, restaurants", "RNNLG", ("restaurant",)),
    Headline("RNNLG valid, televisions", "RNNLG", ("tv",)),
    Headline("WebNLG 2017 test, seen categories", _TEST_SETS, ("WebNLG 2017, seen",)),
    Headline("WebNLG 2017 test, unseen categories", _TEST_SETS, ("WebNLG 2017, unseen",)),
    Headline("Rel2Text test, trained on its `train`", _TEST_SETS, ("Rel2Text",)),
    Headline("E2E test", _TEST_SETS, ("E2E",)),
)


def table(results: str) -> Table:
    """A headline whose table is still empty is left out."""
    rows = []
    for label, heading, start in HEADLINES:
        if not (under := rows_under(results, heading)):
            continue
        own = [row for row in under if tuple(row.values())[: len(start)] == start]
        if len(own) != 1:
            raise ValueError(f"{len(own)} rows under {heading!r} begin with {start}; one should")
        blind = "yes, at aecf6e0" if heading == _TEST_SETS else "no"
        rows.append((label, *(own[0].get(column, "") for column in _COLUMNS), blind))
    return Table(("data", "BLEU", "complete outputs", "facts in the phrasebook", "blind"), rows)
