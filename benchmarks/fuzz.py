"""Fuzzes a parser that we wrote: any bytes must give a result or a KbtagError.

pip install atheris
python -m benchmarks.fuzz NAME [-max_total_time=60] [libFuzzer's options]

NAME is a key of `READERS`, such as `triples` or `phrases`.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from corpora.files.source import Source
from corpora.kbgen.penn import parse_trees, split_trees
from corpora.reader import read_inputs
from corpora.scenario import Reference
from corpora.tables.attribute_tables import read_attribute_grammar
from corpora.tables.lexicon import read_lexicon
from corpora.tables.phrase_table import read_phrases
from corpora.tables.roles import read_roles
from corpora.tables.system_output import read_output
from corpora.tables.thesaurus import read_synonyms
from grammars.files import read_text
from grammars.geni.reader import load_suite, parse_lexicon, parse_schemas
from grammars.templates.template_file import load_templates
from grammars.xsd import XSD
from induction.frames.text_shards import read, read_shards
from tag.errors import KbtagError, Location

_CHECKOUT = Path(__file__).parents[1]
_TUTORIAL = _CHECKOUT / "grammars/tutorial"
_WALL = _CHECKOUT / "corpora/sample/train/wall-is-thick"
_STORED = _CHECKOUT / "tests/release/folders"
_TENTS = _STORED / "format-2/attributes"
_LINKED = """<benchmark><entries><entry eid="a">
<modifiedtripleset><mtriple>Tarn | river | Wend</mtriple>
</modifiedtripleset><links><link direction="en2de">Wend | sameAs | Wende</link></links></entry>
</entries></benchmark>"""
_RESULTS = {
    "head": {"vars": ["mill", "opened"]},
    "results": {
        "bindings": [
            {
                "mill": {"type": "uri", "value": "http://example.org/Tarn"},
                "opened": {"type": "literal", "value": "1901", "datatype": f"{XSD}gYear"},
            }
        ]
    },
}


class Reader(NamedTuple):
    read: Callable[[Path], object]
    sample: bytes
    ending: str = ""


def _inputs(path: Path) -> object:
    return read_inputs([path])


def _penn(path: Path) -> object:
    reference = Reference(read_text(_WALL.with_suffix(".sent")), Location(str(path), 1))
    return parse_trees(split_trees(Source.read(path), 1), reference)


def _conllu(path: Path) -> object:
    return [read(each, None, lambda _: True) for each in read_shards(path)]


def _attributes(path: Path) -> object:
    """Either table: the other is a sound one."""
    trees, phrases = (_TENTS / f"attribute-{each}.tsv" for each in ("trees", "phrases"))
    return read_attribute_grammar(*((path, phrases) if "trees" in path.name else (trees, path)))


def _start(path: Path, lines: int = 12) -> bytes:
    return b"".join(path.read_bytes().splitlines(keepends=True)[:lines])


READERS = {
    "triples": Reader(_inputs, _WALL.with_suffix(".trip").read_bytes()),
    "penn": Reader(_penn, _WALL.with_suffix(".tree").read_bytes()),
    "trees": Reader(
        lambda path: parse_schemas(read_text(path), path), (_TUTORIAL / "trees").read_bytes()
    ),
    "lexicon": Reader(
        lambda path: parse_lexicon(read_text(path), path), (_TUTORIAL / "lexicon").read_bytes()
    ),
    "suite": Reader(load_suite, (_TUTORIAL / "suite").read_bytes()),
    "phrases": Reader(
        read_phrases, b"range\t{subject} can be seen from {object} miles\tplace\tnumber\n"
    ),
    "meanings": Reader(
        _inputs, b'mr,ref\n"inform(name[Gill 2], shape[dome], dry[yes])",A tent.\n', ".csv"
    ),
    "assigned": Reader(_inputs, b"mr\n\"?confirm(shape='a dome';dry=dontcare;maker)\"\n", ".csv"),
    "acts": Reader(_inputs, b'# a\n[["inform(name=Gill;dry=no)", "two tent -s", "b"]]', ".json"),
    "table": Reader(_inputs, b'subject;predicate;object\nTarn;height;"5 (m)"\n', ".csv"),
    "wide": Reader(_inputs, b"name\tsails\topened\nTarn\t4\t1901-02-03\n", ".tsv"),
    "panel": Reader(_inputs, b"Towns\n,pop,\ntown,1955,1960\nSolm,NA,1.0\nNote: a,,\n", ".csv"),
    "rows": Reader(_inputs, b'[{"name": "a", "tags": ["b"], "engine": {"on": 0}}]', ".json"),
    "qualified": Reader(
        _inputs, b'{"triples": [["a", "b", "c", {"year": 1955}], ["a", "c", "to", 9]]}', ".jsonl"
    ),
    "records": Reader(
        _inputs, b'{"triples": ["a | b | c"]}\n{"in": "<head> a <rel> b <tail> c"}\n', ".jsonl"
    ),
    "webnlg": Reader(_inputs, (_STORED / "format-1/inputs/mills.xml").read_bytes(), ".xml"),
    "links": Reader(_inputs, _LINKED.encode(), ".xml"),
    "results": Reader(_inputs, json.dumps(_RESULTS).encode(), ".json"),
    "outputs": Reader(read_output, b'MR\toutput\n"name[Gill], dry[yes]"\t"A ""dry"" tent."\n'),
    "forms": Reader(read_lexicon, b'type,singular,plural\n|Hand-Pump|,hand pump,"hand pumps"\n'),
    "roles": Reader(read_roles, b"scenario\tevent\trole\tentity\tdependency\na\tb\tc\td\tnsubj\n"),
    "synonyms": Reader(read_synonyms, b"# Verbs\nlift, raise, pull up\n"),
    "contexts": Reader(
        _inputs,
        b'{"@context": "https://schema.org", "name": "a", "offers": {"price": 1}}',
        ".jsonld",
    ),
    "conllu": Reader(_conllu, _start(_STORED / "format-1/inputs/text.conllu"), ".conllu"),
    "templates": Reader(
        lambda path: load_templates(path, "en"),
        (_STORED / "format-1/templates/templates").read_bytes(),
    ),
    "attribute-trees": Reader(_attributes, _start(_TENTS / "attribute-trees.tsv")),
    "attribute-phrases": Reader(_attributes, _start(_TENTS / "attribute-phrases.tsv")),
}


def check(name: str, content: bytes, folder: Path) -> KbtagError | None:
    """The reader's refusal, if any, once it has proved fit to print."""
    (path := folder / f"{name}{READERS[name].ending}").write_bytes(content)
    try:
        READERS[name].read(path)
    except KbtagError as error:
        str(error).encode()
        return error
    return None


def main() -> None:
    import atheris  # type: ignore[import-untyped,import-not-found,unused-ignore]

    name, *options = sys.argv[1:] or [""]
    if name not in READERS:
        raise SystemExit(__doc__)
    atheris.instrument_all()
    with tempfile.TemporaryDirectory() as scratch:
        seeds = Path(scratch, "seeds")
        seeds.mkdir()
        (seeds / name).write_bytes(READERS[name].sample)
        defaults = ["-seed=1", "-max_total_time=60", "-timeout=10"]
        atheris.Setup(
            [sys.argv[0], *defaults, *options, str(seeds)],
            lambda content: check(name, content, Path(scratch)),
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
