"""Ranges of characters in a text."""

import re
from collections.abc import Iterable, Iterator

from realiser.spans import Ranges

Range = tuple[int, int]


def merged(ranges: Iterable[Range], text: str) -> Ranges:
    """In order, with those made one that only white space parts."""
    found: list[Range] = []
    for start, end in sorted(ranges):
        if found and not text[found[-1][1] : start].strip():
            found[-1] = found[-1][0], max(end, found[-1][1])
        else:
            found.append((start, end))
    return tuple(found)


def apart(ranges: Iterable[Range]) -> Ranges:
    """In order, without any that begins inside another."""
    found: list[Range] = []
    for start, end in sorted(ranges, key=lambda each: (each[0], -each[1])):
        if not found or start >= found[-1][1]:
            found.append((start, end))
    return tuple(found)


def without(ranges: Iterable[Range], taken: Iterable[Range], text: str) -> Ranges:
    """What is left of the ranges, less any spaces and commas at its edges."""
    gaps = sorted(taken)

    def parts(start: int, end: int) -> Iterator[Range]:
        for first, last in gaps:
            if first < end and last > start:
                yield start, first
                start = last
        yield start, end

    left = (_trimmed(each, text) for own in ranges for each in parts(*own))
    return merged((each for each in left if each[0] < each[1]), text)


def _trimmed(own: Range, text: str) -> Range:
    words = text[own[0] : own[1]]
    start = own[0] + len(words) - len(words.lstrip(" ,"))
    return start, start + len(words.strip(" ,"))


def spelling(labels: Iterable[str], ranges: Ranges, text: str) -> Ranges:
    """The first place inside the ranges that has one of the labels, as whole words."""
    for label in filter(None, labels):
        pattern = re.compile(rf"(?<!\w){re.escape(label)}(?!\w)", re.IGNORECASE)
        for start, end in ranges:
            if found := pattern.search(text, start, end):
                return (found.span(),)
    return ()
