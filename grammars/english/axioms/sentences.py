"""The sentences that say some axioms. Those about one class are aggregated."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise

from grammars.english.axioms.classes import (
    ClassWording,
    conjuncts,
    indefinite,
    individual,
    is_had,
    is_noun,
    negation,
    noun,
    simplified,
)
from grammars.english.axioms.parts import Constituent, coordinated, word, worded
from grammars.owl import NOTHING, THING, Construct, Expression

_VARIABLES = [word("NP", each) for each in "XYZUVWT"]
_LONGEST_LIST = 30
_MOST_PAIRED = 12
_ORDER = list(Construct)


class Sentences:
    """Words and orders the axioms about one subject."""

    def __init__(self, wording: ClassWording) -> None:
        self._wording = wording

    def of(self, axioms: Iterable[Expression]) -> Iterator[Constituent]:
        """Definitions come first, then what a class is, what it has, and what it is not."""
        ordered = sorted(map(simplified, axioms), key=lambda each: _ORDER.index(each.construct))
        supers: dict[Expression, list[Expression]] = defaultdict(list)
        last = []
        for axiom in ordered:
            first, *rest = axiom.parts
            if axiom.construct is Construct.EQUIVALENT:
                yield self._definition(first, rest[0])
            elif axiom.construct is Construct.SUBCLASS:
                supers[first] += conjuncts(rest[0]) or (THING,)
            elif axiom.construct is Construct.DISJOINT and len(axiom.parts) <= _MOST_PAIRED:
                for one, other in combinations(axiom.parts, 2):
                    supers[one].append(negation(other))
            else:
                last.append(axiom)
        for subject, classes in supers.items():
            yield from self._superclasses(subject, list(dict.fromkeys(classes)))
        for axiom in last:
            yield from self._other(axiom)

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
    ) -> Iterator[Constituent]:
        wording = self._wording
        named = [each for each in classes if each.construct is Construct.CLASS]
        denied = [negation(e) for e in classes if e.construct is Construct.NOT or e == NOTHING]
        unlike = [each for each in denied if each.construct is Construct.CLASS]
        fillers: dict[tuple[Expression, bool], list[Expression]] = defaultdict(list)
        others = []
        for each in classes:
            if each.construct is Construct.SOME and is_noun(each.parts[1]):
                property_, filler = each.parts
                fillers[property_, is_had(wording.link(property_), filler)].append(filler)
            elif each.construct not in (Construct.CLASS, Construct.NOT, Construct.NOTHING):
                others.append(each)
        for some in _lists(named):
            yield self._every(
                subject, worded("is", coordinated(list(map(indefinite, some)), "and"))
            )
        for (property_, is_own_noun), own in fillers.items():
            link = wording.link(property_)
            for some in _lists(own):
                default = link.noun if is_own_noun else ""
                things = coordinated([wording.phrase("some", e, default) for e in some], "and")
                said = (
                    worded("has", things) if is_own_noun else link.to(things, False, len(some) > 1)
                )
                yield self._every(subject, said)
        for each in sorted(others, key=lambda each: each.construct is Construct.ONLY):
            yield self._every(subject, wording.predicate(each))
        for some in _lists(unlike):
            yield self._none(subject, Expression(Construct.OR, tuple(some)))
        yield from (self._none(subject, each) for each in denied if each not in unlike)

    def _every(self, subject: Expression, predicate: Constituent) -> Constituent:
        if subject == THING:
            return worded("everything", predicate)
        if subject.construct is Construct.CLASS:
            return worded("subclass", noun(subject), predicate)
        return worded("condition", self._wording.predicate(subject), predicate)

    def _none(self, subject: Expression, excluded: Expression) -> Constituent:
        if THING in (subject, excluded):
            return worded(
                "nothing", self._wording.predicate(excluded if subject == THING else subject)
            )
        if subject.construct is Construct.CLASS:
            return worded("exclusion", noun(subject), self._wording.predicate(excluded))
        return self._every(subject, self._wording.predicate(negation(simplified(excluded))))

    def _other(self, axiom: Expression) -> Iterator[Constituent]:
        wording, construct, (first, *rest) = self._wording, axiom.construct, axiom.parts
        if construct is Construct.INSTANCE:
            for each in conjuncts(rest[0]) or (THING,):
                yield worded("fact", individual(first), wording.predicate(each))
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
            x, y = _VARIABLES[:2]
            for one, other in combinations(axiom.parts, 2):
                yield worded("implication", self._fact(one, x, y), self._fact(other, x, y, True))
        else:
            yield self._of_property(construct, first, rest)

    def _key(self, class_: Expression, properties: Sequence[Expression]) -> Constituent:
        links = list(map(self._wording.link, properties))
        shared = [worded("the_same", word("N", e.noun or f'"{e.name}" value')) for e in links]
        members = self._wording.phrase("bare", class_)
        return worded("key", members.closed(), coordinated(shared, "and"))

    def _of_property(
        self, construct: Construct, own: Expression, rest: Sequence[Expression]
    ) -> Constituent:
        wording, fact, (x, y, z) = self._wording, self._fact, _VARIABLES[:3]
        link, stated = wording.link(own), fact(own, x, y)
        match construct:
            case Construct.DOMAIN:
                return worded(
                    "condition", wording.restricted(link, "some", THING), wording.predicate(rest[0])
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
                return worded("nothing", wording.restricted(link, "more_than", THING, number="1"))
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
        return worded("fact", one, self._wording.link(property_).to(other, False, False, negated))


def _lists(classes: Sequence[Expression]) -> Iterator[Sequence[Expression]]:
    return (classes[at : at + _LONGEST_LIST] for at in range(0, len(classes), _LONGEST_LIST))
