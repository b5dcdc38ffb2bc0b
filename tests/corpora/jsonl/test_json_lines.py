import pytest

from corpora.reader import read_corpus, read_inputs
from corpora.scenario import Instance, Kind, Scenario
from tag.errors import KbtagError

TRIPLES = '"triples": [["Old_Mill", "height", "12.50"]]'
GOOD = f'{{{TRIPLES}, "texts": ["It is tall."]}}'


@pytest.fixture
def read(tmp_path):
    def read(*lines):
        path = tmp_path / "mills.jsonl"
        path.write_text("\n".join(lines), encoding="utf-8")
        return read_corpus([path])

    return read


def test_a_line_is_a_scenario(read):
    [scenario] = read(
        "", f'{{"id": "m", "category": "Mill", {TRIPLES}, "texts": ["A.", "", "B."]}}'
    )
    assert (scenario.id, scenario.category, scenario.location.line) == ("m", "Mill", 2)
    assert scenario.instances["Old_Mill"] == Instance("Old Mill", "Old Mill", Kind.NAME)
    assert [reference.text for reference in scenario.references] == ["A.", "B."]


@pytest.mark.parametrize(
    "line",
    [
        '{"triples": [["Old_Mill", "height", 12.50]], "text": "It is\u2028tall."}',
        '{"Triples": ["Old_Mill | height | 12.50"], "references": ["It is tall.", null]}',
        '{"triples": [{"object": 12.50, "subject": "Old_Mill", "property": "height"}], '
        '"texts": "It is tall.", "text": NaN, "notes": {}}',
    ],
)
def test_other_spellings_mean_the_same(read, line):
    [scenario] = read(line)
    assert scenario.triples == (("Old_Mill", "height", "12.50"),)
    assert [reference.text for reference in scenario.references] == ["It is tall."]


def test_zero_and_false_are_objects(read):
    [scenario] = read('{"triples": [["a", "b", 0], ["a", "c", false], ["a", "b", 0]]}')
    assert [triple.object for triple in scenario.triples] == ["0", "false"]


def test_ids_are_unique(read):
    numbered = f'{{"id": 7, {TRIPLES}}}'
    assert [each.id for each in read(numbered, GOOD, numbered)] == ["7", "mills#2", "7#2"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (GOOD[:-3], "not JSON"),
        ("[]", "not a JSON object"),
        pytest.param("[" * 500_000, "nested too deeply", id="nested"),
        ('{"triples": []}', 'no list of "triples"'),
        ('{"triples": ["a", "b", "c"]}', "triple 1 is not"),
        ('{"triples": [["a", "b", "c"], ["a", "b"]]}', "triple 2 is not"),
        ('{"triples": [["a", null, "c"]]}', "predicate of triple 1 is empty"),
        ('{"triples": [["a", "b", {"c": "d"}]]}', "not a string"),
        ('{"triples": [["a", "b", "\\ud800"]]}', "no character"),
        (f"{{{TRIPLES}, {TRIPLES}}}", "occurs twice"),
        (f'{{{TRIPLES}, "texts": [["A", "mill"]]}}', "not a string"),
        (f'{{{TRIPLES}, "texts": ["A."], "text": "B."}}', "both"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_line_costs_only_itself(read, line, message):
    first, bad, last = read(GOOD, line, GOOD)
    assert (type(first), type(last)) == (Scenario, Scenario)
    assert bad.error.location.line == 2
    assert message in bad.error.message


@pytest.mark.parametrize(("lines", "message"), [([" "], "empty"), (["[", GOOD], "not JSON")])
def test_a_file_of_no_lines_is_an_error(read, lines, message):
    with pytest.raises(KbtagError, match=message):
        read(*lines)


def test_an_output_in_the_folder_is_no_input(tmp_path):
    (tmp_path / "mills.jsonl").write_text(GOOD)
    (tmp_path / "output.jsonl").write_text('{"id": "mills#1", "text": "It is tall."}')
    assert [each.id for each in read_inputs([tmp_path])] == ["mills#1"]
