"""Explorer Workbench as a library: open a file, prepare it, and evaluate a scheme on it."""

from .data import Attribute, Column, Dataset, Kind, Schema
from .errors import WorkbenchError
from .evaluation.association import associate
from .evaluation.classification import classify
from .evaluation.cluster_tests import ClassesToClusters
from .evaluation.clustering import cluster
from .evaluation.folds import CrossValidation, PercentageSplit, SuppliedTest, TrainingSet
from .evaluation.model import Model, load_model
from .evaluation.recipe import prepare
from .evaluation.selection import select_attributes
from .formats import ImportSettings, open_table, save_table
from .formats.samples import open_sample
from .plugins import Scheme
from .reports.text import text_report

__all__ = [
    "Attribute",
    "ClassesToClusters",
    "Column",
    "CrossValidation",
    "Dataset",
    "ImportSettings",
    "Kind",
    "Model",
    "PercentageSplit",
    "Schema",
    "Scheme",
    "SuppliedTest",
    "TrainingSet",
    "WorkbenchError",
    "associate",
    "classify",
    "cluster",
    "load_model",
    "open_sample",
    "open_table",
    "prepare",
    "save_table",
    "select_attributes",
    "text_report",
]
