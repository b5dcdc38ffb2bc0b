"""Rewrites a graph so that things with no name are counted, and can be told apart.

"Ida has two children. The first child is a nurse." Where each has one value of one relation, it
joins them: "two children, aged 4 and 7".
"""

from collections import Counter, defaultdict
from dataclasses import replace

from corpora.graph import Graph
from corpora.rewriting.aggregation import rewritten, with_list
from corpora.scenario import Triple
from grammars.english import markers
from grammars.english.articles import DEFINITE, INDEFINITE, numeral, ordinal_word
from grammars.english.descriptions import THING, Description, Designation, aside_for
from grammars.english.morphology import is_plural, plurals

# The subject and the relation that first lead to some nameless things, and what they are.
_Set = tuple[str, str, Description]


def with_descriptions(graph: Graph) -> Graph:
    sets = _sets(graph)
    if not sets:
        return graph
    nouns = Counter(description.noun for _, _, description in sets)
    instances = {
        variable: replace(each, description=None) if each.is_reflexive else each
        for variable, each in graph.instances.items()
    }
    changes: dict[Triple, Triple] = {}
    lists: list[tuple[str, tuple[str, ...]]] = []
    letters: Counter[str] = Counter()

    def describe(variable: str, description: Description, model: str = "") -> None:
        instances[variable] = replace(instances[model or variable], description=description)

    for (owner, relation, given), members in sets.items():
        noun, count = given.noun, len(members)
        if nouns[noun] > 1 and not given.is_had:
            for member in members:
                letters[noun] += 1
                mark = _letter(letters[noun])
                first = Designation(INDEFINITE, f"{noun} ({mark})")
                later = Designation("", f"{noun} {mark}")
                describe(member, given._replace(first=first, later=later))
            continue
        of = ""
        if nouns[noun] > 1:
            having = instances[owner]
            name = " ".join(having.description.later) if having.description else having.value.text
            of = f" {markers.GENITIVE} {name.strip()}"
        facts = _only_facts(graph, members)
        aside = aside_for(facts[0].relation, count) if facts and relation else ()
        if count == 1:
            first, later = Designation(INDEFINITE, noun), Designation(DEFINITE, noun + of)
            if noun == THING:
                first = Designation("", markers.INDEFINITE_PRONOUN)
            if is_plural(noun):  # "geo coordinates"
                first, given = Designation("", noun), given._replace(size=2)
            describe(members[0], given._replace(first=first, later=later, aside=aside))
            continue
        whole, several = "+".join(members), plurals(noun)[0]
        first, later = Designation(numeral(count), several), Designation(DEFINITE, several + of)
        describe(whole, Description(noun, given.is_had, count, first, later, aside), members[0])
        for at, member in enumerate(members, 1):
            nth = Designation(DEFINITE, f"{ordinal_word(at)} {noun}{of}")
            describe(member, given._replace(first=nth, later=nth))
            changes[Triple(owner, relation, member)] = Triple(owner, relation, whole)
        if aside:
            changes.update({each: each._replace(subject=whole) for each in facts})
            lists.append((whole, tuple(each.object for each in facts)))
    graph = rewritten(replace(graph, instances=instances), changes)
    for hub, values in lists:
        graph = with_list(graph, hub, values)
    return graph


def _sets(graph: Graph) -> dict[_Set, list[str]]:
    uses: dict[str, tuple[str, str]] = {}
    for subject, relation, object_ in graph.triples:
        uses.setdefault(subject, (subject, ""))
        uses.setdefault(object_, (subject, relation))
    sets: dict[_Set, list[str]] = defaultdict(list)
    for variable, each in graph.instances.items():
        if each.description and not each.is_reflexive and variable not in graph.groups:
            owner, relation = uses.get(variable, (variable, ""))
            is_had = each.description.is_had and bool(relation)
            sets[owner, relation, each.description._replace(is_had=is_had)].append(variable)
    return sets


def _only_facts(graph: Graph, members: list[str]) -> list[Triple]:
    """Each member's one fact, if all are alike and nothing else is said of their ends."""
    facts = [each for member in members for each in graph.about(member)]
    values = [graph.instances[each.object] for each in facts]
    is_alike = len({(f.relation, v.value.sort) for f, v in zip(facts, values, strict=True)}) == 1
    is_alone = all(len(graph.roles(each)) == 2 for each in members) and all(
        len(graph.roles(each.object)) == 1 and each.object not in graph.groups for each in facts
    )
    is_simple = not any(e.description or e.qualifiers or e.value.truth is not None for e in values)
    return facts if len(facts) == len(members) and is_alike and is_alone and is_simple else []


def _letter(number: int) -> str:
    return chr(ord("A") + number - 1) if number <= 26 else str(number)
