"""The forms of an event's verb and of a role's phrase, each as a row of words and gaps.

A is the subject of the fact, and B its object. In a verb's forms, A is the event, B the verb's
subject and C its object.
"""

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import NamedTuple

from grammars.english import dictionary, markers
from grammars.english.clauses import EVENT, OBJECT, SLOTS, SUBJECT, Clause, Words
from grammars.english.coordination import coordinated
from grammars.english.events.slots import CLAUSE, DO, DOER, DOES, DOING, VERB_PHRASES
from grammars.english.family import Joining, family
from grammars.english.morphology import agree, conjugate
from grammars.english.relations.word_classes import is_participle
from grammars.english.syntax import COPULA_NUMBERS
from grammars.english.tree_rules.event_attachment import AFTER_WORD, ANYWHERE
from grammars.english.words import CLOSING_COMMA, CONJUNCTION, POSSESSOR, PREPOSITIONS
from tag.features import Features, Value, Variable, features

NUMBERS, _NUMBER = ("sg", "pl"), Variable("Num")
_VARIABLES = {SUBJECT: "A", OBJECT: "B"}
# The category of a subject, which may be a pronoun.
NOUN_OR_PRONOUN = "NP|PRP"
MODES = {DO: "base", DOING: "gerund", DOES: "relative"}
# The share of a phrase's uses that each form is taken to have.
_FRONTED, _ON_NOUN, _RESTRICTIVE, _CONJUNCT, _RELATIVE, _BY_PARTICIPLE = (
    0.1,
    0.6,
    0.3,
    0.7,
    0.4,
    0.15,
)
_OTHER_ARTICLE = 0.1


class Gap(NamedTuple):
    """A slot or a foot, with the features that it `asks` of its filler."""

    variable: str
    category: str = "NP"
    asks: Features = ()
    is_foot: bool = False


Leaves = tuple[str | Gap, ...]
# What each slot of a row becomes.
Gaps = Mapping[str, str | Gap]


class Form(NamedTuple):
    """A tree. Its root has this `category`, stands for the variable `topic`, and `gives` features.

    The last `verb_phrase` leaves are a phrase that A's other roles can join. It has the features
    `voiced`.
    """

    category: str
    topic: str
    leaves: Leaves
    gives: Features = ()
    share: float = 1.0
    verb_phrase: int = 0
    voiced: Features = ()


class Verb(NamedTuple):
    """An event's verb as it is used: its subject and object, if any, and an adverb after them."""

    lemma: str
    has_object: bool = False
    is_passive: bool = False
    adverb: str = ""
    is_caused: bool = False  # "causes C to flow"

    def phrase(self, tag: str) -> Leaves:
        after: Leaves = (*[Gap("C")] * self.has_object, *filter(None, [self.adverb]))
        if self.is_caused:
            return conjugate(markers.CAUSATIVE, tag), Gap("C"), markers.INFINITIVE, self.lemma
        if self.is_passive:
            return conjugate(markers.COPULA_LEMMA, tag), conjugate(self.lemma, "VBN"), *after
        return conjugate(self.lemma, tag), *after

    def voiced(self, mode: str, number: str = "") -> Features:
        voice = "passive" if self.is_passive else "active"
        return features(mode=mode, voice=voice, **({"num": number} if number else {}))


def clauses_of_verb(verb: Verb) -> Iterator[Form]:
    """The main clause, in each number."""
    for number in NUMBERS:
        phrase, voiced = verb.phrase(_tag(number)), verb.voiced("finite", number)
        subject = Gap("B", NOUN_OR_PRONOUN, features(num=number))
        own = features(mode="finite", num=number, subject="+")
        yield Form("S", "A", (subject, *phrase), own, 1.0, len(phrase), voiced)


def verb_phrases(verb: Verb, slot: str) -> Iterator[Form]:
    """What fills `{do}`, `{doing}` or `{does}`."""
    for number in NUMBERS if slot == DOES else ("",):
        tag = _tag(number) if number else "VB" if slot == DO else "VBG"
        yield Form("VP", "A", verb.phrase(tag), verb.voiced(MODES[slot], number))


