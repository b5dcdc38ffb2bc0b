import kbtag

PREFIXES = "".join(
    f"@prefix {prefix}: <{iri}> . "
    for prefix, iri in {
        "": "http://example.org/",
        "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
        "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
        "owl": "http://www.w3.org/2002/07/owl#",
        "xsd": "http://www.w3.org/2001/XMLSchema#",
        "foaf": "http://xmlns.com/foaf/0.1/",
        "schema": "https://schema.org/",
        "skos": "http://www.w3.org/2004/02/skos/core#",
        "dct": "http://purl.org/dc/terms/",
        "dbo": "http://dbpedia.org/ontology/",
        "dbp": "http://dbpedia.org/property/",
        "dbr": "http://dbpedia.org/resource/",
        "dbt": "http://dbpedia.org/datatype/",
        "yago": "http://dbpedia.org/class/yago/",
        "geo": "http://www.w3.org/2003/01/geo/wgs84_pos#",
        "gsp": "http://www.opengis.net/ont/geosparql#",
        "qudt": "http://qudt.org/schema/qudt/",
        "unit": "http://qudt.org/vocab/unit/",
        "vcard": "http://www.w3.org/2006/vcard/ns#",
        "swrl": "http://www.w3.org/2003/11/swrl#",
        "wikibase": "http://wikiba.se/ontology#",
        "wd": "http://www.wikidata.org/entity/",
        "wds": "http://www.wikidata.org/entity/statement/",
        "wdt": "http://www.wikidata.org/prop/direct/",
        "wdno": "http://www.wikidata.org/prop/novalue/",
        "p": "http://www.wikidata.org/prop/",
        "ps": "http://www.wikidata.org/prop/statement/",
        "psv": "http://www.wikidata.org/prop/statement/value/",
        "pq": "http://www.wikidata.org/prop/qualifier/",
        "pqv": "http://www.wikidata.org/prop/qualifier/value/",
    }.items()
)
ENGLISH = kbtag.load("english")


def realised(folder, turtle, **options):
    path = folder / "graph.ttl"
    path.write_text(f"{PREFIXES}\n{turtle}", encoding="utf-8")
    results = ENGLISH.realise(path, **options)
    assert all(each.complete for each in results)
    return results


def said(folder, turtle, **options):
    return " ".join(each.text for each in realised(folder, turtle, **options))
