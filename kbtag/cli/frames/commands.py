"""What each `kbtag frames` command does."""

import json
import logging
from argparse import Namespace
from dataclasses import asdict

import kbtag
from kbtag.cli.options import values
from kbtag.cli.printing import print_result
from kbtag.frames.scorings import SCORINGS
from kbtag.storage.folder_kind import FRAMES_MODEL

_log = logging.getLogger("kbtag")


def learn(arguments: Namespace) -> None:
    FRAMES_MODEL.check_target(arguments.output)
    names = ("events", "lexicon", "synonyms", "ontology", "parser", "jobs", "scheduler")
    model = kbtag.learn_frames(arguments.text, **values(arguments, *names), progress=True)
    model.save(arguments.output)
    print(model.summary)


def realise(arguments: Namespace) -> None:
    model = kbtag.load_frames(arguments.model)
    as_json = arguments.format == "jsonl" or arguments.n_best
    n_best = arguments.n_best or 1
    for each in model.realise(arguments.inputs, scoring=arguments.scoring, n_best=n_best):
        if each.error:
            _log.warning("%s: %s is not said: %s", each.scenario, each.event, each.error)
        print(json.dumps(asdict(each), ensure_ascii=False) if as_json else each.text)


def evaluate(arguments: Namespace) -> None:
    model = kbtag.load_frames(arguments.model)
    scorings = arguments.scoring or SCORINGS
    result = kbtag.evaluate_frames(
        model, arguments.corpus, roles=arguments.roles, scorings=scorings
    )
    scores = {name: each._asdict() for name, each in result.scores.items()}
    figures = {"events": result.events, "roles": result.roles, "scores": scores}
    print_result(arguments, str(result), figures | {"model": model.settings})
