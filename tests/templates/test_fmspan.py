import random
from itertools import chain, combinations, permutations

import pytest

from grammars.templates.template import Edge
from induction.templates.fmspan import Miner

FREE = ("?x1", "?x2")


def renamings(pattern):
    for names in permutations(FREE):
        new = dict(zip(FREE, names, strict=True))
        yield frozenset(Edge(*(new.get(term, term) for term in edge)) for edge in pattern)


def is_within(small, large):
    return any(each <= large for each in renamings(small))


def up_to_renaming(patterns):
    return {frozenset(renamings(each)) for each in patterns}


def brute_force(sentences, least):
    parts = {
        frozenset(part)
        for pattern in chain(*sentences)
        for size in range(1, len(pattern) + 1)
        for part in combinations(pattern, size)
    }
    frequent = [
        part
        for part in parts
        if sum(any(is_within(part, copy) for copy in copies) for copies in sentences) >= least
    ]
    return [
        part
        for part in frequent
        if not any(len(other) > len(part) and is_within(part, other) for other in frequent)
    ]


def miner_of(sentences, least):
    return Miner(sentences, least, FREE.__contains__)


@pytest.mark.parametrize("seed", range(150))
def test_equals_brute_force(seed):
    chance = random.Random(seed)
    terms = ("?e1", "?v1", *FREE)
    edges = [
        Edge(chance.choice(terms), chance.choice("pq"), chance.choice([*terms, "<c>"]))
        for _ in range(8)
    ]

    def pattern():
        return chance.choice(list(renamings(chance.sample(edges, chance.randint(1, 6)))))

    sentences = [
        [pattern() for _ in range(chance.randint(1, 2))] for _ in range(chance.randint(1, 6))
    ]
    least = chance.randint(1, len(sentences))
    miner = miner_of(sentences, least)
    found = miner.maximal_patterns(miner.frequent_edges)
    expected = up_to_renaming(brute_force(sentences, least))
    assert up_to_renaming(found) == expected
    assert len(found) == len(expected)


def test_the_copies_of_a_sentence_count_once():
    edge = Edge("?e1", "p", "?v1")
    assert miner_of([[frozenset([edge])] * 3, [frozenset()]], 2).frequent_edges == []
    assert miner_of([[frozenset([edge])]] * 2, 2).frequent_edges == [edge]


def test_a_search_past_its_budget_says_so():
    edges = [Edge("?e1", f"p{number}", "<c>") for number in range(12)]
    miner = miner_of([[frozenset(edges) - {each}] for each in edges], 6)
    assert miner.maximal_patterns(edges, budget=50)
    assert miner.is_exhausted
    assert len(miner.maximal_patterns(edges, budget=10_000)) == 924
    assert not miner.is_exhausted
