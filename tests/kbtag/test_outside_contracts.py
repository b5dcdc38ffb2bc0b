"""What parsers, treebanks, Babel, the RDF store and sacreBLEU expect and give."""

import json

import pytest
import sacrebleu

import kbtag
from grammars.english.surface import write_sentence
from grammars.english.words import tokenise
from grammars.templates.literals import LiteralSort, LiteralValue
from induction.frames.conllu import read_sentence
from induction.templates.sentences import sentences_of
from induction.templates.value_matching import find
from tests.scenarios import scenario

XSD, X = "http://www.w3.org/2001/XMLSchema#", "http://example.org/"


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("It doesn't lift.", "It does n't lift ."),
        ("It cannot lift.", "It can not lift ."),
        ("They won't, and they're O'Hara's.", "They wo n't , and they 're O'Hara 's ."),
        ("The U.S. uses it, e.g. here.", "The U.S. uses it , e.g. here ."),
    ],
)
def test_parsers_get_the_treebanks_tokens_and_they_are_joined_again(text, tokens):
    assert tokenise(text) == tokenise(text.replace("n't", "n\u2019t")) == tokens.split()
    assert write_sentence(tokenise(text)) == text


@pytest.mark.parametrize("negated", ["doesn't", "cannot", "can't", "won't", "didn't"])
def test_a_negated_sentence_teaches_english(spacy_model, negated):
    def facts(verb, agent, thing):
        return f"{verb}! blocked-agent {agent}; {verb}! object {thing}"

    corpus = [
        scenario(facts(v, a, t), name=v, text=f"A {a.lower()} {negated} {v.lower()} {t.lower()}.")
        for v, a, t in (("Lift", "Pump", "Water"), ("Carry", "Truck", "Sand"))
    ]
    model = kbtag.induce(corpus, parser="spacy")
    [result] = model.realise(scenario(facts("Heat", "Stove", "Water")), n_best=None)
    texts = [each.text for each in result.candidates]
    assert f"A stove {negated} heat water." in texts
    for wrong in (f"{negated} heats", "stove don't", "Stoves doesn't", "n'ts"):
        assert not [each for each in texts if wrong in each]


@pytest.mark.parametrize("xpos", ["_ _ _ _ _", "NN2 VBR VVN PRP NN", "NOUN AUX VERB ADP NOUN"])
def test_other_tag_sets_give_way_to_the_universal_tags(xpos):
    rows = [
        "1 Logs log NOUN {} Number=Plur 3 nsubj:pass",
        "2 are be AUX {} Tense=Pres|VerbForm=Fin 3 aux:pass",
        "3 cut cut VERB {} Tense=Past|VerbForm=Part 0 root",
        "4 by by ADP {} _ 5 case",
        "5 saws saw NOUN {} Number=Plur 3 obl",
    ]

    def read(tags):
        filled = (row.format(tag) for row, tag in zip(rows, tags.split(), strict=True))
        return read_sentence([f"{each} _ _".replace(" ", "\t") for each in filled], "a", 1)

    assert read(xpos) == read("NNS VBP VBN IN NNS")


@pytest.mark.parametrize("language", ["fr", "ru", "sv", "pl"])
@pytest.mark.parametrize("space", [" ", "\u00a0", "\u202f"])
def test_digits_are_found_grouped_by_any_space(language, space):
    sentence = f"Tarn: 1{space}234{space}567."
    [match] = find(LiteralValue("1234567", LiteralSort.NUMBER), sentence, language)
    assert (sentence[match.start : match.end], str(match.modifiers[0])) == (
        sentence[6:-1],
        "grouped",
    )
    for part in ("1", "234", "567"):
        assert not find(LiteralValue(part, LiteralSort.NUMBER), sentence, language)


@pytest.mark.parametrize(
    "text", ["यह मिल है। वह नदी है।", "これは水車。あれは川。", "أين الطاحونة؟ أين النهر؟"]
)
def test_sentences_end_in_other_scripts_marks(text):
    assert len(list(sentences_of(text, "en"))) == 2


