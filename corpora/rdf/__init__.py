"""RDF graphs."""

from pathlib import Path

VOCABULARIES = Path(__file__).with_name("vocabularies")
WIKIDATA = Path(__file__).with_name("wikibase")
