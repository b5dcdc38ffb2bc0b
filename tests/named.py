"""Writes scenarios of named things for tests in one line each."""

from corpora.scenario import Instance, Kind, Scenario, Triple
from tag.errors import Location


def named(facts):
    """`facts` are triples such as `Leeds | country | England; Leeds | river | Aire`."""
    triples = tuple(Triple(*map(str.strip, fact.split("|"))) for fact in facts.split(";"))
    labels = [end for triple in triples for end in (triple.subject, triple.object)]
    instances = {label: Instance(label, label, Kind.NAME) for label in labels}
    return Scenario("case", triples, instances, Location("test", 1))
