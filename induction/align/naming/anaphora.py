"""Resolves pronouns and descriptions, by which triple lacks an end without them."""

import re
from collections.abc import Sequence

from corpora.scenario import Scenario, Triple
from grammars.english.values import value_class, without_suffix
from grammars.english.words import (
    AUXILIARIES,
    FUNCTION_WORDS,
    POSSESSIVES,
    PREPOSITIONS,
    head_position,
)
from induction.align.naming.attribution import relation_stems, stem
from induction.align.naming.segmentation import Token
from induction.structures.passage import Form

_GENDERS = {
    **dict.fromkeys(("it", "its"), "it"),
    **dict.fromkeys(("he", "him", "his"), "he"),
    **dict.fromkeys(("she", "her"), "she"),
    **dict.fromkeys(("they", "them", "their"), "they"),
}
_PERSONAL = ("he", "she")
_EXPLETIVE = re.compile(
    r"it (?:\w+ )?(?:is|was|be|'s) (?:also )?"
    r"(?:\w+ that|(?:possible|common|usual|necessary|important|easy|customary) (?:to|for))\b"
)
_COPULAS = frozenset({"is", "are", "was", "were"})
_CLAUSE_OPENERS = frozenset({",", ";", "and", "but", "while", "where"})
_NO_DESCRIPTIONS = frozenset({"latter", "later", "former", "one", "other", "same", "include"})
_AFTER_COPULA = frozenset({"home", "part", "found", "made", "known", "written", "available"})
_NAMING_WORDS = frozenset({"called", "named", "known"})


class Resolver:
    """Reads the sentences in order, and turns the tokens that refer back into mentions."""

    def __init__(self, scenario: Scenario, sentences: Sequence[list[Token]]) -> None:
        self._scenario = scenario
        self._sentences = sentences
        self._recent: dict[str, None] = {}  # in the order of their last mentions
        self._genders: dict[str, str] = {}
        self._topic: str | None = None

    def resolve(self) -> None:
        for sentence in self._sentences:
            at = 0
            while at < len(sentence):
                token = sentence[at]
                word = token.word.lower()
                if token.variable is None and word in _GENDERS:
                    self._pronoun(sentence, at)
                elif token.variable is None and word in ("the", "this", "these"):
                    self._description(sentence, at)
                if (
                    token.variable is not None
                    and value_class(self._label(token.variable)) == "name"
                ):
                    self._recent.pop(token.variable, None)
                    self._recent[token.variable] = None
                at += 1
            self._topic = next((t.variable for t in sentence if t.variable), self._topic)

    def _label(self, variable: str) -> str:
        return self._scenario.instances[variable].name

    def _links(self, variable: str, others: set[str | None]) -> list[Triple]:
        return [
            triple
            for triple in self._scenario.triples
            if (triple.subject == variable and triple.object in others)
            or (triple.object == variable and triple.subject in others)
        ]

    def _needing(self, variable: str, sentence: list[Token]) -> list[Triple]:
        """The triples that no sentence can say unless this one mentions the variable."""
        links = self._links(variable, {token.variable for token in sentence})
        if not links:
            return []
        mentioned = [{token.variable for token in each} for each in self._sentences]
        return [t for t in links if not any({t.subject, t.object} <= each for each in mentioned)]

    def _pronoun(self, sentence: list[Token], at: int) -> None:
        token = sentence[at]
        word = token.word.lower()
        gender = _GENDERS[word]
        if word == "it" and _EXPLETIVE.match(
            " ".join(t.word for t in sentence[at : at + 6]).lower()
        ):
            return
        if word == "they" and at and _is_generic(sentence, at):
            return
        if word == "it" and _is_misspelt_possessive(sentence, at):
            token.word, word = f"{token.word}s", "its"
            del sentence[at + 1]
        present = {each.variable for each in sentence}
        following = {next((each.variable for each in sentence[at:] if each.variable), None)}
        opener = next((each.variable for each in sentence[:at] if each.variable), self._topic)
        scores = []
        for recency, variable in enumerate(self._recent):
            links = self._links(variable, present)
            if not links or variable in following or not self._may_be(variable, gender):
                continue
            is_needed = bool(self._needing(variable, sentence))
            if not is_needed and not self._links(variable, {t.variable for t in sentence[at:]}):
                continue
            next_links = self._links(variable, following)
            score = (
                3 * is_needed
                + 2 * any(triple.subject == variable for triple in next_links)
                + bool(next_links)
                + any(triple.subject == variable for triple in links)
                + 1.5 * (variable == opener)
            )
            scores.append((score, recency, variable))
        if scores:
            token.variable = max(scores)[2]
            after = sentence[at + 1].word
            is_object = word == "her" and (after in FUNCTION_WORDS or not after[0].isalnum())
            token.form = Form.POSSESSIVE if word in POSSESSIVES and not is_object else Form.PRONOUN
            self._genders.setdefault(token.variable, gender)

    def _may_be(self, variable: str, gender: str) -> bool:
        if gender in _PERSONAL and any(map(str.isdigit, without_suffix(self._label(variable)))):
            return False
        return (self._genders.get(variable, gender) in _PERSONAL) == (gender in _PERSONAL)

    def _description(self, sentence: list[Token], at: int) -> None:
        stop = _end_of_nouns(sentence, at + 1) if self._recent else None
        if stop is None:
            return
        nouns = [token.word.lower() for token in sentence[at + 1 : stop]]
        if _NO_DESCRIPTIONS.intersection(nouns):
            return
        following = {next((each.variable for each in sentence[stop:] if each.variable), None)}
        is_plain = _refers_by_position(sentence, at, stop)
        scores = []
        for recency, variable in enumerate(self._recent):
            needing = self._needing(variable, sentence)
            said_here = needing or (self._links(variable, following) if is_plain else [])
            if not said_here:
                continue
            in_label = _is_noun_of(sentence[stop - 1].word, self._label(variable))
            if not in_label and not sentence[stop - 1].word.islower():
                continue
            # "The runway length is ..." says the relation, and leaves its subject unsaid.
            said = {each for triple in said_here for each in relation_stems(triple.relation)}
            if not in_label and said.intersection(map(stem, nouns)):
                continue
            is_role = any(
                triple.object == variable and stem(nouns[-1]) in relation_stems(triple.relation)
                for triple in self._scenario.triples
            )
            is_subject = any(triple.subject == variable for triple in needing)
            if in_label or is_role or (is_plain and is_subject):
                score = 3 * (in_label or is_role) + is_subject + (variable == self._topic)
                scores.append((score, len(needing), recency, variable))
        if scores:
            written = " ".join(token.word for token in sentence[at + 1 : stop])
            sentence[at + 1 : stop] = [Token(written, max(scores)[-1], Form.DESCRIPTION)]


