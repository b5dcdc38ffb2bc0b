"""Chooses each slot's modifiers, such as a date style: those that fit the most sentences."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from grammars.templates import modifiers
from grammars.templates.literals import LiteralValue
from grammars.templates.modifiers import Modifiers, SlotModifier, modified
from induction.templates.abstraction import Filler

_INFLECTING = (modifiers.CUT_LAST.name, modifiers.PREFIX, modifiers.SUFFIX)
_MOST_CANDIDATES = 8
_LONGEST_ENDING = 2


def chosen_modifiers(examples: Sequence[tuple[LiteralValue, Filler]], language: str) -> Modifiers:
    inflected = [each for each in examples if _inflects(each[1].modifiers)]
    plain = [each for each in examples if not _inflects(each[1].modifiers)]
    voters = Counter(inflected if len(inflected) > len(plain) else plain)
    used: Counter[Modifiers] = Counter()
    for (_, filler), count in voters.items():
        used[tuple(each for each in filler.modifiers if each != modifiers.ANY_CASE)] += count
    candidates = sorted(used, key=lambda each: (-used[each], str(each)))[:_MOST_CANDIDATES]
    fitted = {
        each: [voter for voter in voters if modified(voter[0], each, language) == voter[1].text]
        for each in candidates
    }
    best = max(
        candidates, key=lambda each: (sum(map(voters.__getitem__, fitted[each])), -len(each))
    )
    if not _inflects(best):
        return best
    # An "n" makes "Indian" of "India", and nothing of "Spain".
    texts = {value.text for value, _ in fitted[best]}
    columns = map(set, zip(*map(reversed, texts), strict=False))
    ending = "".join(column.pop() for column in takewhile(lambda each: len(each) == 1, columns))
    ending = (ending if len(texts) == 1 else ending[:_LONGEST_ENDING])[::-1]
    has_ending = ending and not set(ending) & set("()")
    return (SlotModifier(modifiers.ENDING, ending), *best) if has_ending else best


def _inflects(used: Modifiers) -> bool:
    return any(each.name in _INFLECTING for each in used)
