"""A frames model gives a TAG model the prepositions and the voice of verbs that it has not seen."""

import json

import pytest

import kbtag
from tests.scenarios import as_read, told

DOCK, OSSIFY = "Dock1 agent Virus2 ;; Dock1 base Receptor3", "Ossify1 object Cartilage2"
OTHERS = "Hunt1 object Deer2", "Carve1 object Wood2 ;; Carve1 base Bench3"
SENTENCES = [
    "viruses/NNS/2/nsubj dock/VBP/0/root to/IN/4/case cells/NNS/2/obl",
    "bones/NNS/2/nsubj ossify/VBP/0/root",
    # Who hunts alone is the hunter, and what one carves with is no base.
    *["wolves/NNS/2/nsubj hunt/VBP/0/root", "wolves/NNS/2/nsubj hunt/VBP/0/root deer/NNS/2/obj"],
    "they/PRP/2/nsubj carve/VBP/0/root wood/NN/2/obj with/IN/5/case knives/NNS/2/obl",
]


def conllu(sentence):
    words = (each.split("/") for each in sentence.split())
    rows = (
        f"{n}\t{w}\t_\t_\t{tag}\t_\t{h}\t{arc}\t_\t_\n"
        for n, (w, tag, h, arc) in enumerate(words, 1)
    )
    return "".join(rows) + "\n"


@pytest.fixture(scope="module")
def frames(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frames")
    (folder / "text.conllu").write_text("".join(map(conllu, SENTENCES * 5)))
    events = list(map(as_read, (DOCK, OSSIFY, *OTHERS)))
    kbtag.learn_frames(folder / "text.conllu", events=events).save(folder / "model")
    return folder / "model"


@pytest.mark.parametrize("without", [[], ["phrasebook"]])
def test_frames_give_a_preposition_and_a_voice(frames, sample, tmp_path, without):
    sample.save(tmp_path / "model")
    model = kbtag.load(tmp_path / "model", without=without)
    assert " to " not in told(model, DOCK)
    assert told(model, OSSIFY) == "Cartilage is ossified."
    for given in (frames, kbtag.load_frames(frames)):
        assert " to " in told(model, DOCK, frames=given)
        assert told(model, OSSIFY, frames=given) == "Cartilage ossifies."


@pytest.mark.parametrize("facts", OTHERS)
def test_frames_do_not_mistake_an_agent_or_an_instrument(frames, english, facts):
    assert told(english, facts, frames=frames) == told(english, facts)


def test_the_users_row_comes_before_frames(frames, english, tmp_path):
    (path := tmp_path / "rows.tsv").write_text("base\t{event} beside {object}\n")
    assert " beside " in told(english, DOCK, frames=frames, phrases=path)


def test_an_induced_folder_keeps_what_it_needs(frames, run, corpus, tmp_path):
    model, trip = tmp_path / "model", tmp_path / "ask.trip"
    trip.write_text("(KBGEN-INPUT :TRIPLES ((Ossify1 object Cartilage2)))")

    def version():
        return json.loads((model / "model.json").read_text())["format_version"]

    assert run("induce", corpus, "--frames", frames, "-o", model).code == 0
    assert (run("realise", model, trip).lines, version()) == (["Cartilage ossifies."], 3)
    assert "\tframes\t" in run("phrases", model, trip).out
    assert "a row from the frames model" in run("explain", model, trip).out
    assert run("induce", corpus, "-o", model).code == 0
    assert (run("realise", model, trip).lines, version()) == (["Cartilage is ossified."], 2)
    assert not (model / "frames.tsv").exists()
    assert run("realise", model, trip, "--frames", frames).lines == ["Cartilage ossifies."]


def test_crossval_takes_frames(frames, run, corpus, tmp_path):
    (corpus / "e.trip").write_text("(KBGEN-INPUT :TRIPLES ((Ossify1 object Cartilage2)))")
    (corpus / "e.sent").write_text("Cartilage ossifies.")
    (corpus / "e.tree").write_text("(S (NP (NN Cartilage)) (VP (VBZ ossifies)) (. .))")
    assert run("crossval", corpus, "--frames", frames, "--sentences", tmp_path / "said").code == 0
    assert "Cartilage ossifies." in (tmp_path / "said").read_text()


def test_a_folder_of_another_kind_is_refused(run, corpus, model_folder, tmp_path):
    result = run("induce", corpus, "--frames", model_folder, "-o", tmp_path / "model")
    assert result.code == 2
    assert "this is a TAG model, not a frames model" in result.err
