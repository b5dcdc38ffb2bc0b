"""A clause with slots for a triple's ends, such as "{subject} was born in {object}".

It can be negated, put into the past and made to agree, whoever wrote it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from grammars.english import dictionary
from grammars.english.lists import word_set, word_table
from grammars.english.morphology import agree, conjugate, plurals, singular
from grammars.english.syntax import COPULA_NUMBERS, PAST_COPULAS, PERFECT_AUXILIARIES
from grammars.english.words import (
    ARTICLES,
    AUXILIARIES,
    FUNCTION_WORDS,
    INDEFINITE_ARTICLES,
    PREPOSITIONS,
    TOUCH,
    head_position,
)

SUBJECT, OBJECT = "{subject}", "{object}"
# A clause for several facts has further objects.
OBJECTS = (OBJECT, *(f"{{object{at}}}" for at in range(2, 7)))
SLOTS = (SUBJECT, *OBJECTS)
# The noun of the subject's class, which a phrase may modify.
CLASS_NOUN = "{class}"
# Before a slot, this keeps its name from taking an article: "Solm, USA".
NO_ARTICLE = "{bare}"
# The verb of an event that is the subject, or its noun.
EVENT = "{event}"
MODALS = word_set("relation_names", "modals")
_PAST_MODALS = word_table("relation_names", "past_modals")
_ADVERBS = word_set("relation_names", "preverbal_adverbs")
# A brace that is no slot's is doubled.
_TOKEN = re.compile(r"\{\w+\}|(?<=\})'s\b|(?:\{\{|\}\}|[^\s{},;()])+(?:,\d+)*|\S")
# The first object of a row for several relations is `{object1}` until it is parsed.
_TOUCHABLE = frozenset((*SLOTS, "{object1}", CLASS_NOUN))
# These follow a slot as they follow any word.
_PUNCTUATION = frozenset((*",;:.!?)", "'s"))

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Clause:
    """A wording with slots for a triple's ends.

    `owner` is the slot that the clause is about, and `words` are its predicate.
    With a `noun`, the grammatical subject is "the NOUN `link` OWNER". `verb` is the finite verb's
    place among the words. A clause of any other form has no owner, and is all `words`.
    """

    owner: str
    words: Words
    verb: int = 0
    noun: Words = ()
    link: str = "of"

    def __str__(self) -> str:
        start = ("the", *self.noun, self.link, self.owner) if self.noun else (self.owner,)
        return text_of((*start, *self.words))

    @property
    def finite(self) -> str:
        return self.words[self.verb] if self.owner else ""

    @property
    def is_present(self) -> bool:
        return bool(self.owner) and _present_lemma(self.finite) is not None

    @property
    def is_equation(self) -> bool:
        """Whether it is "the NOUN of A is B", which may be turned round."""
        return bool(self.noun) and self.finite in COPULA_NUMBERS and self.words[1:] == (OBJECT,)

    def agreeing(self, plural: bool) -> "Clause":
        """With its verb, and any that is conjoined with it, in this number."""
        if not self.is_present and self.finite not in COPULA_NUMBERS:
            return self
        words = list(self.words)
        for at in self._verbs():
            words[at] = agree(words[at], plural)
        return replace(self, words=tuple(words))

    def with_noun_in(self, plural: bool) -> "Clause":
        last = self.noun[-1]  # a participle follows its head: "areas affected"
        is_after = self.noun[1:] and dictionary.lemma_as(last, "VBN") and last.endswith("ed")
        end = len(self.noun) - bool(is_after)
        noun = singular(" ".join(self.noun[:end]))
        noun = plurals(noun)[0] if plural else noun
        return replace(self.agreeing(plural), noun=(*noun.split(), *self.noun[end:]))

    def said_of_several(self) -> "Clause":
        """ "is a son of" becomes "are sons of", and "is the son of" "are the sons of"."""
        finite, *rest = self.words
        end = next((at for at, word in enumerate(rest) if word in PREPOSITIONS or word in SLOTS), 0)
        if self.noun or finite not in COPULA_NUMBERS or end < 2 or rest[0] not in ARTICLES:
            return self
        if not dictionary.is_mass(rest[end - 1]):
            rest[end - 1] = plurals(singular(rest[end - 1]))[0]
        return replace(self, words=(finite, *rest[rest[0] != "the" :]))

    def past(self) -> "Clause":
        if modal := _PAST_MODALS.get(self.finite):
            return self._with_verb(*modal.split())
        if not self.is_present:
            return self
        words = list(self.words)
        if self._is_perfect():
            del words[self.verb]
            lemma = dictionary.lemma_as(words[self.verb], "VBN") or ""
            words[self.verb] = conjugate(lemma, "VBD")
            return replace(self, words=tuple(words))
        for at in self._verbs():
            lemma = _present_lemma(words[at]) or words[at]
            words[at] = "were" if words[at] == "are" else conjugate(lemma, "VBD")
        return replace(self, words=tuple(words))

    def future(self) -> "Clause":
        """ "opened" becomes "is due to open". Any clause that is not in the past stays as it is."""
        if self.finite in PAST_COPULAS:
            return self._with_verb(agree("is", self.finite == "were"), "due", "to", "be")
        lemma = None if self.is_present else dictionary.lemma_as(self.finite, "VBD")
        if not lemma or self.finite in MODALS:
            return self
        before, after = self.words[: self.verb], self.words[self.verb + 1 :]
        return replace(self, words=("is", "due", "to", *before, lemma, *after), verb=0)

    def _with_verb(self, *words: str) -> "Clause":
        return replace(self, words=(*self.words[: self.verb], *words, *self.words[self.verb + 1 :]))

    def perfect(self) -> "Clause":
        """ "works for" becomes "has worked for". Only for a clause in the present."""
        if self._is_perfect():
            return self
        verb = conjugate(_present_lemma(self.finite) or self.finite, "VBN")
        helper = agree("has", self.finite != agree(self.finite, False))
        words = (helper, *self.words[: self.verb], verb, *self.words[self.verb + 1 :])
        return replace(self, words=words, verb=0)

    def with_adverb(self, adverb: str) -> "Clause":
        """ "is also a B", "also owns B"."""
        if not self.owner or adverb in self.words:
            return self
        is_helper = self.finite in COPULA_NUMBERS or self.finite in MODALS or self._is_perfect()
        if is_helper or self.words[self.verb + 1 : self.verb + 2] == ("not",):
            return self._with_verb(self.finite, adverb)
        return replace(self._with_verb(adverb, self.finite), verb=self.verb + 1)

    def active(self) -> "Clause | None":
        """For "was built by B", the "built" of B's own clause, with the slot where it was."""
        if self.noun or self.finite not in COPULA_NUMBERS or self.words[2:] != ("by", OBJECT):
            return None
        lemma = dictionary.lemma_as(self.words[1], "VBN")
        tag = "VBZ" if self.is_present else "VBD"
        return replace(self, words=(conjugate(lemma, tag), OBJECT)) if lemma else None

    def negated(self, negator: str = "not") -> "Clause":
        """`negator` is "not", "never" or "no longer"."""
        words, at, finite = self.words, self.verb, self.finite
        if not self.owner:
            return replace(self, words=("it", "is", "not", "true", "that", *words))
        before, after, marker = words[:at], words[at + 1 :], tuple(negator.split())
        is_had = finite in PERFECT_AUXILIARIES and not self._is_perfect()
        if (finite, negator) == ("can", "not"):
            return replace(self, words=("cannot", *before, *after), verb=0)
        if (finite in AUXILIARIES or finite in MODALS) and not is_had:
            return replace(self, words=(finite, *marker, *before, *after), verb=0)
        if negator != "not":
            return replace(self, words=(*marker, *words), verb=at + len(marker))
        if is_had and after and (after[0] in INDEFINITE_ARTICLES or _is_bare_noun(after[0])):
            rest = after[after[0] in INDEFINITE_ARTICLES :]
            return replace(self, words=(*before, finite, "no", *rest))
        lemma = _present_lemma(finite)
        helper = "did" if lemma is None else "do" if lemma == finite else "does"
        lemma = lemma or dictionary.lemma_as(finite, "VBD") or finite
        return replace(self, words=(helper, "not", *before, lemma, *after), verb=0)

    def _verbs(self) -> list[int]:
        joined = (at + 1 for at, word in enumerate(self.words[:-1]) if word in ("and", "or"))
        last = self.verb + 2 + (self.finite in COPULA_NUMBERS and self.words[1] not in ARTICLES)
        others = (at for at in joined if at == last or self.words[at] in AUXILIARIES)
        return [self.verb, *(at for at in others if _present_lemma(self.words[at]))]

    def _is_perfect(self) -> bool:
        following = self.words[self.verb + 1 : self.verb + 2]
        return self.finite in PERFECT_AUXILIARIES and any(
            dictionary.lemma_as(word, "VBN") and not dictionary.is_noun(word) for word in following
        )


