"""Work and memory grow no faster than the input. Calls and objects are counted, not seconds."""

import cProfile
import gc
import gzip
import io
import json
import pstats
from functools import lru_cache
from zipfile import ZipFile

import openpyxl
import pytest

import kbtag
from benchmarks.growing_inputs import SHAPES

pytestmark = pytest.mark.slow
LISTS = ("union", "intersection", "enumeration", "disjoint classes", "disjoint union")


def write(folder, name, text):
    path = folder / name
    path.write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    return path


def calls(work):
    profile = cProfile.Profile()
    profile.runcall(work)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("hub", 200),
        ("hub in a dump", 400),
        ("hub of many classes", 80),
        ("hub as a class", 150),
        ("namesakes", 100),
        ("shared node, one entity", 40),
        ("union", 210),
        ("disjoint classes", 210),
    ],
)
def test_four_times_the_input_is_about_four_times_the_work(run, tmp_path, name, size):
    shape = SHAPES[name]

    def work(count):
        path = write(tmp_path, shape.file, shape.text(count))
        assert run("realise", "english", path, *shape.options).code == 0

    work(4 * size)  # so that both runs find the same in the caches
    assert calls(lambda: work(4 * size)) < 5.5 * calls(lambda: work(size))


@pytest.mark.parametrize("name", LISTS)
def test_a_long_list_of_classes_is_said_whole_by_few_trees(english, tmp_path, name):
    [short], [long] = (
        english.explain(write(tmp_path, "a.ttl", SHAPES[name].text(size)), unused=False)
        for size in (20, 300)
    )
    assert long.realisation.complete
    assert all(f"Kind{at}" in long.realisation.text for at in range(300))
    assert long.realisation.text[:60] == short.realisation.text[:60]
    assert len(long.sentences[0].trees) == 1 < len(short.sentences[0].trees)


def test_a_hub_in_a_dump_keeps_its_late_name_and_class(english, tmp_path):
    rdfs, own = "http://www.w3.org/2000/01/rdf-schema#", "http://example.org/"
    text = SHAPES["hub in a dump"].text(150) + f'\n<{own}Arden> <{rdfs}label> "Great Arden" .'
    streamed, whole = (
        [each.text for each in english.stream(write(tmp_path, name, text))]
        for name in ("a.nt.gz", "a.nt")
    )
    assert streamed == whole
    assert all("Great Arden" in each for each in streamed)


@pytest.mark.parametrize("name", ["shared blank node", "shared node in a dump"])
def test_a_large_node_that_many_share_is_refused_and_a_small_one_said(run, tmp_path, name):
    shape = SHAPES[name]
    result = run("realise", "english", write(tmp_path, shape.file, shape.text(130)))
    assert (result.code, "limit of 50 times the graph's statements" in result.err) == (2, True)
    assert len(run("realise", "english", write(tmp_path, shape.file, shape.text(8))).lines) == 8


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.json.gz", "[" + "[]," * 500_000 + "[]]"), ("a.csv.gz", "\n" * 1_500_000)],
    ids=["arrays", "blank lines"],
)
def test_a_gzip_that_unpacks_beyond_any_real_file_is_refused(run, tmp_path, name, text):
    result = run("realise", "english", write(tmp_path, name, text))
    assert (result.code, "limit of 500 times its size" in result.err) == (2, True)


def test_a_gzip_of_one_repeated_record_is_read(tmp_path):
    line = json.dumps({"triples": ["Tarn Mill | river | Wend"], "text": "It is on the Wend."})
    assert len(kbtag.read_corpus(write(tmp_path, "a.jsonl.gz", f"{line}\n" * 15_000))) == 15_000


def test_json_of_too_many_values_is_refused(run, tmp_path):
    result = run("realise", "english", write(tmp_path, "a.json", '["' + "," * 20_000_000 + '"]'))
    assert (result.code, "limit of 20,000,000 values" in result.err) == (2, True)


def test_a_row_of_far_too_many_columns_is_refused_before_it_is_profiled(run, tmp_path):
    path = write(tmp_path, "a.csv", SHAPES["chosen column"].text(6_000))
    results = []
    assert calls(lambda: results.append(run("realise", "english", path))) < 6_000 * 400
    assert "a.csv:2: a row has over 5,000 facts, and the limit is 1,000" in results[0].err


def test_a_long_cell_is_refused_by_its_limit(run, tmp_path):
    path = write(tmp_path, "a.csv", f"name,note\nTarn,{'a' * 131_073}\nGill,dry\n")
    result = run("realise", "english", path)
    assert "a.csv:2: a cell here is over the limit of 131,072 characters" in result.err
    assert "quote" not in result.err
    assert "Gill" in result.lines[1]


def test_a_vast_merged_cell_is_refused(run, tmp_path):
    book, plain = openpyxl.Workbook(), io.BytesIO()
    book.save(plain)
    merged = b'</sheetData><mergeCells><mergeCell ref="A1:XFD200"/></mergeCells>'
    with ZipFile(plain) as old, ZipFile(tmp_path / "a.xlsx", "w") as new:
        for name in old.namelist():
            text = old.read(name).replace(b"<sheetData />", b"<sheetData></sheetData>")
            new.writestr(name, text.replace(b"</sheetData>", merged))
    assert "merged or linked cells are over" in run("realise", "english", tmp_path / "a.xlsx").err


def test_nested_reifications_are_refused_by_their_depth(run, tmp_path):
    text = f"{'<< ' * 101}<a>{' <p> 1 >>' * 101} <p> 1 ."
    assert "nested over 100 levels" in run("realise", "english", write(tmp_path, "a.ttl", text)).err


def test_a_long_chain_of_blank_nodes_is_not_followed_to_its_end(run, tmp_path):
    path = write(tmp_path, "a.ttl", f"<a> {'<p> [' * 5_100}{']' * 5_100} .")
    assert "has over 5,000 facts" in run("realise", "english", path).err


def garbage_of(work):
    """How many objects only the collector could free. A run calls it rarely."""
    gc.collect()
    gc.disable()
    try:
        work()
        return gc.collect()
    finally:
        gc.enable()


def test_malformed_entries_leave_no_parsers_behind(tmp_path):
    entries = '<entry eid="a"><lex>this & that</lex></entry>\n' * 500
    good = "<entry><modifiedtripleset><mtriple>a | b | c</mtriple></modifiedtripleset></entry>"
    path = write(tmp_path, "a.xml", f"<benchmark><entries>{good}{entries}</entries></benchmark>")
    kbtag.read_corpus(path)
    assert garbage_of(lambda: kbtag.read_corpus(path)) < 500


def test_a_stream_leaves_no_garbage_and_fills_only_small_caches(english):
    def say(numbers):
        names = ("".join(f"{'bdgklmnprt'[int(digit)]}o" for digit in str(at)) for at in numbers)
        triples = ([(f"{each.title()} Mill", "river", f"Old {each.title()}")] for each in names)
        assert all(each.complete for each in english.stream(triples))

    say(range(50))
    caches = [each for each in gc.get_objects() if isinstance(each, type(lru_cache(len)))]
    before = [each.cache_info().misses for each in caches]
    assert garbage_of(lambda: say(range(50, 250))) < 200
    after = (each.cache_info() for each in caches)
    filling = [own for own, misses in zip(after, before, strict=True) if own.misses > misses + 100]
    assert max(each.maxsize for each in filling) <= 4096
