"""Class expressions as English: "has a topping that is hot", "any pizza that has no meat"."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.english.axioms.links import Links
from grammars.english.axioms.own_names import KIND_NOUNS, link_of_name
from grammars.english.axioms.parts import Constituent, coordinated, has_wording, made, word, worded
from grammars.english.axioms.properties import PropertyLink
from grammars.english.axioms.terms import (
    NAMED,
    indefinite,
    individual,
    inflected,
    is_mass,
    is_noun,
    is_personal,
    is_uncounted,
    noun,
    says_role,
    sort_of,
    value_of,
)
from grammars.english.descriptions import THING as THING_NOUN
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.owl import NOTHING, THING, Construct, Expression, conjuncts, negation


class ClassWording:
    """Words class expressions, with these links for their properties."""

    def __init__(self, links: Links) -> None:
        self.links = links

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
            is_time = value_of(parts[0]).sort.is_time and has_wording(f"time {each.name}")
            return worded("time " * is_time + each.name, individual(parts[0]), plural=plural)
        if construct in (Construct.VALUE, Construct.SELF):
            return self._value(each, plural)
        quantifier = {Construct.SOME: "some", Construct.ONLY: "only"}.get(
            construct, construct.value
        )
        return self.restricted(parts[0], quantifier, parts[1], plural, each.name)

    def excluded(self, each: Expression) -> Constituent:
        """The predicate after "no": "is part of anything"."""
        if each.construct is Construct.SOME and each.parts[1] == THING:
            link = self.links.of(each.parts[0])
            if not (link.noun or link.head or sort_of(each.parts[0]).is_time):
                return link.to(worded("anything"), False)
        return self.predicate(each)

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
        """A noun phrase. `default` is its noun, unless the class has one that says as much.

        At the top of a definition, nothing else could take the conjuncts of its relative clause.
        """
        is_plural = quantifier in ("only", "bare") or number not in ("", "1")
        head, rest = _divided(each, bool(number), default)
        if default and rest[1:] and rest[0].construct is Construct.DATATYPE:
            is_integer = noun(rest[0]).tokens == ("integer",) and not default.endswith(" count")
            default, rest = (f"integer {default}", rest[1:]) if is_integer else (default, rest)
        if number and is_uncounted(default):
            default = f"instance of {default}"
        is_bare = is_mass(head) if head else is_uncounted(default)
        is_plural &= not is_bare
        if default and not head and negation(each).construct is Construct.ONE_OF and not number:
            others = coordinated(_members(negation(each), False), "or")
            nominal = worded("other_than", inflected(default, is_plural), others)
            return worded("bare" if is_bare and quantifier == "some" else quantifier, nominal)
        whole = Expression(Construct.AND, tuple(rest))
        clause = self.predicate(whole if rest[1:] else rest[0], is_plural) if rest else None
        clause = clause.closed() if clause and clause.has_joint and not is_top else clause
        if not head and not default and quantifier in ("some", "any"):
            pronoun = f"{quantifier}thing"
            return worded(f"{pronoun}_that", clause).opened() if clause else worded(pronoun)
        nominal = noun(head, is_plural) if head else inflected(default or THING_NOUN, is_plural)
        if clause:
            relative = "who" if not head and is_personal(default) else "that"
            nominal = worded(relative, nominal, clause).opened()
        if number:
            return worded(
                quantifier, word("NP", "one" if quantifier == "more_than" else number), nominal
            )
        return worded("bare" if is_bare and quantifier == "some" else quantifier, nominal)

    def restricted(
        self,
        property_: Expression,
        quantifier: str,
        filler: Expression,
        plural: bool = False,
        number: str = "",
    ) -> Constituent:
        """The verb phrase for having some, no, only or so many values of a class."""
        property_ = _with_datatype(property_, filler)
        link = self.links.of(property_)
        if quantifier == "only" and (exceptions := self.exceptions(property_, filler)):
            return self._denied(exceptions, plural)
        if quantifier in ("some", "no") and (kind := named_kind(property_, filler)):
            return self.links.to_value(property_, kind, plural, quantifier == "no")
        # "Has only toppings" would deny that it has anything else.
        if quantifier == "only" and link.noun and filler.name == link.noun:
            link = replace(link, clause=None)
        elif is_had(link, filler, bool(number)):
            return worded("has", self.phrase(quantifier, filler, link.noun, number), plural=plural)
        if quantifier == "only":
            return link.to_only(self.phrase("bare", filler), plural)
        if filler == THING and sort_of(property_).is_time:
            filler = property_.parts[0]
        is_denied = quantifier == "no" and link.clause is not None
        target = self.phrase("any" if is_denied else quantifier, filler, link.head, number)
        return link.to(target, plural, number not in ("", "1"), is_denied)

    def exceptions(self, property_: Expression, filler: Expression) -> Expression | None:
        """The class that an "only" excludes, if the property's name has a noun for its object.

        To be "made only from grapes that are red" is more than to be made from no other grapes.
        """
        if not self.links.of(property_).head:
            return None
        kind = named_kind(property_, filler)
        others = negation(Expression(Construct.ONE_OF, (kind,)) if kind else filler)
        return Expression(Construct.SOME, (property_, others))

    def _denied(self, each: Expression, plural: bool) -> Constituent:
        construct, parts = each.construct, each.parts
        if members := _members(each, plural):
            if len(members) > 2:
                return worded("is_none", coordinated(members, "and"), plural=plural)
            return worded("is_neither" if members[1:] else "is_not", *members, plural=plural)
        if construct is Construct.SOME:
            return self.restricted(parts[0], "no", parts[1], plural)
        if construct in (Construct.VALUE, Construct.SELF):
            return self._value(each, plural, negated=True)
        inner = self.predicate(each)
        return worded(
            "is_not_such", inner.closed() if inner.has_joint else inner, plural=plural
        ).opened()

    def _value(self, each: Expression, plural: bool, negated: bool = False) -> Constituent:
        if each.construct is Construct.VALUE:
            return self.links.to_value(each.parts[0], each.parts[1], plural, negated)
        itself = word("NP", "themselves" if plural else "itself")
        return self.links.of(each.parts[0]).to(itself, plural, False, negated)


def is_had(link: PropertyLink, filler: Expression, needs_count: bool = False) -> bool:
    """Whether the property's noun heads its object: "a cheese topping", "a parent who is ..."."""
    head, _ = _divided(filler, needs_count)
    if not link.noun or head is None or head.construct is Construct.DATATYPE:
        return bool(link.noun)
    return f" {head.name}".endswith(f" {link.noun}")