def _is_bare_noun(word: str) -> bool:
    return word not in SLOTS and word not in FUNCTION_WORDS


def _present_lemma(word: str) -> str | None:
    if word in ("is", "are"):
        return "be"
    if word in MODALS or word == "cannot" or dictionary.lemma_as(word, "VBD"):
        return None
    guess = agree(word, True) if word.endswith("s") else None
    return dictionary.lemma_as(word, "VBZ", "VBP") or guess


def is_finite(word: str) -> bool:
    """An unknown word counts if it has a verb's ending, as "methylates" has."""
    if word in MODALS or word in COPULA_NUMBERS or word == "cannot":
        return True
    if dictionary.is_known(word):
        return dictionary.lemma_as(word, "VBZ", "VBD", "VBP") is not None
    return word.islower() and word[0].isalnum() and word.endswith(("s", "ed"))


def is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and dictionary.has(word, dictionary.ADVERB))


def tokens_of(text: str) -> Words:
    """The words and slots of a phrase, with `TOUCH` between a slot and what touches it."""
    found = list(_TOKEN.finditer(text))
    meeting = (at for at in range(1, len(found)) if found[at - 1].end() == found[at].start())
    touching = {at for at in meeting if found[at][0] in _TOUCHABLE and found[at - 1][0] not in ",;"}
    tokens: list[str] = []
    for at, each in enumerate(found):
        follows = at and found[at - 1][0] in _TOUCHABLE and found[at - 1].end() == each.start()
        if at in touching or (follows and (each[0] not in _PUNCTUATION or at + 1 in touching)):
            tokens.append(TOUCH)
        tokens.append(each[0].replace("{{", "{").replace("}}", "}"))
    return tuple(tokens)


