"""The names that `workbench` gives to scripts."""

from .analyses.associate.baskets.settings import Baskets
from .analyses.associate.runner import associate
from .analyses.classify.runner import classify
from .analyses.cluster.runner import cluster
from .analyses.select.runner import select_attributes
from .data import Attribute, Column, Dataset, Kind, Role, Schema
from .errors import WorkbenchError
from .evaluation.test_options import (
    ClassesToClusters,
    CrossValidation,
    PercentageSplit,
    SuppliedTest,
    TrainingSet,
    make_test,
)
from .formats import ImportSettings, open_table, save_table
from .formats.samples import open_sample
from .jobs.experiments.running import compare
from .models.model import Model, load_model
from .models.recipe import prepare
from .models.sequences.layout import Layout as SequenceLayout
from .plugins import Scheme
from .project.saved.loading import open_project
from .project.saved.project import Project
from .scripting import (
    analyse,
    classify_sequences,
    decode_sequences,
    generate,
    open_test_set,
    text_report,
    with_threshold,
)
from .version import __version__ as __version__

__all__ = [
    "Attribute",
    "Baskets",
    "ClassesToClusters",
    "Column",
    "CrossValidation",
    "Dataset",
    "ImportSettings",
    "Kind",
    "Model",
    "PercentageSplit",
    "Project",
    "Role",
    "Schema",
    "Scheme",
    "SequenceLayout",
    "SuppliedTest",
    "TrainingSet",
    "WorkbenchError",
    "analyse",
    "associate",
    "classify",
    "classify_sequences",
    "cluster",
    "compare",
    "decode_sequences",
    "generate",
    "load_model",
    "make_test",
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
