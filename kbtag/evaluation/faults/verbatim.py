"""Values that must stay as they were typed: codes, addresses, capitals and namesakes' suffixes."""

import re
from collections import defaultdict
from collections.abc import Iterator

from corpora.scenario import NAMELESS, NO_VALUE, Kind
from grammars.english.kinds import EntityKind, kind_by_name, kinds_of_ends, takes_common_noun
from grammars.english.sorts import Sort
from grammars.english.values import without_suffix
from grammars.spelling import without_accents
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.qualifiers import is_said
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.shown_values import range_places

_PLAIN_MARKS = str.maketrans("\u2010\u2011\u2013\u2212\u2018\u2019\u201c\u201d", "----''\"\"")
_PROPER = (EntityKind.PERSON, EntityKind.PLACE, EntityKind.ORGANISATION)


def verbatim_faults(text: CheckedText) -> Iterator[Finding]:
    for variable, instance in text.scenario.instances.items():
        value = instance.value
        # An event's "3" may be "three", as its input does not tell a code from a count.
        is_lost = any(map(str.isdigit, value.text)) and not text.mentions[variable]
        is_code = value.sort is Sort.TEXT and (instance.kind is Kind.NAME or is_lost)
        if (
            is_code
            and instance.type not in (NO_VALUE, NAMELESS)
            and not (_has_as_typed(value.text, text) or range_places(value.text, text))
        ):
            yield Finding("verbatim", f"{value.text} is not as it was typed")
    for triple, value in text.facts():
        kinds = (kinds_of_ends(triple.relation)[1], kind_by_name(value.text))
        is_proper = any(kind in _PROPER for kind in kinds) and value.text[:1].isupper()
        is_name = text.scenario.instances[triple.object].kind is Kind.NAME
        if is_name and is_proper and not takes_common_noun(triple.relation):
            is_lowered = _is_lowered(triple.object, text) and not text.text.islower()
            if is_lowered and not any(_is_lowered(triple.object, r) for r in text.references):
                yield Finding("verbatim", f"{value.text} has lost its capital")
    yield from _namesakes(text)


def _has_as_typed(label: str, text: CheckedText) -> bool:
    label, said = (without_accents(each).translate(_PLAIN_MARKS) for each in (label, text.text))
    pattern = re.escape(label)
    if " " in label:
        # Running words, such as an address, may be punctuated otherwise.
        pattern = r"\W*".join(re.findall(r"\w+", label)) or pattern
    if said.islower():
        # A system that writes no capitals has usually split its tokens too.
        pattern = " ?".join(map(re.escape, re.findall(r"\w+|\S", label.lower())))
    # A record without any capital shows nothing of a code's case.
    is_caseless = all(each.type == each.type.lower() for each in text.scenario.instances.values())
    flags = re.IGNORECASE if is_caseless and text.scenario.is_record else re.NOFLAG
    return bool(re.search(rf"(?<!\w){pattern}(?!\w|[.-]\d)", said, flags))


def _is_lowered(variable: str, text: CheckedText) -> bool:
    places = text.mentions[variable]
    return bool(places) and all(text.written(place).islower() for place in places)


def _namesakes(text: CheckedText) -> Iterator[Finding]:
    alike = defaultdict(set)
    for instance in text.scenario.instances.values():
        if instance.kind is Kind.NAME and instance.value.sort is Sort.NAME:
            alike[without_suffix(instance.type)].add(instance.type)
    for name, labels in alike.items():
        suffixes = [label.removeprefix(name) for label in labels]
        # One of them may go bare, as the others' suffixes then tell it apart.
        if sum(not suffix or not is_said(suffix, text) for suffix in suffixes) > 1:
            yield Finding("verbatim", f"{' and '.join(sorted(labels))} are said alike")
