"""A stretch of a text that may mention a variable."""

from typing import NamedTuple

from induction.structures.passage import Form


class NameSpan(NamedTuple):
    """A stretch of a text, in characters, that may mention a variable.

    `weight`, about the number of letters matched, ranks rivals.
    """

    start: int
    end: int
    variable: str
    weight: float
    form: Form = Form.NAME
    exact: bool = True

    def overlaps(self, other: "NameSpan") -> bool:
        return self.start < other.end and other.start < self.end
