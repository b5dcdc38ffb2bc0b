"""The words that a model of attribute-value data has for names, until a text is written out.

So one search serves all the inputs that differ only in those, and a new name is as likely as any.
"""

import re

_SUBJECT, _VALUE = "subjectname", "valuename"
_STAND_IN = re.compile(rf"\d*(({_SUBJECT}|{_VALUE}).*)")


def for_subject(number: int = 0) -> str:
    return f"{number or ''}{_SUBJECT}"


def for_value(slot: str, number: int = 0) -> str:
    """`number` is that of its subject."""
    return f"{number or ''}{_VALUE}{slot}"


def scored_forms(word: str) -> tuple[str, ...]:
    """For a stand-in, the tokens that a language model may have: its slot's, or any value's."""
    found = _STAND_IN.fullmatch(word)
    return found.groups() if found else ()
