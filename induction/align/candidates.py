"""The runs of words that may mention a variable, each with how well it fits."""

from collections.abc import Iterator
from dataclasses import replace

from corpora.scenario import Instance, Kind
from grammars.english import markers
from grammars.english.morphology import is_plural
from grammars.english.nominalisation import verbs_behind
from grammars.english.words import (
    FUNCTION_WORDS,
    PARTICLES,
    head_position,
    is_word,
    name_words,
    tokenise,
)
from grammars.model.vocabulary import Vocabulary
from grammars.name_matching import pieces
from induction.align.similarity import name_similarity, same_root, word_similarity
from induction.structures.mention import Mention
from induction.structures.sentence import Sentence, Span

_LEAST_FIT = 0.3
_MOST_CANDIDATES = 8
_HEAD_BONUS = 0.05
# An exact match of more words leaves less to chance.
_LENGTH_BONUS = 0.02


def candidates(instance: Instance, sentence: Sentence, vocabulary: Vocabulary) -> list[Mention]:
    find = _event_mentions if instance.kind is Kind.EVENT else _noun_mentions
    best: dict[Span, Mention] = {}
    for label in instance.labels:
        for mention in find(label, sentence, vocabulary):
            mention = _with_outer_marks(mention, sentence)
            if mention.span not in best or mention.fit > best[mention.span].fit:
                best[mention.span] = mention
    ranked = sorted(best.values(), key=lambda mention: (-mention.fit, mention.span))
    return ranked[:_MOST_CANDIDATES]


def _noun_mentions(label: str, sentence: Sentence, vocabulary: Vocabulary) -> Iterator[Mention]:
    for form in (" ".join(name_words(label)), *vocabulary.listed(label)):
        name = pieces(form)
        if not name:
            continue
        joined, head = "".join(name), name[head_position(name)]
        edges = [
            position
            for position, word in enumerate(sentence.words)
            if any(
                (len(piece) > 1 and piece in joined) or word_similarity(piece, part)
                for piece in pieces(word)
                for part in name
            )
        ]
        longest = len(tokenise(form)) + 2
        for start in edges:
            for last in edges:
                if not start <= last < start + longest:
                    continue
                span = Span(start, last + 1)
                words = pieces(sentence.text(span))
                fit = name_similarity(words, name)
                if fit < 1 and not _is_compound(sentence, span, name):
                    continue
                if fit >= _LEAST_FIT:
                    fit += _HEAD_BONUS * word_similarity(words[-1], head)
                    fit += _LENGTH_BONUS * len(words) * (fit >= 1)
                    position = start + head_position(sentence.words[start : last + 1])
                    yield Mention(span, position, label, fit)


def _is_compound(sentence: Sentence, span: Span, name: tuple[str, ...]) -> bool:
    """Whether the span is one compound: it has no word that joins phrases, but the name's own."""
    inner = [sentence.word(position) for position in span.positions]
    if inner[0] in FUNCTION_WORDS or inner[-1] in FUNCTION_WORDS:
        return False
    return all(word in name or (pieces(word) and word not in FUNCTION_WORDS) for word in inner)


def _event_mentions(label: str, sentence: Sentence, vocabulary: Vocabulary) -> Iterator[Mention]:
    name = tuple(word.lower() for word in name_words(label))
    head = name[head_position(name)]
    listed = [tuple(form.lower().split()) for form in vocabulary.listed(label)]
    heads = {head, *(form[head_position(form)] for form in listed)}
    phrases = (name, *listed, *(verb.split() for verb in verbs_behind(head)))
    particles = {phrase[-1] for phrase in phrases if phrase[-1] in PARTICLES}
    for position in range(len(sentence)):
        word = "".join(pieces(sentence.word(position)))
        if not word or word in FUNCTION_WORDS:
            continue
        fit = max(float(same_root(word, each)) or word_similarity(word, each) for each in heads)
        if not fit and any(same_root(word, other) for other in name):
            fit = 0.4 if sentence.tag(position).startswith("V") else 0.0
        if fit:
            yield event_mention(sentence, position, label, fit, particles)


def event_mention(
    sentence: Sentence, position: int, label: str, fit: float, particles: set[str]
) -> Mention:
    """The verb or noun at a position, with its particle."""
    following = position + 1
    is_particle = sentence.word(following) in particles - {markers.LOCATIVE}
    has_particle = is_particle or sentence.tag(following) == "RP"
    # "pumps" in "proton pumps generate" is the head of a compound, not the event.
    if sentence.tag(position).startswith("N") and is_plural(sentence.word(position)):
        fit -= 0.1
    return Mention(Span(position, following + has_particle), position, label, fit)


def _with_outer_marks(mention: Mention, sentence: Sentence) -> Mention:
    """Widens a mention over the marks at its label's ends: "Na" to "Na +" for the type `Na+`."""
    tokens = tokenise(" ".join(name_words(mention.label)).lower())
    if not tokens or (is_word(tokens[0]) and is_word(tokens[-1])):
        return mention
    for start in range(mention.span.end - len(tokens), mention.span.start + 1):
        span = Span(start, start + len(tokens))
        if list(map(sentence.word, span.positions)) == tokens:
            return replace(mention, span=span)
    return mention
