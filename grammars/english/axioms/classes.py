"""Class expressions as English: "has a topping that is hot", "any pizza that has no meat"."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.english import dictionary
from grammars.english.axioms.parts import Constituent, coordinated, has_wording, made, word, worded
from grammars.english.axioms.properties import Phrases, PropertyLink, link_of
from grammars.english.clauses import OBJECT, SUBJECT
from grammars.english.descriptions import THING as THING_NOUN
from grammars.english.descriptions import class_noun
from grammars.english.kinds import head_noun, is_class_noun
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import is_derived_noun, plurals
from grammars.english.proper_nouns import takes_the
from grammars.english.relations.reading import reading_of
from grammars.english.sorts import Sort
from grammars.english.values import Value, typed
from grammars.owl import NOTHING, THING, Construct, Expression

_DATATYPES = word_table("axioms", "datatypes")
_SUBSTANCES = word_set("axioms", "substances")
_NAMED = (Construct.CLASS, Construct.DATATYPE)


def negation(each: Expression) -> Expression:
    if each in (THING, NOTHING):
        return THING if each == NOTHING else NOTHING
    return each.parts[0] if each.construct is Construct.NOT else Expression(Construct.NOT, (each,))


def simplified(each: Expression) -> Expression:
    """The same class, without nested lists of one kind, double negations, or counts of none."""
    construct, parts = each.construct, tuple(map(simplified, each.parts))
    if construct is Construct.NOT:
        return negation(parts[0])
    if construct in (Construct.AND, Construct.OR):
        flat = [
            p for part in parts for p in (part.parts if part.construct is construct else (part,))
        ]
        idle = THING if construct is Construct.AND else NOTHING
        parts = tuple(dict.fromkeys(part for part in flat if part != idle)) or (idle,)
        return parts[0] if len(parts) == 1 else Expression(construct, parts)
    if construct in (Construct.AT_MOST, Construct.EXACTLY) and each.name == "0":
        return negation(Expression(Construct.SOME, parts))
    if construct is Construct.VALUE and parts[1].parts and _value(parts[1]).truth is False:
        # "Every cow is not tame" could be heard as "not every cow".
        return negation(Expression(construct, (parts[0], replace(parts[1], name="true"))))
    if construct is Construct.ONLY and parts[1] == NOTHING:
        return negation(Expression(Construct.SOME, (parts[0], THING)))
    return Expression(construct, parts, each.name)


def conjuncts(each: Expression) -> tuple[Expression, ...]:
    return each.parts if each.construct is Construct.AND else () if each == THING else (each,)


def is_noun(each: Expression) -> bool:
    """Not a class such as `Hot`."""
    name = each.name
    is_quality = dictionary.has(name, dictionary.ADJECTIVE) and not is_class_noun(name)
    is_quality = is_quality and name.islower() and not dictionary.is_count(name)
    return each.construct is Construct.DATATYPE or (each.construct in _NAMED and not is_quality)


def noun(each: Expression, plural: bool = False) -> Constituent:
    name = each.name
    if each.construct is Construct.DATATYPE:
        name = _DATATYPES.get(name) or class_noun(name)
    elif not is_noun(each):
        name = f"{name} {THING_NOUN}"
    return word("N", plurals(name)[0] if plural and not _is_mass(each) else name)


def indefinite(each: Expression, plural: bool = False) -> Constituent:
    """What follows "is": "a pizza", "pizzas", "meat" or "hot"."""
    if not is_noun(each):
        return word("NP", each.name)
    return worded("bare" if plural or _is_mass(each) else "some", noun(each, plural))


def individual(each: Expression) -> Constituent:
    """Or a literal."""
    if each.construct is Construct.INDIVIDUAL:
        return word("NP", "the " * takes_the(each.name, None) + each.name)
    value = _value(each)
    if value.sort in (Sort.NAME, Sort.TEXT) or each.parts[0].name == "string":
        return word("NP", f'"{each.name}"')
    return word("NP", value.spellings().get("day-month", value.text))


class ClassWording:
    """Words class expressions, with the user's phrases for their properties."""

    def __init__(self, phrases: Phrases) -> None:
        self._phrases = phrases

    def link(self, property_: Expression) -> PropertyLink:
        return link_of(property_, self._phrases)

    def predicate(self, each: Expression, plural: bool = False) -> Constituent:
        """The verb phrase that is true of the class's members, and of nothing else."""
        construct, parts = each.construct, each.parts
        if complement := _complement(each, plural):
            return worded("is", complement, plural=plural)
        if each in (THING, NOTHING):
            return worded(
                "is" if each == THING else "is_not", word("NP", "anything"), plural=plural
            )
        if construct is Construct.NOT:
            return self._denied(parts[0], plural)
        if construct is Construct.OR:
            return coordinated([self.predicate(part, plural) for part in parts], "or")
        if construct is Construct.AND:
            if any(map(is_noun, parts)) and not all(map(is_noun, parts)):
                return worded("is", self.phrase("bare" if plural else "some", each), plural=plural)
            return self.all_of(parts, plural)
        if construct is Construct.FACET:
            is_time = _value(parts[0]).sort.is_time and has_wording(f"time {each.name}")
            return worded("time " * is_time + each.name, individual(parts[0]), plural=plural)
        if construct in (Construct.VALUE, Construct.SELF):
            return self._value(each, plural)
        quantifier = {Construct.SOME: "some", Construct.ONLY: "only"}.get(
            construct, construct.value
        )
        return self.restricted(self.link(parts[0]), quantifier, parts[1], plural, each.name)

    def all_of(self, parts: Sequence[Expression], plural: bool) -> Constituent:
        said = [self.predicate(part, plural) for part in parts]
        copula = "are" if plural else "is"
        if len(said) == 2 and all(e.tokens[0] == copula and not e.is_open for e in said):
            first, second = (made("NP", each.meaning, each.tokens[1:]) for each in said)
            if "not" not in (first.tokens[0], second.tokens[0]):
                return worded("is_both", first, second, plural=plural)
        return coordinated(said, "and")

    def phrase(
        self,
        quantifier: str,
        each: Expression,
        default: str = "",
        number: str = "",
        is_top: bool = False,
    ) -> Constituent:
        """A noun phrase. `default` is its noun where the class gives none.

        At the top of a definition, nothing else could take the conjuncts of its relative clause.
        """
        is_plural = quantifier in ("only", "bare") or number not in ("", "1")
        head, rest = _divided(each, needs_count=bool(number))
        if head and default and head.construct is Construct.DATATYPE:
            is_integer = noun(head).tokens == ("integer",) and bool(rest)
            default = f"integer {default}" if is_integer else default
            head, rest = None, rest if is_integer else [each]
        is_plural &= not (head and _is_mass(head))
        clause = self.all_of(rest, is_plural) if rest else None
        clause = clause.closed() if clause and clause.has_joint and not is_top else clause
        if not head and not default and quantifier in ("some", "any"):
            pronoun = f"{quantifier}thing"
            return worded(f"{pronoun}_that", clause).opened() if clause else worded(pronoun)
        name = default or THING_NOUN
        nominal = (
            noun(head, is_plural) if head else word("N", plurals(name)[0] if is_plural else name)
        )
        nominal = worded("that", nominal, clause).opened() if clause else nominal
        if number:
            return worded(
                quantifier, word("NP", "one" if quantifier == "more_than" else number), nominal
            )
        return worded(
            "bare" if head and _is_mass(head) and quantifier == "some" else quantifier, nominal
        )

    def restricted(
        self,
        link: PropertyLink,
        quantifier: str,
        filler: Expression,
        plural: bool = False,
        number: str = "",
    ) -> Constituent:
        if is_had(link, filler, bool(number)):
            return worded("has", self.phrase(quantifier, filler, link.noun, number), plural=plural)
        is_denied = quantifier == "no" and not link.noun
        target = self.phrase("any" if is_denied else quantifier, filler, number=number)
        of_several = quantifier == "only" or number not in ("", "1")
        return link.to(target, plural, of_several, is_denied)

    def _denied(self, each: Expression, plural: bool) -> Constituent:
        construct, parts = each.construct, each.parts
        if members := _members(each, plural):
            if len(members) > 2:
                return worded("is_none", coordinated(members, "and"), plural=plural)
            return worded("is_neither" if members[1:] else "is_not", *members, plural=plural)
        if construct is Construct.SOME:
            return self.restricted(self.link(parts[0]), "no", parts[1], plural)
        if construct in (Construct.VALUE, Construct.SELF):
            return self._value(each, plural, negated=True)
        inner = self.predicate(each)
        return worded(
            "is_not_such", inner.closed() if inner.has_joint else inner, plural=plural
        ).opened()

    def _value(self, each: Expression, plural: bool, negated: bool = False) -> Constituent:
        property_, link = each.parts[0], self.link(each.parts[0])
        if each.construct is Construct.SELF:
            return link.to(word("NP", "themselves" if plural else "itself"), plural, False, negated)
        target = each.parts[1]
        value = _value(target) if target.construct is Construct.LITERAL else Value(Sort.NAME, "")
        if value.sort is Sort.NAME or property_.construct is Construct.INVERSE:
            return link.to(individual(target), plural, False, negated)
        reading = reading_of(property_.name, value.sort)
        clause, name = reading.clause.agreeing(plural), reading.name
        is_predicate = clause.owner == SUBJECT and not clause.noun and not self._phrases(link.name)
        if is_predicate and not (name.negator or name.qualifier or name.unit or value.is_one):
            words = (clause.negated() if negated != (value.truth is False) else clause).words
            return made("VP", link.name, [individual(target) if e == OBJECT else e for e in words])
        if link.noun and value.sort.is_amount and not negated:
            role = worded("some", word("N", link.noun))
            return worded("has_of", individual(target), role, plural=plural)
        return link.to(individual(target), plural, False, negated)


