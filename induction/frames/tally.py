"""Counts the frames in one shard of a text, as JSON, and adds up the counts of all shards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from grammars.model.frames import FrameCounts
from induction.frames.collapsing import DependencySentence
from induction.frames.frame_counting import count_frames
from induction.frames.mention_words import MergedLexicon
from induction.lm.usage import UsageCounts


def count_shard(
    tokens: Sequence[Sequence[str]], parses: Iterable[DependencySentence], lexicon: MergedLexicon
) -> dict[str, Any]:
    """A shard's counts, from all its sentences' `tokens` and the `parses` of those with events."""
    parsed = list(parses)
    tables = count_frames(parsed, lexicon).tables()
    return {
        "sentences": len(tokens),
        "parsed": len(parsed),
        "usage": sorted(UsageCounts.of(tokens).seen.items()),
        "tables": {name: sorted(table.items()) for name, table in tables.items()},
    }


@dataclass
class Tally:
    """The sum of the shards' counts."""

    counts: FrameCounts = field(default_factory=FrameCounts)
    usage: UsageCounts = field(default_factory=UsageCounts)
    sentences: int = 0
    parsed: int = 0

    def add(self, shard: Mapping[str, Any]) -> None:
        self.sentences += shard["sentences"]
        self.parsed += shard["parsed"]
        for (kind, word), count in shard["usage"]:
            self.usage.seen[kind, word] += count
        for name, table in self.counts.tables().items():
            for key, count in shard["tables"][name]:
                table[tuple(key)] += count
