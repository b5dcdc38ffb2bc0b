"""Every released name and parameter is still there, in its place and with its default."""

import inspect
from pkgutil import resolve_name

import pytest

import kbtag

EXPORTS = [
    *("SAMPLE", "Comparison", "Drawing", "Evaluation", "Explanation", "FrameModel", "KbtagError"),
    *("Model", "Realisation", "Scenario", "TemplateModel", "TrainingExplanation", "Unreadable"),
    *("compare", "convert_webnlg", "crossval", "draw", "evaluate", "evaluate_frames", "induce"),
    *("learn_frames", "learn_templates", "load", "load_frames", "load_templates", "read_corpus"),
    *("score", "summarise_ratings", "write_rating_sheets"),
    # Added by aecf6e0.
    *("Instance", "Kind", "LearningCurve", "Location", "Reference", "Triple", "learning_curve"),
    *("make_scenario", "results_table"),
]

# The parameters that may be given by position, in order, and the defaults of the keyword-only ones.
# `...` stands for one that is required, or whose default is free to change.
SIGNATURES = {
    "kbtag:Drawing": ("label note children is_word adjoined", {}),
    "kbtag:Drawing.latex": ("self", {}),
    "kbtag:Drawing.svg": ("self", {}),
    "kbtag:Drawing.text": ("self", {}),
    "kbtag:Drawing.walk": ("self", {}),
    "kbtag:Evaluation.as_json": ("self", {}),
    "kbtag:Evaluation.table": ("self", {"breakdown": False}),
    "kbtag:Explanation.blocks": ("self", {}),
    "kbtag:Explanation.details": ("self brief", {}),
    "kbtag:FrameModel.realise": ("self inputs", {"scoring": "full", "n_best": 1}),
    "kbtag:FrameModel.save": ("self folder", {}),
    "kbtag:FrameModel.say": ("self event", {"scoring": "full", "n_best": 1}),
    "kbtag:KbtagError": ("message location source_line", {}),
    "kbtag:Model.explain": (
        "self inputs",
        {"unused": True, "root": None, "budget": ..., "jobs": 1, "progress": False},
    ),
    "kbtag:Model.explain_training": ("self corpus", {"parser": None}),
    "kbtag:Model.export": ("self inputs folder", {}),
    "kbtag:Model.realise": (
        "self inputs",
        {"n_best": 1, "root": None, "budget": ..., "jobs": 1, "progress": False},
    ),
    "kbtag:Model.save": ("self folder", {}),
    "kbtag:Realisation": ("id candidates uncovered backed_off exhausted warnings error", {}),
    "kbtag:Scenario": ("id triples instances location references category", {}),
    "kbtag:Scenario.readable_triples": ("self", {}),
    "kbtag:TemplateModel.realise": (
        "self graph",
        {"entities": None, "store": None, "progress": False},
    ),
    "kbtag:TemplateModel.save": ("self folder", {}),
    "kbtag:TrainingExplanation.blocks": ("self", {}),
    "kbtag:Unreadable": ("id error", {}),
    "kbtag:compare": ("systems corpus", {"normalise": None, "resamples": 1000}),
    "kbtag:convert_webnlg": ("corpus folder", {"language": "en"}),
    "kbtag:crossval": (
        "corpus",
        {"folds": 5, "group_by": None, "normalise": None, "report": None, "progress": False},
    ),
    "kbtag:draw": ("schema", {}),
    "kbtag:evaluate": (
        "model corpus",
        {"normalise": None, "report": None, "jobs": 1, "progress": False},
    ),
    "kbtag:evaluate_frames": ("model corpus", {"roles": ..., "scorings": ...}),
    "kbtag:induce": (
        "corpus",
        {
            "method": "full",
            "without": (),
            "lexicon": None,
            "lm_text": None,
            "lm": None,
            "parser": None,
            "dev": None,
            "jobs": 1,
            "progress": False,
        },
    ),
    "kbtag:learn_frames": (
        "text",
        {
            "events": ...,
            "lexicon": None,
            "synonyms": None,
            "ontology": None,
            "parser": None,
            "jobs": 1,
            "scheduler": None,
            "checkpoints": None,
            "progress": False,
        },
    ),
    "kbtag:learn_templates": (
        "graph documents",
        {"language": ..., "store": None, "jobs": 1, "scheduler": None, "progress": False},
    ),
    "kbtag:load": ("folder", {"lm": None}),
    "kbtag:load_frames": ("folder", {}),
    "kbtag:load_templates": ("folder", {}),
    "kbtag:read_corpus": ("corpus", {"trees": True}),
    "kbtag:score": ("outputs corpus", {"normalise": None}),
    "kbtag:summarise_ratings": ("folder sheets", {}),
    "kbtag:write_rating_sheets": (
        "systems corpus folder",
        {"raters": 1, "sample": None, "seed": 0},
    ),
    "kbtag.cli:main": ("argv", {}),
    "kbtag.parsing:parse_sentences": ("sentences parser", {"jobs": 1, "progress": False}),
    "grammars.english.words:tokenise": ("text", {}),
    "corpora.phrase:Phrase": ("label children word", {}),
    "corpora.formats:Format": ("endings read", {}),
    "corpora.reader:read_corpus": ("paths", {"trees": True}),
    "corpora.reader:read_inputs": ("paths", {}),
}

