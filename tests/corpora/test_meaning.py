import json
import time

import pytest

import kbtag
from corpora.notation.meaning import meaning_scenario
from corpora.scenario import NAMELESS, NO_VALUE
from tag.errors import KbtagError, Location

PLACE = Location("mills.csv", 7)


def read(text):
    return meaning_scenario("m", text, PLACE)


def test_the_name_is_the_subject_wherever_it_stands():
    scenario = read("wheel size[12 ft],name[Tarn Mill] , height (m)[9],")
    assert scenario.triples == (
        ("Tarn Mill", "wheel size", "12 ft"),
        ("Tarn Mill", "height (m)", "9"),
    )
    assert scenario.act == ""


def test_an_act_without_a_name_or_a_value():
    scenario = read("Request_Attribute(owner[])")
    assert (scenario.act, scenario.triples) == (
        "request_attribute",
        ((NAMELESS, "owner", NO_VALUE),),
    )


def test_a_name_alone_is_one_triple_and_no_list():
    assert read("inform(name[Hello, World])").triples == (("Hello, World", "name", NO_VALUE),)


@pytest.mark.parametrize(
    "members",
    [
        ["oats", "rye", "wheat"],
        ["1,200"],
        ["Acme, Inc.", "Wend Co., Ltd.", "Ada"],
        ["B 2+ (old, but sound)", "C"],
        ["February 22, 2019"],
        ["1901", "1950"],
        ["Mill [east, upper]"],
    ],
)
def test_a_list_gives_a_triple_for_each_member(members):
    assert [each.object for each in read(f"inform(x[{', '.join(members)}])").triples] == members


def test_there_are_no_lists_without_an_act():
    assert read("name[A], town[Leek, Staffordshire]").triples[0].object == "Leek, Staffordshire"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no attribute"),
        ("inform(river!=Wend)", "only = is read"),
        ("inform(river='Wend)", "quot"),
        ("inform(river=Wend)&request(town)", "act"),
        ("name[A], river", "at 'river'"),
        ("name[A, river[Wend]", "never closes"),
        ("name[A] river[Wend]", "no comma"),
        ("inform(name[A]", "no attribute"),
        ("name[A], name[B]", "both 'A' and 'B'"),
    ],
)
def test_a_bad_one_is_an_error_at_its_place(text, message):
    with pytest.raises(KbtagError, match=message) as caught:
        read(text)
    assert caught.value.location == PLACE


@pytest.mark.parametrize("piece", ["[", "(", "a", "a[", "a(", "a[b],", "()", ") "])
def test_parsing_takes_linear_time(piece):
    start = time.process_time()
    with pytest.raises(KbtagError):
        read(f"a({piece * 100_000}[)")
    assert time.process_time() - start < 5


def test_a_plural_attribute_has_a_list_without_an_act():
    made = meaning_scenario("m", "name[Boot], sizes[38, 39], town[Tarn, Ohio]", Location("m"))
    assert [each.object for each in made.triples] == ["38", "39", "Tarn, Ohio"]


@pytest.mark.parametrize(
    "text",
    [
        "inform(name='Tarn Mill';river=Wend)",
        'inform(name="Tarn Mill"; river="Wend")',
        "Inform ( name = Tarn Mill ; river = Wend ; )",
        "inform(name=Tarn Mill, river=Wend)",
    ],
)
def test_assigned_slots_are_read_as_bracketed_ones(text):
    assert read(text).triples == read("inform(name[Tarn Mill], river[Wend])").triples


@pytest.mark.parametrize("value", ["Ann's Mill", "a; b", "x=1", "Mill (east)"])
def test_a_quoted_value_may_hold_any_mark(value):
    assert read(f"inform(name=A;part='{value}';river=Wend)").triples[0].object == value


def test_an_act_may_have_no_slot_and_a_slot_no_value():
    assert read("bye()").act == "bye"
    assert read("?request(river)").triples == ((NAMELESS, "river", NO_VALUE),)


def test_each_name_of_a_comparison_has_the_slots_that_follow_it():
    scenario = read("?compare(name=A;sails=4;name=B;sails=6)")
    assert scenario.triples == (("A", "sails", "4"), ("B", "sails", "6"))


def test_act_lists_have_a_banner_one_reference_each_and_plurals_apart(tmp_path):
    rows = [
        ["inform_count(count=2;type=mill)", "there are 2 mill -s", "a template's text"],
        ["goodbye()", "bye", "a template's text"],
        ["inform_count(count=2;type=mill)", "we have 2 mill -s", "a template's text"],
    ]
    (tmp_path / "valid.json").write_text(f"####\n# Mills #\n####\n{json.dumps(rows, indent=4)}")
    corpus = kbtag.read_corpus(tmp_path / "valid.json")
    assert [[e.text for e in each.references] for each in corpus] == [
        ["there are 2 mills", "we have 2 mills"],
        ["bye"],
    ]


def test_a_bad_act_in_a_list_is_named_by_its_line_under_the_banner(tmp_path):
    (tmp_path / "a.json").write_text(
        '# Mills\n[\n["bye()", "a", "b"],\n["inform(a!=b)", "a", "b"]]'
    )
    assert "a.json:4" in str(kbtag.read_corpus(tmp_path / "a.json")[1].error)


def test_an_act_has_a_limit_and_a_statement_none():
    slots = ";".join(f"slot{at}=yes" for at in range(41))
    assert len(read(f"inform({slots})").triples) == 41
    with pytest.raises(KbtagError, match="more than 40"):
        read(f"deny({slots})")
