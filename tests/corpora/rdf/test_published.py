"""Graphs as DBpedia and schema.org publish them. The table is model-written."""

import json
from collections import Counter

import pytest
from pyoxigraph import RdfFormat, parse, serialize

from corpora import reader
from corpora.rdf import batches
from grammars import files
from tests.corpora.rdf.support import ENGLISH, PREFIXES, realised, said
from tests.corpora.rdf.test_said_graphs import rows

CASES = rows("published.tsv")
RECORD = """dbr:Solm a dbo:City, dbo:Place, yago:City108524735, wd:Q515; dbo:country dbr:Peru;
    dbp:country dbr:Peru; dbo:wikiPageID 4711; dbp:imageSize 200; dbp:flag "Solm.svg";
    dct:subject <http://dbpedia.org/resource/Category:Ports>; owl:sameAs dbr:Solm;
    dbo:leader dbr:Solm__1; dbo:abstract "Solm is a port." .
    <http://en.wikipedia.org/wiki/Solm> foaf:primaryTopic dbr:Solm ."""
OFFERED = """:Kettle schema:color "red"; schema:offers [schema:price 5; schema:priceCurrency "GBP";
    schema:availability schema:InStock; schema:image "offer.png"] ."""


def counts(result):
    return sum((Counter({each.reason: each.count}) for each in result.left_out), Counter())


@pytest.mark.parametrize(("turtle", "text"), CASES)
def test_a_published_graph_is_said_as_it_means(tmp_path, turtle, text):
    assert said(tmp_path, turtle) == text


def test_every_statement_that_is_not_said_is_counted(tmp_path):
    [solm] = realised(tmp_path, RECORD)
    assert solm.text == "Solm is a city in Peru."
    assert counts(solm) == {
        "housekeeping": 8,
        "annotations": 1,
        "broader classes": 1,
        "mappings to other vocabularies": 1,
        "repeated facts": 1,
    }


def test_housekeeping_is_said_on_request(tmp_path):
    text = said(tmp_path, RECORD, include="housekeeping")
    assert all(each in text for each in ("4711", "Solm.svg", "Ports"))
    assert "108524735" not in text
    assert "Solm.svg" not in said(tmp_path, RECORD, include="dbo:wikiPageID")


def test_a_folded_fact_is_chosen_by_its_own_predicate_or_by_its_link(tmp_path):
    assert said(tmp_path, OFFERED, only="offers") == "Kettle costs £5 and is in stock."
    assert said(tmp_path, OFFERED, only="price") == "Kettle costs £5."
    assert said(tmp_path, OFFERED, exclude="schema:offers") == "Kettle is red in colour."
    assert counts(realised(tmp_path, OFFERED)[0]) == {"media": 1}


def test_nodes_that_are_parts_of_each_other_are_still_said(tmp_path):
    assert len(realised(tmp_path, ":a schema:offers :b . :b schema:offers :a .")) == 1


def test_a_node_or_a_key_that_makes_no_iri_is_counted(tmp_path, caplog):
    nodes = [
        {"@id": "http://example.org/Ida Marsh", "jobTitle": "baker"},
        {"name": "Tom Ferry", "jobTitle": "pilot", "home town": "Tarn"},
    ]
    document = {"@context": {"@vocab": "http://schema.org/"}, "@graph": nodes}
    (path := tmp_path / "people.jsonld").write_text(json.dumps(document))
    [tom] = ENGLISH.realise(path)
    assert (tom.text, counts(tom)) == ("Tom Ferry is a pilot.", {"malformed nodes": 2})
    assert "http://example.org/Ida Marsh" in caplog.text


def test_a_streamed_dump_gives_the_same_descriptions(tmp_path, monkeypatch):
    # An ontology is read whole, and a subject that two cases share would have a long description.
    graphs = [turtle for turtle, _ in CASES if "subClassOf" not in turtle] + [RECORD, OFFERED]
    lines = b""
    for at, turtle in enumerate(graphs):
        own = PREFIXES.replace("example.org/", f"example.org/{at}/")
        own = own.replace("/resource/", f"/resource/{at}/")
        quads = parse(own + turtle, RdfFormat.TURTLE, rename_blank_nodes=True)
        lines += serialize(quads, format=RdfFormat.N_TRIPLES)
    (path := tmp_path / "dump.nt").write_bytes(lines)
    whole = reader.read_inputs([path])
    monkeypatch.setattr(files, "LARGEST_UNSTREAMED", 0)
    monkeypatch.setattr(batches, "_SUBJECTS", 1)
    monkeypatch.setattr("corpora.rdf.reader._whole", None)
    streamed = reader.stream_inputs([path])

    def facts(entries):
        return sorted((e.location.line, e.facts, repr(e.instances.values())) for e in entries)

    assert facts(streamed) == facts(whole)


@pytest.mark.parametrize("folder", ["dbpedia", "schema-org"])
def test_real_files_are_said_without_their_machinery(shared, folder):
    results = ENGLISH.realise(shared / "rdf" / folder)
    assert results
    for each in results:
        assert each.complete
        assert not any(word in each.text for word in ("schema.org", "Category:", "yago", "(A)"))
