"""A row for one value says what a code stands for. All sentences here are model-written."""

from dataclasses import replace

import pytest

import kbtag
from kbtag.evaluation.faithfulness import check
from kbtag.evaluation.known_names import KnownNames
from tests.kbtag.english.test_user_phrases import OVERLOOKS
from tests.named import texts, written

SAILED = "{subject} sailed from Solm"
SPEAKS = (
    "lang=fr > {subject} speaks French > person",
    "lang=de|at > {subject} speaks German",
    "lang > {subject} knows {object}",
)


@pytest.mark.parametrize(
    "table",
    [
        f"port=S > {SAILED}",
        f"PORT = S > {SAILED}",
        f"port==S > {SAILED}",
        f'port="S"|C > {SAILED}',
        f"port=C|port=S > {SAILED}",
        f"harbour|port=S > {SAILED}",
        f"{{port}}=S > {SAILED}",
        f"port=S > {SAILED} >  > name",
        f"port > {SAILED} >  > =S",
        f'port > {SAILED} >  > "S"',
        f"port > {SAILED} >  > \u201cS\u201d",
        f"port,S,{SAILED}",
        f"Relation,Value,Phrase\nport,S,{SAILED}",
    ],
)
def test_each_spelling_of_a_row(phrased, table):
    assert texts(phrased(table), "Ida | port | S", 5) == ["Ida sailed from Solm."]


@pytest.mark.parametrize(
    ("value", "matched", "others"),
    [
        ("S", ["S"], ["s", "SS", "C"]),
        ("aa", ["aa"], ["AA"]),
        ("High water", ["high_water", "HIGH WATER"], ["water"]),
        ("1", ["1", "1.0", "true", "yes"], ["01", "11", "-1", "1 (km)", "false"]),
        ("0", ["0", "false", "no"], ["0.5", "true"]),
        ("N", ["N", "false"], ["0", "Y"]),
        ("1200", ["1,200"], ["1.2"]),
        ('"a|b"', ['"a|b"'], ["a"]),
    ],
)
def test_which_values_a_row_is_for(phrased, value, matched, others):
    model = phrased(f"mark={value} > {SAILED}")
    said = [each for each in (*matched, *others) if "Solm" in model.say([("Ida", "mark", each)])]
    assert said == matched


@pytest.mark.parametrize(
    ("triples", "text"),
    [
        ("Ida | lang | xx", "Ida knows xx."),
        ("Ida | notLang | fr", "Ida does not speak French."),
        ("Tarn_Hills | lang | at", "The Tarn Hills speak German."),
        ("Ida | lang | fr ;; Ida | deathDate | 1950", "Ida spoke French and died in 1950."),
        ("Ida | lang | de ;; Ida | lang | at", "Ida speaks German."),
        (
            "Ida | lang | xx ;; Ida | lang | fr ;; Ida | lang | yy",
            "Ida knows xx and yy and speaks French.",
        ),
        ("Ida | lang | fr ;; Ida | owns | fr", "Ida speaks French and owns fr."),
        ("Tarn | founder | Ida ;; Ida | lang | fr", "Tarn was founded by Ida, who speaks French."),
    ],
)
def test_it_is_a_phrase_like_any_other(phrased, triples, text):
    assert text in texts(phrased(*SPEAKS), triples, 5)


def test_a_member_of_the_input_s_own_list(phrased):
    model = phrased("language=fr > {subject} speaks French")
    names = "Welsh", "fr", "Manx"
    given = written(" ;; ".join(f"Tarn | language | {each}" for each in names))
    [result] = model.realise(replace(given, lists=(names,)))
    assert result.complete
    assert "speaks French" in result.text
    assert "languages include Welsh and Manx" in result.text


def test_a_row_for_false_is_not_negated_again(phrased):
    model = phrased("saved=0 > {subject} drowned >  > truth", "saved > {subject} lived >  > truth")
    said = [model.say([("Ida", "saved", each)]) for each in (False, 0, "no", True)]
    assert said == [*["Ida drowned."] * 3, "Ida lived."]


def test_a_row_may_keep_its_slot(phrased):
    model = phrased("deck=A > {subject} slept aloft on {object}", "deck > {subject} had {object}")
    assert texts(model, "Ida | deck | B") == ["Ida had B."]
    assert texts(model, "Ida | deck | A", 5) == ["Ida slept aloft on A."]


