import random
from itertools import chain, combinations

import pytest

from realiser.templates.cover import Option, best_cover


def quality(options):
    facts = list(chain.from_iterable(each.facts for each in options))
    return len(facts) == len(set(facts)), len(facts), -sum(each.cost for each in options)


@pytest.mark.parametrize("seed", range(60))
def test_the_cover_is_the_fullest_and_then_the_cheapest(seed):
    chance = random.Random(seed)
    options = [
        Option(chance.sample(range(8), chance.randint(1, 3)), chance.randint(1, 5))
        for _ in range(9)
    ]
    choices = chain.from_iterable(combinations(options, size) for size in range(9))
    assert quality([options[at] for at in best_cover(options)]) == max(map(quality, choices))
