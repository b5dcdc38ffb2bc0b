"""The `full` scoring: builds a frame for the event, of whatever arity, and chooses its voice."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import product
from math import log10
from typing import NamedTuple, TypeAlias

from corpora.kbgen.events import Argument, EventDescription
from grammars.english import markers
from grammars.english.lists import word_list, word_set
from grammars.english.morphology import conjugate, head_word
from grammars.english.words import head_position, name_words
from grammars.model.frames import (
    AGENT,
    NOUN,
    OBJECT,
    PASSIVE_AUXILIARY,
    PASSIVE_SUBJECT,
    SUBJECT,
    VERB,
    FrameCounts,
)
from grammars.model.vocabulary import Vocabulary
from realiser.frames.linking import (
    OBLIQUES,
    PRODUCING,
    USING,
    Linking,
    default_function,
    names_outcome,
)
from realiser.frames.plan import FramePlan
from realiser.frames.probabilities import ALPHA
from realiser.frames.valency import Valency, Voice

Roles: TypeAlias = Mapping[str, tuple[Argument, ...]]
Scores: TypeAlias = Mapping[str, Mapping[str, float]]
Links: TypeAlias = tuple[tuple[str, str], ...]

# The verb and the noun are seen in the same sentences, so each counts for half.
_EVIDENCE_WEIGHT = 0.5
_NAMED_BONUS = 0.5
# A noun with a light verb is the last resort of an event that has a verb.
_NOMINAL_COST = -1.5
# Any other function is said twice only when it must be.
_NESTING = word_set("frames", "nesting")
_REPEAT_COST = -2.0
_PARTICIPLE_COST = -0.2
_BEAM = 20
# A word whose participle is rarer than this beside it is a noun: "cycle", "experiment".
_VERB_SHARE = 0.03
_TELLING_USES = 30
_SOURCES = word_set("frames", "sources")
_LAST = word_list("frames", "last")
_LINKS = (markers.GENITIVE, markers.AGENT, markers.INSTRUMENTAL)


class _Core(NamedTuple):
    """The head of a frame with its subject and object, and the role that fills each."""

    frame: tuple[str, ...]
    roles: tuple[str, ...]
    score: float


class _Head(NamedTuple):
    verb: str | None
    noun: str


class FullScorer:
    """The `full` scoring, which builds an event's frame from each role's likeliest function."""

    def __init__(self, counts: FrameCounts, vocabulary: Vocabulary) -> None:
        self._linking = Linking(counts)
        self._valency = Valency(counts)
        self._vocabulary = vocabulary

    def plans(self, event: EventDescription, n_best: int) -> list[FramePlan]:
        """The event's plans, best first. There is at least one."""
        head, roles = self._head(event.type), _each_entity_once(event)
        scores = {role: self._scores(event.type, head, roles[role]) for role in roles}
        as_oblique = {role: max(scores[role][each] for each in OBLIQUES) for role in roles}
        cores = sorted(
            self._cores(head.verb, scores),
            key=lambda core: sum(as_oblique[role] for role in core.roles) - core.score,
        )
        plans = []
        for core in cores[: max(_BEAM, n_best)]:
            is_nominal = NOUN in core.frame
            rest = [role for role in roles if role not in core.roles]
            for score, links in _obliques(rest, scores, max(_BEAM, n_best))[:n_best]:
                ordered = sorted(links, key=lambda link: self._place(link[0], roles[link[1]]))
                plan = FramePlan(
                    head.noun if is_nominal else head.verb or "",
                    (*core.frame, *(function for function, _ in ordered)),
                    tuple(roles[role] for role in (*core.roles, *(role for _, role in ordered))),
                    core.score + score,
                    supported=is_nominal,
                )
                plans.append(plan)
        return sorted(plans, key=lambda plan: (-round(plan.score, 9), plan.frame, plan.fillers))

    def _head(self, label: str) -> _Head:
        vocabulary = self._vocabulary
        verb = vocabulary.verb(label)
        _, *later_words = map(str.lower, name_words(label))
        if verb and verb in later_words and not vocabulary.listed(label):
            uses = vocabulary.of(verb).total
            as_participle = vocabulary.of(conjugate(verb, "VBN")).total
            if uses >= _TELLING_USES and as_participle < _VERB_SHARE * uses:
                verb = None
        return _Head(verb, vocabulary.nominalisation(label, verb))

    def _noun(self, argument: Argument) -> str:
        return head_word(self._vocabulary.noun(argument.type)).lower()

    def _scores(self, label: str, head: _Head, arguments: tuple[Argument, ...]) -> dict[str, float]:
        """log P(function | role, event, nouns), up to a constant."""
        verb, nouns = head.verb or "", [self._noun(each) for each in arguments]
        role = arguments[0].role
        named = _named_functions(label, nouns, role)
        scores = {}
        for function, share in self._linking.given_role(role).items():
            evidence = sum(
                log10(self._linking.noun_lift(function, noun))
                + log10(self._valency.pair_lift(function, verb, noun))
                for noun in nouns
            ) / len(nouns)
            if function in OBLIQUES:
                evidence += log10(self._valency.verb_lift(function, verb))
            scores[function] = log10(share) + _EVIDENCE_WEIGHT * evidence
        if names_outcome(role):  # it is an object wherever the verb has room for one
            scores[PRODUCING] = scores[OBJECT] + _PARTICIPLE_COST
        # Between "in" and "at" the noun decides, and between "to" and "into" the verb.
        if default_function(role) == "prep_in":
            _share_out(scores, "prep_in", "prep_at", partial(self._linking.count, noun=nouns[0]))
        if default_function(role) == "prep_to":
            _share_out(scores, "prep_to", "prep_into", partial(self._valency.count, verb=verb))
            if verb.endswith(f" {markers.LOCATIVE}"):
                scores["prep_into"] = max(scores["prep_to"], scores["prep_into"]) + _NAMED_BONUS
        best = max(scores.values())
        return scores | dict.fromkeys(named & scores.keys(), best + _NAMED_BONUS)

    def _cores(self, verb: str | None, scores: Scores) -> Iterator[_Core]:
        """Each choice of who acts and who is acted on, in each voice that gives it a subject."""
        for actor, patient in product((None, *scores), repeat=2):
            if actor is not None and actor == patient:
                continue
            score = scores[actor][SUBJECT] if actor else 0.0
            score += scores[patient][OBJECT] if patient else 0.0
            nominal = [(patient, "prep_of"), (actor, AGENT)]
            # "The combustion of ash" would make the outcome into what is burnt.
            if not (patient and names_outcome(patient)):
                yield _Core(
                    (NOUN, *(slot for role, slot in nominal if role)),
                    tuple(role for role, _ in nominal if role),
                    score + _NOMINAL_COST,
                )
            if verb:
                yield from self._clauses(verb, actor, patient, score)

    def _clauses(
        self, verb: str, actor: str | None, patient: str | None, score: float
    ) -> Iterator[_Core]:
        active, alone, passive = (self._valency.voice(voice, verb) for voice in Voice)
        passive_frame = (PASSIVE_SUBJECT, PASSIVE_AUXILIARY, VERB)
        if actor and patient:
            # Both voices show that the verb takes an object; with its actor known, it is active.
            score += log10(active + passive)
            yield _Core((SUBJECT, VERB, OBJECT), (actor, patient), score)
            yield _Core((*passive_frame, AGENT), (patient, actor), score + log10(passive))
        elif patient:
            yield _Core(passive_frame, (patient,), score + log10(passive))
            if not names_outcome(patient):  # ice melts, but the water that results does not
                yield _Core((SUBJECT, VERB), (patient,), score + log10(alone))
        elif actor:
            yield _Core((SUBJECT, VERB), (actor,), score + log10(alone))

    def _place(self, function: str, arguments: tuple[Argument, ...]) -> tuple[int, str, float]:
        """An oblique's sort key: source, goal, place, means, outcome; a part before its whole."""
        rank = _LAST.index(function) + 1 if function in _LAST else -(function in _SOURCES)
        return rank, function, self._linking.wholeness(self._noun(arguments[0]))


