"""No run destroys an input, mixes its output with another's, or passes a part off as the whole."""

import gzip
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import kbtag

KBTAG = [sys.executable, "-m", "kbtag"]
TABLE = "name,river\nTarn Mill,Wend\n"
PHRASES = "river\t{subject} stands by {object}\n"


def mills(count, start=0):
    records = (
        {"triples": [[f"Mill {at}", "river", "Wend"]], "text": f"Mill {at} is on the Wend."}
        for at in range(start, count)
    )
    return "".join(f"{json.dumps(each)}\n" for each in records)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"w.csv": TABLE, "e.jsonl": mills(3), "p.tsv": PHRASES, "said.txt": "a\nb\nc\n"}
    for name, text in (files | {"out.txt": "old\n", "f.jsonl": mills(3)}).items():
        Path(name).write_text(text)
    return tmp_path


def contents(folder):
    return {each: each.read_bytes() for each in folder.rglob("*") if each.is_file()}


@pytest.mark.parametrize(
    "command",
    [
        "realise english w.csv -o w.csv",
        "realise english w.csv -o ./corpus/../w.csv",
        "realise english w.csv -o link.csv",
        "realise english link.csv -o w.csv",
        "realise english w.csv -o twin.csv",
        "realise english w.csv --phrases p.tsv -o p.tsv",
        "realise english corpus -o corpus/a.trip",
        "realise model corpus -o model/lexicon",
        "realise english w.csv --lm model/lm.arpa -o model/lm.arpa",
        "phrases english w.csv -o w.csv",
        "evaluate english e.jsonl --sentences e.jsonl",
        "evaluate english e.jsonl --report e.jsonl",
        "evaluate english e.jsonl --seen f.jsonl --sentences f.jsonl",
        "evaluate english corpus/a.trip --sentences corpus/a.sent",
        "crossval corpus --folds 2 --method base --sentences corpus/b.sent",
        "score said.txt e.jsonl --report said.txt",
        "score said.txt e.jsonl --per-input e.jsonl",
        "induce corpus --method base --lm-text model/lexicon -o model",
    ],
)
def test_no_option_writes_over_an_input(run, folder, corpus, model_folder, command):
    shutil.copytree(model_folder, "model")
    Path("link.csv").symlink_to("w.csv")
    os.link("w.csv", "twin.csv")
    before = contents(folder)
    result = run(*command.split())
    assert contents(folder) == before
    assert (result.code, "is an input of the run" in result.err) == (2, True)


def test_nor_over_the_file_on_standard_input():
    with Path("w.csv").open() as table:
        done = subprocess.run([*KBTAG, "realise", "english", "-", "-o", "w.csv"], stdin=table)
    assert (done.returncode, Path("w.csv").read_text()) == (2, TABLE)


def test_nor_does_python(english, model, corpus):
    for write in (
        lambda: kbtag.evaluate(english, "e.jsonl", report="e.jsonl"),
        lambda: kbtag.compare(["said.txt", "said.txt"], "e.jsonl", report="said.txt"),
        lambda: kbtag.crossval(corpus, folds=2, report=corpus / "a.sent"),
    ):
        with pytest.raises(kbtag.KbtagError, match="is an input of the run"):
            write()
    model.export(corpus, "export")
    with pytest.raises(kbtag.KbtagError, match="is an input of the run"):
        kbtag.load("export").export("export/suite", "export")


def test_two_options_do_not_share_a_file(run):
    result = run("evaluate", "english", "e.jsonl", "--sentences", "a.html", "--report", "./a.html")
    assert (result.code, "two options write here" in result.err) == (2, True)


@pytest.mark.parametrize("output", ["corpus/out.jsonl", "corpus/out.csv", "model/out.txt"])
def test_an_earlier_output_beside_the_inputs_is_replaced(run, corpus, model_folder, output):
    shutil.copytree(model_folder, "model")
    codes = [run("realise", "model", corpus, "--format=jsonl", "-o", output).code for _ in "ab"]
    assert codes == [0, 0]


def test_a_link_in_a_model_folder_is_not_written_through(run, corpus, model_folder):
    shutil.copytree(model_folder, "model")
    Path("model/phrases.tsv").symlink_to(Path("p.tsv").resolve())
    Path("q.tsv").write_text("owner\t{subject} belongs to {object}\n")
    assert run("induce", corpus, "--method=base", "--phrases", "q.tsv", "-o", "model").code == 0
    assert Path("p.tsv").read_text() == PHRASES


