"""The columns of a wide table that limit a row's figures: its year, or the sex that was counted."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from corpora.tables.rows import InputTable
from corpora.tables.table import heading
from grammars.english import phrasebook
from grammars.english.kinds import EntityKind
from grammars.english.lists import word_set
from grammars.english.relations.names import relation_name
from grammars.english.relations.word_classes import listed
from grammars.english.values import typed

POINT_IN_TIME = "point in time"
_YEARS, _OTHER_PERIODS = word_set("tables", "years"), word_set("tables", "other_periods")
_MOST_KEYS, _MOST_TRIED = 2, 12


class Dimensions(NamedTuple):
    """Each qualifying column with its qualifier's name, and the columns that they qualify."""

    names: dict[int, str] = {}  # noqa: RUF012
    qualified: Collection[int] = ()
    is_guess: bool = False


def dimensions_of(
    table: InputTable, subjects: Sequence[int], columns: Sequence[int], kind: EntityKind | None
) -> Dimensions:
    """Where subjects recur, the columns that tell their rows apart; otherwise at most a year."""
    periods = [at for at in columns if is_period(table, at)]
    figures = [at for at in columns if at not in periods and _holds_figures(table, at)]
    if subjects and (keys := key_columns(table, subjects, columns)):
        qualified = [e for e in columns if e not in keys and _varies(table, subjects, e)]
        names = {at: table.headings[at] for at in keys}
        names |= dict.fromkeys([at for at in keys if at in periods][:1], POINT_IN_TIME)
        return Dimensions(names, {*qualified, *figures} - set(keys))
    if not subjects and periods and periods[0] == columns[0]:
        return Dimensions({columns[0]: POINT_IN_TIME}, columns[1:])
    leading = [at for at in periods if subjects and at < subjects[0]]
    years = leading or [at for at in periods if heading(table.headings[at]) in _YEARS]
    if len(years) != 1 or not figures or _are_made(table, subjects, columns, kind):
        return Dimensions()
    is_shown = bool(leading) or len(set(values := table.values(years[0]))) == 1 < len(values)
    return Dimensions({years[0]: POINT_IN_TIME}, figures, not is_shown)


def is_period(table: InputTable, at: int) -> bool:
    name = heading(table.headings[at])
    return (name in _YEARS or name in _OTHER_PERIODS) and all(
        each[0].isdigit() or typed(each, ("date",)).sort.is_time for each in table.values(at)
    )


def key_columns(
    table: InputTable, subjects: Sequence[int], columns: Sequence[int]
) -> list[int] | None:
    """The fewest columns that tell a subject's rows apart. None if nothing does."""
    if _tells_apart(table, subjects, 0.5):
        return []
    periods = [at for at in columns if is_period(table, at)]
    words = [at for at in columns if at not in periods and _holds_categories(table, at)]
    has_figures = any(at not in periods and _holds_figures(table, at) for at in columns)
    tried = [*periods, *words * has_figures][:_MOST_TRIED]
    for count in range(1, _MOST_KEYS + 2):
        for keys in combinations(tried, count):
            if _tells_apart(table, [*subjects, *keys], 0.95):
                return [*keys, *(at for at in periods[:1] if at not in keys)]
    return None


def _tells_apart(table: InputTable, places: Sequence[int], share: float) -> bool:
    """Whether over this share of the rows are alone with their cells there."""
    counts = Counter(tuple(map(row.cell, places)) for row in table.start if not row.error)
    return sum(each == 1 for each in counts.values()) > share * counts.total()


def _holds_categories(table: InputTable, at: int) -> bool:
    is_code = relation_name(table.headings[at] or "_").words[-1].lower() in ("id", "number")
    return bool(table.values(at)) and not (is_code or _holds_figures(table, at))


def _holds_figures(table: InputTable, at: int) -> bool:
    name, values = table.headings[at], set(table.values(at)[:50])
    if not name or not values or relation_name(name).head in listed("code_nouns"):
        return False
    amounts = (typed(each.replace(",", ""), (name,)).sort.is_amount for each in values)
    return 2 * sum(amounts) > len(values)


def _varies(table: InputTable, subjects: Sequence[int], at: int) -> bool:
    values = defaultdict(set)
    for row in table.start:
        values[tuple(map(row.cell, subjects))].add(row.cell(at))
    return any(len(each) > 1 for each in values.values())


def _are_made(
    table: InputTable, subjects: Sequence[int], columns: Sequence[int], kind: EntityKind | None
) -> bool:
    """Whether the rows are works or products, whose year is that of their making."""
    shown = [phrasebook.kinds_of_ends(table.headings[at] or "_")[0] for at in columns]
    general = [each.general for each in ([kind] if kind else shown) if each]
    is_titled = any(heading(table.headings[at]) in ("title", "model") for at in subjects)
    return is_titled or 2 * general.count(EntityKind.THING) > len(general)
