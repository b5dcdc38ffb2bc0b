"""How a property joins its object: as a noun that is had, or as a verb."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from grammars.english import dictionary
from grammars.english.axioms.parts import Constituent, made, word, worded
from grammars.english.clauses import OBJECT, SUBJECT, Clause
from grammars.english.family import passive
from grammars.english.morphology import plurals
from grammars.english.relation_phrases import RelationPhrase
from grammars.english.relations.reading import Shape, reading_of
from grammars.owl import Construct, Expression

Phrases = Callable[[str], Sequence[RelationPhrase]]
_HAS = Clause(SUBJECT, ("has", OBJECT))


@dataclass(frozen=True, slots=True)
class PropertyLink:
    """How a property joins its object.

    `hasTopping` has the `noun` "topping". Any other has a `clause`, which may run backwards.
    """

    name: str
    noun: str = ""
    clause: Clause = _HAS
    is_converse: bool = False

    def to(
        self, target: Constituent, plural: bool, of_several: bool = False, negated: bool = False
    ) -> Constituent:
        """The verb phrase. `plural` is its subject's number, and `of_several` its object's."""
        if self.noun:
            if negated:
                return self._verbal(
                    Clause(SUBJECT, ("has", OBJECT, "as", "a", self.noun)), target, plural, True
                )
            noun = word("N", plurals(self.noun)[0] if of_several else self.noun)
            role = worded("bare" if of_several else "some", noun)
            is_long = target.is_open and target.meaning not in ("and", "or")
            return worded("has_as_first" if is_long else "has_as", target, role, plural=plural)
        if self.is_converse:
            words = self.clause.agreeing(of_several).words
            gapped = Constituent("VP", self.name, tuple(each for each in words if each != OBJECT))
            said = worded("converse", target.closed(), gapped, plural=plural)
            tokens = (said.tokens[0], *["not"] * negated, *said.tokens[1:])
            return replace(said, tokens=tokens, is_open=True)
        return self._verbal(self.clause, target, plural, negated)

    def _verbal(
        self, clause: Clause, target: Constituent, plural: bool, negated: bool
    ) -> Constituent:
        clause = clause.said_of_several().agreeing(True) if plural else clause
        words = (clause.negated() if negated else clause).words
        target = target if words[-1] == OBJECT else target.closed()
        return made("VP", self.name, [target if each == OBJECT else each for each in words])


def link_of(property_: Expression, phrases: Phrases) -> PropertyLink:
    """The user's own phrase comes first. The phrasebook's may say more than an axiom does."""
    if property_.construct is Construct.INVERSE:
        return _reversed(link_of(property_.parts[0], phrases))
    name, reading = property_.name, reading_of(property_.name)
    own = [each.clause for each in phrases(name) if _is_predicate(each.clause)]
    # In an ontology `employs` is a verb, since a noun would be `hasEmployee`.
    if reading.shape is Shape.NOUN and dictionary.lemma_as(name, "VBZ"):
        own.append(Clause(SUBJECT, (name, OBJECT)))
    if not own and reading.is_plain and reading.shape in (Shape.NOUN, Shape.POSSESSION):
        return PropertyLink(name, reading.words)
    is_whole = not (reading.name.negator or reading.name.qualifier or reading.name.unit)
    if own:
        return PropertyLink(name, clause=own[0])
    if is_whole and _is_predicate(clause := reading.clause):
        if clause.words[:2] == ("is", "the") and "the" not in reading.name.words:
            clause = replace(clause, words=("is", "a", *clause.words[2:]))  # there may be others
        return PropertyLink(name, clause=clause)
    words = ("has", "the", "relation", f'"{name}"', "to", OBJECT)
    return PropertyLink(name, clause=Clause(SUBJECT, words))


def _is_predicate(clause: Clause) -> bool:
    return clause.owner == SUBJECT and not clause.noun and OBJECT in clause.words


def _reversed(link: PropertyLink) -> PropertyLink:
    if link.noun:
        return PropertyLink(
            link.name, clause=Clause(SUBJECT, ("is", "a", *link.noun.split(), "of", OBJECT))
        )
    reading = reading_of(link.name)
    if reading.shape is Shape.VERB and link.clause.words[1:] == (OBJECT,):
        return PropertyLink(link.name, clause=Clause(SUBJECT, (*passive(reading.words), OBJECT)))
    return replace(link, is_converse=True)
