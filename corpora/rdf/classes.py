"""The most specific of a thing's classes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path

from pyoxigraph import NamedNode

from corpora.omissions import Reason
from corpora.rdf.names import Names
from corpora.rdf.statements import OWL, RDFS, StatementIndex, Term
from corpora.rdf.vocabulary import prefix_of, prefixed
from grammars.english.descriptions import class_noun
from grammars.english.entailments import noun_key
from grammars.english.lists import word_list, word_set, word_table
from grammars.limits import DEEPEST_NESTING
from grammars.spelling import local_name

_CLASSES = Path(__file__).with_name("classes")
_COMMON, _DERIVED = word_set(_CLASSES, "common"), word_set(_CLASSES, "derived")
_NOUNS = word_table(_CLASSES, "nouns")
_RANGES = word_table(_CLASSES, "ranges")
_UPPER = word_list(_CLASSES, "upper")
_TIERS = (*_UPPER, *word_list(_CLASSES, "middle"))
_DEPTHS = {noun_key(noun): depth for depth, nouns in enumerate(_TIERS) for noun in nouns}
_MAPPED = re.compile(r"(?i:wikidata):Q\d+")
_YAGO_MARKS = re.compile(r"^(?:[Ww]ikicat|wordnet|Yago) ?| ?\d{9}$")


def range_noun(predicate: NamedNode) -> str:
    """The noun for its objects, if its vocabulary fixes one."""
    return _RANGES.get(prefixed(predicate), "")


def noun_of(name: str, class_: NamedNode, index: StatementIndex, names: Names) -> str:
    """A class's noun. `Tours` is no plural if its own axioms name a "Tours Region"."""
    noun = class_noun(name)
    if " " in name or noun.lower() == name.lower():
        return noun
    nodes: set[Term] = set()
    for each in index.of(class_):
        index.gather_blanks(each.object, nodes)
    values = (each for node in nodes for each in index.values(node, f"{OWL}hasValue"))
    things = (names.of_resource(each) for each in values if isinstance(each, NamedNode))
    return name if any(each.startswith(f"{name} ") for each in things) else noun


class Classes:
    """What a graph's classes are called, and which of them say more than others."""

    def __init__(self, index: StatementIndex, names: Names) -> None:
        self._index, self._names = index, names
        self._above: dict[Term, set[Term]] = {}
        self.noun = cache(self._noun)

    def _noun(self, class_: NamedNode) -> str:
        name = self._names.of_class(class_)
        name = _YAGO_MARKS.sub("", name) or name if prefix_of(class_) == "yago" else name
        return _NOUNS.get(prefixed(class_)) or noun_of(name, class_, self._index, self._names)

    def is_derived(self, class_: Term) -> bool:
        """Whether it only repeats a category of Wikipedia's, or a sense of WordNet's."""
        return prefix_of(class_) in _DERIVED

    def is_upper(self, class_: NamedNode) -> bool:
        """Whether it tells no more than the kind of thing: a person, a place, a work."""
        return self._depth(class_) < len(_UPPER)

    def tells_kind(self, class_: NamedNode) -> bool:
        """Whether it is of the last upper classes. DBpedia has people as animals too."""
        return self._depth(class_) == len(_UPPER) - 1

    def needless(self, classes: Sequence[NamedNode]) -> dict[NamedNode, Reason]:
        """Those of one thing's classes that are not to be said, each with its reason."""
        ids = dict.fromkeys(filter(self._is_id, classes))
        worded = [each for each in classes if each not in ids]
        found = dict.fromkeys(ids, Reason.MAPPING if worded else Reason.UNLABELLED)
        if len(worded) < 2:
            return found
        # Of two that each cover the other, the first stays. DBpedia's are the plainest.
        worded.sort(key=lambda each: (prefix_of(each) != "dbo", self.noun(each), each.value))
        kin: dict[Term | str, list[NamedNode]] = defaultdict(list)
        for each in worded:
            for key in (*self._superclasses(each), noun_key(self.noun(each))):
                kin[key].append(each)
        for each in reversed(worded):
            # Only a class of a common vocabulary can be covered by one that is no kin of it.
            is_common = prefix_of(each) in _COMMON
            others = worded if is_common else chain(kin[each], kin[noun_key(self.noun(each))])
            if any(e != each and e not in found and self._covers(e, each) for e in others):
                found[each] = Reason.BROADER_CLASS
        return found

    def _is_id(self, class_: NamedNode) -> bool:
        is_mapped = _MAPPED.fullmatch(local_name(class_.value)) and not self._names.label(class_)
        return bool(is_mapped) or self._names.is_unsayable(class_)

    def _covers(self, narrow: NamedNode, wide: NamedNode) -> bool:
        """Whether the second class goes without saying beside the first."""
        if wide in self._superclasses(narrow):
            return True
        if narrow in self._superclasses(wide) or self.is_derived(narrow):
            return False
        if noun_key(self.noun(narrow)) == noun_key(self.noun(wide)):
            return True
        if self._depth(wide) < self._depth(narrow):
            return self.is_upper(wide) or prefix_of(narrow) in _COMMON
        # DBpedia maps its classes to schema.org's, which are never narrower.
        is_mapped = (prefix_of(narrow), prefix_of(wide)) == ("dbo", "schema")
        return is_mapped and not self.is_upper(narrow)

    def _depth(self, class_: NamedNode) -> int:
        prefix = prefix_of(class_)
        if prefix not in _COMMON:
            return len(_TIERS)
        return 0 if prefix == "dul" else _DEPTHS.get(noun_key(self.noun(class_)), len(_TIERS))

    def _superclasses(self, class_: Term) -> set[Term]:
        """By the file's own axioms."""
        if class_ not in self._above:
            found, level = set[Term](), {class_}
            for _ in range(DEEPEST_NESTING):
                above = (e for each in level for e in self._index.values(each, f"{RDFS}subClassOf"))
                if not (level := set(above) - found):
                    break
                found |= level
            self._above[class_] = found
        return self._above[class_]