@pytest.mark.parametrize(
    "typed",
    [
        "# Mine\nriver\t{subject} stands by {object}\nsails\t{subject} turns {object} sails",
        "\ufeffPhrase;Relation\r\n{subject} stands by {object};river\r\n"
        "{subject} hums {object};tune\r\n",
    ],
)
def test_phrases_in_place_keeps_every_row_and_adds_the_rest(run, typed):
    Path("p.tsv").write_bytes(typed.encode())
    Path("w.csv").write_text("name,river,owner,listed\nTarn Mill,Wend,Ida Marsh,false\n")
    arguments = "english", "w.csv", "--phrases", "p.tsv"
    said = run("realise", *arguments).out
    assert run("phrases", *arguments, "-o", "p.tsv").code == 0
    once = Path("p.tsv").read_bytes()
    assert all(line.encode() in once for line in typed.splitlines())
    assert (once.count(b"river"), b"owner" in once, b"listed" in once) == (1, True, True)
    assert "stands by" in said and "not listed" in run("realise", *arguments).out
    run("phrases", *arguments, "-o", "p.tsv")
    assert Path("p.tsv").read_bytes() == once


def test_so_does_a_models_own_table(run, english):
    english.save("model")
    Path("model/phrases.tsv").write_text(own := "sails\t{subject} turns {object} sails\n")
    assert run("phrases", "model", "w.csv", "-o", "model/phrases.tsv").code == 0
    assert Path("model/phrases.tsv").read_text().startswith(f"{own}river\t")


def waiting_run(*options):
    """A run that has said one input for `out.txt`, and waits for more."""
    command = [*KBTAG, "realise", "english", "-", "-o", "out.txt", *options]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, text=True)
    print(mills(1), end="", file=process.stdin, flush=True)
    journal, pause = Path(".out.txt.kbtag-journal"), threading.Event()
    while process.poll() is None and not (journal.exists() and journal.stat().st_size):
        pause.wait(0.02)
    return process


@pytest.mark.parametrize("second", ["realise english w.csv -o", "phrases english w.csv -o"])
def test_an_output_has_one_writer(run, second):
    Path("link.txt").symlink_to("out.txt")
    with waiting_run() as first:
        results = [run(*second.split(), each) for each in ("out.txt", "link.txt")]
    assert [(each.code, "another run is writing" in each.err) for each in results] == [
        (2, True)
    ] * 2
    assert (first.returncode, Path("out.txt").read_text().count("Mill 0")) == (0, 1)


def test_a_killed_run_leaves_no_lock(run, folder):
    with waiting_run() as first:
        first.send_signal(signal.SIGKILL)
    assert run("realise", "english", "e.jsonl", "-o", "out.txt").code == 0
    assert not list(folder.glob(".*"))


def piped(text):
    Path("pipe").unlink(missing_ok=True)
    os.mkfifo("pipe")
    threading.Thread(target=Path("pipe").write_text, args=[text], daemon=True).start()
    return "pipe"


@pytest.fixture
def stopped(run, monkeypatch):
    """Runs `realise` until its third input."""

    def stopped(*arguments):
        realise, seen = kbtag.Model._realise, []

        def counted(model, given, request):
            seen.append(given)
            if len(seen) == 3:
                raise KeyboardInterrupt
            return realise(model, given, request)

        with monkeypatch.context() as patch:
            patch.setattr(kbtag.Model, "_realise", counted)
            assert run("realise", *arguments, "-o", "out.txt").code == 130

    return stopped


def test_phrases_from_a_pipe_are_not_taken_for_the_same(run, stopped):
    stopped("english", "e.jsonl", "--phrases", piped(PHRASES))
    other = piped(PHRASES.replace("by", "on"))
    run("realise", "english", "e.jsonl", "--phrases", other, "-o", "out.txt")
    assert Path("out.txt").read_text().count("stands on") == 3


def test_nor_is_a_file_of_the_same_size_and_time(run, stopped):
    stopped("english", "e.jsonl", "--phrases", "p.tsv")
    before = Path("p.tsv").stat()
    Path("p.tsv").write_text(PHRASES.replace("by", "on"))
    os.utime("p.tsv", ns=(before.st_atime_ns, before.st_mtime_ns))
    run("realise", "english", "e.jsonl", "--phrases", "p.tsv", "-o", "out.txt")
    assert Path("out.txt").read_text().count("stands on") == 3


def test_nor_is_an_input_with_another_qualifier(run, stopped):
    line = json.dumps({"triples": [["Solm", "population", 900, {"year": 1955}]]}) + "\n"
    Path("e.jsonl").write_text(line * 3)
    stopped("english", "e.jsonl")
    Path("e.jsonl").write_text(line.replace("1955", "1960") * 3)
    run("realise", "english", "e.jsonl", "-o", "out.txt")
    assert Path("out.txt").read_text().count("1960") == 3


def test_every_process_knows_an_input_by_the_same_digest(shared):
    program = (
        "import sys; from kbtag.sources import read_inputs as read; "
        "from kbtag.storage.fingerprints import of_value; print(of_value(read(sys.argv[1:])))"
    )
    files = [
        shared / each for each in ("rdf/Q42.ttl", "rdf/wine.rdf", "tables/penguins.csv", "kbgen")
    ]
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", program, *files], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(digests) == 1


