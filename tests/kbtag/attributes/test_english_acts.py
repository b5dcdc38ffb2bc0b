"""The common acts in general English, and what becomes of one that nothing says."""

import json

import pytest

import kbtag
from kbtag.cli import main


@pytest.fixture(scope="module")
def english():
    return kbtag.load("english")


def realised(model, meaning):
    return model.realise([{"mr": meaning}])[0]


@pytest.mark.parametrize(
    ("meaning", "text"),
    [
        (
            "inform(name='Kestrel Ferry';carsallowed=no;haswifi=true)",
            "Kestrel Ferry has Wi-Fi and does not allow cars.",
        ),
        ("inform(name=Osprey;hascafe=no)", "Osprey has no cafe."),
        (
            "inform_no_match(type=ferry;destination=Iona;petsallowed=yes)",
            "There are no ferries that allow pets and whose destination is Iona.",
        ),
        (
            "inform_no_match(specialty=cardiology)",
            "There is nothing that specialises in cardiology.",
        ),
        (
            "inform_count(count=3;type=clinic;hasparking=no)",
            "There are 3 clinics that have no parking.",
        ),
        (
            "inform_count(count=1;type=ferry;destination=Tiree;price=dontcare)",
            "There is 1 ferry whose destination is Tiree, regardless of the price.",
        ),
        ("inform_all(type=ferry;haswifi=yes)", "All ferries have Wi-Fi."),
        (
            "inform_only_match(name=Osprey;destination=Coll;type=ferry)",
            "Osprey is the only ferry whose destination is Coll.",
        ),
        (
            "inform_no_info(name=Osprey;price)",
            "There is no information about the price for Osprey.",
        ),
        ("inform(name=Aria;colour=dontcare)", "For Aria, the colour does not matter."),
        ("deny(name[Osprey], operator[Calder])", "No, Osprey is not operated by Calder."),
        ("confirm(name[Fern], height[40 cm])", "Is it right that Fern has a height of 40 cm?"),
        (
            "?confirm(type=violin;maker=Amati)",
            "Just to confirm, are you looking for a violin made by Amati?",
        ),
        ("?request(departuretime)", "What departure time would you like?"),
        (
            "select(colour[red], colour[white])",
            "Would you like something that is red or white in colour?",
        ),
        (
            "?compare(name=Elm;hasparking=yes;name=Ash;hasparking=no)",
            "Elm has parking, whereas Ash has no parking. Which do you prefer?",
        ),
        ("recommend(name=Osprey;type=ferry)", "I recommend Osprey. It is a ferry."),
        ("recommend(name=oars 3;type=ferry)", "I recommend oars 3. It is a ferry."),
        ("recommend(name=boots;waterproof=true)", "I recommend boots. They are waterproof."),
        ("hello()", "Hello."),
        ("goodbye()", "Goodbye."),
    ],
)
def test_a_common_act_is_said(english, meaning, text):
    result = realised(english, meaning)
    assert (result.text, result.complete, result.warnings) == (text, True, ())


@pytest.mark.parametrize("act", ["?book", "cannot_book", "request_explanation", "reject_offer"])
def test_an_unknown_act_that_asks_or_denies_is_never_a_statement(english, act):
    result = realised(english, f"{act}(name=Elm;day=Monday)")
    assert (result.text, result.complete) == ("", False)
    assert f"'{act}'" in result.warnings[0]


def test_another_unknown_act_is_left_out_of_its_statements(english):
    result = realised(english, "book(name=Elm;day=Monday)")
    assert (result.text, result.complete) == ("The day of Elm is Monday.", False)
    assert result.uncovered == ("act.book(Elm book)",)


def test_standard_error_and_evaluate_tell_of_a_lost_act(tmp_path, capsys):
    path = tmp_path / "acts.csv"
    path.write_text("mr,ref\nbook(name=Elm;day=Monday),Elm is booked.\nhello(),Hello.\n")
    main(["realise", "english", str(path)])
    assert "'book'" in capsys.readouterr().err
    main(["evaluate", "english", str(path)])
    assert "dialogue acts not said" in capsys.readouterr().out
    main(["evaluate", "english", str(path), "--format", "json"])
    assert json.loads(capsys.readouterr().out)["lost_acts"] == 1
