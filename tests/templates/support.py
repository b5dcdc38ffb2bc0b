import json

from pyoxigraph import Literal

import kbtag
from benchmarks.planted import BASE
from grammars.templates.template import LABEL


def write_graph(path, facts):
    """A fact is three names. An object in a list is a literal, and any other gets a label."""
    nodes = {}

    def term(name):
        if isinstance(name, list):
            return str(Literal(name[0]))
        return nodes.setdefault(name, f"<{BASE}{name.encode().hex()}>")

    lines = [f"{term(s)} <{BASE}{p}> {term(o)} .\n" for s, p, o in facts]
    lines += [f"{node} {LABEL} {Literal(name)} .\n" for name, node in nodes.items()]
    path.write_text("".join(lines), "utf-8")
    return path


def learn(folder, facts, texts, **options):
    """`texts` are pairs of a name and its document."""
    lines = (
        json.dumps({"entity": BASE + name.encode().hex(), "text": text}) for name, text in texts
    )
    (folder / "documents.jsonl").write_text("\n".join(lines), "utf-8")
    graph = write_graph(folder / "graph.nt", facts)
    return kbtag.learn_templates(graph, folder / "documents.jsonl", language="en", **options)


def said(model, folder, facts):
    return sorted(each.text for each in model.realise(write_graph(folder / "input.nt", facts)))
