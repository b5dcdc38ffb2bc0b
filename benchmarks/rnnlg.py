"""Quality, lost acts and slips on RNNLG: python -m benchmarks.rnnlg FOLDER OUTPUTS

FOLDER has a folder for each domain, with `train.json` and `valid.json`. The folder OUTPUTS gets the
texts. The checks read only the act and the text, with patterns written for these two corpora.
"""

import json
import re
import sys
from collections import Counter, defaultdict
from itertools import zip_longest
from pathlib import Path

from sacrebleu.metrics.bleu import BLEU

import kbtag
from benchmarks.tables import Table, percent
from benchmarks.working import JOBS

DOMAINS = ("restaurant", "tv")
_NOT = r"\b(?:no|not|non|without|nothing)\b|n't"
_ACTS = {
    "inform": rf"^(?!.*\?)(?!there (?:is|are) (?:{_NOT}))",
    "inform_count": r"\b(?:there (?:is|are)|found|have) (?:a total of )?\d+ |^\d+ ",
    "inform_no_match": r"there (?:is|are) no|^no |(?:not|n't) (?:find|have) any",
    "inform_only_match": r"\bonly\b|\bno\b.*\b(?:except|besides|other than)\b",
    "inform_all": r"^all\b",
    "inform_no_info": r"\b(?:no|not any) .*information",
    "recommend": r"\brecommend",
    "suggest": r"\bsuggest|\?$",
    "?compare": r"\b(?:whereas|while|compared)\b.*\?$",
    "?confirm": r"\b(?:confirm|right|correct)\b.*\?$",
    "?select": r"\bor\b.*\?$",
    "?request": r"\?$",
    "?reqmore": r"\b(?:else|more)\b.*\?$",
    "goodbye": r"bye\b",
}
# The words by which a text speaks of a slot, besides its value.
_SLOTS = {
    "kidsallowed": r"\b(?:kids?|child(?:ren)?)\b",
    "hasusbport": r"\busb\b",
    "hdmiport": r"\bhdmi\b",
    "ecorating": r"\beco",
    "family": r"\bfamil(?:y|ies)\b",
    "pricerange": r"\b(?:price ranges?|(?:cheap|moderate|expensive)(?:ly)?|(?:any|all) prices?)\b",
    "screensize": r"\binch",
    "screensizerange": r"\b(?:small|medium|large)\b",
    "powerconsumption": r"\bwatt|\bpower\b",
    "resolution": r"\bresolution\b",
    "audio": r"\b(?:audio|stereo)\b",
    "accessories": r"\baccessor|\bremote\b",
    "color": r"\b(?:colou?r|bezel)\b",
    "price": r"\b(?:dollars?|euros?|costs?)\b",
    "phone": r"\bphone\b",
    "postcode": r"\b(?:post|zip) ?code\b",
    "address": r"\baddress\b",
    "near": r"\bnear\b",
    "area": r"\barea\b",
    "goodformeal": r"\b(?:breakfast|brunch|lunch|dinner|meals?)\b",
    "food": r"\bfood\b",
}
# For a slot that has no value to show.
_TOPICS = {
    "area": r"\bpart of\b",
    "screensize": r"\bscreen",
    "screensizerange": r"\b(?:screen|size)",
    "price": r"\bprice",
}
_INDIFFERENT = r"\b(?:any|all|regardless|ignoring|care|matter|mind)\b"
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_CLAUSE = r",|\.|\b(?:and|that|which|whereas|with(?=\s))\b"


def _slots(act: str) -> list[tuple[str, str]]:
    pairs = (each.partition("=") for each in act.partition("(")[2][:-1].split(";") if each)
    return [(slot, value.strip("'")) for slot, _, value in pairs]


def loses_act(act: str, text: str) -> bool:
    return not re.search(_ACTS[act.partition("(")[0]], text.lower())


