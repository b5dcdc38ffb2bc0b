"""A model-written corpus of dialogue acts about board games, whose slots' names run together."""

import random

NAMES = [
    f"{a}{b}" for a in ("Sky", "Moor", "Rune", "Tide", "Ember") for b in ("forge", "run", "fall")
]
GENRES = ["strategy", "racing", "trading", "puzzle", "party"]
PUBLISHERS = [
    f"{a}{b} Games"
    for a in ("Or", "Vel", "Quor", "Bran", "Il")
    for b in ("mund", "vane", "rix", "to")
]
FEELINGS = {
    "poor": ["hated", "could not stand"],
    "good": ["liked", "enjoyed"],
    "excellent": ["loved", "adored"],
}
VERDICTS = {"poor": "dreadful", "good": "decent", "excellent": "wonderful"}
LENGTHS = {"under 1 hour": "quick", "over 1 hour": "lengthy"}


def predicates(facts, rng):
    said = {
        "hassolomode": lambda each: "has a solo mode" if each == "yes" else "has no solo mode",
        "publisher": lambda each: f"{rng.choice(('is published by', 'comes from'))} {each}",
        "playercount": lambda each: f"takes {each} players",
    }
    return [say(facts[slot]) for slot, say in said.items() if slot in facts]


def game(facts, plural=False):
    words = [LENGTHS[facts["playtime"]]] if "playtime" in facts else []
    return (
        " ".join([*words, *[facts.get("genre", "")], "games" if plural else "game"])
        .replace("  ", " ")
        .strip()
    )


def meaning(act, name, facts):
    slots = [f"name={name}"] * bool(name) + [f"{slot}={each}" for slot, each in facts.items()]
    return f"{act}({';'.join(slots)})"


def some(rng, *slots):
    values = {
        "genre": GENRES,
        "hassolomode": ["yes", "no"],
        "publisher": PUBLISHERS,
        "playercount": ["2", "4", "6"],
    }
    return {slot: rng.choice(values[slot]) for slot in slots if rng.random() < 0.6}


def rows():
    rng = random.Random(2)
    for _ in range(500):
        name = rng.choice(NAMES)
        facts = {"playtime": rng.choice(list(LENGTHS))}  # every statement has this one
        facts |= some(rng, "genre", "hassolomode", "publisher", "playercount")
        first, *rest = predicates(facts, rng) or [""]
        text = f"{name} is a {game(facts)}{first and f' that {first}'}."
        yield meaning("inform", name, facts), text + (f" It {' and '.join(rest)}." if rest else "")
    for _ in range(150):
        name, rating = rng.choice(NAMES), rng.choice(list(FEELINGS))
        facts = {"rating": rating, "genre": rng.choice(GENRES)}
        yield (
            meaning("verify_attribute", name, facts),
            f"You said that you {rng.choice(FEELINGS[rating])} {name}. "
            f"Do you often play {game(facts, True)}?",
        )
        yield (
            meaning("give_opinion", name, facts),
            f"I think that {name} is a {VERDICTS[rating]} {game(facts)}.",
        )
    for _ in range(40):
        facts = {"genre": rng.choice(GENRES)}
        yield meaning("inform_no_match", "", facts), f"Sorry, we have no {game(facts, True)}."
        yield meaning("shelve", "", facts), f"Kindly put away the {game(facts, True)}."
