"""Templates on WebNLG: python -m benchmarks.templates CORPUS LANGUAGE OUTPUT

CORPUS has `train` and `dev`. It learns without the documents of every fifth documented entity of
`train`, and says those entities. The thresholds are the first of `CANDIDATES` that reaches `AIM`
when a fifth of the other entities is withheld in the same way. With them, a model of all of `train`
is scored on `dev`. OUTPUT keeps the first model, its sentences and a sample of them to read.
"""

import json
import random
import sys
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import kbtag
from benchmarks.measuring import timed
from benchmarks.tables import Table, percent
from corpora.jsonl.documents import Document, read_documents
from corpora.rdf.knowledge_graph import edge_of, read_quads
from grammars.templates.template import LABEL
from grammars.templates.thresholds import Thresholds
from kbtag.sources import read_inputs
from realiser.templates.verbaliser import TemplateSentence

CANDIDATES: tuple[dict[str, Any], ...] = (
    {},
    {"min_sentences": 4},
    {"min_sentences": 3},
    {"min_sentences": 2},
)
AIM = 0.35
SAMPLE = 50


class Trial:
    def __init__(
        self, documents: Sequence[Document], language: str, folder: Path, **thresholds: Any
    ) -> None:
        graph, kept = folder / "graph.nt", folder / "kept.jsonl"
        withheld = sorted({each.entity for each in documents})[4::5]
        self.rest = [each for each in documents if each.entity not in withheld]
        kept.write_text("".join(each.as_line() for each in self.rest), "utf-8")
        self.seconds, self.model = timed(
            partial(kbtag.learn_templates, graph, kept, language=language, jobs=2, **thresholds)
        )
        subjects = {f"<{each}>" for each in withheld}
        edges = map(edge_of, read_quads([graph]))
        self.own = {edge for edge in edges if edge.subject in subjects and edge.predicate != LABEL}
        self.sentences: list[TemplateSentence] = list(self.model.realise(graph, entities=withheld))
        self.said = self.own.intersection(fact for each in self.sentences for fact in each.triples)

    @property
    def share(self) -> float:
        return len(self.said) / len(self.own)

    def __str__(self) -> str:
        templates = self.model.templates
        return (
            f"{len(templates)} templates, {sum(each.coverage for each in templates)} matches, "
            f"{len(self.said)} of {len(self.own)} triples ({self.share:.1%}), {self.seconds:.0f} s"
        )


def tables(corpus: Path, language: str, output: Path) -> tuple[Table, Table]:
    """For the withheld entities, and for `dev`. Each trial on the way is printed."""
    data = output / "data"
    kbtag.convert_webnlg(corpus / "train", data, language=language)
    documents = list(read_documents(data / "documents.jsonl"))
    trial = Trial(documents, language, data)
    print(f"defaults: {trial}", flush=True)
    for thresholds in CANDIDATES:
        inner = Trial(trial.rest, language, data, **thresholds)
        print(f"on the rest, {thresholds or 'defaults'}: {inner}", flush=True)
        if inner.share >= AIM:
            break
    trial = Trial(documents, language, data, **thresholds)
    print(f"chosen, {thresholds or 'defaults'}: {trial}\n", flush=True)
    (data / "kept.jsonl").unlink()
    trial.model.save(output / "model")
    sample = random.Random(0).sample(trial.sentences, min(SAMPLE, len(trial.sentences)))
    for name, sentences in (("sentences", trial.sentences), ("sample", sample)):
        lines = (json.dumps(asdict(each), ensure_ascii=False) + "\n" for each in sentences)
        (output / f"{name}.jsonl").write_text("".join(lines), "utf-8")
    least = Thresholds(**thresholds).min_sentences
    row = language, least, len(trial.model.templates), len(trial.own), percent(trial.share)
    headings = "language", "`--min-sentences`", "templates", "withheld triples", "said"
    return Table(headings, [row]), _on_dev(corpus / "dev", language, data, thresholds)


def _on_dev(dev: Path, language: str, data: Path, thresholds: dict[str, Any]) -> Table:
    graph, documents = data / "graph.nt", data / "documents.jsonl"
    model = kbtag.learn_templates(graph, documents, language=language, jobs=2, **thresholds)
    result = kbtag.evaluate(model, dev)
    facts = sum(len(each.triples) for each in read_inputs(dev) if isinstance(each, kbtag.Scenario))
    unsaid = sum(len(each.uncovered) for each in result.realisations)
    figures = {
        "language": language,
        "inputs": result.scores.count,
        "any output": percent(result.scores.coverage),
        "complete": percent(result.complete or 0),
        "triples said": percent(1 - unsaid / facts),
        "BLEU": f"{result.scores.bleu:.1f}",
        "chrF++": f"{result.scores.chrf:.1f}",
    }
    return Table(list(figures), [list(figures.values())])


if __name__ == "__main__":
    print(*tables(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])), sep="\n\n")
