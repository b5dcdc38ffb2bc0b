"""Learns a frames model: a map over the text's shards, and a merge."""

import logging
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from grammars.cache_folder import cache_folder
from induction.frames.mention_words import MergedLexicon
from induction.frames.tally import Tally, count_shard
from induction.frames.text_shards import Shard, is_conllu, read, read_shards, text_files
from induction.parsers.parser import Parser
from induction.shards import map_shards
from kbtag.frames.learner import Learner
from kbtag.frames.model import FrameModel
from kbtag.parsing import PARSERS, choose_parser
from kbtag.running import parallel
from kbtag.running.executors import capacity, executor
from kbtag.sources import Corpus, StrPath, as_paths
from kbtag.version import __version__
from tag.errors import KbtagError, Location

_log = logging.getLogger("kbtag")


def learn_frames(
    text: StrPath | Iterable[StrPath],
    *,
    events: Corpus,
    lexicon: StrPath | None = None,
    synonyms: StrPath | None = None,
    ontology: StrPath | None = None,
    parser: str | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    checkpoints: StrPath | None = None,
    progress: bool = False,
) -> FrameModel:
    """Learns from plain text or CoNLL-U how to say the events of the corpus `events`."""
    files = text_files(as_paths(text))
    learner = Learner(events, lexicon, synonyms, ontology)
    chosen = None if all(map(is_conllu, files)) else PARSERS[choose_parser(parser)]
    version = chosen.prepare_dependencies() if chosen else ""
    work = partial(_count, learner.lexicon, chosen)
    folder = Path(checkpoints) if checkpoints else cache_folder() / "shards"
    tally = Tally()
    with executor(jobs, scheduler) as pool:
        shards = (shard for file in files for shard in read_shards(file))
        key = f"{__version__} {version} {learner.lexicon!r}"
        results = map_shards(work, shards, pool, folder, key, capacity(pool, jobs))
        for result in parallel.progress(results, None, "counting shards" if progress else None):
            tally.add(result)
            for problem in result["problems"]:
                _log.warning("%s", problem)
    if not tally.sentences:
        message = "there is no readable sentence here; give text with one a line, or CoNLL-U"
        raise KbtagError(message, Location(str(files[0])) if files else None)
    if not tally.parsed:
        _log.warning("no sentence mentions an event; give text of the events' domain")
    return learner.model(tally, chosen.name if chosen else None)


def _count(lexicon: MergedLexicon, parser: Parser | None, shard: Shard) -> dict[str, Any]:
    reading = read(shard, parser, lexicon.mentions_event)
    counts = count_shard(reading.tokens, reading.parses, lexicon)
    return counts | {"problems": list(map(str, reading.problems))}
