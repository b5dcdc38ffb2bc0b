"""Cuts a sentence into a tree and a phrase for each attribute, unless it says anything else."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from corpora.attributes import TRUTH_VALUES, slot_words
from grammars.english import dictionary, markers
from grammars.english.lists import word_set
from grammars.english.words import AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS, RELATIVES
from grammars.model.attribute_grammar import STOPS, SUBJECT, VALUE, Tokens
from induction.attributes.cues import Cues, asked
from induction.attributes.texts import TextWord, TrainingText

_NEGATIVES = word_set("faithfulness", "negatives")
_DEGREES = word_set("attributes", "degrees")
_OPINIONS = word_set("attributes", "opinions")
_CONTRASTS = word_set("attributes", "contrasts")
_FRAMING_VERBS = word_set("attributes", "framing_verbs")
_CLAUSE_STARTS = word_set("attributes", "clause_starts")
_SUBJECTS = (SUBJECT, markers.NEUTER, markers.PLURAL)
_, _CONTRACTED_NEGATOR = markers.NEGATORS
# The most small words inside a phrase: "range *of* 20", "not *a* child-friendly".
_WIDEST_GAP = 2
_LIST = re.compile(rf"{re.escape(VALUE)}(?:(?: ,| {markers.COORDINATOR}| /)* {re.escape(VALUE)})*")


class Cut(NamedTuple):
    """A sentence as a tree with slots, and the phrase in each slot."""

    tree: Tokens
    phrases: dict[str, Tokens]


def cut(words: Sequence[TextWord], text: TrainingText, cues: Cues) -> Cut | None:
    """The sentence's cut; None if an attribute is said twice, or in part, or the input lacks it."""
    tags = _tags(words, text, cues)
    tree: list[str] = []
    phrases: dict[str, Tokens] = {}
    for slot, run in groupby(zip(tags, words, strict=True), lambda each: each[0]):
        own = [word for _, word in run]
        if not slot:
            tree += (word.text for word in own)
            continue
        if slot in phrases or slot not in text.attributes:
            return None
        names = sorted(word.name for word in own if word.name)
        if names and names != sorted(text.attributes[slot].names):
            return None
        phrases[slot] = tuple(_LIST.sub(VALUE, " ".join(word.text for word in own)).split())
        if phrases[slot].count(VALUE) > 1:
            return None
        tree.append(slot)
    return Cut(tuple(tree), phrases)


def is_faithful_tree(found: Cut, text: TrainingText, cues: Cues) -> bool:
    """Whether the tree is a sentence, and its own words say nothing that its slots do not."""
    tree, phrases = found
    # An act may praise or deny, unless that depends on a value that another input may change.
    values = {text.attributes[slot].value for slot in phrases}
    is_neutral = not text.act or not values.isdisjoint(_DEGREES | TRUTH_VALUES)
    for at, word in enumerate(tree):
        if word in phrases or word in STOPS or word in (SUBJECT, ",", markers.POSSESSIVE):
            continue
        if word in cues.values or word in _DEGREES or word in _CONTRASTS:
            return False
        if is_neutral and (is_negative(word) or word in _OPINIONS):
            return False
        if slot := cues.slots.get(word):
            is_licensed = slot in phrases or asked(slot) in phrases
        else:
            is_licensed = word in FUNCTION_WORDS or word in cues.general[text.act]
        # In "near the Mill, which is cheap", it is the Mill that is cheap.
        host = next((each for each in reversed(tree[:at]) if each != ","), "")
        if not is_licensed or (word in RELATIVES and _ends_in_name(host, found, text)):
            return False
        if word in _CLAUSE_STARTS and _is_run_on(tree[:at], phrases):
            return False
    words = [word for each in tree for word in phrases.get(each, (each,))]
    is_plain = tree[-1] == "." and tree.count(SUBJECT) < 2 and tree.count(markers.COORDINATOR) < 2
    return (bool(text.act) or is_plain) and _has_verb(words)


