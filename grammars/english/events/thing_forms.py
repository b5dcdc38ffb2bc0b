"""The forms of a row whose subject is a thing: a clause, or words inside its noun phrase."""

from collections.abc import Iterator
from string import ascii_uppercase

from grammars.english import articles, markers
from grammars.english.clauses import OBJECT, SUBJECT, Clause, Words
from grammars.english.coordination import coordinated
from grammars.english.events.forms import (
    ANY_NUMBER,
    NUMBERS,
    ON_NOUN,
    RELATIVE,
    Gap,
    Gaps,
    RoleForm,
    filled,
    foot,
    subject,
)
from grammars.english.events.rows import tokens_of
from grammars.english.family import Joining, family
from grammars.english.morphology import agree
from grammars.english.relations.word_classes import is_participle
from grammars.english.role_slots import DOES, OWNED
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.tree_rules.event_attachment import DEFINITE
from grammars.english.words import CLOSING_COMMA, POSSESSOR, PREPOSITIONS
from tag.features import features

_VARIABLES = {SUBJECT: "A", OBJECT: "B"}
# The share of a phrase's uses that each form is taken to have.
_CONJUNCT, _OTHER_ARTICLE, _LAST_RESORT, _DEFINITE_COUNT = 0.7, 0.02, 0.001, 0.1


def forms_of(clause: Clause, gaps: Gaps, is_new: bool) -> Iterator[RoleForm]:
    """An object that `is_new` would rather be "a lid" after its pan, and "the lid" before it."""
    for form in _forms(clause, gaps):
        if not (is_new and gaps[OBJECT] == Gap("B")):
            yield form
        elif form.topic == "B":
            yield form._replace(share=form.share * _OTHER_ARTICLE)
            yield form._replace(gives=(*DEFINITE, *form.gives))
        else:
            for definite, share in ("-", 1.0), ("+", _LAST_RESORT):
                leaves = tuple(_asking(each, definite) for each in form.leaves)
                yield form._replace(leaves=leaves, share=form.share * share)


def _asking(leaf: str | Gap, definite: str) -> str | Gap:
    if isinstance(leaf, Gap) and leaf.variable == "B":
        return leaf._replace(asks=(*leaf.asks, ("def", definite)))
    return leaf


def _forms(clause: Clause, gaps: Gaps) -> Iterator[RoleForm]:
    first, second, *_ = tokens = tokens_of(clause)
    agreeing = features(num=ANY_NUMBER)
    if tokens == OWNED:
        yield RoleForm("NP", "B", (Gap("A", POSSESSOR), Gap("B", "NOM", agreeing)), agreeing)
    elif first in _VARIABLES and second in (*PREPOSITIONS, markers.RESTRICTIVE):
        leaves = (foot(_VARIABLES[first]), *filled(tokens[1:], gaps))
        yield RoleForm("NP", _VARIABLES[first], leaves, agreeing * (DOES in tokens))
    elif clause.owner and not clause.noun:
        yield from _family(clause, _VARIABLES[clause.owner], gaps)
    elif SUBJECT in tokens:
        yield RoleForm("S", "A", filled(tokens, gaps), features(mode="other", subject="-"))


def _family(clause: Clause, owner: str, gaps: Gaps) -> Iterator[RoleForm]:
    """A row that has its own verb: as a main clause, and joined to another."""
    for number in NUMBERS:
        words = clause.agreeing(number == "pl").words
        leaves, own = filled(words, gaps), features(num=number, subject="+")
        if words[0] in COPULA_NUMBERS and leaves[1:] == (Gap("B"),):  # not "morphine is ligands"
            unlike = (subject(owner, number), *leaves)
            yield RoleForm("S", owner, unlike, (("mode", "other"), *own), _LAST_RESORT)
            leaves = (words[0], Gap("B", asks=features(num=number)))
        yield RoleForm("S", owner, (subject(owner, number), *leaves), (("mode", "other"), *own))
        for each in family(words, False):
            joined = (*(text for _, text in each.opening), *leaves)
            if each.joining is Joining.CONJUNCT:
                yield RoleForm("S", owner, (foot(owner, "S"), *joined), own, _CONJUNCT)
            elif each.joining is Joining.RELATIVE:
                aside = (foot(owner), ",", *joined, CLOSING_COMMA)
                yield RoleForm("NP", owner, aside, features(aside="+", num=number), RELATIVE)
    if reduced := _reduced(clause.words):
        yield RoleForm("NP", owner, (foot(owner), *filled(reduced, gaps)), share=ON_NOUN)


def _reduced(words: Words) -> Words:
    """The "inside B" of "is inside B", and the "made of B" of "is made of B"."""
    copula, first, second, *_ = (*words, "", "")
    is_phrase = first in PREPOSITIONS or is_participle(first) or second == markers.INFINITIVE
    return words[1:] if copula in COPULA_NUMBERS and is_phrase else ()


def before_noun(adjective: str) -> RoleForm:
    """ "a *long* root". With no adjective, it has a slot for a list of them."""
    return RoleForm("NOM", "A", (adjective or Gap("B", "ADJP"), foot("A", "NOM")))


def adjectives_after_copula(count: int) -> Iterator[RoleForm]:
    """ "A is B, C and D"."""
    adjectives = coordinated(Gap(each, "ADJP") for each in ascii_uppercase[1 : count + 1])
    for number in NUMBERS:
        leaves = (subject("A", number), agree(markers.COPULA, number == "pl"), *adjectives)
        yield RoleForm("S", "A", leaves, features(mode="other", num=number, subject="+"))


def numbered(numeral: str, number: str, is_alone: bool) -> Iterator[RoleForm]:
    """ "three ions", or "there are three ions" if nothing else is said of them."""
    leaves = numeral, Gap("A", "NOM", features(num=number))
    if is_alone:
        yield RoleForm(
            "S", "A", (markers.EXISTENTIAL, agree(markers.COPULA, number == "pl"), *leaves)
        )
    else:
        yield RoleForm("NP", "A", leaves, (("def", "-"), ("num", number)))
        yield RoleForm(
            "NP",
            "A",
            (articles.DEFINITE, *leaves),
            (("def", "+"), ("num", number)),
            _DEFINITE_COUNT,
        )
