"""Records every output, to show that a change alters none.

    PYTHONPATH=CLONE python benchmarks/record.py SHARED FOLDER [PART...]

It uses only released names, so CLONE may be any release; without it, the installed kbtag runs.
Compare two FOLDERs with `diff -r`. A model that FOLDER already has is not induced again.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import kbtag

_LISTS = ("--n-best", 20, "--jobs", 2)
_TEXT = "shared/text/biology.txt"


def run(name: str, *arguments: object) -> None:
    """Keeps a command's output, warnings and exit code in the file `name`."""
    command = [sys.executable, "-m", "kbtag", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, check=False)
    Path(name).write_bytes(done.stdout + done.stderr + b"exit %d\n" % done.returncode)


def induce(model: str, *arguments: object) -> None:
    if not Path(model).exists():
        run(f"{model}.log", "induce", *arguments, "-o", model, "--jobs", 2)


def realise(name: str, model: str, *inputs: object) -> None:
    """A longer list is searched in another way than the best text, so both are kept."""
    run(f"{name}.best", "realise", model, *inputs, "--format", "jsonl", "--jobs", 2)
    run(f"{name}.lists", "realise", model, *inputs, *_LISTS)


def inspect(name: str, model: str, *inputs: object) -> None:
    run(f"{name}.explain", "explain", model, *inputs)
    run(f"{name}.phrases", "phrases", model, *inputs)
    run(f"{name}.export.log", "export", model, *inputs, "-o", f"{name}.export")


def kbgen() -> None:
    scenarios = sorted(kbtag.read_corpus("shared/kbgen"), key=lambda each: each.id)
    for method in ("full", "expanded", "base"):
        with Path(f"kbgen-{method}.lists").open("w", encoding="utf-8") as file:
            for fold in range(5):
                training = [each for at, each in enumerate(scenarios) if at % 5 != fold]
                model = kbtag.induce(training, method=method, lm_text=_TEXT, jobs=2)
                for n_best in (1, 20):
                    for each in model.realise(scenarios[fold::5], n_best=n_best):
                        print(json.dumps(asdict(each)), file=file)
    induce("kbgen", "shared/kbgen")
    inspect("kbgen-sample", "kbgen", "sample/test")
    realise("kbgen-english", "english", "shared/kbgen")


def webnlg() -> None:
    induce("webnlg", "shared/webnlg/en/train", "--parser", "spacy")
    realise("webnlg-dev", "webnlg", "shared/webnlg/en/dev")
    realise("webnlg-rel2text", "webnlg", "shared/rel2text/dev.json")
    realise("webnlg-Q42", "webnlg", "shared/rdf/Q42.ttl")
    inspect("webnlg-few", "webnlg", min(Path("shared/webnlg/en/dev").rglob("3triples/*")))


def english() -> None:
    realise("english-webnlg", "english", "shared/webnlg/en/dev")
    realise("english-rel2text", "english", "shared/rel2text/dev.json")
    realise("english-dart", "english", "shared/dart/dev.json")
    realise("english-unlisted", "english", "shared/rel2text/dev.json", "--without", "phrasebook")
    inspect("english-few", "english", min(Path("shared/webnlg/en/dev").rglob("3triples/*")))


def rel2text() -> None:
    induce("rel2text", "shared/rel2text/train.json", "--parser", "spacy")
    realise("rel2text-dev", "rel2text", "shared/rel2text/dev.json")


def e2e() -> None:
    induce("e2e", "shared/e2e/trainset.csv", "--parser", "spacy")
    realise("e2e-dev", "e2e", "shared/e2e/devset.csv")


def rdf() -> None:
    for graph in sorted(each for each in Path("shared/rdf").rglob("*") if each.is_file()):
        realise(f"rdf-{graph.name}", "english", graph)


def frames() -> None:
    if not Path("frames").exists():
        learning = _TEXT, "--events", "shared/kbgen", "-o", "frames", "--jobs", 2
        run("frames.log", "frames", "learn", *learning)
    for scoring in ("full", "m1", "m2", "m2-ling"):
        options = "--scoring", scoring, "--n-best", 5, "--format", "jsonl"
        run(f"frames-{scoring}.lists", "frames", "realise", "frames", "shared/kbgen", *options)


def templates() -> None:
    for language in ("en", "de"):
        name, code = f"templates-{language}", ("--language", language)
        data, corpus = f"{name}-data", f"shared/webnlg/{language}/train"
        if not Path(name).exists():
            run(f"{data}.log", "templates", "convert", corpus, *code, "-o", data)
            given = "--graph", f"{data}/graph.nt", "--documents", f"{data}/documents.jsonl"
            run(f"{name}.log", "templates", "learn", *given, *code, "-o", name, "--jobs", 2)
        run(f"{name}.lists", "templates", "realise", name, f"{data}/graph.nt", "--format", "jsonl")


def geni() -> None:
    for expected in sorted(Path("shared/geni").glob("*/expected.json")):
        folder, root = expected.parent, json.loads(expected.read_bytes())["root"]
        given = "realise", folder, folder / "suite", "--root", root
        run(f"geni-{folder.name}.lists", *given, *_LISTS)
        run(f"geni-{folder.name}.all", *given, "--all", "--jobs", 2)


PARTS: dict[str, Callable[[], None]] = {
    each.__name__: each
    for each in (webnlg, kbgen, english, rel2text, e2e, rdf, frames, templates, geni)
}


def main(shared: Path, folder: Path, parts: list[str]) -> None:
    # Messages name files, so every recording reads its data under the same names.
    folder.mkdir(parents=True, exist_ok=True)
    links = {
        folder.resolve() / "shared": shared.resolve(),
        folder.resolve() / "sample": kbtag.SAMPLE,
    }
    for link, target in links.items():
        link.unlink(missing_ok=True)
        link.symlink_to(target)
    os.chdir(folder)
    for part in parts or PARTS:
        print(part, flush=True)
        PARTS[part]()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
