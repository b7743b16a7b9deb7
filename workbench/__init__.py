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
from .evaluation.sequences.layout import Layout as SequenceLayout
from .formats import ImportSettings, open_table, save_table
from .formats.samples import open_sample
from .jobs.experiments.running import compare
from .plugins import Scheme
from .project.saved.loading import open_project
from .project.saved.project import Project
from .reports.text import text_report
from .scripting import classify_sequences, decode_sequences, generate, open_test_set, with_threshold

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
    "Project",
    "Schema",
    "Scheme",
    "SequenceLayout",
    "SuppliedTest",
    "TrainingSet",
    "WorkbenchError",
    "associate",
    "classify",
    "classify_sequences",
    "cluster",
    "compare",
    "decode_sequences",
    "generate",
    "load_model",
    "open_project",
    "open_sample",
    "open_table",
    "open_test_set",
    "prepare",
    "save_table",
    "select_attributes",
    "text_report",
    "with_threshold",
]
