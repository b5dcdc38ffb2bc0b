"""The thesis's scorings: M1, M2 and M2-BL-LING (Gyawali 2016, sections 4.4.5 and 4.5.1.2)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from corpora.kbgen.events import EventDescription
from grammars.model.frames import BL_LING, OBJECT, SUBJECT, VERB, FrameCounts, parse_frame, slots
from realiser.frames.plan import FramePlan
from realiser.frames.probabilities import Conditional

_SHARE_RETAINED = 0.4


def best_mapping(
    dependencies: Sequence[str], roles: Sequence[str], log: Callable[[str, str], float]
) -> tuple[float, tuple[str, ...]]:
    """The best score and the role for each dependency (equation 4.4), searched by subsets."""
    best: dict[frozenset[str], tuple[float, tuple[str, ...]]] = {frozenset(): (0.0, ())}
    for dependency in dependencies:
        longer: dict[frozenset[str], tuple[float, tuple[str, ...]]] = {}
        for used, (score, order) in best.items():
            for role in roles:
                if role not in used:
                    option = (score + log(dependency, role), (*order, role))
                    longer[used | {role}] = max(option, longer.get(used | {role}, option))
        best = longer
    return best[frozenset(roles)]


class ThesisScorer:
    """The thesis's scorings of the frames that were seen with an event.

    Each method gives an event's plans, best first: none if no frame has its arity.
    """

    def __init__(self, counts: FrameCounts) -> None:
        self.frame_given_event = Conditional(counts.event_frames)
        self.frame_given_role = Conditional(counts.role_frames)
        self.dependency_given_role = Conditional(counts.role_dependencies)
        rarest_first = sorted(counts.event_frames.items(), key=lambda row: row[::-1])
        self._heads = {(event, frame): lemma for (event, frame, lemma), _ in rarest_first}

    def m1(self, event: EventDescription) -> list[FramePlan]:
        return self._ranked(event, with_mapping=False)

    def m2(self, event: EventDescription) -> list[FramePlan]:
        return self._ranked(event, with_mapping=True)

    def m2_ling(self, event: EventDescription, threshold: float) -> list[FramePlan]:
        return [plan if plan.score >= threshold else _by_table(plan) for plan in self.m2(event)]

    def threshold(self, events: Iterable[EventDescription]) -> float:
        """The score that 40% of M2's best outputs reach."""
        scores = sorted((plans[0].score for plans in map(self.m2, events) if plans), reverse=True)
        return scores[max(0, round(_SHARE_RETAINED * len(scores)) - 1)] if scores else 0.0

    def _ranked(self, event: EventDescription, with_mapping: bool) -> list[FramePlan]:
        label, roles = event.type.casefold(), event.roles
        plans = []
        for text in self.frame_given_event.counts.get(label, ()):
            frame = parse_frame(text)
            if len(slots(frame)) != len(roles):
                continue
            linking, order = best_mapping(slots(frame), list(roles), self.dependency_given_role.log)
            score = self.frame_given_event.log(text, label)
            score += sum(self.frame_given_role.log(text, role) for role in roles)
            score += linking if with_mapping else 0.0
            fillers = tuple(roles[role] for role in order)
            plans.append(FramePlan(self._heads[label, text], frame, fillers, score))
        return sorted(plans, key=lambda plan: (-plan.score, plan.frame))


def _by_table(plan: FramePlan) -> FramePlan:
    """The plan with BL-LING's mapping. A role that the table lacks keeps its dependency."""
    fillers = {}
    for argument, dependency in plan.links:
        fillers[argument] = BL_LING.get(argument.role, dependency)
    order = sorted(set(fillers.values()), key=lambda each: (each != SUBJECT, each != OBJECT, each))
    head = next((each for each in plan.frame if each.isupper()), VERB)
    before = order[0] == SUBJECT
    return replace(
        plan,
        frame=(*order[:before], head, *order[before:]),
        fillers=tuple(tuple(each for each in fillers if fillers[each] == slot) for slot in order),
    )
