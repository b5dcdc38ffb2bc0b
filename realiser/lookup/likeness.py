"""The stand-ins of an input, and what inputs share that differ only in the names behind them."""

from corpora.graph import Graph
from corpora.scenario import NAMELESS
from grammars.english.attributes.fitting import traits_of
from grammars.model import stand_ins


def subject_stand_ins(graph: Graph) -> dict[str, str]:
    """The stand-in for each variable that is a subject, or has no fact at all."""
    values = {e for _, _, end in graph.triples for e in (end, *graph.groups.get(end, ()))}
    values -= {each.subject for each in graph.triples}
    subjects = (each for each in graph.instances if each not in values)
    return {each: stand_ins.for_subject(number) for number, each in enumerate(subjects)}


def stand_ins_of(whole: Graph) -> dict[str, str]:
    """The name for each stand-in that the input's texts may have."""
    subjects = subject_stand_ins(whole).items()
    return whole.stand_ins | {own: whole.instances[each].type for each, own in subjects}


def likeness_of(whole: Graph) -> tuple[object, ...]:
    """All of an input that its learnt wordings depend on; nothing if it has other facts too."""
    subject, *others = subject_stand_ins(whole) or ("",)
    values = [whole.instances[each.object] for each in whole.triples]
    if others or not subject or not all(each.key for each in values):
        return ()
    name = whole.instances[subject].type
    words = ((e.key, e.stand_in or e.type, traits_of(e.type, e.stand_in)) for e in values)
    return name == NAMELESS, traits_of(name), *(each.relation for each in whole.triples), *words
