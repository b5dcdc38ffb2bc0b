"""Learns a language's articles, and which names take one ("the Netherlands").

An article is a word that stands before a name in some sentences and is left out in others.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from grammars.templates.articles import Articles, word_before
from induction.templates.abstraction import Skeleton

_LEAST_EVIDENCE = 3
_SHARE_OF_COMMONEST = 0.15
_USUALLY = 0.6


def learn_articles(
    skeletons: Collection[Skeleton], mentions: Mapping[tuple[str, str], int]
) -> Articles:
    """The articles, and the names that take them. `mentions` counts names by the word before."""
    optional: Counter[str] = Counter()
    hosts: defaultdict[str, set[str]] = defaultdict(set)
    for skeleton in skeletons:
        for at, text in enumerate(skeleton[:-1]):
            if isinstance(text, str) and (word := word_before(text)):
                rest = text[: -len(word) - 1]
                # Between two names, what comes and goes is a preposition.
                is_placed = rest.rstrip().rpartition(" ")[2].islower() or not (at or rest)
                if is_placed and (*skeleton[:at], rest, *skeleton[at + 1 :]) in skeletons:
                    optional[word] += 1
                    hosts[word].add(word_before(rest))
    least = max(_LEAST_EVIDENCE, _SHARE_OF_COMMONEST * max(optional.values(), default=0))
    words = tuple(sorted(word for word in optional if optional[word] >= least))
    totals: Counter[str] = Counter()
    taken: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for (name, word), count in mentions.items():
        totals[name] += count
        if word in words:
            taken[name][word] = count
    return Articles(
        words,
        {
            name: tuple(sorted(taken[name]))
            for name in sorted(taken)
            if sum(taken[name].values()) >= max(_LEAST_EVIDENCE, _USUALLY * totals[name])
        },
        tuple(sorted({host for word in words for host in hosts[word] if host})),
    )
