"""The `kbtag templates` commands, their options and their help texts."""

from grammars.templates.thresholds import Thresholds
from kbtag.cli.options import Command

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


def add_templates_commands(parser: Command) -> None:
    action = parser.subcommands("action")

    convert = action("convert", "turn WebNLG's XML into graph.nt and documents.jsonl")
    convert.path("corpus", "XML", "a file or a folder", nargs="+")
    convert.add_argument("--language", default="en", help="of the texts (default: en)")
    convert.output_folder("DIR")

    learn = action("learn", "learn templates from a graph and documents about its entities")
    learn.paths("--graph", "RDF", _GRAPH, required=True)
    learn.paths("--documents", "JSONL", _DOCUMENTS, required=True)
    learn.add_argument("--language", required=True, help="of the documents, as en or de")
    learn.output_folder("MODEL")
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
    learn.jobs()
    learn.scheduler()

    realise = action("realise", "say a graph, one sentence a line")
    realise.path("model", "MODEL", "a folder from `kbtag templates learn`")
    realise.path("graph", "RDF", _GRAPH, nargs="+")
    realise.add_argument(
        "--entity", action="append", metavar="IRI", help="only about this one; may be repeated"
    )
    realise.line_format("the template and the triples")
    _store(realise)


def _store(parser: Command) -> None:
    parser.path("--store", "DIR", "keep the graph on disk here, for later runs too")
