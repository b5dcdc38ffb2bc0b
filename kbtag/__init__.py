"""Induce a Tree Adjoining Grammar from data and text, and generate with it."""

from importlib import import_module
from typing import TYPE_CHECKING

from kbtag.version import __version__ as __version__

if TYPE_CHECKING:
    from corpora.scenario import Instance as Instance
    from corpora.scenario import Kind as Kind
    from corpora.scenario import Reference as Reference
    from corpora.scenario import Scenario as Scenario
    from corpora.scenario import Triple as Triple
    from corpora.scenario import Unreadable as Unreadable
    from kbtag.curves import LearningCurve as LearningCurve
    from kbtag.curves import learning_curve as learning_curve
    from kbtag.evaluation.results import Evaluation as Evaluation
    from kbtag.experiments import crossval as crossval
    from kbtag.experiments import evaluate as evaluate
    from kbtag.experiments import score as score
    from kbtag.frames.evaluation import evaluate_frames as evaluate_frames
    from kbtag.frames.learning import learn_frames as learn_frames
    from kbtag.frames.model import FrameModel as FrameModel
    from kbtag.frames.model import load_frames as load_frames
    from kbtag.model import Model as Model
    from kbtag.model import load as load
    from kbtag.sample import SAMPLE as SAMPLE
    from kbtag.sources import make_scenario as make_scenario
    from kbtag.sources import read_corpus as read_corpus
    from kbtag.templates.conversion import convert_webnlg as convert_webnlg
    from kbtag.templates.learning import learn_templates as learn_templates
    from kbtag.templates.model import TemplateModel as TemplateModel
    from kbtag.templates.model import load_templates as load_templates
    from kbtag.training.trainer import induce as induce
    from kbtag.workbench.comparison import Comparison as Comparison
    from kbtag.workbench.comparison import compare as compare
    from kbtag.workbench.drawings.drawers import draw as draw
    from kbtag.workbench.drawings.drawing import Drawing as Drawing
    from kbtag.workbench.explaining.explanation import Explanation as Explanation
    from kbtag.workbench.explaining.lessons import TrainingExplanation as TrainingExplanation
    from kbtag.workbench.rating.sheets import write_rating_sheets as write_rating_sheets
    from kbtag.workbench.rating.summary import summarise_ratings as summarise_ratings
    from kbtag.workbench.surveying.survey import GrammarSurvey as GrammarSurvey
    from kbtag.workbench.tables import results_table as results_table
    from realiser.realisation import Realisation as Realisation
    from tag.errors import KbtagError as KbtagError
    from tag.errors import Location as Location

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
    "kbtag.workbench.surveying.survey": ("GrammarSurvey",),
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
    return sorted(name for names in _EXPORTS.values() for name in names)


if not TYPE_CHECKING:  # a type checker takes the exports from the imports above
    __all__ = __dir__()
