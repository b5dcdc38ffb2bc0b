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
    "P22": "father",
    "P127": "owned by",
    "P157": "killed by",
    "P515": "phase of matter",
    "P569": "date of birth",
    "P570": "date of death",
}
LABELS = """wd:Q1 rdfs:label "Ida Marsh"@mul . wd:Q2 rdfs:label "Tom Ferry"@en .
    wd:Q3 rdfs:label "Hale Ltd"@en . wd:Q4 rdfs:label "circa"@en .
    wd:Q5 rdfs:label "female"@en . wd:Q6 rdfs:label "divorce"@en . """
LABELS += " ".join(
    f'wd:{p} a wikibase:Property; rdfs:label "{label}"@en; wikibase:directClaim wdt:{p} .'
    for p, label in PROPERTIES.items()
)


def time(year, precision, day="01-01", calendar="Q1985727"):
    value = f'"{year}-{day}T00:00:00Z"^^xsd:dateTime'
    model = f"wikibase:timePrecision {precision}; wikibase:timeCalendarModel wd:{calendar}"
    return f"[a wikibase:TimeValue; wikibase:timeValue {value}; {model}]"


def julian(year, day, precision=11):
    return f"p:P570 [psv:P570 {time(year, precision, day, 'Q1985786')}]"


def amount(number, unit, low=None, high=None):
    bounds = f"; wikibase:quantityLowerBound {low}; wikibase:quantityUpperBound {high}" * bool(low)
    return f"[wikibase:quantityAmount {number}; wikibase:quantityUnit {unit}{bounds}]"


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
        (f"p:P571 [psv:P571 {time(1901, 9)}; pq:P1480 wd:Q4]", "dates from about 1901."),
        (
            'p:P2048 [psv:P2048 [wikibase:quantityAmount "+1.7"^^xsd:decimal; '
            "wikibase:quantityUnit wd:Q11573]]",
            "1.7 metres.",
        ),
        ("a wdno:P40", "has no child."),
        ("p:P26 [ps:P26 []]", "has an unspecified spouse."),
        (f"p:P26 [a wdno:P26; pqv:P582 {time(1995, 9)}]", "had no spouse until 1995."),
        ("p:P157 [ps:P157 []]", "was killed by someone unknown."),
        ("p:P1082 [ps:P1082 1200; pq:P21 wd:Q5]", "has a female population of 1,200."),
        ("p:P1082 [ps:P1082 1200; pq:P515 wd:Q5]", "1,200 (phase of matter: female)."),
        (
            f"p:P127 [ps:P127 wd:Q3; pqv:P1107 {amount('+0.02', 'wd:Q199')}]",
            "is 2% owned by Hale Ltd.",
        ),
        (
            f"p:P1082 [psv:P1082 {amount('+5000', 'wd:Q199', '+1000', '+9000')}]",
            "5,000 (between 1,000 and 9,000).",
        ),
        (f"p:P2048 [psv:P2048 {amount('+2', 'wd:Q11573', '+2', '+2')}]", "2 metres."),
        (f"p:P570 [ps:P570 []; pq:P1326 0; pqv:P1326 {time(1500, 9)}]", "died by 1500."),
        (
            f"p:P26 [ps:P26 wd:Q2; pqv:P580 {time(1991, 9)}; pq:P582 []]",
            "was married to Tom Ferry from 1991.",
        ),
        (
            f"p:P26 [a wdno:P582; ps:P26 wd:Q2; pqv:P580 {time(1991, 9)}]",
            "has been married to Tom Ferry since 1991.",
        ),
        (
            f"p:P26 [ps:P26 wd:Q2; pqv:P582 {time(1995, 9)}, {time(1996, 9)}]",
            "was married to Tom Ferry until 1995 or 1996.",
        ),
        ("p:P26 [ps:P26 wd:Q2; pq:P1534 wd:Q6]", "was married to Tom Ferry (ended by divorce)."),
        (
            f"p:P569 [psv:P569 {time(1950, 11, '03-04')}], [psv:P569 {time(1951, 9)}]",
            "was born on 4 March 1950 or in 1951.",
        ),
        ("p:P22 [ps:P22 wd:Q2], [ps:P22 wd:Q3]", "is Hale Ltd or Tom Ferry."),
        (julian("0337", "05-23"), "died on 22 May 337."),
        (julian("1643", "01-04"), "died on 25 December 1642."),
        (julian("1700", "03-11"), "died on 29 February 1700."),
        (julian("-0043", "03-13"), "died on 15 March 44 BC."),
        (julian("1500", "01-01", 9), "died in 1500."),
        (f"p:P569 [psv:P569 {time('-0004', 11, '02-29')}]", "was born on 29 February 5 BC."),
        (f"p:P569 [psv:P569 {time('0000', 9)}]", "was born in 1 BC."),
    ],
)
def test_a_claim_is_said_once_with_its_time_precision_and_unit(tmp_path, claims, ending):
    assert item(tmp_path, claims).text.endswith(ending)


@pytest.mark.parametrize(
    ("qualifier", "is_said", "reason"),
    [
        ("pq:P3005 wd:Q99", False, "ids with no label"),
        ("pq:P9999 wd:Q5", False, "ids with no label"),
        ("pq:P1365 wd:Q99", True, "ids with no label"),
        ("pq:P7452 wd:Q99", True, "qualifiers"),
        ('pq:P214 "77x"', True, "qualifiers"),
    ],
)
def test_a_claim_is_said_bare_only_if_no_limit_is_lost(tmp_path, qualifier, is_said, reason):
    result = item(tmp_path, f"wdt:P26 wd:Q2; p:P108 [ps:P108 wd:Q3; {qualifier}]")
    assert ("Hale Ltd" in result.text) == is_said
    assert [(each.reason, each.count) for each in result.left_out] == [(reason, 1)]


def test_another_wikibase_has_its_own_ids(tmp_path):
    site = "https://base.example/"
    [result] = realised(
        tmp_path,
        f"""@prefix e: <{site}entity/> . @prefix c: <{site}prop/> .
        @prefix v: <{site}prop/statement/value/> . @prefix q: <{site}prop/qualifier/> .
        e:Q1 rdfs:label "Tarn Canal"; c:P1 [v:P1 {amount(5, "e:Q573")}; q:P580 "Wales"] .
        e:P1 rdfs:label "length" . e:Q573 rdfs:label "mile" . e:P580 rdfs:label "location" .""",
    )
    assert "5 miles" in result.text
    assert result.text.endswith(" in Wales.")


def test_a_truthy_dump_gets_one_warning(tmp_path, caplog):
    item(tmp_path, 'wdt:P2048 "+196"^^xsd:decimal; wdt:P569 "1952-03-11T00:00:00Z"^^xsd:dateTime')
    [message] = caplog.messages
    assert "units and precisions: 2 (a truthy dump" in message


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
