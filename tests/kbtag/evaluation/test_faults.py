import pytest

import kbtag
from corpora.notation.terms import named_scenario, split_triple
from corpora.scenario import Reference
from kbtag.evaluation.faithfulness import check
from kbtag.evaluation.faults.findings import KINDS
from kbtag.evaluation.faults.search import find_faults
from kbtag.evaluation.faults.usage import WordCredits
from kbtag.evaluation.known_names import KnownNames, ModelNames
from tests.scenarios import HERE, scenario


def given(facts, *references, name="case"):
    triples = [split_triple(fact, HERE) for fact in facts.split(";")]
    return named_scenario(name, triples, HERE, [Reference(text, HERE) for text in references])


def kinds(facts, text, *references, corpus=()):
    return {each.kind for each in find_faults(text, given(facts, *references), WordCredits(corpus))}


DEAD = "Bo | deathYear | 1960; Bo | club | Ely"
CAFE = "Bo | hasParking | false; Bo | hasGarden | true"
# For each kind: the facts, a wrong text, and right ones.
CASES = {
    "number": [
        ("Bo | floors | 14", "Bo has 41 floors.", "Bo has 14 floors.", "Bo has fourteen floors."),
        ("Bo | floors | 21", "Bo has twenty floors.", "Bo has twenty-one floors."),
        ("Bo | height | -4", "Bo's height is 4.", "Bo's height is -4."),
        ("Bo | city | Ely", "Bo is in Ely, 12.", "Bo is in Ely."),
        ("Bo | debt | £2 (billion)", "Bo's debt is £2.", "Bo's debt is £2,000,000,000."),
        ("Bo | population | 1500000", "Bo has 1.5 people.", "Bo has 1.5 million people."),
        (
            "Bo | birthDate | 1901-02-03",
            "Bo was born in 1901.",
            "Bo was born on Feb. 3, 1901.",
            "Bo was born on the third of February, 1901.",
        ),
    ],
    "unit": [
        ("Bo | mass | 3 (kg)", "Bo weighs 3 g.", "Bo weighs 3 kilograms.", "Bo weighs 3kg."),
        ("Bo | length_km | 3", "Bo is 3 long.", "Bo is 3 km long.", "Bo's length in km is 3."),
        ("Bo | depth | 9 (feet)", "Bo is 9 feet metres deep.", "Bo is 9 ft deep."),
        ("Bo | price | 5 (USD)", "Bo costs €5.", "Bo costs $5.", "Bo costs 5 US dollars."),
        ("Bo | price | £5", "Bo costs 5.", "Bo costs 5 pounds.", "Bo costs GBP 5."),
        ("Bo | speed | 7 (km/s)", "Bo's speed is 7 km.", "Bo's speed is 7 kilometres per second."),
        (
            "Bo | area | 8 (squareKilometres)",
            "Bo's area is 8 kilometres.",
            "Bo covers 8 km2.",
            "Bo's area is 8 square km.",
            "Bo's area is 8 square kilometers.",
        ),
        ('Bo | width | 15"', "Bo is 15 wide.", "Bo is 15 inches wide.", 'Bo is 15" wide.'),
        ("Bo | share | 15%", "Bo's share is 15.", "Bo's share is 15 percent."),
    ],
    "qualifier": [
        ('Bo | result | "flu (suspected)"', "Bo's result is flu.", "Bo's result is suspected flu."),
        ("Bo | coach (acting) | Al", "Al is Bo's coach.", "Al is Bo's acting coach."),
        ("Bo | formerName | Al", "Bo is named Al.", "Bo was previously named Al."),
    ],
    "polarity": [
        ("Bo | doesNotEat | Al", "Bo eats Al.", "Bo does not eat Al.", "Bo doesn't eat Al."),
        ("Bo | eats | Al", "Bo never eats Al.", "Bo eats Al."),
        ("Bo | neverMet | Al", "Bo meets the never of Al.", "Bo has never met Al."),
        ("Bo | isPaid | no", "Bo is paid.", "Bo is not paid.", "Bo is unpaid."),
        ("Bo | isPaid | yes", "Bo is unpaid.", "Bo is paid."),
        ("Bo | isPaid | no", "The paid of Bo is no."),
        ("Bo | isPaid | true", "Bo is paid true."),
        ('Bo | retired | "0"^^xsd:boolean', "Bo was retired in 0.", "Bo is not retired."),
        ("Bo | hasSugar | false", "Bo has sugar.", "Bo is sugar-free.", "Bo lacks sugar."),
        ("Bo | doesNotFly | false", "Bo does not fly.", "Bo flies."),
        (
            CAFE,
            "Bo has parking and no garden.",
            "Bo has a garden but no parking.",
            "Bo has no parking and has a garden.",
            "Bo has a garden without parking.",
        ),
        (
            "Bo | eats | Al; Bo | doesNotEat | Cy; Bo | doesNotEat | Di",
            "Bo eats Cy and Di but does not eat Al.",
            "Bo eats Al but does not eat Cy and Di.",
        ),
    ],
    "verbatim": [
        ('Bo | version | "1.10"', "Bo's version is 1.1.", "Bo's version is 1.10."),
        ("Bo | file | a_b.txt", "Bo's file is a b.txt.", "Bo's file is a_b.txt."),
        ("Bo | grade | B", "Bo's grade is b.", "Bo's grade is B.", "bo 's grade is b ."),
        ("Bo | code | 2001-03-12", "Bo's code is 12 March 2001.", "Bo's code is 2001-03-12."),
        ("Bo | hometown | Bath", "Bo's home town is bath.", "Bo's home town is Bath."),
        ("Bo_(film) | basedOn | Bo_(play)", "Bo is based on Bo.", "Bo is based on the play Bo."),
    ],
    "relation": [
        ("Bo | fat | 2 g", "Bo contains 2 g.", "Bo contains 2 g of fat."),
        ("Bo | height | 2 m", "Bo is 2 m.", "Bo is 2 m tall."),
        ("Bo | city | Ely; Bo | isOpen | true", "Bo is in Ely.", "Bo is open and is in Ely."),
    ],
    "word": [
        ("Bo | owner | Al", "Al owns the restaurant Bo.", "Bo belongs to Al.", "Al owns Bo."),
        ("Bo | year | 1953", "Bo was built in 1953.", "The year of Bo is 1953."),
        ("Bo | country | Italy", "Bo is French.", "Bo is Italian.", "Bo is situated in Italy."),
        ("Bo | country | United_Kingdom", "Bo is in the US.", "Bo is in the UK."),
    ],
    "direction": [
        ("Bo | bought | Al", "Bo was bought by Al.", "Bo bought Al.", "Al was bought by Bo."),
        ("Bo | bought | Al", "Al bought Bo.", "Al, which Bo bought."),
        ("Bo | hired | Al", "Bo is hired to Al.", "Bo has hired Al."),
        ("Bo | ownedBy | Al", "Bo owns Al.", "Al owns Bo.", "Bo is owned by Al."),
        ("Bo | mother | Al", "Bo is the mother of Al.", "Al is the mother of Bo."),
        ("Bo | motherOf | Al", "Al is the mother of Bo.", "Bo is the mother of Al."),
    ],
    "tense": [
        (DEAD, "Bo plays for Ely and died in 1960.", "Bo played for Ely and died in 1960."),
        (DEAD, "Bo died in 1960. He plays for Ely.", "Bo died in 1960. His club is Ely."),
        (
            "Bo | status | Deceased; Bo | occupation | Pilot",
            "Bo is a pilot and is deceased.",
            "Bo was a pilot and is deceased.",
        ),
    ],
}
ROWS = [(kind, *row) for kind, rows in CASES.items() for row in rows]


