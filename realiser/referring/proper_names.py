"""How to refer to a named thing: its name, number and pronoun, and its later mentions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from math import log10

from corpora.graph import Graph, once_for_input, read_role
from grammars.english import phrasebook
from grammars.english.articles import BARE, DEFINITE, INDEFINITE, article, has_article
from grammars.english.coordination import may_share_article
from grammars.english.dates import is_century
from grammars.english.entities import PERSON, UNSURE, pronoun_for, reflexive_for
from grammars.english.kinds import EntityKind, gives_occupation, is_class_noun, is_containment
from grammars.english.markers import PLURAL
from grammars.english.morphology import is_plural
from grammars.english.name_forms import is_address
from grammars.english.noun_labels import (
    as_class,
    determiner_for,
    ends_in_common_noun,
    gives_quality,
    gives_whole,
    needs_article,
    takes_bare_noun,
    takes_modifiers,
)
from grammars.english.proper_nouns import (
    article_head,
    is_definite_as,
    is_plural_name,
    takes_the,
)
from grammars.english.qualified_clauses import bracket
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.suffixes import with_suffix_in_words
from grammars.english.words import ARTICLES
from grammars.model.statistics import LaterMention, Statistics
from realiser.entries import NounPhrase
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.words import WordFinder
from realiser.planning.discourse import Discourse
from realiser.referring.name_spelling import DETERMINERS, NameSpelling
from realiser.referring.noun_forms import smoothed
from realiser.referring.profiles import Profiles
from realiser.referring.referrer import Scored
from realiser.referring.short_forms import ShortForms
from tag.features import Value

_MOST_NAMES = 3
_LEAST_SHARE = 0.1
# The share of a repeated subject's cost for a longer form than is needed.
_NEEDLESS = 0.5
_REFERENCES = {"name": 0.4, "pronoun": 0.4, "description": 0.1, "short": 0.1}
_USUALLY_DEFINITE = {BARE: 0.05, DEFINITE: 0.94, INDEFINITE: 0.01}


class ProperNames:
    """Refers to individuals. See `Referrer` for the methods that noun phrases need."""

    takes_entries_as_learnt = False

    def __init__(
        self, index: PatternIndex, statistics: Statistics, wording: WordFinder, profiles: Profiles
    ) -> None:
        self._index = index
        self._statistics = statistics
        self._profiles = profiles
        self._spelling = NameSpelling(statistics, wording, profiles)
        self._short_forms, self.is_american = ShortForms(profiles), self._spelling.is_american
        self._references = smoothed(self._statistics.references.get("", {}), _REFERENCES, 5)
        self._likeliest = lru_cache(maxsize=4096)(self._likeliest_names)
        self.reference_score = lru_cache(maxsize=4096)(self._reference_score)

    @cached_property
    def _by_head(self) -> dict[str, Counter[str]]:
        """The determiners of the names with each head word."""
        found: dict[str, Counter[str]] = defaultdict(Counter)
        for label in self._index.naming:
            for (_, determiner), _ in self._spelling.learnt(label).most_common(1):
                found[article_head(label)][determiner] += 1
        return found

    @once_for_input
    def number(self, variable: str, whole: Graph) -> str:
        """Its number, "sg" or "pl". For a proper name, the corpus's verbs after it decide."""
        if members := whole.groups.get(variable):
            return self.number(members[-1], whole) if whole.is_alternative(variable) else "pl"
        return "pl" if self._is_plural(variable, whole) else "sg"

    def _is_plural(self, variable: str, whole: Graph) -> bool:
        if description := whole.instances[variable].description:
            return description.size > 1
        if whole.value(variable).sort is not Sort.NAME:
            return False
        profile = self._profiles.of(variable, whole)
        learnt = self._spelling.safe(variable, whole)
        name = (
            max(learnt, key=learnt.__getitem__)[0]
            if learnt
            else self._spelling.own(variable, whole)
        )
        guess = is_plural_name(name, profile.kind)
        seen = self._statistics.numbers.get(whole.instances[variable].type, {})
        return (
            guess if name.islower() else seen.get("pl", 0) + guess > seen.get("sg", 0) + (not guess)
        )

    @once_for_input
    def pronoun(self, variable: str, whole: Graph) -> str:
        """Its pronoun as a subject, or `PERSON` or `UNSURE` where there is no evidence for one."""
        if self.number(variable, whole) == "pl":
            return PLURAL
        profile = self._profiles.of(variable, whole)
        return profile.pronoun or pronoun_for(profile.kind, profile.may_be_person)

    def _reference_score(self, label: str, form: str, words: str = "") -> float:
        """The log probability that a later mention takes this form."""
        own = self._statistics.references.get(label, {})
        times = sum(
            n
            for key, n in own.items()
            if key == LaterMention(form, words).key or (key.startswith(form) and not words)
        )
        return log10((times + 5 * self._references[form]) / (sum(own.values()) + 5))

    def phrases(self, variable: str, graph: Graph, discourse: Discourse) -> list[Scored]:
        instance = graph.instances[variable]
        label = instance.type
        if given := instance.description:
            determiner, words = given.later if variable in discourse.earlier else given.first
            words += bracket(instance.qualifiers) if variable in graph.members else ""
            phrase = NounPhrase(variable, words, self.number(variable, discourse.whole), determiner)
            return [(phrase, {"repeated subject": float(variable == discourse.subject)})]
        if instance.is_reflexive:
            return [(self.reflexive(variable, graph, discourse.whole)[0], {})]
        if variable not in discourse.earlier:
            names = self._names(variable, graph, discourse.whole)
            if instance.qualifiers and variable in graph.members:
                more = bracket(instance.qualifiers)
                return [(each._replace(word=each.word + more), scores) for each, scores in names]
            return names
        first, again = (
            discourse.earlier[variable],
            {"reference": self.reference_score(label, "name")},
        )
        first = first._replace(determiner=DEFINITE) if first.determiner in ARTICLES else first
        has_pronoun = self.pronoun(variable, discourse.whole) not in (PERSON, UNSURE)
        has_pronoun &= variable == discourse.subject
        shorter = list(self._shorter(variable, discourse.whole))
        is_single = first.number == "sg" and not shorter
        if is_single and (short := self._short_forms.of(variable, discourse)):
            shorter = [(short, {**again, "repeated subject": _NEEDLESS * has_pronoun})]
            again["repeated subject"] = _NEEDLESS * (label not in self._statistics.references)
        if has_pronoun:
            again["repeated subject"] = 1.0
        return [(first, again), *shorter]

    def reflexive(self, variable: str, graph: Graph, whole: Graph) -> tuple[NounPhrase, str]:
        """The pronoun for a fact's subject as its own object, and the possessive."""
        subject = next(each.subject for each in graph.triples if each.object == variable)
        word, possessive = reflexive_for(self.pronoun(subject, whole))
        return NounPhrase(variable, word, self.number(subject, whole), ""), possessive

    def later_pronoun(self, variable: str, discourse: Discourse) -> tuple[str, dict[str, float]]:
        label = discourse.whole.instances[variable].type
        scores = {"reference": self.reference_score(label, "pronoun")}
        return self.pronoun(variable, discourse.whole), scores

    def tree(self, phrase: NounPhrase) -> tuple[str, tuple[Value, ...]]:
        family = "english.determined-name" if phrase.determiner else "english.name"
        if not phrase.determiner and is_address(phrase.word) and not is_plural_name(phrase.word):
            family = "english.address"
        return family, (phrase.variable, phrase.number)

    def may_premodify(self, phrase: NounPhrase) -> bool:
        """Whether it is singular: "a Greek national", but not "a Greeks national"."""
        return phrase.number == "sg"

    def as_class(self, variable: str, whole: Graph) -> NounPhrase:
        """What follows "is": "an engineer", "lentils" or "music"."""
        relations = [read_role(each)[0] for each in whole.roles(variable)]
        is_post = any(phrasebook.is_among(each, "posts") for each in relations)
        words = self._spelling.spelt(variable, whole, is_common=True)
        name, determiner = as_class(words, any(map(gives_occupation, relations)), is_post)
        name += bracket(whole.instances[variable].qualifiers) if variable in whole.members else ""
        return NounPhrase(variable, name, "sg", article(determiner, name))

    def is_person(self, variable: str, whole: Graph) -> bool:
        return self._profiles.of(variable, whole).kind is EntityKind.PERSON

    def is_class_noun(self, variable: str, whole: Graph) -> bool:
        """Whether the class, or each of a list, is a noun that can take modifiers."""
        members = whole.groups.get(variable, (variable,))
        phrases = [self.as_class(each, whole) for each in members]
        if whole.about(variable) or any(whole.instances[each].qualifiers for each in members):
            return False
        is_mass = len(members) == 1 and takes_modifiers(phrases[0].word)
        is_counted = all(each.determiner for each in phrases)
        return is_mass or (is_counted and may_share_article([each.word for each in phrases]))

    def _names(self, variable: str, graph: Graph, whole: Graph) -> list[Scored]:
        seen = self._spelling.safe(variable, whole)
        if not seen:
            return [(self._unseen(variable, graph, whole), {})]
        label, number = graph.instances[variable].type, self.number(variable, whole)
        found = []
        for name, determiner, scores in self._likeliest(
            label, number, tuple(graph.roles(variable)), tuple(seen.items())
        ):
            words = self._without_repeat(name, variable, graph)
            found.append((NounPhrase(variable, words, number, article(determiner, words)), scores))
        return found

    def _likeliest_names(
        self,
        label: str,
        number: str,
        roles: Sequence[str],
        sightings: Sequence[tuple[tuple[str, str], int]],
    ) -> list[tuple[str, str, dict[str, float]]]:
        """Each with its determiner and its features."""
        seen = Counter(dict(sightings))
        names: Counter[str] = Counter()
        determiners: Counter[str] = Counter()
        for (name, determiner), times in seen.items():
            names[name] += times
            determiners[determiner] += times
        shares = {name: times / names.total() for name, times in names.items()}
        usual = smoothed(
            determiners, smoothed(self._by_head.get(article_head(label), {}), DETERMINERS, 1), 1
        )
        for role in roles:
            usual = smoothed(self._statistics.forms.get(f"{role} {label}", {}), usual, 3)
        found = []
        for name, share in shares.items():
            is_variant = name.islower() and share < max(shares.values())
            if is_variant and is_plural_name(name) != (number == "pl"):
                continue
            counts = {each: seen[name, each] for each in DETERMINERS}
            for determiner, chance in smoothed(counts, usual, 5).items():
                is_doubled = determiner != BARE and has_article(name)
                if not is_doubled and (determiner != INDEFINITE or counts[INDEFINITE]):
                    scores = {"name": log10(share), "noun form": log10(chance)}
                    found.append((share * chance, (name, determiner, scores)))
        found.sort(key=lambda each: -each[0])
        least = _LEAST_SHARE * found[0][0]
        return [each for chance, each in found[:_MOST_NAMES] if chance >= least]

    def _unseen(self, variable: str, graph: Graph, whole: Graph) -> NounPhrase:
        value = whole.value(variable)
        name, determiner = self._spelling.own(variable, whole), BARE
        if name == value.text and value.suffix:
            kind = self._profiles.of(variable, whole).kind
            name, determiner = with_suffix_in_words(value.short_text, value.suffix, kind)
        elif is_century(name):
            determiner = DEFINITE
        elif value.sort is Sort.NAME and (own := self._as_common_noun(name, variable, whole)):
            determiner = own
        elif value.sort is Sort.NAME and not name.islower() and not has_article(name):
            determiner = self._as_proper_noun(name, variable, whole)
        words = self._without_repeat(name, variable, graph) if value.sort is Sort.NAME else name
        return NounPhrase(variable, words, self.number(variable, whole), article(determiner, words))

    def _as_proper_noun(self, name: str, variable: str, whole: Graph) -> str:
        """The determiner by English and by the corpus's names with the same head."""
        kind = (profile := self._profiles.of(variable, whole)).kind
        is_like_others = " " in name and kind is not EntityKind.PERSON and self._by_head
        seen = self._by_head.get(article_head(name)) if is_like_others else None
        is_definite = takes_the(name, kind)
        if not is_definite and kind in (None, EntityKind.THING, EntityKind.PLACE):
            roles = map(read_role, whole.roles(variable))
            heads = (relation_name(relation).head for relation, is_own in roles if not is_own)
            is_definite = any(is_definite_as(name, e) for e in (*heads, *profile.stated))
        prior = _USUALLY_DEFINITE if is_definite else DETERMINERS
        chances = smoothed(seen, prior, 3) if seen else prior
        return DEFINITE if chances[DEFINITE] > chances[BARE] else BARE

    def _as_common_noun(self, name: str, variable: str, whole: Graph) -> str:
        """The determiner of a label whose head is a common noun; "" for any other."""
        if not (name.islower() or ends_in_common_noun(name)) or name[0] == '"':
            return BARE if name[0] == '"' else ""
        roles = list(map(read_role, whole.roles(variable)))
        leading = [relation for relation, is_subject in roles if not is_subject]
        is_title = self._profiles.of(variable, whole).kind in (EntityKind.WORK, EntityKind.PERSON)
        is_title &= not is_class_noun(name.split()[-1])
        is_quality = " " not in name and any(map(gives_quality, leading))
        is_label = any(takes_bare_noun(each) and not needs_article(name, each) for each in leading)
        if (is_title and not name.islower()) or is_quality or is_label:
            return BARE
        values = (whole.value(each.object) for each in whole.about(variable))
        is_particular = any(map(gives_whole, leading)) or (
            not leading and any(not each.text.islower() for each in values)
        )
        return determiner_for(name, is_particular)

    @staticmethod
    def _without_repeat(name: str, variable: str, graph: Graph) -> str:
        """The name without a region that is said anyway: "Austin, Texas" is "Austin"."""
        town, comma, region = name.rpartition(", ")
        if not comma:
            return name
        outer = (
            graph.value(e.object).text for e in graph.about(variable) if is_containment(e.relation)
        )
        is_said = region.lower() in regions_of(graph) or any(
            e.endswith(f", {region}") for e in outer
        )
        return town if is_said else name

    def _shorter(self, variable: str, whole: Graph) -> Iterator[Scored]:
        """Short forms and descriptions that could be taken for nothing else in the input."""
        label = whole.instances[variable].type
        if label not in self._statistics.references:
            return
        others = [
            e.type for v, e in whole.instances.items() if v != variable and whole.is_individual(v)
        ]
        for key, times in self._statistics.references.get(label, {}).items():
            form, words = LaterMention.from_key(key)
            is_ambiguous = any(
                words.lower() in other.lower() or key in self._statistics.references.get(other, ())
                for other in others
            )
            if form in ("short", "description") and times > 1 and not is_ambiguous:
                number = "pl" if form == "description" and is_plural(words) else "sg"
                phrase = NounPhrase(
                    variable, words, number, DEFINITE if form == "description" else ""
                )
                if number == self.number(variable, whole):
                    yield phrase, {"reference": self.reference_score(label, form, words)}


def regions_of(graph: Graph) -> frozenset[str]:
    """The places in which a sentence says that something lies, in lower case."""
    if regions_of not in graph.memo:
        placing = [each for each in graph.triples if is_containment(each.relation)]
        graph.memo[regions_of] = frozenset(
            [graph.instances[t.object].type.lower() for t in placing]
        )
    regions: frozenset[str] = graph.memo[regions_of]
    return regions
