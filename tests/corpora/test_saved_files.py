"""Files as people type them, and as spreadsheets and other systems save them."""

import json
import unicodedata

import pytest

from corpora.jsonl.documents import read_documents
from corpora.reader import read_corpus
from corpora.tables.roles import read_roles
from corpora.tables.system_output import read_output
from corpora.tables.thesaurus import read_synonyms
from grammars.english.words import tokenise
from grammars.geni.reader import parse_lexicon
from grammars.templates.template_file import load_templates
from tag.errors import KbtagError

HEADER = "scenario,event,role,entity,dependency\n"
ROW = "a,Lift1,agent,Pump2,nsubj\n"
APART = unicodedata.normalize("NFD", "Crème")


@pytest.fixture
def write(tmp_path):
    def write(text, name="file"):
        (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    "text",
    [
        ROW.replace(",", "\t"),
        f"sep=;\r\n{HEADER.upper()}{ROW};;;;\r\n".replace(",", ";"),
        f"My roles, checked\n,,,,\n{HEADER}{ROW}a,Lift1,site,Well3,None",
        f"```\n{HEADER}{ROW}```",
        f"{ROW}{HEADER}a,Lift1,site,Well3,none",
        '"a"\t"Lift1"\t"Agent"\t"Pump2"\t"NSUBJ"\t\n',
        "note,dependency,entity,role,event,scenario\nsure,nsubj,Pump2,agent,Lift1,a",
    ],
)
def test_layouts_of_roles_read_alike(write, text):
    assert [row[:5] for row in read_roles(write(text))] == [tuple(ROW.strip().split(","))]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER.replace("role,", "") + ROW, ":1:1: the header has no role column"),
        (HEADER + ROW.replace("agent", ""), ":2:1: this row has no role"),
        (f"1,{ROW}", ":1:1: this row has too many cells"),
        (HEADER, "no role to score"),
    ],
)
def test_ambiguous_roles_are_refused(write, text, message):
    with pytest.raises(KbtagError, match=message):
        read_roles(write(text))


@pytest.mark.parametrize(
    "text",
    [
        "lift, pull up\nstop\tblock",
        "sep=;\nLift;pull up;\n;;\nstop;block;",
        '"lift","pull up"\n"stop, block",',
    ],
)
def test_layouts_of_synonyms_read_alike(write, text):
    assert read_synonyms(write(text)) == [{"lift", "pull up"}, {"stop", "block"}]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.trip", f":TRIPLES (({APART}1 size Large2))"),
        ("a.jsonl", json.dumps({"triples": [[APART, "size", "large"]]})),
        ("a.ttl", f"<http://example.org/{APART}> <http://example.org/size> 3 ."),
        (
            "a.xml",
            f"<benchmark><entry><modifiedtripleset><mtriple>{APART} | size | 3</mtriple>"
            "</modifiedtripleset></entry></benchmark>",
        ),
    ],
)
def test_accents_stored_apart_join_their_letters(write, name, text):
    [scenario] = read_corpus([write(text, name)])
    assert scenario.instances[scenario.triples[0].subject].name == "Crème"


def test_an_accent_stored_apart_splits_no_word():
    assert tokenise(f"{APART} melts.") == ["Crème", "melts", "."]


def test_an_accent_stored_apart_is_named_in_a_grammar():
    with pytest.raises(KbtagError, match=r":1:4: .*stored apart"):
        parse_lexicon(f"{APART} noun semantics:[cream(?X)]")


def test_a_documents_iri_stays_as_in_its_graph(write):
    iri = f"http://example.org/{APART}"
    path = write(json.dumps({"entity": iri, "text": APART}))
    assert list(read_documents(path)) == [(iri, "Crème")]


@pytest.mark.parametrize("text", [f" {APART} \n  \n", f'{{"text": "{APART} "}}\n{{"text": " "}}'])
def test_an_output_of_spaces_is_no_output(write, text):
    assert read_output(write(text)) == ["Crème", ""]


def test_empty_files_are_called_empty(write):
    with pytest.raises(KbtagError, match=r"a\.xml:1: the file is empty"):
        read_corpus([write("\n", "a.xml")])
    with pytest.raises(KbtagError, match="file:1: there is no template"):
        load_templates(write(""), "en")
