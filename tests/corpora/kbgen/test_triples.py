import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpora.files.source import Source
from corpora.kbgen.instances import build_scenario
from corpora.kbgen.triples import Sections, parse_triples
from corpora.scenario import Instance, Kind, Triple
from tag.errors import KbtagError, Location

BODY = """:TRIPLES (
  (|Lift1| |agent| |Pump2|)
  (|Size-Value3| |value| "very big"))
:INSTANCE-TYPES ((|Lift1| |instance-of| |Lift|))
:ROOT-TYPES ((|Lift1| |instance-of| |Event|))"""
STYLES = [f"(KBGEN-INPUT\n{BODY})", f"({BODY})", BODY]


def parse(text):
    return parse_triples(Source("a.trip", tuple(text.split("\n"))))


def scenario(triples, types="", roots=""):
    [sections] = parse(f":TRIPLES ({triples}) :INSTANCE-TYPES ({types}) :ROOT-TYPES ({roots})")
    return build_scenario("a", sections)


def readable(text):
    return [isinstance(item, Sections) for item in parse(text)]


@pytest.mark.parametrize(
    "text",
    [
        "(KBGEN-INPUT :TRIPLES ((|Lift1| |agent| |Pump2|)))",
        "(kbgen-input :triples((Lift1 agent Pump2)) :root-types nil)",
        '; (KBGEN-INPUT "\n:Triples ( ; |\n(\tLift1\n|agent||Pump2|))',
        "#| :TRIPLES\n( |# (:INSTANCE-TYPES () :TRIPLES ((Lift1 agent Pump2)))",
    ],
)
def test_lisp_spellings_read_alike(text):
    [sections] = parse(text)
    assert sections.triples == (Triple("Lift1", "agent", "Pump2"),)


@pytest.mark.parametrize(
    ("written", "text"),
    [(r'"a \"b\" \\ ;(|"', 'a "b" \\ ;(|'), ("-2.5e3", "-2.5e3"), ("7", "7"), ("1/2", "1/2")],
)
def test_strings_and_numbers_are_text(written, text):
    instances = scenario(f"(Size1 value {written})").instances
    assert instances[f'"{text}"'] == Instance(text, text, Kind.TEXT)


@pytest.mark.parametrize(
    ("variable", "type_", "name"),
    [
        ("Pump12", "Pump", "Pump"),
        ("B5291", "B52", "B52"),
        ("Pump12", "Machine", "Pump"),
        ("_Pump-12", "Machine", "Pump"),
        ("5-Way-Valve3", "Valve", "5-Way-Valve"),
        ("CO12", "Gas", "CO"),
        ("x1", "Pump", "Pump"),
        ("ev2", "Lift", "Lift"),
    ],
)
def test_names_lose_their_serial_number(variable, type_, name):
    read = scenario(f"({variable} near Well1)", f"({variable} INSTANCE-OF {type_})")
    assert read.instances[variable] == Instance(type_, name)
    assert read.instances["Well1"] == Instance("Well", "Well")


def test_kinds_follow_root_types_and_else_relations():
    read = scenario(
        '(Lift1 agent Pump2) (Leak3 site Pump2) (Hue4 value "red") (Hum5 near Rate6)',
        roots="(Leak3 instance-of Role) (Hum5 instance-of EVENT) "
        "(Rate6 instance-of Property-Value)",
    )
    kinds = [instance.kind.value for instance in read.instances.values()]
    assert kinds == ["event", "entity", "entity", "property", "text", "event", "property"]


def test_only_triples_are_facts_and_each_counts_once():
    read = scenario(
        "(Pump1 near Well2) (|Pump1| near Well2)",
        "(Tap3 instance-of Tap) (Pump1 subclasses Machine)",
    )
    assert read.triples == (Triple("Pump1", "near", "Well2"),)
    assert read.instances == {"Pump1": Instance("Pump", "Pump"), "Well2": Instance("Well", "Well")}


def test_a_subclasses_fact_resolves_to_the_only_variable_of_its_type():
    read = scenario("(Pump subclasses Mark-2) (Pump1 near Well2)")
    assert read.triples[0] == Triple("Pump1", "subclasses", "Mark-2")
    assert list(read.instances) == ["Pump1", "Mark-2", "Well2"]
    assert read.instances["Mark-2"] == Instance("Mark-2", "Mark-2")
    assert scenario("(Pump subclasses Tool) (Pump1 near Pump2)").triples[0].subject == "Pump"


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("; nothing", 1, None, "empty"),
        ("A pump lifts water.", 1, 1, "start with"),
        (":TRIPLES (\n(a b))", 2, 5, "a row is"),
        (":TRIPLES (\n(a b c d))", 2, 8, "a row is"),
        (":TRIPLES (\n(a b |c))", 2, 6, "unclosed"),
        (':TRIPLES (("a" b c))', 1, 12, "only a row's object"),
        (":TRIPLES (\n(a b c)", 2, 8, "breaks off"),
        (":TRIPLES ()", 1, 1, "no facts"),
        (":TRIPLES ((a b c))\n:TYPES ()", 2, 1, "unknown section"),
        ("(KBGEN-INPUT :TRIPLES ((a b c))\n:TRIPLES ())", 2, 1, "a second"),
        (":TRIPLES ((a b c))\n:ROOT-TYPES ((a b c))", 2, 17, "instance-of"),
        (":TRIPLES " + "(" * 100, 1, 12, "a row is"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_errors_point_at_their_cause(text, line, column, cause):
    [error] = parse(text)
    assert error.location == Location("a.trip", line, column)
    assert cause in error.message


@pytest.mark.parametrize("style", STYLES)
def test_any_one_lost_bracket_bar_or_quote_costs_one_scenario(style):
    for at in (at for at, char in enumerate(style) if char in '()|"' and at):
        damaged = style[:at] + style[at + 1 :]
        assert readable(f"{style}\n{damaged}\n{style}") == [True, False, True], damaged


@pytest.mark.parametrize("style", STYLES)
def test_any_one_extra_bracket_costs_one_scenario(style):
    for at in (at for at, char in enumerate(style) if char == ")"):
        damaged = style[:at] + ")" + style[at:]
        assert readable(f"{style}\n{damaged}\n{style}") == [True, False, True], damaged


@pytest.mark.parametrize("style", STYLES)
def test_a_truncated_last_scenario_costs_only_itself(style):
    for length in range(1, len(style)):
        first, last = readable(f"{style}\n{style[:length]}")
        assert first
        assert not last or style is BODY  # unwrapped, it may end after any section


@given(st.lists(st.sampled_from([*'()|";\\\n 1a', ":TRIPLES", "KBGEN-INPUT", "nil", "(a b c)"])))
def test_any_text_gives_scenarios_or_errors(pieces):
    items = parse("".join(pieces))
    assert items
    assert all(isinstance(item, Sections | KbtagError) for item in items)
