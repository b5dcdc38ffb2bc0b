"""Times the refusal of inputs beyond each limit, and the growth of those within. POSIX only.

python -m benchmarks.limits
"""

import gzip
import io
import json
import resource
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

import kbtag
from benchmarks.growing_inputs import SHAPES
from grammars.limits import LARGEST_FILE, LARGEST_KBGEN_FILE, LARGEST_WORKBOOK, MOST_JSON_PARTS

_MEMORY, _SECONDS = 2**30, 10
_MANY = 100_000
_TRIPLES = ":TRIPLES ((Pump1 has-part Valve2))"
_REALISE, _INDUCE = "realise ../model {}", "induce . -o out"
_REFUSED = 2
_TIMES, _SLACK = 4, 1.5  # quadratic growth would take 16 times as long


class _Outcome(NamedTuple):
    seconds: float
    code: int | None
    message: str


def _cases() -> Iterator[tuple[str, str, dict[str, str]]]:
    """Each case's name, its command, and its files, the first of which is `{}`."""
    numbers = range(_MANY)
    yield "large file", _REALISE, {"a.jsonl": " " * (LARGEST_FILE + 1)}
    yield "endless file", _REALISE.format("/dev/zero"), {}
    yield "large triples file", _REALISE, {"a.trip": "(" * (LARGEST_KBGEN_FILE + 1)}
    yield "nested triples", _REALISE, {"a.trip": "(" * LARGEST_KBGEN_FILE}
    yield "nested JSON", _REALISE, {"a.jsonl": "[" * _MANY}
    yield "nested XML", _REALISE, {"a.xml": "<benchmark>" + "<a>" * _MANY}
    yield "nested blank nodes", _REALISE, {"a.ttl": f"<a> {'<p> [' * _MANY}{']' * _MANY} ."}
    quoted = f"<a> <p> {'<<( <a> <p> ' * _MANY}1{' )>>' * _MANY} ."
    yield "nested triple terms", _REALISE, {"a.ttl": quoted}
    reified = f"{'<< ' * _MANY}<a>{' <p> 1 >>' * _MANY} <p> 1 ."
    yield "nested reifications", _REALISE, {"a.ttl": reified}
    tree = "(S " * _MANY + "(NN a)" + ")" * _MANY
    yield "nested Penn tree", _INDUCE, {"a.trip": _TRIPLES, "a.sent": "a", "a.tree": tree}
    schema = f"f() initial {'n ! {' * _MANY} a anchor ! {'}' * _MANY}"
    yield "nested schema", "realise . {}", {"suite": "", "trees": schema, "lexicon": ""}
    entities = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(9))
    laughs = f'<!DOCTYPE benchmark [<!ENTITY e0 "ha">{entities}]><benchmark>&e9;</benchmark>'
    yield "XML entities", _REALISE, {"a.xml": laughs}
    rows = "".join(f"(Pump1 has-part Valve{at})" for at in numbers)
    yield "many triples", _REALISE, {"a.trip": f":TRIPLES ({rows})"}
    rows = "".join(f"(Pump{at} subclasses Valve{at}x)(P{at} is V{at})" for at in range(20_000))
    yield "many subclasses", _REALISE, {"a.trip": f":TRIPLES ({rows})"}
    record = {"triples": [["a", "b", at] for at in numbers]}
    yield "many triples in JSON", _REALISE, {"a.jsonl": json.dumps(record)}
    literals = " ".join(f"p(x{at})" for at in numbers)
    yield "many literals", f"{_REALISE} --case 1", {"suite": f"semantics:[{literals}]"}
    yield "unclosed comments", _REALISE, {"a.trip": "#| a comment\n" * 60_000}
    entries = '<entry eid="a"><lex>this & that</lex></entry>\n' * 60_000
    yield (
        "malformed entries",
        _REALISE,
        {"a.xml": f"<benchmark><entries>{entries}</entries></benchmark>"},
    )
    yield "unclosed attributes", _REALISE, {"a.csv": f'mr\n"{"name[" * 20_000}"\n'}
    yield "unclosed quotes", _REALISE, {"a.csv": "mr\ninform(" + "a='b;" * 20_000 + ")\n"}
    slots = ";".join(f"slot{at}=yes" for at in range(200))
    yield "long act", _REALISE, {"a.csv": f"mr\ninform_no_match({slots})\n"}
    phrases = {"a.jsonl": '{"triples": ["a | b | c"]}', "p.tsv": f"b\t{'{subject' * 10_000}\n"}
    yield "unclosed slots", f"{_REALISE} --phrases p.tsv", phrases
    yield "long sentence", _INDUCE, {"a.trip": _TRIPLES, "a.sent": "pump " * _MANY}


