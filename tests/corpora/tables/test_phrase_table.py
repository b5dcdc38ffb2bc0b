import pytest

from corpora.tables.phrase_table import COLUMNS, format_rows, read_phrases
from corpora.tables.relation_cells import cell_for
from tag.errors import KbtagError

NEAR, OWNS = "{subject} is near {object}", "{object}, they say, owns {subject}"


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "phrases.tsv").write_bytes(text.encode())
        return [(each.relation, each.text) for each in read_phrases(tmp_path / "phrases.tsv")]

    return read


@pytest.mark.parametrize(
    "text",
    [
        f"near\t{NEAR}\nowner\t{OWNS}",
        f"\ufeffnear\t{NEAR}\t\t\r\n\t\t\t\r\nowner\t{OWNS}\t\t\r\n",
        f'relation,phrase\nnear,{NEAR}\nowner,"{OWNS}"\n',
        f"sep=;\nRelation;Phrase\nnear;{NEAR}\nowner;{OWNS}\n",
        f"My phrases\n\nNotes\tWording\tPredicate\nok\t{NEAR}\tnear\n\t{OWNS}\towner\n",
        f'# A comment\n"near"\t"{NEAR}"\n owner \t {OWNS} \n',
        f"\tnear\t{NEAR}\n\towner\t{OWNS}\n",
        f"near\t{{Subject}} is\u00a0near {{ OBJECT }}\nowner\t{OWNS}\n",
    ],
)
def test_a_table_is_read_as_spreadsheets_save_it(read, text):
    assert read(text) == [("near", NEAR), ("owner", OWNS)]


def test_a_bar_divides_the_names_of_a_row(read):
    assert read(f"near | close to\t{NEAR}") == [("near", NEAR), ("close to", NEAR)]


@pytest.mark.parametrize(
    "relation",
    ["# of pages", "=sum", "size, in all", 'the "best" of', "in|out", "a=b", "a+b", "{x}", "x {"],
)
def test_what_is_written_is_read_back(read, relation):
    assert read(format_rows([COLUMNS, (cell_for(relation), NEAR, "", "")])) == [(relation, NEAR)]


@pytest.mark.parametrize("relation", ["age>=18", "x!=1", "size (n=3)", "=sum", "http://a.org/?p=1"])
def test_a_sign_that_gives_no_value_belongs_to_the_name(read, relation):
    assert read(f"{relation}\t{NEAR}") == [(relation, NEAR)]


@pytest.mark.parametrize(
    "text",
    [
        '{subject} sells 12" pipes to {object}',
        '{subject} is called "{object}"',
        '"{object}" is the motto of {subject}',
        '"{subject}" is sung to "{object}"',
    ],
)
@pytest.mark.parametrize("delimiter", ["\t", ",", ";"])
def test_quotes_inside_a_cell_are_text(read, text, delimiter):
    assert read(f"near{delimiter}{text}{delimiter}place") == [("near", text)]
    assert read(format_rows([("near", text)])) == [("near", text)]


@pytest.mark.parametrize(
    ("row", "cure"),
    [
        ("near", "a relation, a tab, and a phrase"),
        (f"near {NEAR}", "a relation, a tab, and a phrase"),
        ("near\t{subject} is near {place}", "write {subject} and {object}"),
        ("near\t{subject} is near {object", "a brace has no partner"),
        ("near\tit is near {object}", "needs {subject} once"),
        ("near\t{subject} is near {object} and {subject}", 'write "its"'),
        ("near\t{subject} is near", 'give {object} once, or "truth"'),
        (f"near\t{NEAR}\t\ttruth", "leave {object} out"),
        ("near\t{subject} {object}", "write a clause"),
        (f"near\t{NEAR}\tanimal", "choose from person, place"),
        ("near\t{subject} is\tnear {object}", "put it in double quotes"),
        (f'near\t"{NEAR}', "close it on the same line"),
        (f"near\t{NEAR}{' again' * 100}", "shorten it"),
        ("near=\t{subject} is near", "a value must follow"),
        ("near=S\tSolm", "write a whole clause"),
        ("near=S\t{subject} is near\t\tC", "has its value already"),
        ("near=S\t{subject} is", "finish the clause"),
        ("near=S\tnearby {class}", "needs another for the same value"),
        ("near\t{subject} is near\t\tplace", "write near=VALUE"),
        ("near\t{event} near {object}\t\t=S", "not for an event's role"),
        ("near\t{{subject}} is near {{object}}", "single braces"),
        ("relation\tphrase", "move it to the top"),
    ],
    ids=lambda each: each[:40],
)
def test_a_bad_row_gets_its_line_and_the_cure(read, row, cure):
    with pytest.raises(KbtagError) as caught:
        read(f"owner\t{OWNS}\n\n{row}\n")
    assert caught.value.location.line == 3
    assert cure in caught.value.message
