"""Tells the user how many values and rows of each file were passed over."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from corpora.omissions import Omitted, Reason, listed, summary
from corpora.scenario import Located, Scenario

_TOLD = (Reason.MISSING, Reason.NOTE, Reason.QUALIFIER)
_log = logging.getLogger("kbtag")


def with_warning(entries: Iterable[Located]) -> Iterator[Located]:
    """The entries. After a file's last, one warning counts what they left out."""
    for _, own in groupby(entries, lambda each: each[0]):
        omitted: Omitted = Counter()
        for path, entry in own:
            for each in entry.left_out if isinstance(entry, Scenario) else ():
                if each.reason in _TOLD:
                    omitted[Reason(each.reason), each.what] += each.count
            yield path, entry
        if omitted:
            _log.warning("%s: left out: %s", path, summary(listed(omitted)))
