import shutil
from pathlib import Path

import pytest

import kbtag

TUTORIAL = Path(__file__).resolve().parents[3] / "grammars" / "tutorial"
TRAIN, TEST = kbtag.SAMPLE / "train", kbtag.SAMPLE / "test"
PRESS = TEST / "press-crushes-olives.trip"


@pytest.fixture(scope="module")
def full():
    return kbtag.induce(TRAIN)


def words(drawing):
    return [each.label for each in drawing.walk() if each.is_word]


def used(explanation):
    return {each.words: each for each in explanation.sentences[0].trees if each.used}


@pytest.mark.parametrize("name", ["full", "model"])
@pytest.mark.slow
def test_an_explanation_is_of_what_realise_says(name, request):
    model = request.getfixturevalue(name)
    for explanation, result in zip(model.explain(TEST), model.realise(TEST), strict=True):
        assert explanation.realisation == result
        assert " ".join(each.text for each in explanation.sentences) == result.text
        total = sum(each.score for each in explanation.features)
        assert total == pytest.approx(result.candidates[0].score, abs=1e-4)


def test_each_tree_has_its_origin(full):
    trees = used(*full.explain(PRESS))
    learnt, adapted = trees["VP* , producing NP↓ (,)"], trees["NP|PRP↓ crushes NP↓"]
    assert (learnt.origin, learnt.facts) == ("learnt", ("result(Crush416 Oil419)",))
    assert learnt.source.endswith('in boiler-makes-steam: "A boiler heats water, producing steam."')
    assert adapted.origin == "adapted"
    assert next(e for e in full.grammar.entries if e.name == adapted.entry).lemmas != ("crushes",)
    assert (trees["oil"].origin, trees["olives"].source) == ("learnt", "made for this input")


def test_origins_survive_saving_and_name_back_off_and_hand_written_trees(full, tmp_path):
    full.save(tmp_path / "model")
    assert kbtag.load(tmp_path / "model").explain(PRESS) == full.explain(PRESS)
    with (tmp_path / "model" / "lexicon").open("a") as lexicon:
        lexicon.write('\n"olive press" english.determined-noun(?X sg _)')
        lexicon.write(" equations:[det.lex:the] semantics:[instance-of(?X Press)]\n")
    odd = tmp_path / "odd.trip"
    odd.write_text(PRESS.read_text().replace("|result|", "|by-product|"))
    trees = used(*kbtag.load(tmp_path / "model").explain(odd))
    assert trees["the olive press"].origin == "hand-written"
    assert [each.facts for each in trees.values() if each.origin in ("back-off", "borrowed")] == [
        ("by-product(Crush416 Oil419)",)
    ]


def test_the_derivation_and_the_derived_tree(full):
    (sentence,) = full.explain(PRESS)[0].sentences
    below = [(each.label.partition(" ")[2], each.adjoined) for each in sentence.derivation.children]
    assert below == [("a press", False), (", producing (,)", True), ("olives", False)]
    assert " ".join(words(sentence.derived)) == "a press crushes olives , producing oil (,)"
    assert (sentence.derived.label, sentence.derived.note) == ("S", "Crush416")
    assert sentence.failure is None
    assert not all(each.used for each in sentence.trees)


def failure(tmp_path, semantics, more_trees="", more_entries=""):
    grammar = shutil.copytree(TUTORIAL, tmp_path / "grammar")
    for name, more in (("trees", more_trees), ("lexicon", more_entries)):
        with (grammar / name).open("a") as file:
            file.write(f"\n{more}\n")
    (grammar / "suite").write_text(f"case\nsemantics:[{semantics}]\n")
    (explanation,) = kbtag.load(grammar).explain(grammar / "suite", root="[cat:s]")
    return explanation.sentences[0].failure


DOG = "dog(d) definite(d)"
LATER = """late(?E) auxiliary
n0[cat:vp idx:?E tense:past]![cat:vp]{ n1 type:foot [cat:vp]![] n2 anchor [cat:adv]![] }
nap(?E ?X) initial
n0[cat:s]![]{ np type:subst [cat:np idx:?X]![]
  vp[cat:vp idx:?E tense:now]![]{ v anchor [cat:v]![] } }
bare(?E ?X) initial
n0[cat:s]![]{ np type:subst [cat:np idx:?X]![]
  vp[cat:vp mode:ind]![mode:base]{ v anchor [cat:v]![] } }
"""
ENTRIES = """yesterday late(?E) semantics:[yesterday(?E)]
naps nap(?E ?X) semantics:[nap(?E ?X)]
yawn bare(?E ?X) semantics:[yawn(?E ?X)]
howl intransitive(?E ?X pl) semantics:[howl(?E ?X)]
ghost no-such-family(?X) semantics:[ghost(?X)]
"""


