"""How likely each name of an entity is, and each determiner and number for it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log10

from corpora.scenario import Instance, Kind
from grammars.english import dictionary
from grammars.english.countability import (
    Countability,
    countability,
    is_occasion,
    is_unknown,
    listed_plural,
    takes_no_article,
)
from grammars.english.morphology import head_word, is_derived_noun, is_plural, singular
from grammars.english.words import is_designator
from grammars.model.knowledge import Knowledge
from grammars.model.methods import Stage
from grammars.model.statistics import NounForm
from realiser.entries import Pattern
from realiser.lookup.patterns import PatternIndex
from realiser.lookup.words import WordFinder
from realiser.referring import noun_priors
from realiser.referring.noun_priors import (
    DEFINITE,
    DEFINITE_PLURAL,
    FORMS,
    INDEFINITE,
    MASS,
    PLURAL,
    WITHOUT_DATA,
    Distribution,
)

# The weight, in sightings, of the name that a type's own words spell.
_OWN_NAME = 0.7
_MOST_NAMES = 3


@dataclass(frozen=True, slots=True)
class Noun:
    """A name for a type, with its chance and those of the `forms` that it allows."""

    label: str
    singular: str
    plural: str
    probability: float
    forms: Distribution


def smoothed(counts: Mapping[str, float], prior: Distribution, strength: float) -> Distribution:
    total = sum(counts.get(form, 0) for form in prior) + strength
    return {form: (counts.get(form, 0) + strength * share) / total for form, share in prior.items()}


class NounForms:
    """Finds the nouns for a type, with the chances of each determiner and number."""

    def __init__(self, index: PatternIndex, knowledge: Knowledge, wording: WordFinder) -> None:
        self._wording, self._has_dictionary = wording, Stage.AGREEMENT in knowledge.stages
        self._vocabulary = knowledge.vocabulary
        self._statistics = knowledge.statistics
        self._nouns: dict[Instance, list[Noun]] = {}
        self._patterns = index.patterns

    @cached_property
    def _by_head(self) -> dict[str, Counter[str]]:
        by_head: dict[str, Counter[str]] = defaultdict(Counter)
        for pattern in self._patterns:
            for entries in pattern.entries.values() if not pattern.relations else ():
                for entry in entries:
                    head = singular(head_word(entry.lemmas[0])).lower()
                    by_head[head][_form(pattern).key] += entry.times
        return by_head

    def nouns(self, instance: Instance) -> list[Noun]:
        if instance not in self._nouns:
            found: dict[str, Noun] = {}
            nouns = (
                noun
                for label, share in self._label_shares(instance).items()
                for noun in self._nouns_of(instance, label, share)
            )
            for noun in sorted(nouns, key=lambda each: (-each.probability, each.singular)):
                found.setdefault(noun.singular, noun)
            self._nouns[instance] = list(found.values())[:_MOST_NAMES]
        return self._nouns[instance]

    def role_fit(self, kind: Kind, label: str, roles: Sequence[str]) -> Distribution:
        """The mean log ratio by which the variable's roles make each form likelier."""
        overall = self._overall(kind)
        forms = self._statistics.forms
        priors = (
            noun_priors.of_role(e, overall) if kind is Kind.ENTITY else overall for e in roles
        )
        fits = [
            smoothed(forms.get(f"{role} {label}", {}), smoothed(forms.get(role, {}), prior, 8), 3)
            for role, prior in zip(roles, priors, strict=True)
        ] or [overall]
        fit = {f: sum(log10(each[f] / overall[f]) for each in fits) / len(fits) for f in FORMS}
        if self._has_dictionary:
            # The form is so rare that a few sightings would put every place in the plural.
            fit[DEFINITE_PLURAL] = min(fit[DEFINITE_PLURAL], max(fit[DEFINITE], fit[PLURAL]))
        return fit

    def _overall(self, kind: Kind) -> Distribution:
        return smoothed(self._statistics.forms.get(kind.value, {}), WITHOUT_DATA, 3)

    def _label_shares(self, instance: Instance) -> Distribution:
        if instance.kind is Kind.EVENT or len(instance.labels) == 1:
            return {instance.type: 1.0}
        shares = smoothed(
            self._statistics.labels.get("followed", {}), {"name": 0.7, "type": 0.3}, 1
        )
        return {instance.name: shares["name"], instance.type: shares["type"]}

    def _nouns_of(self, instance: Instance, label: str, share: float) -> Iterable[Noun]:
        own = self._wording.noun(instance, label)
        own_plural = own if is_plural(own) else self._vocabulary.plural(own, label)
        if self._has_dictionary and not self._vocabulary.listed(label):
            own_plural = listed_plural(own) or own_plural
        plurals = {own: own_plural}
        is_mass = self._has_dictionary and countability(own) is Countability.MASS
        spellings = own.lower(), own_plural.lower()
        seen: dict[str, Counter[str]] = defaultdict(Counter, {own: Counter()})
        for pattern, entry in self._wording.names(label):
            word, form = entry.lemmas[0], _form(pattern)
            # "Two oxygen molecules" does not make Oxygen a count noun.
            is_measured = is_mass and form.num == "pl" and word not in (own, own_plural)
            if (times := entry.times) and not is_measured:
                noun = singular(word) if form.num == "pl" else word
                if word.lower().replace("-", " ") in spellings or word.lower() in spellings:
                    noun = own
                elif form.num == "pl":
                    plurals[noun] = word
                seen[noun][form.key] += times
        total = sum(forms.total() for forms in seen.values()) + _OWN_NAME
        for noun, forms in seen.items():
            probability = share * (forms.total() + _OWN_NAME * (noun == own)) / total
            plural = plurals.get(noun) or self._vocabulary.plural(noun)
            yield Noun(label, noun, plural, probability, self._forms(instance, noun, plural, forms))

    def _forms(
        self, instance: Instance, noun: str, plural: str, seen: Counter[str]
    ) -> Distribution:
        """The noun's own sightings, smoothed by those of its head, and those by the text."""
        one, many = self._vocabulary.of_head(noun), self._vocabulary.of_head(plural)
        text = {
            INDEFINITE: one.indefinite,
            DEFINITE: one.definite,
            MASS: one.bare,
            PLURAL: max(many.bare, many.total // 4) if plural != noun else 0,
            DEFINITE_PLURAL: many.definite if plural != noun else 0,
        }
        overall = self._overall(instance.kind)
        of_head = self._by_head.get(singular(head_word(noun)).lower(), Counter[str]())
        counted = countability(noun) if self._has_dictionary else None
        is_event, head = instance.kind is Kind.EVENT, head_word(noun).lower()
        is_unheard = not (is_event or seen or of_head or one.total or many.total)
        if self._has_dictionary and is_unheard and not counted:
            counted = Countability.DEFINITE if is_unknown(noun) else Countability.COUNT
        overall = overall if is_event else noun_priors.of_noun(counted, overall)
        prior = smoothed(text, overall, 3 + sum(text.values()) / 2)
        forms = smoothed(seen, smoothed(of_head - seen, prior, 3), 1)
        if is_event:
            allowed = self._of_event(noun, counted, bool(seen[MASS]), bool(many.total))
        elif (is_designator(noun.rpartition(" ")[2]) or takes_no_article(noun)) and not seen:
            allowed = {MASS}
        elif is_plural(noun) and not (counted and counted.is_mass and not dictionary.is_noun(head)):
            allowed = {PLURAL, DEFINITE_PLURAL}
        elif counted is Countability.DEFINITE and not seen:
            allowed = {DEFINITE, INDEFINITE}
        elif counted:
            is_slip = seen[MASS] == 1 and not counted.is_mass
            allowed = _allowed(seen - Counter({MASS: is_slip}), Counter(), counted.is_mass)
        else:
            # Other nouns with its ending tell nothing of one that the dictionary can count.
            is_open = one.bare or not dictionary.is_noun(head)
            allowed = _allowed(seen, of_head, bool(is_open) and self._vocabulary.is_mass(noun))
        return {form: forms[form] for form in FORMS if form in allowed}

    def _of_event(
        self, noun: str, counted: Countability | None, is_seen_bare: bool, has_plural: bool
    ) -> set[str]:
        """The forms of an event's noun: "erosion", "an earthquake", "the Krebs cycle"."""
        if self._has_dictionary and is_occasion(noun):
            return {DEFINITE, INDEFINITE}
        if is_seen_bare or is_derived_noun(noun):
            return {DEFINITE, MASS}
        if counted and not counted.is_mass:
            return {DEFINITE} if " " in noun else {DEFINITE, INDEFINITE}
        is_abstract = counted or self._vocabulary.is_mass(noun) or not has_plural
        return {DEFINITE, MASS} if is_abstract else {DEFINITE}


def _allowed(seen: Counter[str], of_head: Counter[str], is_mass_in_text: bool) -> set[str]:
    """The forms that a noun may take: no bare singular for a count noun, no "a" for a mass."""
    counted_forms = (INDEFINITE, PLURAL, DEFINITE_PLURAL)
    for forms in (seen, of_head):
        mass, count = forms[MASS], sum(forms[form] for form in counted_forms)
        # One bare use of a noun that is otherwise counted may be a slip of the writer's.
        is_mass = mass > (not is_mass_in_text) and 3 * mass >= count
        if is_mass or count:
            return {DEFINITE, *(MASS,) * is_mass, *counted_forms * bool(count)}
    is_mass = is_mass_in_text or bool(seen[MASS])
    return {DEFINITE, MASS} if is_mass else {DEFINITE, *counted_forms}


def _form(pattern: Pattern) -> NounForm:
    top = dict(pattern.schema.root.top)
    return NounForm(str(top.get("det", "")), str(top.get("num", "")))
