"""Deals a corpus's scenarios into the folds of a cross-validation."""

from collections.abc import Sequence

from corpora.scenario import Kind, Scenario, Unreadable
from tag.errors import KbtagError

GROUPINGS = ("event", "category")


def make_folds(
    inputs: Sequence[Scenario | Unreadable], count: int, group_by: str | None = None
) -> list[list[int]]:
    """Each fold's positions in `inputs`, in the order of their ids.

    Without `group_by`, fold k holds those whose rank among the sorted ids is k modulo `count`.
    """
    if group_by is not None and group_by not in GROUPINGS:
        raise KbtagError(f"cannot group by {group_by!r}; choose from {', '.join(GROUPINGS)}")
    if not 2 <= count <= len(inputs):
        raise KbtagError(
            f"cannot make {count} folds of {len(inputs)} scenarios; "
            "ask for 2 or more, and no more than there are scenarios"
        )
    by_id = sorted(range(len(inputs)), key=lambda position: inputs[position].id)
    keys = [_keys(inputs[position], group_by) for position in by_id]
    if group_by == "category" and not any(keys):
        raise KbtagError("no scenario has a category; give each one, or do not group them")
    groups = _linked(keys)
    if len(groups) < count:
        cure = f"ask for at most {len(groups)} folds, or do" if len(groups) > 1 else "do"
        shared = "a category" if group_by == "category" else "an event type"
        raise KbtagError(
            f"cannot make {count} folds: scenarios that share {shared} stay together, which "
            f"leaves {len(groups)} group{'s' if len(groups) > 1 else ''}; {cure} not group them"
        )
    folds: list[list[int]] = [[] for _ in range(count)]
    # The largest go first, so that the small ones can even the folds out.
    for group in sorted(groups, key=lambda group: (-len(group), min(group))):
        min(folds, key=len).extend(group)
    return [[by_id[rank] for rank in sorted(fold)] for fold in folds]


def _keys(scenario: Scenario | Unreadable, group_by: str | None) -> set[str]:
    if isinstance(scenario, Unreadable) or group_by is None:
        return set()
    if group_by == "category":
        return {scenario.category.casefold()} - {""}
    return {each.type.casefold() for each in scenario.instances.values() if each.kind is Kind.EVENT}


def _linked(keys: Sequence[set[str]]) -> list[list[int]]:
    """The groups of positions that share a key, directly or through others."""
    holders: dict[str, list[int]] = {}
    for position, own in enumerate(keys):
        for key in own:
            holders.setdefault(key, []).append(position)
    groups: list[list[int]] = []
    placed: set[int] = set()
    for first in range(len(keys)):
        if first in placed:
            continue
        group, pending = {first}, [first]
        while pending:
            found = {other for key in keys[pending.pop()] for other in holders.pop(key, ())}
            pending += found - group
            group |= found
        placed |= group
        groups.append(sorted(group))
    return groups
