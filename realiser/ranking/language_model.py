"""An n-gram language model, for whole sentences and for phrases whose context is not known yet."""

import logging
from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import kenlm

from grammars.english.words import COMMONEST_WORDS, SPOKEN_MARKS, tokenise
from grammars.model.stand_ins import scored_forms
from realiser.kernel.compiled import Scorer
from realiser.kernel.numbering import Numbering
from tag.errors import KbtagError, Location

_UNKNOWN = "<unk>"
_END = "</s>"
_MOST_UNKNOWN = 0.5
# The answers are dropped when there are this many, some tens of megabytes.
_CACHE_SIZE = 600_000


class _Questions:
    """Puts the kernel's questions to KenLM, and numbers the tokens and states in them."""

    def __init__(self, model: Any) -> None:
        self._model = model
        nothing, start = kenlm.State(), kenlm.State()
        model.NullContextWrite(nothing)
        model.BeginSentenceWrite(start)
        self._tokens, self._states = Numbering([_END]), Numbering([nothing, start])
        self._spellings: dict[str, list[int]] = {}

    def spell(self, words: str) -> list[int]:
        tokens = []
        for word in words.split():
            if word not in self._spellings:
                self._spellings[word] = [self._tokens[each] for each in _spelt(word, self._model)]
            tokens += self._spellings[word]
        return tokens

    def ask(self, state: int, token: int) -> tuple[float, int, int]:
        after = kenlm.State()
        found = self._model.BaseFullScore(self._states.at[state], self._tokens.at[token], after)
        return found.log_prob, self._states[after], found.ngram_length


class LanguageModel:
    """An ARPA file, queried through KenLM. Scores are log10 probabilities."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = fspath(path)
        self._model = _load(self.path)
        self.order: int = self._model.order
        self._scorer = self._fresh_scorer()

    def __reduce__(self) -> tuple[type["LanguageModel"], tuple[str]]:
        return LanguageModel, (self.path,)

    def _fresh_scorer(self) -> Scorer:
        questions = _Questions(self._model)
        return Scorer(self.order, questions.spell, questions.ask)

    @property
    def scorer(self) -> Scorer:
        """It starts afresh when it is full. A search keeps the one that it began with."""
        if len(self._scorer) > _CACHE_SIZE:
            self._scorer = self._fresh_scorer()
        return self._scorer

    def score(self, words: Iterable[str]) -> float:
        """log10 P(<s> words </s>). A word may be several tokens, or none."""
        return self.scorer.score(" ".join(words).split(), True)

    def fragment(self, words: Iterable[str]) -> float:
        """log10 P(words), wherever in a sentence they stand."""
        return self.scorer.score(" ".join(words).split(), False)

    def warn_if_foreign(self, words: Iterable[str]) -> None:
        """Warns if a user's model lacks most of the words, as one in capitals or French would."""
        tokens = self.tokens(each for each in words if any(map(str.isalpha, each)))
        share = tokens.count(_UNKNOWN) / (len(tokens) or 1)
        # A small model of English lacks many words too, and still ranks those that it has.
        if share > _MOST_UNKNOWN and not any(each in self._model for each in COMMONEST_WORDS):
            message = (
                "%s: this language model does not know %.0f%% of the words, so it ranks badly; "
                "give one made from lower-case text of the domain"
            )
            logging.getLogger("kbtag").warning(message, self.path, 100 * share)

    def tokens(self, words: Iterable[str]) -> list[str]:
        """Words as the model knows them: lower-cased, unless it knows only their own spelling."""
        return [each for word in " ".join(words).split() for each in _spelt(word, self._model)]


def _spelt(word: str, model: Any) -> list[str]:
    """The model's tokens for a word. An unknown one may hold several: "Austin, Texas"."""

    def known(part: str) -> str | None:
        return next((form for form in (part.lower(), part) if form in model), None)

    text = SPOKEN_MARKS.get(word, word)
    parts = [text] if known(text) else [*filter(known, scored_forms(text))][:1] or tokenise(text)
    # Unknown words all get one spelling, so that phrases which differ in them recombine.
    return [known(each) or _UNKNOWN for each in parts]


def _load(path: str) -> Any:
    if not Path(path).is_file():
        raise KbtagError("no such language model; give the path of an ARPA file", Location(path))
    config = kenlm.Config()
    config.show_progress = False
    config.arpa_complain = kenlm.ARPALoadComplain.NONE
    try:
        return kenlm.Model(path, config)
    except (OSError, UnicodeError) as error:
        raise KbtagError(
            f"cannot read this language model ({_reason(error)});"
            " give an ARPA file of order 2 to 6",
            Location(path),
        ) from error


def _reason(error: Exception) -> str:
    """KenLM's own words, without the place in its source that it puts before them."""
    if isinstance(error, UnicodeError):
        return "it is not text"
    lines = str(error.__cause__ or error).strip().splitlines()
    reason = " ".join(each.strip() for each in lines if " threw " not in each) or "no reason"
    return "".join(char for char in reason if char.isprintable())[:300]
