"""Learns a frames model: a map over the text's shards, and a merge."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from corpora.tables.lexicon import read_lexicon
from corpora.tables.thesaurus import read_relatives, read_synonyms
from grammars.cache_folder import cache_folder
from grammars.model.vocabulary import Vocabulary
from induction.frames.mention_words import LexiconSources, MergedLexicon, merge_lexicon, noun_roles
from induction.frames.tally import Tally, count_shard
from induction.frames.text_shards import Shard, is_conllu, read, read_shards, text_files
from induction.parsers.parser import Parser
from induction.shards import map_shards
from kbtag.frames.event_inputs import read_events
from kbtag.frames.model import FrameModel
from kbtag.parsing import PARSERS, choose_parser
from kbtag.running import parallel
from kbtag.running.executors import capacity, executor
from kbtag.sources import Corpus, StrPath, as_paths
from kbtag.storage.frames_folder import FrameContents
from kbtag.version import __version__
from realiser.frames.thesis import ThesisScorer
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
    described = read_events(events)
    sources = LexiconSources(
        read_lexicon(Path(lexicon)) if lexicon else {},
        read_synonyms(Path(synonyms)) if synonyms else (),
        read_relatives(Path(ontology)) if ontology else {},
    )
    merged = merge_lexicon(described, sources)
    chosen = None if all(map(is_conllu, files)) else PARSERS[choose_parser(parser)]
    version = chosen.prepare_dependencies() if chosen else ""
    work = partial(_count, merged, chosen)
    folder = Path(checkpoints) if checkpoints else cache_folder() / "shards"
    tally = Tally()
    with executor(jobs, scheduler) as pool:
        shards = (shard for file in files for shard in read_shards(file))
        key = f"{__version__} {version} {merged!r}"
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
    counts = replace(tally.counts, noun_roles=noun_roles(described, sources))
    provenance = {
        "event_types": len(merged.events),
        "parsed": tally.parsed,
        "parser": chosen.name if chosen else None,
        "sentences": tally.sentences,
    }
    vocabulary = Vocabulary(tally.usage.usage(), sources.forms)
    threshold = ThesisScorer(counts).threshold(described)
    return FrameModel(FrameContents(counts, vocabulary, threshold, provenance))


def _count(lexicon: MergedLexicon, parser: Parser | None, shard: Shard) -> dict[str, Any]:
    reading = read(shard, parser, lexicon.mentions_event)
    counts = count_shard(reading.tokens, reading.parses, lexicon)
    return counts | {"problems": list(map(str, reading.problems))}
