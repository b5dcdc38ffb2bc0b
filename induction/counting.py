"""Counts what the ranker needs beyond the entries: roles, noun phrase forms and modifier order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from corpora.graph import Graph
from corpora.scenario import Kind
from grammars.statistics import EntryStatistics, Statistics, form_name, order_keys, order_label
from induction.analysis import Analysis
from induction.cutting import Attachment, Piece
from induction.extraction import noun_features


def count(analyses: Sequence[Analysis], entries: Mapping[str, EntryStatistics]) -> Statistics:
    roles: dict[str, Counter[str]] = defaultdict(Counter)
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    order: dict[str, Counter[str]] = defaultdict(Counter)
    followed: Counter[str] = Counter()
    for analysis in analyses:
        graph, labels = analysis.graph, analysis.labels
        for variable in graph.instances:
            for role in graph.roles(variable) if variable not in graph.members else ():
                roles[role][labels[variable]] += 1
        for piece in analysis.root.walk():
            for inner, outer in _stacked(piece, analysis):
                for first, second in zip(order_keys(inner), order_keys(outer), strict=True):
                    order[first][second] += 1
            for noun in piece.named:
                instance = graph.instances[noun.variable]
                if noun.category != "NP" or noun.members or noun.variable in graph.counted:
                    continue
                form = form_name(**noun_features(noun, analysis.sentence))
                for context in _contexts(graph, noun.variable, noun.mention.label):
                    forms[context][form] += 1
                if instance.kind is Kind.ENTITY and instance.name != instance.type:
                    followed["name" if noun.mention.label == instance.name else "type"] += 1
    return Statistics(entries, dict(roles), dict(forms), dict(order), dict(followed))


def _contexts(graph: Graph, variable: str, label: str) -> Iterator[str]:
    yield graph.kind(variable).value
    for role in graph.roles(variable):
        yield role
        yield f"{role} {label}"


def _stacked(piece: Piece, analysis: Analysis) -> Iterable[tuple[str, str]]:
    """The labels of each two modifiers of one phrase, the nearer one first."""
    stacks: dict[tuple[str, Attachment], list[str]] = defaultdict(list)
    for child in piece.children:
        if child.attachment is not Attachment.SUBSTITUTED:
            is_left = child.attachment is Attachment.LEFT
            opening = [] if is_left else list(map(analysis.sentence.word, child.span.positions))
            stack = stacks[child.variable, child.attachment]
            label = order_label((triple.relation for triple in child.triples), opening)
            stack.insert(0 if is_left else len(stack), label)
    return (pair for stack in stacks.values() for pair in combinations(stack, 2))
