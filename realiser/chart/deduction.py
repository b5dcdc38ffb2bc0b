"""The packed chart: combines selected trees bottom up into a forest of derivations."""

from heapq import heappop, heappush

from realiser.chart.forest import Forest, Item
from realiser.chart.groups import group_trees, start_group
from realiser.chart.reachability import AttachmentIndex, Reachability
from realiser.chart.states import SharedState, fits_root, shared_forms
from realiser.selection.selector import Selection
from tag.features import Features
from tag.unification import Scope

__all__ = ["DEFAULT_BUDGET", "Forest", "build_forest"]

DEFAULT_BUDGET = 20_000


def build_forest(
    selection: Selection,
    root: Features = (),
    *,
    budget: int = DEFAULT_BUDGET,
    fragments: bool = False,
    limit: tuple[int, int] | None = None,
    width: int | None = None,
) -> Forest:
    """Every derivation that covers the input and whose root unifies with `root`.

    With `fragments`, a derivation may cover any part of the input. `limit=(mask, n)` drops those
    that cover more than n of the literals in the mask. The chart stops when it holds `budget`
    items; if none is complete by then, the partial sentences among them are the goals. With
    `width`, it keeps only that many combined items of each state and size: it soon reaches long
    sentences, but may miss any.
    """
    return _Chart(selection, root, budget, fragments, limit, width).run()


class _Cell:
    """The items of one state, and the states that it combines with."""

    __slots__ = (
        "by_claims",
        "by_size",
        "done",
        "group",
        "next_fillers",
        "open_to",
        "partners",
        "skipped",
        "state",
    )

    def __init__(self, state: SharedState, group: int, attachments: AttachmentIndex) -> None:
        self.state = state
        # Any one group that leads here: a slot that cannot take it cannot take this state.
        self.group = group
        self.next_fillers = self.open_to = 0
        for slot in state.wants:
            self.next_fillers = attachments.fillers(slot)
            self.open_to |= self.next_fillers
        # None marks claims that the filter has refused.
        self.by_claims: dict[int, Item | None] = {}
        self.by_size: dict[int, int] = {}
        self.done: list[Item] = []
        # The other state's finished work, and where the combinations go.
        self.partners: list[tuple[list[Item], _Cell]] = []
        self.skipped: _Cell | None = None