@pytest.mark.parametrize(
    ("semantics", "reason"),
    [
        (f"howl(e d) {DOG}", '"the dog" cannot fill subject[cat:np idx:d]: num:pl meets num:sg'),
        ("sleep(e d) dog(d)", "no phrase fills its site subject[cat:np idx:d]"),
        (f"nap(e d) yesterday(e) {DOG}", "of naps: tense:now meets tense:past at vp"),
        (f"yawn(e d) {DOG}", "it needs an adjunction, as mode:ind meets mode:base at vp"),
        (f"sleep(e d) loud(f) {DOG}", "this result has no site [cat:vp idx:f] to adjoin at"),
        (DOG, "the root must unify with [cat:s], but cat:np meets cat:s"),
    ],
)
def test_a_failure_names_the_site_or_the_clash_first(tmp_path, semantics, reason):
    found = failure(tmp_path, semantics, LATER, ENTRIES)
    assert found.without_tree == ()
    assert any(reason in obstacle for obstacle in found.partials[0].obstacles[:2])


def test_a_failure_names_the_facts_without_a_tree(tmp_path):
    found = failure(tmp_path, f"sleep(e d) {DOG} purple(d) ghost(d)", LATER, ENTRIES)
    assert found.without_tree == ("purple(d)", "ghost(d)")
    assert found.rejections == ("ghost no-such-family: no schema has this family",)
    assert found.partials[0][:2] == ("the dog sleeps", ("purple(d)", "ghost(d)"))


def test_a_clash_is_not_blamed_where_a_rival_tree_has_none(tmp_path):
    found = failure(tmp_path, f"sleep(e d) {DOG} bark(f c) cat(c) definite(c)")
    assert len(found.partials) == 2
    assert not any("meets" in each for partial in found.partials for each in partial.obstacles)


def test_a_training_scenario_is_aligned_projected_and_cut(full):
    (explanation,) = full.explain_training([TRAIN / "mill-grinds-wheat.trip", *siblings()])
    (sentence,) = explanation.sentences
    assert list(sentence.alignment.values()) == ["grinds", "mill", "wheat", "flour"]
    phrases = {each.note: words(each) for each in sentence.parse.walk() if each.label == "NP"}
    assert phrases == {"Mill129": ["A", "mill"], "Wheat130": ["wheat"], "Flour131": ["flour"]}
    (modifier,) = (each for each in sentence.trees if each.facts == ("result(Grind128 Flour131)",))
    leaves = [each.label for each in modifier.drawing.walk() if not each.children]
    assert leaves == ["VP*", "into", "NP↓"]


def siblings():
    return [each for each in TRAIN.glob("mill-grinds-wheat.*") if each.suffix != ".trip"]


def test_every_projected_parse_has_its_sentence(full):
    for explanation in full.explain_training(TRAIN):
        (sentence,) = explanation.sentences
        assert "".join(words(sentence.parse)) + "." == sentence.text.replace(" ", "")


def test_the_command_prints_and_draws(run, model_folder, tmp_path):
    drawings = tmp_path / "drawings"
    result = run("explain", model_folder, TEST, "--case", PRESS.stem, "--drawings", drawings)
    assert (result.code, result.lines[0]) == (0, PRESS.stem)
    assert "Score by feature" in result.lines
    assert (drawings / "1-1-derived.tex").read_text().startswith("\\begin{forest}")
    arguments = ("--training", "--case", "mill-grinds-wheat", "--drawings", drawings)
    assert "Mill129   mill" in run("explain", model_folder, TRAIN, *arguments).lines
    assert (drawings / "1-1-parse.svg").exists()
    assert not (drawings / "1-1-derived.svg").exists()


def test_the_commands_mistakes(run, model_folder, tmp_path):
    (tmp_path / "thesis.tex").write_text("mine")
    result = run("explain", model_folder, PRESS, "--drawings", tmp_path)
    assert (result.code, [each.name for each in tmp_path.iterdir()]) == (2, ["thesis.tex"])
    result = run("explain", TUTORIAL, TRAIN, "--training")
    assert (result.code, "give an induced model" in result.err) == (2, True)
