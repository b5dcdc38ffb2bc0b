import pytest

import kbtag
from corpora.scenario import Unreadable
from kbtag.training.folds import make_folds
from kbtag.training.trainer import Trainer
from tests.scenarios import scenario


def with_events(**events):
    return [
        scenario("; ".join(f"{e}! agent Cook" for e in own.split()) or "Pan has Lid", name=name)
        for name, own in events.items()
    ]


def dealt(inputs, count, group_by="event"):
    return ["".join(inputs[at].id for at in fold) for fold in make_folds(inputs, count, group_by)]


def test_plain_folds_take_the_sorted_ids_in_turn():
    inputs = with_events(e="Cut", b="Cut", a="Cut", d="Cut", c="Cut")
    assert dealt(inputs, 2, None) == ["ace", "bd"]


def test_a_scenario_with_two_events_joins_their_groups():
    inputs = with_events(a="Cut", b="Heat", c="Pour", d="Cut Heat", e="Pour", f="Lift")
    assert dealt(inputs, 2) == dealt(inputs[::-1], 2) == ["abd", "cef"]


def test_scenarios_without_events_even_the_folds_out():
    inputs = [*with_events(a="", b="", c="Cut", d="Cut"), Unreadable("e", kbtag.KbtagError("bad"))]
    assert dealt(inputs, 3) == ["cd", "ae", "b"]


def test_fewer_groups_than_folds_is_an_error():
    with pytest.raises(kbtag.KbtagError, match="leaves 2 groups; ask for at most 2"):
        dealt(with_events(a="Cut", b="Cut", c="Heat"), 3)


def test_an_unknown_grouping_is_an_error():
    with pytest.raises(kbtag.KbtagError, match="cannot group by 'colour'"):
        dealt(with_events(a="Cut", b="Heat"), 2, "colour")


def test_crossval_trains_on_whole_groups_with_the_given_options(run, corpus, monkeypatch):
    trainings = []
    train = Trainer.train

    def recorded(trainer, scenarios):
        trainings.append((trainer.method, "".join(each.id for each in scenarios)))
        return train(trainer, scenarios)

    monkeypatch.setattr(Trainer, "train", recorded)
    result = run("crossval", corpus, "--folds", 3, "--group-by", "event", "--method", "base")
    assert (result.code, result.table["inputs scored"]) == (0, "4")
    assert trainings == [("base", "bd"), ("base", "acd"), ("base", "abc")]
