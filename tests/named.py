"""Writes scenarios of named things for tests in one line each."""

from corpora.notation.terms import named_scenario, split_triple
from corpora.scenario import Instance, Kind, Scenario, Triple
from tag.errors import Location


def named(facts):
    """`facts` are triples such as `Leeds | country | England; Leeds | river | Aire`."""
    triples = tuple(Triple(*map(str.strip, fact.split("|"))) for fact in facts.split(";"))
    labels = [end for triple in triples for end in (triple.subject, triple.object)]
    instances = {label: Instance(label, label, Kind.NAME) for label in labels}
    return Scenario("case", triples, instances, Location("test", 1))


def written(triples):
    """As a user writes them: `Tarn_Mill | river | Wend ;; Wend | length | 5 (km)`."""
    here = Location("test", 1)
    return named_scenario(
        "case", [split_triple(each, here) for each in triples.split(" ;; ")], here
    )


def texts(model, triples, n_best=1):
    (result,) = model.realise(written(triples), n_best=n_best)
    assert result.complete, result
    return [each.text for each in result.candidates]
