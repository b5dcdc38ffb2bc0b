import pytest

from corpora.reader import Unpaired, read_corpus, read_inputs
from corpora.scenario import Instance, Kind, Scenario, Unreadable
from tag.errors import KbtagError


def entry(eid="Id1", triples=("Old_Mill | river | Wend",), lex="<lex>It is on the Wend.</lex>"):
    """Three lines: the tag, the triples and the texts."""
    rows = "".join(f"<mtriple>{triple}</mtriple>" for triple in triples)
    return (
        f'<entry category="Mill" eid="{eid}">\n'
        "<originaltripleset><otriple>a | b | c</otriple></originaltripleset>"
        f"<modifiedtripleset>{rows}</modifiedtripleset>\n{lex}</entry>\n"
    )


def benchmark(*entries):
    return f"<benchmark><entries>\n{''.join(entries)}</entries></benchmark>\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="mills.xml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


def test_an_entry_is_a_scenario_of_names(write):
    triples = ['Mill_&amp;_Inn | also known as | "Mill_&amp;_Inn"'] * 2
    path = write(benchmark(entry(triples=triples)))
    [scenario] = read_corpus([path])
    assert (scenario.id, scenario.category, scenario.location.line) == ("mills#Id1", "Mill", 2)
    assert scenario.triples == (("Mill_&_Inn", "also known as", '"Mill_&_Inn"'),)
    name = Instance("Mill & Inn", "Mill & Inn", Kind.NAME)
    literal = Instance("Mill_&_Inn", "Mill_&_Inn", Kind.NAME)
    assert scenario.instances == {"Mill_&_Inn": name, '"Mill_&_Inn"': literal}
    assert [reference.location.line for reference in scenario.references] == [4]
    assert read_inputs([path])[0].references == ()


@pytest.mark.parametrize(
    ("lex", "texts"),
    [
        ("", []),
        ("<lex> </lex><lex/><lex>One\n two.</lex>", ["One two."]),
        ('<lex lang="ru">Раз.</lex><lex lang="en">A.</lex><lex lang="">B.</lex>', ["A.", "B."]),
        ("<lex><references>x</references><text>A. </text><template>T</template></lex>", ["A."]),
        ("<lex><text/><template>T</template></lex>", []),
        ("<lex><![CDATA[A & B.]]></lex><!-- <lex>C.</lex> -->", ["A & B."]),
    ],
)
def test_references(write, lex, texts):
    [scenario] = read_corpus([write(benchmark(entry(lex=lex)))])
    assert [reference.text for reference in scenario.references] == texts


def test_ids_are_unique(write, tmp_path):
    write(benchmark(entry(), entry()), "one/mills.xml")
    write(benchmark(entry()), "two/mills.xml")
    write(benchmark(entry(eid="")), "two/weirs.xml")
    ids = [each.id for each in read_inputs([tmp_path])]
    assert ids == ["one/mills#Id1", "one/mills#Id1#2", "two/mills#Id1", "weirs#1"]


@pytest.mark.parametrize(
    ("bad", "line", "message"),
    [
        (entry("Id2", ["a | b"]), 6, "not a triple"),
        (entry("Id2", []).replace("otriple", "note"), 5, "no triples"),
        (entry("Id2", ['a | b | ""']), 5, "has a value"),
        (entry("Id2", lex="<lex>Café & inn</lex>"), 7, "malformed XML"),
        (entry("Id2", lex="<lex>A&nbsp;mill</lex>"), 7, "undefined entity"),
        (entry("Id2", lex="<lex>A mill"), 7, "mismatched tag"),
        (entry("Id2").replace("Mill", "M&M", 1), 5, "malformed XML"),
    ],
)
@pytest.mark.parametrize("following", [0, 2])
def test_a_bad_entry_costs_only_itself(write, bad, line, message, following):
    path = write(benchmark(entry(), bad, *[entry("Id3")] * following))
    first, second, *rest = read_corpus([path])
    assert isinstance(first, Scenario)
    assert (second.id, second.error.location.line) == ("mills#Id2", line)
    assert message in second.error.message
    assert [each.references[0].location.line for each in rest] == [10, 13][:following]


def test_an_entry_without_an_end_costs_only_itself(write):
    unclosed = entry().replace("</entry>", "")
    entries = read_corpus([write(benchmark(unclosed, entry("Id2"), unclosed))])
    assert list(map(type, entries)) == [Unreadable, Scenario, Unreadable]


def test_a_file_cut_anywhere_is_an_error(write):
    text = benchmark(entry(lex="<lex>A &amp; B</lex>"), entry("Id2")).rstrip()
    for length in range(len(text)):
        with pytest.raises(KbtagError, match="cut short" if length else "is empty"):
            read_corpus([write(text[:length])])


@pytest.mark.parametrize("definition", ['"mill"', 'SYSTEM "other.txt"'])
def test_entities_are_refused(write, definition):
    doctype = f"<!DOCTYPE benchmark [\n<!ENTITY m {definition}>]>"
    with pytest.raises(KbtagError, match=r"mills\.xml:2: XML entities are not expanded"):
        read_corpus([write(doctype + benchmark(entry(lex="<lex>&m;</lex>")))])


def test_other_xml_in_a_folder_is_no_input(write, tmp_path):
    write(benchmark(entry()))
    project = write("<project><entry/></project>", "pom.xml")
    write('<!DOCTYPE grammar [<!ENTITY a "b">]><grammar>', "grammar.xml")
    write("not XML", "notes.xml")
    (tmp_path / "old.xml").write_bytes(b'<?xml version="1.0" encoding="latin1"?><a>\xe9</a>')
    assert [each.id for each in read_inputs([tmp_path])] == ["mills#Id1"]
    assert list(map(type, read_corpus([tmp_path]))) == [Scenario, Unpaired]
    with pytest.raises(KbtagError, match="<project> document"):
        read_inputs([project])


@pytest.mark.parametrize(("folder", "texts"), [("en/dev", 2268), ("de/dev", 2262)])
def test_the_releases_are_read_whole(shared, folder, texts):
    scenarios = read_corpus([shared / "webnlg" / folder])
    assert len({each.id for each in scenarios}) == 872
    assert sum(len(each.references) for each in scenarios) == texts


def test_markup_inside_a_triple_loses_no_text(tmp_path):
    triple = "<mtriple>Rust | formula | Fe<sub>2</sub>O<sub>3</sub></mtriple>"
    entry = f"<entry><modifiedtripleset>{triple}</modifiedtripleset></entry>"
    (tmp_path / "a.xml").write_text(f"<benchmark><entries>{entry}</entries></benchmark>")
    (scenario,) = read_corpus([tmp_path / "a.xml"])
    assert scenario.triples[0].object == "Fe2O3"
