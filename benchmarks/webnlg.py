"""Quality, speed and memory on WebNLG: python -m benchmarks.webnlg FOLDER OUTPUT

FOLDER holds `train` and `dev`. The model and the dev sentences are kept in OUTPUT.
"""

import os
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import kbtag
from benchmarks.measuring import peak_megabytes, timed
from corpora.scenario import Scenario

induce = partial(kbtag.induce, parser="spacy", jobs=2)


def read(folder: Path) -> list[Scenario]:
    return [each for each in kbtag.read_corpus(folder) if isinstance(each, Scenario)]


def one_large_input(scenarios: list[Scenario], size: int) -> Scenario:
    """The first triples of the largest entries, as one graph."""
    largest = sorted(scenarios, key=lambda each: -len(each.triples))
    triples = tuple(dict.fromkeys(triple for each in largest for triple in each.triples))[:size]
    known = {name: instance for each in largest for name, instance in each.instances.items()}
    instances = {end: known[end] for triple in triples for end in (triple.subject, triple.object)}
    return replace(largest[0], triples=triples, instances=instances)


def main(folder: Path, output: Path) -> None:
    train, dev = read(folder / "train"), read(folder / "dev")
    print(f"induce, with parsing        {timed(partial(induce, train))[0]:.0f} s", flush=True)
    # Tuning takes the same number of scenarios from any corpus, so it is left out of the growth.
    for step in (10, 2, 1):
        seconds, _ = timed(partial(induce, train[::step], without=["tuning"]))
        print(f"induce 1/{step}, not tuned       {seconds:.1f} s", flush=True)
    seconds, model = timed(partial(induce, train))
    print(f"induce, cached parses       {seconds:.0f} s")
    print(f"peak memory, one process    {peak_megabytes():.0f} MB")
    print(f"schemas, entries            {len(model.grammar.schemas)}, {len(model.grammar.entries)}")
    model.save(output / "model")
    seconds, model = timed(partial(kbtag.load, output / "model"))
    print(
        f"load, and say one input     {seconds + timed(partial(model.realise, train[0]))[0]:.1f} s"
    )
    print(f"realise dev on one core     {timed(partial(model.realise, dev))[0]:.0f} s")
    seconds, (large,) = timed(partial(model.realise, one_large_input(dev, 70)))
    print(f"realise 70 triples          {seconds:.1f} s, complete: {large.complete}")
    evaluation = kbtag.evaluate(model, dev, normalise="webnlg", jobs=2)
    (output / "dev.txt").write_text(
        "".join(f"{r.text}\n" for r in evaluation.realisations), "utf-8"
    )
    print(evaluation)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["KBTAG_CACHE"] = cache
        main(Path(sys.argv[1]), Path(sys.argv[2]))
