"""RNNLG's JSON: a banner, and then lists of an act, its reference and a template's text."""

import json
import re

_BANNER = re.compile(r"(?:\s*+#.*+)++(?=\s*+\[)")
# The start of such a list.
ACT_LIST = r'\[\s*+"\s?\??[\w -]++\('
_ACT_LIST = re.compile(rf"\s*+{ACT_LIST}")


def without_banner(text: str) -> str:
    """The text with blank lines for those of a banner, so that the rest keep their numbers."""
    banner = _BANNER.match(text)
    return "\n" * banner[0].count("\n") + text[banner.end() :] if banner else text


def as_record(written: str) -> str:
    """The JSON object for such a list. Anything else stays as it is."""
    if not _ACT_LIST.match(written):
        return written
    try:
        return json.dumps(dict(zip(("mr", "ref"), json.loads(written), strict=False)))
    except (ValueError, RecursionError):
        return written