def slips(act: str, text: str) -> list[str]:
    """Each slot that the text misses, reverses or adds."""
    found, slots, rest = [], _slots(act), text.lower()
    unnamed = {"", "none", "dontcare", "dont_care", *_TRUTHS}
    for slot, value in sorted(slots, key=lambda each: -len(each[1])):
        spelt = re.sub(r"(?<=\d)(?=\d{3}\\ )", ",?", re.escape(value))
        pattern = rf"(?<![\w.]){spelt}(?:e?s|ly)?(?![\w+])"
        pattern = r"(?<=\b(?:an|of) )a\b|(?<=\bthe )a\b" if value == "a" else pattern
        rest, times = re.subn(pattern, "X", rest, count=1) if value not in unnamed else (rest, 1)
        found += [f"missed {slot}"] * (not times)
    for slot, value in (each for each in slots if each[1] in unnamed):
        words = "|".join(filter(None, (_SLOTS[slot], _TOPICS.get(slot))))
        clauses = [each for each in re.split(_CLAUSE, rest) if re.search(words, each)]
        is_choice = sum(own == slot for own, _ in slots) > 1 and act.startswith(("?select", "sugg"))
        if value.startswith("dont"):
            clauses = [rest] if is_choice else clauses
            clauses += re.findall(rf"regardless of [^.]*(?:{words})", rest)
            clauses = [each for each in clauses if re.search(_INDIFFERENT, each)]
        if not clauses:
            found.append(f"missed {slot}")
        elif value in _TRUTHS and not is_choice:
            is_shown = any(_denies(each, words) != _TRUTHS[value] for each in clauses)
            found += [f"reversed {slot}"] * (not is_shown)
    given = {slot for slot, _ in slots}
    added = (slot for slot, words in _SLOTS.items() if slot not in given and re.search(words, rest))
    return found + [f"added {slot}" for slot in added]


def _denies(clause: str, words: str) -> bool:
    """Whether a negative stands close before the slot's words, or between them and "allowed"."""
    before = rf"(?:{_NOT})[ -](?:(?:have|allow|come with|any|an?) )*(?:{words})"
    return re.search(rf"{before}|(?:{words}) (?:is|are) not", clause) is not None


def _published(path: Path) -> dict[str, list[str]]:
    """Each act's references, just as the file has them."""
    references = defaultdict(list)
    for act, reference, _ in json.loads(re.sub(r"(?m)^#.*", "", path.read_text("utf-8"))):
        references[act].append(reference)
    return references


def tables(folder: Path, outputs: Path) -> dict[str, Table]:
    rows, kinds = [], Counter[str]()
    for domain in DOMAINS:
        model = kbtag.induce(folder / domain / "train.json", jobs=JOBS)
        evaluation = kbtag.evaluate(model, folder / domain / "valid.json", jobs=JOBS)
        texts = [each.text for each in evaluation.realisations]
        (outputs / f"rnnlg-{domain}.txt").write_text("".join(f"{e}\n" for e in texts), "utf-8")
        published = _published(folder / domain / "valid.json")
        pairs = list(zip(published, texts, strict=True))
        found = [slips(*each) for each in pairs]
        kinds.update(each for own in found for each in own)
        references = list(zip_longest(*published.values()))
        flagged = [bool(slips(act, each)) for act, own in published.items() for each in own]
        raw = BLEU(lowercase=True, force=True).corpus_score(texts, references)
        figures = {
            "domain": domain,
            "inputs": len(texts),
            "complete": percent(evaluation.complete or 0),
            "BLEU": f"{evaluation.scores.bleu:.1f}",
            "with `-s` apart": f"{raw.score:.1f}",
            "acts lost": sum(loses_act(*each) for each in pairs),
            "outputs with a slip": percent(sum(map(bool, found)) / len(found)),
            "references with one": percent(sum(flagged) / len(flagged)),
        }
        rows.append(list(figures.values()))
    note = ", ".join(f"{slip}: {times}" for slip, times in kinds.most_common())
    return {"rnnlg": Table(list(figures), rows, note)}


if __name__ == "__main__":
    print(*tables(Path(sys.argv[1]), Path(sys.argv[2])).values(), sep="\n\n")
