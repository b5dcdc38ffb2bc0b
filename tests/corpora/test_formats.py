"""Every format gives the scenarios of its JSON Lines twin, however it arrives."""

import gzip
import io
import json
import os
from pathlib import Path

import pytest

from corpora.checks.language import warn_unless_english
from corpora.reader import read_corpus, read_inputs
from corpora.scenario import NO_VALUE, Scenario, Unreadable
from grammars.files import read_text
from tag.errors import KbtagError

TARN = [["Tarn Mill", "river", "Wend"], ["Tarn Mill", "floor count", "3"]]
HIGH = [["High Mill", "river", "Aire"]]
A, B = "Tarn Mill, on the Wend, has 3 floors.", "High Mill is on the Aire."
RECORDS = [{"triples": TARN, "texts": [A]}, {"triples": HIGH, "texts": [B]}]
TWIN = "".join(json.dumps(each) + "\n" for each in RECORDS)
MR1, MR2 = "name[Tarn Mill], river[Wend], floor count[3]", "name[High Mill], river[Aire]"
MEANINGS = f'mr,ref\n"{MR1}","{A}"\n"{MR2}",{B}\n'
KBGEN = "; a comment\n(KBGEN-INPUT :TRIPLES ((|Lift7| |agent| |Pump3|)))\n"


def xml(outer, inner, lex=""):
    entries = (
        f"<entry><{outer}>"
        + "".join(f"<{inner}>{' | '.join(it)}</{inner}>" for it in each["triples"])
        + f"</{outer}><lex>{each['texts'][0]}</lex>{lex}</entry>"
        for each in RECORDS
    )
    return f"<benchmark><entries>{''.join(entries)}</entries></benchmark>"


FILES = {
    "meanings.csv": MEANINGS,
    "meanings.tsv": f"Ref\tMR\n{A}\t{MR1}\n{B}\t{MR2}\n",
    "saved.csv": f"\ufeffMills;\r\n;\r\nMR;Ref\r\n{MR1};{A}\r\n\r\n{MR2};{B}\r\n",
    "wrapped.csv": MEANINGS.replace(", has", ",\nhas"),
    "joined.csv": MEANINGS.replace(f'"{MR2}', f'mr,ref\n"{MR2}'),
    "ids.csv": (
        f'id,sub,rel,obj,text\n1,Tarn Mill,river,Wend,"{A}"\n2,High Mill,river,Aire,{B}\n'
        "1,Tarn Mill,floor count,3,\n"
    ),
    "texts.tsv": (
        f"head\trelation\ttail\ttext\nTarn Mill\triver\tWend\t{A}\n"
        f"Tarn Mill\tfloor count\t3\t{A}\nHigh Mill\triver\tAire\t{B}\n"
    ),
    "wide.csv": f'name,river,floor count,text\nTarn Mill,Wend,3,"{A}"\nHigh Mill,Aire,,{B}\n',
    "frame.csv": f',river,Name,floor count,text\n0,Wend,Tarn Mill,3,"{A}"\n1,Aire,High Mill,,{B}',
    "modified.xml": xml("modifiedtripleset", "mtriple"),
    "original.xml": xml("originaltripleset", "otriple"),
    "enriched.xml": xml("modifiedtripleset", "otriple"),
    "lines.jsonl": TWIN,
}


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        data = text.encode()
        (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return tmp_path / name

    return write


def content(entries):
    return [
        (it.triples, it.instances, [each.text for each in it.references], it.act) for it in entries
    ]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("way", ["{}", "{}.gz", "{}.txt", "-"])
def test_a_format_equals_its_twin(write, monkeypatch, caplog, name, way):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(FILES[name].encode())))
    path = Path("-") if way == "-" else write(way.format(name), FILES[name])
    assert content(read_corpus([path])) == content(read_corpus([write("twin.jsonl", TWIN)]))
    assert not caplog.records


@pytest.mark.parametrize("text", [MEANINGS, KBGEN])
def test_a_pipe_is_read(text):
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w") as pipe:
        pipe.write(text)
        pipe.close()
        assert isinstance(read_inputs([Path(f"/dev/fd/{reading}")])[0], Scenario)


def test_rows_with_one_mr_are_one_input(write):
    path = write("m.csv.gz", f'{MEANINGS}"{MR1}",Again.\n')
    first, second = read_corpus([path])
    assert [(it.text, it.location.line) for it in first.references] == [(A, 2), ("Again.", 4)]
    assert [it.id for it in read_inputs([path])] == [first.id, second.id] == ["m#2", "m#3"]


def test_a_lone_mr_column_needs_no_quotes(write):
    assert len(read_inputs([write("m.csv", f"MR\n{MR1}\n")])[0].triples) == 2


def test_a_row_of_totals_is_left_out(write, caplog):
    assert len(read_inputs([write("w.csv", "name,floors\nA,3\nB,4\nTotal,7\n")])) == 2
    assert "w.csv:4: the last row is left out" in caplog.text


def test_bare_triples_are_gathered_by_subject(write):
    path = write("t.tsv", 's\tp\to\n#1\tb\t"12.0"(minutes)\nc\td\te\n#1\tf\tg\n')
    assert [it.triples for it in read_inputs([path])] == [
        (("#1", "b", '"12.0"(minutes)'), ("#1", "f", "g")),
        (("c", "d", "e"),),
    ]


