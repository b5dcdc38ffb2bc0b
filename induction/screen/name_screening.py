"""Screens trees cut from crowd-written texts about named things, which often say more."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from rapidfuzz.distance import OSA

from grammars.english.markers import COMITATIVE
from grammars.english.morphology import singular
from grammars.english.syntax import DISCOURSE_WORDS, TELLING_PREPOSITIONS
from grammars.english.tree_rules.well_formed import is_well_formed
from grammars.english.values import by_shape, value_class
from grammars.english.words import FUNCTION_WORDS, NUMBER_WORDS, is_word, name_words
from grammars.name_matching import pieces
from grammars.parts import Part, Role
from grammars.spelling import in_ascii
from induction.align.similarity import same_root, word_similarity
from induction.structures.fragment import Fragment

# A noun in this share of a relation's trees belongs to the relation, and not to some subjects.
_TYPICAL_SHARE = 0.25
_TELLING_SHARE = 0.05
_LONGEST_TREE = 14


def own_words(fragment: Fragment) -> Iterator[Part]:
    """The content words that come neither from a relation's name nor from a mention."""
    relations = tuple(triple.relation for triple in fragment.triples)
    for leaf in fragment.root.leaves() if relations else ():
        word = leaf.word.lower()
        is_content = word.strip("(.)") not in FUNCTION_WORDS and is_word(word)
        if leaf.role is Role.WORD and is_content and not any(_is_from(word, r) for r in relations):
            yield leaf


@lru_cache(maxsize=1 << 16)
def _is_from(word: str, relation: str) -> bool:
    own = [piece for each in name_words(relation) for piece in pieces(each)]
    return (word in "".join(own) and len(word) > 4) or any(
        word_similarity(word, each) or same_root(word, each) for each in own
    )


def screened_names(fragments: Sequence[Fragment]) -> list[Fragment]:
    names = {singular(label.lower()) for each in fragments for label in each.labels.values()}
    sound = [(each, _nouns(each)) for each in fragments if _says_no_more(each, names)]
    vouching = _Vouching([each for each, _ in sound])
    sound = [(each, nouns) for each, nouns in sound if vouching.says_all(each)]
    relations = Counter(triple.relation for each, _ in sound for triple in each.triples)
    together = Counter(
        (n, t.relation) for each, nouns in sound for n in nouns for t in each.triples
    )

    def is_typical(noun: str, tree: Fragment) -> bool:
        names = (triple.relation for triple in tree.triples)
        return any(together[noun, each] >= _TYPICAL_SHARE * relations[each] for each in names)

    # "A is a dish from B" may be said of a dish that was seen, and of no airport.
    return [
        each if all(is_typical(noun, each) for noun in nouns) else replace(each, bound=True)
        for each, nouns in sound
    ]


class _Vouching:
    """Which words say which relation, by the trees that have only one."""

    def __init__(self, trees: Sequence[Fragment]) -> None:
        single = [each for each in trees if len(each.triples) == 1]
        self._totals = Counter(each.triples[0].relation for each in single)
        self._with_word = Counter(
            (word, each.triples[0].relation) for each in single for word in _content(each) or {""}
        )

    def says_all(self, tree: Fragment) -> bool:
        """Whether each triple is expressed: by a word, or by none if the corpus often does so.

        "Austin, Texas" says where Austin lies, but "with B" does not say that B is the pilot.
        """
        words = _content(tree)
        if words and len(tree.triples) == 1:
            return True
        if not words and any(leaf.word == COMITATIVE for leaf in tree.root.leaves()):
            return False
        return all(
            (self._share("", relation) >= _TYPICAL_SHARE and self._with_word["", relation] > 2)
            or any(self._share(word, relation) >= _TELLING_SHARE for word in words)
            for _, relation, _ in tree.triples
        )

    def _share(self, word: str, relation: str) -> float:
        return self._with_word[word, relation] / max(self._totals[relation], 1)


def _content(tree: Fragment) -> set[str]:
    """The words that can tell a relation. "From" is one, as it says more than "in" or "of"."""
    words = (leaf.word.lower().strip("(.)") for leaf in tree.root.leaves())
    return {
        each
        for each in words
        if is_word(each) and (each not in FUNCTION_WORDS or each in TELLING_PREPOSITIONS)
    }


def _is_misspelt(word: str, proper: Sequence[str]) -> bool:
    """Whether a word is one slip away from one of these, and no form of it."""
    if len(word) < 5 or not word.isalpha() or word in proper:
        return False
    near = (each for each in proper if OSA.distance(word, each) == 1)
    return any(singular(word) != singular(each) and not same_root(word, each) for each in near)


def _nouns(fragment: Fragment) -> set[str]:
    words = (leaf.word.lower() for leaf in own_words(fragment) if leaf.label[:1] in ("N", "J"))
    return set(map(singular, words))


def _says_no_more(fragment: Fragment, names: set[str]) -> bool:
    leaves = fragment.root.leaves()
    sources = [triple.relation for triple in fragment.triples] or [fragment.labels[fragment.topic]]
    proper = [piece for each in sources for piece in pieces(in_ascii(" ".join(name_words(each))))]
    if any(_is_misspelt(each, proper) for leaf in leaves for each in pieces(in_ascii(leaf.word))):
        return False
    if not fragment.triples:
        # A date or a number must be in a spelling that is known to be right.
        label, name = sources[0], leaves[-1].word.lower()
        if value_class(label) == "name":
            return True
        return name in map(str.lower, by_shape(label).spellings().values())
    is_long = len(leaves) > _LONGEST_TREE + 2 * len(fragment.triples)
    if is_long or not is_well_formed(fragment.root, fragment.auxiliary):
        return False
    if any(leaf.word.lower() in DISCOURSE_WORDS for leaf in leaves):
        return False
    return not any(
        not leaf.word.islower() or leaf.word in NUMBER_WORDS[2:] or singular(leaf.word) in names
        for leaf in own_words(fragment)
    )
