import json

import pytest

from corpora.rdf.graph_source import graph_source
from corpora.reader import read_corpus
from corpora.scenario import Unreadable
from grammars.files import read_text
from grammars.limits import DEEPEST_NESTING, LARGEST_KBGEN_FILE, LONGEST_TEXT, MOST_TRIPLES
from kbtag.sources import read_inputs
from tag.errors import KbtagError


def test_a_file_may_reach_its_limit_but_not_pass_it(tmp_path):
    (tmp_path / "f").write_text("abc")
    assert read_text(tmp_path / "f", 3) == "abc"
    with pytest.raises(KbtagError, match="f: the file is over the limit"):
        read_text(tmp_path / "f", 2)


def test_a_large_triples_file_is_refused(tmp_path):
    (tmp_path / "a.trip").write_text("(" * (LARGEST_KBGEN_FILE + 1))
    with pytest.raises(KbtagError, match="limit of 5 MB"):
        read_corpus([tmp_path])


@pytest.mark.parametrize(
    ("name", "layout", "fact"),
    [
        ("a.trip", "(KBGEN-INPUT :TRIPLES ({1}))\n", "(Mill1 has Part{0})"),
        ("a.ttl", "{1}\n", "<mill{1}> <has> {0} . "),
        ("suite", "semantics:[{1}]\n", "part(p{0}) "),
    ],
)
@pytest.mark.slow
def test_too_many_facts_cost_only_their_input(tmp_path, name, layout, fact):
    inputs = (
        layout.format(count, "".join(fact.format(at, count) for at in range(count)))
        for count in (MOST_TRIPLES + 1, MOST_TRIPLES)
    )
    (tmp_path / name).write_text("".join(inputs))
    over, full = read_inputs(tmp_path / name)
    assert "1,001 facts, and the limit is 1,000" in over.error.message
    assert not isinstance(full, Unreadable)


def test_too_long_a_text_costs_only_its_scenario(tmp_path):
    records = ({"triples": ["a | b | c"], "text": "a" * (LONGEST_TEXT + more)} for more in (0, 1))
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, records)))
    full, over = read_corpus([tmp_path])
    assert len(full.references[0].text) == LONGEST_TEXT
    assert "a.jsonl:2: this text has 5,001 characters" in str(over.error)


@pytest.mark.parametrize(
    ("name", "start", "level"),
    [("a.xml", "<benchmark>", "<a>"), ("a.trip", ":TRIPLES", "("), ("a.ttl", "", "<a> <p> <<( ")],
)
def test_deep_nesting_is_refused(tmp_path, name, start, level):
    (tmp_path / name).write_text(f"{start}\n{level * (DEEPEST_NESTING + 1)}")
    with pytest.raises(KbtagError, match=f"{name}:2:.* nested over 100 levels"):
        read_corpus([tmp_path])


def test_a_graph_for_templates_has_the_same_limit_but_not_in_its_literals(tmp_path):
    path = tmp_path / "a.ttl"
    path.write_text("".join(f'<a> <p> "<<({at}" .\n' for at in range(2 * DEEPEST_NESTING)))
    with graph_source([path], "en", None) as source:
        assert len(source.open().store) == 2 * DEEPEST_NESTING
    path.write_text("<a> <p> <<(\n" * (DEEPEST_NESTING + 1))
    with pytest.raises(KbtagError, match=r"a\.ttl:101: "), graph_source([path], "en", None):
        pass
