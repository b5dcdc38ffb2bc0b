"""Pronouns, for a subject that the sentence before had too."""

from collections.abc import Iterator, Sequence

from realiser.composer import Setting
from realiser.proposal import NounPhrase
from realiser.search import Hypothesis
from tag.derivation import Derivation, Operation


def with_pronouns(sentences: Sequence[tuple[Setting, Hypothesis]]) -> Iterator[tuple[str, ...]]:
    """The words of each sentence."""
    previous = None
    for setting, hypothesis in sentences:
        words = hypothesis.words
        subject = _subject(setting, hypothesis) if len(sentences) > 1 else None
        if subject and subject[0].variable == previous and not subject[1].children:
            pronoun = "they" if subject[0].number == "pl" else "it"
            words = (pronoun, *words[len(subject[1].words()) :])
        previous = subject[0].variable if subject else None
        yield words


def _subject(setting: Setting, hypothesis: Hypothesis) -> tuple[NounPhrase, Derivation] | None:
    """The noun phrase that the sentence begins with."""
    slots = [c for c in hypothesis.derivation.children if c.operation is Operation.SUBSTITUTION]
    if not slots:
        return None
    first = min(slots, key=lambda child: child.position).derivation
    phrase, words = setting.proposal(first.tree).noun_phrase, first.words()
    return (phrase, first) if phrase and hypothesis.words[: len(words)] == words else None