@pytest.mark.parametrize(("written", "datatype"), [("{}2.50", "decimal"), ("00{}", "integer")])
@pytest.mark.parametrize("on_disk", [False, True])
def test_templates_keep_a_literals_spelling(written, datatype, on_disk, tmp_path):
    names = [f"{first}{second}rnish" for first in "BDGKM" for second in "aeou"]
    values = {name: written.format(at) for at, name in enumerate(names, 1)}
    (tmp_path / "graph.ttl").write_text(
        "".join(
            f'<{X}{name}> <http://www.w3.org/2000/01/rdf-schema#label> "{name}" ; '
            f'<{X}mark> "{value}"^^<{XSD}{datatype}> .\n'
            for name, value in values.items()
        )
    )
    texts = {name: f"{name} has the mark {value}." for name, value in values.items()}
    lines = (json.dumps({"entity": X + name, "text": text}) for name, text in texts.items())
    (tmp_path / "documents.jsonl").write_text("\n".join(lines))
    store = tmp_path / "store" if on_disk else None
    model = kbtag.learn_templates(
        tmp_path / "graph.ttl", tmp_path / "documents.jsonl", language="en", store=store
    )
    said = list(model.realise(tmp_path / "graph.ttl"))
    assert [each.text for each in said] == list(texts.values())
    assert said[0].triples[0].object == f'"{written.format(1)}"^^<{XSD}{datatype}>'


def test_scores_need_none_of_sacrebleus_private_methods(monkeypatch):
    outputs, references = (
        ["A pump lifts the water.", "It is red."],
        ["A pump lifts the milk.", "It is."],
    )
    expected = sacrebleu.corpus_bleu(outputs, [references], lowercase=True).score
    calls, public = [], sacrebleu.BLEU.corpus_score
    monkeypatch.setattr(sacrebleu.BLEU, "corpus_score", lambda *a: calls.append(a) or public(*a))
    assert kbtag.score(outputs, [[each] for each in references]).scores.bleu == expected > 0
    assert calls


@pytest.mark.parametrize("form", ["{}", "{}.5 (km)", "{}-01-01", "1e{}"])
def test_a_very_long_number_costs_no_neighbour(english, form):
    inputs = [[("Tarn", "height", each)] for each in ("5", form.format("7" * 5000), "6")]
    first, long, last = english.realise(inputs)
    assert first.complete and last.complete
    assert "7" * 5000 in long.text


def test_an_unclosed_comment_is_named(tmp_path):
    (tmp_path / "a.trip").write_text(":TRIPLES ((Pump1 has-part Valve2))\n" + "#| why\n" * 3)
    with pytest.raises(kbtag.KbtagError, match=r"a\.trip:2:1: this comment is never closed"):
        kbtag.read_corpus(tmp_path / "a.trip")


def test_malformed_entries_are_each_parsed_about_once(tmp_path, monkeypatch):
    from corpora.webnlg import benchmark_xml

    fed, create = [], benchmark_xml.expat.ParserCreate

    class Counting:
        def __init__(self, *arguments):
            vars(self)["parser"] = create(*arguments)

        def __getattr__(self, name):
            return getattr(self.parser, name)

        def __setattr__(self, name, value):
            setattr(self.parser, name, value)

        def Parse(self, data, *rest):
            fed.append(len(data))
            return self.parser.Parse(data, *rest)

    monkeypatch.setattr(benchmark_xml.expat, "ParserCreate", Counting)
    entries = "<entry><lex>this & that</lex></entry>\n" * 1000
    (tmp_path / "a.xml").write_text(f"<benchmark><entries>{entries}</entries></benchmark>")
    found = benchmark_xml.read_entries(tmp_path / "a.xml")
    assert [each.error.location.line for each in found] == list(range(1, 1001))
    assert sum(fed) < 1100 * len(found)
