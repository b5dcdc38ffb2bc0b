"""A phrase may touch its slot. All sentences here are model-written."""

import random

import pytest

import kbtag
from grammars.english.surface import write_sentence
from tests.named import texts, written

BASED, NTH = "{subject} is a {object}-based firm", "{subject} is the {object}th mill"
COSTS, CALLED = "{subject} costs £{object}", '{subject} is called "{object}"'


@pytest.mark.parametrize(
    ("phrase", "values", "text"),
    [
        (BASED, "Wend", "Tarn is a Wend-based firm."),
        (BASED, "Aire", "Tarn is an Aire-based firm."),
        (BASED, "Netherlands", "Tarn is a Netherlands-based firm."),
        (NTH, "47", "Tarn is the 47th mill."),
        (NTH, "22", "Tarn is the 22nd mill."),
        (NTH, "113", "Tarn is the 113th mill."),
        (NTH, "3rd", "Tarn is the 3rd mill."),
        (NTH, "1 2", "Tarn is the 1st and the 2nd mill."),
        (COSTS, "7.25", "Tarn costs £7.25."),
        (COSTS, "£7", "Tarn costs £7."),
        (COSTS, "$8", "Tarn costs $8."),
        (COSTS, "5 7 9", "Tarn costs £5, £7 and £9."),
        (CALLED, "Onward", 'Tarn is called "Onward".'),
        (CALLED, "a", 'Tarn is called "a".'),
        (CALLED, "Al Bo", 'Tarn is called "Al" and "Bo".'),
        ("{subject} has a £{object} fee", "8", "Tarn has an £8 fee."),
        ("{subject} is a #{object} hit", "8", "Tarn is a #8 hit."),
        ("{subject} ranks #{object}", "#8", "Tarn ranks #8."),
        ("{subject} has a {object}% share", "8", "Tarn has an 8% share."),
        ("{subject} has a {object}% share", "45%", "Tarn has a 45% share."),
        ("{subject} has a base ({object})", "Netherlands", "Tarn has a base (Netherlands)."),
        ("{subject} is a {object}-mile-long road", "8", "Tarn is an 8-mile-long road."),
        ("{subject} is a {object}-mile-long road", "35_(km)", "Tarn is a 35 km-long road."),
        ("{subject} is {object}'s mill", "Al Bo", "Tarn is Al's and Bo's mill."),
        ("{object}-based firms own {subject}", "coal", "Coal-based firms own Tarn."),
        ('"{object}" is the motto of {subject}', "Onward", '"Onward" is the motto of Tarn.'),
    ],
)
def test_no_space_is_added(phrased, phrase, values, text):
    triples = " ;; ".join(f"Tarn | mark | {each}" for each in values.split())
    assert texts(phrased(f"mark > {phrase}"), triples) == [text]


def test_it_is_a_phrase_like_any_other(phrased):
    model = phrased(f"fee > {COSTS}", "won + lost > {subject} finished {object1}-{object2}")
    assert texts(model, "Tarn | notFee | 5") == ["Tarn does not cost £5."]
    found = texts(model, "Tarn_Hills | fee | 5 ;; Tarn_Hills | won | 2 ;; Tarn_Hills | lost | 3", 5)
    assert "The Tarn Hills cost £5 and finished 2-3." in found


@pytest.mark.parametrize("phrase", [BASED, NTH, COSTS, CALLED, "{subject} has a base ({object})"])
def test_the_listing_the_explanation_and_the_export_keep_it(phrased, tmp_path, phrase):
    model, given = phrased(f"mark > {phrase}"), written("Tarn | mark | 3")
    [result] = model.realise(given)
    assert model.phrases(given).rows[0].phrase == phrase
    assert result.text in str(model.explain(given)[0])
    model.export(given, tmp_path / "out")
    [exported] = kbtag.load(tmp_path / "out").realise(tmp_path / "out/suite", root="[cat:S]")
    assert write_sentence(exported.text.split()) == result.text


@pytest.mark.parametrize(
    "relation",
    ["size {x}", "a{b}c", "{size}", "size {", "in|out", "a+b", "a=b", '12" pipe', '"best" of'],
)
def test_a_listed_relation_with_marks_in_its_name_is_read_back(english, rows, relation):
    facts = [("Tarn", relation, "Wend")]
    model = kbtag.load("english", phrases=rows(str(english.phrases(facts))))
    assert model.say(facts) == english.say(facts)
    assert [(row.relation, row.source) for row in model.phrases(facts).rows] == [
        (relation, "phrases")
    ]


def test_any_row_gives_a_text_or_an_error_with_its_line(rows):
    words = "is was has a the of in born sells and not 's ' \" ( ) , . -based th £ % {{ }} {{0}} km"
    forms = [["{subject}", "{object}"]] * 4 + [["{subject}"], ["{class}", "{object}"]]
    inputs = [
        written("Tarn | mark | Wend"),
        written("Ida | mark | 1 ;; Ida | mark | 2 ;; Ida | type | baker ;; Ida | died | 1900"),
    ]
    choose = random.Random(26)
    table = ["mark > {subject}'s {object}", "mark > 's{object} {subject}"]
    for _ in range(120):
        first, *others = choose.choice(forms)
        parts = [*choose.choices(words.split(), k=choose.randint(0, 3)), *others]
        choose.shuffle(parts)
        parts.insert(
            choose.choice([0, 0, len(parts)]), first + choose.choice(["", " is ", " has "])
        )
        phrase = "".join(each + choose.choice([" ", " ", ""]) for each in parts)
        kind = choose.choice(["", "", "", "truth", "class", "verb", "=1"])
        table.append(f"mark > {phrase} >  > {kind}")
    for row in table:
        try:
            results = kbtag.load("english", phrases=rows(row)).realise(inputs)
        except kbtag.KbtagError as error:
            assert "mine.tsv:1" in str(error), row
        else:
            assert all(each.complete and "(touch)" not in each.text for each in results), row
