"""Times the refusal of inputs beyond each limit, under a cap on memory and time. POSIX only.

python -m benchmarks.limits
"""

import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import kbtag
from benchmarks.measuring import timed
from grammars.limits import LARGEST_FILE, LARGEST_KBGEN_FILE

_MEMORY, _SECONDS = 2**30, 10
_MANY = 100_000
_TRIPLES = ":TRIPLES ((Pump1 has-part Valve2))"
_REALISE, _INDUCE = "realise ../model {}", "induce . -o out"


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
    yield "long banner", _REALISE, {"a.json": "# a\n" * _MANY + '[["bye()", "a", "b"]]'}
    slots = ";".join(f"slot{at}=yes" for at in range(200))
    yield "long act", _REALISE, {"a.csv": f"mr\ninform_no_match({slots})\n"}
    phrases = {"a.jsonl": '{"triples": ["a | b | c"]}', "p.tsv": f"b\t{'{subject' * 10_000}\n"}
    yield "unclosed slots", f"{_REALISE} --phrases p.tsv", phrases
    yield "long sentence", _INDUCE, {"a.trip": _TRIPLES, "a.sent": "pump " * _MANY}


def _outcome(command: str, folder: Path) -> str:
    try:
        done = subprocess.run(
            [sys.executable, "-m", "kbtag", *command.split()],
            cwd=folder,
            capture_output=True,
            text=True,
            check=False,
            timeout=_SECONDS,
            preexec_fn=partial(resource.setrlimit, resource.RLIMIT_AS, (_MEMORY, _MEMORY)),
        )
    except subprocess.TimeoutExpired:
        return "FAILED: out of time"
    message = done.stderr.partition("\n")[0].removeprefix("kbtag: error: ")[:90]
    is_refusal = done.returncode == 2 and "out of memory" not in message
    return message if is_refusal else f"FAILED with {done.returncode}: {message}"


def main() -> int:
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        kbtag.induce(kbtag.SAMPLE / "train", method="base").save(Path(scratch, "model"))
        for name, command, files in _cases():
            with tempfile.TemporaryDirectory(dir=scratch) as folder:
                for file, text in files.items():
                    Path(folder, file).write_text(text, encoding="utf-8")
                seconds, outcome = timed(partial(_outcome, command.format(*files), Path(folder)))
            print(f"{name:<22}{seconds:5.1f} s  {outcome}", flush=True)
            failures += outcome.startswith("FAILED")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
