"""Reusing a sentence never changes a text."""

import random
from dataclasses import asdict

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import kbtag
from realiser import alike, drafts, sentences
from tests.named import written

NAMES = ["Ida Marsh", "Joss Hale", "Sir Oren Vask", "Tarn Mill", "the Wend", "Una", "Solm, Peru"]
# Among the values are words that trees have too, and ones that several columns share.
COLUMNS = {
    "birthPlace": [*NAMES[3:], "Bahamas", "Lund"],
    "birthDate": ["1901-05-02", "1988", "1950-03"],
    "deathDate": ["1970-01-01", "1988"],
    "occupation": ["Baker", "Engineer", "Actress", "a"],
    "sex": ["female", "male"],
    "spouse": NAMES,
    "employer": ["Tarn Bank", "Una", "Gill Works"],
    "country": ["Peru", "Netherlands"],
    "height (cm)": ["1", "172", "1.8 (metres)"],
    "lockCode": ["0", "1", "A/5", "and", "is"],
    "berthCode": ["0", "1", "A/5", "the"],
    "restored": NAMES,
    "isRetired": ["true", "false"],
    "numberOfBoats": ["1", "3"],
    "hobbies": ["chess", "lentils", "chess and rowing"],
}


def table(seed):
    """Rows with mostly the same columns, some twice, and now and then a fact about a value."""
    generator = random.Random(seed)
    columns = generator.choices(list(COLUMNS), k=generator.randint(1, 6))
    for _ in range(8):
        name = generator.choice(NAMES)
        own = [each for each in columns if generator.random() < 0.9] or columns
        facts = [(name, each, generator.choice(COLUMNS[each])) for each in own]
        if generator.random() < 0.3:
            facts.append((facts[0][2], "country", generator.choice(COLUMNS["country"])))
        yield written(" ;; ".join(map(" | ".join, facts)))


class NoReuse:
    uses_stand_ins = False

    def __init__(self, _):
        self.parts = alike.Bounded(1)

    def found(self, choice, whole, count, budget, search):
        return search(choice, count)


@pytest.fixture(scope="module")
def models():
    """One that keeps its sentences from example to example, and one that searches for each."""
    reusing, searching = kbtag.load("english"), kbtag.load("english")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(drafts, "AlikeSentences", NoReuse)
        searching.realise(written("Ida | spouse | Joss"))
    assert isinstance(searching._induced._ranker._drafter._alike, NoReuse)
    return reusing, searching


@settings(max_examples=60)
@example(seed=216, n_best=4)  # a name is the word that its sentence begins with
@given(seed=st.integers(0, 10**6), n_best=st.sampled_from([1, 1, 4]))
def test_reuse_changes_no_text_score_or_feature(models, seed, n_best):
    reused, searched = (each.realise(list(table(seed)), n_best=n_best) for each in models)
    assert list(map(asdict, reused)) == list(map(asdict, searched))


@pytest.fixture
def charts(monkeypatch):
    built, build = [], sentences.build_forest

    def counted(*arguments, **options):
        built.append(arguments)
        return build(*arguments, **options)

    monkeypatch.setattr(sentences, "build_forest", counted)
    return built


def row(name, place, year):
    return written(f"{name} | birthPlace | {place} ;; {name} | birthYear | {year}")


def test_a_row_like_an_earlier_one_needs_no_chart(charts):
    model = kbtag.load("english")
    model.realise(row("Ida Marsh", "Tarn", 1901))
    assert charts
    charts.clear()
    [result] = model.realise(row("Joss Hale", "Solm", 1950))
    assert (result.text, charts) == ("Joss Hale was born in Solm in 1950.", [])
    assert result.backed_off[0] == 'birthPlace("Joss Hale" Solm)'


def test_a_row_that_differs_in_more_than_words_gets_its_own_chart(charts):
    model = kbtag.load("english")
    model.realise(row("Ida Marsh", "Tarn", 1901))
    charts.clear()
    [result] = model.realise(row("Joss Hale", "Bahamas", 1950))
    assert charts and result.text == "Joss Hale was born in the Bahamas in 1950."


def test_only_so_many_sentences_are_kept(monkeypatch):
    monkeypatch.setattr(alike, "_MOST_KEPT", 200)
    model, sizes = kbtag.load("english"), []
    for length in range(1, 40):
        assert model.realise(row(" ".join(["Ida"] * length), "Tarn", 1901))[0].complete
        kept = model._induced._ranker._drafter._alike._found.values()
        sizes.append(sum(len(choice.entries) for _, choice in kept))
    assert 100 < max(sizes) <= 200
