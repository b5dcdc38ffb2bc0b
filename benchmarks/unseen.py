"""Relations that training never saw: python -m benchmarks.unseen WEBNLG REL2TEXT

Each row is scored with the phrasebook and without it.
"""

import sys
import tempfile
from pathlib import Path

import kbtag
from benchmarks.webnlg import induce, read
from corpora.scenario import Scenario

HELD_OUT = ("Airport", "Food", "WrittenWork")


def show(label: str, folder: str, scored: list[Scenario], normalise: str | None = None) -> None:
    scores = [
        kbtag.evaluate(
            kbtag.load(folder, without=off), scored, normalise=normalise, jobs=2
        ).scores.bleu
        for off in ((), ["phrasebook"])
    ]
    print(f"{label:62}{scores[0]:6.1f}{scores[1]:6.1f}", flush=True)


def main(webnlg: Path, rel2text: Path, folder: str) -> None:
    train, dev = read(webnlg / "train"), read(webnlg / "dev")
    relations = read(rel2text / "dev.json")
    show("english, on WebNLG dev", "english", dev, "webnlg")
    show("english, on Rel2Text dev", "english", relations)
    induce(read(rel2text / "train.json")).save(folder)
    show("Rel2Text train, on Rel2Text dev", folder, relations)
    induce(train).save(folder)
    show("WebNLG train, on Rel2Text dev", folder, relations)
    induce([each for each in train if each.category not in HELD_OUT]).save(folder)
    unseen = [each for each in dev if each.category in HELD_OUT]
    show(f"WebNLG without {', '.join(HELD_OUT)}, on theirs", folder, unseen, "webnlg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2]), f"{scratch}/model")
