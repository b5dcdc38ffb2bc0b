"""The sentences that say some axioms. Those about one class are aggregated."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from grammars.english.axioms.classes import ClassWording, is_had, named_kind
from grammars.english.axioms.links import Links, PropertyPhrases, is_negative
from grammars.english.axioms.own_names import quoted
from grammars.english.axioms.parts import Constituent, coordinated, word, worded
from grammars.english.axioms.terms import (
    indefinite,
    individual,
    is_noun,
    is_uncounted,
    noun,
    value_of,
)
from grammars.owl import NOTHING, THING, Construct, Expression, conjuncts, negation, simplified

_VARIABLES = [word("NP", each) for each in "XYZUVWT"]
_LONGEST_LIST = 30
_MOST_PAIRED = 12
_ORDER = list(Construct)


class Sentences:
    """Words and orders the axioms about one subject."""

    def __init__(self, phrases: PropertyPhrases) -> None:
        self._wording = ClassWording(Links(phrases))
        # For what is plainly asserted, where a wording need only follow from its property.
        self._asserting = ClassWording(Links(phrases, is_exact=False))

    def of(self, axioms: Iterable[Expression]) -> Iterator[Constituent]:
        """Definitions come first, then what a class is, what it has, and what it is not."""
        given = enumerate(map(simplified, axioms))
        # For each class, its superclasses, with the axioms that give each.
        supers: dict[Expression, dict[Expression, list[int]]] = defaultdict(dict)
        last = []
        for at, axiom in sorted(given, key=lambda each: _ORDER.index(each[1].construct)):
            first, *rest = axiom.parts
            if axiom.construct is Construct.EQUIVALENT:
                yield replace(self._definition(first, rest[0]), axioms=(at,))
            elif axiom.construct is Construct.SUBCLASS:
                for each in conjuncts(rest[0]) or (THING,):
                    supers[first].setdefault(each, []).append(at)
            elif axiom.construct is Construct.DISJOINT and len(axiom.parts) <= _MOST_PAIRED:
                for one, other in combinations(axiom.parts, 2):
                    supers[one].setdefault(negation(other), []).append(at)
            else:
                last.append((at, axiom))
        for subject, classes in supers.items():
            for sentence, said in self._superclasses(subject, list(classes)):
                yield replace(sentence, axioms=tuple(at for each in said for at in classes[each]))
        for at, axiom in last:
            yield from (replace(each, axioms=(at,)) for each in self._other(axiom))

    def _definition(self, one: Expression, other: Expression) -> Constituent:
        wording = self._wording
        if other.construct is Construct.CLASS and one.construct is not Construct.CLASS:
            one, other = other, one
        if one.construct is other.construct is Construct.CLASS:
            there, back = wording.predicate(other), wording.predicate(one)
            return worded("both_ways", noun(one), there, noun(other), back)
        if one.construct is not Construct.CLASS:
            return worded("equivalence", wording.predicate(one).closed(), wording.predicate(other))
        name = indefinite(one) if is_noun(one) else worded("some", noun(one))
        return worded("definition", name, wording.phrase("any", other, is_top=True))

    def _superclasses(
        self, subject: Expression, classes: Sequence[Expression]
    ) -> Iterator[tuple[Constituent, Iterable[Expression]]]:
        """Each sentence, with those of the classes that it says."""
        named = [each for each in classes if each.construct is Construct.CLASS]
        denied = [negation(e) for e in classes if e.construct is Construct.NOT or e == NOTHING]
        unlike = [each for each in denied if each.construct is Construct.CLASS]
        fillers: dict[tuple[Expression, bool], list[Expression]] = defaultdict(list)
        others = []
        for each in classes:
            if _has_plain_filler(each) and not named_kind(*each.parts):
                property_, filler = each.parts
                link = self._asserting.links.of(property_)
                fillers[property_, is_had(link, filler)].append(each)
            elif each.construct not in (Construct.CLASS, Construct.NOT, Construct.NOTHING):
                others.append(each)
        for some in _lists(named):
            nouns = coordinated(list(map(indefinite, some)), "and")
            yield self._every(subject, worded("is", nouns)), some
        for (property_, is_own_noun), own in fillers.items():
            for some in _lists(own):
                had = self._having(property_, [each.parts[1] for each in some], is_own_noun)
                yield self._every(subject, had), some
        for each in sorted(others, key=lambda each: each.construct is Construct.ONLY):
            yield self._of_members(subject, each), (each,)
        for some in _lists(unlike):
            yield self._none(subject, Expression(Construct.OR, tuple(some))), map(negation, some)
        for each in (each for each in denied if each not in unlike):
            yield self._none(subject, each), (negation(each),)

    def _having(
        self, property_: Expression, fillers: Sequence[Expression], is_own_noun: bool
    ) -> Constituent:
        link = self._asserting.links.of(property_)
        role = link.noun if is_own_noun else link.head
        things = coordinated([self._wording.phrase("some", e, role) for e in fillers], "and")
        return worded("has", things) if is_own_noun else link.to(things, False, len(fillers) > 1)

    def _of_members(self, subject: Expression, each: Expression) -> Constituent:
        """That all members are in a class. "Every cow is not tame" may be heard as "not every"."""
        if each.construct is Construct.ONLY and (others := self._wording.exceptions(*each.parts)):
            return self._none(subject, others)
        said = self._asserted(each)
        if subject.construct is not Construct.CLASS or not _is_denial(each):
            return self._every(subject, said)
        property_, target = each.parts
        truth = value_of(target).truth if target.construct is Construct.LITERAL else None
        if truth is None:
            return worded("condition", self._wording.predicate(subject), said)
        opposite = replace(target, name="false" if truth else "true")
        denied = self._asserted(replace(each, parts=(property_, opposite)))
        return worded("exclusion", noun(subject), denied)

    def _asserted(self, each: Expression) -> Constituent:
        is_plain = each.construct is Construct.VALUE or _has_plain_filler(each)
        return (self._asserting if is_plain else self._wording).predicate(each)

    def _every(self, subject: Expression, predicate: Constituent) -> Constituent:
        if subject == THING:
            return worded("everything", predicate)
        if subject.construct is Construct.CLASS:
            return worded(
                "all" if is_uncounted(subject.name) else "subclass", noun(subject), predicate
            )
        return worded("condition", self._wording.predicate(subject), predicate)

    def _none(self, subject: Expression, excluded: Expression) -> Constituent:
        if THING in (subject, excluded):
            return worded(
                "nothing", self._wording.predicate(excluded if subject == THING else subject)
            )
        if subject.construct is Construct.CLASS:
            return worded("exclusion", noun(subject), self._wording.excluded(excluded))
        return self._every(subject, self._wording.predicate(negation(simplified(excluded))))

    def _other(self, axiom: Expression) -> Iterator[Constituent]:
        wording, construct, (first, *rest) = self._wording, axiom.construct, axiom.parts
        if construct is Construct.INSTANCE:
            for each in conjuncts(rest[0]) or (THING,):
                yield worded("fact", individual(first), self._asserted(each))
        elif construct is Construct.DISJOINT:
            members = [wording.phrase("some", each) for each in axiom.parts]
            yield worded("one_at_most", coordinated(members, "and"))
        elif construct is Construct.DIFFERENT and rest[1:]:
            yield worded("all_different", coordinated(list(map(individual, axiom.parts)), "and"))
        elif construct in (Construct.DIFFERENT, Construct.SAME):
            name = "same" if construct is Construct.SAME else "different"
            yield worded(name, individual(first), individual(rest[0]))
        elif construct is Construct.KEY:
            yield self._key(first, rest)
        elif construct is Construct.DISJOINT_PROPERTIES:
            (x, y), fact = _VARIABLES[:2], self._apart(axiom.parts)._fact
            for one, other in combinations(axiom.parts, 2):
                yield worded("implication", fact(one, x, y), fact(other, x, y, True))
        else:
            yield self._apart(axiom.parts)._of_property(construct, first, rest)

    def _apart(self, parts: Sequence[Expression]) -> "Sentences":
        """These sentences, or those with no phrases if two of the properties would read alike."""
        properties = {each for each in parts if each.construct is Construct.PROPERTY}
        links = self._wording.links
        wordings = {links.to_variable(each, _VARIABLES[0], False).tokens for each in properties}
        return self if len(wordings) == len(properties) else Sentences(PropertyPhrases())

    def _key(self, class_: Expression, properties: Sequence[Expression]) -> Constituent:
        links = map(self._wording.links.of, properties)
        nouns = (each.noun or f"value for {quoted(each.name)}" for each in links)
        shared = [worded("the_same", word("N", each)) for each in nouns]
        members = self._wording.phrase("bare", class_)
        return worded("key", members.closed(), coordinated(shared, "and"))

    def _of_property(
        self, construct: Construct, own: Expression, rest: Sequence[Expression]
    ) -> Constituent:
        wording, fact, (x, y, z) = self._wording, self._fact, _VARIABLES[:3]
        stated = fact(own, x, y)
        match construct:
            case Construct.DOMAIN:
                return worded(
                    "condition", wording.restricted(own, "some", THING), wording.predicate(rest[0])
                )
            case Construct.RANGE:
                return worded("implication", stated, worded("fact", y, wording.predicate(rest[0])))
            case Construct.SUBPROPERTY:
                return worded("implication", stated, fact(rest[0], x, y))
            case Construct.EQUIVALENT_PROPERTIES:
                return worded("biconditional", stated, fact(rest[0], x, y))
            case Construct.INVERSES:
                return worded("biconditional", stated, fact(rest[0], y, x))
            case Construct.FUNCTIONAL:
                return worded("nothing", wording.restricted(own, "more_than", THING, number="1"))
            case Construct.INVERSE_FUNCTIONAL:
                both = worded("and", fact(own, x, z), fact(own, y, z))
                return worded("implication", both, worded("same", x, y))
            case Construct.SYMMETRIC | Construct.ASYMMETRIC:
                return worded(
                    "implication", stated, fact(own, y, x, construct is Construct.ASYMMETRIC)
                )
            case Construct.REFLEXIVE | Construct.IRREFLEXIVE:
                name = "everything" if construct is Construct.REFLEXIVE else "nothing"
                return worded(name, wording.predicate(Expression(Construct.SELF, (own,))))
        chain = rest if construct is Construct.CHAIN else (own, own)
        steps = [fact(e, *ends) for e, ends in zip(chain, pairwise(_VARIABLES), strict=False)]
        return worded(
            "implication", coordinated(steps, "and"), fact(own, x, _VARIABLES[len(steps)])
        )

    def _fact(
        self, property_: Expression, one: Constituent, other: Constituent, negated: bool = False
    ) -> Constituent:
        if property_.construct is Construct.INVERSE:
            return self._fact(property_.parts[0], other, one, negated)
        if (link := self._wording.links.of(property_)).is_converse:
            return worded("fact", other, link.reversed().to_name(one, False, negated))
        return worded("fact", one, self._wording.links.to_variable(property_, other, negated))


def _has_plain_filler(each: Expression) -> bool:
    """Whether it asks for some value of a named class."""
    is_some = each.construct is Construct.SOME
    return is_some and each.parts[1].construct is Construct.CLASS and is_noun(each.parts[1])


def _is_denial(each: Expression) -> bool:
    """Whether it asks for one value, and is said with a "not"."""
    if each.construct is Construct.VALUE:
        return is_negative(each.parts[0].name, value_of(each.parts[1]))
    kind = each.construct is Construct.SOME and named_kind(*each.parts)
    return bool(kind and is_negative(each.parts[0].name, value_of(kind)))


def _lists(classes: Sequence[Expression]) -> Iterator[Sequence[Expression]]:
    return (classes[at : at + _LONGEST_LIST] for at in range(0, len(classes), _LONGEST_LIST))
