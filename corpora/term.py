"""A term as its syntax gives it, before it is typed."""

from typing import NamedTuple


class Term(NamedTuple):
    """A term's label, with what its syntax tells of it. `datatype` is a local name, as "date"."""

    label: str
    is_literal: bool = False
    datatype: str = ""
