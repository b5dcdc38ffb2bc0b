"""Makes the lexicon with which a text's frames are counted, and then a model of the counts."""

from dataclasses import replace
from pathlib import Path

from corpora.tables.lexicon import read_lexicon
from corpora.tables.thesaurus import read_relatives, read_synonyms
from grammars.model.vocabulary import Vocabulary
from induction.frames.mention_words import LexiconSources, merge_lexicon, noun_roles
from induction.frames.tally import Tally
from kbtag.frames.event_inputs import read_events
from kbtag.frames.folder import FrameContents
from kbtag.frames.model import FrameModel
from kbtag.sources import Corpus, StrPath
from realiser.frames.thesis import ThesisScorer


class Learner:
    def __init__(
        self,
        events: Corpus,
        lexicon: StrPath | None = None,
        synonyms: StrPath | None = None,
        ontology: StrPath | None = None,
    ) -> None:
        self._events = read_events(events)
        self._sources = LexiconSources(
            read_lexicon(Path(lexicon)) if lexicon else {},
            read_synonyms(Path(synonyms)) if synonyms else (),
            read_relatives(Path(ontology)) if ontology else {},
        )
        self.lexicon = merge_lexicon(self._events, self._sources)

    def model(self, tally: Tally, parser: str | None) -> FrameModel:
        counts = replace(tally.counts, noun_roles=noun_roles(self._events, self._sources))
        provenance = {
            "event_types": len(self.lexicon.events),
            "parsed": tally.parsed,
            "parser": parser,
            "sentences": tally.sentences,
        }
        vocabulary = Vocabulary(tally.usage.usage(), self._sources.forms)
        threshold = ThesisScorer(counts).threshold(self._events)
        return FrameModel(FrameContents(counts, vocabulary, threshold, provenance))
