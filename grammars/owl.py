"""An ontology's axioms as values, in the shape of OWL's functional syntax."""

from dataclasses import dataclass
from enum import StrEnum


class Construct(StrEnum):
    """A kind of OWL entity, class expression or axiom. Each comment gives the construct's parts."""

    # These have a name.
    CLASS = "Class"
    DATATYPE = "Datatype"
    INDIVIDUAL = "Individual"
    PROPERTY = "Property"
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
        if self.construct is Construct.LITERAL or not self.parts:
            return f"'{self.name}'" if " " in self.name else self.name or self.construct.value
        return f"{self.construct}({' '.join(filter(None, (self.name, *map(str, self.parts))))})"


THING, NOTHING = Expression(Construct.THING), Expression(Construct.NOTHING)
