"""From a plan to a sentence: determiners, coordination, agreement and voice."""

from collections import Counter
from typing import NamedTuple

from corpora.kbgen.events import Argument
from grammars.english import markers
from grammars.english.articles import BARE, DEFINITE, INDEFINITE, article, further, numeral
from grammars.english.coordination import coordinated
from grammars.english.morphology import agree, conjugate, is_plural
from grammars.english.prepositions import before_preposition
from grammars.english.surface import write_sentence
from grammars.model import frames
from grammars.model.vocabulary import Vocabulary
from realiser.frames.plan import FramePlan

_SUBJECTS = (frames.SUBJECT, frames.PASSIVE_SUBJECT)
_PLACES = ("prep_in", "prep_at", "prep_inside")


class _Phrase(NamedTuple):
    words: list[str]
    plural: bool


def say(plan: FramePlan, vocabulary: Vocabulary) -> str:
    mentioned: set[str] = set()
    phrases = [
        (slot, _coordination(arguments, slot, mentioned, vocabulary))
        for slot, arguments in zip(frames.slots(plan.frame), plan.fillers, strict=True)
    ]
    if plan.supported:
        return write_sentence(_with_light_verb(plan.head, phrases, vocabulary))
    subjects = [phrase for slot, phrase in phrases if slot in _SUBJECTS]
    is_plural_subject = bool(subjects) and subjects[0].plural
    is_passive = frames.PASSIVE_SUBJECT in plan.frame or frames.PASSIVE_AUXILIARY in plan.frame
    remaining = iter(phrases)
    words: list[str] = []
    for part in plan.frame:
        if part in frames.DEPENDENCIES:
            marked = _marked(*next(remaining))
            words[-1:] = [before_preposition(each, marked[0]) for each in words[-1:]]
            words += marked
        elif part == frames.VERB and is_passive:
            words += [agree(markers.COPULA, is_plural_subject), conjugate(plan.head, "VBN")]
        elif part == frames.VERB:
            tag = "VBZ" if subjects and not is_plural_subject else "VB"
            words.append(conjugate(plan.head, tag))
        elif part == frames.NOUN and words and subjects:
            words += [agree(markers.COPULA, is_plural_subject), plan.head]
        elif part != frames.PASSIVE_AUXILIARY:
            words.append(plan.head)
    return write_sentence(words)


def _with_light_verb(
    noun: str, phrases: list[tuple[str, _Phrase]], vocabulary: Vocabulary
) -> list[str]:
    """Says "the baking of dough occurs" or, with a role as the verb, "... produces bread"."""
    inner = [each for each in phrases if each[0] in ("prep_of", frames.AGENT)]
    outer = phrases[len(inner) :]
    usage = vocabulary.of_head(noun)
    is_counted = usage.indefinite > usage.bare or not (usage.before_of or vocabulary.is_mass(noun))
    has_article = is_counted or any(slot == "prep_of" for slot, _ in inner)
    words = [DEFINITE, noun] if has_article else [noun]
    words += [word for each in inner for word in _marked(*each)]
    main = next((each for each in reversed(outer) if each[0] in frames.PARTICIPIAL), None)
    # After the main verb's object, "from a tank" would be read as part of that object.
    if main and all(slot in frames.PARTICIPIAL or slot in _PLACES for slot, _ in outer):
        outer.remove(main)
        words += [conjugate(frames.PARTICIPIAL[main[0]], "VBZ"), *main[1].words]
    else:
        words.append(markers.HAPPENING)
    return words + [word for each in outer for word in _marked(*each)]


def _marked(slot: str, phrase: _Phrase) -> list[str]:
    if slot in frames.PARTICIPIAL:
        participle = conjugate(frames.PARTICIPIAL[slot], "VBG")
        return [*([] if participle == markers.INSTRUMENTAL else [","]), participle, *phrase.words]
    if slot.startswith("prep_"):
        return [*slot.split("_")[1:], *phrase.words]
    return [markers.AGENT, *phrase.words] if slot == frames.AGENT else phrase.words


def _coordination(
    arguments: tuple[Argument, ...], slot: str, mentioned: set[str], vocabulary: Vocabulary
) -> _Phrase:
    types = Counter({each.variable: each.type for each in arguments}.values())
    conjuncts = [
        _Phrase([vocabulary.noun(label)], False)
        if slot == "amod"
        else _noun_phrase(label, count, label in mentioned, vocabulary)
        for label, count in types.items()
    ]
    mentioned.update(types)
    tokens = coordinated(conjuncts)
    words = [word for each in tokens for word in ([each] if isinstance(each, str) else each.words)]
    return _Phrase(words, len(conjuncts) > 1 or conjuncts[0].plural)


def _noun_phrase(label: str, count: int, is_second: bool, vocabulary: Vocabulary) -> _Phrase:
    """A type's noun phrase, with the number and the determiner that the text prefers."""
    noun = vocabulary.noun(label)
    plural = noun if is_plural(noun) else vocabulary.plural(noun, label)
    if count > 1:
        return _Phrase([numeral(count), plural], True)
    if is_plural(noun):
        return _Phrase([noun], True)
    one, many = vocabulary.of_head(noun), vocabulary.of_head(plural)
    is_mass = vocabulary.is_mass(noun) or bool(one.bare and not (one.indefinite or many.total))
    if one.definite > 2 * (one.indefinite + one.bare + many.bare + 1) and not is_second:
        return _Phrase([DEFINITE, noun], False)
    as_plural = not is_mass and 2 * many.total > one.total
    determiner = article(BARE if is_mass or as_plural else INDEFINITE, noun)
    determiner = further(as_plural, is_mass) if is_second else determiner
    return _Phrase([*determiner.split(), plural if as_plural else noun], as_plural)
