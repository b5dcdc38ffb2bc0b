"""Quality, slips, time and memory on E2E: python -m benchmarks.e2e FOLDER OUTPUT

FOLDER holds `trainset.csv` and `devset.csv`. OUTPUT gets the dev texts. The check for slips reads
only the meaning representation and the text, with patterns written for this corpus.
"""

import csv
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import kbtag
from benchmarks.measuring import cost, costs_table
from benchmarks.tables import Table, percent
from benchmarks.working import JOBS, PARSER
from kbtag.evaluation.metrics import TITLES

_FAMILY = r"(?:family|kids?|child(?:ren)?)[ -]friendly"
_NOT = r"(?:not|non|n't)[ -](?:an? )?"


def _rated(word: str) -> str:
    return (
        rf"{word}(?:ly)?[ -](?:customer )?rat(?:ed|ing)|rat(?:ed|ings?)(?: is| are| of| as)? {word}"
    )


def _priced(word: str) -> str:
    return rf"{word}(?:ly)?[ -](?:price|cost|end)|(?:prices?|range)(?: is| are| of)? {word}"


_SAYINGS = {
    "eatType": {each: each for each in ("pub", "restaurant", "coffee shop")},
    "food": {
        each: each.lower()
        for each in ("Chinese", "English", "Fast food", "French", "Indian", "Italian", "Japanese")
    },
    "area": {"riverside": r"river(?:side)?", "city centre": r"cent(?:re|er)"},
    "familyFriendly": {"no": _NOT + _FAMILY, "yes": _FAMILY},
    "customer rating": {
        **{each: _rated(each) for each in ("low", "average", "high")},
        **{f"{each} out of 5": f"{each} out of 5" for each in "135"},
    },
    "priceRange": {
        "cheap": r"cheap(?:ly)?",
        **{each: _priced(each) for each in ("moderate", "high")},
        "less than £20": r"less than £?20",
        "more than £30": r"more than £?30",
        "£20-25": r"£?20-£?25",
    },
}


def slips(meaning: str, text: str) -> list[str]:
    """Each attribute that the text misses, says with another value, or adds."""
    given = dict(re.findall(r"(\w[\w ]*)\[(.*?)\]", meaning))
    found = [f"missed {each}" for each in ("name", "near") if given.get(each, "") not in text]
    for each in sorted(filter(None, map(given.get, ("name", "near"))), key=len, reverse=True):
        text = text.replace(each, "X")
    text = text.lower()
    if "near" not in given and re.search(r"\b(near|close to|next to) x\b", text):
        found.append("added near")
    for attribute, sayings in _SAYINGS.items():
        rest, said = text, set()
        for value, pattern in sayings.items():
            rest, times = re.subn(rf"(?<!\w)(?:{pattern})", " ", rest)
            said |= {value} if times else set()
        if attribute not in given and said:
            found.append(f"added {attribute}")
        elif attribute in given and said != {given[attribute]}:
            found.append(f"{'reversed' if said else 'missed'} {attribute}")
    return found


def tables(folder: Path, output: Path) -> dict[str, Table]:
    with tempfile.TemporaryDirectory() as scratch:
        options = "-o", (model := Path(scratch, "model")), "--parser", PARSER, "--jobs", JOBS
        spent = cost("induce", folder / "trainset.csv", *options)
        evaluation = kbtag.evaluate(
            kbtag.load(model), folder / "devset.csv", jobs=JOBS, benchmark="e2e"
        )
    with (folder / "devset.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    texts = [each.text for each in evaluation.realisations]
    output.write_text("".join(f"{each}\n" for each in texts), "utf-8")
    meanings = dict.fromkeys(row["mr"] for row in rows)
    found = [slips(*pair) for pair in zip(meanings, texts, strict=True)]
    flagged = sum(bool(slips(row["mr"], row["ref"])) for row in rows)
    figures = {
        "inputs": len(found),
        "complete": percent(evaluation.complete or 0),
        "BLEU": f"{evaluation.scores.bleu:.1f}",
        "chrF++": f"{evaluation.scores.chrf:.1f}",
        **{TITLES[e]: f"{evaluation.metrics[e].score:.2f}" for e in ("nist", "rouge", "cider")},
        "outputs with a slip": percent(sum(map(bool, found)) / len(found)),
        "references with one": percent(flagged / len(rows)),
    }
    kinds = Counter(each for own in found for each in own).most_common()
    note = ", ".join(f"{slip}: {times}" for slip, times in kinds)
    return {
        "e2e": Table(list(figures), [list(figures.values())], note),
        "e2e-costs": costs_table("E2E", {"induce": spent}),
    }


if __name__ == "__main__":
    print(*tables(Path(sys.argv[1]), Path(sys.argv[2])).values(), sep="\n\n")
