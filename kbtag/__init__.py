"""Induce a Tree Adjoining Grammar from data and text, and generate with it."""

from importlib import import_module
from typing import TYPE_CHECKING

from kbtag.version import __version__ as __version__

if TYPE_CHECKING:
    from corpora.scenario import Instance, Kind, Reference, Scenario, Triple, Unreadable
    from kbtag.curves import LearningCurve, learning_curve
    from kbtag.evaluation.results import Evaluation
    from kbtag.experiments import crossval, evaluate, score
    from kbtag.frames.evaluation import evaluate_frames
    from kbtag.frames.learning import learn_frames
    from kbtag.frames.model import FrameModel, load_frames
    from kbtag.model import Model, load
    from kbtag.sample import SAMPLE
    from kbtag.sources import make_scenario, read_corpus
    from kbtag.templates.conversion import convert_webnlg
    from kbtag.templates.learning import learn_templates
    from kbtag.templates.model import TemplateModel, load_templates
    from kbtag.training.trainer import induce
    from kbtag.workbench.comparison import Comparison, compare
    from kbtag.workbench.drawings.drawers import draw
    from kbtag.workbench.drawings.drawing import Drawing
    from kbtag.workbench.explaining.explanation import Explanation
    from kbtag.workbench.explaining.lessons import TrainingExplanation
    from kbtag.workbench.rating.sheets import write_rating_sheets
    from kbtag.workbench.rating.summary import summarise_ratings
    from kbtag.workbench.tables import results_table
    from realiser.realisation import Realisation
    from tag.errors import KbtagError, Location


__all__ = [
    "SAMPLE",
    "Comparison",
    "Drawing",
    "Evaluation",
    "Explanation",
    "FrameModel",
    "Instance",
    "KbtagError",
    "Kind",
    "LearningCurve",
    "Location",
    "Model",
    "Realisation",
    "Reference",
    "Scenario",
    "TemplateModel",
    "TrainingExplanation",
    "Triple",
    "Unreadable",
    "compare",
    "convert_webnlg",
    "crossval",
    "draw",
    "evaluate",
    "evaluate_frames",
    "induce",
    "learn_frames",
    "learn_templates",
    "learning_curve",
    "load",
    "load_frames",
    "load_templates",
    "make_scenario",
    "read_corpus",
    "results_table",
    "score",
    "summarise_ratings",
    "write_rating_sheets",
]

# Each name is imported on first use, so that realising does not wait for NLTK and NumPy.
_EXPORTS = {
    "corpora.scenario": ("Instance", "Kind", "Reference", "Scenario", "Triple", "Unreadable"),
    "kbtag.workbench.comparison": ("Comparison", "compare"),
    "kbtag.workbench.drawings.drawing": ("Drawing",),
    "kbtag.workbench.drawings.drawers": ("draw",),
    "kbtag.workbench.explaining.explanation": ("Explanation",),
    "kbtag.workbench.explaining.lessons": ("TrainingExplanation",),
    "kbtag.experiments": ("crossval", "evaluate", "score"),
    "kbtag.frames.evaluation": ("evaluate_frames",),
    "kbtag.frames.learning": ("learn_frames",),
    "kbtag.frames.model": ("FrameModel", "load_frames"),
    "kbtag.model": ("Model", "load"),
    "kbtag.workbench.rating.sheets": ("write_rating_sheets",),
    "kbtag.workbench.rating.summary": ("summarise_ratings",),
    "kbtag.evaluation.results": ("Evaluation",),
    "kbtag.curves": ("LearningCurve", "learning_curve"),
    "kbtag.workbench.tables": ("results_table",),
    "kbtag.sample": ("SAMPLE",),
    "kbtag.sources": ("make_scenario", "read_corpus"),
    "kbtag.templates.conversion": ("convert_webnlg",),
    "kbtag.templates.learning": ("learn_templates",),
    "kbtag.templates.model": ("TemplateModel", "load_templates"),
    "kbtag.training.trainer": ("induce",),
    "realiser.realisation": ("Realisation",),
    "tag.errors": ("KbtagError", "Location"),
}


def __getattr__(name: str) -> object:
    for module, names in _EXPORTS.items():
        if name in names:
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'kbtag' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
