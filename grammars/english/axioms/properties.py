"""How a property joins its object: as a noun that is had, or as a verb."""

from dataclasses import dataclass, replace

from grammars.english.axioms.parts import Constituent, made, word, worded
from grammars.english.axioms.terms import inflected, is_uncounted
from grammars.english.clauses import OBJECT, SUBJECT, Clause
from grammars.english.family import passive
from grammars.english.morphology import agree, plurals
from grammars.english.relations.word_classes import LINKS, verb_of
from grammars.english.words import PREPOSITIONS


@dataclass(frozen=True, slots=True)
class PropertyLink:
    """The words by which a property joins any noun phrase.

    `hasTopping` has the `noun` "topping", `bakedIn` has a `clause`, and `hasMaker` has both. The
    clause of `madeFromApple` is "is made from", and "apple" is its `object_noun`. A clause that
    `is_converse` is said of the object.
    """

    name: str
    noun: str = ""
    clause: Clause | None = None
    object_noun: str = ""
    is_converse: bool = False

    @property
    def head(self) -> str:
        """The noun that the name gives to the clause's object, if any."""
        return "" if self.is_converse else self.object_noun

    def to(
        self, target: Constituent, plural: bool, of_several: bool = False, negated: bool = False
    ) -> Constituent:
        """The verb phrase. `plural` is its subject's number, and `of_several` its object's."""
        if self.clause is None:
            return self._had(target, plural, of_several, negated)
        if not self.is_converse:
            clause = _of_parts(self.clause) if of_several or plural else self.clause
            return verb_phrase(self.name, clause, target, plural, negated)
        words = self.clause.agreeing(of_several).words
        gapped = Constituent("VP", self.name, tuple(each for each in words if each != OBJECT))
        head = worded("something")
        if self.object_noun:
            head = worded("bare" if plural else "some", inflected(self.object_noun, plural))
        said = worded("converse", head, target.closed(), gapped, plural=plural)
        tokens = (said.tokens[0], *["not"] * negated, *said.tokens[1:])
        return replace(said, tokens=tokens, is_open=True)

    def to_name(self, name: Constituent, plural: bool, negated: bool = False) -> Constituent:
        """The verb phrase for one thing: "is made from the apple Y", "is made from Cox Apple"."""
        words = str(name.tokens[0]).lower().split()
        is_said = bool(words[1:]) and self.object_noun.rpartition(" ")[2] in words
        if self.head and not is_said:
            bare = word("NP", str(name.tokens[0]).removeprefix("the "), name.term)
            name = worded("apposed", word("N", self.object_noun), bare)
        return self.to(name, plural, False, negated)

    def to_only(self, things: Constituent, plural: bool) -> Constituent:
        """ "eats only plants", "was made only by wineries"."""
        clause = None if self.is_converse else self.clause
        if clause and len(words := clause.words) > 2 and words[-1] == OBJECT:
            is_linked = words[-2] in PREPOSITIONS - {"of"}
            if is_linked and words[-3] not in (*LINKS, "or", "and", "only"):
                clause = replace(clause, words=(*words[:-2], "only", *words[-2:]))
                return verb_phrase(self.name, clause, things, plural, False)
        return self.to(worded("only", things), plural, True)

    def reversed(self) -> "PropertyLink":
        """The link of the inverse property."""
        if self.clause is None or self.noun:
            article = () if is_uncounted(self.noun) else ("a",)
            words = ("is", *article, *self.noun.split(), "of", OBJECT)
            return PropertyLink(self.name, clause=Clause(SUBJECT, words))
        if not (self.is_converse or self.object_noun):
            verb = verb_of(self.clause.finite, "VBZ")
            if verb and self.clause.words[1:] == (OBJECT,) and verb not in ("be", "have"):
                return replace(self, clause=Clause(SUBJECT, (*passive(verb), OBJECT)))
            if active := self.clause.active():
                return replace(self, clause=active)
        return replace(self, is_converse=not self.is_converse)

    def _had(
        self, target: Constituent, plural: bool, of_several: bool, negated: bool
    ) -> Constituent:
        is_mass = is_uncounted(self.noun)
        noun = inflected(self.noun, of_several and not is_mass)
        role = worded("bare" if of_several or is_mass else "some", noun)
        if negated:
            return worded("has_not_as", target.closed(), role, plural=plural)
        is_long = target.is_open and target.meaning not in ("and", "or")
        return worded("has_as_first" if is_long else "has_as", target, role, plural=plural)


def verb_phrase(
    name: str, clause: Clause, target: Constituent, plural: bool, negated: bool
) -> Constituent:
    """A clause's predicate, with the target in its object's slot."""
    clause = clause.said_of_several().agreeing(True) if plural else clause
    words = (clause.negated() if negated else clause).words
    if negated and words[1:2] == ("no",) and OBJECT in words:  # not "has no age of 5"
        words = (agree("does", plural), "not", "have", *clause.words[1:])
    target = target if words[-1] == OBJECT else target.closed()
    return made("VP", name, [target if each == OBJECT else each for each in words])


def _of_parts(clause: Clause) -> Clause:
    """ "has a part of" becomes "has parts of", before several types."""
    words = clause.words
    if words[:2] != ("has", "a") or words[-2:] != ("of", OBJECT):
        return clause
    return replace(clause, words=("has", *plurals(" ".join(words[2:-2]))[0].split(), *words[-2:]))
