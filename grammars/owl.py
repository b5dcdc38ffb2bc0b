"""An ontology's axioms as values, in the shape of OWL's functional syntax, and their logic."""

from dataclasses import dataclass
from enum import StrEnum


class Construct(StrEnum):
    """A kind of OWL entity, class expression or axiom. Each comment gives the construct's parts."""

    # These have a name.
    CLASS = "Class"
    DATATYPE = "Datatype"
    INDIVIDUAL = "Individual"
    PROPERTY = "Property"  # the datatype of its values, if they are literals
    LITERAL = "Literal"  # its datatype
    FACET = "Facet"  # a literal; its name is such as "minExclusive"

    THING = "Thing"
    NOTHING = "Nothing"
    INVERSE = "InverseOf"  # a property
    SOME = "SomeValuesFrom"  # a property and a class
    ONLY = "AllValuesFrom"
    VALUE = "HasValue"  # a property, and an individual or a literal
    SELF = "HasSelf"  # a property
    AT_LEAST = "MinCardinality"  # a property and a class; its name is the number
    AT_MOST = "MaxCardinality"
    EXACTLY = "ExactCardinality"
    AND = "IntersectionOf"
    OR = "UnionOf"
    NOT = "ComplementOf"
    ONE_OF = "OneOf"

    # The axioms.
    EQUIVALENT = "EquivalentClasses"
    SUBCLASS = "SubClassOf"
    DISJOINT = "DisjointClasses"
    INSTANCE = "ClassAssertion"  # an individual and a class
    DIFFERENT = "DifferentIndividuals"
    SAME = "SameIndividual"
    DOMAIN = "PropertyDomain"  # a property and a class
    RANGE = "PropertyRange"
    SUBPROPERTY = "SubPropertyOf"
    EQUIVALENT_PROPERTIES = "EquivalentProperties"
    DISJOINT_PROPERTIES = "DisjointProperties"
    INVERSES = "InverseProperties"
    CHAIN = "PropertyChain"  # a property, and those that imply it
    KEY = "HasKey"  # a class and its properties
    FUNCTIONAL = "FunctionalProperty"
    INVERSE_FUNCTIONAL = "InverseFunctionalProperty"
    TRANSITIVE = "TransitiveProperty"
    SYMMETRIC = "SymmetricProperty"
    ASYMMETRIC = "AsymmetricProperty"
    REFLEXIVE = "ReflexiveProperty"
    IRREFLEXIVE = "IrreflexiveProperty"


@dataclass(frozen=True, slots=True, order=True)
class Expression:
    """An axiom, or any part of one."""

    construct: Construct
    parts: tuple["Expression", ...] = ()
    name: str = ""

    def __str__(self) -> str:
        if self.construct in (Construct.LITERAL, Construct.PROPERTY) or not self.parts:
            return f"'{self.name}'" if " " in self.name else self.name or self.construct.value
        return f"{self.construct}({' '.join(filter(None, (self.name, *map(str, self.parts))))})"


THING, NOTHING = Expression(Construct.THING), Expression(Construct.NOTHING)
# The axioms that hold of anything and itself.
LIKENINGS = (
    Construct.EQUIVALENT,
    Construct.SUBCLASS,
    Construct.SAME,
    Construct.SUBPROPERTY,
    Construct.EQUIVALENT_PROPERTIES,
)
_QUANTIFIED = (Construct.SOME, Construct.AT_LEAST, Construct.AT_MOST, Construct.EXACTLY)


def negation(each: Expression) -> Expression:
    if each in (THING, NOTHING):
        return THING if each == NOTHING else NOTHING
    return each.parts[0] if each.construct is Construct.NOT else Expression(Construct.NOT, (each,))


def conjuncts(each: Expression) -> tuple[Expression, ...]:
    return each.parts if each.construct is Construct.AND else () if each == THING else (each,)


def simplified(each: Expression) -> Expression:
    """The same class or axiom, without nested lists, double negations or parts that ask nothing."""
    construct, parts = each.construct, tuple(map(simplified, each.parts))
    if construct is Construct.NOT:
        return negation(parts[0])
    if construct in (Construct.AND, Construct.OR):
        return _connected(construct, parts)
    if construct is Construct.AT_LEAST and each.name == "0":
        return THING
    if construct in (Construct.AT_MOST, Construct.EXACTLY) and each.name == "0":
        return negation(simplified(Expression(Construct.SOME, parts)))
    if construct is Construct.ONLY and parts[1] in (THING, NOTHING):
        none = negation(Expression(Construct.SOME, (parts[0], THING)))
        return THING if parts[1] == THING else none
    if construct in _QUANTIFIED and parts[1] == NOTHING:
        return THING if construct is Construct.AT_MOST else NOTHING
    is_listed = construct is Construct.SOME and parts[1].construct is Construct.ONE_OF
    if is_listed and len(parts[1].parts) == 1:
        return Expression(Construct.VALUE, (parts[0], *parts[1].parts))
    return Expression(construct, parts, each.name)


def _connected(construct: Construct, parts: tuple[Expression, ...]) -> Expression:
    idle = THING if construct is Construct.AND else NOTHING
    flat = (p for part in parts for p in (part.parts if part.construct is construct else (part,)))
    members = dict.fromkeys(each for each in flat if each != idle)
    if negation(idle) in members or any(negation(each) in members for each in members):
        return negation(idle)
    return Expression(construct, tuple(members)) if len(members) > 1 else next(iter(members), idle)


def is_trivial(axiom: Expression) -> bool:
    """Whether a simplified axiom is true, by its form alone, whatever its names mean."""
    first, last = axiom.parts[0], axiom.parts[-1]
    match axiom.construct:
        case Construct.SUBCLASS:
            alternatives = last.parts if last.construct is Construct.OR else (last,)
            given = set(conjuncts(first))
            is_among = any(given.issuperset(conjuncts(each)) for each in alternatives)
            return first in (NOTHING, last) or is_among
        case Construct.DISJOINT:
            members = [each for each in axiom.parts if each != NOTHING]
            return len(members) < 2 or members[1:] == [negation(members[0])]
        case Construct.DOMAIN | Construct.RANGE | Construct.INSTANCE:
            return last == THING
    return axiom.construct in LIKENINGS and first == last
