"""Of which entities the corpus said each word, and so of which others it may be said."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property

from corpora.graph import role_name
from grammars.english.paraphrases import VAGUE_RELATIONS
from grammars.english.relations.names import relation_name
from grammars.english.tree_rules.claims import Claims
from grammars.model.statistics import Statistics
from realiser.entries import Pattern
from realiser.ranking.evidence import Evidence
from realiser.referring.profiles import Profiles

# Without categories, a corpus with more relations than this is taken to span several domains.
_MOST_RELATIONS_OF_A_DOMAIN = 100
# Two entities are of one sort if they share this much of their roles.
_LEAST_LIKENESS = 0.4
# A word belongs to a relation if so many categories use it, and none that had the chance does not.
_FEWEST_CATEGORIES, _FEWEST_CHANCES = 3, 5


def is_one_domain(statistics: Statistics) -> bool:
    """Whether the corpus's subjects are all of a sort, so that its wordings suit a new one."""
    categories = {each for row in statistics.categories.values() for each in row}
    is_small = len(statistics.settings) <= _MOST_RELATIONS_OF_A_DOMAIN
    return len(categories) == 1 or (not categories and is_small)


class WordEvidence:
    """Answers whether the corpus gives grounds for a word that no fact accounts for."""

    def __init__(
        self,
        patterns: Iterable[Pattern],
        statistics: Statistics,
        evidence: Evidence,
        profiles: Profiles,
        claims: Callable[[Pattern], Claims],
    ) -> None:
        self._statistics = statistics
        self._evidence = evidence
        self._profiles = profiles
        self._claims = claims
        self._patterns: dict[str, list[Pattern]] = defaultdict(list)
        self._by_word = cache(self._subjects_by_word)
        self._verdicts: dict[tuple[str, str, str], bool] = {}
        for pattern in patterns:
            for relation in dict.fromkeys(triple.relation for triple in pattern.relations):
                self._patterns[relation].append(pattern)

    @cached_property
    def _is_one_domain(self) -> bool:
        return is_one_domain(self._statistics)

    def describes(self, noun: str, relation: str, label: str) -> bool:
        """Whether the corpus called this very entity so."""
        return label in self._by_word(relation).get(f"noun {noun}", ())

    def paraphrases(self, word: str, relation: str, label: str) -> bool:
        """Whether the word says the relation of this subject. A stranger needs evidence for all."""
        key = word, relation, label if label in self._profiles.known_roles else ""
        if key not in self._verdicts:
            subjects = self._by_word(relation).get(word, set())
            self._verdicts[key] = (
                label in subjects
                or (self._is_one_domain and not _is_vague(relation))
                or any(self._are_alike(label, other) for other in subjects)
                or self._is_general(subjects, relation)
            )
        return self._verdicts[key]

    def _subjects_by_word(self, relation: str) -> Mapping[str, set[str]]:
        found: dict[str, set[str]] = defaultdict(set)
        for pattern in self._patterns[relation]:
            claims, fillers = self._claims(pattern), self._evidence.record(pattern).fillers
            subject = next(t.subject for t in pattern.relations if t.relation == relation)
            for word in (*claims.paraphrases, claims.frame):
                found[word].update(fillers.get(subject, ()))
            for variable, noun in claims.descriptions:
                found[f"noun {noun}"].update(fillers.get(variable, ()))
        return found

    def _are_alike(self, first: str, second: str) -> bool:
        one, other = (self._profiles.known_roles.get(each, set()) for each in (first, second))
        shared = len(one & other)
        return shared > 1 and shared >= _LEAST_LIKENESS * len(one | other)

    def _is_general(self, subjects: set[str], relation: str) -> bool:
        categories = self._statistics.categories
        chances: dict[str, int] = defaultdict(int)
        for label, times in self._statistics.roles.get(role_name(relation, True), {}).items():
            for category in categories.get(label, ()):
                chances[category] += times
        using = {category for label in subjects for category in categories.get(label, ())}
        return (
            len(using) >= _FEWEST_CATEGORIES
            and not _is_vague(relation)
            and all(each in using for each, times in chances.items() if times >= _FEWEST_CHANCES)
        )


def _is_vague(relation: str) -> bool:
    name = relation_name(relation)
    return len(name.words) == 1 and name.head in VAGUE_RELATIONS
