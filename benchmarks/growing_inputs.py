"""Inputs of any size in the shapes that could cost more than their size."""

import json
from collections.abc import Callable
from typing import NamedTuple

_PREFIXES = """\
@prefix : <http://example.org/> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix schema: <http://schema.org/> .
"""
_ONE = ("--entity", "Town1")


class Shape(NamedTuple):
    """A file's name, its text for a size, a size that takes a moment, and options of `realise`."""

    file: str
    text: Callable[[int], str]
    size: int
    options: tuple[str, ...] = ()


def _times(piece: str, count: int, between: str = "\n") -> str:
    """The piece so many times, with its number for `#` and the next for `+`."""
    return between.join(
        piece.replace("#", str(at)).replace("+", str(at + 1)) for at in range(count)
    )


def _graph(piece: str, size: int, *options: str, start: str = "") -> Shape:
    return Shape("a.ttl", lambda n: f"{_PREFIXES}{start}\n{_times(piece, n)}", size, options)


def _dump(piece: str, size: int, *options: str) -> Shape:
    """N-Triples that are streamed, being packed."""
    whole = piece.replace("<", "<http://example.org/")
    return Shape("a.nt.gz", lambda n: _times(whole, n), size, options)


def _axiom(frame: str) -> Shape:
    return Shape("a.ttl", lambda n: _PREFIXES + frame.format(_times(":Kind#", n, " ")), 450)


def _results(count: int) -> str:
    rows = [
        {
            "name": {"type": "literal", "value": "Solm"},
            "mill": {"type": "literal", "value": f"M{at}"},
        }
        for at in range(count)
    ]
    return json.dumps({"head": {"vars": ["name", "mill"]}, "results": {"bindings": rows}})


SHAPES = {
    "hub": _graph(":Town# :country :Arden . :Arden :town :Town# .", 5_000, *_ONE),
    "hub, said whole": _graph(":Town# :country :Arden . :Arden :town :Town# .", 1_500),
    "hub in a dump": _dump("<Town#> <country> <Arden> .\n<Arden> <town> <Town#> .", 5_000, *_ONE),
    "hub of many classes": _graph(":Town# :country :Arden . :Arden a :Kind# .", 1_100),
    "hub as a class": _graph(':Town# a :Towns . :Towns rdfs:seeAlso [ :page "#" ] .', 1_100),
    "hub as a property": _graph(":Town# :near :Arden . :near :example :Town# .", 1_100),
    "namesakes": _graph(":Arden :part <http://example.org/#/wing> .", 1_100),
    "labelled namesakes": _graph(':Arden :part :w# . :w# rdfs:label "Wing" .', 1_100),
    "many offers": _graph(':Arden schema:offers [ schema:price "#" ] .', 1_100),
    "chain of classes": _graph(":Kind# rdfs:subClassOf :Kind+ . :Town# a :Kind#, :Port .", 500),
    "many disjoint classes": _graph(":Port owl:disjointWith :Kind# .", 450),
    "many superclasses": _graph(":Port rdfs:subClassOf :Kind# .", 450),
    "many restrictions": _graph(
        ":Port rdfs:subClassOf [ owl:onProperty :has ; owl:someValuesFrom :Kind# ] .", 450
    ),
    "union": _axiom(":Port owl:equivalentClass [ a owl:Class ; owl:unionOf ({}) ] ."),
    "intersection": _axiom(":Port owl:equivalentClass [ owl:intersectionOf ({}) ] ."),
    "enumeration": _axiom(":Port owl:equivalentClass [ owl:oneOf ({}) ] ."),
    "disjoint classes": _axiom("[] a owl:AllDisjointClasses ; owl:members ({}) ."),
    "disjoint union": _axiom(":Port owl:disjointUnionOf ({}) ."),
    "shared blank node": _graph(':Town# :address _:b . _:b :part# "v#" .', 200),
    "shared node in a dump": _dump('<Town#> <address> _:b .\n_:b <part#> "v#" .', 200),
    "shared node, one entity": _graph(':Town# :site _:b . _:b :part# "v#" .', 200, *_ONE),
    "empty rows": Shape("a.csv", lambda n: "name,river\nTarn,Wend\n" + ",\n" * n, 260_000),
    "chosen column": Shape(
        "a.csv",
        lambda n: f"name,{_times('c#', n, ',')}\nTarn,{_times('v#', n, ',')}\n",
        2_000,
        ("--only", "c1"),
    ),
    "long cell": Shape("a.csv", lambda n: f"name,note\nTarn,{'a mill ' * n}\n", 4_000),
    "flat JSON of many keys": Shape(
        "a.jsonl", lambda n: _times('{"name": "Mill #", "part #": "a wheel"}', n), 500
    ),
    "SPARQL results": Shape("a.json", _results, 1_100),
    "long banner": Shape("a.json", lambda n: "# a\n" * n + '[["bye()", "a", "b"]]', 500_000),
    "acts": Shape("a.csv", lambda n: "mr\n" + _times("inform(name=Gill#;part#=yes)", n), 200),
}
