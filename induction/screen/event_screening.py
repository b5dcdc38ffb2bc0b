"""Screens trees about events, so that none carries words of its old scenario into a new one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from corpora.graph import ends
from grammars.english import markers
from grammars.english.morphology import head_word, is_plural, singular
from grammars.english.syntax import VERB_HELPERS
from grammars.english.tree_rules.agreement import voice
from grammars.english.words import SUBJECT_RELATIVES, name_words
from grammars.model.vocabulary import Vocabulary
from grammars.name_matching import pieces
from grammars.parts import Part, Role
from induction.align.similarity import same_root, word_similarity
from induction.screen.name_screening import own_words
from induction.structures.fragment import Fragment

SUBJECT, OBJECT = "subject", "object"


def screened_events(fragments: Sequence[Fragment], vocabulary: Vocabulary) -> list[Fragment]:
    """Drops trees whose words name an entity, or that cover one without mentioning it.

    A tree that suits only the types that it was seen with is marked `bound`.
    """
    contexts = _word_contexts(fragments)
    linking = UsualLinking(fragments)
    names = Counter(_name_key(each) for each in fragments)
    kept = []
    for fragment in (_respelt(each, vocabulary) for each in fragments):
        if names[_name_key(fragment)] == 1 and _is_doubtful_name(fragment, vocabulary):
            continue
        said = {leaf.variable for leaf in fragment.root.leaves() if leaf.role is Role.NAME}
        if any(naming.arguments[0] not in said for naming in fragment.namings):
            continue
        support = {
            word: max(len(contexts[word, triple.relation]) for triple in fragment.triples)
            for word in _own_content(fragment)
        }
        if not all(support.values()):
            continue
        is_bound = 1 in support.values() or not linking.is_usual(fragment)
        kept.append(replace(fragment, bound=is_bound))
    return kept


def _name_key(fragment: Fragment) -> tuple[str, str]:
    name = fragment.name
    return (fragment.labels[name.variable], singular(name.word).lower()) if name else ("", "")


def _respelt(fragment: Fragment, vocabulary: Vocabulary) -> Fragment:
    """The tree with its noun spelt as its type's name, if the two differ by a typo."""
    name = fragment.name
    if name is None or name.label != "NN":
        return fragment
    label = fragment.labels[name.variable]
    own = vocabulary.noun(label)
    if dict(fragment.root.features).get("num") == "pl" and not is_plural(own):
        own = vocabulary.plural(own, label)
    written, spelt = pieces(name.word), pieces(own)
    is_alike = len(written) == len(spelt) and all(map(word_similarity, written, spelt))
    return fragment.with_name(own) if is_alike and written != spelt else fragment


def _is_doubtful_name(fragment: Fragment, vocabulary: Vocabulary) -> bool:
    """Whether an entity's noun lacks the head of its type's name: "animal" for Animal-Cell."""
    name = fragment.name
    if name is None or name.label != "NN" or name.variable in fragment.events:
        return False
    label = fragment.labels[name.variable]
    heads = [head_word(" ".join(name_words(label))), *map(head_word, vocabulary.listed(label))]
    wanted, written = pieces(" ".join(heads)), pieces(name.word)
    return not any(word_similarity(a, b) for a in wanted for b in written)


def _own_content(fragment: Fragment) -> Iterator[str]:
    for leaf in own_words(fragment):
        word = leaf.word.lower()
        if leaf.label.startswith(("N", "J", "CD")) or _names_something(word, fragment):
            yield word


def _names_something(word: str, fragment: Fragment) -> bool:
    names = (piece for label in fragment.labels.values() for piece in pieces(label))
    return any(word_similarity(word, each) or same_root(word, each) for each in names)


def _word_contexts(fragments: Sequence[Fragment]) -> dict[tuple[str, str], set[str]]:
    """For a word and a relation, the types that it was said of where it named none of them."""
    contexts: dict[tuple[str, str], set[str]] = defaultdict(set)
    for fragment in fragments:
        for word in _own_content(fragment):
            if not _names_something(word, fragment):
                for triple in fragment.triples:
                    contexts[word, triple.relation].add(fragment.labels[fragment.topic])
    return contexts


def arguments(fragment: Fragment) -> Iterator[tuple[str, str]]:
    """Each role that is the verb's subject or object, as it would be in the active voice."""
    leaves = fragment.root.leaves()
    name = fragment.name
    if name is None or not name.label.startswith("V"):
        return
    verb = next(position for position, leaf in enumerate(leaves) if leaf is name)
    helpers = VERB_HELPERS | SUBJECT_RELATIVES
    before = [leaf for leaf in leaves[:verb] if leaf.word not in helpers][-1:]
    is_passive = voice(leaves, verb) == "passive"
    places: list[tuple[Part, str]] = [(leaf, OBJECT if is_passive else SUBJECT) for leaf in before]
    places += [(leaf, OBJECT) for leaf in leaves[verb + 1 : verb + 2] if leaf.role is Role.SLOT]
    if before and not any(t[::2] == (name.variable, before[0].variable) for t in fragment.triples):
        # In "X is a fuel which burns", the role is X's.
        places[0] = (leaves[0], places[0][1])
    for leaf, place in places:
        for triple in fragment.triples:
            if leaf.is_open and ends(triple) == (name.variable, leaf.variable):
                yield triple.relation, place


class UsualLinking:
    """Which roles most verbs take as their subject, and which as their object."""

    def __init__(self, fragments: Sequence[Fragment]) -> None:
        events: dict[tuple[str, str], set[str]] = defaultdict(set)
        for fragment in fragments:
            for relation, place in arguments(fragment):
                events[relation, place].add(fragment.labels[fragment.topic])
        self._spread = Counter({key: len(labels) for key, labels in events.items()})
        objects = (role for (role, place), _ in self._spread.most_common() if place == OBJECT)
        self.object_role = next(objects, None)

    def is_usual(self, fragment: Fragment) -> bool:
        """Whether the tree maps roles to subject and object as most verbs do.

        "Water flows" does not: its subject has the role that is usually the object.
        """
        for relation, place in arguments(fragment):
            if (place == OBJECT) != (relation == self.object_role):
                return False
            if place == SUBJECT and self._spread[relation, SUBJECT] < self._least_spread():
                return False
        modifies_event = fragment.auxiliary and fragment.topic in fragment.events
        if modifies_event and fragment.root.leaves()[1].word == markers.GENITIVE:
            return any(triple.relation == self.object_role for triple in fragment.triples)
        return True

    def _least_spread(self) -> int:
        """How many verbs must take a role as subject for that to be usual: 2, or 1 in tiny data."""
        return min(2, max(n for (_, place), n in self._spread.items() if place == SUBJECT))
