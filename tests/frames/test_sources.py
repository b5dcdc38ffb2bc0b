import gzip

import pytest

from induction.frames.collapsing import collapse
from induction.frames.conllu import read_sentence
from induction.frames.text_shards import read, read_shards, text_files
from induction.parsers.dependencies import Word
from induction.parsers.spacy_parser import SpacyParser
from tag.errors import KbtagError


def arcs(words):
    return {
        (words[head].text, relation, word.text)
        for word in words
        for head, relation in ((word.head, word.relation), *word.extra)
        if head >= 0 and relation not in ("cc", "punct")
    }


def parsed(text):
    rows = (token.split("/") for token in text.split())
    return collapse([Word(form, tag, int(head) - 1, label) for form, tag, head, label in rows])


@pytest.mark.parametrize(
    ("universal", "spacy", "expected"),
    [
        (
            "oil/NN/3/nsubj:pass is/VBZ/3/aux:pass drawn/VBN/0/root by/IN/5/case "
            "pumps/NNS/3/obl:agent out/IN/8/case of/IN/6/fixed wells/NNS/3/obl",
            "oil/NN/3/nsubjpass is/VBZ/3/auxpass drawn/VBN/0/ROOT by/IN/3/agent pumps/NNS/4/pobj "
            "out/IN/3/prep of/IN/6/prep wells/NNS/7/pobj",
            {
                ("drawn", "nsubjpass", "oil"),
                ("drawn", "agent", "pumps"),
                ("drawn", "prep_out_of", "wells"),
            },
        ),
        (
            "cooks/NNS/2/nsubj heat/VBP/0/root oil/NN/2/obj and/CC/5/cc milk/NN/3/conj "
            "using/VBG/2/advcl gas/NN/6/obj",
            "cooks/NNS/2/nsubj heat/VBP/0/ROOT oil/NN/2/dobj and/CC/3/cc milk/NN/3/conj "
            "using/VBG/2/advcl gas/NN/6/dobj",
            {("heat", "dobj", "milk"), ("heat", "vmod_using", "gas")},
        ),
        (
            "pumps/NNS/0/root which/WDT/3/nsubj try/VBP/1/acl:relcl to/TO/5/mark lift/VB/3/xcomp",
            "pumps/NNS/0/ROOT which/WDT/3/nsubj try/VBP/1/relcl to/TO/5/mark lift/VB/3/xcomp",
            {("try", "nsubj", "pumps"), ("lift", "nsubj", "which")},
        ),
    ],
)
def test_both_label_sets_collapse_alike(universal, spacy, expected):
    assert arcs(parsed(universal)) == arcs(parsed(spacy)) >= expected


def test_conllu_needs_neither_lemmas_nor_penn_tags():
    lines = [
        "# text",
        "1\tPumps\t_\tNOUN\t_\tNumber=Plur\t2\tnsubj\t_\t_",
        "2\tleaked\t_\tVERB\t_\t_\t0\troot\t_\t_",
    ]
    assert [(each.lemma, each.tag[:2]) for each in read_sentence(lines, "a", 1)] == [
        ("pump", "NN"),
        ("leak", "VB"),
    ]


@pytest.mark.parametrize(
    "line", ["1\tx", "1\tx\t_\t_\t_\t_\t7\tdep\t_\t_", "2\tx\t_\t_\t_\t_\t0\tdep\t_\t_"]
)
def test_a_malformed_line_is_named(line):
    with pytest.raises(KbtagError, match=r"^a\.conllu:11: "):
        read_sentence(["# text", line], "a.conllu", 10)


def test_gzipped_text_is_streamed_and_only_wanted_sentences_are_parsed(spacy_model, tmp_path):
    (tmp_path / "a.txt.gz").write_bytes(
        gzip.compress(b"It rains.\r\n\r\nThe pump lifts the water.\r\n")
    )
    (shard,) = read_shards(*text_files([tmp_path]))
    reading = read(shard, SpacyParser(), lambda tokens: "lifts" in tokens)
    assert len(reading.tokens) == 2
    assert [("lifts", "dobj", "water") in arcs(each) for each in reading.parses] == [True]


@pytest.mark.parametrize(
    ("name", "data"), [("a.txt", b" \n"), ("a.txt", b"caf\xe9"), ("a.txt.gz", b"plain")]
)
def test_an_unreadable_text_is_named(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(KbtagError, match=name):
        list(read_shards(tmp_path / name))