REALISING = {
    **SIGNATURES["kbtag:Model.realise"][1],
    **dict.fromkeys(("phrases", "rescore", "scheduler")),
    **dict.fromkeys(("entities", "only", "include", "exclude"), ()),
}
METRICS = {"metrics": None, "cased": False}
# What aecf6e0 added. A call that was there before has only its new keywords here.
ADDED = {
    "kbtag:Comparison.tables": ("self", {}),
    "kbtag:Explanation": ("realisation facts sentences features second deciding", {}),
    "kbtag:Instance": ("type name kind", {}),
    "kbtag:LearningCurve": ("points", {}),
    "kbtag:LearningCurve.as_json": ("self", {}),
    "kbtag:LearningCurve.svg": ("self", {}),
    "kbtag:LearningCurve.table": ("self format", {}),
    "kbtag:Location": ("path line column", {}),
    "kbtag:Model.explain": ("self inputs", {"n_best": 1, "scheduler": None}),
    "kbtag:Model.phrases": ("self inputs", {}),
    "kbtag:Model.realise": ("self inputs", REALISING),
    "kbtag:Model.say": ("self triples", {}),
    "kbtag:Model.stream": ("self inputs", REALISING),
    "kbtag:Realisation": (f"{SIGNATURES['kbtag:Realisation'][0]} left_out", {}),
    "kbtag:Reference": ("text location parses", {}),
    "kbtag:Scenario": (f"{SIGNATURES['kbtag:Scenario'][0]} act lists axioms left_out", {}),
    "kbtag:Triple": ("subject relation object", {}),
    "kbtag:compare": ("systems corpus", {**METRICS, "report": None}),
    "kbtag:crossval": ("corpus", {**METRICS, "seen": None}),
    "kbtag:evaluate": ("model corpus", {**METRICS, "seen": None, "scheduler": None}),
    "kbtag:induce": ("corpus", {"phrases": None}),
    "kbtag:learning_curve": (
        "corpus test",
        {
            **METRICS,
            "shares": (0.1, 0.25, 0.5, 1.0),
            "folds": 5,
            "group_by": None,
            "normalise": None,
            "progress": False,
        },
    ),
    "kbtag:load": ("folder", {"phrases": None, "without": ()}),
    "kbtag:make_scenario": ("triples texts", {"id": "", "category": ""}),
    "kbtag:results_table": ("systems format", {"comparison": None, "heading": "system"}),
    "kbtag:score": ("outputs corpus", {**METRICS, "references": None, "seen": None}),
    "grammars.files:read_text": ("path", {}),
}
CALLS = [
    pytest.param(name, *call, id=f"{release}-{name}")
    for release, calls in {"84296a6": SIGNATURES, "aecf6e0": ADDED}.items()
    for name, call in calls.items()
]


def test_every_name_is_exported():
    assert set(EXPORTS) <= set(kbtag.__all__) & set(dir(kbtag))
    assert [name for name in EXPORTS if not hasattr(kbtag, name)] == []


@pytest.mark.parametrize(("name", "parameters", "keywords"), CALLS)
def test_a_call_that_fitted_the_release_still_fits(name, parameters, keywords):
    positional = parameters.split()
    signature = inspect.signature(resolve_name(name))
    assert list(signature.bind(*positional, **keywords).arguments)[: len(positional)] == positional
    assert signature.bind(**dict.fromkeys(positional), **keywords).arguments.keys() >= {*positional}
    defaults = {key: each for key, each in keywords.items() if each is not ...}
    assert {key: signature.parameters[key].default for key in defaults} == defaults
