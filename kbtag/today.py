"""The day of a run, which decides what has already happened."""

import datetime
import os
from typing import TypeAlias

from tag.errors import KbtagError

AsOf: TypeAlias = datetime.date | str | None
VARIABLE = "KBTAG_AS_OF"


def day_of_run(as_of: AsOf) -> datetime.date:
    """The given day; without one, that of the environment's variable, or else today."""
    if isinstance(as_of, datetime.date):
        return datetime.date(as_of.year, as_of.month, as_of.day)
    text = os.environ.get(VARIABLE) if as_of is None else as_of
    if as_of is None and not text:
        return datetime.date.today()
    try:
        return datetime.date.fromisoformat(str(text).strip())
    except ValueError:
        source = f"{VARIABLE}: " * (as_of is None)
        raise KbtagError(f"{source}{text!r} is no day; write it as in 2024-05-31") from None
