import pytest

from grammars.english.articles import indefinite_article
from grammars.english.morphology import agree, conjugate, plurals, singular, verb_lemmas
from grammars.model.vocabulary import Vocabulary
from induction.lm.text_counts import TextCounts


@pytest.mark.parametrize(
    "pair",
    [
        "valve/valves",
        "leaf/leaves",
        "bacterium/bacteria",
        "nucleus/nuclei",
        "camera/cameras",
        "virus/viruses",
        "complex/complexes",
        "LED/LEDs",
        "body of water/bodies of water",
    ],
)
def test_number(pair):
    one, many = pair.split("/")
    assert (plurals(one)[0], singular(many), singular(one)) == (many, one, one)


@pytest.mark.parametrize(
    "forms",
    [
        "carry/carries/carried/carrying",
        "transfer/transfers/transferred/transferring",
        "offer/offers/offered/offering",
        "limit/limits/limited/limiting",
        "add/adds/added/adding",
        "create/creates/created/creating",
        "grind/grinds/ground/grinding",
        "take up/takes up/taken up/taking up",
        "have/has/had/having",
    ],
)
def test_verb_forms_both_ways(forms):
    lemma, *inflected = forms.split("/")
    assert [conjugate(lemma, tag) for tag in ("VBZ", "VBN", "VBG")] == inflected
    assert [verb_lemmas(form)[0] for form in inflected] == [lemma] * 3


@pytest.mark.parametrize(
    "pair", ["is/are", "was/were", "passes/pass", "uses up/use up", "its/their"]
)
def test_agreement(pair):
    one, many = pair.split("/")
    assert [agree(one, True), agree(many, True)] == [many, many]
    assert [agree(one, False), agree(many, False)] == [one, one]


@pytest.mark.parametrize(
    "words",
    [
        "an mRNA",
        "an NADH",
        "a NASA",
        "an ATP",
        "a unit",
        "an hour",
        "a eukaryote",
        "an 11th",
        "a PVC",
    ],
)
def test_article_follows_the_sound(words):
    article, word = words.split()
    assert indefinite_article(word) == article


@pytest.mark.parametrize(
    ("label", "verb", "noun"),
    [
        ("Purification-Of-Water", "purify", "purification"),
        ("Heat-Transfer", "transfer", "heat transfer"),
        ("Maintenance", "maintain", "maintenance"),
        ("Uptake", "take up", "uptake"),
        ("Remove", "remove", "removal"),
        ("Inhalation", "inhale", "inhalation"),
        ("Crush", "crush", "crushing"),
    ],
)
def test_an_events_verb_and_noun(label, verb, noun):
    counts = TextCounts.of(["The removal of dust.", "We inhale what others inhaled."])
    vocabulary = Vocabulary(counts.usage.usage())
    assert (vocabulary.verb(label), vocabulary.nominalisation(label, verb)) == (verb, noun)


def test_a_double_l_is_not_doubled_again():
    assert [conjugate("distill", tag) for tag in ("VBN", "VBG")] == ["distilled", "distilling"]
