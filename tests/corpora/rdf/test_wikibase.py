import re

import pytest

from tests.corpora.rdf.support import ENGLISH, realised

PROPERTIES = {
    "P26": "spouse",
    "P40": "child",
    "P108": "employer",
    "P214": "Tarn Library ID",
    "P571": "inception",
    "P1082": "population",
    "P2048": "height",
    "P1480": "sourcing circumstances",
}
LABELS = """wd:Q1 rdfs:label "Ida Marsh"@mul . wd:Q2 rdfs:label "Tom Ferry"@en .
    wd:Q3 rdfs:label "Hale Ltd"@en . wd:Q4 rdfs:label "circa"@en . """
LABELS += " ".join(
    f'wd:{p} a wikibase:Property; rdfs:label "{label}"@en; wikibase:directClaim wdt:{p} .'
    for p, label in PROPERTIES.items()
)


def time(year, precision, day="01-01"):
    value = f'"{year}-{day}T00:00:00Z"^^xsd:dateTime'
    return f"[a wikibase:TimeValue; wikibase:timeValue {value}; wikibase:timePrecision {precision}]"


def item(tmp_path, claims, **options):
    [result] = realised(tmp_path, f"{LABELS} wd:Q1 a wikibase:Item; {claims} .", **options)
    return result


def period(start, end):
    return f"pq:P580 0; pqv:P580 {time(start, 9)}; pq:P582 0; pqv:P582 {time(end, 9)}"


@pytest.mark.parametrize(
    ("claims", "ending"),
    [
        ("wdt:P26 wd:Q2", "is married to Tom Ferry."),
        ("wdt:P26 wd:Q2; p:P26 [ps:P26 wd:Q2]", "Marsh is married to Tom Ferry."),
        (
            f"p:P26 [ps:P26 wd:Q2; {period(1991, 2001)}]",
            "was married to Tom Ferry from 1991 to 2001.",
        ),
        (
            f"p:P108 [ps:P108 wd:Q3; pq:P580 0; pqv:P580 {time(1990, 9)}]",
            "has worked for Hale Ltd since 1990.",
        ),
        (
            f"p:P108 [ps:P108 wd:Q3; {period(2001, 2002)}], [ps:P108 wd:Q3; {period(1991, 1992)}]",
            "worked for Hale Ltd from 1991 to 1992 and from 2001 to 2002.",
        ),
        (
            f"p:P1082 [ps:P1082 500; pq:P585 0; pqv:P585 {time(2020, 9)}]",
            "had a population of 500 in 2020.",
        ),
        (f"p:P571 [psv:P571 {time(1901, 11, '02-03')}]", "dates from 3 February 1901."),
        (f"p:P571 [psv:P571 {time(1901, 10, '02-01')}]", "dates from February 1901."),
        (f"p:P571 [psv:P571 {time(1901, 9)}]", "dates from 1901."),
        (f"p:P571 [psv:P571 {time(1905, 8)}]", "dates from the 1900s."),
        (f"p:P571 [psv:P571 {time(1901, 7)}]", "dates from the 20th century."),
        (f"p:P571 [psv:P571 {time('-0043', 9)}]", "dates from 44 BC."),
        (f"p:P571 [psv:P571 {time(1901, 9)}; pq:P1480 wd:Q4]", "dates from 1901 (circa)."),
        (
            'p:P2048 [psv:P2048 [wikibase:quantityAmount "+1.7"^^xsd:decimal; '
            "wikibase:quantityUnit wd:Q11573]]",
            "1.7 metres.",
        ),
        ("a wdno:P40", "has no child."),
        ("p:P26 [ps:P26 []]", "has an unspecified spouse."),
    ],
)
def test_a_claim_is_said_once_with_its_time_precision_and_unit(tmp_path, claims, ending):
    assert item(tmp_path, claims).text.endswith(ending)


def test_only_the_best_rank_is_said(tmp_path):
    ranks = {"Preferred": 3, "Normal": 4, "Deprecated": 5}
    claims = "; ".join(
        f"p:P1082 [ps:P1082 {n}; wikibase:rank wikibase:{r}Rank]" for r, n in ranks.items()
    )
    result = item(tmp_path, claims)
    assert re.findall(r"\d", result.text) == ["3"]
    assert [(each.what, each.count) for each in result.left_out] == [("population", 2)]


def test_identifiers_wait_to_be_asked_for_and_bare_ids_are_reported(tmp_path):
    claims = 'wdt:P26 wd:Q2, wd:Q99; wdt:P214 "77x"; wdt:P9999 wd:Q3'
    result = item(tmp_path, claims)
    assert result.text == "Ida Marsh is married to Tom Ferry."
    assert {each.what for each in result.left_out} == {"Tarn Library ID", "Q99", "P9999"}
    assert "77x" in item(tmp_path, claims, include="identifiers").text
    assert "77x" in item(tmp_path, claims, include="wdt:P214").text


def test_an_exported_item_is_one_biography(shared):
    [result] = ENGLISH.realise(shared / "rdf/Q42.ttl")
    assert result.complete
    assert result.text.startswith("Douglas Adams was a British ")
    assert "married to Jane Belson from 25 November 1991 to 11 May 2001" in result.text
    assert not re.search(r"\b[QP]\d", result.text)