def is_had(link: PropertyLink, filler: Expression, needs_count: bool = False) -> bool:
    """Whether the object's own noun says the property, as in "has a cheese topping"."""
    head, _ = _divided(filler, needs_count)
    if not link.noun or head is None or head.construct is Construct.DATATYPE:
        return bool(link.noun)
    return f" {head.name}".endswith(f" {link.noun}")


def _divided(each: Expression, needs_count: bool) -> tuple[Expression | None, list[Expression]]:
    """The class that gives the noun, if any, and those that go into its relative clause."""
    parts = conjuncts(each)
    head = next((p for p in parts if is_noun(p) and not (needs_count and _is_mass(p))), None)
    return head, [part for part in parts if part != head]


def _members(each: Expression, plural: bool) -> list[Constituent]:
    """The alternatives of a class that only lists classes or individuals."""
    if each.construct is Construct.ONE_OF:
        return list(map(individual, each.parts))
    parts = each.parts if each.construct is Construct.OR else (each,)
    is_simple = all(part.construct in _NAMED for part in parts)
    return [indefinite(part, plural) for part in parts] if is_simple else []


def _complement(each: Expression, plural: bool) -> Constituent | None:
    members = _members(each, plural)
    return coordinated(members, "or") if members else None


def _is_mass(each: Expression) -> bool:
    """A substance. The members of an abstract class, such as `Spiciness`, are its degrees."""
    head = head_noun(each.name)
    is_abstract = head.endswith(("ness", "ity")) or is_derived_noun(head)
    is_mass = (dictionary.is_mass(head) and not is_abstract) or each.name in _SUBSTANCES
    return each.construct is Construct.CLASS and is_mass


def _value(literal: Expression) -> Value:
    return typed(literal.name, (), literal.parts[0].name, True)
