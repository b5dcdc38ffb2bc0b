"""Projects a dependency tree into Penn-style phrases."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from corpora.phrase import Phrase
from grammars.english.lists import word_set
from grammars.parts import FINITE_TAGS
from induction.parsers.dependencies import NO_HEAD, SUBJECTS, Word, dependents_of, repair
from induction.parsers.punctuation import place_punctuation

# Part of each cached parse's key: raise it with any change to the trees that `project` gives.
VERSION = 2

_AUXILIARIES = frozenset(("aux", "auxpass"))
_NOMINALS = frozenset(("nsubj", "nsubjpass", "dobj", "pobj", "poss", "expl"))
_PREMODIFIERS = frozenset(("det", "predet", "amod", "compound", "nmod", "nummod", "quantmod"))
_FUNCTION_WORDS = _AUXILIARIES | {"punct", "cc", "preconj", "mark", "case", "neg", "det"}
_RELATIVE_OPENERS = word_set("parsing", "relative_openers")
_WH_TAGS = frozenset(("WDT", "WP", "WP$", "WRB"))
_WH_LABELS = {"NP": "WHNP", "PP": "WHPP", "ADVP": "WHADVP", "ADJP": "WHADJP"}


def project(words: Sequence[Word]) -> Phrase:
    """One tree over all the words, in their order, even where they have several roots."""
    repaired = repair(words)
    root = next(position for position, word in enumerate(repaired) if word.head == NO_HEAD)
    return place_punctuation(_Projection(repaired).phrase(root))


def _node(label: str, *children: Phrase) -> Phrase:
    return Phrase(label, children)


def _adjoined(phrase: Phrase, after: Sequence[Phrase]) -> Phrase:
    return _node(phrase.label, phrase, *after) if after else phrase


class _Projection:
    """Builds the phrases of one sentence. Its methods take a word as its position."""

    def __init__(self, words: Sequence[Word]) -> None:
        self._words = words
        self._dependents = dependents_of(words)

    def phrase(self, head: int) -> Phrase:
        """All that depends on the word, with the word."""
        word = self._words[head]
        if not self._dependents[head]:
            if word.relation in _FUNCTION_WORDS:
                return self._leaf(head)
            if word.relation == "prt":
                return _node("PRT", self._leaf(head))
        category = self._category(head)
        if category == "VP":
            return self._clause(head)
        own, coordination = self._split_at(self._right(head), self._conjuncts(head))
        left = self._left(head)
        # "Both" and "either" stand outside the first conjunct.
        opener = left[:1] if coordination and left and self._is(left[0], "preconj") else []
        left = left[len(opener) :]
        if category == "NP":
            first = self._noun_phrase(left, head, own)
        else:
            first = _node(category, *self._modifiers(left), self._leaf(head), *self._phrases(own))
        if not coordination:
            return first
        alike = all(self._category(each) == category for each in self._conjuncts(head))
        listed, shared = self._split_after_conjuncts(coordination)
        label = category if alike or category == "NP" else "UCP"
        whole = _node(label, *self._phrases(opener), first, *self._phrases(listed))
        return _adjoined(whole, self._phrases(shared))

    def _category(self, head: int) -> str:
        tag, relation = self._words[head].tag, self._words[head].relation
        relations = {self._words[each].relation for each in self._dependents[head]}
        # The arcs outvote the tag: the tagger often reads a verb as a noun.
        if relations & (SUBJECTS | _AUXILIARIES):
            return "VP"
        if relations & {"pobj", "pcomp"}:
            return "PP"
        if "det" in relations or (relation in _NOMINALS and "dobj" not in relations):
            return "NP"
        if tag.startswith("VB") or tag == "MD" or "dobj" in relations:
            return "ADJP" if relation in ("acomp", "amod") else "VP"
        if tag in ("IN", "TO"):
            return "ADVP" if relation == "advmod" else "PP"
        if tag.startswith("JJ"):
            return "ADJP"
        return "ADVP" if tag in ("RB", "RBR", "RBS", "RP", "WRB") else "NP"

    def _noun_phrase(self, left: list[int], head: int, right: list[int]) -> Phrase:
        base = [piece for each in left for piece in self._premodifier(each)]
        base.append(self._leaf(head))
        # "Apollo 11" and "the cell 's" are base phrases too.
        while right and self._is(right[0], "case", "nummod") and not self._dependents[right[0]]:
            base.append(self._leaf(right[0]))
            right = right[1:]
        return _adjoined(_node("NP", *base), self._phrases(right))

    def _premodifier(self, head: int) -> list[Phrase]:
        if not self._dependents[head]:
            return [self._leaf(head)]
        if self._is(head, "amod") and self._has(head, "advmod", "conj"):
            return [_node("ADJP", *self._leaves(head))]
        if self._is(head, "nummod") and self._has(head, "advmod", "quantmod"):
            return [_node("QP", *self._leaves(head))]
        return self._leaves(head) if self._is(head, *_PREMODIFIERS) else [self.phrase(head)]

    def _clause(self, verb: int) -> Phrase:
        left = self._left(verb)
        opening = self._opening(verb)
        start = self._start_of_predicate(verb, len(opening))
        clauses = [each for each in self._conjuncts(verb) if self._has(each, *SUBJECTS)]
        right, coordination = self._split_at(self._right(verb), clauses)
        predicate = self._verb_phrase(left[start:], verb, right)
        before = self._phrases(left[len(opening) : start])
        others = self._phrases(coordination)
        if self._is_bare_predicate(verb):
            return _adjoined(_node("VP", *before, *predicate.children), others)
        clause = _node("S", *before, predicate)
        # "that A and that B" joins above the opening words, "that A and B" below them.
        joins_above = any(self._opening(each) for each in clauses)
        if not joins_above:
            clause = _adjoined(clause, others)
        if opening or self._lacks_only_that(verb):
            clause = _node("SBAR", *opening, clause)
        return _adjoined(clause, others) if joins_above else clause

    def _opening(self, verb: int) -> list[Phrase]:
        """The complementiser or wh-phrase of a subordinate clause: a piece for each dependent."""
        if self._words[verb].head == NO_HEAD:
            return []
        left = self._left(verb)
        skipped = next((n for n, each in enumerate(left) if not self._is(each, "punct")), 0)
        for place, each in enumerate(left):
            if place == skipped and self._is_wh(each, verb):
                *marks, phrase = self._phrases(left[: place + 1])
                inside = phrase.children or (phrase,)
                return [*marks, _node(_WH_LABELS.get(phrase.label, "WHNP"), *inside)]
            if self._is(each, *SUBJECTS, *_AUXILIARIES):
                left = left[:place]
                break
        ends = [place + 1 for place, each in enumerate(left) if self._is(each, "mark")]
        return self._modifiers(left[: max(ends, default=0)])

    def _is_wh(self, head: int, verb: int) -> bool:
        if self._is(verb, "relcl") and self._words[head].text.lower() in _RELATIVE_OPENERS:
            return True
        return not self._is(head, "advcl", "csubj", "ccomp") and self._holds_wh_word(head)

    def _holds_wh_word(self, head: int) -> bool:
        return self._words[head].tag in _WH_TAGS or any(
            self._holds_wh_word(each)
            for each in self._dependents[head]
            if self._is(each, "det", "poss", "prep", "pobj", "advmod", "amod")
        )

    def _start_of_predicate(self, verb: int, opening: int) -> int:
        """How many of the dependents before the verb stay outside its phrase."""
        left = self._left(verb)
        subjects = [place for place, each in enumerate(left) if self._is(each, *SUBJECTS)]
        after_subject = max(opening, subjects[-1] + 1 if subjects else 0)
        places = range(after_subject, len(left))
        return next((place for place in places if self._is(left[place], *_AUXILIARIES)), len(left))

    def _is_bare_predicate(self, verb: int) -> bool:
        """Whether it has no S: a conjunct that shares its subject, or a participle on a noun."""
        if self._has(verb, *SUBJECTS, "mark") or self._opening(verb):
            return False
        return self._is(verb, "conj") or (self._is(verb, "acl") and self._form(verb) != "TO")

    def _lacks_only_that(self, verb: int) -> bool:
        follows_head = self._words[verb].head < verb
        is_finite = self._form(verb) in FINITE_TAGS
        return self._is(verb, "relcl", "ccomp") and follows_head and is_finite

    def _verb_phrase(self, left: list[int], verb: int, right: list[int]) -> Phrase:
        """The verb's phrase, in which each auxiliary and its adverbs stand over the rest."""
        conjuncts = [each for each in right if self._is(each, "conj")]
        own, coordination = self._split_at(right, conjuncts)
        verbs = [*(each for each in left if self._is(each, *_AUXILIARIES)), verb]
        joined_at = self._verb_to_join(verbs, conjuncts[0]) if conjuncts else None
        phrase = _node("VP", self._leaf(verb), *self._phrases(own))
        if joined_at == verb:
            phrase = _adjoined(phrase, self._phrases(coordination))
        for auxiliary, following in reversed(list(pairwise(verbs))):
            adverbs = self._phrases(each for each in left if auxiliary < each < following)
            phrase = _node("VP", *self._leaves(auxiliary), *adverbs, phrase)
            if joined_at == auxiliary:
                phrase = _adjoined(phrase, self._phrases(coordination))
        return phrase

    def _verb_to_join(self, verbs: list[int], conjunct: int) -> int:
        """The verb that a conjunct joins: "made" in "is made and used", "is" before "and has"."""
        form = self._form(conjunct)
        alike = [each for each in verbs if self._words[each].tag == form]
        if alike:
            return alike[-1]
        return verbs[0] if form in FINITE_TAGS else verbs[-1]

    def _form(self, verb: int) -> str:
        """The tag of the first auxiliary, or else of the verb."""
        first = next((each for each in self._left(verb) if self._is(each, *_AUXILIARIES)), verb)
        return self._words[first].tag

    def _split_at(self, right: list[int], conjuncts: list[int]) -> tuple[list[int], list[int]]:
        """The dependents before the first of the conjuncts and its "and", and the rest."""
        if not conjuncts:
            return right, []
        place = right.index(conjuncts[0])
        while place and self._is(right[place - 1], "cc", "advmod", "punct"):
            before = right[:place]
            last_conjunct = max((each for each in before if self._is(each, "conj")), default=-1)
            # An adverb goes with the conjunct only after the conjunction: "and then".
            if not any(self._is(each, "cc") for each in before if each > last_conjunct):
                break
            place -= 1
        return right[:place], right[place:]

    def _split_after_conjuncts(self, dependents: list[int]) -> tuple[list[int], list[int]]:
        end = max(place for place, each in enumerate(dependents) if self._is(each, "conj")) + 1
        return dependents[:end], dependents[end:]

    def _conjuncts(self, head: int) -> list[int]:
        return [each for each in self._right(head) if self._is(each, "conj")]

    def _left(self, head: int) -> list[int]:
        return [each for each in self._dependents[head] if each < head]

    def _right(self, head: int) -> list[int]:
        return [each for each in self._dependents[head] if each > head]

    def _is(self, position: int, *relations: str) -> bool:
        return self._words[position].relation in relations

    def _has(self, head: int, *relations: str) -> bool:
        return any(self._is(each, *relations) for each in self._dependents[head])

    def _phrases(self, heads: Iterable[int]) -> list[Phrase]:
        return [self.phrase(head) for head in heads]

    def _modifiers(self, heads: Iterable[int]) -> list[Phrase]:
        """The words' phrases, a lone word being just a leaf: "(ADJP very thin)"."""
        return [self.phrase(head) if self._dependents[head] else self._leaf(head) for head in heads]

    def _leaf(self, position: int) -> Phrase:
        return Phrase(self._words[position].tag, word=self._words[position].text)

    def _leaves(self, head: int) -> list[Phrase]:
        before = [leaf for each in self._left(head) for leaf in self._leaves(each)]
        after = [leaf for each in self._right(head) for leaf in self._leaves(each)]
        return [*before, self._leaf(head), *after]