def test_every_kind_has_cases():
    assert CASES.keys() == KINDS.keys()


@pytest.mark.parametrize(("kind", "facts", "text"), [row[:3] for row in ROWS])
def test_a_wrong_text_is_flagged(kind, facts, text):
    assert kind in kinds(facts, text)


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        *((row[1], text) for row in ROWS for text in row[3:]),
        ("Bo | married | Al", "Al is married to Bo."),
        ("Bo | spouse | Al", "Bo is the spouse of Al."),
        ("Bo | album | Never_Again", "Never Again is Bo's album."),
        ("Bo_(film) | director | Al", "Al directed Bo."),
        ("Bo | club | Ely", "Bo plays for Ely."),
        ("Bo | floors | 3", ""),
    ],
)
def test_a_right_text_passes_without_a_reference(facts, text):
    assert kinds(facts, text) == set()


@pytest.mark.parametrize("text", ["...", "no", "-", "t", "5", "٣ ² ½", "1" * 400, "in 5 per /"])
def test_any_text_can_be_checked(text):
    assert kinds(f"{CAFE}; {DEAD}; Bo | mass | 5 (kg)", text)


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ("Bo | owner | Al", "Al owns the restaurant Bo."),
        ("Bo | isOpen | false", "Bo is closed."),
        ("Bo | runtime | 90 (minutes)", "Bo lasts 90 minutes."),
    ],
)
def test_a_reference_vouches_for_its_own_wording(facts, text):
    assert kinds(facts, text) and not kinds(facts, text, text)


