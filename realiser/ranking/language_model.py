"""An n-gram language model, for whole sentences and for phrases whose context is not known yet."""

import logging
from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path
from typing import Any

import kenlm

from grammars.english.words import COMMONEST_WORDS, SPOKEN_MARKS, tokenise
from tag.errors import KbtagError, Location

_UNKNOWN = "<unk>"
_END = "</s>"
_MOST_UNKNOWN = 0.5
# The caches are dropped when they hold this many results, some tens of megabytes.
_CACHE_SIZE = 150_000


class _Context:
    """A KenLM state, with the steps from it that have been looked up."""

    __slots__ = ("state", "steps")

    def __init__(self, state: Any) -> None:
        self.state = state
        # Token to its log probability, the next context and the length of the n-gram used.
        self.steps: dict[str, tuple[float, _Context, int]] = {}


class Boundary:
    """All of a phrase that bears on the score of what it is joined to. Equal ones are identical.

    `prefix` holds the first tokens, whose `estimate` a left context would change. If `sealed`, no
    left context reaches beyond them. `context` is what the phrase leaves for the next token.
    """

    __slots__ = ("context", "estimate", "joins", "prefix", "sealed")

    def __init__(
        self, prefix: tuple[str, ...], estimate: float, sealed: bool, context: _Context
    ) -> None:
        self.prefix = prefix
        self.estimate = estimate
        self.sealed = sealed
        self.context = context
        self.joins: dict[Boundary, tuple[float, Boundary]] = {}


class LanguageModel:
    """An ARPA file, queried through KenLM. Scores are log10 probabilities."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = fspath(path)
        self._model = _load(self.path)
        self.order: int = self._model.order
        self._reset()

    def __reduce__(self) -> tuple[type["LanguageModel"], tuple[str]]:
        return LanguageModel, (self.path,)

    def _reset(self) -> None:
        self._cached = 0
        self._spellings: dict[str, tuple[str, ...]] = {}
        self._contexts: dict[Any, _Context] = {}
        self._boundaries: dict[tuple[tuple[str, ...], bool, _Context], Boundary] = {}
        self._phrases: dict[str, tuple[float, Boundary]] = {}
        nothing, start = kenlm.State(), kenlm.State()
        self._model.NullContextWrite(nothing)
        self._model.BeginSentenceWrite(start)
        self._no_context = self._context(nothing)
        self.start = self._boundary((), True, self._context(start))

    def trim_caches(self) -> None:
        """Bound the memory held. Boundaries made before stay valid, but are no longer shared."""
        if self._cached > _CACHE_SIZE:
            self._reset()

    def score(self, words: Iterable[str]) -> float:
        """log10 P(<s> words </s>). A word may be several tokens, or none."""
        self.trim_caches()
        total, context = self._run(self.start.context, self.tokens(words))
        return total + self._step(context, _END)[0]

    def fragment(self, words: Iterable[str]) -> float:
        """log10 P(words), wherever in a sentence they stand."""
        return self._run(self._no_context, self.tokens(words))[0]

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
        spellings = self._spellings
        return [
            each
            for token in " ".join(words).split()
            for each in spellings.get(token) or self._spell(token)
        ]

    def phrase(self, text: str) -> tuple[float, Boundary]:
        """The score of a phrase out of context, and its boundary."""
        known = self._phrases.get(text)
        if known is None:
            tokens = self.tokens((text,))
            score, context = self._run(self._no_context, tokens)
            known = self._phrases[text] = score, self._boundary(*self._prefix(tokens), context)
            self._cached += 1
        return known

    def join(self, left: Boundary, right: Boundary) -> tuple[float, Boundary]:
        """What joining two phrases adds to the sum of their scores, and the new boundary."""
        known = left.joins.get(right)
        if known is None:
            score, context = self._run(left.context, right.prefix)
            if right.sealed:
                context = right.context
            prefix, sealed = left.prefix, left.sealed
            if not sealed:
                prefix, sealed = self._prefix(left.prefix + right.prefix)
            joined = self._boundary(prefix, sealed or right.sealed, context)
            known = left.joins.setdefault(right, (score - right.estimate, joined))
            self._cached += 1
        return known

    def end(self, sentence: Boundary) -> float:
        """The score of `</s>` after words that were joined to `start`."""
        return self._step(sentence.context, _END)[0]

    def _spell(self, token: str) -> tuple[str, ...]:
        """The model's tokens for a word. An unknown one may hold several: "Austin, Texas"."""

        def known(word: str) -> str | None:
            return next((form for form in (word.lower(), word) if form in self._model), None)

        text = SPOKEN_MARKS.get(token, token)
        parts = [text] if known(text) else tokenise(text)
        # Unknown words all get one spelling, so that phrases which differ in them recombine.
        spelling = self._spellings[token] = tuple(known(each) or _UNKNOWN for each in parts)
        self._cached += 1
        return spelling

    def _context(self, state: Any) -> _Context:
        return self._contexts.get(state) or self._contexts.setdefault(state, _Context(state))

    def _step(self, context: _Context, token: str) -> tuple[float, _Context, int]:
        step = context.steps.get(token)
        if step is None:
            state = kenlm.State()
            result = self._model.BaseFullScore(context.state, token, state)
            step = result.log_prob, self._context(state), result.ngram_length
            context.steps[token] = step
            self._cached += 1
        return step

    def _run(self, context: _Context, tokens: Iterable[str]) -> tuple[float, _Context]:
        total = 0.0
        for token in tokens:
            score, context, _ = context.steps.get(token) or self._step(context, token)
            total += score
        return total, context

    def _prefix(self, tokens: Iterable[str]) -> tuple[tuple[str, ...], bool]:
        """The tokens that a left context can reach, and whether it can reach no further."""
        prefix: tuple[str, ...] = ()
        context = self._no_context
        for token in tokens:
            _, after, length = context.steps.get(token) or self._step(context, token)
            prefix += (token,)
            # No longer n-gram ends with one that the model lacks.
            if length < len(prefix) or len(prefix) == self.order - 1:
                return prefix, True
            context = after
        return prefix, False

    def _boundary(self, prefix: tuple[str, ...], sealed: bool, context: _Context) -> Boundary:
        key = prefix, sealed, context
        boundary = self._boundaries.get(key)
        if boundary is None:
            estimate, _ = self._run(self._no_context, prefix)
            boundary = self._boundaries[key] = Boundary(prefix, estimate, sealed, context)
        return boundary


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
