import pytest

import kbtag

TEST = kbtag.SAMPLE / "test"


def test_every_export_exists():
    assert all(getattr(kbtag, name) for name in dir(kbtag))
    assert not hasattr(kbtag, "missing")


def test_inputs_may_be_paths_or_scenarios(model, corpus):
    expected = model.realise(corpus)
    scenarios = kbtag.read_corpus(corpus)
    assert [each.id for each in expected] == ["a", "b", "c", "d"]
    assert model.realise(str(corpus)) == expected
    assert model.realise(iter(scenarios)) == expected
    assert model.realise(scenarios[0]) == expected[:1]
    assert model.realise([scenarios[0], corpus / "b.trip", *scenarios[2:]]) == expected


def test_a_bad_scenario_keeps_its_place(model, corpus):
    (corpus / "b.trip").write_text("(:TRIPLES (")
    assert isinstance(kbtag.read_corpus(corpus)[1], kbtag.Unreadable)
    bad = model.realise(corpus)[1]
    assert (bad.id, bad.text, bad.complete) == ("b", "", False)
    assert "b.trip:1" in bad.error
    summary = kbtag.induce(corpus).summary
    assert (summary.used, [each.id for each in summary.left_out]) == (3, ["b"])
    evaluation = kbtag.evaluate(model, corpus)
    assert (len(evaluation.realisations), evaluation.scores.count) == (4, 3)
    assert [each.id for each in evaluation.skipped] == ["b"]


def test_evaluate_is_realise_then_score(model):
    evaluation = kbtag.evaluate(model, TEST)
    assert list(evaluation.realisations) == model.realise(TEST)
    scored = kbtag.score([each.text for each in evaluation.realisations], TEST)
    assert (scored.scores, scored.complete) == (evaluation.scores, None)


def test_a_fold_holds_every_kth_id_and_is_not_learnt_from(corpus):
    a, b, c, d = kbtag.read_corpus(corpus)
    said = kbtag.crossval([d, b, a, c], folds=2).realisations
    expected = kbtag.induce([a, c]).realise([d, b]) + kbtag.induce([d, b]).realise([a, c])
    assert list(said) == expected


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"method": "best"}, "no method 'best'"),
        ({"lm": "a.arpa", "lm_text": "a.txt"}, "not both"),
        ({"jobs": 0}, "0 jobs"),
    ],
)
def test_bad_options_of_induce(corpus, options, complaint):
    with pytest.raises(kbtag.KbtagError, match=complaint):
        kbtag.induce(corpus, **options)


def test_other_mistakes_raise_the_one_error(model, corpus):
    with pytest.raises(kbtag.KbtagError, match="no scenarios"):
        kbtag.induce([])
    with pytest.raises(kbtag.KbtagError, match="0 best"):
        model.realise(corpus, n_best=0)
    with pytest.raises(kbtag.KbtagError, match="1 lines and the corpus 4 inputs"):
        kbtag.score(["A pump."], corpus)


def test_the_api_prints_nothing(corpus, capfd):
    kbtag.evaluate(kbtag.induce(corpus), corpus)
    assert capfd.readouterr() == ("", "")


def test_an_unreadable_input_reaches_a_worker_after_dask_is_imported(model, corpus):
    pytest.importorskip("distributed")
    (corpus / "b.trip").write_text("(KBGEN-INPUT :TRIPLES ((")
    assert [bool(each.error) for each in model.realise(corpus, jobs=2)] == [
        False,
        True,
        False,
        False,
    ]
