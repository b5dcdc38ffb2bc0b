"""A model-written corpus about tents, with the slips that people make."""

import csv
import random

import pytest

import kbtag
from tests.kbtag.attributes.games import rows as game_rows

NAMES = [
    f"{a} {b}" for a in ("Fell", "Tarn", "Moor", "Crag", "Dale") for b in ("One", "Pro", "Lite")
]
MAKERS = [
    f"{a}{b}" for a in ("Or", "Vel", "Quor", "Bran", "Il") for b in ("mund", "vane", "rix", "to")
]
VALUES = {
    "shape": ["dome", "tunnel", "pyramid"],
    "colour": ["green", "orange", "grey"],
    "waterproof": ["yes", "no"],
    "weight": ["under 2 kg", "over 2 kg"],
    "seasons": ["spring", "summer", "autumn", "winter"],
    "maker": MAKERS,
}
WEIGHTS = {"under 2 kg": "lightweight", "over 2 kg": "heavy"}


def statement(rng, name, facts):
    before = [WEIGHTS[facts["weight"]]] if "weight" in facts else []
    before += [facts["colour"]] if "colour" in facts else []
    before += [facts["shape"]] if "shape" in facts else []
    # No text has all four in one sentence, so only adjunction can make that one.
    is_joined = "maker" in facts and len(before) < 3
    maker = f" made by {facts['maker']}" if is_joined else ""
    sentences = [f"{name} is a {' '.join([*before, 'tent'])}{maker}."]
    if "maker" in facts and not is_joined:
        sentences.append(f"It is made by {facts['maker']}.")
    if "waterproof" in facts:
        sentences.append(f"It is {'not ' * (facts['waterproof'] == 'no')}waterproof.")
    elif rng.random() < 0.1:
        sentences[0] = sentences[0].replace(" is a ", " is a waterproof ")
    if "seasons" in facts:
        sentences.append(f"It suits {facts['seasons'].replace(', ', ' and ')}.")
    if rng.random() < 0.3:
        sentences[0] = sentences[0].replace(" tent", " wonderful tent")
    return " ".join(sentences)


def rows(rng):
    for _ in range(900):
        name = rng.choice(NAMES)
        facts = {k: rng.choice(v) for k, v in VALUES.items() if rng.random() < 0.6}
        if "seasons" in facts:
            facts["seasons"] = ", ".join(rng.sample(VALUES["seasons"], rng.choice((1, 2))))
        if facts:
            listed = ", ".join(f"{key}[{value}]" for key, value in facts.items())
            yield f"inform(name[{name}], {listed})", statement(rng, name, facts)
    for name in NAMES:
        for shape in VALUES["shape"]:
            yield (
                f"suggest(name[{name}], shape[{shape}])",
                f"Do you like {shape} tents? Try {name}.",
            )
    for _ in range(5):
        yield "ask(maker[])", "Which maker do you prefer?"


@pytest.fixture(scope="session")
def tent_corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("tents") / "train.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("mr", "ref"), *rows(random.Random(1))])
    return path


@pytest.fixture(scope="session")
def tents(tent_corpus):
    return kbtag.induce(tent_corpus)


@pytest.fixture(scope="session")
def games():
    return kbtag.induce([{"mr": meaning, "ref": text} for meaning, text in game_rows()])