def after_noun(preposition: str) -> Form:
    """A verb's subject or object after the event's noun: "the lifting *of water*"."""
    return Form("NP", "A", (Gap("A", is_foot=True), preposition, Gap("B", "NP|ADJP")))


class Standing(Enum):
    """How an event stands in its sentence."""

    VERB = "verb"  # it is said by its verb
    NOUN = "noun"  # it has no verb here, so that a role makes the main clause
    JUST_TOLD = "just told"  # the sentence before said it


class Manner(NamedTuple):
    """What else decides the forms of an event's row."""

    is_argument: bool  # the event is the object of another fact
    is_whole: bool  # the row is about the event's steps
    is_shared: bool  # a thing can have the relation too


class Phrase(NamedTuple):
    """A row as the `modifier` of an event and as its `predicate`. Either may be empty."""

    modifier: Words
    predicate: Clause | None

    @property
    def is_participle(self) -> bool:
        return self.modifier[:1] == (",",)


def event_phrase(clause: Clause) -> Phrase:
    """ "from B" goes with "takes place from B", and ", using B" with "uses B"."""
    if is_modifier(clause):
        words = tokens_of(clause)[1:]
        start = words[0] == ","
        if lemma := dictionary.lemma_as(words[start], "VBG") if start else None:
            return Phrase(words, Clause(SUBJECT, (conjugate(lemma, "VBZ"), *words[start + 1 :])))
        return Phrase(words, Clause(SUBJECT, (*markers.OCCURRENCE.split(), *words)))
    if clause.owner != SUBJECT or clause.noun:
        return Phrase((), None)
    lemma = None if clause.verb else dictionary.lemma_as(clause.finite, "VBZ")
    is_active = lemma and lemma != markers.COPULA_LEMMA
    return Phrase((",", conjugate(lemma or "", "VBG"), *clause.words[1:]) * bool(is_active), clause)


def tokens_of(clause: Clause) -> Words:
    start = ("the", *clause.noun, clause.link) if clause.noun else ()
    return (*start, *filter(None, [clause.owner]), *clause.words)


def is_modifier(clause: Clause) -> bool:
    """Whether a row has no verb of its own, and follows its subject: "{event} from {object}"."""
    first, second, *_ = tokens_of(clause)
    is_verbless = second in (*PREPOSITIONS, ",") or not clause.owner
    return first == EVENT or (first == SUBJECT and is_verbless and second != markers.POSSESSIVE)


def forms_for_event(
    clause: Clause, standing: Standing, gaps: Gaps, manner: Manner
) -> Iterator[Form]:
    """The forms of a row whose subject is an event."""
    phrase, tokens = event_phrase(clause), tokens_of(clause)
    names_subject = SUBJECT in tokens or EVENT in tokens
    if standing is Standing.JUST_TOLD:
        if not names_subject:
            yield Form("S", "B", _leaves(tokens, gaps))
        elif phrase.predicate:
            subject = (markers.DEMONSTRATIVE, *[markers.PROCESS] * manner.is_whole)
            leaves = _leaves((*subject, *phrase.predicate.words), gaps)
            yield Form("S", "B", leaves, share=_RELATIVE)
        return
    if phrase.modifier:
        yield from _modifiers(phrase, gaps, manner)
    if phrase.predicate:
        yield from _predicates(phrase, _leaves(phrase.predicate.words, gaps), standing, manner)
    elif names_subject and standing is not Standing.VERB:
        yield from _whole_clauses(clause, gaps, is_of_event=True)


def _modifiers(phrase: Phrase, gaps: Gaps, manner: Manner) -> Iterator[Form]:
    leaves = (*_leaves(phrase.modifier, gaps), *[CLOSING_COMMA] * phrase.is_participle)
    is_nominal = OBJECT in phrase.modifier and isinstance(gaps[OBJECT], Gap)
    asks = AFTER_WORD * manner.is_shared
    yield Form("VP", "A", (Gap("A", "VP", asks, True), *leaves))
    if is_nominal or DO in phrase.modifier:
        foot = Gap("A", "NP", asks, True)
        yield Form("NP", "A", (foot, *leaves), share=_ON_NOUN)
    if is_nominal or DO in phrase.modifier or DOING in phrase.modifier:
        fronted = (*leaves, ",", Gap("A", "S", is_foot=True))
        yield from [Form("S", "A", fronted, share=_FRONTED)] * (not phrase.is_participle)


