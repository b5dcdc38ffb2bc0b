"""Estimates which grammatical function says each role: an `instrument` mostly follows "with".

A function is a dependency with voice and synonymy taken out, so a passive subject is an object.
Where a noun may bear several roles, its counts are shared among them.
"""

from collections import Counter
from collections.abc import Mapping

from grammars.english import markers
from grammars.english.lists import word_table
from grammars.english.morphology import verb_lemmas
from grammars.english.words import name_words
from grammars.model import frames
from realiser.frames.probabilities import grouped

USING, PRODUCING = "vmod_using", "vmod_producing"
_SYNONYMS = word_table("frames", "synonyms")
_FUNCTION_OF = {
    frames.PASSIVE_SUBJECT: frames.OBJECT,
    frames.AGENT: frames.SUBJECT,
    **_SYNONYMS,
    **{
        name: USING if name.endswith(markers.INSTRUMENTAL) else PRODUCING
        for name in frames.PARTICIPIAL
    },
}
OBLIQUES = (
    *(each for each in frames.PREPOSITIONAL if each not in ("prep_of", *_SYNONYMS)),
    USING,
    PRODUCING,
)
FUNCTIONS = (frames.SUBJECT, frames.OBJECT, *OBLIQUES)

# Ways to say the same thing. What the prior gives to one, it shares with the others.
_ALTERNATIONS = {name: each.split() for name, each in word_table("frames", "alternations").items()}
# The default leads, so that it wins where the text says nothing.
_ALTERNATIVE_WEIGHT = 0.75
_OPEN_SHARE = 0.02
_RULED_OUT = 1e-12
_ROUNDS = 5
_NOUN_SMOOTHING = 20


def function_of(dependency: str) -> str:
    return _FUNCTION_OF.get(dependency, dependency)


def normalised(weights: Mapping[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def default_function(role: str) -> str | None:
    """A role's usual function: BL-LING's, or the preposition in a name like `moves-along`."""
    words = [word.lower() for word in name_words(role)]
    named = (function_of("_".join(("prep", *words[at:]))) for at in range(len(words)))
    unlisted = (
        frames.OBJECT if names_outcome(role) else next((it for it in named if it in OBLIQUES), None)
    )
    return frames.BL_LING.get("-".join(words), unlisted)


def names_outcome(role: str) -> bool:
    """Whether the role is named after a verb such as "produce" or "result in"."""
    verbs = {
        verb.split()[0]
        for name, verb in frames.PARTICIPIAL.items()
        if function_of(name) == PRODUCING
    }
    return bool(verbs & set(verb_lemmas(name_words(role)[-1])))


class Linking:
    """How likely each grammatical function is for a role, and for a noun."""

    def __init__(self, counts: frames.FrameCounts) -> None:
        self._dependencies = grouped(counts.noun_dependencies)
        self._functions: dict[str, Counter[str]] = {}
        overall = Counter(FUNCTIONS)
        for noun, dependencies in self._dependencies.items():
            seen = self._functions[noun] = Counter()
            for dependency, count in dependencies.items():
                if (function := function_of(dependency)) in FUNCTIONS:
                    seen[function] += count
            overall.update(seen)
        self.background = normalised(overall)
        self._learnt = self._estimate(grouped(counts.noun_roles))

    def given_role(self, role: str) -> Mapping[str, float]:
        return self._learnt.get(role) or self._prior(role)

    def noun_lift(self, function: str, noun: str) -> float:
        """How much likelier the function is for this noun than for any."""
        seen = self._functions.get(noun, Counter())
        expected = seen.total() * self.background[function]
        return (seen[function] + 1) / (expected + 1)

    def count(self, function: str, noun: str) -> int:
        return self._functions.get(noun, Counter())[function]

    def wholeness(self, noun: str) -> float:
        """How often the text has the noun as the whole, and not the part, of "X of Y"."""
        seen = self._dependencies.get(noun, Counter())
        return (seen[frames.WHOLE] + 1) / (seen[frames.WHOLE] + seen[frames.PART] + 2)

    def _prior(self, role: str) -> dict[str, float]:
        default = default_function(role)
        prior = {name: _OPEN_SHARE * share for name, share in self.background.items()}
        if default:
            prior[default] += 1
            for name in _ALTERNATIONS.get(default, ()):
                prior[name] += _ALTERNATIVE_WEIGHT
        # "Producing X" asserts more than a preposition does, so no count may argue for it.
        prior[PRODUCING] = _RULED_OUT
        return normalised(prior)

    def _estimate(self, roles_of: Mapping[str, Counter[str]]) -> dict[str, dict[str, float]]:
        """Expectation maximisation: a noun's count is shared among the roles that it may bear.

        A text mostly has a noun in no role at all, so the background competes for each count.
        """
        sizes: Counter[str] = sum(roles_of.values(), Counter())
        priors = {role: self._prior(role) for role in sorted(sizes)}
        current = priors
        for _ in range(_ROUNDS):
            expected = {role: dict.fromkeys(FUNCTIONS, 0.0) for role in priors}
            for noun, roles in roles_of.items():
                seen, uses = self._functions.get(noun, Counter()), roles.total()
                for function, count in seen.items():
                    shares = {role: n / uses * current[role][function] for role, n in roles.items()}
                    total = sum(shares.values()) + self.background[function]
                    # A noun weighs as much as the knowledge base uses it, however common in text.
                    weight = uses * count / (seen.total() + _NOUN_SMOOTHING)
                    for role, share in shares.items():
                        expected[role][function] += weight * share / total
            current = {role: self._update(priors[role], expected[role]) for role in priors}
        return current

    def _update(
        self, prior: Mapping[str, float], expected: Mapping[str, float]
    ) -> dict[str, float]:
        """The prior, times how far the role's counts exceed those of any noun."""
        total = sum(expected.values())
        return normalised(
            {
                name: share * (expected[name] / self.background[name] + 1) / (total + 1)
                for name, share in prior.items()
            }
        )
