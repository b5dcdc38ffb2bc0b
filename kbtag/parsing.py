"""Chooses a parser, and parses sentences with it in batches, through a cache on disk."""

import logging
from collections.abc import Sequence
from functools import partial

from corpora.phrase import Phrase
from grammars.cache_folder import cache_folder
from induction.parsers.cache import ParseCache, Tokens
from induction.parsers.parser import Parser
from induction.parsers.spacy_parser import SpacyParser
from induction.parsers.stanza_files import missing_listing, model_folder
from induction.parsers.stanza_parser import StanzaParser
from kbtag.running import parallel
from tag.errors import KbtagError

_log = logging.getLogger("kbtag")

_BY_PREFERENCE: tuple[Parser, ...] = (StanzaParser(), SpacyParser())
PARSERS = {parser.name: parser for parser in _BY_PREFERENCE}


def choose_parser(name: str | None) -> str:
    """The named parser if it is installed; without a name, the first whose model is."""
    if name is not None:
        return _installed(name).name
    for parser in PARSERS.values():
        if parser.has_model():
            _log.info("parsing with %s, whose model is installed", parser.name)
            return parser.name
    ways = "".join(f"\n  {parser.name}: {parser.how_to_get}" for parser in PARSERS.values())
    if PARSERS[StanzaParser.name].is_installed() and (lack := missing_listing(model_folder())):
        ways += f"\nFor Stanza, {lack}."
    raise KbtagError(
        f"sentences without trees need a parser, and no parser's model is installed; get one:{ways}"
        "\nPenn trees beside the data need no parser."
    )


def parse_sentences(
    sentences: Sequence[Sequence[str]], parser: str, *, jobs: int = 1, progress: bool = False
) -> list[Phrase]:
    """One tree for each list of tokens, in order, with exactly those tokens as its leaves."""
    chosen = _installed(parser)
    wanted = [_checked(tokens, number) for number, tokens in enumerate(sentences, 1)]
    if not wanted:
        return []
    if not chosen.has_model():
        chosen.download_model()
    cache = ParseCache(cache_folder() / "parses.sqlite", f"{chosen.name} {chosen.version()}")
    parses = cache.read(wanted)
    missing = [tokens for tokens in dict.fromkeys(wanted) if tokens not in parses]
    size = chosen.batch_size
    batches = [missing[start : start + size] for start in range(0, len(missing), size)]
    work = partial(_parse_and_keep, chosen, cache)
    for fresh in parallel.run(work, batches, jobs, "parsing" if progress else None):
        parses.update(fresh)
    return [parses[tokens] for tokens in wanted]


def _parse_and_keep(parser: Parser, cache: ParseCache, batch: list[Tokens]) -> dict[Tokens, Phrase]:
    """A batch's parses, which are cached at once: they may wait long to reach the parent."""
    parses = dict(zip(batch, parser.parse(batch), strict=True))
    cache.write(parses)
    return parses


def _installed(name: str) -> Parser:
    if name not in PARSERS:
        raise KbtagError(f"there is no parser {name!r}; choose {' or '.join(PARSERS)}")
    parser = PARSERS[name]
    if not parser.is_installed():
        raise KbtagError(f"the parser {name} or its model is not installed; {parser.how_to_get}")
    return parser


def _checked(tokens: Sequence[str], number: int) -> Tokens:
    if isinstance(tokens, str) or not tokens or not all(tokens):
        raise KbtagError(f"cannot parse sentence {number}: give a list of tokens, none empty")
    return tuple(tokens)