def _predicates(
    phrase: Phrase, leaves: Leaves, standing: Standing, manner: Manner
) -> Iterator[Form]:
    if manner.is_argument:
        restricted = (Gap("A", is_foot=True), markers.RESTRICTIVE, *leaves)
        yield Form("NP", "A", restricted, share=_RESTRICTIVE)
    if standing is not Standing.VERB:
        share = _BY_PARTICIPLE if phrase.is_participle else 1.0
        own = features(mode="finite", num="sg", subject="+")
        voiced = features(mode="finite", num="sg", voice="active")
        subject = Gap("A", NOUN_OR_PRONOUN, features(num="sg"))
        yield Form("S", "A", (subject, *leaves), own, share, len(leaves), voiced)
        conjunct = (Gap("A", "S", is_foot=True), CONJUNCTION, *leaves)
        yield Form("S", "A", conjunct, features(num="sg", subject="+"), _RELATIVE * share)


def two_participles(first: Clause, second: Clause, is_argument: bool) -> Iterator[Form]:
    """ ", using B and producing C", and "that uses B and produces C"."""
    one, other = event_phrase(first), event_phrase(second)
    if not all(each.is_participle and OBJECT in each.modifier for each in (one, other)):
        return
    assert one.predicate and other.predicate

    def joined(words: Words, more: Words) -> Leaves:
        own = _leaves(words, {OBJECT: Gap("B")})
        return *own, markers.COORDINATOR, *_leaves(more, {OBJECT: Gap("C")})

    leaves = (*joined(one.modifier, other.modifier[1:]), CLOSING_COMMA)
    yield Form("VP", "A", (Gap("A", "VP", is_foot=True), *leaves))
    if is_argument:
        leaves = markers.RESTRICTIVE, *joined(one.predicate.words, other.predicate.words)
        yield Form("NP", "A", (Gap("A", is_foot=True), *leaves), share=_RESTRICTIVE)


def forms_for_thing(clause: Clause, gaps: Gaps, is_new: bool) -> Iterator[Form]:
    """The forms of a row whose subject is a thing.

    An object that `is_new` would rather be "a lid" after its pan, and "the lid" before it.
    """
    if not (is_new and gaps[OBJECT] == Gap("B")):
        yield from _of_thing(clause, gaps)
        return
    for form in _of_thing(clause, gaps):
        yield form._replace(share=form.share * _OTHER_ARTICLE)
        if form.topic == "B":
            yield form._replace(gives=(("def", "+"), *form.gives))
        else:
            indefinite = Gap("B", asks=(("def", "-"),))
            yield form._replace(
                leaves=tuple(indefinite if e == Gap("B") else e for e in form.leaves)
            )


def _of_thing(clause: Clause, gaps: Gaps) -> Iterator[Form]:
    first, second, *rest = tokens = tokens_of(clause)
    if second == markers.POSSESSIVE and len(rest) == 1:
        leaves = (Gap("A", POSSESSOR), _noun("B", _NUMBER))
        yield Form("NP", "B", leaves, features(num=_NUMBER))
    elif first in SLOTS and (second in (*PREPOSITIONS, markers.RESTRICTIVE)):
        foot = Gap(_VARIABLES[first], is_foot=True)
        agrees = features(num=_NUMBER) * (DOES in tokens)
        yield Form("NP", foot.variable, (foot, *_leaves(tokens[1:], gaps)), agrees)
    elif SUBJECT in tokens:
        yield from _whole_clauses(clause, gaps, is_of_event=False)


def before_noun(word: str | None) -> Form:
    """An adjective, or else a slot for a list of them: "a *long* root"."""
    return Form("NOM", "A", (word or Gap("B", "ADJP"), Gap("A", "NOM", is_foot=True)))


