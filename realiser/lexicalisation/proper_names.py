"""How to refer to a named thing: its name, number and pronoun, and its later mentions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import log10

from corpora.graph import Graph
from grammars.english.articles import BARE, DEFINITE, INDEFINITE, article, has_article
from grammars.english.morphology import head_word, is_list_of_names, is_plural
from grammars.english.relations import unit
from grammars.english.syntax import SINGULAR_PRONOUNS
from grammars.english.values import spellings, value_class
from grammars.model.knowledge import Knowledge
from grammars.model.statistics import LaterMention
from realiser.entries import NounPhrase
from realiser.lexicalisation.noun_forms import smoothed
from realiser.lexicalisation.referrer import Scored
from realiser.lexicalisation.wording import Wording
from realiser.pattern_index import PatternIndex
from realiser.planning.discourse import Discourse
from tag.features import Value

PERSON = "person"  # someone whose pronoun is not known
_MOST_NAMES = 3
_LEAST_SHARE = 0.1
_DETERMINERS = {BARE: 0.9, DEFINITE: 0.09, INDEFINITE: 0.01}
_REFERENCES = {"name": 0.4, "pronoun": 0.4, "description": 0.1, "short": 0.1}


class ProperNames:
    """Refers to individuals. See `Referrer` for the methods that noun phrases need."""

    takes_entries_as_learnt = False

    def __init__(self, index: PatternIndex, knowledge: Knowledge, wording: Wording) -> None:
        self._wording = wording
        self._vocabulary = knowledge.vocabulary
        self._statistics = knowledge.statistics
        self._references = smoothed(self._statistics.references.get("", {}), _REFERENCES, 5)
        self._numbers: dict[str, str] = {}
        self._by_head: dict[str, Counter[str]] = defaultdict(Counter)
        for label in index.naming:
            for (name, determiner), _ in self._learnt(label).most_common(1):
                self._by_head[_head(label)][
                    "kept" if _head(label) in name.lower() else "dropped"
                ] += 1
                self._by_head[_head(label)][determiner] += 1

    def number(self, label: str) -> str:
        """A common noun shows its number; for a proper name, the verbs after it decide."""
        if label not in self._numbers:
            learnt = [name for (name, _), _ in self._learnt(label).most_common(1)]
            name = learnt[0] if learnt else next(iter(self._spellings(label)))
            seen = self._statistics.numbers.get(label, {})
            guess = self._looks_plural(name)
            is_plural = (
                guess
                if name.islower()
                else seen.get("pl", 0) + guess > seen.get("sg", 0) + (not guess)
            )
            self._numbers[label] = "pl" if is_plural else "sg"
        return self._numbers[label]

    def _looks_plural(self, name: str) -> bool:
        head = head_word(name)
        is_common = name.islower() or self._vocabulary.of(head).spelling.islower()
        return is_list_of_names(name) or (
            is_common and name[0].isalpha() and is_plural(head.lower())
        )

    def pronoun(self, variable: str, whole: Graph) -> str:
        """The pronoun that the corpus uses for this name or, failing that, for its roles."""
        label = whole.instances[variable].type
        if variable in whole.groups or self.number(label) == "pl":
            return "they"
        own = self._statistics.references.get(label, {})
        counts = {each: own.get(LaterMention("pronoun", each).key, 0) for each in SINGULAR_PRONOUNS}
        if any(counts.values()):
            return max(counts, key=counts.__getitem__)
        seen = [self._statistics.pronouns.get(role, {}) for role in whole.roles(variable)]
        personal = sum(each.get("he", 0) + each.get("she", 0) for each in seen)
        return PERSON if personal > sum(each.get("it", 0) for each in seen) else "it"

    def reference_score(self, label: str, form: str, words: str = "") -> float:
        """The log probability that a later mention takes this form."""
        own = self._statistics.references.get(label, {})
        times = sum(
            n
            for key, n in own.items()
            if key == LaterMention(form, words).key or (key.startswith(form) and not words)
        )
        return log10((times + 5 * self._references[form]) / (sum(own.values()) + 5))

    def phrases(self, variable: str, graph: Graph, discourse: Discourse) -> list[Scored]:
        label = graph.instances[variable].type
        if variable not in discourse.earlier:
            return self._names(variable, graph, discourse.whole)
        again = {"reference": self.reference_score(label, "name")}
        if variable == discourse.subject and self.pronoun(variable, discourse.whole) != PERSON:
            again["repeated subject"] = 1.0
        return [(discourse.earlier[variable], again), *self._shorter(variable, discourse.whole)]

    def later_pronoun(self, variable: str, discourse: Discourse) -> tuple[str, dict[str, float]]:
        label = discourse.whole.instances[variable].type
        scores = {"reference": self.reference_score(label, "pronoun")}
        return self.pronoun(variable, discourse.whole), scores

    def tree(self, phrase: NounPhrase) -> tuple[str, tuple[Value, ...]]:
        family = "english.determined-name" if phrase.determiner else "english.name"
        return family, (phrase.variable, phrase.number)

    def may_premodify(self, phrase: NounPhrase) -> bool:
        """There is no "Greeks national"."""
        return phrase.number == "sg"

    def _learnt(self, label: str) -> Counter[tuple[str, str]]:
        seen: Counter[tuple[str, str]] = Counter()
        for pattern, entry in self._wording.names(label):
            determiner = dict(pattern.schema.root.top).get("det")
            if determiner in _DETERMINERS and (times := entry.times):
                seen[entry.lemmas[0], str(determiner)] += times
        return seen

    def _names(self, variable: str, graph: Graph, whole: Graph) -> list[Scored]:
        label, roles = graph.instances[variable].type, graph.roles(variable)
        others = {each.type.lower() for each in whole.instances.values()} - {label.lower()}
        seen = Counter(
            {key: n for key, n in self._learnt(label).items() if key[0].lower() not in others}
        )
        names: Counter[str] = Counter()
        determiners: Counter[str] = Counter()
        for (name, determiner), times in seen.items():
            names[name] += times
            determiners[determiner] += times
        shares = {name: times / names.total() for name, times in names.items()}
        usual = smoothed(
            determiners, smoothed(self._by_head.get(_head(label), {}), _DETERMINERS, 1), 1
        )
        for role in roles:
            usual = smoothed(self._statistics.forms.get(f"{role} {label}", {}), usual, 3)
        found = []
        for name, share in (shares or self._spellings(label)).items():
            is_variant = name.islower() and share < max(shares.values(), default=0)
            if is_variant and self._looks_plural(name) != (self.number(label) == "pl"):
                continue
            own = {each: seen[name, each] for each in _DETERMINERS}
            for determiner, chance in smoothed(own, usual, 5).items():
                is_doubled = determiner != BARE and has_article(name)
                if not is_doubled and (determiner != INDEFINITE or own[INDEFINITE]):
                    # Where Texas is mentioned in its own right, "Austin, Texas" is "Austin".
                    town, comma, region = name.rpartition(", ")
                    is_repeated = comma and any(
                        region.lower() == each.type.lower() for each in graph.instances.values()
                    )
                    words = f"{town if is_repeated else name} {self._unit(variable, graph)}".strip()
                    phrase = NounPhrase(
                        variable, words, self.number(label), article(determiner, words)
                    )
                    found.append(
                        (share * chance, phrase, {"name": log10(share), "noun form": log10(chance)})
                    )
        found.sort(key=lambda each: -each[0])
        least = _LEAST_SHARE * found[0][0]
        return [
            (phrase, scores) for chance, phrase, scores in found[:_MOST_NAMES] if chance >= least
        ]

    def _unit(self, variable: str, graph: Graph) -> str:
        """A learnt tree has its own word for the unit in a relation's name; others do not."""
        if value_class(graph.instances[variable].type) != "number":
            return ""
        relations = (each.relation for each in graph.triples if each.object == variable)
        return next((unit(each) for each in relations if each not in self._statistics.settings), "")

    def _spellings(self, label: str) -> Mapping[str, float]:
        """An unseen value is written in the style that the corpus uses most."""
        styles, used = spellings(label), self._statistics.styles.get(value_class(label), {})
        if value_class(label) != "name":
            return {styles[max(styles, key=lambda style: used.get(style, 0))]: 1.0}
        name, uses = next(iter(styles.values())), self._by_head.get(_head(label), Counter[str]())
        if name.endswith(f" {_head(label)}") and uses["dropped"] > uses["kept"]:
            name = name.rpartition(" ")[0]  # as "Welsh language" is "Welsh"
        first, space, rest = name.partition(" ")
        if (
            rest == rest.lower()
            and first.istitle()
            and self._vocabulary.of(first).spelling.islower()
        ):
            first = first.lower()
        return {first + space + rest: 1.0}

    def _shorter(self, variable: str, whole: Graph) -> Iterator[Scored]:
        """Short forms and descriptions that could be taken for nothing else in the input."""
        label = whole.instances[variable].type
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
                if number == self.number(label):
                    yield phrase, {"reference": self.reference_score(label, form, words)}


def _head(label: str) -> str:
    """The word that tells whether a name takes "the": "University" in "University of Oslo"."""
    kind = value_class(label)
    return head_word(next(iter(spellings(label).values()))).lower() if kind == "name" else kind
