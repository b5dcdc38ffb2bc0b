import pytest

from grammars.spelling import fold_in_place
from grammars.templates.literals import LiteralSort, LiteralValue
from grammars.templates.modifiers import modified
from induction.templates.sentences import sentences_of
from induction.templates.value_matching import find, probe_of

DAY = LiteralValue("1911-03-04", LiteralSort.DATE)
AMOUNT = LiteralValue("12500", LiteralSort.NUMBER)


@pytest.mark.parametrize(
    ("value", "language", "words", "modifiers"),
    [
        (LiteralValue("Barley"), "en", "Barley", ""),
        (LiteralValue("Barley"), "en", "barley", "lcfirst"),
        (LiteralValue("Barley (cereal)"), "en", "Barley", "rm()"),
        (LiteralValue("Barley"), "de", "Barleys", "+r(s)"),
        (LiteralValue("Insel"), "de", "Halbinsel", "lcfirst +l(Halb)"),
        (LiteralValue("Weavers"), "en", "Weaver", "-1r"),
        (AMOUNT, "en", "12500", "number"),
        (AMOUNT, "en", "12,500", "grouped"),
        (AMOUNT, "de", "12.500", "grouped"),
        (LiteralValue("2.5", LiteralSort.NUMBER), "de", "2,5", "number"),
        (LiteralValue("1911", LiteralSort.YEAR), "en", "1911", "YYYY"),
        (DAY, "en", "March 4, 1911", "date(MMMM d, y)"),
        (DAY, "de", "4. März 1911", "date(d. MMMM y)"),
        (DAY, "de", "04.03.1911", "date(dd.MM.y)"),
        (DAY, "es", "4 de marzo de 1911", "date(d 'de' MMMM 'de' y)"),
    ],
)
def test_a_value_is_found_with_the_modifiers_that_write_it(value, language, words, modifiers):
    sentence = f"- {words} -"
    match = min(find(value, sentence, language), key=lambda each: each.start)
    assert sentence[match.start : match.end] == words
    assert " ".join(map(str, match.modifiers)) == modifiers
    assert modified(value, match.modifiers, language) == words
    assert probe_of(value) in fold_in_place(sentence)


@pytest.mark.parametrize(
    ("value", "sentence"),
    [
        (LiteralValue("25", LiteralSort.NUMBER), "It has 125, 2.25 or 25,000 of them."),
        (LiteralValue("Ulm"), "Ulmus is a tree."),
        (LiteralValue("Barley"), "The Barleycornish are here."),
        (LiteralValue("Pier 1"), "It lies at Pier 12."),
    ],
)
def test_a_part_of_another_word_or_number_is_no_match(value, sentence):
    assert find(value, sentence, "en") == []


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("en", ["J. Doe left St. Ives at 4.", "Did she return?", "Nobody knows."]),
        ("de", ["Sie kam am 4. März an.", "Das war 1911.", "Dann ging sie."]),
    ],
)
def test_sentences_are_split_but_not_at_short_forms(language, sentences):
    assert list(sentences_of(" ".join(sentences), language)) == sentences