def test_a_wide_table_without_a_name_column_tells_its_subject(write, caplog):
    first, second = read_inputs([write("w.csv", "mill,river\nTarn Mill,Wend\nHigh Mill,\n")])
    assert first.triples == (("Tarn Mill", "river", "Wend"),)
    assert second.triples == (("High Mill", "name", NO_VALUE),)
    assert "about its 'mill'" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('mr,ref\nname[A],a\n"name[B",b\nname[C],c\n', "never closes"),
        ('mr,ref\nname[A],a\nname[B],"b\n"name[C]",c\n', "close each quote"),
        ("mr,ref\nname[A],a\nname[B], x[y],b\nname[C],c\n", "more cells"),
        ("mr,ref\nname[A],a\nname[B], x[y]\nname[C],c\n", "double quotes"),
        ("mr,ref\nname[A],a\nname[B],['b' 'c']\nname[C],c\n", "is a list"),
        ("s,p,o\na,b,c\nd,,f\ng,h,i\n", "no predicate"),
        ("name,,b\na,,c\nd,e,f\ng,,i\n", "no heading"),
        ("name,b\na,c\n,f\ng,i\n", "no name"),
    ],
)
def test_a_bad_row_costs_only_itself(write, text, message):
    path = write("t.csv", text)
    first, bad, last = read_corpus([path])
    assert (type(first), type(bad), type(last)) == (Scenario, Unreadable, Scenario)
    assert str(bad.error).startswith(f"{path}:3") and message in bad.error.message


@pytest.mark.parametrize(
    ("name", "text", "line", "message"),
    [
        ("t.csv", "", 1, "empty"),
        ("t.csv", "mr,ref\n", 1, "no rows"),
        ("t.csv", "a,30,b,c\nd,41,e,f\n", 1, "may be data"),
        ("t.csv", "a,river,b\nc,owner,d\n", 1, "may be data"),
        ("t.csv", "subject,predicate,objet\na,b,c\n", 1, "no object column"),
        ("t.csv", f'input,output\n"{MR1}",a\n', 1, 'headed "mr"'),
        ("t.csv", "s,p,o,obj\na,b,c,d\n", 1, "mean the same"),
        ("t.csv", "id,s,p,o\n1,a,b,c\n,a,d,e\n", 3, "no id"),
        ("t.csv", "s,p,o,text\na,b,c,Hello.\na,d,e,\n", 3, "no text"),
        ("notes.txt", "Some notes (on mills), no more.\n", 1, "no format.*csv.*json.*xml.*trip"),
    ],
)
def test_a_bad_file_is_named_with_its_line(write, name, text, line, message):
    path = write(name, text)
    with pytest.raises(KbtagError, match=message) as caught:
        read_corpus([path])
    assert (caught.value.location.path, caught.value.location.line) == (str(path), line)


@pytest.mark.parametrize("name", ["a", "a.58", "a.txt", "a.csv", "a.json", "a.trip.gz"])
def test_kbgen_may_have_any_ending(write, name):
    assert read_inputs([write(name, KBGEN)])[0].triples == (("Lift7", "agent", "Pump3"),)


def test_gzipped_kbgen_files_pair_up(write):
    write("a.sent.gz", "A pump lifts.")
    (scenario,) = read_corpus([write("a.trip.gz", KBGEN)])
    assert (scenario.id, scenario.references[0].text) == ("a", "A pump lifts.")


def test_a_folder_skips_other_tables_and_packed_copies(write, tmp_path):
    write("lexicon.tsv", "type\tforms\nPump\tpump\n")
    write("phrases.tsv", "relation\tphrase\tsubject\tobject\nriver\t{subject} is on {object}\n")
    write("roles.tsv", "scenario\tevent\trole\tentity\tdependency\na\tb\tc\td\te\n")
    for name in ("wide.csv", "meanings.csv", "meanings.csv.gz"):
        write(name, FILES[name.removesuffix(".gz")])
    assert [it.id for it in read_corpus([tmp_path])] == ["meanings#2", "meanings#3"]


def test_the_size_limit_is_on_what_is_unpacked(write):
    with pytest.raises(KbtagError, match="over the limit"):
        read_text(write("a.csv.gz", "a" * 100_000), 10_000)


@pytest.mark.parametrize("name", ["meanings.csv", "modified.xml", "lines.jsonl"])
def test_a_cut_gzip_is_an_error(write, name):
    path = write(f"{name}.gz", FILES[name])
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(KbtagError, match="gzip"):
        read_corpus([path])
    with pytest.raises(KbtagError, match="gzip"):
        read_corpus([path.parent])


def test_an_input_repeated_for_each_reference_is_warned_of(write, caplog):
    path = write("r.jsonl", TWIN + json.dumps({"triples": HIGH, "text": "Again."}))
    assert len(read_inputs([path])) == 3 and not caplog.text
    assert len(read_corpus([path])) == 3
    assert f"{path}:3: 1 of 3 inputs repeat" in caplog.text


def test_references_in_another_language_are_counted(write, caplog):
    read_corpus([write("a.xml", xml("modifiedtripleset", "mtriple", '<lex lang="de">Ja.</lex>'))])
    assert "for their language" in caplog.text and "2 in 'de'" in caplog.text


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        ("High Mill liegt in einem Tal an der Aire.", True),
        ("High Mill is een molen in het dal van de Aire.", True),
        ("High Mill is a mill in the valley of the Aire.", False),
        ("High Mill is a mill on Aire.", False),
    ],
)
def test_texts_that_are_not_english_are_warned_of(write, caplog, text, warns):
    record = json.dumps({"triples": HIGH, "texts": [text] * 20})
    warn_unless_english(read_corpus([write("a.jsonl", record)]))
    assert ("not look like English" in caplog.text) == warns
