"""How much of a corpus of named things is aligned: python -m benchmarks.name_alignment CORPUS"""

import sys
import time
from collections import Counter
from pathlib import Path

from benchmarks.tables import Table, shares
from benchmarks.working import read
from corpora.scenario import Scenario
from induction.align.name_alignment import align_text
from induction.structures.passage import Form


def measure(scenarios: list[Scenario]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for scenario in scenarios:
        for reference in scenario.references:
            sentences = align_text(scenario, reference.text)
            mentions = [mention for sentence in sentences for mention in sentence.mentions]
            said = sum(len(sentence.triples) for sentence in sentences)
            counts.update(mention.form.value for mention in mentions)
            counts["texts"] += 1
            counts["texts aligned"] += said == len(set(scenario.triples))
            counts["entities"] += len(scenario.instances)
            counts["entities aligned"] += len({mention.variable for mention in mentions})
            counts["triples"] += len(set(scenario.triples))
            counts["triples aligned"] += said
    return counts


def table(counts: Counter[str]) -> Table:
    units = ("entities", "triples", "texts")
    return shares(*((f"{u} aligned", counts[f"{u} aligned"], counts[u]) for u in units))


if __name__ == "__main__":
    corpus = read(Path(sys.argv[1]))
    started = time.process_time()
    counts = measure(corpus)
    print(table(counts), end="\n\n")
    print("mentions:", ", ".join(f"{counts[form.value]} {form.value}" for form in Form))
    print(f"{time.process_time() - started:.1f} s")
