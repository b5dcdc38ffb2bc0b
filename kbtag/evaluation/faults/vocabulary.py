"""Which words of a text an input accounts for by itself."""

from functools import lru_cache, partial

from corpora.genre import EVENTS
from corpora.scenario import NO_VALUE, Instance, Scenario
from grammars.english.dates import MONTHS
from grammars.english.lists import word_set, word_table
from grammars.english.paraphrases import DISPENSABLE_WORDS, LIGHT_WORDS, lemmas, roots, says
from grammars.english.relations.names import relation_name
from grammars.english.values import Value
from grammars.english.words import FUNCTION_WORDS, name_words
from kbtag.evaluation.name_mentions import FoldedText
from kbtag.evaluation.noun_mentions import Words, noun_forms

listed = partial(word_set, "faithfulness")

_SAYS = {word: set(each.split()) for word, each in word_table("faithfulness", "says").items()}
_LIGHT = LIGHT_WORDS | listed("light") | listed("negatives") | listed("negative_suffixes")
_PLACING, _MEASURING, _EVENT_LINKS = map(listed, ("placing", "measuring", "event_links"))


@lru_cache(maxsize=65536)
def plain_words(label: str) -> Words:
    """The words of a label, both as it is written and split at its humps."""
    whole = FoldedText(label).words
    return tuple(dict.fromkeys((*whole, *FoldedText(" ".join(name_words(label))).words)))


def qualifier_texts(instance: Instance) -> list[str]:
    """Every text that the qualifiers of its fact hold, and each date as it is usually written."""
    found, pending = list[str](), list[object]((instance.qualifiers,))
    for each in pending:
        if isinstance(each, Value):
            found += each.text, each.spellings().get("day-month", "")
        elif isinstance(each, str):
            found.append(each)
        elif isinstance(each, tuple):
            pending += each
    return list(filter(None, found))


def label_words(instance: Instance) -> set[str]:
    """The words of its labels and its value, and of the qualifiers of its fact."""
    value = instance.value
    labels = *instance.labels, value.text, *qualifier_texts(instance)
    words = {word for label in labels for word in plain_words(label)}
    if date := value.date:
        month = MONTHS[date.month - 1].lower()
        words |= {month, month[:3], month[:4], *plain_words(date.time)}
    return words


@lru_cache(maxsize=65536)
def relation_words(relation: str) -> Words:
    """The content words of a relation's name, less those that the others can do without."""
    words = plain_words(" ".join(relation_name(relation).words))
    content = tuple(word for word in words if word not in FUNCTION_WORDS)
    return tuple(word for word in content if word not in DISPENSABLE_WORDS) or content


@lru_cache(maxsize=1 << 18)
def paraphrases(word: str, name_word: str) -> bool:
    if says(word, name_word):
        return True
    return any(not lemmas(word).isdisjoint(_SAYS.get(each, ())) for each in lemmas(name_word))


@lru_cache(maxsize=1 << 18)
def tells(word: str, relation: str) -> bool:
    """Whether the word says some of what the relation's name says: "born" for `birthPlace`."""
    return any(paraphrases(word, each) for each in relation_words(relation))


@lru_cache(maxsize=65536)
def is_content(word: str) -> bool:
    is_light = word in FUNCTION_WORDS or not _LIGHT.isdisjoint(lemmas(word))
    return word.isalpha() and len(word) > 1 and not is_light


class InputWords:
    """The words of an input's labels and relations, in any related form."""

    def __init__(self, scenario: Scenario) -> None:
        instances = scenario.instances.values()
        self._labels = {word for each in instances for word in label_words(each)}
        self._roots = {root for word in self._labels for root in roots(word)}
        if scenario.genre is EVENTS:
            self._labels = {form for word in self._labels for form in noun_forms(word)}
        self._relations = {triple.relation for triple in scenario.triples}
        self._links = set(_PLACING)
        if any(each.value.sort.is_amount for each in instances):
            self._links |= _MEASURING
        if any(each.qualifiers for each in instances):
            self._links |= listed("qualifying")
        if any(each.type == NO_VALUE for each in instances):
            self._links |= listed("unknowing")
        if scenario.genre is EVENTS:
            self._links |= _EVENT_LINKS

    def __contains__(self, word: str) -> bool:
        return (
            word in self._labels
            or not self._roots.isdisjoint(roots(word))
            or not self._links.isdisjoint(lemmas(word))
            or any(_is_in_name(word, relation) for relation in self._relations)
        )


@lru_cache(maxsize=1 << 18)
def _is_in_name(word: str, relation: str) -> bool:
    name = relation_name(relation)
    spelt = " ".join((*name.words, name.negator, name.unit, name.qualifier))
    own = (*plain_words(spelt), "".join(name.words).lower())
    return word in plain_words(relation) or any(paraphrases(word, each) for each in own)
