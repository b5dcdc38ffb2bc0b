"""What the check reports."""

from dataclasses import dataclass

# Each kind of fault, with its row in the table of results.
KINDS = {
    "number": "number lost or added",
    "unit": "unit lost or changed",
    "qualifier": "qualifier lost",
    "polarity": "wrong polarity",
    "verbatim": "verbatim value altered",
    "relation": "relation not told",
    "word": "word unaccounted for",
    "direction": "wrong direction",
    "tense": "wrong tense",
}


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault in a text. `kind` is a key of `KINDS`, and `detail` says what is wrong."""

    kind: str
    detail: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}"