def test_other_references_lend_a_relations_verb_but_no_description():
    corpus = [
        given("Cy | publisher | Di", "Di issued the novel Cy."),
        given("Cy | year | 1901", "Cy was printed in 1901."),
    ]
    assert kinds("Bo | publisher | Al", "Al issued Bo.") == {"word"}
    assert kinds("Bo | publisher | Al", "Al issued Bo.", corpus=corpus) == set()
    assert kinds("Bo | owner | Al", "Al issued Bo.", corpus=corpus) == {"word"}
    assert kinds("Bo | publisher | Al", "Al issued the novel Bo.", corpus=corpus) == {"word"}
    assert kinds("Cy | owner | Al", "Al owns the novel Cy.", corpus=corpus) == set()
    assert kinds("Bo | year | 1953", "Bo was printed in 1953.", corpus=corpus) == {"word"}


def test_a_degree_needs_its_property():
    pump = scenario('Pump pressure "high"')
    assert [each.kind for each in find_faults("A pump is high.", pump, WordCredits())] == [
        "relation"
    ]
    assert not find_faults("A pump has a high pressure.", pump, WordCredits())


def test_a_truth_value_needs_no_mention():
    cafe = given("Bo | hasParking | false")
    result = check("Bo has no parking.", cafe, KnownNames([cafe]))
    assert (result.entities, result.missing, result.findings) == (1, (), ())


@pytest.mark.parametrize(("label", "name"), [("Apollo 12", "Apollo"), ("5 (MW)", "lots")])
def test_a_learnt_name_that_loses_something_is_no_mention(label, name):
    case = given(f"Bo | output | {label}")
    names = KnownNames([case], ModelNames({label.casefold(): (name,)}))
    assert check(f"Bo's output is {name}.", case, names).missing == (label,)


def test_findings_are_in_the_table_and_the_json():
    corpus = [
        given("Bo | mass | 3 (kg)", "Bo weighs 3 kg.", name="a"),
        given("Al | mass | 4 (kg)", "Al weighs 4 kg.", name="b"),
    ]
    evaluation = kbtag.score(["Bo weighs 3.", "Al weighs 4 kg."], corpus)
    assert "outputs flagged              50.0%\n  unit lost or changed       1\n" in str(evaluation)
    figures = evaluation.as_json()
    assert (figures["flagged"], figures["findings"]) == (0.5, dict.fromkeys(KINDS, 0) | {"unit": 1})
    finding = {"kind": "unit", "detail": "3 is not given in kg"}
    assert figures["flagged_outputs"] == [{"id": "a", "findings": [finding]}]
