"""How many rival plans a request has use for."""

from enum import IntEnum


class PlanChoice(IntEnum):
    """Those that may be the best; some runners-up too; or also other orders of the facts."""

    BEST = 0
    SEVERAL = 1
    VARIED = 2
