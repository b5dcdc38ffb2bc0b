import pytest

from grammars.english.relations.run_together import words_in


@pytest.mark.parametrize(
    "words", ["pets allowed", "has USB port", "departure time", "good for dinner", "box weight"]
)
def test_a_name_is_split_into_the_dictionarys_words(words):
    assert words_in(words.replace(" ", "").lower()) == tuple(words.split())


@pytest.mark.parametrize("word", ["carpet", "notable", "homeless", "understudy", "qwxzvbk"])
def test_a_word_and_what_has_none_stay_whole(word):
    assert words_in(word) == (word,)