def _table_cases() -> Iterator[tuple[str, str, dict[str, str | bytes]]]:
    yield "packed arrays", _REALISE, {"a.json.gz": "[" + "[]," * 60_000_000 + "[]]"}
    yield "packed blank lines", _REALISE, {"a.csv.gz": "name,river\n" + "\n" * 10_000_000}
    yield "many JSON values", _REALISE, {"a.json": "[" + "[]," * MOST_JSON_PARTS + "[]]"}
    row = [f"v{at}" for at in range(20_000)]
    yield "wide row", _REALISE, {"a.csv": f"name,{','.join(row)}\na,{','.join(row[::-1])}"}
    record = {"name": "a", **dict.fromkeys(row, "b")}
    yield "many keys", _REALISE, {"a.json": json.dumps([record])}
    results = {
        "head": {"vars": row},
        "results": {"bindings": [{e: {"type": "literal", "value": "b"} for e in row}]},
    }
    yield "many variables", _REALISE, {"a.json": json.dumps(results)}
    yield "long cell", _REALISE, {"a.csv": f"name,note\nTarn,{'a ' * _MANY}\n"}
    yield "nested JSON-LD", _REALISE, {"a.jsonld": '{"@context": {}, "a": ' + "[" * _MANY}
    yield "large workbook", _REALISE, {"a.xlsx": _workbook(" " * LARGEST_WORKBOOK)}
    far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    yield "far cell", _REALISE, {"a.xlsx": _workbook(far)}
    merged = '</sheetData><mergeCells><mergeCell ref="C3:XFD1048576"/></mergeCells>'
    yield "vast merged cell", _REALISE, {"a.xlsx": _workbook(merged)}


def _workbook(ending: str) -> bytes:
    """A small table, with this at the end of its sheet's rows."""
    book, plain, changed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in (("name", "river"), ("Tarn", "Wend")):
        book.active.append(row)
    book.save(plain)
    whole = ending if "</sheetData>" in ending else f"{ending}</sheetData>"
    with ZipFile(plain) as old, ZipFile(changed, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", whole.encode()))
    return changed.getvalue()


def _write(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    path.write_bytes(gzip.compress(data) if path.suffix == ".gz" else data)


def _run(command: str, files: Mapping[str, str | bytes], scratch: str, limit: int) -> _Outcome:
    """Runs the command under a cap on memory, and on seconds of CPU."""

    def capped() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (limit, limit))
        signal.alarm(3 * limit)  # a run that waits uses no CPU

    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        for name, content in files.items():
            _write(Path(folder, name), content)
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        arguments = [sys.executable, "-m", "kbtag", *command.format(*files).split()]
        done = subprocess.run(
            arguments, cwd=folder, capture_output=True, text=True, check=False, preexec_fn=capped
        )
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    message = done.stderr.rpartition("kbtag: error: ")[2].partition("\n")[0][:90]
    if done.returncode < 0 or "out of memory" in message:
        return _Outcome(seconds, None, "out of time or memory")
    return _Outcome(seconds, done.returncode, message)


def _results(scratch: str) -> Iterator[tuple[str, bool, str]]:
    """Each case's name, whether it passes, and what it cost."""
    for name, command, files in chain(_cases(), _table_cases()):
        seconds, code, message = _run(command, files, scratch, _SECONDS)
        yield name, code == _REFUSED, f"{seconds:4.1f} s  {message}"
    for name, shape in SHAPES.items():
        command = " ".join(("realise english {}", *shape.options))
        small, large = (
            _run(command, {shape.file: shape.text(size)}, scratch, _TIMES * _SECONDS)
            for size in (shape.size, _TIMES * shape.size)
        )
        is_linear = large.seconds <= _TIMES * _SLACK * small.seconds
        has_ended = {small.code, large.code} <= {0, _REFUSED}
        cost = f"{small.seconds:4.1f} s, and {large.seconds:.1f} s for {_TIMES} times as much"
        yield name, is_linear and has_ended, cost + ", refused" * (large.code == _REFUSED)


def main() -> int:
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        kbtag.induce(kbtag.SAMPLE / "train", method="base").save(Path(scratch, "model"))
        for name, passes, cost in _results(scratch):
            print(f"{name:<25}{'ok' if passes else 'FAILED':<8}{cost}", flush=True)
            failures += not passes
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
