"""Speed and memory on KBGen: python -m benchmarks.kbgen CORPUS TEXT [METHOD]"""

import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

import kbtag
from benchmarks.measuring import peak_megabytes, timed
from grammars.files import read_text
from grammars.model.methods import DEFAULT_METHOD
from induction.lm.ngram import write_arpa
from induction.lm.text_counts import TextCounts
from kbtag.training.trainer import Trainer

FOLDS = 5


def estimate(text: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_arpa(TextCounts.of(read_text(text).split("\n")).ngrams, Path(folder) / "lm.arpa")


def main(corpus: Path, text: Path, method: str) -> None:
    seconds, _ = timed(lambda: kbtag.induce(corpus, method=method))
    print(f"read and induce, without the text   {seconds:.2f} s")
    print(f"count the text, estimate its model  {timed(lambda: estimate(text))[0]:.2f} s")
    scenarios = sorted(kbtag.read_corpus(corpus), key=lambda each: each.id)
    trainer = Trainer(method=method, lm_text=text)
    times = []
    for fold in range(FOLDS):
        training = [each for at, each in enumerate(scenarios) if at % FOLDS != fold]
        model = trainer.train(training)
        model.realise(training[0])  # loads the language model
        times += [timed(partial(model.realise, each))[0] for each in scenarios[fold::FOLDS]]
    median, worst = 1000 * statistics.median(times), 1000 * max(times)
    print(f"realise a held-out scenario         median {median:.1f} ms, worst {worst:.0f} ms")
    print(f"peak memory                         {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3] if sys.argv[3:] else DEFAULT_METHOD)
