"""The present tense, said of someone who the input says has died: "died in 1960 and plays for"."""

from collections.abc import Iterator

from grammars.english import dictionary
from grammars.english.kinds import ends_its_subject
from grammars.english.lists import word_set
from grammars.english.words import INDEFINITE_ARTICLES
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.faults.vocabulary import listed

_ENDED = word_set("kinds", "ended_values")
_STAND_INS, _LASTING = listed("subject_stand_ins"), listed("lasting_verbs")


def tense_faults(text: CheckedText) -> Iterator[Finding]:
    ended = {
        triple.subject
        for triple, value in text.facts()
        if (ends_its_subject(triple.relation) and value.truth is not False)
        or value.text.lower() in _ENDED
    }
    for triple, value in text.facts():
        if triple.subject in ended and value.text.lower() not in _ENDED:
            for place in text.mentions[triple.object]:
                if (verb := _present_verb(triple.subject, place.start, text)) is not None:
                    said = text.written(range(verb, place.stop))
                    yield Finding(
                        "tense", f'"{said}", though {text.label(triple.subject)} is no more'
                    )


def _present_verb(subject: str, object_at: int, text: CheckedText) -> int | None:
    """Where the verb stands that links the subject to the object, if it is in the present."""
    ends = {place.stop for place in text.mentions[subject]}
    at = object_at - 1
    while at >= 0 and at not in text.in_terms and text.clauses[at] == text.clauses[object_at]:
        word = text.words[at]
        lemma = dictionary.lemma_as(word, "VBZ")
        follows_subject = at in ends or text.word(at - 1) in _STAND_INS
        if (follows_subject or text.before(at).split()[-1:] == ["and"]) and lemma:
            # "Is buried in" and "has a son" stay true, and "is a pilot" does not.
            is_lasting = lemma in _LASTING or lemma == "have"
            if is_lasting or (lemma == "be" and text.word(at + 1) not in INDEFINITE_ARTICLES):
                return None
            return at
        at -= 1
    return None
