"""The `kbtag templates` commands, their options and their help texts."""

from argparse import ArgumentParser

from grammars.templates.thresholds import Thresholds
from kbtag.cli import options

_GRAPH = "RDF in any syntax, which may be gzipped"
_DOCUMENTS = 'a line {"entity": IRI, "text": ...} for each document'
_THRESHOLDS = {
    "min_sentences": "sentences that a group needs",
    "min_coverage": "share of its group's sentences that a pattern needs",
    "min_entities": "entities whose documents must bear a template out",
    "min_length": "fewest characters of a sentence",
    "max_length": "most characters of a sentence",
    "max_constants": "constants that a variable may have before it loses them all",
    "max_neighbours": "triples of a node that are explored, in each direction",
}


def add_templates_commands(parser: ArgumentParser) -> None:
    action = options.subcommands(parser, "action")

    convert = action("convert", "turn WebNLG's XML into graph.nt and documents.jsonl")
    options.path(convert, "corpus", "XML", "a file or a folder", nargs="+")
    convert.add_argument("--language", default="en", help="of the texts (default: en)")
    options.output(convert, "DIR")

    learn = action("learn", "learn templates from a graph and documents about its entities")
    options.paths(learn, "--graph", "RDF", _GRAPH, required=True)
    options.paths(learn, "--documents", "JSONL", _DOCUMENTS, required=True)
    learn.add_argument("--language", required=True, help="of the documents, as en or de")
    options.output(learn, "MODEL")
    for name, meaning in _THRESHOLDS.items():
        default = getattr(Thresholds(), name)
        learn.add_argument(
            f"--{name.replace('_', '-')}",
            type=type(default),
            default=default,
            metavar="N" if isinstance(default, int) else "SHARE",
            help=f"{meaning} (default: %(default)s)",
        )
    _store(learn)
    options.jobs(learn)
    options.scheduler(learn)

    realise = action("realise", "say a graph, one sentence a line")
    options.path(realise, "model", "MODEL", "a folder from `kbtag templates learn`")
    options.path(realise, "graph", "RDF", _GRAPH, nargs="+")
    realise.add_argument(
        "--entity", action="append", metavar="IRI", help="only about this one; may be repeated"
    )
    options.line_format(realise, "the template and the triples")
    _store(realise)


def _store(parser: ArgumentParser) -> None:
    options.path(parser, "--store", "DIR", "keep the graph on disk here, for later runs too")
