"""Which pieces and frames can be trusted to say their attributes, and nothing else."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from corpora.attributes import UNNAMED_VALUES
from corpora.scenario import NO_VALUE
from grammars.english import dictionary, markers
from grammars.english.acts import QUESTION, Force, kind_of
from grammars.english.attributes import words as english
from grammars.english.attributes.forms import CLOSE, OPEN, PREDICATES, STOPS, VALUE
from grammars.english.attributes.words import is_negative
from grammars.english.clauses import SUBJECT, Words
from grammars.english.words import FUNCTION_WORDS, PREPOSITIONS, RELATIVES
from grammars.model.attribute_entries import INDIFFERENT, has_plural_place
from induction.attributes.lessons import AttributeLesson, Study, Utterance
from induction.attributes.tagging import FOREIGN, TaggedWord

# A paraphrase says a value if it came with it so often, and in so many of its uses.
_LEAST_USES, _LEAST_PRECISION = 2, 0.9
_MOST_NAMED = 0.6
# A denial may stand far from its words, so those that affirm are trusted sooner.
_LEAST_AFFIRMATION = 0.5
# An act's opinion may suit two neighbouring values, as "enjoyed" does.
_LEAST_FOR_OPINION = 0.35
_TYPED = re.compile(r'[_"()]')
_MARKS = frozenset((OPEN, CLOSE, SUBJECT, VALUE, ",", markers.POSSESSIVE, *STOPS, *PREDICATES))


class Use(NamedTuple):
    """The `core` words that a text has for a value, and whether they deny, or leave it open."""

    slot: str
    value: str
    core: Words
    is_denied: bool
    is_open: bool

    @classmethod
    def of(cls, slot: str, value: str, core: Words, words: Words) -> "Use":
        is_denied = value in UNNAMED_VALUES and any(map(is_negative, words))
        indifference = english.INDIFFERENCE.intersection(words)
        is_open = bool(indifference - {markers.FREE_CHOICE} if is_denied else indifference)
        return cls(slot, value, core, is_denied, is_open and value in UNNAMED_VALUES)


def uses_in_frame(utterance: Utterance, lesson: AttributeLesson) -> list[Use]:
    """One for each attribute that the frame says in its own words, in their order."""
    frame, attributes = utterance.division.frame, lesson.text.attributes
    words = tuple(each.text for each in frame)
    slots = dict.fromkeys(each.slot for each in frame if each.slot in attributes)
    return [
        Use.of(slot, attributes[slot].value, tuple(e.text for e in frame if e.slot == slot), words)
        for slot in slots
    ]


class Trust:
    """Judges by all the uses in some lessons."""

    def __init__(self, study: Study, lessons: Iterable[AttributeLesson]) -> None:
        self._study, self._cues = study, study.cues
        self._uses, self._totals = Counter[Use](), Counter[Use]()
        for lesson in lessons:
            attributes = lesson.text.attributes
            for utterance in lesson.utterances:
                self._uses.update(
                    Use.of(each.slot, attributes[each.slot].value, each.core, each.words)
                    for each in utterance.division.pieces
                )
                if utterance.division.is_sound:
                    self._uses.update(uses_in_frame(utterance, lesson))
        self._plain, self._of_value = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        self._usual: dict[tuple[str, str], Words] = {}
        for use, times in self._uses.most_common():
            self._totals[use._replace(value="")] += times
            self._of_value[use[:2]] += times
            self._plain[use[:2]] += times * (VALUE in use.core or use.is_denied)
            self._usual.setdefault(use[:2], use.core)
        self.piece = cache(self._piece)

    def depends_on_value(self, use: Use) -> bool:
        return VALUE not in use.core or not self._cues.bound.isdisjoint(use.core)

    def _says(self, use: Use, least: float = _LEAST_PRECISION) -> bool:
        """Whether the words give this value: its name, or a paraphrase, and no other value's."""
        slot, value, core = use[:3]
        others = (self._cues.values[word] for word in core if word in self._cues.values)
        if any((slot, value) not in each or VALUE in core for each in others):
            return False
        if VALUE in core:
            is_clear = core != (VALUE,) or value not in english.DEGREES
            return is_clear and (core.count(VALUE) == 1 or slot in self._study.tagger.classes)
        if use.is_open != (value == INDIFFERENT) or (
            use.is_denied and value == markers.AFFIRMATION
        ):
            return False
        times, total = self._uses[use], self._totals[use._replace(value="")]
        if value in (INDIFFERENT, NO_VALUE):
            return True
        if set(core) < set(self._usual[slot, value]) or slot not in self._study.closed:
            return False  # "friendly" is not "family friendly"
        if use.is_denied or value == markers.AFFIRMATION:
            return use.is_denied or times >= _LEAST_AFFIRMATION * total
        # "lightly built" has the value's own name, whatever else people use it for.
        if value not in UNNAMED_VALUES and any(each.startswith(value) for each in core):
            return times >= _LEAST_USES
        # Where most texts name a value, other words add to it: "lime" for a green colour.
        is_needed = self._plain[slot, value] < _MOST_NAMED * self._of_value[slot, value]
        is_bare = all(slot in self._cues.named.get(each, ()) for each in core)
        is_telling = times >= max(_LEAST_USES, least * total) and not is_bare
        return is_telling and (is_needed or least == _LEAST_FOR_OPINION)

    def _piece(self, use: Use, words: Words) -> bool:
        denials = sum(map(is_negative, words))
        if use.value == NO_VALUE or denials > (use.value in (markers.DENIAL, INDIFFERENT)):
            return False
        if use.value == INDIFFERENT:
            is_suited = english.leaves_open(words)
        else:
            is_suited = (english.SPEAKERS | english.PROVISOS).isdisjoint(words)
        is_suited &= use.slot not in english.COUNTS and not any(_TYPED.search(e) for e in words)
        if VALUE in words and not english.OPINIONS.isdisjoint(self._cues.bound.intersection(words)):
            return False  # the name has said it all
        return is_suited and self._says(use) and all(self._is_neutral(each, use) for each in words)

    def _is_neutral(self, word: str, *uses: Use) -> bool:
        """Whether the word brings no opinion or attribute besides these."""
        slots, named = {each.slot for each in uses}, self._cues.named.get(word, set())
        if slots & named or (word in self._cues.bound and any(word in e.core for e in uses)):
            return True
        is_loaded = (
            word in english.OPINIONS or word in english.CONTRASTS or word in english.PERSONAL
        )
        is_named = word in english.DEGREES and not any(word in each.value for each in uses)
        return not (is_loaded or is_named or (named and word in PREPOSITIONS))

    def frame(self, utterance: Utterance, lesson: AttributeLesson) -> bool:
        act, _, division = utterance
        frame, uses = division.frame, uses_in_frame(utterance, lesson)
        if not division.is_sound or any(each.slot == FOREIGN for each in frame):
            return False
        if not all(
            self._says(each, _LEAST_FOR_OPINION if act else _LEAST_PRECISION) for each in uses
        ):
            return False
        kind, words = kind_of(act), [each.text for each in frame]
        may_deny = any(each.value in (markers.DENIAL, INDIFFERENT, NO_VALUE) for each in uses)
        for token in frame:
            word = token.text
            if word in _MARKS:
                continue
            if is_negative(word) and not (may_deny or (act and kind.has_negative)):
                return False
            is_free = (
                bool(act) and (kind.praises or _is_own(word, act)) and word not in english.PERSONAL
            )
            if not (is_free or self._is_neutral(word, *uses)):
                return False
            is_general = word in self._cues.general[lesson.text.act] or word in FUNCTION_WORDS
            if not (token.slot or is_general or is_negative(word) or word in english.SPEAKERS):
                return False
        number = "pl" if has_plural_place(tuple(words)) else "sg"
        if _has_bare_name(frame) or (OPEN in words and english.disagrees(tuple(words), number)):
            return False
        if act:
            return self._says_act(utterance, lesson)
        # Without the name, a sentence must be one that goes on about the subject.
        earlier = takewhile(lambda each: each is not utterance, lesson.utterances)
        is_known = any(token.text == SUBJECT for each in earlier for token in each.tokens)
        is_placed = SUBJECT in words or is_known or not lesson.text.is_named
        return is_placed and not frame[0].slot and self._is_statement(words, uses)

    def _is_statement(self, words: Sequence[str], uses: Sequence[Use]) -> bool:
        if (
            words[-1] == QUESTION
            or not english.SPEAKERS.isdisjoint(words)
            or words.count(SUBJECT) > 1
        ):
            return False
        if any(each.value == NO_VALUE for each in uses) or markers.PLURAL in words:
            return False
        main = next((words[:at] for at, each in enumerate(words) if each in RELATIVES), words)
        has_verb = any(each in PREDICATES or self._study.tagger.is_verb(each) for each in main[1:])
        has_place = bool(uses) or OPEN in words or not PREDICATES.keys().isdisjoint(words)
        return has_verb and has_place

    def _says_act(self, utterance: Utterance, lesson: AttributeLesson) -> bool:
        """Whether the text has left nothing out, and its frame shows the act."""
        text, frame = lesson.text, utterance.division.frame
        words, kind = [each.text for each in frame], kind_of(utterance.act)
        said = {token.slot for each in lesson.utterances for token in each.tokens}
        if not said | self._study.tagger.classes >= text.attributes.keys():
            return False
        if (SUBJECT in words) != text.is_named or (kind.force is Force.ASKS and not _asks(words)):
            return False
        if not english.COUNTS.intersection(text.attributes) <= {each.slot for each in frame}:
            return False
        if text.attributes and not any(map(_is_verb, frame)):
            return False
        if kind.mark:
            return re.search(kind.mark, " ".join(words)) is not None
        if kind.force is Force.DENIES:
            return any(map(is_negative, words))
        plain = self._cues.general.get("", set()) | FUNCTION_WORDS | (_MARKS - {QUESTION})
        return not plain.issuperset(words) or any(
            e.slot and e.text in self._cues.bound for e in frame
        )


def _is_own(word: str, act: str) -> bool:
    """Whether the word marks the act, as "only" and "just to confirm" do."""
    kind = kind_of(act)
    return word in kind.words.split() or any(word in each.split() for each in kind.frames)


def _is_verb(token: TaggedWord) -> bool:
    is_finite = dictionary.lemma_as(token.text, "VBZ", "VBP", "VBD") or "'" in token.text[1:]
    is_finite = is_finite or token.text in english.FINITE_AUXILIARIES
    return token.text in PREDICATES or bool(is_finite and not token.is_head)


def _asks(words: Sequence[str]) -> bool:
    return QUESTION in words or markers.REQUEST in words


def _has_bare_name(frame: Sequence[TaggedWord]) -> bool:
    """Whether the name lacks its 's, as in "Fell One colour is"."""
    return any(a.text == SUBJECT and b.slot and not b.is_head for a, b in pairwise(frame))