def text_of(tokens: Iterable[str]) -> str:
    """The phrase that has these words and slots."""
    text = re.sub(rf" ?{re.escape(TOUCH)} ?", "", " ".join(tokens).strip())
    return re.sub(r" (?=[,;)]|'s\b)|(?<=\() ", "", text)


def with_braces_doubled(words: str) -> str:
    """The words as a phrase must have them, lest a brace be taken for a slot's."""
    return words.replace("{", "{{").replace("}", "}}")


@lru_cache(maxsize=65536)
def parse_clause(text: str) -> Clause:
    """The clause of a phrase such as "{subject}'s motto is {object}"."""
    tokens = tokens_of(text)
    first = next((at for at, token in enumerate(tokens) if token in SLOTS), None)
    if first is None or EVENT in tokens:
        return Clause("", tokens)
    owner, rest = tokens[first], tokens[first + 1 :]
    noun: Words = ()
    link = "of"
    if first == 0 and rest[:1] == ("'s",):
        end = next((at for at, word in enumerate(rest) if word in AUXILIARIES), 0)
        noun, rest = rest[1:end], rest[end:]
    elif first > 2 and tokens[0] == "the" and tokens[first - 1] in PREPOSITIONS:
        noun, link = tokens[1 : first - 1], tokens[first - 1]
    verb = next((at for at, word in enumerate(rest) if not _precedes_verb(word, rest[at + 1 :])), 0)
    is_noun_phrase = not noun or (
        AUXILIARIES.isdisjoint(noun) and noun[head_position(noun)] not in SLOTS
    )
    if (first and not noun) or not rest or not is_finite(rest[verb]) or not is_noun_phrase:
        return Clause("", tokens)
    return Clause(owner, rest, verb, noun, link)


def _precedes_verb(word: str, rest: Words) -> bool:
    return is_adverb(word) and any(is_finite(each) or is_adverb(each) for each in rest[:1])


def is_collective(words: str) -> bool:
    """ "Greeks *are an* ethnic group" and "they *are the mascot*" do not suit a list."""
    found = re.search(r"\b(?:are|were) +(an?\b|(?:the )?[a-z ]+?(?= of\b| *$))", words)
    if not found or found[1] in INDEFINITE_ARTICLES:
        return bool(found)
    noun = found[1].removeprefix("the ").split() or [""]
    is_bare = FUNCTION_WORDS.isdisjoint(noun) and not dictionary.lemma_as(noun[0], "VBN")
    return is_bare and dictionary.is_count(noun[-1])
