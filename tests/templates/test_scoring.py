"""A templates model says and is scored on any corpus, in any language."""

import json
from pathlib import Path

import pytest

import kbtag
from kbtag.cli import main

TOWNS = {
    "Solm": "Сольм",
    "Tarn": "Тарн",
    "Wend": "Венд",
    "Holt": "Хольт",
    "Brig": "Бриг",
    "Lund": "Лунд",
    "Fell": "Фелль",
}
FOUNDED = "Город {} был основан в {} году."
LIES = "{} находится в стране Арден."


def entry(town, year, *more, tag="link"):
    facts = [f"{town} | foundingYear | {year}", f"{town} | country | Old_Arden", *more]
    links = [f"{town} | sameAs | {TOWNS[town]}", "Old Arden | includes | Юг"]
    return (
        f"<entry><modifiedtripleset>{''.join(f'<mtriple>{e}</mtriple>' for e in facts)}"
        f'</modifiedtripleset><lex lang="en">{town} dates from {year}.</lex>'
        f'<lex lang="ru">{FOUNDED.format(TOWNS[town], year)} {LIES.format(TOWNS[town])}</lex>'
        '<dbpedialinks><dbpedialink direction="en2ru">Old_Arden | sameAs | Арден</dbpedialink>'
        "</dbpedialinks><links>"
        + "".join(f'<{tag} direction="en2ru">{each}</{tag}>' for each in links)
        + "</links></entry>"
    )


def write(path, entries):
    path.write_text(f"<benchmark><entries>{''.join(entries)}</entries></benchmark>", "utf-8")
    return path


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("russian")
    *training, last = TOWNS
    write(folder / "train.xml", (entry(each, 1500 + at) for at, each in enumerate(training)))
    write(folder / "test.xml", [entry(last, 1777), entry(last, 1777, f"{last} | mayor | Ida")])
    kbtag.convert_webnlg(folder / "train.xml", folder / "data", language="ru")
    graph, documents = folder / "data/graph.nt", folder / "data/documents.jsonl"
    kbtag.learn_templates(graph, documents, language="ru").save(folder / "model")
    return folder


@pytest.fixture
def run(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    return lambda command: (main(command.split()), *capsys.readouterr())


def test_russian_names_come_from_both_kinds_of_link(folder):
    graph = (folder / "data/graph.nt").read_text("utf-8")
    assert ('"Сольм"@ru' in graph, '"Арден"@ru' in graph, "Юг" in graph) == (True, True, False)


def test_realise_gives_a_line_for_each_input_and_names_what_is_left_out(run):
    code, out, err = run("realise model test.xml --format jsonl")
    whole, partial = map(json.loads, out.splitlines())
    assert FOUNDED.format("Фелль", 1777) in whole["text"] and LIES.format("Фелль") in whole["text"]
    assert (code, whole["complete"], partial["uncovered"]) == (0, True, ["mayor(Fell Ida)"])
    assert "partial output; left out: mayor(Fell Ida)" in err
    assert run("realise model test.xml --format jsonl --jobs 2")[1] == out


def test_evaluate_and_score_use_the_references_of_its_language(run):
    run("realise model test.xml -o said.txt")
    commands = (
        "evaluate model test.xml",
        "score model test.xml",
        "score said.txt test.xml --language ru",
    )
    first, *others = (json.loads(run(f"{each} --format json")[1]) for each in commands)
    assert (first["complete"], first["flagged"], first["scores"]["bleu"] > 80) == (0.5, None, True)
    assert [each["scores"] for each in others] == [first["scores"]] * 2


def test_python_scores_either_view_of_the_model(folder):
    models = kbtag.load(folder / "model"), kbtag.load_templates(folder / "model")
    first, second = (kbtag.evaluate(each, folder / "test.xml", metrics="parent") for each in models)
    assert first.metrics == second.metrics
    assert first.metrics["parent"].score > 70


@pytest.mark.parametrize(
    ("name", "text", "town"),
    [
        ("a.csv", "name,Founding Year,Country\nFell,1777,Old Arden\n", "Fell"),
        (
            "a.jsonl",
            '{"triples": [["Fell", "founding_year", 1777], "Fell | country | Old_Arden"]}',
            "Fell",
        ),
        (
            "a.ttl",
            "@prefix : <http://example.com/> . @prefix s: <http://www.w3.org/2000/01/rdf-schema#> ."
            ':t1 s:label "Fell"@en, "Фелль"@ru ; :foundingYear 1777 ; :country '
            "<http://example.org/webnlg/entity/Old_Arden> ."
            ':foundingYear s:label "start" .',
            "Фелль",
        ),
    ],
)
def test_any_format_is_said(run, name, text, town):
    Path(name).write_text(text, "utf-8")
    assert FOUNDED.format(town, 1777) in run(f"realise model {name}")[1]


@pytest.mark.parametrize(
    "given",
    [
        {
            "triples": [
                ["Fell", "foundingYear", 1777, {"until": 1800}],
                "Fell | country | Old_Arden",
            ]
        },
        {"mr": "?confirm(name=Fell;foundingYear=1777;country=Old Arden)"},
        {"mr": "foundingYear[1777], country[Old Arden]"},
    ],
)
def test_what_a_template_would_overstate_is_left_unsaid(folder, given):
    [result] = kbtag.load(folder / "model").realise([given])
    assert "1777" not in result.text
    assert result.uncovered[0].startswith("foundingYear(")


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("explain model test.xml", "no trees"),
        ("export model test.xml -o export", "no trees"),
        ("evaluate model test.xml --report a.html", "no trees"),
        ("score model --references data/graph.nt", "give the corpus too"),
        ("phrases model test.xml", "a templates model has no phrases"),
        ("evaluate model test.xml --metrics slots", "English only"),
    ],
)
def test_what_templates_cannot_give_is_refused(run, command, told):
    code, _, err = run(command)
    assert (code, told in err) == (2, True)


def test_a_language_without_links_keeps_the_english_names(tmp_path):
    text = entry("Solm", 1500).replace('lang="en"', 'lang="fr"')
    kbtag.convert_webnlg(write(tmp_path / "a.xml", [text]), tmp_path / "data", language="fr")
    assert '"Solm"@fr' in (tmp_path / "data/graph.nt").read_text("utf-8")


def test_the_commands_in_the_warning_about_other_languages_run(folder, run, caplog):
    from corpora.checks.language import warn_unless_english

    warn_unless_english(kbtag.read_corpus(folder / "train.xml", language="ru"))
    commands = [line.partition("kbtag ")[2] for line in caplog.messages[-1].splitlines()[1:]]
    names = {"CORPUS": "train.xml", "TEST": "test.xml", "MODEL": "told", "de": "ru"}
    filled = [" ".join(names.get(word, word) for word in each.split()) for each in commands]
    assert [run(each)[0] for each in filled] == [0, 0, 0]


def test_a_templates_text_has_the_spans_of_its_facts(folder):
    result = kbtag.load(folder / "model").realise(folder / "test.xml")[1]
    facts = result.candidates[0].spans.facts
    said = {each.triple[1]: [result.text[a:b] for a, b in each.object] for each in facts}
    assert said == {"foundingYear": ["1777"], "country": ["Арден"]}
