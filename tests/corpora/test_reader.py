import subprocess
import sys
from pathlib import Path

import pytest

from corpora.reader import Unpaired, read_corpus, read_inputs
from corpora.scenario import Scenario, Unreadable
from tag.errors import KbtagError


def triples(noun):
    return f"(KBGEN-INPUT :TRIPLES ((|Hum1| |agent| |{noun}2|)))\n"


def sentence(noun):
    return f"{noun} hum.\n"


def tree(noun):
    return f"(ROOT\n  (S (NP (NNS {noun})) (VP (VBP hum)) (. .)))\n"


def scenario_files(stem, noun):
    return {
        f"{stem}.trip": triples(noun),
        f"{stem}.sent": sentence(noun),
        f"{stem}.pst-heads": tree(noun),
    }


def many(make):
    return "".join(map(make, ["Pumps", "Fans", "Bees"]))


@pytest.fixture
def write(tmp_path):
    def write_files(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        return tmp_path

    return write_files


def texts(entries):
    return [reference.text for entry in entries for reference in entry.references]


def test_the_public_files_are_all_readable(shared):
    corpus = read_corpus([shared / "kbgen"])
    assert len(corpus) == 80
    assert all(len(scenario.references[0].parses) == 1 for scenario in corpus)
    inputs = read_inputs([shared / "kbgen"])
    assert [(one.id, one.triples) for one in inputs] == [(one.id, one.triples) for one in corpus]


def test_a_clone_of_ltagextract_works_as_it_is(write):
    files = {"README.md": "Notes", ".git/x.trip": "(", "input/triples/._ex1.2.trip": "("}
    for stem, noun in [("ex1.2", "Pumps"), ("ex1.2-1", "Fans")]:
        files |= {
            f"input/triples/{stem}.trip": triples(noun),
            f"input/sentences/{stem}.sent": sentence(noun),
            f"input/alignments/{stem}.ali": "[1 x]",
            f"output/parsed/{stem}.pst-heads": tree(noun),
            f"output/parsed/{stem}.pst": tree("Others"),
            f"output/parsed/{stem}.parse": "nsubj(hum-2, x-1)",
            f"output/parsed/{stem}.dep": "nsubj(hum-2, x-1)",
            f"output/fixed/{stem}.pst-heads": tree("Others"),
            f"output/copies/{stem}.sent": sentence(noun),
        }
    root = write(files)
    corpus = read_corpus([root])
    assert [scenario.id for scenario in corpus] == ["ex1.2-1", "ex1.2"]
    assert texts(corpus) == ["Fans hum.", "Pumps hum."]
    assert all(scenario.references[0].parses for scenario in corpus)
    assert read_corpus([root / "input/triples/ex1.2.trip"]) == corpus[1:]


def test_windows_files_and_a_wrapped_sentence(write):
    files = {"a.TRIP": triples("Pumps"), "a.Sent": "\nPumps\n  hum.", "a.MRG": tree("Pumps")}
    root = write({name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()})
    [reference] = read_corpus([root])[0].references
    assert (reference.text, reference.location.line, len(reference.parses)) == ("Pumps hum.", 2, 1)


@pytest.mark.parametrize("name", ["ex.1.trip", "ex.1.txt", "ex.1"])
def test_a_named_file_is_triples_and_finds_its_partners(write, name):
    root = write({name: triples("Pumps"), "ex.1.sent": "Pumps hum.", "ex.1.ptb": tree("Pumps")})
    write({"other.sent": "Unrelated."})
    [scenario] = read_corpus([root / name])
    assert scenario.id == "ex.1"
    assert scenario.references[0].parses


def test_a_file_reached_twice_is_read_once(write):
    root = write(scenario_files("data/a", "Pumps"))
    (root / "data/loop").symlink_to(root)
    (root / "link").symlink_to(root / "data")
    assert len(read_corpus([root, root / "link", root / "link/../data/a.trip"])) == 1
    assert read_corpus(sorted(root.glob("data/a.*"))) == read_corpus([root])


@pytest.mark.parametrize(
    "layout", ["{part}/1.{end}", "{part}/{end}/1.{end}", "{end}/{part}/1.{end}"]
)
def test_a_repeated_stem_pairs_with_its_nearest(write, layout):
    for part, noun in [("train", "Pumps"), ("test", "Fans")]:
        for end, make in [("trip", triples), ("sent", sentence), ("mrg", tree)]:
            root = write({layout.format(part=part, end=end): make(noun)})
    assert texts(read_corpus([root])) == ["Fans hum.", "Pumps hum."]


def test_a_scenario_does_not_borrow_its_namesakes_sentence(write):
    root = write(scenario_files("train/1", "Pumps") | {"test/1.trip": triples("Fans")})
    write({"lost/1.sent": sentence("Bees"), "lost/1.trip": triples("Bees")})
    assert [len(entry.references) for entry in read_corpus([root])] == [1, 0, 1]


@pytest.mark.parametrize(
    "files",
    [
        {"a/1.trip": triples("Pumps"), "b/1.sent": "One.", "c/1.sent": "Two."},
        {"a/1.trip": triples("Pumps"), "b/1.trip": triples("Fans"), "c/1.sent": "Two."},
    ],
)
def test_a_true_ambiguity_is_reported(write, files):
    with pytest.raises(KbtagError, match=r"could be its sentence file.*one folder"):
        read_corpus([write(files)])


def test_sentence_and_tree_are_optional(write):
    root = write({"a.trip": triples("Pumps"), "b.trip": triples("Fans"), "b.sent": "Fans hum."})
    bare, unparsed = read_corpus([root])
    assert bare.references == ()
    assert unparsed.references[0].parses == ()


def test_files_without_triples_come_last_and_are_no_inputs(write):
    root = write(scenario_files("z/b", "Pumps") | {"a.sent": "A.", "a.mrg": "", "c.mrg": ""})
    write({"b.sent": "Another."})
    corpus = read_corpus([root])
    assert [entry.id for entry in corpus] == ["b", "a", "b", "c"]
    assert [type(entry) for entry in corpus] == [Scenario, Unpaired, Unpaired, Unpaired]
    assert [entry.id for entry in read_inputs([root])] == ["b"]


def test_a_bad_tree_matters_only_when_trees_are_read(write):
    root = write(scenario_files("a", "Pumps") | scenario_files("b", "Fans"))
    write({"a.pst-heads": tree("Bees")})
    bad, _ = read_corpus([root])
    assert type(bad) is Unreadable
    assert str(bad.error).startswith(f"{root / 'a.pst-heads'}:2:15: ")
    assert texts(read_corpus([root], trees=False)) == ["Pumps hum.", "Fans hum."]


def test_many_scenarios_to_a_file(write):
    root = write({"a.trip": many(triples), "a.mrg": many(tree)})
    write({"a.sent": many(sentence).replace("\n", "\n\n")})
    corpus = read_corpus([root])
    assert [entry.id for entry in corpus] == ["a#1", "a#2", "a#3"]
    assert [entry.references[0].location.line for entry in corpus] == [1, 3, 5]


@pytest.mark.parametrize(
    "damage",
    [
        {"a.trip": many(triples).replace("|Fans2|", "|Fans2")},
        {"a.mrg": many(tree).replace("Fans)", "Fans")},
        {"a.mrg": many(tree).replace("Fans)", "Fans)))")},
        {"a.sent": many(sentence).replace("Fans", "Vents")},
    ],
)
def test_one_bad_scenario_among_many_costs_only_itself(write, damage):
    root = write({"a.trip": many(triples), "a.sent": many(sentence), "a.mrg": many(tree)} | damage)
    assert [type(entry) for entry in read_corpus([root])] == [Scenario, Unreadable, Scenario]


@pytest.mark.parametrize(("name", "text"), [("a.sent", "One.\nTwo."), ("a.mrg", tree("Pumps"))])
def test_counts_must_agree(write, name, text):
    root = write({"a.trip": many(triples), "a.sent": many(sentence)} | {name: text})
    with pytest.raises(KbtagError, match=rf"{name}:\d.*differ in number.*none readable"):
        read_corpus([root])


@pytest.mark.parametrize("ending", ["trip", "sent", "pst-heads"])
@pytest.mark.parametrize("content", [b"", b"\xff\xfe(\x00"])
def test_an_empty_or_binary_file_costs_its_scenario(write, ending, content):
    root = write(scenario_files("a", "Pumps") | scenario_files("b", "Fans"))
    (root / f"a.{ending}").write_bytes(content)
    bad, good = read_corpus([root])
    assert (bad.id, good.id) == ("a", "b")
    assert str(bad.error).startswith(f"{root / 'a'}.{ending}:1: ")


@pytest.mark.parametrize("read", [read_corpus, read_inputs])
@pytest.mark.parametrize(
    ("files", "path", "cause"),
    [
        ({}, "missing", "no such file"),
        ({"notes.txt": ""}, ".", "no corpus files"),
        ({"a.trip": ""}, ".", "empty"),
        ({"a.sent": "Pumps hum."}, ".", r"\.trip"),
        ({"a.sent": "Pumps hum."}, "a.sent", "start with"),
    ],
)
def test_nothing_readable_is_an_error(write, read, files, path, cause):
    with pytest.raises(KbtagError, match=cause):
        read([write(files) / path])


def test_inputs_need_neither_sentences_nor_nltk(write):
    root = write({"a.trip": triples("Pumps"), "a.sent": "\0", "a.mrg": "("})
    program = (
        "import sys, pathlib, corpora.reader;"
        "assert corpora.reader.read_inputs([pathlib.Path(sys.argv[1])])[0].triples;"
        "assert 'nltk' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program, root], check=True, cwd=Path(__file__).parents[2])