def test_a_relation_may_still_have_the_sign_in_its_name(phrased):
    model = phrased(f"port=S > {SAILED} >  > truth")
    assert model.say([("Ida", "port=S", False)]) == "Ida did not sail from Solm."


def test_a_row_yields_where_its_subject_is_of_another_kind(phrased):
    model = phrased("lang=fr > {subject} speaks French > if person", SPEAKS[2])
    assert texts(model, "Dr_Marsh | lang | fr") == ["Dr Marsh speaks French."]
    assert texts(model, "Orley | lang | fr") == ["Orley knows fr."]


def test_a_value_keeps_its_own_facts(phrased):
    model = phrased("home=Solm > {subject} is a local")
    [text] = texts(model, "Ida | home | Solm ;; Solm | overlooks | Brack")
    assert text == "Ida is a local. Solm overlooks Brack."


@pytest.mark.parametrize(("code", "text"), [("FR", "a French baker"), ("DE", "a German baker")])
def test_a_value_beside_a_class(phrased, code, text):
    model = phrased(
        "nationality=FR > {subject} comes from France",
        "nationality=FR > French {class}",
        "nationality=DE > {subject} is German",
    )
    assert texts(model, f"Ida | nationality | {code} ;; Ida | occupation | Baker") == [
        f"Ida is {text}."
    ]


def test_a_row_for_several_relations_leaves_the_value_to_its_own(phrased):
    model = phrased("a + b > {subject} ran from {object1} to {object2}", f"a=S > {SAILED}")
    assert "sailed from Solm" in texts(model, "Ida | a | S ;; Ida | b | T")[0]


def test_rows_are_saved_and_replaced_value_by_value(phrased, rows, tmp_path):
    phrased(*SPEAKS).save(tmp_path / "model")
    model = kbtag.load(tmp_path / "model", phrases=rows("lang=fr > {subject} reads French"))
    said = [texts(model, f"Ida | lang | {each}", 5) for each in ("fr", "at", "xx")]
    assert said == [["Ida reads French."], ["Ida speaks German."], ["Ida knows xx."]]


def test_an_induced_model_takes_such_rows(rows):
    table = rows("nearRiver=Aire > {subject} lies in Airedale", "fee > {subject} costs £{object}")
    model = kbtag.induce([OVERLOOKS], phrases=table)
    [text] = texts(model, "Brack | nearRiver | Aire ;; Brack | fee | 5")
    assert "lies in Airedale" in text
    assert "costs £5" in text
    assert texts(model, "Brack | nearRiver | Wend")[0].startswith("Brack overlooks")


def test_the_listing_has_a_row_for_each_value_and_names_the_codes(english, phrased, rows):
    inputs = [written(f"Ida | port | {each}") for each in "SSCQSC"]
    assert "# port is C or Q or S." in str(english.phrases(inputs))
    model = phrased(f"port=S > {SAILED}")
    listing = model.phrases(inputs)
    assert listing.rows[0] == ("port", SAILED, "", "=S", "phrases", 3)
    again = english.realise(inputs, phrases=rows(str(listing), name="listed.tsv"))
    assert [each.text for each in again] == [each.text for each in model.realise(inputs)]


def test_the_faithfulness_check_knows_the_rows(phrased):
    model = phrased(
        f"port=S > {SAILED}", "saved=0 > {subject} drowned", "deck=1 > {subject} had no bunk"
    )
    given = written("Ida | port | S ;; Ida | saved | false ;; Ida | deck | 1")
    names = KnownNames([given, written("Solm | river | Wend")], model.names)
    found = check(model.realise(given)[0].text, given, names)
    assert (found.missing, found.foreign, found.findings) == ((), (), ())
    assert check("Ida drowned and had no bunk.", given, names).missing == ("S",)


def test_a_code_without_a_row_is_read_as_if_there_were_no_rows(phrased, tmp_path):
    (path := tmp_path / "t.csv").write_text("name,embarked\nIda,S\nUna,Q\n")
    assert [each.text for each in phrased(f"embarked=S > {SAILED}").realise(path)] == [
        "Ida sailed from Solm.",
        'The "embarked" value of Una is Q.',
    ]