def _is_noun_of(noun: str, label: str) -> bool:
    """With a capital, any word but the head is more likely a part of some other name."""
    words: tuple[str, ...] = tuple(re.findall(r"\w+", label.lower()))
    if noun.islower() or not words:
        return noun in words
    return noun.lower() == words[head_position(words)]


def _is_misspelt_possessive(sentence: list[Token], at: int) -> bool:
    """The "it's" of "it's capital is Lima"."""
    if sentence[at + 1].word != "'s" or sentence[at + 2].word in FUNCTION_WORDS:
        return False
    word = sentence[at + 2].word
    return not word.endswith(("ed", "ly")) and word not in _AFTER_COPULA


def _is_generic(sentence: list[Token], at: int) -> bool:
    """The "they" of "in Peru they speak Quechua"."""
    before = [token.word.lower() for token in sentence[:at] if token.word not in (",", "the")]
    return before[-1:] == ["where"] or before[-2:-1] == ["in"]


def _is_plain_word(token: Token) -> bool:
    return token.variable is None and token.word.isalpha() and token.word not in FUNCTION_WORDS


def _is_verb(token: Token) -> bool:
    if token.word in AUXILIARIES:
        return True
    inflected = token.word.endswith(("ed", "s")) and not token.word.endswith(("ss", "us", "ics"))
    return _is_plain_word(token) and (inflected or token.word in ("also", "play", "won"))


def _end_of_nouns(sentence: list[Token], start: int) -> int | None:
    """Where one or two nouns end, if they are the whole of their phrase."""
    for stop in (start + 1, start + 2):
        if not _is_plain_word(sentence[stop - 1]):
            return None
        after = sentence[stop]
        if after.variable is not None or after.word == "of":
            return None
        is_plural_noun = _is_plain_word(after) and sentence[stop + 1].word in _COPULAS
        if is_plural_noun and not after.word.endswith("ly"):
            continue
        if after.word.endswith("ly") or _is_verb(sentence[stop - 1]):
            return stop
        if _is_verb(after) or not _is_plain_word(after):
            return stop
    return None


def _refers_by_position(sentence: list[Token], at: int, stop: int) -> bool:
    """A demonstrative, a possessor, or a subject that is not being equated with a name."""
    after = sentence[stop]
    if sentence[at].word.lower() != "the" or after.word == "'s":
        return True
    before = sentence[at - 1].word if at else ","
    if before == "of":
        return after.word in _COPULAS
    if before not in _CLAUSE_OPENERS or not (_is_verb(after) or after.word == "also"):
        return False
    complement = sentence[min(stop + 1, len(sentence) - 1)]
    if after.word in _COPULAS:
        if complement.word == "the":
            return sentence[stop + 2].variable is None
        return complement.variable is None and complement.word not in _NAMING_WORDS
    return not (after.word.endswith("ed") and complement.word in PREPOSITIONS - {"in", "on"})
