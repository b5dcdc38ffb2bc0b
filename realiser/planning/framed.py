"""Plans the facts that frames and pieces say: an act first, and never apart from what it governs."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from corpora.genre import ATTRIBUTES
from corpora.graph import Graph
from corpora.scenario import NAMELESS, Triple
from grammars.english.kinds import gives_class
from grammars.model.stand_ins import for_subject
from realiser.lookup.attribute_facts import act_in, kind_in, takes_all
from realiser.planning.learnt_plans import Plan

_MOST_PLANNED = 8


def framed_parts(whole: Graph, learnt: Collection[str]) -> tuple[list[Graph], Graph]:
    """The parts that have frames, and the rest. `learnt` are the relations that training saw."""
    own = [each for each in whole.triples if whole.instances[each.object].key]
    if not own:
        return [], whole
    act = act_in(whole)
    if act and not may_be_divided(whole):
        return [_framed(whole)], whole.keeping(())
    parts = [[act]] if act and act.relation not in learnt else []
    for subject in dict.fromkeys(each.subject for each in own):
        facts = [each for each in own if each.subject == subject and [each] not in parts]
        facts.sort(key=lambda each: (each != act, not gives_class(each.relation), each.relation))
        parts += (facts[at : at + _MOST_PLANNED] for at in range(0, len(facts), _MOST_PLANNED))
    rest = whole.keeping(each for each in whole.triples if each not in own)
    return [_framed(whole.keeping(each)) for each in parts], rest


def _framed(part: Graph) -> Graph:
    """With a stand-in for each subject's name."""
    values = {e for _, _, end in part.triples for e in (end, *part.groups.get(end, ()))}
    subjects = (each for each in part.instances if each not in values)
    named = {e: replace(part.instances[e], stand_in=for_subject(n)) for n, e in enumerate(subjects)}
    return replace(part, instances={**part.instances, **named}, genre=ATTRIBUTES)


def may_be_divided(graph: Graph) -> bool:
    """Whether its facts hold of their subject, so that any of them may be a statement."""
    kind = kind_in(graph)
    return not (
        kind and takes_all(kind, graph.instances[graph.triples[0].subject].type != NAMELESS)
    )


def with_act_first(plans: Iterable[Plan], part: Graph) -> list[Plan]:
    """The plans that open with the act, if there is one, or else one sentence for all."""
    act = act_in(part)
    suited = [each for each in plans if not act or act in each.sentences[0].triples]
    return suited or [Plan((part,), {})]


def framed_division(sentence: Graph, parts: Sequence[Graph]) -> list[Graph]:
    """For facts that fit no one sentence: the `parts` that do, or else each fact alone."""
    if len(sentence.triples) < 2 or not may_be_divided(sentence):
        return []
    groups: list[Sequence[Triple]] = [each.triples for each in parts]
    groups = groups if groups[1:] else [[each] for each in sentence.triples]
    act = act_in(sentence)
    return [sentence.keeping(each) for each in sorted(groups, key=lambda each: act not in each)]