class _Chart:
    def __init__(
        self,
        selection: Selection,
        root: Features,
        budget: int,
        fragments: bool,
        limit: tuple[int, int] | None,
        width: int | None,
    ) -> None:
        self._required = selection.required
        self._literals = (1 << len(selection.semantic_input.literals)) - 1
        self._budget = budget
        self._fragments = fragments
        self._limit = limit
        self._width = width
        self._narrowed = False
        self._root_scope = Scope()
        self._root = self._root_scope.structure(root)
        self._cells: dict[SharedState, _Cell] = {}
        self._waiting: list[_Cell] = []
        self._finished: list[_Cell] = []
        self._agenda: list[tuple[int, int, int, Item, _Cell]] = []
        self._size = 0
        self._exhausted = False

        self._forms = forms = shared_forms()
        groups, attachments = group_trees(selection.trees, forms)
        self._attachments = attachments
        self._single_trees = {group.claims for group in groups}
        found = [start_group(group, attachments, forms) for group in groups]
        starts = [
            start and (self._cell(start[0], group.bit), start[1])
            for group, start in zip(groups, found, strict=True)
        ]
        roots = attachments.fillers(forms.slot(self._root, None)) * self._root_scope.consistent
        usable = sum(group.bit for group, start in zip(groups, starts, strict=True) if start)
        self._reachability = Reachability(
            [group.claims for group in groups],
            [
                start[0].open_to & usable & ~group.overlapping if start else 0
                for group, start in zip(groups, starts, strict=True)
            ],
            roots & usable,
            self._required,
        )
        reached = self._reachability.from_roots(usable)
        for group, start in zip(groups, starts, strict=True):
            if start and group.bit & reached:
                cell = start[0]
                if group.claims not in cell.by_claims:
                    self._admit(cell, group.claims, group.overlapping, bare=True)
                item = cell.by_claims[group.claims]
                if item is not None:
                    item.starts += (start[1],)

    def run(self) -> Forest:
        while self._agenda and not self._exhausted:
            _, _, _, item, cell = heappop(self._agenda)
            if not cell.done:
                self._connect(cell)
            cell.done.append(item)
            claims = item.claims
            is_host = cell.state.wants
            if cell.skipped is not None:
                self._add(cell.skipped, claims, item, None)
            for others, target in cell.partners:
                for other in others:
                    if not claims & other.claims:
                        if is_host:
                            self._add(target, claims | other.claims, item, other)
                        else:
                            self._add(target, claims | other.claims, other, item)
        for cell in self._cells.values():
            cell.partners.clear()  # their cycles would leave the whole chart to the collector
        return Forest(self._goals(), self._size, self._exhausted or self._narrowed)

    def _cell(self, state: SharedState, group: int) -> _Cell:
        cell = self._cells.get(state)
        if cell is None:
            cell = self._cells[state] = _Cell(state, group, self._attachments)
        return cell

    def _connect(self, cell: _Cell) -> None:
        """Pair a state, when its first item comes up, with those that came before it."""
        state, step = cell.state, self._forms.step
        if state.wants:
            self._waiting.append(cell)
            if state.gaps == 2 and (skipped := step(state, None)):
                cell.skipped = self._cell(skipped, cell.group)
            pairs = [(cell, each) for each in self._finished if cell.next_fillers & each.group]
        else:
            self._finished.append(cell)
            pairs = [(each, cell) for each in self._waiting if each.next_fillers & cell.group]
        for host, filler in pairs:
            filled = host.state.steps.get(filler.state) or step(host.state, filler.state)
            if filled is not None:
                target = self._cells.get(filled) or self._cell(filled, host.group)
                host.partners.append((filler.done, target))
                filler.partners.append((host.done, target))

    def _add(self, cell: _Cell, claims: int, host: Item, filler: Item | None) -> None:
        if claims not in cell.by_claims:
            overlapping = host.overlapping | (filler.overlapping if filler else 0)
            self._admit(cell, claims, overlapping)
        item = cell.by_claims[claims]
        if item is not None:
            item.edges.append((host, filler))

    def _admit(self, cell: _Cell, claims: int, overlapping: int, bare: bool = False) -> None:
        cell.by_claims[claims] = None
        state = cell.state
        if self._limit is not None and (claims & self._limit[0]).bit_count() > self._limit[1]:
            return
        if state.gaps == 1 and not cell.next_fillers & ~overlapping:
            return
        if not (
            self._fragments or self._reachability.can_complete(claims, overlapping, cell.open_to)
        ):
            return
        size = claims.bit_count()
        # A single tree is never refused, or some literal might be left with none.
        if (
            self._width
            and cell.by_size.get(size, 0) >= self._width
            and claims not in self._single_trees
        ):
            self._narrowed = True
            return
        if self._size >= self._budget:
            self._exhausted = True
            return
        self._size += 1
        item = cell.by_claims[claims] = Item(state, claims, overlapping)
        # Bare trees go first, then the first item of every state and size, then the second of
        # each, and so on. So large results come early, and a chart that is cut short has some.
        rank = cell.by_size[size] = cell.by_size.get(size, 0) + 1
        heappush(self._agenda, (0 if bare else rank, -size, self._size, item, cell))

    def _goals(self) -> dict[int, list[Item]]:
        goals: dict[int, list[Item]] = {}
        key = self._root, tuple(self._root_scope.store)
        for state, cell in self._cells.items():
            if state.wants or not cell.by_claims:
                continue
            if key not in state.fits:
                state.fits[key] = fits_root(state, *key)
            if state.fits[key]:
                for claims, item in cell.by_claims.items():
                    coverage = claims & self._literals
                    # What covers every literal passes for complete, so it must be so.
                    if (
                        item
                        and coverage
                        and (coverage != self._literals or claims == self._required)
                    ):
                        goals.setdefault(coverage, []).append(item)
        if self._fragments or (self._exhausted and self._literals not in goals):
            return goals
        return {self._literals: goals[self._literals]} if self._literals in goals else {}
