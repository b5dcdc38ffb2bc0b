"""What a reader leaves out of a source on purpose, so that the user can be told."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

_MOST_NAMED = 5


class Reason(StrEnum):
    """Why a statement is left out. The value is what the user is told."""

    IDENTIFIER = "identifiers"
    MEDIA = "media"
    ANNOTATION = "annotations"
    HOUSEKEEPING = "housekeeping"
    BROADER_CLASS = "broader classes"
    REPEATED = "repeated facts"
    MAPPING = "mappings to other vocabularies"
    MALFORMED = "malformed nodes"
    MISSING = "missing values"
    NOTE = "rows of notes"
    UNLABELLED = "ids with no label"
    UNSUPPORTED = "unsupported"
    IMPORT = "imports"
    OUTRANKED = "statements below the best rank"
    QUALIFIER = "qualifiers"
    PRECISION = "units and precisions"
    METADATA = "metadata"
    FOREIGN = "texts in other languages"
    OTHER_NAME = "other names"
    TRIVIAL = "trivial axioms"
    EXCLUDED = "excluded"
    LESS_TELLING = "less telling facts"


# These are said on request.
OPTIONAL = (Reason.IDENTIFIER, Reason.MEDIA, Reason.ANNOTATION, Reason.HOUSEKEEPING)
_CURES = {
    **{each: f"--include {each} says them" for each in OPTIONAL},
    Reason.UNLABELLED: "add their labels, in this file or another",
    Reason.PRECISION: "a truthy dump has none, nor qualifiers; give the full export",
    Reason.MALFORMED: "an IRI may have no spaces or quotes; mend them",
    Reason.IMPORT: "they are never fetched; download them, and give them as inputs too",
}


@dataclass(frozen=True, slots=True, order=True)
class Omission:
    """A predicate, an id or a construct that was left out `count` times for one reason."""

    reason: str
    what: str
    count: int = 1


Omitted = Counter[tuple[Reason, str]]


def listed(omitted: Omitted) -> tuple[Omission, ...]:
    return tuple(sorted(Omission(reason.value, what, n) for (reason, what), n in omitted.items()))


def summary(omissions: Iterable[Omission]) -> str:
    """One count for each reason, with its cure."""
    counts: dict[str, Counter[str]] = {}
    for each in omissions:
        counts.setdefault(each.reason, Counter())[each.what] += each.count
    parts = []
    for reason in (each for each in Reason if each in counts):
        own, notes = counts[reason], []
        if reason in (Reason.UNLABELLED, Reason.UNSUPPORTED, Reason.IMPORT, Reason.MALFORMED):
            notes.append(", ".join(sorted(own)[:_MOST_NAMED]) + ", ..." * (len(own) > _MOST_NAMED))
        notes += filter(None, [_CURES.get(reason)])
        parts.append(f"{reason}: {own.total():,}" + f" ({': '.join(notes)})" * bool(notes))
    return "; ".join(parts)
