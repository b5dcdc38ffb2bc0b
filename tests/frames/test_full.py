import pytest

from grammars.model.vocabulary import Usage, Vocabulary
from realiser.frames.clause import say
from realiser.frames.full import FullScorer
from tests.frames.support import counted, event, parsed, transitive

WORDS = Vocabulary({word: Usage(word, 9, bare=9) for word in ("water", "ice", "oil")})
TEXT = [
    transitive("crane", "lift", "log"),
    parsed("logs/log/NNS/2/nsubjpass are/be/VBP/2/auxpass lifted/lift/VBN/-1/root"),
    parsed("wax/wax/NN/1/nsubj melts/melt/VBZ/-1/root"),
] * 10
SCORER = FullScorer(counted(TEXT, "Lift! object Log"), WORDS)


@pytest.mark.parametrize(
    ("facts", "sentence"),
    [
        ("Lift! agent Pump; Lift! object Water", "A pump lifts water."),
        ("Lift! agent Pump; Lift! agent Pump2; Lift! object Oil", "Two pumps lift oil."),
        ("Lift! object Water; Lift! object Oil", "Water and oil are lifted."),
        ("Melt! object Ice", "Ice melts."),
        ("Lift! agent Pump; Lift! instrument Pump; Lift! object Oil", "A pump lifts oil."),
        ("Pour! agent Cook; Pour! object Oil; Pour! into Pan", "A cook pours oil into a pan."),
        ("Melt! site Oven", "The melting occurs in an oven."),
        (
            "Lift! destination Tank; Lift! origin Well; Lift! agent Pump; Lift! object Water",
            "A pump lifts water from a well to a tank.",
        ),
    ],
)
def test_sentences(facts, sentence):
    assert say(SCORER.plans(event(facts), 1)[0], WORDS) == sentence


def test_any_number_of_unknown_roles_is_said():
    description = event("; ".join(f"Zorch! role{n} Thing{n}" for n in range(25)))
    [plan, *_] = SCORER.plans(description, 1)
    assert sorted(each for each, _ in plan.links) == sorted(description.arguments)