def adjectives_after_copula(count: int) -> Iterator[Form]:
    """ "A is B, C and D"."""
    adjectives = coordinated(Gap(each, "ADJP") for each in "BCDEF"[:count])
    for number in NUMBERS:
        subject = Gap("A", NOUN_OR_PRONOUN, features(num=number))
        leaves = (subject, agree(markers.COPULA, number == "pl"), *adjectives)
        yield Form("S", "A", leaves, features(mode="other", num=number, subject="+"))


def numbered(numeral: str, number: str, is_alone: bool) -> Form:
    """ "three ions", or "there are three ions" if nothing else is said of them."""
    leaves = numeral, _noun("A", number)
    if is_alone:
        return Form("S", "A", (markers.EXISTENTIAL, agree(markers.COPULA, number == "pl"), *leaves))
    return Form("NP", "A", leaves, features(num=number))


def _noun(variable: str, number: Value) -> Gap:
    return Gap(variable, "NOM", features(num=number))


def _whole_clauses(clause: Clause, gaps: Gaps, is_of_event: bool) -> Iterator[Form]:
    """A row that has its own verb: as a main clause, and joined to another."""
    if not clause.owner or clause.noun:
        yield Form("S", "A", _leaves(tokens_of(clause), gaps), features(mode="other", subject="-"))
        return
    owner = Gap(_VARIABLES[clause.owner])
    for number in NUMBERS:
        words = clause.agreeing(number == "pl").words
        leaves, agreeing = _leaves(words, gaps), features(num=number)
        subject = Gap(owner.variable, NOUN_OR_PRONOUN, agreeing)
        if is_of_event:  # "B carries out A"
            voiced = features(mode="finite", num=number, voice="active")
            own = features(mode="finite", subject="-")
            yield Form("S", "A", (subject, *leaves), own, 1.0, len(leaves), voiced)
            continue
        own = features(num=number, subject="+")
        yield Form("S", owner.variable, (subject, *leaves), (("mode", "other"), *own))
        for each in family(words, False):
            opening = tuple(text for _, text in each.opening)
            if each.joining is Joining.CONJUNCT:
                foot = Gap(owner.variable, "S", is_foot=True)
                yield Form("S", owner.variable, (foot, *opening, *leaves), own, _CONJUNCT)
            elif each.joining is Joining.RELATIVE:
                aside = (owner._replace(is_foot=True), ",", *opening, *leaves, CLOSING_COMMA)
                yield Form("NP", owner.variable, aside, (("aside", "+"), *agreeing), _RELATIVE)
    if not is_of_event and (reduced := _reduced(clause.words)):
        foot = owner._replace(is_foot=True)
        yield Form("NP", owner.variable, (foot, *_leaves(reduced, gaps)), share=_ON_NOUN)


def _reduced(words: Words) -> Words:
    """The "inside B" of "is inside B", and the "made of B" of "is made of B"."""
    copula, first, *_ = (*words, "")
    is_phrase = first in PREPOSITIONS or is_participle(first) or words[2:3] == (markers.INFINITIVE,)
    return words[1:] if copula in COPULA_NUMBERS and is_phrase else ()


def _leaves(tokens: Words, gaps: Gaps) -> Leaves:
    return tuple(gaps.get(each, each) for each in tokens)


def _tag(number: str) -> str:
    return "VBP" if number == "pl" else "VBZ"


def gaps_for(object_category: str, verb: Verb | None) -> dict[str, str | Gap]:
    """What each slot of a row becomes. `verb` is that of any verb phrase for the object."""
    voice = "passive" if verb and verb.is_passive else "active"
    gaps: dict[str, str | Gap] = {
        SUBJECT: Gap("A"),
        OBJECT: Gap("B", object_category),
        DOER: Gap("C"),
    }
    gaps[CLAUSE] = Gap("B", "S", features(mode="finite"))
    for slot in VERB_PHRASES:
        number: dict[str, Value] = {"num": _NUMBER} if slot == DOES else {}
        gaps[slot] = Gap("B", "VP", features(mode=MODES[slot], voice=voice, **number))
    return gaps
