"""What each `kbtag templates` command does."""

import json
from argparse import Namespace
from dataclasses import asdict, fields

import kbtag
from grammars.templates.thresholds import Thresholds
from kbtag.cli.options import values
from kbtag.storage.folder_kind import TEMPLATES_MODEL


def convert(arguments: Namespace) -> None:
    kbtag.convert_webnlg(arguments.corpus, arguments.output, language=arguments.language)


def learn(arguments: Namespace) -> None:
    TEMPLATES_MODEL.check_target(arguments.output)
    names = ("language", "store", "jobs", "scheduler", *(each.name for each in fields(Thresholds)))
    options = values(arguments, *names)
    model = kbtag.learn_templates(arguments.graph, arguments.documents, **options, progress=True)
    model.save(arguments.output)
    print(model.summary)


def realise(arguments: Namespace) -> None:
    model = kbtag.load_templates(arguments.model)
    options = {"entities": arguments.entity, "store": arguments.store}
    for each in model.realise(arguments.graph, **options, progress=True):
        as_json = arguments.format == "jsonl"
        print(json.dumps(asdict(each), ensure_ascii=False) if as_json else each.text)
