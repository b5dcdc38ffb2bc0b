"""Facts said the wrong way round, where only the relation's own word stands between their ends."""

from collections.abc import Iterator

from corpora.scenario import Kind, Triple
from grammars.english import dictionary
from grammars.english.kinds import EntityKind, kind_of_noun
from grammars.english.paraphrases import lemmas
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.words import AUXILIARIES, INDEFINITE_ARTICLES, SUBJECT_RELATIVES
from kbtag.evaluation.faults.findings import Finding
from kbtag.evaluation.faults.text import CheckedText
from kbtag.evaluation.faults.vocabulary import listed
from kbtag.evaluation.noun_mentions import Words

_BE, _STATES, _MUTUAL = map(listed, ("forms_of_be", "states", "mutual_nouns"))
_PASSED_OVER = (
    (AUXILIARIES - _BE) | INDEFINITE_ARTICLES | SUBJECT_RELATIVES | {"not", "never", "also"}
)
_LONGEST_LINK = 6


def direction_faults(text: CheckedText) -> Iterator[Finding]:
    for triple, value in text.facts():
        is_name = text.scenario.instances[triple.object].kind is Kind.NAME
        is_mutual = Triple(triple.object, triple.relation, triple.subject) in text.scenario.triples
        if is_name and value.sort is Sort.NAME and not is_mutual:
            found = _reversed(triple, text)
            # A name can mislead, and a reference then shows how it is meant.
            if found and not any(_reversed(triple, each) for each in text.references):
                yield Finding("direction", f'"{found}" turns {triple.relation} round')


def _reversed(triple: Triple, text: CheckedText) -> str:
    name = [w.lower() for w in relation_name(triple.relation).words if w not in AUXILIARIES]
    if not name or name[1:] not in ([], ["by"], ["of"]) or name[0] in _STATES | _MUTUAL:
        return ""
    word, marker = name[0], "".join(name[1:])
    is_role = kind_of_noun(word) is EntityKind.PERSON and marker != "by"
    is_verb = dictionary.lemma_as(word, "VBD", "VBN", "VBZ")
    if not is_role and (not is_verb or marker == "of"):
        return ""
    # The doer of `owns` and `ownerOf` is the subject; that of `ownedBy` and `owner`, the object.
    ends = (triple.subject, triple.object)
    doer, other = ends if (marker == "of" if is_role else marker != "by") else ends[::-1]
    for first, second, is_wrong in ((other, doer, _is_doing), (doer, other, _is_undergoing)):
        for link, place in _links(first, second, text):
            if is_wrong(link, word, is_role):
                return text.written(place)
    return ""


def _links(first: str, second: str, text: CheckedText) -> Iterator[tuple[Words, range]]:
    """The words between two mentions, less those that show nothing of voice."""
    for before in text.mentions[first]:
        for after in text.mentions[second]:
            if 0 < after.start - before.stop <= _LONGEST_LINK:
                is_conjunct = "and" in text.before(before.stop).split()
                if not is_conjunct and text.sentences[before[-1]] == text.sentences[after.start]:
                    words = text.words[before.stop : after.start]
                    link = tuple(word for word in words if word not in _PASSED_OVER)
                    yield link, range(before.start, after.stop)


def _is_doing(link: Words, word: str, is_role: bool) -> bool:
    if is_role:
        return len(link) == 3 and link[0] in _BE and link[1:] == (word, "of")
    return len(link) == 1 and not lemmas(link[0]).isdisjoint(lemmas(word))


def _is_undergoing(link: Words, word: str, is_role: bool) -> bool:
    rest = tuple(each for each in link if each not in _BE)
    if is_role or len(rest) != 2 or rest == link or rest[1] not in ("by", "to"):
        return False
    return bool(dictionary.lemma_as(rest[0], "VBN")) and not lemmas(rest[0]).isdisjoint(
        lemmas(word)
    )
