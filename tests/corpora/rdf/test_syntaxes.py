import gzip
import json

import pytest
from pyoxigraph import RdfFormat, parse, serialize

import kbtag
from corpora.rdf.graph_source import graph_source
from tests.corpora.rdf.support import ENGLISH, PREFIXES

GRAPH = f"""{PREFIXES}
:m foaf:name "Old Mill"; a :WaterMill; :feeds :Pond, :Canal; :wheel [:width 2], [:width 3];
   :grinds (:Rye :Oats) .
:WaterMill rdfs:subClassOf :Mill, [owl:onProperty :hasWheel; owl:minCardinality 1] ."""
FORMATS = {
    "g.nt": RdfFormat.N_TRIPLES,
    "g.n3": RdfFormat.N3,
    "g.trig": RdfFormat.TRIG,
    "g.nq.gz": RdfFormat.N_QUADS,
    "g.rdf": RdfFormat.RDF_XML,
    "g.owl.gz": RdfFormat.RDF_XML,
    "g.xml": RdfFormat.RDF_XML,
    "turtle.owl": RdfFormat.TURTLE,
    "g.jsonld": RdfFormat.JSON_LD,
}
XML = """<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE rdf:RDF [
{}
]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://example.org/">
<rdf:Description rdf:about="&e;Mill"><near rdf:resource="&e;Weir"/></rdf:Description></rdf:RDF>"""


def texts(path, content):
    path.write_bytes(gzip.compress(content) if path.suffix == ".gz" else content)
    return sorted(each.text for each in ENGLISH.realise(path))


@pytest.mark.parametrize("name", FORMATS)
def test_a_graph_gives_one_text_in_any_syntax_and_order(tmp_path, name):
    backwards = list(parse(GRAPH, RdfFormat.TURTLE))[::-1]
    usual = texts(tmp_path / "usual.ttl", GRAPH.encode())
    assert len(usual) == 2
    assert texts(tmp_path / name, serialize(backwards, format=FORMATS[name])) == usual
    with graph_source([tmp_path / name], "en", None) as source:
        assert [e.value for e in source.open().labels("<http://example.org/m>")] == ["Old Mill"]


def test_named_graphs_are_read_and_quoted_formulas_are_not(tmp_path):
    assert texts(tmp_path / "g.trig", f"{PREFIXES} :g {{ :Mill :near :Weir }}".encode()) == [
        "Mill is near Weir."
    ]
    rule = (
        "{ :Barn :near :Weir } <http://www.w3.org/2000/10/swap/log#implies> { :Barn :near :Pond }"
    )
    assert texts(tmp_path / "g.n3", f"{PREFIXES} :Mill :near :Weir . {rule} .".encode()) == [
        "Mill is near Weir."
    ]


def test_entities_for_namespaces_work(tmp_path):
    content = XML.format('<!ENTITY e "http://example.org/">').encode()
    assert texts(tmp_path / "g.owl", content) == ["Mill is near Weir."]


@pytest.mark.parametrize(
    ("declarations", "message"),
    [
        ('<!ENTITY e SYSTEM "other.txt">', r"g.owl:3.* external, and is never fetched"),
        (
            '<!ENTITY a0 "ha">'
            + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(12)),
            "expands past the limit",
        ),
        ('<!ENTITY e "ha">' + '<!ENTITY e "&e;&e;">' * 50, "declared twice"),
    ],
)
def test_other_entities_are_refused(tmp_path, declarations, message):
    with pytest.raises(kbtag.KbtagError, match=message):
        texts(tmp_path / "g.owl", XML.format(declarations).encode())


def test_a_remote_context_is_never_fetched(tmp_path, caplog):
    record = {"@type": "Book", "name": "Tarn Tales", "numberOfPages": 90}
    content = json.dumps({"@context": ["https://schema.org"], **record}).encode()
    assert texts(tmp_path / "g.json", content) == ["Tarn Tales is a book with 90 pages."]
    assert "never fetched" in caplog.text
    content = json.dumps({"@context": "https://example.org/terms", **record}, indent=1).encode()
    with pytest.raises(kbtag.KbtagError, match=r"g.jsonld:2.*never fetched; download it"):
        texts(tmp_path / "g.jsonld", content)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("g.owl", "Prefix(:=<http://example.org/>)", "save it as RDF/XML or Turtle"),
        ("g.owl", '<?xml version="1.0"?>\n<Ontology xmlns="x"/>', "save it as RDF/XML or Turtle"),
        ("g.rdf", XML.format('<!ENTITY f "x">'), r"g.rdf:6.*not valid RDF/XML"),
        ("g.rdf", XML.format('<!ENTITY e "x:">').removesuffix("</rdf:RDF>"), "not valid RDF/XML"),
        ("g.jsonld", '{"@id": ', "not valid JSON-LD"),
        ("g.jsonld", "[" * 500, "nested over"),
    ],
)
def test_a_bad_file_names_its_cause(tmp_path, name, content, message):
    with pytest.raises(kbtag.KbtagError, match=message):
        texts(tmp_path / name, content.encode())
