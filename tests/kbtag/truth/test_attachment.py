"""Moving a fact to another host changes the text by more than an article or a plural."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import kbtag
from tests.named import texts
from tests.scenarios import bare, scenario

quick = settings(max_examples=120)
pick = st.sampled_from

VERBS = ["Lift!", "Melt!", "Bind!", "Prevent!", "Filter!", "Erosion!", "Glycolysis!"]
LINKS = ["object", "causes", "prevents", "enables", "by-means-of", "during", "purpose"]
LINKS += ["next-event", "subevent", "inhibits"]
ROLES = ["site", "origin", "destination", "path", "instrument", "result", "raw-material"]
ROLES += ["beneficiary", "base", "location", "time", "toward", "recipient", "mood", "is-inside"]
HOLDS = ["has-part", "content", "is-inside", "encloses", "is-near", "material", "likes"]
TRAITS = [f"{each} Barn" for each in (*HOLDS, "location")] + ['color "red"', 'cardinality "3"']
NAMED = ["owner", "author", "partOf", "founder", "employer", "location", "influencedBy", "visits"]
ORDER = ["Velmar", "Quorrin", "Tavin"]
FACTS = ["location | Solm", "country | Peru", "foundingYear | 1901", "owner | Ida_Marsh"]
FACTS += ["birthPlace | Solm", "height | 12", "genre | Jazz", "wheelType | Spoked"]


def said(model, facts):
    [result] = model.realise(scenario(facts), n_best=3)
    assert result.complete
    return {bare(each.text) for each in result.candidates}


@pytest.fixture(scope="module", params=["english", "kbgen"])
def model(request):
    if request.param == "english":
        return kbtag.load("english")
    return kbtag.induce(request.getfixturevalue("shared") / "kbgen")


def test_the_measure_ignores_articles_and_plurals_and_no_more():
    assert bare("A pump lifts the boxes.") == bare("Pumps lift a box.")
    assert bare("A pump lifts boxes in a barn.") != bare("In a barn, a pump lifts boxes.")


@quick
@given(st.permutations(VERBS), pick(LINKS), pick(ROLES), st.integers(0, 3))
def test_a_role_is_heard_as_its_own_events(model, events, link, role, size):
    outer, inner = events[:2]
    own = [f"{inner} object Chalk", f"{inner} agent Cook", f"{inner} donor Tank"][:size]
    facts = "; ".join([f"{outer} agent Pump", f"{outer} {link} {inner}", *own])
    one, other = (said(model, f"{facts}; {host} {role} Barn") for host in (outer, inner))
    assert one.isdisjoint(other)


@quick
@given(pick(VERBS), pick(ROLES), pick(HOLDS), pick(TRAITS), st.booleans(), st.data())
def test_a_trait_is_heard_as_its_own_hosts(model, event, role, holds, trait, is_turned, data):
    part = f"Valve {holds} Tank" if is_turned else f"Tank {holds} Valve"
    facts = f"{event} agent Pump; {event} object Rope; {event} {role} Tank; {part}"
    is_shared = trait.startswith(("is-", "location"))
    hosts = data.draw(st.permutations(["Pump", "Rope", "Tank", "Valve", *[event] * is_shared]))
    one, other = (said(model, f"{facts}; {host} {trait}") for host in hosts[:2])
    assert one.isdisjoint(other)


def assert_named_hosts_differ(model, first, second, fact, hosts):
    # What is in Tavin and in Peru is in "Tavin, Peru", as it is if Tavin is in Peru.
    inner = {"Velmar": first, "Quorrin": second, "Tavin": ""}[min(hosts[:2], key=ORDER.index)]
    is_nested = "Quorrin" in hosts[:2] and inner == "location" and fact == "country | Peru"
    assume(not is_nested)
    facts = f"Velmar | {first} | Quorrin ;; Quorrin | {second} | Tavin"
    one, other = (bare(*texts(model, f"{facts} ;; {host} | {fact}")) for host in hosts[:2])
    assert one != other


NAMED_CASES = pick(NAMED), pick(NAMED), pick(FACTS), st.permutations(ORDER)


@quick
@given(*NAMED_CASES)
def test_a_named_things_fact_is_heard_as_its_own_in_english(first, second, fact, hosts):
    assert_named_hosts_differ(kbtag.load("english"), first, second, fact, hosts)


@quick
@given(*NAMED_CASES)
def test_a_named_things_fact_is_heard_as_its_own_with_a_model(webnlg, first, second, fact, hosts):
    assert_named_hosts_differ(webnlg, first, second, fact, hosts)
