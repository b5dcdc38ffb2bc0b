"""What the references of a corpus show that a text may say besides its input's own words."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from corpora.scenario import Scenario
from grammars.english import dictionary
from grammars.english.kinds import kind_of_noun
from grammars.english.paraphrases import VAGUE_RELATIONS, roots
from grammars.english.relations.names import relation_name
from kbtag.evaluation.faults.vocabulary import InputWords, is_content
from kbtag.evaluation.name_mentions import FoldedText


class WordCredits:
    """Credits each word that a reference adds to the relations and entities it goes with most.

    "Attended" is then open to any input with `almaMater`, and "dish" only to those dishes that a
    reference calls so.
    """

    def __init__(self, corpus: Iterable[Scenario] = ()) -> None:
        self._relations, self._entities = _Credits(), _Credits()
        for scenario in corpus:
            own = InputWords(scenario)
            words = {word for each in scenario.references for word in FoldedText(each.text).words}
            added = {root for w in words if is_content(w) and w not in own for root in roots(w)}
            self._relations.add(added, {relation_name(t.relation).key for t in scenario.triples})
            self._entities.add(added, {each.type for each in scenario.instances.values()})
            subjects = {scenario.instances[triple.subject].type for triple in scenario.triples}
            if len(subjects) == 1:
                self._entities.add_certain(added, subjects)

    def says_relation(self, word: str, relation: str) -> bool:
        name = relation_name(relation)
        # `year` is "invented" of one thing and "published" of another.
        is_vague = " ".join(name.words) in VAGUE_RELATIONS
        return not is_vague and not _may_describe(word) and self._relations.has(word, name.key)

    def says_entity(self, word: str, label: str) -> bool:
        return self._entities.has(word, label)


class _Credits:
    def __init__(self) -> None:
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._certain: set[tuple[str, str]] = set()

    def add(self, words: set[str], owners: set[str]) -> None:
        for word in words:
            self._counts[word].update(owners)
        if len(owners) == 1:
            self.add_certain(words, owners)

    def add_certain(self, words: set[str], owners: set[str]) -> None:
        self._certain.update((word, owner) for word in words for owner in owners)

    def has(self, word: str, owner: str) -> bool:
        """Whether a word is credited to an owner.

        Meeting it in passing, in long inputs, is too little.
        """
        for root in roots(word):
            counts = self._counts.get(root)
            if (root, owner) in self._certain or (
                counts and 2 * counts[owner] >= max(counts.values())
            ):
                return True
        return False


@lru_cache(maxsize=65536)
def _may_describe(word: str) -> bool:
    """Whether the word may say what a thing is, as "novel", "comic" and "Italian" do."""
    is_verb = any(tag.startswith("VB") for _, tag in dictionary.analyses(word))
    is_adverb = dictionary.has(word, dictionary.ADVERB)
    return kind_of_noun(word) is not None or not (is_verb or is_adverb)
