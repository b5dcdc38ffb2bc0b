"""Negation that a text loses or adds, and truth values that it prints."""

import re
from collections.abc import Iterator

from corpora.scenario import Triple
from grammars.english.paraphrases import lemmas
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.values import Value
from grammars.english.words import AUXILIARIES, FUNCTION_WORDS
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.faults.vocabulary import (
    label_words,
    listed,
    plain_words,
    qualifier_texts,
    relation_words,
    tells,
)

_NEGATIVES, _NOT_DENIED, _TRUTHS = map(listed, ("negatives", "not_denied", "printed_truths"))
_PREFIXES, _SUFFIXES = listed("negative_prefixes"), listed("negative_suffixes")
# "The does not inhibit of A is B" has the word, and denies nothing.
_AS_NOUN = re.compile(
    rf"\b(?:the|an?) (?:(?:{'|'.join(sorted(AUXILIARIES))}) (?:not|never) (?:\w+ )+?|(?:not|never) "
    r"(?:\w+ )?)of\b",
    re.IGNORECASE,
)


def polarity_faults(text: CheckedText) -> Iterator[Finding]:
    yield from _printed(text)
    negatives = _negatives(text)
    facts = [(triple, _is_denied(triple, value)) for triple, value in text.facts()]
    if not any(is_denied for _, is_denied in facts):
        if negatives and not any(map(_negatives, text.references)):
            word = "n't" if text.words[negatives[0]] == "t" else text.words[negatives[0]]
            yield Finding("polarity", f'"{word}" denies what the input does not')
        return
    if found := _AS_NOUN.search(text.text):
        yield Finding("polarity", f'"{found[0]}" denies nothing')
    denying = {text.clauses[at] for at in negatives}
    for triple, is_denied in facts:
        clauses = _clauses(triple, text, denying)
        if is_denied and not (denying & clauses if clauses else denying):
            # A reference without a negative shows that an opposite will do: "closed".
            if not any(_is_worded_like(text, each) for each in text.references):
                yield Finding("polarity", f"{triple.relation} is not denied")
        elif not is_denied and clauses and clauses <= denying and _is_alone(triple, text, facts):
            yield Finding("polarity", f"{triple.relation} is denied")


def negated_form(word: str, relation: str) -> bool:
    """Whether the word is one of the relation's with a negative affix: "unpaid", "cashless"."""
    stems = [word.removeprefix(each) for each in _PREFIXES]
    stems += [word.removesuffix(each) for each in _SUFFIXES]
    own = relation_words(relation)
    return word not in own and any(
        stem in lemmas(each) for stem in stems for each in own if stem != word
    )


def _is_denied(triple: Triple, value: Value) -> bool:
    return bool(relation_name(triple.relation).negator) != (value.truth is False)


def _printed(text: CheckedText) -> Iterator[Finding]:
    for triple, value in text.facts():
        if value.sort is Sort.TRUTH:
            for at in text.free:
                word = text.words[at]
                is_value = word in _TRUTHS or word == value.text
                is_denial = word == "no" and _is_determiner(at, text)
                if is_value and not is_denial and not tells(word, triple.relation):
                    yield Finding("polarity", f'"{word}" is printed as a value')


def _is_determiner(at: int, text: CheckedText) -> bool:
    following = text.word(at + 1)
    return bool(following) and following not in FUNCTION_WORDS and text.before(at + 1).isspace()


def _negatives(text: CheckedText) -> list[int]:
    scenario = text.scenario
    named = {
        word
        for each in scenario.instances.values()
        if each.value.sort is not Sort.TRUTH and not each.value.sort.is_amount
        for word in label_words(each)
    }
    whole = {
        w for v, each in scenario.instances.items() if text.mentions[v] for w in label_words(each)
    }
    # A name that is reworded, or a relation's own word, may hold a negative: "non-profit".
    own = (named - whole) | {w for each in scenario.triples for w in relation_words(each.relation)}
    limits = (e for each in scenario.instances.values() for e in qualifier_texts(each))
    own |= {word for each in limits for word in plain_words(each)}
    stated = [triple.relation for triple, value in text.facts() if value.sort is Sort.TRUTH]

    def is_negative(at: int) -> bool:
        word, following = text.words[at], text.word(at + 1)
        if word in own or following in _NOT_DENIED:
            return False
        if word == "no":
            return _is_determiner(at, text) and not following[0].isdigit()
        if word == "t":
            return text.before(at) in ("'", "\u2019")
        if word in _SUFFIXES:
            return any(tells(text.word(at - 1), relation) for relation in stated)
        is_listed = not _NEGATIVES.isdisjoint(lemmas(word))
        return is_listed or any(negated_form(word, relation) for relation in stated)

    return list(filter(is_negative, text.free))


def _clauses(triple: Triple, text: CheckedText, denying: set[int]) -> set[int]:
    """The clauses that say a fact. In "does not eat A, B and C", the first says all three."""
    telling = text.telling(triple.relation)
    telling += [at for at in text.free if negated_form(text.words[at], triple.relation)]
    objects = [place.start for place in text.mentions[triple.object]]
    found = set()
    for at in objects:
        clause = text.clauses[at]
        earlier = [t for t in telling if t < at and text.sentences[t] == text.sentences[at]]
        is_bare = not any(text.clauses[each] == clause for each in text.free)
        found.add(text.clauses[max(earlier)] if earlier and is_bare else clause)
    for at in () if objects else telling:
        clause = text.clauses[at]
        # "Has no parking, garden or pool" denies each.
        while clause not in denying and _is_listed_with_or(clause, text):
            clause -= 1
        found.add(clause)
    return found


def _is_listed_with_or(clause: int, text: CheckedText) -> bool:
    own = [at for at, each in enumerate(text.clauses) if each == clause]
    if not own or text.before(own[0]).strip() != "," or text.words[own[0]] in AUXILIARIES:
        return False
    rest = [
        w
        for at, w in enumerate(text.words)
        if text.sentences[at] == text.sentences[own[0]] and at >= own[0]
    ]
    return "or" in rest


def _is_alone(triple: Triple, text: CheckedText, facts: list[tuple[Triple, bool]]) -> bool:
    """Whether a negative stands before the fact with no denied fact between them.

    In "a cafe in Tarn with no parking", the negative is another fact's, and comes later.
    """
    places = [place.start for place in text.mentions[triple.object]] or text.telling(
        triple.relation
    )
    others = [at for each, is_denied in facts if is_denied for at in text.telling(each.relation)]
    others = [at for at in others if not tells(text.words[at], triple.relation)]
    return all(
        any(
            text.clauses[negative] == text.clauses[at]
            and negative <= at
            and not any(negative <= other < at for other in others)
            for negative in _negatives(text)
        )
        for at in places
    )


def _is_worded_like(text: CheckedText, reference: CheckedText) -> bool:
    own = {reference.words[at] for at in reference.free} - FUNCTION_WORDS
    return bool(own) and not _negatives(reference) and own <= set(text.words)