def is_faithful_phrase(slot: str, value: str, tokens: Tokens, cues: Cues) -> bool:
    """Whether it denies nothing that is so, names no other value, and shows its attribute."""
    if sum(map(is_negative, tokens)) > (value == markers.DENIAL):
        return False
    if tokens == (VALUE,):
        return value not in _DEGREES
    return all(
        (slot, value) in cues.values[word] and VALUE not in tokens
        for word in tokens
        if word in cues.values
    ) and (VALUE not in tokens or _OPINIONS.isdisjoint(tokens))


def is_negative(word: str) -> bool:
    return word.endswith(_CONTRACTED_NEGATOR) or not _NEGATIVES.isdisjoint(word.split("-"))


def _tags(words: Sequence[TextWord], text: TrainingText, cues: Cues) -> list[str]:
    """The slot of the phrase that each word is in, if any."""
    questions = {w: slot for slot in text.attributes if "?" in slot for w in slot_words(slot)}

    def cued(word: TextWord) -> str:
        if word.text in questions and word.text not in FUNCTION_WORDS:
            return questions[word.text]
        slot = cues.slots.get(word.text, "") if not _is_frame(word.text) else ""
        return asked(slot) if slot and asked(slot) in text.attributes else slot

    tags = list(map(cued, words))
    for at, word in enumerate(words):
        if word.slots:
            # "high" may be the value of two attributes, and belongs to the nearer.
            near = (tags[p] for p in (at + 1, at - 1, at - 2, at - 3) if 0 <= p < len(tags))
            tags[at] = next((each for each in near if each in word.slots), word.slots[0])
    tagged = [at for at, tag in enumerate(tags) if tag]
    for left, right in pairwise(tagged):
        gap = [word.text for word in words[left + 1 : right]]
        is_small = all(each in FUNCTION_WORDS or each in ",/" or is_negative(each) for each in gap)
        if tags[left] == tags[right] and len(gap) <= _WIDEST_GAP and is_small:
            tags[left:right] = [tags[left]] * (right - left)
    for at, word in enumerate(words):
        following = next((each for each in tagged if 0 < each - at <= _WIDEST_GAP), 0)
        if is_negative(word.text) and not tags[at] and following:
            tags[at:following] = [tags[following]] * (following - at)
    return tags


@lru_cache(maxsize=65536)
def _is_frame(word: str) -> bool:
    """Whether the word stays in the tree, as a preposition or a verb does.

    What fills a slot is then of few kinds.
    """
    if word in PREPOSITIONS or word in _NEGATIVES or word in _FRAMING_VERBS:
        return True
    return bool(dictionary.lemma_as(word, "VBZ", "VBG")) and not dictionary.is_noun(word)


def _is_run_on(before: Tokens, phrases: Mapping[str, Tokens]) -> bool:
    """Whether a clause has ended, with nothing to join the next: "A serves B, it is in C"."""
    start = max((at for at, each in enumerate(before, 1) if each in STOPS), default=0)
    words = [word for each in before[start:] for word in phrases.get(each, (each,))]
    is_unjoined = bool(words) and (before[-1] in phrases or before[-1] in (",", SUBJECT))
    return is_unjoined and _has_verb(words)


def _ends_in_name(token: str, found: Cut, text: TrainingText) -> bool:
    is_last = found.phrases.get(token, ())[-1:] == (VALUE,)
    return is_last and text.attributes[token].names[-1][0].isupper()


def _has_verb(words: Sequence[str]) -> bool:
    """Whether there is a finite verb before any relative clause."""
    for previous, word in pairwise(("", *words)):
        if previous in _SUBJECTS and dictionary.lemma_as(word, "VBZ", "VBP", "VBD"):
            return True
        if word in RELATIVES and word != words[0] and "," not in words:
            return False
        if word in AUXILIARIES or word == markers.POSSESSIVE or _is_finite(word):
            return True
    return False


def _is_finite(word: str) -> bool:
    is_verb = _is_frame(word) or not dictionary.is_noun(word)
    return is_verb and bool(dictionary.lemma_as(word, "VBZ", "VBP"))
