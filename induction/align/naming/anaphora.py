"""Finds what a pronoun, or a description such as "the airport", stands for.

The triples decide. "It serves Aarhus" names only the object of `cityServed`, so "it" is likely to
be that triple's subject.
"""

from collections.abc import Sequence

from corpora.scenario import Scenario, Triple
from grammars.english import markers, referring
from grammars.english.values import value_class, without_suffix
from induction.align.naming.attribution import relation_stems, stem
from induction.align.naming.segmentation import TextToken
from induction.structures.passage import Form


class Resolver:
    """A pass over a text's sentences, which makes mentions of the tokens that refer back."""

    def __init__(self, scenario: Scenario, sentences: Sequence[list[TextToken]]) -> None:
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
                if token.variable is None and word in referring.GENDERS:
                    self._pronoun(sentence, at)
                elif token.variable is None and word in referring.DEFINITE_DETERMINERS:
                    self._description(sentence, at)
                variable = token.variable
                if variable is not None and value_class(self._label(variable)) == "name":
                    self._recent.pop(variable, None)
                    self._recent[variable] = None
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

    def _needing(self, variable: str, sentence: list[TextToken]) -> list[Triple]:
        """The triples that no sentence can say unless this one mentions the variable."""
        links = self._links(variable, {token.variable for token in sentence})
        if not links:
            return []
        mentioned = [{token.variable for token in each} for each in self._sentences]
        return [t for t in links if not any({t.subject, t.object} <= each for each in mentioned)]

    def _pronoun(self, sentence: list[TextToken], at: int) -> None:
        token = sentence[at]
        word = token.word.lower()
        gender = referring.GENDERS[word]
        if referring.refers_to_nothing(sentence, at):
            return
        if referring.is_misspelt_possessive(sentence, at):
            token.word, word = f"{token.word}s", markers.NEUTER_POSSESSIVE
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
            possesses = referring.is_possessive(word, sentence[at + 1].word)
            token.form = Form.POSSESSIVE if possesses else Form.PRONOUN
            self._genders.setdefault(token.variable, gender)

    def _may_be(self, variable: str, gender: str) -> bool:
        is_human = gender in referring.HUMAN_PRONOUNS
        if is_human and any(map(str.isdigit, without_suffix(self._label(variable)))):
            return False
        return (self._genders.get(variable, gender) in referring.HUMAN_PRONOUNS) == is_human

    def _description(self, sentence: list[TextToken], at: int) -> None:
        stop = referring.end_of_nouns(sentence, at + 1) if self._recent else None
        if stop is None:
            return
        nouns = [token.word.lower() for token in sentence[at + 1 : stop]]
        if referring.NO_DESCRIPTIONS.intersection(nouns):
            return
        following = {next((each.variable for each in sentence[stop:] if each.variable), None)}
        is_plain = referring.refers_by_position(sentence, at, stop)
        scores = []
        for recency, variable in enumerate(self._recent):
            needing = self._needing(variable, sentence)
            said_here = needing or (self._links(variable, following) if is_plain else [])
            if not said_here:
                continue
            in_label = referring.is_noun_of(sentence[stop - 1].word, self._label(variable))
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
            sentence[at + 1 : stop] = [TextToken(written, max(scores)[-1], Form.DESCRIPTION)]