def _share_out(
    scores: dict[str, float], usual: str, variant: str, count: Callable[[str], int]
) -> None:
    """The commoner of two prepositions takes the usual one's score, and the other its ratio."""
    weights = {usual: count(usual) + 1.0, variant: count(variant) + ALPHA}
    score, most = scores[usual], max(weights.values())
    scores.update({name: score + log10(weight / most) for name, weight in weights.items()})


def _each_entity_once(event: EventDescription) -> Roles:
    """The event's roles, with an entity that has two kept only in the more central one."""
    chosen: dict[str, Argument] = {}
    central = (SUBJECT, OBJECT)
    for each in sorted(event.arguments, key=lambda it: default_function(it.role) not in central):
        chosen.setdefault(each.variable, each)
    kept = tuple(each for each in event.arguments if chosen[each.variable] == each)
    return replace(event, arguments=kept).roles


def _named_functions(label: str, nouns: list[str], role: str) -> set[str]:
    """The functions that the event's name gives a role: Flow-Across-Dam gives a dam "across"."""
    words = tuple(word.lower() for word in name_words(label))
    named, function = set(), ""
    for word in words[head_position(words) + 1 :]:
        if word in _LINKS or f"prep_{word}" in OBLIQUES:
            # "Of" and "by" are too loose to tell a function.
            function = USING if word == markers.INSTRUMENTAL else f"prep_{word}"
        elif word in nouns and word == words[-1]:
            named.add(function)
    is_open = function == f"prep_{words[-1]}" and function != "prep_in"
    if is_open and default_function(role) == "prep_in":
        named.add(function)
    return named


def _obliques(roles: list[str], scores: Scores, width: int) -> list[tuple[float, Links]]:
    """The best ways to give each role an oblique function, by beam search."""
    beam: list[tuple[float, Links]] = [(0.0, ())]
    for role in roles:
        longer = [
            (score + scores[role][function] + _repeat(function, links), (*links, (function, role)))
            for score, links in beam
            for function in OBLIQUES
        ]
        beam = sorted(longer, key=lambda item: (-item[0], item[1]))[:width]
    return beam


def _repeat(function: str, links: Links) -> float:
    is_repeated = function not in _NESTING and any(function == taken for taken, _ in links)
    return _REPEAT_COST * is_repeated
