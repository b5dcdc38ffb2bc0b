"""The reranker, and what researchers get of the ranker. The mills are model-written."""

import json

import numpy as np
import pytest

import kbtag
from grammars.model.examples import Example, Examples
from realiser.ranking.ngrams import ngrams_of
from realiser.ranking.reranker import CLUES, Reranker
from tests.release.support import files_in

MILLS = ["Tarn", "Gill", "Holt", "Fell", "Moss", "Beck", "Crag", "Dale", "Lund", "Rigg"]
TOWNS = ["Avon", "Brill", "Corby", "Derry", "Eyam", "Frome", "Goole", "Hythe", "Ilkley", "Jarrow"]
OWNERS = ["Ada Holt", "Ben Orr", "Cy Vane", "Di Lowe", "Ed Marr"] * 2


def facts(at):
    mill = f"{MILLS[at]} Mill"
    return [(mill, "location", TOWNS[at]), (mill, "owner", OWNERS[at])]


@pytest.fixture(scope="module")
def mills():
    """Each mill's writers keep to one verb, and the verbs are equally common."""
    pairs = []
    for at in range(10):
        place, owner = facts(at)
        stands = f"{place[0]} {'stands' if at % 2 else 'lies'} in {place[2]}"
        pairs += [
            ([place], [f"{stands}."] * 2),
            ([place, owner], f"{stands} and is owned by {owner[2]}."),
            ([owner, place], f"{stands}. It is owned by {owner[2]}."),
            ([owner], f"{owner[0]} is owned by {owner[2]}."),
        ]
    return pairs * 5


@pytest.fixture(scope="module")
def reranked(mills, spacy_model):
    return kbtag.induce(mills, parser="spacy")


def test_a_fact_is_said_as_its_own_training_texts_say_it(reranked):
    verbs = [reranked.say(facts(at)).split()[2] for at in range(10)]
    assert verbs == ["lies", "stands"] * 5


def test_features_times_weights_are_the_score(reranked):
    [result] = reranked.realise(facts(3), n_best=5)
    weights = reranked.settings["weights"]
    assert len(result.candidates) == 5
    for each in result.candidates:
        assert each.features["expected 1-grams"] > 0
        total = sum(weights[name] * value for name, value in each.features.items())
        assert total == pytest.approx(each.score)


def test_asking_for_more_changes_no_earlier_candidate(reranked):
    lists = [reranked.realise(facts(2), n_best=n)[0].candidates for n in (1, 5, 200, None)]
    assert [each[0] for each in lists] == [lists[0][0]] * 4
    assert lists[2][:5] == lists[1]


def test_a_saved_model_ranks_as_before_and_any_jobs_give_the_same(reranked, mills, tmp_path):
    reranked.save(tmp_path / "one")
    kbtag.induce(mills, parser="spacy", jobs=2).save(tmp_path / "two")
    assert files_in(tmp_path / "one") == files_in(tmp_path / "two")
    loaded = kbtag.load(tmp_path / "one")
    assert loaded.realise(facts(1), n_best=9) == reranked.realise(facts(1), n_best=9)
    [plain] = kbtag.load(tmp_path / "one", without=["reranking"]).realise(facts(1))
    assert "expected 1-grams" not in plain.candidates[0].features


def test_json_lines_have_the_features(run, reranked, tmp_path):
    reranked.save(tmp_path / "model")
    (tmp_path / "in.jsonl").write_text(json.dumps({"triples": facts(0)}))
    line = json.loads(run("realise", tmp_path / "model", tmp_path / "in.jsonl", "--n-best", 2).out)
    expected = reranked.realise(facts(0), n_best=2)[0].candidates
    assert [each["features"] for each in line["candidates"]] == [c.features for c in expected]


def test_a_function_reranks_the_list(reranked):
    seen = []

    def longest(given, candidates):
        seen.append((given.id, len(candidates)))
        return np.array([len(each.text) for each in candidates])

    [result] = reranked.realise(facts(0), rescore=longest)
    [listed] = reranked.realise(facts(0), n_best=50)
    assert seen == [(result.id, len(listed.candidates))]
    assert [each.score for each in result.candidates] == [
        max(len(each.text) for each in listed.candidates)
    ]
    assert result.text != listed.text


@pytest.mark.parametrize("scores", [lambda n: [1], lambda n: None, lambda n: [float("nan")] * n])
def test_a_function_must_score_every_candidate(reranked, scores):
    with pytest.raises(kbtag.KbtagError, match="must return a number for each"):
        reranked.realise(facts(0), rescore=lambda _, candidates: scores(len(candidates)))


def test_explain_shows_what_decided(reranked):
    [why] = reranked.explain(facts(0))
    best, second = reranked.realise(facts(0), n_best=2)[0].candidates
    assert why.second == second
    assert sum(each.score for each in why.deciding) == pytest.approx(best.score - second.score)
    assert second.text in str(why)


def test_an_example_that_is_left_out_gives_no_clue():
    fact = ("Tarn Mill", "river", "Wend")
    reranker = Reranker(Examples([Example((fact,), ("Tarn Mill is on the Wend.",))]), None)
    share = CLUES.index("same facts: share")
    assert reranker.clues([fact], ["Tarn Mill is"]).values[:, share].min() == 1
    assert reranker.clues([fact], ["Tarn Mill is"], left_out=0).values[:, share].max() == 0


def test_texts_about_other_entities_share_their_delexicalised_ngrams():
    one = ngrams_of(["Tarn is on the Wend"], [("Tarn", "river", "Wend")]).columns()
    other = ngrams_of(["Gill is on the Aire"], [("Gill", "river", "Aire")]).columns()
    assert (one[1] == other[1]).all()
    assert (one[0] == other[0]).sum() == 6  # those of "is on the"


def test_a_small_corpus_gets_no_reranker(mills, spacy_model):
    model = kbtag.induce(mills[:60], parser="spacy")
    assert "clue_weights" not in model.settings
    assert model.realise(facts(0))[0].complete
