"""A paper's tables, above all of results: a row for each system, and a column for each metric."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from kbtag.evaluation.metrics import LOWER_IS_BETTER, TITLES
from kbtag.evaluation.results import Evaluation
from kbtag.workbench.comparison import Comparison
from kbtag.workbench.escaping import as_csv, as_markdown
from kbtag.workbench.explaining.blocks import Table
from kbtag.workbench.latex import as_latex
from kbtag.workbench.latex_table import LatexColumn, latex_table
from tag.errors import KbtagError

_SIGNIFICANT, _ON_A_PAGE = 0.05, 20


class _Column(NamedTuple):
    metric: str
    title: str
    scores: Sequence[float]
    ps: Sequence[float | None]
    signature: str
    part: str = ""

    def is_best(self, row: int) -> bool:
        """Whether a row has the best score as it is printed. Several may have it."""
        shown = [round(each, 2) for each in self.scores]
        best = min(shown) if self.metric in LOWER_IS_BETTER else max(shown)
        return len(shown) > 1 and shown[row] == best


class _Style(NamedTuple):
    text: Callable[[str], str]
    bold: str
    dagger: str
    down: str


_STYLES = {
    "latex": _Style(as_latex, "\\textbf{{{}}}", "$^\\dagger$", " $\\downarrow$"),
    "markdown": _Style(as_markdown, "**{}**", "†", " ↓"),
    "text": _Style(str, "{}", "†", " ↓"),
}
FORMATS = (*_STYLES, "csv")


def results_table(
    systems: Mapping[str, Evaluation],
    format: str = "markdown",
    *,
    comparison: Comparison | None = None,
    heading: str = "system",
) -> str:
    """A table with a row for each system and a column for each metric.

    `comparison` is of the same systems, in order. It marks those that differ from the first.
    """
    _check_format(format)
    if len({(*each.metrics, *each.by_seen) for each in systems.values()}) != 1:
        raise KbtagError("give one or more systems, all scored with the same options")
    if comparison and len(comparison.systems) != len(systems):
        raise KbtagError("the comparison is of other systems; compare these, in the same order")
    columns = list(_columns(list(systems.values()), comparison))
    remarks = list(dict.fromkeys(each.note for each in systems.values() if each.note))
    if format == "csv":
        return _csv(heading, list(systems), columns, " ".join(remarks))
    style = _STYLES[format]
    titles = (style.text(c.title) + style.down * (c.metric in LOWER_IS_BETTER) for c in columns)
    rows = [[style.text(heading), *titles]]
    for at, name in enumerate(systems):
        rows.append([style.text(name), *(_figure(each, at, style) for each in columns)])
    signatures = {TITLES[each.metric]: each.signature for each in reversed(columns)}
    notes = [style.text(f"{title}: {each}") for title, each in reversed(signatures.items())]
    if comparison:
        test = f"Differs from {next(iter(systems))} by paired bootstrap, p < {_SIGNIFICANT}."
        notes.insert(0, f"{style.dagger} {style.text(test)}")
    notes += map(style.text, remarks)
    if format == "text":
        return "\n".join([str(Table(rows, figures=True)), "", *notes])
    return _latex(rows, columns, notes) if format == "latex" else _markdown(rows, notes)


def plain_table(
    titles: Sequence[str],
    rows: Sequence[Sequence[object]],
    labels: int,
    format: str,
    notes: Sequence[str],
) -> str:
    """Any table in one of the formats. The columns after the first `labels` have figures."""
    _check_format(format)
    if format == "csv":
        return as_csv(map(str, row) for row in (titles, *rows)).removesuffix("\n")
    spelt = _STYLES[format].text
    head, *body = ([spelt(str(each)) for each in row] for row in (titles, *rows))
    notes = list(map(spelt, notes))
    if format == "text":
        return "\n".join([str(Table([head, *body], figures=labels == 1)), "", *notes])
    if format == "markdown":
        return _markdown([head, *body], notes, labels)
    # A LaTeX table cannot break across pages.
    parts = (body[at : at + _ON_A_PAGE] for at in range(0, len(body), _ON_A_PAGE))
    columns = (
        [LatexColumn(e[0], "", e[1:]) for e in zip(head, *own, strict=True)] for own in parts
    )
    return "\n\n".join(latex_table(own[0], own[1:], notes) for own in columns)


def _check_format(format: str) -> None:
    if format not in FORMATS:
        raise KbtagError(f"there is no format {format!r}; choose from {', '.join(FORMATS)}")


def _columns(systems: Sequence[Evaluation], comparison: Comparison | None) -> Iterator[_Column]:
    untested = [None] * len(systems)
    for name, first in systems[0].metrics.items():
        tests = [each.metrics.get(name) for each in comparison.systems] if comparison else untested
        scores = [each.metrics[name].score for each in systems]
        yield _Column(
            name, TITLES[name], scores, [t.p if t else None for t in tests], first.signature
        )
        for part in systems[0].by_seen:
            scores = [each.by_seen[part].metrics[name].score for each in systems]
            yield _Column(name, f"{TITLES[name]}, {part}", scores, untested, first.signature, part)


def _figure(column: _Column, row: int, style: _Style) -> str:
    figure, p = f"{column.scores[row]:.2f}", column.ps[row]
    figure = style.bold.format(figure) if column.is_best(row) else figure
    return figure + style.dagger * (p is not None and p < _SIGNIFICANT)


def _latex(rows: Sequence[Sequence[str]], columns: Sequence[_Column], notes: Sequence[str]) -> str:
    (heading, *names), *figures = zip(*rows, strict=True)
    is_split, laid_out = any(each.part for each in columns), []
    for each, (_, *cells) in zip(columns, figures, strict=True):
        title = as_latex(TITLES[each.metric]) + _STYLES["latex"].down * (
            each.metric in LOWER_IS_BETTER
        )
        laid_out.append(LatexColumn(title, each.part or "all" * is_split, cells))
    return latex_table(LatexColumn(heading, "", names), laid_out, notes)


def _markdown(rows: Sequence[Sequence[str]], notes: Sequence[str], labels: int = 1) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    rule = "|" + "---|" * labels + "---:|" * (len(rows[0]) - labels)
    return "\n".join([head, rule, *body, "", *(f"- {each}" for each in notes)])


def _csv(heading: str, names: Sequence[str], columns: Sequence[_Column], note: str) -> str:
    """The table as CSV, which has no bold type or notes, so `p` and the signatures are columns."""
    cells: dict[str, Sequence[str]] = {heading: names}
    cells |= {each.title: [f"{score:.2f}" for score in each.scores] for each in columns}
    for each in (each for each in columns if any(each.ps)):
        cells[f"{each.title} p"] = ["" if p is None else f"{p:.4f}" for p in each.ps]
    cells |= {f"{TITLES[each.metric]} signature": [each.signature] * len(names) for each in columns}
    cells |= {"note": [note] * len(names)} if note else {}
    return as_csv((cells, *zip(*cells.values(), strict=True))).removesuffix("\n")