@pytest.mark.parametrize(("old", "new"), [(b'"e#2"', b'"e#'), (b"Mill 1", b"Mall 1")])
def test_a_damaged_journal_goes_on_from_its_last_good_line(run, stopped, old, new):
    stopped("english", "e.jsonl")
    journal = Path(".out.txt.kbtag-journal")
    assert old in journal.read_bytes()
    journal.write_bytes(journal.read_bytes().replace(old, new))
    assert run("realise", "english", "e.jsonl", "-o", "out.txt").code == 0
    assert Path("out.txt").read_text() == run("realise", "english", "e.jsonl").out


def test_a_stream_with_nothing_readable_replaces_nothing(run, folder):
    Path("bad.jsonl.gz").write_bytes(gzip.compress(b'{"triples": [["a", "b"]]}\n' * 2_000))
    result = run("realise", "english", "bad.jsonl.gz", "-o", "out.txt")
    assert (result.code, Path("out.txt").read_text()) == (2, "old\n")
    assert "first of 2000 scenarios, none readable" in result.err
    assert not list(folder.glob(".*"))


def half(data):
    return data[: len(data) // 2 + 3]


_XML = "<entry><modifiedtripleset><mtriple>a | b | c</mtriple></modifiedtripleset></entry>"
_ROWS = "".join(f'"Mill {at}","a long and winding stream"\n' for at in range(40))
CUT = {
    "a.jsonl.gz": half(gzip.compress(mills(600).encode())),
    "a.csv.gz": half(gzip.compress(f"name,river\n{_ROWS}".encode())),
    "a.jsonl": half(mills(5).encode()),
    "a.json": half(f"[{','.join(mills(5).splitlines())}]".encode()),
    "a.csv": f"name,river\n{_ROWS}"[:-9].encode(),
    "a.xml": half(f"<benchmark><entries>{_XML * 5}</entries></benchmark>".encode()),
    "a.ttl": b"<a> <b> <c> .\n<a> <b> <d",
    "two.csv": f"name,river\n{_ROWS}\nname,owner\nTarn,Ida\n".encode(),
}


@pytest.mark.parametrize("name", CUT)
@pytest.mark.parametrize("others", [[], ["e.jsonl"]])
def test_a_file_that_breaks_off_leaves_the_old_output(run, name, others):
    Path(name).write_bytes(CUT[name])
    result = run("realise", "english", name, *others, "-o", "out.txt")
    assert (result.code, Path("out.txt").read_text()) == (2, "old\n")
    assert f"error: {name}" in result.err


def test_what_came_before_the_break_is_still_printed(run):
    Path("a.jsonl").write_bytes(CUT["a.jsonl"])
    result = run("realise", "english", "a.jsonl")
    assert (result.code, [bool(each) for each in result.lines]) == (2, [True, True, False])


@pytest.mark.parametrize("command", ["evaluate english", "phrases english", "induce -o model"])
def test_nor_is_half_a_corpus_scored_or_learnt_from(run, command):
    Path("a.jsonl").write_bytes(CUT["a.jsonl"])
    result = run(*command.split(), "a.jsonl")
    assert (result.code, "ends inside a record" in result.err) == (2, True)


def test_a_bad_last_line_with_its_line_end_costs_only_itself(run):
    Path("a.jsonl").write_bytes(CUT["a.jsonl"] + b"\n")
    assert run("realise", "english", "a.jsonl").code == 0


@pytest.mark.slow
def test_a_full_temporary_folder_is_one_message():
    rows = "".join(f"Mill {at},{'Wend ' * 40}\n" for at in range(40_000))
    Path("a.csv").write_text(f"name,river\n{rows}")
    # No file may grow, as on a full disk.
    script = 'trap "" XFSZ; ulimit -f 0; exec "$@"'
    command = ["sh", "-c", script, "sh", *KBTAG, "realise", "english", "a.csv"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert "temporary folder" in done.stderr


@pytest.mark.parametrize(
    ("ending", "code", "told"),
    [
        ("w.csv >&-", 2, "standard output is closed"),
        ("- <&-", 2, "standard input is closed"),
        ("w.csv -o out.txt >&- 2>&-", 0, ""),
    ],
)
def test_a_closed_stream_is_a_message_if_it_is_needed(ending, code, told):
    command = ["sh", "-c", f'"$@" {ending}', "sh", *KBTAG, "realise", "english"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, told in done.stderr, "Traceback" in done.stderr) == (code, True, False)
    assert ("Tarn Mill" in Path("out.txt").read_text()) == (code == 0)


def test_a_circle_of_links_is_no_output(run):
    Path("circle").symlink_to("circle")
    assert "leads in a circle" in run("realise", "english", "w.csv", "-o", "circle").err


def test_a_model_may_be_written_into_the_working_folder(run, corpus, folder, monkeypatch):
    Path("model").mkdir()
    monkeypatch.chdir("model")
    assert run("induce", corpus, "--method=base", "-o", ".").code == 0
    assert (folder / "model/trees").exists()
