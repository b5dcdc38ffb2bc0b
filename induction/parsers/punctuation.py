"""Puts punctuation where the Penn Treebank has it, whichever word a parser hung it from."""

from collections.abc import Sequence

from corpora.phrase import Phrase

_MARKS = frozenset((",", ".", ":", "-LRB-", "-RRB-"))


def place_punctuation(tree: Phrase) -> Phrase:
    """The tree with marks between phrases and not at their edges, and brackets as a PRN."""
    return _joined(tree.label, _placed_children(tree))


def _placed_children(phrase: Phrase) -> list[Phrase]:
    children = [piece for child in phrase.children for piece in _without_edge_marks(child)]
    return _close_asides(_group_brackets(children))


def _without_edge_marks(phrase: Phrase) -> list[Phrase]:
    """The phrase, between the marks that were at its edges."""
    if not phrase.children:
        return [phrase]
    children = _placed_children(phrase)
    inner = [place for place, child in enumerate(children) if child.label not in _MARKS]
    if not inner:
        return children
    start, end = inner[0], inner[-1] + 1
    return [*children[:start], _joined(phrase.label, children[start:end]), *children[end:]]


def _joined(label: str, children: Sequence[Phrase]) -> Phrase:
    if len(children) == 1 and children[0].children and children[0].label == label:
        return children[0]
    return Phrase(label, tuple(children))


def _group_brackets(children: list[Phrase]) -> list[Phrase]:
    grouped: list[Phrase] = []
    opened: int | None = None
    for place, child in enumerate(children):
        grouped.append(child)
        if child.label == "-LRB-":
            opened = len(grouped) - 1
        elif child.label == "-RRB-" and opened is not None:
            # A pair around the whole phrase is grouped one level up, with the phrase inside.
            if opened > 0 or place < len(children) - 1:
                grouped[opened:] = [Phrase("PRN", tuple(grouped[opened:]))]
            opened = None
    return grouped


def _close_asides(children: list[Phrase]) -> list[Phrase]:
    """Moves the second comma of "A, which ..., is" into the phrase of the relative clause."""
    for place in range(len(children) - 2):
        subject, comma, predicate = children[place : place + 3]
        if (subject.label, comma.label, predicate.label) == ("NP", ",", "VP"):
            closed = _with_closing_comma(subject, comma)
            if closed is not None:
                return [*children[:place], closed, *children[place + 2 :]]
    return children


def _with_closing_comma(phrase: Phrase, comma: Phrase) -> Phrase | None:
    if not phrase.children:
        return None
    *before, last = phrase.children
    if phrase.label == "NP" and before and before[-1].label == "," and last.children:
        return Phrase(phrase.label, (*phrase.children, comma))
    closed = _with_closing_comma(last, comma)
    return None if closed is None else Phrase(phrase.label, (*before, closed))