def named_kind(property_: Expression, filler: Expression) -> Expression | None:
    """The class as a name, if the property's object is a kind: "in taxon" some Solmia."""
    if property_.construct is not Construct.PROPERTY or filler.construct is not Construct.CLASS:
        return None
    role = relation_name(property_.name).words[-1]
    if role not in KIND_NOUNS or says_role(filler, role):
        return None
    if link_of_name(property_.name, Sort.NAME).noun:
        return None
    return Expression(Construct.INDIVIDUAL, name=filler.name[0].upper() + filler.name[1:])


def _with_datatype(property_: Expression, filler: Expression) -> Expression:
    """The property, with the datatype that a restriction shows where no range does."""
    if property_.construct is not Construct.PROPERTY:
        return property_
    shown = [each for each in conjuncts(filler) if each.construct is Construct.DATATYPE]
    if filler.construct is Construct.ONE_OF:
        shown = list(filler.parts[0].parts)
    return replace(property_, parts=tuple(shown[:1])) if shown else property_


def _divided(
    each: Expression, needs_count: bool, role: str = ""
) -> tuple[Expression | None, list[Expression]]:
    """The class that gives the noun, if any, and those that go into its relative clause."""
    parts = conjuncts(each)
    nouns = (p for p in parts if is_noun(p) and not (needs_count and is_mass(p)))
    head = next((each for each in nouns if not role or says_role(each, role)), None)
    return head, [part for part in parts if part != head]


def _members(each: Expression, plural: bool) -> list[Constituent]:
    """The alternatives of a class that only lists classes or individuals."""
    if each.construct is Construct.ONE_OF:
        return list(map(individual, each.parts))
    parts = each.parts if each.construct is Construct.OR else (each,)
    is_simple = all(part.construct in NAMED for part in parts)
    return [indefinite(part, plural) for part in parts] if is_simple else []


def _complement(each: Expression, plural: bool) -> Constituent | None:
    members = _members(each, plural)
    return coordinated(members, "or") if members else None
