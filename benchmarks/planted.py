"""A generated graph and documents in which known templates are planted among distractions."""

import datetime
import random
from collections.abc import Iterator
from pathlib import Path

from babel.dates import format_date
from babel.numbers import format_decimal

from corpora.jsonl.documents import Document
from grammars.templates.template import LABEL
from grammars.xsd import XSD

BASE = "http://example.org/"
# Model-written. Each sentence says the predicates beside it.
SENTENCES = {
    "en": {
        "{name} was launched on {launched} in {port}.": ("launched", "port"),
        "{name} carries {cargo} tonnes of cargo.": ("cargo",),
        "{name}'s captain is {captain}.": ("captain",),
        "{name} was refitted in {refitted}.": ("refitted",),
    },
    "de": {
        "{name} lief am {launched} in {port} vom Stapel.": ("launched", "port"),
        "{name} trägt {cargo} Tonnen Fracht.": ("cargo",),
        "{name}s Kapitän ist {captain}.": ("captain",),
        "{name} wurde {refitted} umgebaut.": ("refitted",),
    },
}
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtv" for vowel in "aeiou"]


def word(number: int) -> str:
    digits = (number * 7919 // len(_SYLLABLES) ** place for place in range(4))
    return "".join(_SYLLABLES[digit % len(_SYLLABLES)] for digit in digits).capitalize()


def write_corpus(folder: Path, ships: int, language: str) -> tuple[Path, Path]:
    """About ten triples and one document for each ship."""
    graph, documents = folder / "graph.nt", folder / "documents.jsonl"
    chance, others = random.Random(ships), max(ships // 10, 5)
    with graph.open("w", encoding="utf-8") as triples, documents.open("w", encoding="utf-8") as out:
        for number in range(ships + 2 * others):
            triples.write(f'<{BASE}{number}> {LABEL} "{word(number)}"@{language} .\n')
        for ship in range(ships):
            port, captain = (ships + kind * others + chance.randrange(others) for kind in (0, 1))
            launched = datetime.date(1900, 1, 1) + datetime.timedelta(chance.randrange(20_000))
            cargo, refitted = chance.randrange(3_000, 90_000), chance.randrange(1960, 2020)
            facts = {
                "port": f"<{BASE}{port}>",
                "captain": f"<{BASE}{captain}>",
                "launched": f'"{launched}"^^<{XSD}date>',
                "cargo": f'"{cargo}"^^<{XSD}integer>',
                "refitted": f'"{refitted}"^^<{XSD}gYear>',
                # Distractions: a hub, and triples that hold for a mentioned value by chance.
                "registry": f"<{BASE}registry>",
                "visited": f"<{BASE}{port if chance.random() < 0.3 else ships}>",
                "sold": f'"{refitted - (chance.random() > 0.3)}"^^<{XSD}gYear>',
                "sister": f"<{BASE}{chance.randrange(ships)}>",
            }
            triples.writelines(f"<{BASE}{ship}> <{BASE}{p}> {o} .\n" for p, o in facts.items())
            words = {
                "name": word(ship),
                "port": word(port),
                "captain": word(captain),
                "launched": format_date(launched, "long", language),
                "cargo": format_decimal(cargo, locale=language),
                "refitted": str(refitted),
            }
            text = " ".join(_sentences(language, words, chance))
            out.write(Document(f"{BASE}{ship}", text).as_line())
    return graph, documents


def _sentences(language: str, words: dict[str, str], chance: random.Random) -> Iterator[str]:
    for sentence in chance.sample(list(SENTENCES[language]), 2):
        yield sentence.format_map(words)
    filler = " ".join(word(chance.randrange(10**6)).lower() for _ in range(3))
    yield f"{words['name']} {filler} {words['port']}."
