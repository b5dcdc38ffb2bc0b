"""The words that the chart and the language model of attribute-value data have for names.

So one search serves all the inputs that differ only in those, and a new name is as likely as any.
"""

SCORED_SUBJECT, _SCORED_VALUE = "subjectname", "valuename"
SEPARATOR = "\1"


def scored_value(slot: str) -> str:
    return _SCORED_VALUE + slot


def for_subject(number: int) -> str:
    return SEPARATOR.join((SCORED_SUBJECT, "", str(number)))


def for_value(slot: str, number: int) -> str:
    """`number` is that of its subject."""
    return SEPARATOR.join((_SCORED_VALUE, slot, str(number)))


def scored_forms(stand_in: str) -> tuple[str, str]:
    """The tokens that a language model may have for it: its slot's, or that of any value."""
    sort, slot, *_ = stand_in.split(SEPARATOR, 2)
    return sort + slot, sort
