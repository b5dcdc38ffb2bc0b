"""Unlicensed words on strangers: python -m benchmarks.faithfulness MODEL CORPUS OUTPUT

Puts invented entities into every relation of CORPUS, says each with MODEL, and counts the content
words that neither the input nor general English, with its phrasebook, accounts for. OUTPUT gets the
sentences, to read.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import kbtag
from benchmarks.tables import Table, percent
from benchmarks.working import JOBS, read
from corpora.notation.terms import named_scenario
from corpora.scenario import Scenario, Triple
from grammars.english.dates import MONTHS
from grammars.english.paraphrases import LIGHT_WORDS, PLACING_VERBS, lemmas, says
from grammars.english.phrasebook import phrases_for
from grammars.english.relations.names import relation_name
from grammars.english.sorts import Sort
from grammars.english.words import FUNCTION_WORDS

SUBJECTS = ("Velmar_Oskin", "Quorrin")
NAMES = ("Brannock_Teal", "Ilvane")


def strangers(corpus: list[Scenario]) -> list[Scenario]:
    """Two inputs for each relation and sort of object. A date or a number is kept."""
    examples: dict[tuple[str, Sort], Scenario] = {}
    objects = {}
    for scenario in corpus:
        for _, relation, term in scenario.triples:
            key = relation, scenario.instances[term].value.sort
            examples.setdefault(key, scenario)
            objects.setdefault(key, term)
    return [
        named_scenario(
            relation,
            [Triple(subject, relation, name if sort is Sort.NAME else objects[relation, sort])],
            example.location,
        )
        for (relation, sort), example in examples.items()
        for subject, name in zip(SUBJECTS, NAMES, strict=True)
    ]


def unlicensed(text: str, scenario: Scenario) -> list[str]:
    name = relation_name(scenario.triples[0].relation)
    own = [*name.words, *name.unit.split(), *name.qualifier.split()]
    listed = " ".join(each.text for each in phrases_for(scenario.triples[0].relation))
    own += re.findall(r"[a-z]+", listed)
    values = " ".join(each.value.text for each in scenario.instances.values())
    given = {word.lower() for word in (*re.findall(r"[^\W\d]+", values), *MONTHS)}
    return [
        word
        for word in re.findall(r"(?<![\w'])[^\W\d]+", text.lower())
        if word not in given | FUNCTION_WORDS
        and lemmas(word).isdisjoint(LIGHT_WORDS | PLACING_VERBS)
        and not any(says(word, each) for each in own)
    ]


def table(model: Path | str, corpus: Path, output: Path) -> Table:
    """Its note counts the words."""
    inputs = strangers(read(corpus))
    realisations = kbtag.load(model).realise(inputs, jobs=JOBS)
    found = [unlicensed(r.text, each) for r, each in zip(realisations, inputs, strict=True)]
    rows = zip(realisations, found, strict=True)
    output.write_text("".join(f"{r.id}\t{r.text}\t{' '.join(w)}\n" for r, w in rows), "utf-8")
    complete = percent(sum(each.complete for each in realisations) / len(inputs))
    words = Counter(word for own in found for word in own).most_common()
    return Table(
        ("inputs", "complete", "with an unlicensed word"),
        [(len(inputs), complete, sum(map(bool, found)))],
        ", ".join(f"{word}: {times}" for word, times in words),
    )


if __name__ == "__main__":
    print(table(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
