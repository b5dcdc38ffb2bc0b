import pytest

from induction.align.name_alignment import align_text
from induction.structures.passage import Form
from tests.named import named

ADA = "Ada Quill | birthPlace | Leeds; Ada Quill | employer | Norden; Leeds | mayor | Tom Reed"
ZOO = "Tarn Zoo | country | Peru; Tarn Zoo | keeper | Ada Quill; Peru | capital | Lima"


def mentions(facts, text):
    return [
        (sentence.words[each.position], each.variable, each.form)
        for sentence in align_text(named(facts), text)
        for each in sentence.mentions
    ]


def written(label, phrase):
    found = mentions(f"Zed | likes | {label}", f"Zed likes {phrase} a lot.")
    return [word for word, variable, _ in found if variable == label]


@pytest.mark.parametrize(
    ("label", "phrase"),
    [
        ("Besançon", "besancon"),
        ("Wolverhampton", "Wolverhamton"),
        ("Leeds, England", "Leeds"),
        ("Mercury (planet)", "Mercury"),
        ("Mercury (planet)", "Mercury (planet)"),
        ("Welsh language", "Welsh"),
        ("New Zealand", "N.Z."),
        ("Tarn Rovers F.C.", "Tarn Rovers"),
        ("The Long Road", "the Long Road"),
        ("Cherry", "cherries"),
        ("Salt, flour, eggs", "salt, flour and eggs"),
        ("1901-02-03", "3rd of February, 1901"),
        ("1901-02-03", "Feb. 3 1901"),
        ("12500.0", "12,500"),
        ("3", "three"),
        ("4.5 (square kilometres)", "4.5 sq km"),
        ("40.0 g", "40 grams"),
    ],
)
def test_a_label_is_found_as_people_write_it(label, phrase):
    assert written(label, phrase) == [phrase]


@pytest.mark.parametrize(
    ("label", "phrase"),
    [
        ("Bolivia", "Bolivian food"),
        ("Welsh language", "Welsh cheese"),
        ("Voyager 1", "Voyager 2"),
        ("Leeds, England", "Leeds Castle"),
        ("1901-02-03", "4 February 1901"),
        ("12", "12.5"),
        ("-4", "4"),
        ("1", "the 1st day"),
    ],
)
def test_something_else_is_no_mention(label, phrase):
    assert written(label, phrase) == []


def test_a_name_inside_another_is_found_where_it_is_needed():
    facts = "Leeds Zoo | city | Leeds, England; Leeds, England | country | England"
    found = mentions(facts, "Leeds Zoo is in Leeds, England.")
    assert [word for word, _, _ in found] == ["Leeds Zoo", "Leeds", "England"]


@pytest.mark.parametrize(
    ("facts", "text", "mention"),
    [
        (ADA, "Ada Quill is from Leeds. She works for Norden.", ("She", "Ada Quill", Form.PRONOUN)),
        (ADA, "Ada Quill is from Leeds. Its mayor is Tom Reed.", ("Its", "Leeds", Form.POSSESSIVE)),
        (ADA, "Ada Quill is from Leeds. Quill joined Norden.", ("Quill", "Ada Quill", Form.SHORT)),
        (
            ZOO,
            "Tarn Zoo is in Peru. The country's capital is Lima.",
            ("country", "Peru", Form.DESCRIPTION),
        ),
    ],
)
def test_a_later_reference_is_resolved_by_the_triple_that_needs_it(facts, text, mention):
    assert mention in mentions(facts, text)
    assert [len(each.triples) for each in align_text(named(facts), text)] == [1, 1]


@pytest.mark.parametrize("second", ["The capital is Lima.", "It is said that Lima is big."])
def test_a_relation_word_or_an_expletive_refers_to_nothing(second):
    _, last = align_text(named(ZOO), f"Tarn Zoo is in Peru. {second}")
    assert ([each.variable for each in last.mentions], last.triples) == (["Lima"], ())


def test_sentences_are_split_around_names():
    facts = "St. Ives | club | Tarn F.C.; Tarn F.C. | founded | 1901"
    text = 'I like it."St. Ives" is home to Tarn F.C. It began in 1901'
    assert [each.words for each in align_text(named(facts), text)] == [
        ("I", "like", "it", "."),
        ("St. Ives", "is", "home", "to", "Tarn F.C.", "."),
        ("It", "began", "in", "1901", "."),
    ]


def test_a_triple_goes_to_the_sentence_with_its_words():
    facts = "Peru | capital | Lima; Peru | largestCity | Lima"
    first, second = align_text(named(facts), "Lima is Peru's largest city. Peru's capital is Lima.")
    assert [t.relation for t in (*first.triples, *second.triples)] == ["largestCity", "capital"]


def test_one_pattern_has_one_set_of_parser_words():
    (first,) = align_text(named("Ada Quill | born | 1901-02-03"), "Ada Quill, born 3 Feb 1901.")
    (second,) = align_text(named("Bo | born | 1950-06-07"), "Bo, born 1950-06-07.")
    assert first.parser_words == second.parser_words


@pytest.mark.parametrize("text", ["", " . ", "the", "it's", "Peru. This", '"', "Peru. The big"])
def test_scraps_of_text_are_no_trouble(text):
    assert all(each.words[-1] == "." for each in align_text(named(ZOO), text))
