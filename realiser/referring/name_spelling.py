"""The words for a name or a value: those that the corpus used for it, or else its own."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from corpora.graph import Graph, once_for_input, read_role
from grammars.english import proper_nouns
from grammars.english.articles import BARE, DEFINITE, INDEFINITE
from grammars.english.kinds import EntityKind, gives_class
from grammars.english.noun_labels import (
    as_common_noun,
    ends_in_common_noun,
    gives_name,
    gives_style,
    in_general,
    needs_quotes,
    with_conjunction,
)
from grammars.english.sorts import Sort
from grammars.english.suffixes import may_go
from grammars.english.syntax import CLOSING_TOKENS, OPENING_TOKENS
from grammars.english.values import Value, without_suffix
from grammars.english.variety import is_american
from grammars.english.words import INDEFINITE_ARTICLES, SPOKEN_MARKS
from grammars.model.statistics import Statistics
from realiser.lookup.words import WordFinder
from realiser.referring.profiles import Profiles

DETERMINERS = {BARE: 0.9, DEFINITE: 0.09, INDEFINITE: 0.01}
# As a value, one of these would be taken for a word or a mark of the sentence's own.
_QUOTED = INDEFINITE_ARTICLES.union(CLOSING_TOKENS, OPENING_TOKENS, SPOKEN_MARKS)

_USUAL_STYLES = {"date": "day-month", "number": "commas"}

# How often the corpus had each name with each determiner.
Sightings = Counter[tuple[str, str]]
_NEVER_SEEN: Sightings = Counter()


class NameSpelling:
    """Spells names and values as the corpus did, where that is safe."""

    def __init__(self, statistics: Statistics, wording: WordFinder, profiles: Profiles) -> None:
        self._styles = {
            name: _usual_style(statistics.styles.get(name, {}), usual)
            for name, usual in _USUAL_STYLES.items()
        }
        self.is_american = is_american(self._styles["date"])
        self._known_relations = statistics.settings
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
            if self._must_match(value, whole):
                spellings = {self.own(variable, whole).lower()}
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

    def _must_match(self, value: Value, whole: Graph) -> bool:
        """Whether another date or number of the text would show that this one's style differs."""
        alike = (e.value for e in whole.instances.values() if e.value.text != value.text)
        return _has_styles(value) and any(
            each.sort.value_class == value.sort.value_class and _has_styles(each) for each in alike
        )

    @once_for_input
    def own(self, variable: str, whole: Graph) -> str:
        """The words of its own label; for a date or a number, in the corpus's usual style."""
        name = self.spelt(variable, whole, self._profiles.of(variable, whole).is_common)
        if not name.islower():
            return name
        relation, is_subject = (
            read_role(roles[0]) if (roles := whole.roles(variable)) else ("", True)
        )
        return name if is_subject or roles[1:] else in_general(name, relation)

    def spelt(self, variable: str, whole: Graph, is_common: bool) -> str:
        value = whole.value(variable)
        if value.sort is not Sort.NAME:
            text = value.spellings().get(self._style(value.sort.value_class, whole), value.text)
            return f'"{text}"' if text in _QUOTED or value.is_quotation else text
        name, kind = value.short_text, self._profiles.of(variable, whole).kind
        must_stay = value.suffix and (value.is_literal or not may_go(value.suffix))
        if must_stay or self._is_taken(name, whole.instances[variable].type, whole):
            name = value.text
        elif not (
            value.is_literal or any(gives_class(read_role(e)[0]) for e in whole.roles(variable))
        ):
            is_style = any(gives_style(read_role(each)[0]) for each in whole.roles(variable))
            shorter = proper_nouns.without_classifier(name, is_style)
            name = (
                name if self._is_taken(shorter, whole.instances[variable].type, whole) else shorter
            )
        if "," in name and len(roles := whole.roles(variable)) == 1 and not whole.about(variable):
            name = with_conjunction(name, read_role(roles[0])[0])
        if kind is EntityKind.WORK and not is_common:
            return f'"{name}"' if name in _QUOTED or needs_quotes(name) else name
        if is_common or (ends_in_common_noun(name) and not self._is_a_name(variable, whole)):
            name = as_common_noun(name, None if is_common else self._proper_words(whole))
        return f'"{name}"' if name in _QUOTED else name

    def _style(self, value_class: str, whole: Graph) -> str:
        """The corpus's. Its way with digits is not for a text with figures that it never had."""
        style, usual = self._styles.get(value_class, ""), _USUAL_STYLES["number"]
        if value_class != "number" or style == usual:
            return style
        if _usual_style not in whole.memo:
            figures = (e for e in whole.triples if whole.value(e.object).quantity)
            whole.memo[_usual_style] = all(e.relation in self._known_relations for e in figures)
        return style if whole.memo[_usual_style] else usual

    def _is_a_name(self, variable: str, whole: Graph) -> bool:
        roles = map(read_role, whole.roles(variable))
        is_person = self._profiles.of(variable, whole).kind is EntityKind.PERSON
        return is_person or any(gives_name(r) for r, is_subject in roles if not is_subject)

    @staticmethod
    def _proper_words(whole: Graph) -> set[str]:
        """The words that the input's other names show to be names: the "Marsh" of "Marsh lamp"."""
        if (words := whole.memo.get(as_common_noun)) is None:
            names = (each.value.short_text for each in whole.instances.values())
            words = {
                word for each in names if each.istitle() and " " in each for word in each.split()
            }
            whole.memo[as_common_noun] = words
        found: set[str] = words
        return found

    def _is_taken(self, name: str, label: str, whole: Graph) -> bool:
        """Whether another thing of the input goes by this name, in full or for short."""
        if self not in whole.memo:
            whole.memo[self] = bearers = defaultdict(set)
            for each in whole.instances.values():
                short = without_suffix(each.type).lower()
                for form in (each.type.lower(), short, short.partition(", ")[0]):
                    bearers[form].add(each.type)
        return bool(whole.memo[self].get(name.lower(), set()) - {label})


def _usual_style(used: Mapping[str, int], default: str) -> str:
    """The corpus's commonest. Short numbers count for every style, so commas need only be near."""
    best = max(used, key=used.__getitem__, default=default)
    is_near = default == _USUAL_STYLES["number"] and 3 * used.get(default, 0) > 2 * used.get(
        best, 0
    )
    return default if is_near else best


def _has_styles(value: Value) -> bool:
    if value.fixed or not (value.date or value.quantity):
        return False
    styles = value.spellings()
    return bool(value.date and value.date.day) or styles.get("commas") != styles.get("plain")
