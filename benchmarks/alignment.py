"""Scores the aligner against KBGen's `.ali` files: python -m benchmarks.alignment CORPUS"""

import re
import sys
from collections import defaultdict
from pathlib import Path

import kbtag
from benchmarks.tables import Table, shares
from corpora.scenario import Kind, Scenario
from grammars.model.vocabulary import Vocabulary
from induction.extract.analysis import Analysis, analyse

_SPAN = re.compile(r"\[(\d+) ([^\]]*)\]|([^\[]+)")
_TYPE_ROW = re.compile(r"\(\|([^|]+)\|\s+\|instance-of\|\s+\|[^|]+\|((?:\s+\d+)+)\s*\)")


def gold_characters(text: str) -> tuple[str, dict[str, set[int]]]:
    """The sentence without white space, and the characters that each variable is aligned to."""
    marked, _, triples = text.partition("(KBGEN-INPUT")
    sentence = ""
    numbered: dict[str, set[int]] = defaultdict(set)
    for number, inside, outside in _SPAN.findall(marked):
        letters = "".join((inside or outside).split())
        numbered[number].update(range(len(sentence), len(sentence) + len(letters)))
        sentence += letters
    rows = _TYPE_ROW.findall(triples.partition(":ROOT-TYPES")[0])
    gold = {name: set().union(*(numbered[n] for n in numbers.split())) for name, numbers in rows}
    return sentence, {name: characters for name, characters in gold.items() if characters}


def disagreements(analysis: Analysis, ali: str) -> tuple[int, list[str]]:
    """How many variables have a span, and those whose head word lies outside it."""
    sentence, gold = gold_characters(ali)
    words = analysis.sentence.words
    scored = [
        variable
        for variable, instance in analysis.graph.instances.items()
        if variable in gold and instance.kind in (Kind.ENTITY, Kind.EVENT)
    ]
    wrong = []
    for variable in scored:
        mention = analysis.alignment.get(variable)
        if mention is None or len("".join(words[: mention.head])) not in gold[variable]:
            theirs = "".join(sentence[at] for at in sorted(gold[variable]))
            ours = words[mention.head] if mention else "(none)"
            wrong.append(f"{analysis.source}\t{variable}\tours: {ours}\ttheirs: {theirs}")
    return len(scored), wrong


def measure(corpus: Path) -> tuple[int, list[str]]:
    files = {path.stem: path for path in corpus.rglob("*.ali")}
    total, wrong = 0, []
    for scenario in kbtag.read_corpus(corpus):
        if isinstance(scenario, Scenario) and scenario.id in files:
            analyses = analyse(scenario, Vocabulary())
            if not isinstance(analyses, list):
                raise analyses.error
            count, own = disagreements(analyses[0], files[scenario.id].read_text("utf-8"))
            total += count
            wrong += own
    return total, wrong


def table(total: int, wrong: list[str]) -> Table:
    return shares(("KBGen heads inside their span", total - len(wrong), total))


if __name__ == "__main__":
    total, wrong = measure(Path(sys.argv[1]))
    print(*wrong, "", table(total, wrong), sep="\n")
