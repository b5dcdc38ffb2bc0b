import pytest

from corpora.tables.lexicon import read_lexicon
from tag.errors import KbtagError

EXPECTED = {"pump-house": ("pump house", "pump houses"), "lift": ("lifts", "lifted", "lifting")}


@pytest.fixture
def read(tmp_path):
    def read_written(text):
        path = tmp_path / "lexicon.txt"
        path.write_text(text, encoding="utf-8", newline="")
        return read_lexicon(path)

    return read_written


@pytest.mark.parametrize(
    "text",
    [
        "Pump-House\tpump house\tpump houses\nLift\tlifts\tlifted\tlifting",
        "|Pump-House|\tpump house, pump houses\n|Lift|\tlifts,lifted,lifting\n",
        "\ufeffPump-House,pump house,pump houses,,\r\n,,,\r\nLIFT, lifts, lifted, lifting\r\n",
        'sep=;\n"Pump-House";"pump house, pump houses"\nLift;lifts;lifted;lifting',
        "My words, version 2\n\nType,Forms\nPump-House,pump house,pump houses\n"
        "Events\nType,3rd person,Participle,Nominalisation\nLift,lifts,lifted,lifting",
        "\tplural\tsingular\ttype\tnotes\n0\tpump houses\tpump house\tPump-House\tchecked\n"
        "# a comment\nform3\tform2\tform1\ttype\nlifting\tlifted\tlifts\tLift",
        "type,noun,plural,verb,participle,nominalisation\nPump-House,pump house,pump houses,,,\n"
        "Lift,,,lifts,lifted,lifting",
    ],
)
def test_layouts_read_alike(read, text):
    assert read(text) == EXPECTED


def test_forms_keep_their_places_and_later_rows_add_to_them(read):
    assert read("Sheep\tsheep, sheep\nsheep\tewe, sheep") == {"sheep": ("sheep", "sheep", "ewe")}


def test_commas_in_chemical_names_divide_nothing(read):
    lexicon = read("1,2-Diol\t1,2-diol, 1,2-diols\nDMF\tN,N-dimethylformamide")
    assert lexicon == {"1,2-diol": ("1,2-diol", "1,2-diols"), "dmf": ("N,N-dimethylformamide",)}


def test_a_type_named_like_a_heading_is_an_entry(read):
    assert list(read("Class,class,classes\nForm,form,forms")) == ["class", "form"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: .*no entries"),
        ("type,forms\n", "no entries"),
        ("pump, pumps\tPump\n", "no entries; a row is a type and then"),
        ('Pump,pump\nFan,"fan\nBee,bee', ":2:5: .*never closed"),
        ("Pump\tpump\nFan,fan\nBee\tbee", ":2:1: .*one delimiter"),
        ("type,singular,plural\nFan,,fans", ":2:1: .*a plural without the forms before it"),
        ("type,3rd person,participle,nominalisation\nLift,lifts,,lifting", ":2:1: .*without"),
        ("Pump,pump\n,fan", ":2:1: .*one type"),
    ],
)
def test_errors_name_line_and_cause(read, text, message):
    with pytest.raises(KbtagError, match=message):
        read(text)
