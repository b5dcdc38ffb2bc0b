"""The words for a name or a value: those that the corpus used for it, or else its own."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from corpora.graph import Graph, once_for_input
from grammars.english import proper_nouns
from grammars.english.articles import BARE, DEFINITE, INDEFINITE
from grammars.english.kinds import EntityKind
from grammars.english.sorts import Sort
from grammars.english.syntax import CLOSING_TOKENS, OPENING_TOKENS
from grammars.english.values import Value, without_suffix
from grammars.english.words import (
    CLAUSE_CONJUNCTION,
    CLOSING_COMMA,
    CONJUNCTION,
    INDEFINITE_ARTICLES,
)
from grammars.model.statistics import Statistics
from realiser.lookup.words import WordFinder
from realiser.referring.profiles import Profiles

DETERMINERS = {BARE: 0.9, DEFINITE: 0.09, INDEFINITE: 0.01}
# As a value, one of these would be taken for a word or a mark of the sentence's own.
_QUOTED = (
    INDEFINITE_ARTICLES
    | CLOSING_TOKENS
    | OPENING_TOKENS
    | {CLOSING_COMMA, CONJUNCTION, CLAUSE_CONJUNCTION}
)

_USUAL_STYLES = {"day-month": 1, "commas": 1}

# How often the corpus had each name with each determiner.
Sightings = Counter[tuple[str, str]]
_NEVER_SEEN: Sightings = Counter()


class NameSpelling:
    """Spells names and values as the corpus did, where that is safe."""

    def __init__(self, statistics: Statistics, wording: WordFinder, profiles: Profiles) -> None:
        self._styles = statistics.styles
        self._wording = wording
        self._profiles = profiles

    def learnt(self, label: str) -> Sightings:
        seen: Sightings = Counter()
        for pattern, entry in self._wording.names(label):
            determiner = dict(pattern.schema.root.top).get("det")
            if determiner in DETERMINERS and entry.times:
                seen[entry.lemmas[0], str(determiner)] += entry.times
        return seen

    @once_for_input
    def safe(self, variable: str, whole: Graph) -> Sightings:
        """The learnt names that lose nothing here, and could be taken for nothing else."""
        label = whole.instances[variable].type
        if not any(self._wording.names(label)):
            return _NEVER_SEEN
        value, seen = whole.value(variable), self.learnt(label)
        if value.sort is not Sort.NAME:
            spellings = {each.lower() for each in value.spellings().values()}
            return Counter(
                {
                    key: n
                    for key, n in seen.items()
                    if key[0].lower() in spellings
                    and (key[0] == value.text or value.sort is not Sort.TEXT)
                }
            )
        profile = self._profiles.of(variable, whole)
        is_proper = profile.kind in (EntityKind.PERSON, EntityKind.PLACE) and not profile.is_common
        bracket = label.removeprefix(without_suffix(label)).strip(" ()").lower()
        must_keep = bracket if value.is_literal else ""
        return Counter(
            {
                (name, determiner): times
                for (name, determiner), times in seen.items()
                if (name == value.text or not self._is_taken(name, label, whole))
                and not (is_proper and name.islower() and not label.islower())
                and must_keep in name.lower()
            }
        )

    @once_for_input
    def own(self, variable: str, whole: Graph) -> str:
        """The words of its own label; for a date or a number, in the corpus's usual style."""
        return self.spelt(variable, whole, self._profiles.of(variable, whole).is_common)

    def spelt(self, variable: str, whole: Graph, is_common: bool) -> str:
        value = whole.value(variable)
        if value.sort is not Sort.NAME:
            return _in_style(value, self._styles.get(value.sort.value_class, _USUAL_STYLES))
        name = value.short_text
        if self._is_taken(name, whole.instances[variable].type, whole):
            name = value.text
        elif not value.is_literal:
            shorter = proper_nouns.without_classifier(name)
            name = (
                name if self._is_taken(shorter, whole.instances[variable].type, whole) else shorter
            )
        if is_common:
            name = proper_nouns.as_common_noun(name)
        return f'"{name}"' if name in _QUOTED else name

    def _is_taken(self, name: str, label: str, whole: Graph) -> bool:
        """Whether another thing of the input goes by this name, in full or for short."""
        if self not in whole.memo:
            whole.memo[self] = bearers = defaultdict(set)
            for each in whole.instances.values():
                short = without_suffix(each.type).lower()
                for form in (each.type.lower(), short, short.partition(", ")[0]):
                    bearers[form].add(each.type)
        return bool(whole.memo[self].get(name.lower(), set()) - {label})


def _in_style(value: Value, used: Mapping[str, int]) -> str:
    text = value.text
    if value.sort is not Sort.TEXT:
        styles = value.spellings()
        text = styles[max(styles, key=lambda style: used.get(style, 0))]
    return f'"{text}"' if text in _QUOTED else text
