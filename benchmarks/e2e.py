"""Quality, slips, time and memory on E2E: python -m benchmarks.e2e FOLDER OUTPUT

FOLDER holds `trainset.csv` and `devset.csv`. OUTPUT gets the dev texts. The check for slips reads
only the meaning representation and the text, with patterns written for this corpus.
"""

import csv
import re
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import kbtag
from benchmarks.measuring import peak_megabytes, timed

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


def main(folder: Path, output: Path) -> None:
    seconds, model = timed(partial(kbtag.induce, folder / "trainset.csv", parser="spacy", jobs=2))
    print(f"induce                      {seconds:.0f} s, {peak_megabytes():.0f} MB")
    seconds, evaluation = timed(partial(kbtag.evaluate, model, folder / "devset.csv"))
    print(f"realise and score dev       {seconds:.0f} s\n{evaluation}")
    with (folder / "devset.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    texts = [each.text for each in evaluation.realisations]
    output.write_text("".join(f"{each}\n" for each in texts), "utf-8")
    meanings = dict.fromkeys(row["mr"] for row in rows)
    found = [slips(*pair) for pair in zip(meanings, texts, strict=True)]
    print(f"outputs with a slip         {sum(map(bool, found))} of {len(found)}")
    for slip, times in Counter(each for own in found for each in own).most_common():
        print(f"  {slip}  {times}")
    flagged = sum(bool(slips(row["mr"], row["ref"])) for row in rows)
    print(f"references that it flags    {flagged} of {len(rows)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
