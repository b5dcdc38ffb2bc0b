"""Texts that differ, and texts that are drawn. The names are invented."""

import json
from collections import Counter

import pytest

import kbtag
from benchmarks.variety import self_bleu

MILL = [
    ("Wend Mill", "architect", "Ida Marsh"),
    ("Wend Mill", "location", "Solm"),
    ("Wend Mill", "owner", "Tom Okoro"),
    ("Solm", "country", "Peru"),
]


def texts(result):
    return [each.text for each in result.candidates]


def test_diverse_texts_begin_with_the_best_and_differ_more_than_the_best_few(either):
    [best], [diverse] = either.realise(MILL, n_best=5), either.realise(MILL, diverse=5)
    assert diverse.text == best.text
    assert len(set(texts(diverse))) == 5
    assert self_bleu([texts(diverse)]) < self_bleu([texts(best)]) - 10


@pytest.mark.parametrize("options", [{"diverse": 8}, {"sample": 30, "temperature": 20}])
def test_each_text_says_every_fact_and_is_not_flagged(either, options):
    scenario = kbtag.make_scenario(MILL, "Wend Mill is in Solm.")
    [result] = either.realise(scenario, **options)
    assert len(set(texts(result))) > 3
    for each in result.candidates:
        assert {fact.triple for fact in each.spans.facts} == set(MILL)
    checked = kbtag.score(texts(result), [scenario] * len(result.candidates)).faithfulness
    assert (checked.mentioned, checked.by_kind["direction"], checked.by_kind["number"]) == (1, 0, 0)


def test_events_have_diverse_texts(model):
    [result] = model.realise(kbtag.SAMPLE / "test/press-crushes-olives.trip", diverse=3)
    assert len(set(texts(result))) > 1
    assert all(len(each.spans.facts) == 3 for each in result.candidates)


def test_draws_follow_the_scores_and_the_temperature(english):
    [usual], [hot] = (english.realise(MILL, sample=400, temperature=each) for each in (1, 20))
    scores = {each.text: each.score for each in usual.candidates}
    (commonest, times), *others = Counter(texts(usual)).most_common()
    assert len(usual.candidates) == 400
    assert scores[commonest] == max(scores.values())
    assert others
    assert Counter(texts(hot))[commonest] < times


def test_draws_depend_on_the_seed_and_on_no_other_input(english):
    mill, other = kbtag.make_scenario(MILL, id="a"), kbtag.make_scenario(MILL[:2], id="b")

    def drawn(inputs, **options):
        return texts(english.realise(inputs, sample=12, temperature=10, **options)[-1])

    assert drawn([mill], seed=1) == drawn([other, mill], seed=1, jobs=2) != drawn([mill], seed=2)


def test_the_command_line_lists_them_as_json(run, english, tmp_path):
    path = tmp_path / "mill.jsonl"
    path.write_text(json.dumps({"triples": MILL}))
    for options in ({"diverse": 3}, {"sample": 4, "seed": 5, "temperature": 9}):
        done = run("realise", "english", path, *(f"--{k}={v}" for k, v in options.items()))
        listed = [each["text"] for each in json.loads(done.out)["candidates"]]
        assert listed == texts(english.realise(path, **options)[0])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--diverse", "101"), "1 to 100"),
        (("--sample", "3", "--temperature", "nan"), "temperature"),
        (("--sample", "3", "--diverse", "3"), "not allowed"),
        (("--seed", "3"), "--sample"),
    ],
)
def test_a_wrong_request_is_refused(run, options, message):
    done = run("realise", "english", kbtag.SAMPLE / "test", *options)
    assert (done.code, done.out) == (2, "")
    assert message in done.err
